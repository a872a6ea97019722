import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { beforeAll, describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { Climber } from '../../../src/analysis/optimize/climb.js';
import { Evaluator, evenly } from '../../../src/analysis/optimize/evaluator.js';
import { StrengthModel } from '../../../src/analysis/optimize/model.js';
import { spaceOf } from '../../../src/analysis/optimize/request.js';
import { stripped } from '../../../src/analysis/optimize/strip.js';
import { cost, optimize, toHtml, run } from '../../../src/index.js';
import { optimizeFindings } from '../../../src/report/optimize/findings.js';
import { sheetYaml } from '../../../src/report/optimize/sheet.js';
import { SeededDice } from '../../../src/sim/dice.js';
import { loadScenario, withSession } from '../../support/host.js';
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

describe('in a game with a planted must-have, trap and broken pair', () => {
  const file = fileURLToPath(new URL('../../fixtures/plugins/armoury.yaml', import.meta.url));

  it('names exactly those, with their true scores', async () => {
    const results = await optimize(file, { quick: true, workers: 1, playCheck: 'none' });
    const { purchases } = results;
    const named = purchases.filter(({ verdict }) => verdict !== 'viable');
    expect(named.map(({ id, verdict, pairedWith }) => [id, verdict, pairedWith])).toEqual([
      ['amulet', 'must-have', undefined],
      ['anvil', 'trap', undefined],
      ['flint', 'must-have', 'powder'],
      ['powder', 'must-have', 'flint'],
    ]);
    expect(named[0].without.value).toBeCloseTo(0.36, 1);
    expect(named[1].with.value).toBeCloseTo(0.3, 1);
    expect(optimizeFindings(results).map(({ label }) => label)).toEqual(
      expect.arrayContaining(['Must-have', 'Broken pair', 'Traps']),
    );
  });
});

describe('a finalist', () => {
  it('is stripped of what does not help it, and keeps what does', async () => {
    const attack = { name: 'Tackle', type: 'Normal', accuracy: 3, damage: '3d4', effects: ['Sleep'] };
    const junk = { name: 'Pound', slot: 'secondary', type: 'Normal', accuracy: 2 };
    const Hero = { types: ['Normal'], die: 8, traits: ['Oblivious'], moveTypes: ['Dig'], attacks: [attack, junk] };
    const Foe = { types: ['Normal'], die: 8, hp: 26, attacks: [{ ...attack, effects: [] }] };
    const scenario = await loadScenario({ ruleset: 'pointbuy', builds: { Hero, Foe } }, { purpose: 'market' });
    const lean = await withSession({ workers: 1 }, (session) => {
      const climber = new Climber(new Evaluator(session, scenario), spaceOf(scenario, { build: 'Hero' }), 'strip');
      return stripped(climber, scenario.builds.get('Hero').build, evenly([scenario.sides.get('Foe').side]), 600);
    });
    expect(lean).toMatchObject({ traits: [], moveTypes: [], attacks: [{ effects: ['sleep'] }] });
  });
});

describe('the model of strength', () => {
  it('learns a circle of counters, which no ranking can hold', () => {
    const model = new StrengthModel(new SeededDice(1, 'model'));
    const hands = ['rock', 'paper', 'scissors'].map((hand) => model.encode([hand]));
    for (let i = 0; i < 600; i++) model.record(hands[(i + 1) % 3], hands[i % 3], 0.9, 12);
    model.learn(20);
    hands.forEach((hand, i) => expect(model.against([hand])(hands[(i + 1) % 3])).toBeCloseTo(0.9, 1));
  });
});
