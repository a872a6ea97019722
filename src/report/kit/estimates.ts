/** What a report may conclude from figures that already have their intervals. */
import { log } from '../../sim/math.js';
import type { Distribution, Estimate } from '../../stats/types.js';

export function figureOf(distribution: Distribution, figure: 'mean' | 'median' | 'p95' = 'mean'): Estimate {
  return { value: distribution[figure], ...distribution.intervals[figure] };
}

/** How many values a distribution was made from. */
export function sizeOf(distribution: Distribution): number {
  return distribution.histogram.reduce((sum, [, times]) => sum + times, 0);
}

/** A score as the other side sees it. */
export function complement({ value, low, high }: Estimate): Estimate {
  return { value: 1 - value, low: 1 - high, high: 1 - low };
}

/** The weighted mean of independent estimates, or null if none has any weight. */
export function blend(parts: readonly (readonly [Estimate, weight: number])[]): Estimate | null {
  let total = 0;
  let sum = 0;
  let below = 0;
  let above = 0;
  for (const [{ value, low, high }, weight] of parts) {
    total += weight;
    sum += value * weight;
    below += ((value - low) * weight) ** 2;
    above += ((high - value) * weight) ** 2;
  }
  if (total === 0) return null;
  return { value: sum / total, low: (sum - Math.sqrt(below)) / total, high: (sum + Math.sqrt(above)) / total };
}

/**
 * The best of many looks good by luck alone, so its interval is stretched before anything is claimed. The factor is
 * a little more than Bonferroni's for `among` figures.
 */
function stretch(among: number): number {
  return Math.sqrt(1 + (2 * log(Math.max(1, among))) / 1.96 ** 2);
}

/** Whether a figure, picked from `among` like it, is above `bound` beyond chance. */
export function surelyAbove({ value, low }: Estimate, bound: number, among = 1): boolean {
  return value - (value - low) * stretch(among) > bound;
}

export function surelyBelow({ value, high }: Estimate, bound: number, among = 1): boolean {
  return value + (high - value) * stretch(among) < bound;
}

/** Whether two intervals are apart, which is safe however the figures depend on each other. */
export function surelyAhead(first: Estimate, second: Estimate, among = 1): boolean {
  return surelyAbove(first, second.value + (second.high - second.value) * stretch(among), among);
}
