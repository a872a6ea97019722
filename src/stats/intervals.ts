/** 95% intervals for rates and means. */
import { power, steady } from '../sim/math.js';
import student from './student.cjs';
import type { Estimate } from './types.js';

export const Z = 1.959963984540054;

/** Student's t at 97.5%. Past a million degrees it hardly changes, and jStat loses digits. */
export const tValue = (degrees: number): number => steady(student.inv(0.975, Math.min(Math.max(1, degrees), 1e6)));

/** Wilson's interval, which keeps its coverage near 0 and 1, where the usual one does not. */
export function rate(count: number, trials: number): Estimate {
  const value = count / trials;
  const centre = (count + (Z * Z) / 2) / (trials + Z * Z);
  const margin = (Z * Math.sqrt(count * (1 - value) + (Z * Z) / 4)) / (trials + Z * Z);
  return { value, low: count === 0 ? 0 : centre - margin, high: count === trials ? 1 : centre + margin };
}

export interface Record3 {
  battles: number;
  wins: number;
  losses: number;
}

/** The mean and squared standard error of a score, with about two wins and two losses added so that neither is 0. */
function smoothed({ battles, wins, losses }: Record3): { centre: number; variance: number } {
  const trials = battles + Z * Z;
  const centre = 0.5 + (wins - losses) / 2 / trials;
  const spread = (wins + losses + Z * Z) / 4 / trials - (centre - 0.5) ** 2;
  return { centre, variance: spread / trials };
}

export function scoreOf({ battles, wins, losses }: Record3): number {
  return (battles + wins - losses) / 2 / battles;
}

/** The squared standard error of `scoreOf`. */
export function scoreVariance(record: Record3): number {
  return smoothed(record).variance;
}

/** Wins count 1 and whatever is neither a win nor a loss a half. */
export function score(record: Record3): Estimate {
  if (record.wins + record.losses === record.battles) return rate(record.wins, record.battles);
  return meanScore([record]);
}

/** The average score over several opponents, each counting equally. */
export function meanScore(records: readonly Record3[]): Estimate {
  const mean = (of: (record: Record3) => number): number =>
    records.reduce((sum, each) => sum + of(each), 0) / records.length;
  const value = mean(scoreOf);
  const centre = mean((record) => smoothed(record).centre);
  const margin = Z * Math.sqrt(mean(scoreVariance) / records.length);
  // The added wins and losses pull every opponent's score the same way, so the interval spans both centres.
  return {
    value,
    low: Math.max(0, Math.min(value, centre) - margin),
    high: Math.min(1, Math.max(value, centre) + margin),
  };
}

/** The chance of something that 95% of the time would still have shown up in this many trials. */
function unseen(trials: number): number {
  return 1 - power(0.025, 1 / trials);
}

/**
 * The mean of a count, from its sum and sum of squares. A sample without spread says nothing about the spread, so its
 * interval allows for rare unseen values from 0 to a little over twice the one seen.
 */
export function meanCount(sum: number, squares: number, trials: number): Estimate {
  const value = sum / trials;
  const scatter = squares - sum * value;
  if (scatter <= 0) return { value, low: value * (1 - unseen(trials)), high: value + (value + 1) * unseen(trials) };
  const margin = tValue(trials - 1) * Math.sqrt(scatter / (trials - 1) / trials);
  return { value, low: Math.max(0, value - margin), high: value + margin };
}

/** Sums over battles of a part and a whole, such as turns asleep and all turns. */
export interface Shares {
  part: number;
  whole: number;
  partSquares: number;
  wholeSquares: number;
  products: number;
}

/** The part's share of the whole. Turns within a battle are not independent, so the battles are the sample. */
export function share({ part, whole, partSquares, wholeSquares, products }: Shares, battles: number): Estimate {
  const value = part / whole;
  const variance = (partSquares - 2 * value * products + value * value * wholeSquares) / (whole * whole);
  const worth = variance > 1e-18 ? Math.min(whole, (value * (1 - value)) / variance) : battles;
  const { low, high } = rate(value * worth, worth);
  return { value, low: Math.min(low, value), high: Math.max(high, value) };
}
