// The first promise: a program, plug-in or command line written against release 0.1.0 keeps working.
import { execFile } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, it } from 'vitest';
import { evenmatch } from '../support/cli.js';
import { project, ROOT, SURFACE } from './release.js';

const cwd = project();
const PROGRAM = join(ROOT, 'tests/release/program.ts');

async function node(...args) {
  const ended = promisify(execFile)(process.execPath, args, { cwd });
  return (await ended.catch(({ stdout, stderr }) => expect.fail(stdout + stderr))).stdout;
}

describe('a typed program', () => {
  it.each(Object.entries(SURFACE.names))('imports every name of %s', (entry, names) => {
    const imports = [...readFileSync(PROGRAM, 'utf8').matchAll(/^import (?:type )?\{([^}]*)\} from '(.*)'/gm)];
    const imported = imports.flatMap(([, list, from]) => (from === entry ? list.match(/\w+/g) : []));
    expect(names.filter((name) => !imported.includes(name))).toEqual([]);
  });

  it('compiles, as do the documented plug-ins, and runs', async () => {
    cpSync(PROGRAM, join(cwd, 'program.ts'));
    const flags =
      '--strict --noUnusedLocals --skipLibCheck --module nodenext --target es2023 --types node --outDir out';
    const tsc = [join(ROOT, 'node_modules/typescript/bin/tsc'), '--typeRoots', join(ROOT, 'node_modules/@types')];
    await node(...tsc, ...flags.split(' '), 'program.ts', 'fencing.ts', 'lucky.ts');
    expect(await node('out/program.js')).toBe('Done.\n');
  });
});

it("passes the documented plug-in's own tests", async () => {
  expect(await node('fencing.test.js')).toMatch(/pass [1-9]\d*\n. fail 0/);
});

describe.each(Object.entries(SURFACE.commands))('evenmatch %s', (command, flags) => {
  const switches = flags.filter((flag) => !flag.includes('<')).map((flag) => flag.split(' ')[0]);

  // The first unknown flag is the one that is refused, and nothing is run.
  it('takes every flag that it took', async () => {
    const valued = flags.filter((flag) => flag.includes(' ')).map((flag) => `${flag.split(' ')[0]}=1`);
    // These two have always refused each other.
    const lists = command === 'cost' ? ['--json', '--sheets|--bbcode'] : ['^$'];
    for (const without of lists) {
      const given = [...valued, ...switches].filter((flag) => !new RegExp(without).test(flag));
      const { code, err } = await evenmatch(cwd, command, ...given, '--no-such-flag');
      expect([code, err]).toEqual([2, expect.stringContaining("unknown option '--no-such-flag'")]);
    }
  });

  it.runIf(process.env.SLOW)('asks no value for a flag that needed none', async () => {
    const { out } = await evenmatch(cwd, command, '--help');
    expect(switches.filter((flag) => out.includes(`${flag} <`))).toEqual([]);
  });
});

it.each(['--version', '-V', '--help', '-h', 'help run'])('evenmatch %s answers', async (words) => {
  expect(await evenmatch(cwd, ...words.split(' '))).toMatchObject({
    code: 0,
    out: expect.stringMatching(/^\d|^Usage/),
  });
});
