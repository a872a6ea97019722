/** The finalists' equilibrium on fresh dice, with how far the dice could have moved each share. */
import { probit, quantile } from 'simple-statistics';
import type { Side } from '../../sim/battle.js';
import { equilibrium } from '../../stats/equilibrium.js';
import { scoreOf, scoreVariance } from '../../stats/intervals.js';
import type { Estimate } from '../../stats/types.js';
import type { Evaluator } from './evaluator.js';

const RESAMPLES = 200;

/** `battles` is for each side, shared among the others. */
export async function freshMix(evaluator: Evaluator, sides: readonly Side[], battles: number): Promise<Estimate[]> {
  const pairs = sides.flatMap((_, i) => sides.slice(0, i).map((_, j) => [i, j]));
  const tallies = await evaluator.pairs(
    pairs.map(([i, j]) => [sides[i], sides[j]]),
    Math.ceil(battles / Math.max(1, (sides.length - 1) / 2)),
    'fresh pairs',
  );
  const solved = (noise: () => number): number[] => {
    const scores = sides.map(() => sides.map(() => 0.5));
    pairs.forEach(([i, j], pair) => {
      scores[i][j] = Math.max(0, Math.min(1, scoreOf(tallies[pair]) + noise() * scoreVariance(tallies[pair]) ** 0.5));
      scores[j][i] = 1 - scores[i][j];
    });
    return equilibrium(scores);
  };
  const { dice } = evaluator.shop('resample');
  const resamples = Array.from({ length: RESAMPLES }, () =>
    solved(() => probit((dice.roll(10_000, 0) - 0.5) / 10_000)),
  );
  return solved(() => 0).map((value, i) => {
    const shares = resamples.map((mix) => mix[i]);
    return { value, low: Math.min(value, quantile(shares, 0.025)), high: Math.max(value, quantile(shares, 0.975)) };
  });
}
