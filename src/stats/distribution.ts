import type { Histogram } from '../sim/tally.js';
import { Z, meanCount } from './intervals.js';
import type { Distribution, Interval } from './types.js';

/** The value at a rank, counted from 1; a rank outside the sample gives its nearest end. */
function atRank(histogram: Histogram, rank: number): number {
  let seen = 0;
  for (const [value, count] of histogram) if ((seen += count) >= rank) return value;
  return histogram[histogram.length - 1][0];
}

/** The ranks that bracket a quantile, by the binomial's normal approximation. */
function bracket(histogram: Histogram, count: number, quantile: number): Interval {
  const margin = Z * Math.sqrt(count * quantile * (1 - quantile));
  return {
    low: atRank(histogram, Math.floor(count * quantile - margin)),
    high: atRank(histogram, Math.ceil(count * quantile + margin) + 1),
  };
}

/** The histogram must not be empty. */
export function distribution(histogram: Histogram): Distribution {
  let [count, sum, squares] = [0, 0, 0];
  for (const [value, times] of histogram) {
    count += times;
    sum += value * times;
    squares += value * value * times;
  }
  const { value: mean, low, high } = meanCount(sum, squares, count);
  return {
    mean,
    sd: Math.sqrt(Math.max(0, squares - sum * mean) / Math.max(1, count - 1)),
    median: atRank(histogram, count / 2),
    p95: atRank(histogram, count * 0.95),
    intervals: { mean: { low, high }, median: bracket(histogram, count, 0.5), p95: bracket(histogram, count, 0.95) },
    histogram,
  };
}
