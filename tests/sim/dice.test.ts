import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { describe, expect, it } from 'vitest';
import { reseed, SeededDice } from '../../src/sim/dice.js';
import { ScriptedDice } from '../../src/sim/scripted-dice.js';

const rolls = (dice, count, stream = 0) => Array.from({ length: count }, () => dice.roll(1000, stream));

/** A chi-square test, to 4.5 standard deviations by Wilson and Hilferty's cube root. `draw` gives a cell from 0. */
function expectUniform(cells, draw, draws = 60_000) {
  const counts = new Array(cells).fill(0);
  for (let i = 0; i < draws; i++) counts[draw(i)]++;
  expect(Object.keys(counts)).toHaveLength(cells);
  const chi = counts.reduce((sum, count) => sum + (count - draws / cells) ** 2 / (draws / cells), 0);
  const spread = 2 / (9 * (cells - 1));
  expect((Math.cbrt(chi / (cells - 1)) - 1 + spread) / Math.sqrt(spread)).toBeLessThan(4.5);
}

describe('seeded dice', () => {
  it.each([2, 3, 4, 6, 8, 10, 12, 20, 100])('roll a fair d%i', (sides) => {
    const dice = new SeededDice(1, 'fair');
    expectUniform(sides, () => dice.roll(sides, 0) - 1);
  });

  // Sizes at which a bare multiply or remainder would favour some faces by half or more.
  it.each([3 * 2 ** 13, 3 * 2 ** 29])('roll a fair d%i', (sides) => {
    const dice = new SeededDice(1, 'large');
    expectUniform(3, () => dice.roll(sides, 0) % 3);
    expectUniform(3, () => Math.floor((3 * (dice.roll(sides, 0) - 1)) / sides));
  });

  it('depend on the seed, the key and the battle, and on nothing played before', () => {
    const of = (seed, key, battle, dice = new SeededDice(seed, key)) => (dice.start(battle), rolls(dice, 8).join());
    const used = new SeededDice(1, 'a');
    rolls(used, 50);
    expect(of(1, 'a', 7, used)).toBe(of(1, 'a', 7));
    expect(new Set([of(1, 'a', 7), of(2, 'a', 7), of(1, 'b', 7), of(1, 'a', 8)]).size).toBe(4);
  });

  it('leave one stream alone when another is rolled', () => {
    const dice = new SeededDice(1, 'a');
    const mixed = Array.from({ length: 20 }, (_, i) => (rolls(dice, i, 9), dice.roll(1000, 3)));
    expect(mixed).toEqual(rolls(new SeededDice(1, 'a'), 20, 3));
  });

  const dice = new SeededDice(1, 'pairs');
  const first = (battle, stream = 0, from = dice) => (from.start(battle), from.roll(8, stream) - 1);
  it.each([
    ["a battle's first two rolls", (i) => [first(i), dice.roll(8, 0) - 1]],
    ['neighbouring streams', (i) => [first(i, 0), first(i, 1)]],
    ['the same stream of two seats', (i) => [first(i, 1), first(i, 9)]],
    ['neighbouring battles', (i) => [first(2 * i), first(2 * i + 1)]],
    ['one battle and the next stream of the one before', (i) => [first(2 * i, 1), first(2 * i + 1, 0)]],
    ['neighbouring seeds', (i) => [2 * i, 2 * i + 1].map((seed) => first(0, 0, new SeededDice(seed, 'a')))],
  ])('show no relation between %s', (_, pair) => {
    expectUniform(64, (i) => pair(i).reduce((a, b) => 8 * a + b));
  });

  it("make a battle's first d4 at least its second 5 times in 8, which unmixed seeds do not", () => {
    let count = 0;
    for (let battle = 0; battle < 200_000; battle++) {
      dice.start(battle);
      if (dice.roll(4, 0) >= dice.roll(4, 0)) count++;
    }
    expect(count / 200_000).toBeCloseTo(0.625, 2);
  });
});

describe('scripted dice', () => {
  it('show their faces in order', () => {
    const dice = new ScriptedDice(3, [8, 8]).add(1);
    expect([dice.roll(4), dice.roll(8), dice.roll(20)]).toEqual([3, 8, 1]);
    dice.assertSpent();
  });

  it('fail on a roll too many or too few, the wrong die, or a face that it lacks', () => {
    expect(() => new ScriptedDice().roll(6)).toThrow('Roll 1, a d6, is not in the script.');
    expect(() => new ScriptedDice(2).assertSpent()).toThrow('left over: [2]');
    expect(() => new ScriptedDice([2, 8]).roll(6)).toThrow('the script has a d8');
    expect(() => new ScriptedDice(7).roll(6)).toThrow('cannot show 7');
  });
});

it('reseeds a generator to just what pure-rand would make from that state', () => {
  const generator = xoroshiro128plusFromState([0, 0, 1, 0]);
  reseed(generator, 5, -6, 7, 8);
  expect(generator).toEqual(xoroshiro128plusFromState([5, -6, 7, 8]));
});
