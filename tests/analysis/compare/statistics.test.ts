import { mean, sampleStandardDeviation } from 'simple-statistics';
import { describe, expect, it } from 'vitest';
import { overPairs, rootMeanSquare } from '../../../src/stats/paired.js';
import { rankAgreement } from '../../../src/stats/rank-agreement.js';
import { ratings } from '../../../src/stats/ratings.js';
import { attack, compareHere, differenceOf, DUEL, TRIO } from './kit.js';

const agile = { builds: { Bulwark: { agility: 2 } } };
const withEffect = (effect) => ({ builds: { Bulwark: { attacks: attack('Tackle', 2, '2d4', [effect]) } } });

describe('differences', () => {
  it('are exactly 0 for a variant equal to the base', async () => {
    const { differences, variants } = await compareHere(
      { ...TRIO, battles: 100, variants: { same: {} } },
      { quick: false },
    );
    expect(differences.map(({ metric }) => metric)).toContain('levelGapScore.5');
    for (const each of differences) {
      expect(each).toMatchObject({ value: 0, low: 0, high: 0, significant: false, verdict: 'identical' });
    }
    expect(variants[1].metrics).toEqual(variants[0].metrics);
  });

  it('are seldom found between equal rules on unshared dice', async () => {
    let wrong = 0;
    for (let seed = 1; seed <= 30; seed++) {
      const { differences } = await compareHere({
        ...DUEL,
        seed,
        battles: 200,
        variants: { again: { seed: seed + 1000 } },
      });
      expect(differences.some(({ value, paired }) => value !== 0 && !paired)).toBe(true);
      if (differences.some(({ significant }) => significant)) wrong++;
    }
    expect(wrong).toBeLessThanOrEqual(3);
  });

  it('have the standard error that they state', async () => {
    const runs = [];
    for (let seed = 1; seed <= 50; seed++)
      runs.push(await compareHere({ ...DUEL, seed, battles: 300, variants: { agile } }));
    for (const metric of ['score', 'comebackRate']) {
      const found = runs.map((run) => differenceOf(run, 'agile', metric));
      const ratio =
        mean(found.map((each) => each.standardError)) / sampleStandardDeviation(found.map((each) => each.value));
      expect(Math.abs(ratio - 1)).toBeLessThan(0.3);
    }
  });

  it('gain from shared dice, and are 0 for an effect that can change nothing', async () => {
    const lower = withEffect('Lower Defense');
    const variants = {
      agile,
      lower,
      idle: withEffect('Taunt'),
      'agile 2': { ...agile, seed: 2 },
      'lower 2': { ...lower, seed: 2 },
    };
    const results = await compareHere({ ...DUEL, battles: 4000, variants });
    const error = (name) => differenceOf(results, name, 'score').standardError;
    for (const name of ['agile', 'lower']) expect((error(name) / error(`${name} 2`)) ** 2).toBeLessThan(1 / 3);
    expect(differenceOf(results, 'idle', 'score')).toMatchObject({ value: 0, low: 0, high: 0 });
  });

  it('are judged against the margin', async () => {
    const scenario = { ...DUEL, battles: 3000, variants: { agile, again: { seed: 2 } } };
    const [strict, lax] = [
      await compareHere(scenario, { margin: 0.005 }),
      await compareHere(scenario, { margin: 0.3 }),
    ];
    const verdicts = (results) => ['agile', 'again'].map((name) => differenceOf(results, name, 'score').verdict);
    expect(verdicts(strict)).toEqual(['matters', 'unclear']);
    expect(verdicts(lax)).toEqual(['too-small', 'no-difference']);
  });

  it('claim nothing of the rules from a change to one matchup', async () => {
    const matchups = [
      ['Bulwark', 'Striker'],
      ['Striker', 'Dancer'],
      ['Dancer', 'Dancer'],
    ];
    const results = await compareHere({
      ...TRIO,
      matchups,
      battles: 500,
      variants: { big: { builds: { Bulwark: { hp: 60 } } } },
    });
    const length = differenceOf(results, 'big', 'rounds.mean');
    expect(length.significant).toBe(true);
    expect(length.general.significant).toBe(false);
    expect(length.general.low).toBeLessThan(0);
  });
});

describe('planted changes', () => {
  it('aimCountsToHit moves the first attack’s hit rate from 70% to 47.5%', async () => {
    const results = await compareHere({
      ...{ ruleset: 'opposed', tactics: 'simple', maxRounds: 1, battles: 20_000 },
      builds: { Charmander: { level: 10, moves: ['Ember'] }, Squirtle: { level: 10, moves: ['Tail Whip'] } },
      variants: { blind: { rules: { aimCountsToHit: false } } },
    });
    const { from, to, low, high, verdict } = differenceOf(results, 'blind', 'hitRate');
    expect(Math.abs(from - 0.7)).toBeLessThan(0.012);
    expect(Math.abs(to - 0.475)).toBeLessThan(0.012);
    expect([low < -0.225, high > -0.225, verdict]).toEqual([true, true, 'matters']);
  });

  it('a dearer Leech lowers Roselia’s score', async () => {
    const results = await compareHere({
      ...{ extends: 'scenarios/examples.yaml', tactics: 'simple', battles: 1500 },
      matchups: ['Roselia vs Lairon', 'Roselia vs Charmeleon'],
      variants: { dear: { rules: { costs: { leech: 7 } } } },
    });
    const { high, significant } = differenceOf(results, 'dear', 'buildScore', 'Roselia');
    expect([high < 0, significant]).toEqual([true, true]);
  });
});

describe('ratings', () => {
  it('recover the gaps that made the scores', () => {
    const truth = [-150, 0, 30, 120];
    const bouts = truth.flatMap((x, a) =>
      truth.slice(0, a).map((y, b) => ({ a, b, score: 1 / (1 + 10 ** ((y - x) / 400)) })),
    );
    ratings(4, bouts).forEach((rating, i) => expect(Math.abs(rating - truth[i])).toBeLessThan(3));
  });

  it('are finite for one who never loses, and absent between groups that never meet', () => {
    expect(ratings(2, [{ a: 0, b: 1, score: 1 }])[0]).toBeCloseTo(200 * Math.log10(199), 3);
    expect(
      ratings(4, [
        { a: 0, b: 1, score: 0.6 },
        { a: 2, b: 3, score: 0.6 },
      ]),
    ).toBeNull();
  });
});

it('rank agreement is bounded by the pairs that could fall either way', () => {
  const around = (...values) => values.map((value) => ({ value, low: value - 0.1, high: value + 0.1 }));
  expect(rankAgreement(around(1, 2, 3), around(3, 2, 1))).toEqual({ value: -1, low: -1, high: -1 });
  expect(rankAgreement(around(1, 2, 3), around(1, 3, 2.9))).toEqual({ value: 1 / 3, low: 1 / 3, high: 1 });
});

it('pairs that share a contestant count for less than independent ones', () => {
  const names = [...'ABCDEF'];
  const pairs = names.flatMap((a, i) => names.slice(0, i).map((b, j) => ({ names: [a, b], value: i + j })));
  const alone = pairs.map(({ value }, i) => ({ names: [`a${i}`, `b${i}`], value }));
  expect(overPairs(pairs).value).toBe(5);
  expect(overPairs(pairs).error).toBeGreaterThan(1.5 * overPairs(alone).error);
});

it('a root mean square leaves out what chance adds', () => {
  expect(rootMeanSquare([{ value: 5, error: 3, degrees: 99 }]).value).toBe(4);
  expect(rootMeanSquare([{ value: 1, error: 3, degrees: 99 }])).toMatchObject({ value: 0, low: 0 });
});
