// A failed check as a reviewer reads it, and the commands that it prints, run as they stand.
import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { stringify } from 'yaml';
import { check, checkJunit, checkMarkdown, checkText, replay, toHtml } from '../../../src/index.js';
import { checkAnnotations } from '../../../src/report/check/annotations.js';
import { commandOf } from '../../../src/report/check/commands.js';
import { shellQuote } from '../../../src/report/kit/format.js';
import { DUEL, evenmatch, folder } from '../../support/cli.js';
import { duel, sheet } from './duel.js';

const MAIN = fileURLToPath(new URL('../../../dist/cli/main.js', import.meta.url));
const QUIETLY = ['--no-report', '--workers', '1'];

const shell = (cwd, line) =>
  new Promise((resolve) => {
    const script = `evenmatch() { "$0" "$MAIN" "$@"; }\n${line}`;
    execFile('sh', ['-c', script, process.execPath], { cwd, env: { ...process.env, MAIN } }, (error, out) =>
      resolve({ code: error?.code ?? 0, out }),
    );
  });
const unescaped = (markup) => markup.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
const printed = (text, name) => unescaped(new RegExp(`evenmatch ${name} [^\\n<]*--[^\\n<]*`).exec(text)[0]);
const replayed = async (cwd, line) => JSON.parse((await shell(cwd, `${line} --json -`)).out);
const edit = (file, from, to) => writeFileSync(file, readFileSync(file, 'utf8').replace(from, to));

/** Records `league.yaml` among some files, changes one of them, and checks. */
async function afterEdit(files, [name, from, to], more = {}) {
  const cwd = folder(files);
  const options = { baseline: join(cwd, 'baseline.json'), workers: 1, ...more };
  await check(join(cwd, 'league.yaml'), { ...options, update: true, tolerance: 0.1 });
  edit(join(cwd, name), from, to);
  return { cwd, options, results: await check(join(cwd, 'league.yaml'), options) };
}

const attack = 'attacks: [{ name: Hit, type: Normal, accuracy: 2, damage: 2d4 }]';
const HOUSE = {
  'league.yaml': `extends: house.yaml
ruleset: pointbuy
field: { distance: 1 }
builds:
  Wall: { types: [Normal], die: 8, hp: 36, ${attack} }
  Twin: { types: [Normal], die: 8, hp: 36, ${attack} }
  Ember: { types: [Fire], die: 8, hp: 36, traits: [Blaze], ${attack} }
checks:
  - { matchup: [Wall, Twin], score: [0.5, 0.6] }
`,
  'house.yaml': 'overBudget: refit\nrules:\n  costs:\n    blaze: 3\n',
};
const dearer = await afterEdit(HOUSE, ['house.yaml', 'blaze: 3', 'blaze: 18']);
const findings = (results) => unescaped(/<section id="findings">[^]*?<\/section>/.exec(toHtml(results))[0]);
const OUTPUTS = [checkText, checkMarkdown, checkAnnotations, findings];

afterEach(() => vi.unstubAllEnvs());

describe('one changed cost', () => {
  const { cwd, options, results } = dearer;

  it.each(OUTPUTS)('comes first in %o, with one line for the build that it moved', (render) => {
    const text = render(results).replaceAll('%0A', '\n');
    expect(text.match(/rules\.costs\.blaze 3 → 18|\w+ is \w+ \(HP 36 → HP 21\): mean score/g)).toEqual([
      'rules.costs.blaze 3 → 18',
      'Ember is weaker (HP 36 → HP 21): mean score',
    ]);
    expect(text.indexOf('rules.costs.blaze')).toBeLessThan(text.indexOf('vs Ember') >>> 0);
    expect(text).not.toMatch(/winRate|is stronger|upgrade|Also drifted/);
    expect(text).toMatch(/Left undecided, as the run had already failed: the bounds on score of Wall vs Twin/);
  });

  it('keeps both winRate and score in the results, and is not blamed for builds without the purchase', () => {
    const failed = results.checks.filter(({ subject, status }) => subject === 'Wall vs Ember' && status === 'fail');
    expect(failed.map(({ metric }) => metric)).toEqual(expect.arrayContaining(['winRate', 'score']));
    expect(results.checks.find(({ kind }) => kind === 'bound')).toMatchObject({ undecided: true, causes: [] });
    expect(checkText(results)).toContain('2 of 3 matchups drifted, so the check failed.');
    expect(checkJunit({ ...results, strict: true })).toMatch(/score 50% to 60%">\s*<skipped message="[^"]*undecided/);
  });

  it('stops at the same battle on any number of workers', async () => {
    expect(results.battles).toBeLessThan(7000);
    expect(await check(join(cwd, 'league.yaml'), { ...options, workers: 2 })).toEqual(results);
  });

  it("is annotated from the repository's root", async () => {
    vi.stubEnv('GITHUB_ACTIONS', 'true');
    vi.stubEnv('GITHUB_STEP_SUMMARY', '');
    vi.stubEnv('GITHUB_WORKSPACE', dirname(cwd));
    const { out } = await evenmatch(cwd, 'check', 'league.yaml', '--baseline', 'baseline.json', ...QUIETLY);
    expect(out.match(/^::error.*?::/gm)).toEqual([
      expect.stringMatching(/^::error file=a case \w+\/house.yaml,line=4,title=Ember is weaker::$/),
    ]);
  });

  it.each(OUTPUTS)('is told in %o as perhaps an upgrade, if the baseline is of another version', (render) => {
    const from = (version) => render({ ...results, baseline: { ...results.baseline, version } }).replace(/\s+/g, ' ');
    expect(results.baseline.version).toBe(results.scenarios[0].version);
    expect(from('0.0.9')).toMatch(/evenmatch 0\.0\.9, .* upgrade may be the cause\. To tell, .* record it again/);
    expect(from('99.0.0')).toContain('Upgrade to 99.0.0');
  });

  it.each([checkText, checkMarkdown, checkJunit, toHtml])('opens in %o as version 0.1.0 stored it', (render) => {
    const newKeys = ['moved', 'undecided', 'baseline'];
    const stored = JSON.parse(JSON.stringify(results, (key, value) => (newKeys.includes(key) ? undefined : value)));
    expect(render(stored)).toMatch(/rules\.costs\.blaze 3 → 18[^]*evenmatch replay scenario\.yaml/);
  });
});

describe('the changed line is annotated', () => {
  const post = (name) =>
    `${name}\nNormal, d8, 90 pts, Size 1\nWeaknesses: Fighting x2\nHP: 24\n\n+2 Hit (Main attack, Normal)\n2d4 Damage\n\n\n`;
  const league = (ruleset, file, more = '') => `ruleset: ${ruleset}\nimport: ${file}\n${more}`;
  const near = 'field: { distance: 1 }\n';
  const table = 'Name,Species,Level,Move 1\nA,Rattata,15,Tackle\nB,Rattata,15,Tackle\n';
  const set = (name) => `${name} (Rattata)\nLevel: 15\n- Tail Whip\n- Tackle\n\n`;

  it.each([
    ['a table', league('hitpool', 'b.csv'), 'b.csv', table, 'B,Rattata,15', 'B,Rattata,40', 3],
    ["an export's level", league('hitpool', 'b.txt'), 'b.txt', set('A') + set('B'), 'Level: 15', 'Level: 40', 2],
    ["an export's move", league('hitpool', 'b.txt'), 'b.txt', set('A') + set('B'), 'Tackle', 'Hyper Fang', 4],
    ['a forum sheet', league('pointbuy', 'b.txt', near), 'b.txt', post('Al') + post('Bo'), '2d4', '5d4', 7],
    ['a printed chart', league('pointbuy', 'b.txt', near), 'b.txt', post('Al') + post('Bo'), 'x2', 'x2, Normal x2', 3],
    ['an extended file', 'extends: b.yaml\n', 'b.yaml', DUEL, 'hp: 24', 'hp: 50', 6],
  ])('in %s', async (_, scenario, name, text, from, to, line) => {
    const { cwd, results } = await afterEdit({ 'league.yaml': scenario, [name]: text }, [name, from, to]);
    expect(checkAnnotations(results)).toContain(`::error file=${join(cwd, name)},line=${line},title=`);
    expect(checkText(results, { columns: 500 })).toContain(`${name}:${line})`);
    expect(results.scenarios[0].moved).toHaveLength(1);
  });

  it('in a variant', async () => {
    const files = { 'league.yaml': `${DUEL}variants:\n  Big:\n    builds: { Wall: { hp: 31 } }\n` };
    const { results } = await afterEdit(files, ['league.yaml', 'hp: 31', 'hp: 90'], { variant: 'Big' });
    expect(checkAnnotations(results)).toMatch(/^::error file=.*league.yaml,line=9,title=Wall is stronger::/);
  });

  it('and there are ten annotations at most, the last for the rest', async () => {
    const builds = Object.fromEntries([...'ABCDEF'].map((name) => [name, sheet(25, '2d4')]));
    const results = await check(duel({ builds, checks: [{ every: 'matchup', score: [0.9, 1] }] }), { workers: 1 });
    const lines = checkAnnotations(results).trimEnd().split('\n');
    expect(lines).toHaveLength(10);
    expect(lines[9]).toMatch(/^::notice .*::6 more annotations /);
  });
});

describe('a printed command', () => {
  const RS = `ruleset: pointbuy
builds:
  Squirtle: { level: 12, moves: [Tackle, Water Gun] }
  Bulbasaur: { level: 12, moves: [Tackle, Vine Whip] }
checks:
  - { every: matchup, winRate: [0.98, 0.99] }
`;

  it('replays under the ruleset of the flag', async () => {
    const cwd = folder({ 'rs.yaml': RS });
    const { out } = await evenmatch(cwd, 'check', 'rs.yaml', '--ruleset', 'hitpool', ...QUIETLY);
    expect(await replayed(cwd, printed(out, 'replay'))).toMatchObject({ ruleset: 'hitpool', outcome: 'loss' });
  });

  it("carries the library's options, in every output", async () => {
    const cwd = folder({ "it's $HOME.yaml": `${RS}variants:\n  A "b": { maxRounds: 40 }\n` });
    const file = join(cwd, "it's $HOME.yaml");
    const options = {
      ruleset: 'hitpool',
      variant: 'A "b"',
      seed: 9,
      set: { title: '007\n`x`\u001b', 'builds.Squirtle.moves': ['Tackle'], maxRounds: undefined },
      tactics: { style: 'simple', never: ['Vine Whip'] },
    };
    const results = await check(file, { ...options, workers: 1 });
    const annotations = (all) => decodeURIComponent(checkAnnotations(all));
    const lines = [checkText, checkMarkdown, checkJunit, annotations].map((render) =>
      printed(render(results), 'replay'),
    );
    expect(new Set(lines).size).toBe(1);
    const battle = await replay(file, { ...options, ...results.checks[0].replay });
    expect(await replayed(cwd, lines[0])).toEqual(battle);

    const stored = checkText(JSON.parse(JSON.stringify(results)));
    expect(stored).toContain("first save the results' scenarios[0].scenario as scenario.yaml");
    writeFileSync(join(cwd, 'scenario.yaml'), stringify(results.scenarios[0].scenario));
    expect(printed(toHtml(results), 'replay')).toBe(printed(stored, 'replay'));
    expect((await replayed(cwd, printed(stored, 'replay'))).story).toEqual(battle.story);
  });

  it('tells apart names that differ only in a control character', async () => {
    const builds = { 'A\u001b': sheet(20, '1d4'), 'A\u202e': sheet(40, '3d4') };
    const cwd = folder({ 'a.json': JSON.stringify(duel({ builds, checks: [{ every: 'matchup', score: [0.9, 1] }] })) });
    const results = await check(join(cwd, 'a.json'), { workers: 1 });
    expect(await replayed(cwd, printed(checkText(results), 'replay'))).toMatchObject({ a: 'A\u001b', b: 'A\u202e' });
  });

  it('has words that a shell leaves alone', async () => {
    const words = ['a b', "'", '"$x`y`\\!', '~', '*', '', "-%s\n\\n\t'é\u202e", '##[x]'];
    const { out } = await shell('.', `printf '%s\\0' ${words.map(shellQuote).join(' ')}`);
    expect(out.split('\0').slice(0, -1)).toEqual(words);
  });

  it('audits with the battles that judged the price', () => {
    const results = { scenarios: [{ name: 'a' }], battleLimit: 500 };
    const line = commandOf(results, { scenario: 'a', kind: 'price' }, { files: ['-a.yaml'], flags: ['--seed 2'] });
    expect(line).toBe('evenmatch audit ./-a.yaml --battles 500 --seed 2');
  });

  it('records a baseline that the same check then passes', async () => {
    const files = { 'league.yaml': DUEL };
    const more = { set: ['builds.Wall.hp=60'], tactics: 'simple', tolerance: '12%' };
    const { cwd, options, results } = await afterEdit(files, ['league.yaml', 'hp: 24', 'hp: 70'], more);
    expect(results.ok).toBe(false);
    expect(await shell(cwd, `${printed(checkText(results), 'check')} ${QUIETLY.join(' ')}`)).toMatchObject({ code: 0 });
    expect(await check(join(cwd, 'league.yaml'), { ...options, tolerance: undefined })).toMatchObject({
      status: 'pass',
      tolerance: 0.12,
      scenarios: [{ changes: [] }],
    });
  });

  it('drops no scenario from a shared baseline, and repeats a part of it from the report', async () => {
    const cwd = folder({ 'league.yaml': HOUSE['league.yaml'], 'house.yaml': HOUSE['house.yaml'], 'other.yaml': DUEL });
    const [league, other, baseline] = ['league.yaml', 'other.yaml', 'baseline.json'].map((name) => join(cwd, name));
    await check([league, other], { baseline, workers: 1, update: true, tolerance: 0.1 });
    const options = { baseline, workers: 1, set: ['builds.Wall.hp=80'], matchup: 'Wall vs Ember', battles: 300 };
    const results = await check(league, options);
    expect(checkText(results)).toContain('with --update, naming other too');
    expect(checkText(results)).not.toContain('evenmatch check');

    mkdirSync(join(cwd, 'saved'));
    writeFileSync(join(cwd, 'saved/league.yaml'), stringify(results.scenarios[0].scenario));
    const again = await replayed(cwd, `${printed(toHtml(results), 'check')} ${QUIETLY.join(' ')}`);
    expect(again.checks).toEqual(results.checks);
  });
});
