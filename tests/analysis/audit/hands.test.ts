// Populations, fights and second opinions, in small games whose answers are known.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { audit, cost, populationYaml, toHtml } from '../../../dist/index.js';
import { auditText } from '../../../dist/report/audit/text.js';
import { describeInBrowser } from '../../support/browser.js';
import { evenmatch, folder } from '../../support/cli.js';

const cwd = folder({
  'arms.js': readFileSync('tests/fixtures/release-0.1.0/inputs/arms.js', 'utf8'),
  'spells.js': readFileSync('tests/fixtures/spells.js', 'utf8'),
  'arms.yaml': 'ruleset: ./arms.js\nbattles: 1000\n',
});
const SPELLS = { ruleset: join(cwd, 'spells.js') };
const one = { workers: 1 };
const byId = ({ prices }) => Object.fromEntries(prices.map((row) => [row.id, row]));
const said = (results) => auditText(results, { columns: 110 }).replace(/\s+/g, ' ');
const covers = ({ low, high }, truth) => low <= truth && truth <= high;

let thorough;
const inFull = () => (thorough ??= audit({ ...SPELLS, battles: 12_000 }, one));

describe('a full audit', () => {
  it('shows that a hex is a bargain only until players buy the ward', async () => {
    const results = await inFull();
    const { hex, ward } = byId(results);
    expect(hex).toMatchObject({ verdict: 'underpriced', beside: { disagrees: true } });
    expect(ward.beside).toMatchObject({ disagrees: true });
    expect(ward.beside.held).toBeGreaterThan(3 * ward.held);
    expect(hex.beside.fair.value).toBeLessThan(hex.fair.value / 2);
    expect(said(results)).toMatch(/seed 1\. \* hex costs 2 and is worth [^*]* Among strong builds it is worth/);
  });

  it('says which findings hang on a reading, and which on the tactics', async () => {
    const results = await inFull();
    const { hex, wand } = byId(results);
    const verdicts = (row) => row.checked.readings.map(({ path, verdict }) => [path, verdict]);
    expect(verdicts(hex)).toEqual([['rules.hexWorks', 'fails']]);
    expect(verdicts(wand)).toEqual([['rules.hexWorks', 'holds']]);
    expect(hex.checked.learned).toMatchObject({ side: 'foe', verdict: 'holds' });
    expect(wand).toMatchObject({ verdict: 'overpriced', checked: { learned: { side: 'buyer', verdict: 'fails' } } });
    expect(said(results)).toContain('this holds under learned play, and does not hold with hexWorks = false.');
    expect(said(results)).toContain('this does not hold under learned play, and holds under every other ★ reading.');
  });

  it('is the same bytes on two workers', async () => {
    expect(JSON.stringify(await audit({ ...SPELLS, battles: 12_000 }, { workers: 2 }))).toBe(
      JSON.stringify(await inFull()),
    );
  });
});

describeInBrowser('the report of a full audit', (visit) => {
  it('draws on a phone', async () => visit(toHtml(await inFull()), { width: 375 }));
});

describe('a short audit', () => {
  it('says what it did not check', async () => {
    const results = await audit({ ...SPELLS, battles: 30_000 }, { ...one, quick: true });
    expect(results.prices.filter((row) => row.checked ?? row.beside)).toEqual([]);
    expect(said(results)).toContain('were not checked among strong builds, under learned play or under the other ★');
  });

  it('prices what needs an ally for team fights alone', async () => {
    const results = await audit({ ...SPELLS, battles: 8000, fights: { '2v2': '25%', '1v1': '75%' } }, one);
    const { banner, hex } = byId(results);
    expect(results.classes[0].situations).toMatchObject([
      { weight: 0.75 },
      { name: 'Team fights (2v2)', weight: 0.25 },
    ]);
    expect(banner.situational).toMatchObject({ fights: ['Team fights (2v2)'], share: 0.25 });
    // It is one of two, so its 24 add 12% to the team's chance.
    expect(covers(banner.scoreGain, 0.12)).toBe(true);
    expect(banner.hpEquivalent.value).toBeGreaterThan(12);
    expect(banner.situational.overall.high).toBeLessThan(banner.fair.low);
    expect(hex.situational).toBeUndefined();
  });

  it('gives no worth in HP where HP does nothing, but still gives prices', async () => {
    const results = await audit({ ...SPELLS, battles: 3000, rules: { hpWorth: 0 } }, one);
    expect(results.classes[0]).toMatchObject({ yardstick: 'score', pointsPerHp: [{ points: null }] });
    expect(results.prices.filter(({ hpEquivalent }) => hpEquivalent)).toEqual([]);
    expect(byId(results).hex.verdict).toBe('underpriced');
    expect(said(results)).toContain('no worth is given in HP');
    expect(toHtml(results).replace(/<script>.*?<\/script>/gs, '')).not.toMatch(/NaN|undefined/);
  });

  it('does not price what is banned, nor try what may not go together', async () => {
    const limits = { banned: ['wand'], apart: [['hex', 'ward']] };
    const results = await audit({ ...SPELLS, battles: 1000, rules: { limits }, builds: { A: { gear: ['hex'] } } }, one);
    expect(byId(results).wand).toMatchObject({ banned: true, verdict: 'not-measured', battles: 0, fair: null });
    expect(said(results)).toContain('Banned by the house rules, and so not priced: wand.');
  });
});

describe('a saved population', () => {
  const small = ['--workers', '1', '--no-report'];

  it('can be edited and audited, for a game of the released interface, and is not overwritten', async () => {
    const save = ['audit', 'arms.yaml', '--population', 'competitive', '--save-population', 'pop.yaml', ...small];
    expect(await evenmatch(cwd, ...save)).toMatchObject({ code: 0, out: expect.stringContaining('strong builds') });
    const text = readFileSync(join(cwd, 'pop.yaml'), 'utf8');
    expect(parse(text).builds['Strong 1'].gear).toEqual(expect.arrayContaining(['sword']));
    writeFileSync(join(cwd, 'pop.yaml'), `${text}  Mine: { hp: 24, gear: [ring] }\n`);
    expect(await evenmatch(cwd, ...save)).toMatchObject({ code: 2, err: expect.stringContaining('--force') });
    const again = await audit(join(cwd, 'pop.yaml'), { ...one, battles: 500 });
    expect(again).toMatchObject({ population: 'scenario', classes: [{ beside: { population: 'typical' } }] });
    expect(again.classes[0].population.sheets.map(({ label }) => label)).toContain('Mine');
  });

  it.each([
    [
      'pointbuy',
      [
        { budget: 15, die: 6 },
        { budget: 55, die: 10 },
      ],
    ],
    ['pokerole', { rank: 'Amateur' }],
  ])('of %s loads, and is legal', async (ruleset, pricing) => {
    const results = await audit({ ruleset, pricing, battles: 1, maxRounds: 1, fights: { '1v1': 1 } }, one);
    const { builds } = await cost(parse(populationYaml(results)));
    expect(builds.length).toBeGreaterThanOrEqual(45 * [pricing].flat().length);
    expect(builds.filter(({ legal }) => !legal)).toEqual([]);
  });
});

describe('the keys', () => {
  it.each([
    ['population: elite', /:2.*competitive/s],
    ['population: scenario', /has no builds/],
    ['population: scenario\npricing: { budget: 9 }\nbuilds: { A: {} }', /none of its builds is of 9 points/],
    ['fights:\n  1v1: 1\n  2v3: 1', /:4.*no kind of fight "2v3"/s],
    ['fights: { 7v7: 1 }', /to 6v6/],
    ['fights: { 1v1: -1 }', /from 0 to 1000/],
    ['fights: { 1v1: 0 }', /above 0/],
    ['fights: 3v3', /its share/],
    ['fights: { 2v2: 1 }', /only duels/],
  ])('refuse %j', async (text, message) => {
    writeFileSync(join(cwd, 'bad.yaml'), `ruleset: ./arms.js\n${text}\n`);
    await expect(audit(join(cwd, 'bad.yaml'), one)).rejects.toThrow(message);
  });

  it('are kept in the results, whether a file or an option gave them', async () => {
    const written = { ...SPELLS, battles: 200, fights: { '2v2': 1 }, builds: { A: {} } };
    const results = await audit(written, { ...one, population: 'scenario' });
    expect(results.scenario).toMatchObject({ population: 'scenario', fights: { '2v2': 1 } });
    expect(JSON.stringify(await audit({ population: 'scenario', ...written }, one))).toBe(JSON.stringify(results));
  });
});
