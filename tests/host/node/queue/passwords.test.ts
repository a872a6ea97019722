import { readdirSync, readFileSync } from 'node:fs';
import { Command } from 'commander';
import { describe, expect, it } from 'vitest';
import { parseWithoutPasswords } from '../../../../src/cli/passwords.js';
import { evenmatch, folder } from '../../../support/cli.js';

const ADDRESS = 'redis://:sesame@127.0.0.1:1';

async function parsed(...args) {
  const program = new Command().argument('[words...]').option('--queue <url>').option('--seed <n>');
  await parseWithoutPasswords(
    program.action(() => undefined),
    args,
  );
  return { words: program.args, ...program.opts() };
}

describe("a queue's password", () => {
  it('is in no message, wherever the address is put', async () => {
    const cwd = folder();
    const slips = [
      ['run', 'duel.yaml', `--qeue=${ADDRESS}`],
      [ADDRESS],
      ['run', ADDRESS],
      ['run', 'duel.yaml', '--battles', ADDRESS],
    ];
    for (const { code, out, err } of await Promise.all(slips.map((args) => evenmatch(cwd, ...args)))) {
      expect([code, err]).toEqual([2, expect.stringContaining('***@127.0.0.1')]);
      expect(out + err).not.toContain('sesame');
    }
  });

  it('is in no report or results', async () => {
    const cwd = folder();
    const flags = ['--workers', '1', '--set', `title=${ADDRESS}`, '--out', 'a.html', '--json', 'a.json'];
    const { code, out } = await evenmatch(cwd, 'run', 'duel.yaml', ...flags);
    const all = out + readdirSync(cwd).map((file) => readFileSync(`${cwd}/${file}`, 'utf8'));
    expect([code, all.includes('***@127.0.0.1'), all.includes('sesame')]).toEqual([0, true, false]);
  });

  it.each([
    'REDISS://me:sesame@host',
    'redis://sesame@host',
    'redis://:a/b@c d#?sesame%@host:6379/2',
    'redis://host?password=sesame',
    'redis://host?password=a@sesame',
    'redis:/:sesame@host',
    'reddis://:sesame@host',
    'default:sesame@host:6379',
  ])('reaches --queue and nothing else, from %s', async (address) => {
    const { queue, ...rest } = await parsed(address, '--seed', address, `--queue=${address}`);
    expect(queue).toBe(address);
    expect(JSON.stringify([rest, await parsed('--seed', '--queue', address)])).not.toContain('sesame');
  });

  it('is not seen in other text', async () => {
    const words = [
      'C:/me@work/a.yaml',
      'title=https://example.org/@me',
      'title=Redis: Onix @ Leftovers',
      'redis/a@2.yaml',
    ];
    expect(await parsed(...words)).toEqual({ words });
  });
});
