import { rate } from './intervals.js';

const FIRST_LOOK = 200;
const MOST_TRIALS = 2e9;

/** How many trials to have played at the first look. Finer precisions wait longer, as they cannot be met sooner. */
export function firstLook(precision: number): number {
  return Math.min(MOST_TRIALS, Math.max(FIRST_LOOK, Math.ceil(2 / precision)));
}

/** About how many trials a rate like this one needs for its interval to be within `precision` of it. */
export function trialsNeeded(count: number, trials: number, precision: number): number {
  const { value, low, high } = rate(count, trials);
  const margin = Math.max(value - low, high - value);
  return margin <= precision ? trials : Math.min(MOST_TRIALS, Math.ceil(trials * (margin / precision) ** 2));
}

/**
 * How many trials to have played at the next look; `trials` itself means stop. It depends on the counts alone, so the
 * stopping point is the same however the work was shared out.
 */
export function nextLook(count: number, trials: number, precision: number): number {
  const needed = trialsNeeded(count, trials, precision);
  return needed === trials ? trials : Math.min(MOST_TRIALS, 8 * trials, Math.max(needed, Math.ceil(1.02 * trials)));
}
