import { describe, expect, it } from 'vitest';
import { readAxes } from '../../../src/analysis/sweep/axes.js';
import { sweepGrid } from '../../../src/analysis/sweep/grid.js';
import { refuse } from '../../../src/scenario/input-error.js';
import { SeededDice } from '../../../src/sim/dice.js';
import { rate } from '../../../src/stats/intervals.js';

describe('--vary', () => {
  it.each([
    ['1..4', 'whole', [1, 2, 3, 4]],
    ['2..-1', 'whole', [-1, 0, 1, 2]],
    ['40..65:10', 'whole', [40, 50, 60, 65]],
    ['0.1..0.4:0.1', 'decimal', [0.1, 0.2, 0.3, 0.4]],
    ['1.0..4.0', 'decimal', [1, 1.5, 2, 2.5, 3, 3.5, 4]],
    ['8, 2,4,2', 'whole', [2, 4, 8]],
    ['2d4..5d4', 'dice', ['2d4', '3d4', '4d4', '5d4']],
    ['d4..d10', 'dice', ['1d4', '1d6', '1d8', '1d10']],
    ['2d4-1..2d4+1', 'dice', ['2d4-1', '2d4', '2d4+1']],
    ['3d6,2d4', 'dice', ['2d4', '3d6']],
    ['true,false', 'choices', [true, false]],
    ['Mr. Mime,"a, b",null', 'choices', ['Mr. Mime', 'a, b', null]],
    ['[Armor],[]', 'choices', [['Armor'], []]],
  ])('reads %s', (text, kind, values) => {
    expect(readAxes([`a.b=${text}`])[0]).toMatchObject({ path: 'a.b', kind, values });
  });

  it('takes longer steps in a long range, and in a map', () => {
    expect(readAxes(['a=0..100'])[0].values).toHaveLength(21);
    expect(readAxes(['a=0..100', 'b=1..2'])[0].values).toHaveLength(11);
  });

  it.each([
    [[], /needs something to vary/],
    [['a'], /PATH=VALUES/],
    [['a=3'], /at least two/],
    [['a=1..x'], /no range from/],
    [['a=1..5:0'], /step must be/],
    [['a=1..3,7'], /mixes a range/],
    [['a=2d4..3d6'], /number, their size or their bonus/],
    [['a=1..999999999999:1'], /limit is 2,500/],
    [['a=1..60:1', 'b=1..60:1'], /3,600 points/],
    [['a=1..2', 'A=3..4'], /varied twice/],
    [['a=1..2', 'b=1..2', 'c=1..2'], /one or two/],
  ])('refuses %j', (vary, message) => {
    expect(() => readAxes(vary)).toThrow(message);
  });
});

/** Sweeps a made-up figure, in place of battles. */
async function sweepOf(vary, target, figure) {
  const series = { subject: 'A', metric: 'm', rate: true };
  const { until, points } = await sweepGrid({
    axes: readAxes([vary].flat()),
    series: [series],
    until: { metric: 'm', target },
    warnings: [],
    resolve: async (values) => ({ scenario: { warnings: [], figure: figure(...values) }, refits: [], unfielded: [] }),
    measure: async (scenario) => ({ battles: 1, checks: [], figures: [{ ...series, ...scenario.figure }] }),
  });
  return { ...until.solutions[0], solutions: until.solutions, points };
}
const about = (value, reach = 0.001) => ({ value, low: value - reach, high: value + reach });
const ends = ({ bracket }) => bracket.map(({ at }) => at);

describe('--until', () => {
  it('closes in on neighbouring whole numbers', async () => {
    const { outcome, crossings, nearest, points } = await sweepOf('x=0..100:25', 0.633, (x) => about(1 - x / 100));
    expect([outcome, crossings.map(ends), nearest.at]).toEqual(['found', [[36, 37]], 37]);
    expect([crossings[0].low, crossings[0].value, crossings[0].high]).toEqual(
      [36.6, 36.7, 36.8].map((x) => expect.closeTo(x)),
    );
    expect(points.filter(({ added }) => added).length).toBeLessThanOrEqual(5);
  });

  it('says when none in range gives it', async () => {
    expect(await sweepOf('x=1..5', 0.9, (x) => about(x / 10))).toMatchObject({
      outcome: 'none',
      crossings: [],
      nearest: { at: 5 },
    });
  });

  it('leaves an interval open at the end of the range', async () => {
    const { outcome, crossings } = await sweepOf('x=1..5', 0.49, (x) => about(x / 10, 0.02));
    expect(outcome).toBe('near');
    expect(crossings).toMatchObject([{ sure: false, low: expect.closeTo(4.7), high: null }]);
  });

  it('finds both sides of a hump, and the answer in each row of a map', async () => {
    const hump = await sweepOf('x=0..10', 0.25, (x) => about(0.5 - Math.abs(x - 5) / 10));
    expect(hump.crossings.map(ends)).toEqual([
      [2, 3],
      [7, 8],
    ]);
    const { solutions } = await sweepOf(['x=0..10:5', 'y=1,2,9'], 0.75, (x, y) => about((x + y) / 10));
    expect(solutions.map(({ where, crossings }) => [where, crossings.map(ends)])).toEqual([
      [1, [[6, 7]]],
      [2, [[5, 6]]],
      [9, []],
    ]);
  });

  it('pins down a step that no decimal lands on', async () => {
    const { crossings, consistent } = await sweepOf('x=0.0..2.0', 0.5, (x) => about(x < 4 / 3 ? 0.2 : 0.8));
    expect(consistent).toEqual([]);
    expect(crossings[0].low).toBeLessThan(4 / 3);
    expect(crossings[0].high).toBeGreaterThan(4 / 3);
    expect(crossings[0].high - crossings[0].low).toBeLessThan(0.003);
  });

  it('claims nothing about values that could not be played', async () => {
    const figure = (x) => (x > 2 && x < 8 ? refuse({ file: 'f' }, 'No.') : about(x / 10));
    const { crossings, points } = await sweepOf('x=0..10:2', 0.5, figure);
    expect(crossings).toMatchObject([{ low: 2, high: 8 }]);
    expect(points.filter(({ problems }) => problems.length > 0).map(({ values }) => values[0])).toEqual([4, 5, 6]);
  });

  it('brackets dice, and only matches choices', async () => {
    const dice = await sweepOf('x=1d4..4d4', 0.25, (x) => about(parseInt(x) / 10));
    expect([ends(dice.crossings[0]), dice.crossings[0].value]).toEqual([['2d4', '3d4'], null]);
    const words = await sweepOf('x=a,bb,ccc', 0.2, (x) => about(x.length / 10));
    expect(words).toMatchObject({ outcome: 'near', crossings: [], consistent: ['bb'] });
  });

  it.each(['x=0.0..10.0', 'x=0..10:2'])('covers the true value about 95 times in 100 for %s', async (vary) => {
    const chance = (x) => 1 / (1 + Math.exp(-(x - 5) / 2));
    const truth = 5 + 2 * Math.log(3);
    let covered = 0;
    for (let seed = 1; seed <= 1000; seed++) {
      const dice = new SeededDice(seed, 'until');
      dice.start(0);
      const rolls = Array.from({ length: 500 }, () => dice.roll(100_000, 0) / 100_000);
      const figure = (x) => rate(rolls.filter((roll) => roll <= chance(x)).length, rolls.length);
      const { crossings } = await sweepOf(vary, 0.75, figure);
      if (crossings.some(({ low, high }) => low <= truth && truth <= high)) covered++;
    }
    expect(covered).toBeGreaterThan(930);
    expect(covered).toBeLessThan(975);
  });
});
