// What lets an audit play fewer battles must leave its answers as they were.
import { chunk, mean, sampleVariance } from 'simple-statistics';
import { describe, expect, it } from 'vitest';
import { Heats } from '../../../src/analysis/audit/heats.js';
import { typicalPopulation } from '../../../src/analysis/audit/population.js';
import { situationsOf } from '../../../src/analysis/audit/situations.js';
import { SeededDice } from '../../../src/sim/dice.js';
import { packJob } from '../../../src/sim/jobs.js';
import { playJob } from '../../../src/sim/play-job.js';
import { LUCK_UNITS } from '../../../src/sim/tally.js';
import { scoreOf } from '../../../src/stats/intervals.js';
import { loadScenario } from '../../support/host.js';

const CLASS = { budget: 35, die: 8 };

async function audited(rules = {}, tactics = 'greedy') {
  const scenario = await loadScenario({ ruleset: 'pointbuy', maxRounds: 30, rules, tactics }, { purpose: 'market' });
  const play = (contests) => playJob(packJob(contests, 1, false), async () => scenario.ruleset.engine);
  return { scenario, play, situations: situationsOf(scenario, typicalPopulation(scenario, CLASS)) };
}

const { play, situations } = await audited();

describe('the luck of a battle', async () => {
  const natural = await audited({ naturalRolls: true, swipesShareDefense: true, resistRounding: 'up' });
  const contestsOf = ({ caseAt }, cases, luck) =>
    Array.from({ length: cases }, (_, number) => {
      const { key, build, setup } = caseAt(number);
      return { key, arms: [setup(build)], from: 0, to: 8, luck };
    });

  it.each([...situations, natural.situations[0]].map((each, i) => [each.name, i, each]))(
    'is 0 on average, explains much of the result, and changes nothing: %s (%i)',
    async (name, _, situation) => {
      const cases = name.startsWith('Duels') ? 500 : 150;
      const halves = contestsOf(situation, cases, true).flatMap((contest) =>
        [0, 4].map((from) => ({ ...contest, from, to: from + 4 })),
      );
      const tallies = (await play(halves)).flat();
      const lucks = tallies.map(({ luck }) => luck / LUCK_UNITS / 4);
      expect(Math.abs(mean(lucks))).toBeLessThan(3 * Math.sqrt(sampleVariance(lucks) / lucks.length));
      // A matchup's two halves differ by the dice alone.
      const scatter = (scores) => mean(chunk(scores, 2).map(([first, second]) => (first - second) ** 2));
      const scores = tallies.map(scoreOf);
      const left = scatter(scores.map((score, i) => score - 0.7 * lucks[i])) / scatter(scores);
      expect(left).toBeLessThan(0.85);
      const plain = halves.slice(0, 40).map((contest) => ({ ...contest, luck: false }));
      expect(tallies.slice(0, 40)).toMatchObject((await play(plain)).map(([{ wins, losses }]) => ({ wins, losses })));
    },
  );

  it('is the same for a battle that is played alone', async () => {
    for (const contest of situations.flatMap((situation) => contestsOf(situation, 10, true))) {
      const alone = Array.from({ length: 8 }, (_, from) => ({ ...contest, from, to: from + 1 }));
      const [[whole], ...parts] = await play([contest, ...alone]);
      expect(parts.reduce((sum, [{ luck }]) => sum + luck, 0)).toBe(whole.luck);
    }
  });
});

it.each(['greedy', 'random'])('skips what cannot change a battle under %s, and only that', async (tactics) => {
  const { scenario, play, situations } = await audited({}, tactics);
  const { prices } = scenario.ruleset.market;
  const shop = { rules: scenario.rules, dice: new SeededDice(1, 'trials') };
  const skipped = new Map();
  for (const [i, { caseAt }] of situations.entries()) {
    for (let number = 0; number < (i === 0 ? 50 : 10); number++) {
      const { key, build, setup, identify } = caseAt(number);
      const idle = prices.purchases(CLASS, scenario.rules).flatMap((purchase) => {
        const trial = prices.trial(purchase, build, shop);
        return trial && identify(trial.with) === identify(trial.without) ? trial : [];
      });
      const tallies = await play(
        idle.map((each) => ({ key, from: 0, to: 2, arms: [each.without, each.with].map(setup) })),
      );
      expect(idle.filter((_, at) => tallies[at][1].changed > 0).map(({ purchase }) => purchase.id)).toEqual([]);
      if (i === 0) for (const { purchase } of idle) skipped.set(purchase.id, (skipped.get(purchase.id) ?? 0) + 1);
    }
  }
  for (const id of ['insomnia', 'typing-resistance', 'aromatherapy']) expect(skipped.get(id), id).toBeGreaterThan(10);
});

it('plays a version once, whichever changes need it', () => {
  const heats = new Heats({
    build: 2,
    key: 'case',
    setup: (build) => build,
    identify: (build) => `${Math.floor(build)}`,
  });
  const pairings = [
    [0, 1],
    [1, 2],
    [2, 3],
    [2, 3.5],
    [7, 2],
    [2, 2.5],
    [0, 3],
  ].map((pair) => heats.pair(...pair));
  const [{ arms, bases }, ...others] = heats.contests(8);
  expect([arms, others]).toEqual([[0, 1, 2, 3, 7, 3], []]);
  expect(pairings.map((each) => each && [arms[each.without], arms[each.with]].join())).toEqual([
    '0,1',
    '1,2',
    '2,3',
    '2,3',
    '7,2',
    undefined,
    '0,3',
  ]);
  for (const each of pairings.filter(Boolean))
    expect(bases[Math.max(each.without, each.with)]).toBe(Math.min(each.without, each.with));
});
