import { errorFunction } from 'simple-statistics';

/** The chance that a standard normal variable is above `z`. */
export function normalTail(z: number): number {
  if (!Number.isFinite(z)) return z > 0 ? 0 : 1;
  return (1 - errorFunction(z / Math.SQRT2)) / 2;
}
