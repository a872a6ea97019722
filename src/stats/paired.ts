/** Differences between two versions of the same contests, whether or not they shared their dice. */
import { mean, sampleVariance, sum } from 'simple-statistics';
import { hypot, power, steady } from '../sim/math.js';
import { Z } from './intervals.js';
import type { Figure } from './jackknife.js';
import type { Estimate } from './types.js';

export interface Moments {
  count: number;
  sum: number;
  squares: number;
}

/** A figure, and the same with each batch of the battles left out in turn. */
export interface Batched {
  value: number;
  without: number[];
}

/** The error left when a sample shows no spread: that of two more battles, each off by 1. */
export const unseenIn = (battles: number): number => Math.SQRT2 / battles;

const errorSquared = ({ count, sum: total, squares }: Moments): number =>
  Math.max(0, squares - (total * total) / count) / Math.max(1, count - 1) / count;
const countOf = (parts: readonly Moments[]): number => sum(parts.map(({ count }) => count));
const meanOf = (parts: readonly Moments[]): number => mean(parts.map((part) => part.sum / part.count));
const varianceOf = (parts: readonly Moments[]): number => sum(parts.map(errorSquared)) / parts.length ** 2;

/**
 * The mean of `other` less that of `base`, each contest counting equally. `gapSquares` has, for each contest, the sum
 * of the squared gaps between battles on the same dice; without it the two are taken to be independent.
 */
export function differenceOfMeans(
  base: readonly Moments[],
  other: readonly Moments[],
  gapSquares?: readonly number[],
): Figure {
  const gaps = gapSquares?.map((squares, i) => ({ count: base[i].count, sum: other[i].sum - base[i].sum, squares }));
  const variance = gaps ? varianceOf(gaps) : varianceOf(base) + varianceOf(other);
  const battles = Math.min(countOf(base), countOf(other));
  return {
    value: gaps ? meanOf(gaps) : meanOf(other) - meanOf(base),
    error: Math.sqrt(variance + unseenIn(battles) ** 2),
    degrees: Math.max(1, battles - base.length),
  };
}

const jackknifeVariance = (without: number[]): number =>
  (sampleVariance(without) * (without.length - 1) ** 2) / without.length;

export function batchedFigure({ value, without }: Batched, unseen = 0): Figure {
  return { value, error: Math.sqrt(jackknifeVariance(without) + unseen ** 2), degrees: without.length - 1 };
}

/** Batches with the same number had the same dice if any did, so what they have in common cancels. */
export function batchedDifference(base: Batched, other: Batched): Batched {
  return { value: other.value - base.value, without: other.without.map((value, i) => value - base.without[i]) };
}

/**
 * The mean of values that each belong to a pair of contestants, with the pairs as the sample. Pairs that share a
 * contestant are not independent, so the error from leaving out one contestant at a time is used where it is larger.
 */
export function overPairs(pairs: readonly { names: readonly string[]; value: number }[]): Figure {
  const values = pairs.map(({ value }) => value);
  const plain = {
    value: mean(values),
    error: Math.sqrt(sampleVariance(values) / values.length),
    degrees: values.length - 1,
  };
  const own = new Map<string, number[]>();
  for (const { names, value } of pairs) {
    for (const name of new Set(names)) (own.get(name) ?? own.set(name, []).get(name))?.push(value);
  }
  const total = sum(values);
  const without = [...own.values()]
    .filter((some) => some.length < values.length)
    .map((some) => (total - sum(some)) / (values.length - some.length));
  const error = without.length < 3 ? 0 : Math.sqrt(jackknifeVariance(without));
  return error > plain.error ? { ...plain, error, degrees: Math.min(without.length, values.length) - 1 } : plain;
}

/** The difference between the means of two samples of contests that have nothing in common. */
export function betweenSamples(base: Figure, other: Figure): Figure {
  const degrees = Math.min(base.degrees, other.degrees);
  return { value: other.value - base.value, error: hypot(base.error, other.error), degrees };
}

/** The root mean square of the true values behind independent figures: what their errors add is taken off. */
export function rootMeanSquare(figures: readonly Figure[]): Estimate {
  const excess = figures.map(({ value, error }) => value ** 2 - error ** 2);
  const variance = sum(figures.map(({ error }, i) => 4 * Math.max(0, excess[i]) * error ** 2 + 2 * power(error, 4)));
  const [centre, reach] = [mean(excess), (Z * Math.sqrt(variance)) / figures.length];
  const root = (square: number): number => Math.sqrt(Math.max(0, square));
  return { value: root(centre), low: root(centre - reach), high: root(Math.max(0, centre) + reach) };
}

/** Cohen's h: a gap between two rates, on a scale on which the same size is equally easy to notice anywhere. */
export function cohensH(base: number, other: number): number {
  const angle = (rate: number): number => 2 * steady(Math.asin(Math.sqrt(Math.min(1, Math.max(0, rate)))));
  return angle(other) - angle(base);
}
