import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { equilibrium, scoresAgainst } from '../../src/stats/equilibrium.js';

/** How far over a half the best of the choices scores against a mix. */
const exploitability = (scores, mix) => Math.max(...scoresAgainst(scores, mix)) - 0.5;

const near = (shares) => shares.map((share) => expect.closeTo(share, 5));
const choose = (scores, order) => order.map((i) => order.map((j) => scores[i][j]));
// prettier-ignore
const ROCK_PAPER_SCISSORS = [[0.5, 0, 1], [1, 0.5, 0], [0, 1, 0.5]];

describe('equilibrium', () => {
  it('plays only a dominant build', () => {
    // prettier-ignore
    const scores = [[0.5, 0.49, 0.99], [0.51, 0.5, 0.51], [0.01, 0.49, 0.5]];
    expect(equilibrium(scores)).toEqual([0, 1, 0]);
    expect(exploitability(scores, [0, 0, 1])).toBeCloseTo(0.49);
  });

  it('plays each of a cycle by the margin between the other two', () => {
    expect(equilibrium(ROCK_PAPER_SCISSORS)).toEqual(near([1 / 3, 1 / 3, 1 / 3]));
    // prettier-ignore
    expect(equilibrium([[0.5, 0.4, 0.7], [0.6, 0.5, 0.2], [0.3, 0.8, 0.5]])).toEqual(near([1 / 2, 1 / 3, 1 / 6]));
  });

  it('splits a share equally among clones', () => {
    expect(equilibrium(choose(ROCK_PAPER_SCISSORS, [0, 1, 2, 0]))).toEqual(near([1 / 6, 1 / 3, 1 / 3, 1 / 6]));
    expect(equilibrium(choose(ROCK_PAPER_SCISSORS, [1, 1, 1]))).toEqual(near([1 / 3, 1 / 3, 1 / 3]));
  });

  it('is as even as a build outside the mix allows', () => {
    // prettier-ignore
    expect(equilibrium([[0.5, 0.5, 0.6], [0.5, 0.5, 0.2], [0.4, 0.8, 0.5]])).toEqual(near([0.75, 0.25, 0]));
  });

  it('cannot be beaten, and treats a clone as its original, in any game', () => {
    const cells = fc.array(fc.integer({ min: 0, max: 4 }), { minLength: 100, maxLength: 100 });
    const property = fc.property(fc.integer({ min: 1, max: 10 }), cells, (size, cell) => {
      const order = [...Array(size).keys()];
      const game = order.map((i) => order.map((j) => 0.5 + (cell[i * 10 + j] - cell[j * 10 + i]) / 8));
      const scores = choose(game, [...order, 0]);
      const mix = equilibrium(scores);
      expect(mix.reduce((sum, share) => sum + share)).toBeCloseTo(1, 9);
      expect(exploitability(scores, mix)).toBeLessThan(1e-5);
      expect(mix[size]).toBeCloseTo(mix[0], 5);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
