/** The finalists' equilibrium on fresh dice, with how far the dice could have moved each share. */
import { sum } from 'simple-statistics';
import { softEquilibrium } from '../../stats/equilibrium.js';
import { scoreOf, scoreVariance } from '../../stats/intervals.js';
import { normalQuantile } from '../../stats/normal.js';
import type { Evaluator, Foe } from './evaluator.js';

const RESAMPLES = 120;
const LEAST_SHARE = 0.005;

/** The mix, and then its resamples. The entrants' weights are its prior, and `battles` is for each, shared among the others. */
export async function freshMixes(
  evaluator: Evaluator,
  entrants: readonly Foe[],
  battles: number,
  softness: number,
  key: string,
): Promise<number[][]> {
  const [sides, prior] = [entrants.map(({ side }) => side), entrants.map(({ weight }) => weight)];
  const pairs = sides.flatMap((_, i) => sides.slice(0, i).map((_, j) => [i, j]));
  const tallies = await evaluator.pairs(
    pairs.map(([i, j]) => [sides[i], sides[j]]),
    Math.ceil(battles / Math.max(1, (sides.length - 1) / 2)),
    key,
  );
  const solved = (noise: () => number): number[] => {
    const scores = sides.map(() => sides.map(() => 0.5));
    pairs.forEach(([i, j], pair) => {
      scores[i][j] = Math.max(
        0,
        Math.min(1, scoreOf(tallies[pair]) + noise() * Math.sqrt(scoreVariance(tallies[pair]))),
      );
      scores[j][i] = 1 - scores[i][j];
    });
    const shares = softEquilibrium(scores, softness, prior).map((share) => (share < LEAST_SHARE ? 0 : share));
    return shares.map((share) => share / sum(shares));
  };
  const { dice } = evaluator.shop('resample');
  const shaken = (): number[] => solved(() => normalQuantile((dice.roll(10_000, 0) - 0.5) / 10_000));
  return [solved(() => 0), ...Array.from({ length: RESAMPLES }, shaken)];
}
