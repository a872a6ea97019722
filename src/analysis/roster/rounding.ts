/** Fair values as numbers to write on a sheet. */
import { power } from '../../sim/math.js';
import { sum } from './bouts.js';
import type { Settled } from './settle.js';

const MOST_DIGITS = 4;
/** Rounding may move a value by half its margin; or by this share of it, if that moves its log odds no more than this. */
const SLACK = { share: 0.01, odds: 0.06 };

/** Each to the nearest step, and then those that it hurts least the other way, until the sum is kept. */
function keepingSum(values: readonly number[], counts: readonly boolean[], digits: number): number[] {
  const exact = values.map((value) => value * power(10, digits));
  const steps = exact.map((value) => (value > 0 && value < 0.5 && digits > 0 ? 1 : Math.round(value)));
  const short = Math.round(sum(exact.map((value, unit) => (counts[unit] ? value - steps[unit] : 0))));
  const sign = Math.sign(short);
  const harm = (unit: number): number =>
    Math.abs(steps[unit] + sign - exact[unit]) / Math.max(1, Math.abs(exact[unit]));
  const movable = steps
    .map((_, unit) => unit)
    .filter((unit) => counts[unit] && sign * (exact[unit] - steps[unit]) > 1e-9);
  for (const unit of movable.sort((a, b) => harm(a) - harm(b)).slice(0, Math.abs(short))) steps[unit] += sign;
  return steps.map((step) => step / power(10, digits) + 0);
}

/** With the fewest decimals that do no harm. A roster that cannot be told from fair is left as it is. */
export function roundedValues(
  { fair, steepness }: Settled,
  from: readonly (number | null)[],
  whole: boolean,
): number[] {
  const kept = from.flatMap((value, unit) =>
    value !== null && value >= fair[unit].low && value <= fair[unit].high ? value : [],
  );
  if (kept.length === from.length) return kept;
  const counts = from.map((value) => value !== null || from.every((each) => each === null));
  const harmless = (to: number, unit: number): boolean => {
    const { value, low, high } = fair[unit];
    return (
      Math.abs(to - value) <=
      Math.max(Math.min(SLACK.share, SLACK.odds / steepness) * Math.abs(value), (high - low) / 4)
    );
  };
  const total = sum(from.map((value) => value ?? 0));
  for (let digits = 0; ; digits++) {
    const to = keepingSum(
      fair.map(({ value }) => value),
      counts,
      digits,
    );
    const keepsMean = Math.abs(total - Number(total.toFixed(digits))) < 1e-9;
    if (whole || digits === MOST_DIGITS || (keepsMean && to.every(harmless))) return to;
  }
}
