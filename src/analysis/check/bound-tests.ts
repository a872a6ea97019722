/** A check's bounds as a sequential test. */
import type { Engine } from '../../sim/battle.js';
import type { Tally } from '../../sim/tally.js';
import { allOf, countDivergence, divergence, limitEvidence, type Evidence } from '../../stats/sequential.js';
import { histogramOf, isRate, quantileOf, shareAtMost } from '../metrics.js';
import { readBounded, type Expanded } from './bounds.js';
import type { Test } from './gate.js';

/** The battles of a matchup after which a bound is inconclusive, unless the user says otherwise. */
export const BOUND_CAP = 1_000_000;
/** Enough to show that a rate is about five points outside its bound. */
const BOUND_CAP_AFTER_FAILURE = 4000;

/** A limit, and whether the figure must be above it (1) or below it (-1). */
type Limit = [limit: number, sign: 1 | -1];

/** Without those that no battle could break. */
function limitsOf({ metric, min, max }: Expanded): Limit[] {
  const limits: Limit[] = [];
  if (min !== null && min > (metric.startsWith('rounds.') ? 1 : 0)) limits.push([min, 1]);
  if (max !== null && !(isRate(metric) && max >= 1)) limits.push([max, -1]);
  return limits;
}

export function boundTest(engine: Engine, check: Expanded, cap: number): Test {
  const { metric, parts, min, max } = check;
  const limits = limitsOf(check);
  const quantile = quantileOf(metric);

  function weigh(tallies: readonly Tally[], looks: number): Evidence {
    const { value, variance, battles } = readBounded(engine, check, tallies);
    const weighed = limits.map(([limit, sign]) => {
      if (quantile !== undefined) {
        // A median is at least 3 if under half of the battles are at most 2, so this is a test of a rate.
        const cut = sign === 1 ? Math.ceil(limit) - 1 : limit;
        const shares = parts.map(({ matchup, view }) => shareAtMost(histogramOf(tallies[matchup], metric, view), cut));
        const seen = shares.reduce((sum, each) => sum + each, 0) / shares.length;
        return limitEvidence(sign * (quantile - seen) > 0, battles * divergence(seen, quantile), looks);
      }
      const exponent = isRate(metric) ? divergence(value, limit) : countDivergence(value - limit, variance);
      return limitEvidence(sign * (value - limit) >= 0, battles * exponent, looks);
    });
    return allOf(weighed);
  }

  return {
    ...check,
    kind: 'bound',
    limits: limits.length,
    cap,
    capAfterFailure: BOUND_CAP_AFTER_FAILURE,
    weigh,
    figures(tallies) {
      const { value, low, high } = readBounded(engine, check, tallies);
      const onLimit = quantile === undefined && limits.some(([limit]) => limit === value);
      const note =
        'It is exactly on its bound, which no number of battles can prove that it keeps. Allow a little more.';
      return { now: { value, low, high }, min, max, ...(onLimit && { note }) };
    },
  };
}
