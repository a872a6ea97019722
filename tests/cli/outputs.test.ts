import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { Outputs } from '../../src/cli/outputs.js';
import { check, run } from '../../src/index.js';
import { JSON_OUTPUT } from '../../src/report/kit/json.js';
import { TABLE_KIND } from '../../src/report/roster/files.js';
import { runCsv } from '../../src/report/run/csv.js';
import { DUEL, evenmatch, firstOf, folder } from '../support/cli.js';

const CHECKED = `${DUEL}checks:\n  - { matchup: [Wall, Blade], winRate: { min: 0.01 } }\n`;
const OWN = {
  'a.yaml': CHECKED,
  'b.yaml': CHECKED,
  'notes.md': '## Balance: what I think\n',
  'game.js': 'export default () => ({ winner: "a", rounds: 1 });\n',
  'scenario.json': '{ "format": 1, "title": "Mine", "ruleset": "opposed" }',
  'roster.csv': 'name,total,species\nMouse,3,Pikachu\n',
  'index.html': '<!doctype html><title>My site</title>',
};
const read = (cwd, name) => readFileSync(join(cwd, name), 'utf8');

describe("a user's own file", () => {
  it.each(
    firstOf(2, [
      'check --json a.yaml b.yaml',
      'init opposed a.yaml',
      'check a.yaml --update --baseline notes.md',
      'check a.yaml --markdown notes.md',
      'check a.yaml --junit index.html',
      'rules --json a.yaml',
      'rules opposed --schema --json scenario.json',
      'run --json game.js a.yaml',
      'run a.yaml --json scenario.json',
      'run a.yaml --csv roster.csv',
      'run a.yaml --out index.html',
      'cost a.yaml --json b.yaml',
      'replay a.yaml --json b.yaml',
      'rebalance a.yaml --house-rules b.yaml',
      'rebalance a.yaml --markdown notes.md',
      'rebalance a.yaml --bbcode notes.md',
    ]),
  )('is kept from %s', async (line) => {
    const cwd = folder(OWN);
    const { code, err } = await evenmatch(cwd, ...line.split(' '));
    expect([code, err]).toEqual([2, expect.stringContaining('already exists')]);
    expect(Object.fromEntries(readdirSync(cwd).map((name) => [name, read(cwd, name)]))).toEqual(OWN);
  });

  it('is replaced with --force, unless the command reads it', async () => {
    const cwd = folder({ ...OWN, 'plugged.yaml': 'ruleset: ./game.js\nbuilds: { A: {}, B: {} }\n' });
    expect((await evenmatch(cwd, 'cost', 'a.yaml', '--json', 'notes.md', '--force')).code).toBe(0);
    expect(JSON.parse(read(cwd, 'notes.md')).command).toBe('cost');
    expect((await evenmatch(cwd, 'cost', 'a.yaml', '--json', 'a.yaml', '--force')).code).toBe(2);
    expect((await evenmatch(cwd, 'run', 'plugged.yaml', '--json', 'game.js', '--force')).code).toBe(2);
    expect([read(cwd, 'a.yaml'), read(cwd, 'game.js')]).toEqual([OWN['a.yaml'], OWN['game.js']]);
  });

  it('is kept from --force if a plug-in reads it', async () => {
    const game = `import { readFileSync } from 'node:fs';\nreadFileSync('notes.md');\n${OWN['game.js']}`;
    const cwd = folder({ ...OWN, 'game.mjs': game, 's.yaml': 'ruleset: ./game.mjs\nbuilds: { A: {}, B: {} }\n' });
    const { code } = await evenmatch(cwd, 'run', 's.yaml', '--json', 'notes.md', '--force');
    expect([code, read(cwd, 'notes.md')]).toEqual([2, OWN['notes.md']]);
  });

  it.each([
    ['Unit,Cost,Cost before evenmatch\n', true],
    ['A title\nUnit;Points;"Points before evenmatch";Notes\n', true],
    ['These are the numbers we used before evenmatch, so keep them.\n', false],
    ['Old,used before evenmatch, so keep them.\n', false],
    ['Roster as it was before evenmatch,,\nUnit,Cost,HP\n', false],
  ])('that opens with %j is a corrected table: %s', (text, is) => expect(TABLE_KIND.opening.test(text)).toBe(is));

  it('is kept by the library too', async () => {
    const cwd = folder(OWN);
    const options = { baseline: join(cwd, 'notes.md'), update: true, battles: 100, workers: 1 };
    await expect(check(join(cwd, 'a.yaml'), options)).rejects.toThrow('is not an earlier baseline');
    await check(join(cwd, 'a.yaml'), { ...options, force: true });
    expect(JSON.parse(read(cwd, 'notes.md')).kind).toBe('evenmatch baseline');
  });
});

describe('an earlier output', () => {
  const COMMON = '--json r.json --csv r.csv --out r.html --workers 1';
  it.each(
    firstOf(1, [
      `run a.yaml ${COMMON}`,
      `check a.yaml --junit j.xml --markdown m.md ${COMMON}`,
      `check a.yaml --update --baseline base.json --battles 100 --markdown m.md ${COMMON}`,
      `sweep a.yaml --vary field.distance=1,2 ${COMMON}`,
      'rules opposed --schema --json r.json',
      'rules --json r.json',
    ]),
  )('is replaced by %s', async (line) => {
    const cwd = folder({ 'a.yaml': CHECKED, 'r.json': '' });
    for (let time = 0; time < 2; time++) expect(await evenmatch(cwd, ...line.split(' '))).toMatchObject({ code: 0 });
  });

  it('of another kind is kept', async () => {
    const cwd = folder();
    await evenmatch(
      cwd,
      'check',
      'duel.yaml',
      '--update',
      '--baseline',
      'base.json',
      '--battles',
      '100',
      '--json',
      'r.json',
    );
    copyFileSync(join(cwd, 'base.json'), join(cwd, 'kept'));
    expect((await evenmatch(cwd, 'run', 'duel.yaml', '--json', 'base.json')).code).toBe(2);
    expect((await evenmatch(cwd, 'check', 'duel.yaml', '--update', '--baseline', 'r.json')).code).toBe(2);
    expect(read(cwd, 'base.json')).toBe(read(cwd, 'kept'));
  });
});

describe('delivering', () => {
  it('writes the other outputs when one fails, and keeps a file that was saved during the run', () => {
    const cwd = folder({});
    const broken = () => 'x'.repeat(2 ** 30);
    const command = {
      options: {},
      outputs: { long: { render: broken }, late: { render: () => 'ours' }, good: { render: () => 'whole' } },
    };
    const flags = Object.fromEntries(Object.keys(command.outputs).map((name) => [name, join(cwd, name)]));
    const outputs = new Outputs(command, 'duel.yaml', flags);
    writeFileSync(join(cwd, 'late'), 'mine');
    const quiet = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
    expect(() => outputs.deliver({}, broken)).toThrow(
      /Standard output could not[^]*long" could not[^]*late" could not/,
    );
    quiet.mockRestore();
    expect([existsSync(join(cwd, 'long')), read(cwd, 'late'), read(cwd, 'good')]).toEqual([false, 'mine', 'whole']);
  });

  it('writes JSON that is longer than any string, in pieces', () => {
    const matchup = { story: 'x'.repeat(20_000) };
    let length = 0;
    for (const piece of JSON_OUTPUT.render({ matchups: Array(28_000).fill(matchup) })) length += piece.length;
    expect(length).toBeGreaterThan(2 ** 29);
  });

  it('writes JSON that reads back as it was', async () => {
    const results = await run(join(folder(), 'duel.yaml'), { workers: 1 });
    const odd = {
      results,
      none: [],
      empty: {},
      gone: undefined,
      mixed: [1, { a: [] }, null],
      long: Array(1001).fill({ a: [1] }),
    };
    expect(JSON.parse([...JSON_OUTPUT.render(odd)].join(''))).toEqual(JSON.parse(JSON.stringify(odd)));
  });

  it('keeps control characters out of CSV', async () => {
    const builds = {
      '\x1b[31mRed\x07': { species: 'Eevee', level: 5 },
      '\x01=Two\nlines\u202e': { species: 'Eevee', level: 5 },
    };
    const lines = runCsv(await run({ ruleset: 'opposed', battles: 5, builds }, { workers: 1 })).split('\n');
    expect(lines[1]).toMatch(/^\[31mRed,'=Two lines,5,/);
  });
});
