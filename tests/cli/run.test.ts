import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { run } from '../../src/index.js';
import { DUEL, evenmatch, firstOf, folder, start } from '../support/cli.js';

const STACK = /\n\s+at /;
// Were a battle played, these would outlast the test.
const ENDLESS = ['--battles', '2000M'];
const OLD_REPORT = '<!doctype html><title>Old · evenmatch run</title>';

describe('run', () => {
  it('prints a table, and writes the report, the CSV and the JSON', async () => {
    const cwd = folder();
    const { code, out, err } = await evenmatch(cwd, 'run', 'duel.yaml', '--csv', 'a/b.csv', '--json', 'c.json');
    expect({ code, err }).toEqual({ code: 0, err: '' });
    expect(out).toMatch(/Wall[^]*Report: reports.duel-run.html\n$/);
    expect(readFileSync(join(cwd, 'reports/duel-run.html'), 'utf8').trim().slice(-7)).toBe('</html>');
    expect(readFileSync(join(cwd, 'a/b.csv'), 'utf8')).toContain('Blade');
    expect(JSON.parse(readFileSync(join(cwd, 'c.json'), 'utf8')).matchups[0]).toMatchObject({
      a: 'Wall',
      battles: 200,
    });
    expect(readdirSync(cwd).sort()).toEqual(['a', 'c.json', 'duel.yaml', 'reports']);
  });

  it.each([{ battles: '5k' }, { precision: '1.4%' }])('gives the same bytes on any workers with %j', async (size) => {
    const outs = [];
    for (const workers of firstOf(2, [1, 3, 2, 7]))
      outs.push(JSON.stringify(await run(parse(DUEL), { ...size, workers })));
    expect(JSON.parse(outs[0]).matchups[0].battles).toBeGreaterThan(4000);
    expect(new Set(outs).size).toBe(1);
  });

  it('overwrites no file that a flag brings in', async () => {
    const files = { 'duel.yaml': `${DUEL}variants: { far: { extends: far.yaml } }\n`, 'far.yaml': 'maxRounds: 9\n' };
    const cwd = folder({ ...files, 'more.csv': 'Name,Species\nMouse,Pikachu\n' });
    for (const flags of ['--set import=more.csv --csv more.csv', '--variant far --json far.yaml']) {
      const { code, err } = await evenmatch(cwd, 'run', 'duel.yaml', ...flags.split(' '), '--force');
      expect([code, err]).toEqual([2, expect.stringContaining('would overwrite')]);
    }
  });

  it('names the file, line, cause and a remedy for each fault, before any battle', async () => {
    const faults = '  Mouse: { species: Pikachoo }\n  Rich: { species: Eevee, budget: 10, hp: 90 }\nmaxRound: 5\n';
    const cwd = folder({ 'bad.yaml': DUEL + faults });
    const { code, out, err } = await evenmatch(cwd, 'run', 'bad.yaml', ...ENDLESS);
    expect({ code, out }).toEqual({ code: 2, out: '' });
    expect(err).toMatch(/^bad.yaml:7:12: .*"Pikachoo".*\n {2}Did you mean "Pikachu"\?/m);
    expect(err).toMatch(/^bad.yaml:8:3: Rich costs .* over its budget of 10.\n {2}Spend/m);
    expect(err).toMatch(/^bad.yaml:9:1: Unknown key "maxRound".\n {2}Did you mean "maxRounds"\?/m);
    expect(err).not.toMatch(STACK);
    expect(readdirSync(cwd)).toEqual(['bad.yaml']);
  });

  it.each([
    [['--out', 'duel.yaml/x.html', '--csv', '.'], /--csv: .*is a folder[^]*--out: .*is a file, not a folder/],
    [['--json', './duel.yaml', '--force'], /--json: This would overwrite "duel.yaml", one of the run/],
    [['--json', 'x', '--out', './x'], /--out: --json already writes/],
    [['--batles', '5'], /unknown option[^]*--battles/],
  ])('refuses %j before any battle', async (flags, message) => {
    const cwd = folder();
    const { code, err } = await evenmatch(cwd, 'run', 'duel.yaml', ...ENDLESS, ...flags);
    expect(code).toBe(2);
    expect(err).toMatch(message);
    expect(err).not.toMatch(STACK);
    expect(readdirSync(cwd)).toEqual(['duel.yaml']);
    expect(readFileSync(join(cwd, 'duel.yaml'), 'utf8')).toBe(DUEL);
  });

  /** Starts an endless run over an old report, on what seems a terminal, and waits for the progress bar. */
  async function underWay(preload = '') {
    const script = `process.stderr.isTTY = true; process.env.TERM = 'xterm'; ${preload}`;
    const cwd = folder({ 'duel.yaml': DUEL, 'old.html': OLD_REPORT, 'pre.mjs': script });
    const args = ['run', 'duel.yaml', ...ENDLESS, '--workers', '1', '--out', 'old.html'];
    const running = start(cwd, args, ['--import', pathToFileURL(join(cwd, 'pre.mjs')).href]);
    let bar = '';
    while (!/ [1-9][\d,]* of 2,000,000,000 battles/.test(bar)) [bar] = await once(running.child.stderr, 'data');
    const untouched = () => {
      expect(readFileSync(join(cwd, 'old.html'), 'utf8')).toBe(OLD_REPORT);
      expect(readdirSync(cwd).sort()).toEqual(['duel.yaml', 'old.html', 'pre.mjs']);
    };
    return { ...running, untouched };
  }

  it('ends on Ctrl-C with 130, and leaves the old report whole', async () => {
    const { child, ended, untouched } = await underWay();
    child.kill('SIGINT');
    expect(await ended).toMatchObject({ code: 130, out: '', err: expect.stringMatching(/Interrupted.*\n$/) });
    untouched();
  });

  it('ends with 3 when a worker dies, and leaves the old report whole', async () => {
    const { child, ended, untouched } = await underWay(
      "process.on('worker', (worker) => process.on('SIGUSR2', () => worker.terminate()));",
    );
    child.kill('SIGUSR2');
    const { code, err } = await ended;
    expect(code).toBe(3);
    expect(err).toContain('The run failed.');
    expect(err).not.toMatch(STACK);
    untouched();
  });

  it('is quiet about a closed pipe, and still writes the report', async () => {
    const cwd = folder();
    const { child, ended } = start(cwd, ['run', 'duel.yaml', '--workers', '1']);
    child.stdout.destroy();
    expect(await ended).toMatchObject({ code: 0, err: '' });
    expect(readdirSync(join(cwd, 'reports'))).toEqual(['duel-run.html']);
  });
});
