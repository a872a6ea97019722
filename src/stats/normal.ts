import { errorFunction, probit } from 'simple-statistics';
import { steady } from '../sim/math.js';

/** The value that a standard normal variable is below with this chance. */
export const normalQuantile = (chance: number): number => steady(probit(chance));

/** The chance that a standard normal variable is above `z`. */
export function normalTail(z: number): number {
  if (!Number.isFinite(z)) return z > 0 ? 0 : 1;
  return steady((1 - errorFunction(z / Math.SQRT2)) / 2);
}
