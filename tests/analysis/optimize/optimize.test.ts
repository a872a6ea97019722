import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { cost, optimize, toHtml, run } from '../../../src/index.js';
import { sheetYaml } from '../../../src/report/optimize/sheet.js';
import { DUEL, evenmatch, folder } from '../../support/cli.js';
import { describeInBrowser } from '../../support/browser.js';

const TINY = { effort: 0.001, battles: 200, workers: 1, playCheck: 'none' };
const pasted = (builds) => parse(`builds:\n${builds.map(sheetYaml).join('\n')}`).builds;
const duel = parse(DUEL);

describe('optimize', () => {
  it('beats a chosen foe with a sheet that scores the same when pasted', async () => {
    const request = { ...TINY, effort: 0.004, battles: 1000, build: 'wall', against: 'Blade' };
    const { builds, start } = await optimize(duel, request);
    expect(builds[0].score.low).toBeGreaterThan(start.score.high);
    expect(builds[0].bill.total).toBeLessThanOrEqual(start.bill.total);
    const scenario = { ...duel, builds: { ...duel.builds, ...pasted(builds) } };
    const { matchups } = await run(scenario, { matchup: `${builds[0].name} vs Blade`, battles: 1000, workers: 1 });
    const score = matchups[0].a === 'Blade' ? 1 - matchups[0].score.value : matchups[0].score.value;
    expect(Math.abs(score - builds[0].score.value)).toBeLessThan(0.06);
  });

  it('only adds to a sheet that is kept', async () => {
    const [{ sheet, bill }] = (await optimize(duel, { ...TINY, build: 'Wall', keep: true, budget: 30, against: 'all' }))
      .builds;
    expect(sheet.hp).toBeGreaterThanOrEqual(30);
    expect(sheet.attacks[0]).toMatchObject({ name: 'Tackle', type: 'Normal' });
    expect(bill.total).toBeGreaterThan(27);
    expect(bill.total).toBeLessThanOrEqual(30);
  });

  it('searches the moves of a species in a ruleset without prices', async () => {
    const { builds } = await optimize(
      { ruleset: 'opposed' },
      { ...TINY, species: 'pikachu', level: 30, against: 'typical' },
    );
    expect(builds[0].sheet).toMatchObject({ species: 'Pikachu', level: 30 });
    expect(builds[0].bill).toBeNull();
  });

  it.each([
    [{ keep: true }, /needs a build/],
    [{ build: 'Wal' }, /Did you mean "Wall"/],
    [{ species: 'Pikachoo' }, /Pikachu/],
    [{ against: 'Nobody' }, /no build or team "Nobody"/],
    [{ level: 5 }, /has no level/],
    [{ budget: 'lots' }, /cannot be a budget/],
    [{ build: 'Wall', keep: true, budget: 3 }, /already costs/],
    [{ effort: 'x' }, /must be a number/],
  ])('refuses %j', async (request, message) => {
    await expect(optimize(duel, { workers: 1, ...request })).rejects.toThrow(message);
  });
});

describe('against its own best answers', () => {
  const cwd = folder({ 'class.yaml': 'ruleset: pointbuy\ntitle: <b>x</b>\npricing: { budget: 15, die: 6 }\n' });
  const play = (workers) =>
    evenmatch(
      cwd,
      ...`optimize class.yaml --effort 0.001 --battles 200 --json - --csv a.csv --workers ${workers}`.split(' '),
    );
  let out;
  beforeAll(async () => ({ out } = await play(1)));

  it('reports a mix of legal builds, and how far it can be beaten', async () => {
    const { builds, equilibrium } = JSON.parse(out);
    expect(builds.reduce((sum, { share }) => sum + share.value, 0)).toBeCloseTo(1);
    expect(equilibrium.exploitability.value).toBeCloseTo(equilibrium.challenger.score.value - 0.5);
    const bills = (await cost({ ruleset: 'pointbuy', builds: pasted(builds) })).builds;
    expect(bills.map(({ legal, budget }) => [legal, budget])).toEqual(builds.map(() => [true, 15]));
    expect(readFileSync(join(cwd, 'a.csv'), 'utf8').trim().split('\n')).toHaveLength(builds.length + 1);
  });

  it('gives the same bytes whatever the workers', async () => {
    expect((await play(2)).out).toBe(out);
  });

  describeInBrowser('its report', (visit) => {
    it('fits a phone, and keeps text as text', () =>
      visit(toHtml(JSON.parse(out)), { width: 380 }, async (page) => {
        expect(await page.textContent('h1')).toBe('<b>x</b>');
      }));
  });
});
