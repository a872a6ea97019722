import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { run, sweep, toHtml } from '../../../src/index.js';
import { sweepFindings } from '../../../src/report/sweep/findings.js';
import { sweepCsv } from '../../../src/report/sweep/csv.js';
import { DUEL, evenmatch, folder } from '../../support/cli.js';
import { describeInBrowser, expectCharts } from '../../support/browser.js';

const duel = { ...parse(DUEL), tactics: 'simple', battles: 1000 };
const swept = (scenario, options) => sweep(scenario, { workers: 1, ...options });
const curve = ({ points }) => points.map(({ figures }) => figures[0]?.value);
const finding = (results, label) => sweepFindings(results).find((each) => each.label === label);

describe('sweep', () => {
  it('gives each point the figures that run gives, from the side named first', async () => {
    const options = { vary: 'builds.Wall.hp=24,36', matchup: 'blade vs wall', metric: ['winRate', 'rounds.mean'] };
    const results = await swept(duel, options);
    const [{ losses, rounds }] = (await run(duel, { workers: 1, set: ['builds.Wall.hp=36'] })).matchups;
    expect(results.axes[0].current).toBe(30);
    expect(results.points[1].figures).toMatchObject([
      { subject: 'Blade vs Wall', metric: 'winRate', value: losses / 1000 },
      { metric: 'rounds.mean', value: rounds.mean },
    ]);
    // The scenario and flags in the results are enough to make them again.
    expect(await sweep(results.scenario, { ...options, workers: 2 })).toEqual(results);
  });

  it('shows exactly no change for a value that changes nothing', async () => {
    const results = await swept(duel, { vary: 'maxRounds=90..100:5' });
    expect(new Set(curve(results)).size).toBe(1);
    expect(sweepFindings(results).map(({ label }) => label)).toEqual(['No change']);
  });

  it('shows the jump at a level gap of ten in hitpool', async () => {
    const options = { vary: 'builds.Charmeleon.level=27..32', matchup: 'Charmeleon vs Wartortle', battles: 300 };
    const jump = finding(await swept('scenarios/hitpool.yaml', options), 'Jump');
    expect(jump.headline).toMatch(/win rate of Charmeleon vs Wartortle jumps .* from 29 to 30/);
  });

  it("lowers Roselia's score as Leech gets dearer, and says how each build paid", async () => {
    const options = { vary: 'rules.costs.leech=3,6,30', build: 'Roselia', tactics: 'simple', battles: 2500 };
    const results = await swept('scenarios/examples.yaml', options);
    const [cheap, dear, absurd] = results.points;
    expect(dear.figures[0].high).toBeLessThan(cheap.figures[0].low);
    expect(finding(results, 'Falls').headline).toMatch(/score of Roselia falls .* from 3 to 30/);
    expect(dear.refits).toContainEqual(expect.objectContaining({ build: 'Roselia', outcome: 'refitted' }));
    expect(absurd.refits.find(({ build }) => build === 'Roselia').note).toMatch(/drops .*(Leech|Drain)/);
  });

  it('names a build whose typing alone is too dear to refit', async () => {
    const results = await swept(duel, { vary: 'rules.costs.typing-immunity=3,90', battles: 20 });
    expect(finding(results, 'Not refitted').headline).toMatch(/Wall.* is 90/);
  });

  it('replays only the matchups that a point changes', async () => {
    const builds = { ...duel.builds, Twin: duel.builds.Blade };
    let played = 0;
    const options = { vary: 'builds.Twin.hp=22..24', battles: 100, onProgress: ({ done }) => (played = done) };
    const { points } = await swept({ ...duel, builds }, options);
    expect(played).toBe(300 + 200 + 200);
    expect(points[2].figures.map(({ subject }) => subject)).toEqual(['Wall vs Blade', 'Wall vs Twin', 'Blade vs Twin']);
    expect(points[2].figures[0]).toEqual(points[0].figures[0]);
    expect(points[2].figures[1].value).toBeLessThan(points[0].figures[1].value);
  });

  it('goes over a variant', async () => {
    const variants = { Frail: { builds: { Blade: { hp: 20 } } } };
    const vary = 'builds.Wall.hp=24,36';
    const [named, set] = [{ variant: 'frail' }, { set: ['builds.Blade.hp=20'] }];
    expect(curve(await swept({ ...duel, variants }, { vary, ...named }))).toEqual(
      curve(await swept(duel, { vary, ...set })),
    );
  });

  it.each([
    [{ vary: 'rules.nonsense=1..3' }, /No point can be played[^]*`vary` rules.nonsense/],
    [{ metric: 'rounds' }, /"rounds.mean"/],
    [{ until: 'winRate' }, /METRIC=NUMBER/],
    [{ until: 'winRate=75' }, /0.75 or 75%/],
    [{ build: 'Wal' }, /Wall/],
    [{ build: 'Wall', member: 'Blade' }, /not on a side/],
  ])('refuses %j', async (options, message) => {
    await expect(swept(duel, { vary: 'field.distance=1..2', ...options })).rejects.toThrow(message);
  });

  it('runs as a command', async () => {
    const cwd = folder();
    const args = [
      'sweep',
      'duel.yaml',
      '--vary',
      'builds.Wall.hp=20..60:20',
      '--until',
      'winRate=75%',
      '--workers',
      '1',
    ];
    const { code, out } = await evenmatch(cwd, ...args);
    expect(code).toBe(0);
    expect(out).toMatch(/passes 75% with Wall hp between \d+ and \d+/);
    expect(existsSync(join(cwd, 'reports', 'duel-sweep.html'))).toBe(true);
  });
});

const NAME = '=<b>"x"</b>';
const guarded = {
  ...duel,
  builds: { [NAME]: { ...duel.builds.Wall, budget: 35 }, Blade: duel.builds.Blade },
  checks: [{ matchup: [NAME, 'Blade'], winRate: [0.6, 1] }],
};
const HP = 'builds.bxb.hp=20,40,200';

it('judges the checks at each point, and names a point that cannot be played', async () => {
  const results = await swept(guarded, { vary: HP });
  expect(results.points.map(({ status }) => status)).toEqual(['fail', 'pass', null]);
  expect(results.points[2].problems).toEqual([expect.stringMatching(/over its budget/)]);
  expect(finding(results, 'Checks').headline).toMatch(/Every check passes when .* is 40\./);
  expect(finding(results, 'Not played').headline).toMatch(/is 200\./);
  const lines = sweepCsv(results).trimEnd().split('\n');
  expect(lines[0]).toContain('builds.bxb.hp,subject,winRate,winRate.low,winRate.high,checks,failed,notes');
  expect(lines[3]).toMatch(/^200,"'=.*,,,,,,.*over its budget/);
});

describeInBrowser('the report of a sweep', (visit) => {
  it.each([
    ['a curve', [HP], 1200],
    ['a map', [HP, 'tactics.style=simple,random'], 390],
  ])('draws %s, with names as text', async (_, vary, width) => {
    const results = await swept(guarded, { vary, until: 'winRate=0.5', battles: 200 });
    await visit(toHtml(results), { width }, async (page) => {
      expect(await expectCharts(page)).toEqual([`Win rate of ${NAME} vs Blade`]);
      expect(await page.textContent('#checks')).toContain(NAME);
    });
  });
});
