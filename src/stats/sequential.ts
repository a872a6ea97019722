/** Tests that stay valid however often they are looked at. */
import { log } from '../sim/math.js';

/**
 * The logarithm of the odds for each verdict. Where a verdict is wrong, the chance that its figure ever reaches
 * `ln(1 / p)` is at most `p`.
 */
export interface Evidence {
  fail: number;
  pass: number;
}

const GROWTH = 1.25;

/** The sample sizes at which to look, ending on `cap`. They are fixed before any data is seen. */
export function looksBetween(first: number, cap: number): number[] {
  const looks: number[] = [];
  for (let size = first; size < cap; size = Math.ceil(size * GROWTH)) looks.push(size);
  return [...looks, cap];
}

/** For a claim that needs all its parts: it fails with any of them, and passes with the last. */
export function allOf(parts: readonly Evidence[]): Evidence {
  return { fail: Math.max(...parts.map(({ fail }) => fail)), pass: Math.min(...parts.map(({ pass }) => pass)) };
}

/** The shifts beyond the tolerance that are tested for, in tolerances, with their weights. */
const ALTERNATIVES = [
  [1, 0.7],
  [4, 0.15],
  [16, 0.1],
  [64, 0.05],
];

/**
 * Wald's test of a rise of `tolerance` against a rise of twice that. `variance` is that of `rise`, the error of what
 * it was measured from included. Mixing in larger rises lets a gross one show even against a rough record.
 */
export function riseEvidence(rise: number, tolerance: number, variance: number): Evidence {
  const ratio = (beyond: number): number => (beyond * (rise - tolerance - beyond / 2)) / variance;
  const terms = ALTERNATIVES.map(([times, weight]) => ratio(times * tolerance) + log(weight));
  return { fail: Math.max(...terms), pass: -ratio(tolerance) };
}

/** The most that one trial's variance can be, for any rate between the least and the greatest of these. */
export function widestVariance(...rates: number[]): number {
  const nearest = Math.min(Math.max(0.5, Math.min(...rates)), Math.max(...rates));
  return Math.max(0, nearest * (1 - nearest));
}

/** Chernoff's exponent for one trial in [0, 1], which holds at any sample size and right up to 0 and 1. */
export function divergence(seen: number, limit: number): number {
  const term = (p: number, q: number): number => (p <= 0 ? 0 : p * log(p / q));
  return term(seen, limit) + term(1 - seen, 1 - limit);
}

/** The same for a count. As in Bernstein's bound the gap adds to the variance, for large values not yet seen. */
export function countDivergence(gap: number, variance: number): number {
  return gap === 0 ? 0 : gap ** 2 / 2 / (variance + Math.abs(gap) * Math.max(1, Math.sqrt(variance)));
}

/** For one limit, at one of `looks` that share the error rate equally. */
export function limitEvidence(within: boolean, exponent: number, looks: number): Evidence {
  const odds = exponent - log(looks);
  return within ? { fail: -Infinity, pass: odds } : { fail: odds, pass: -Infinity };
}
