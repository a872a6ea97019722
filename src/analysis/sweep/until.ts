/**
 * `--until`: where a curve meets a target. A value is ruled out when its own 95% interval misses the target, so what
 * is left is a 95% interval for the answer. That needs no model of the curve, and holds however the points' dice are tied.
 */
import { refuse, atOption } from '../../scenario/input-error.js';
import { parseShare } from '../../scenario/numbers.js';
import { power } from '../../sim/math.js';
import type { Estimate } from '../../stats/types.js';
import { tidy } from './axes.js';
import { isNumeric, type Axis, type Crossing, type SweptPoint, type Solution, type Target } from './results.js';

/** Decimals are searched down to this share of the range. */
const FINEST = 1 / 1000;

export function readTarget(text: string): Target {
  const [, metric, figure] = /^\s*([^=\s]+)\s*=(.*)$/.exec(text) ?? [];
  const target = parseShare(figure);
  if (target !== undefined) return { metric, target };
  refuse(atOption('until', text), 'This is not of the form METRIC=NUMBER.', 'Write it like winRate=0.75.');
}

/** 1 if surely above the target, -1 if surely below, and 0 if it cannot be told from it. */
function sideOf({ figure }: SweptPoint, target: number): number {
  return figure.low > target ? 1 : figure.high < target ? -1 : 0;
}

/** Where the straight line between two samples, through one part of each estimate, meets the target. */
function meet(a: SweptPoint, b: SweptPoint, part: keyof Estimate, target: number): number {
  const rise = b.figure[part] - a.figure[part];
  const share = rise === 0 ? 0.5 : Math.min(1, Math.max(0, (target - a.figure[part]) / rise));
  return Number(a.at) + share * (Number(b.at) - Number(a.at));
}

/** The crossing in a stretch of samples that has a sure one at most at each end. */
function crossingIn(stretch: SweptPoint[], axis: Axis, target: number): Crossing | undefined {
  const pairs = stretch.slice(1).map((sample, i): [SweptPoint, SweptPoint] => [stretch[i], sample]);
  const passes = pairs.filter(([a, b]) => (a.figure.value - target) * (b.figure.value - target) <= 0);
  if (passes.length === 0) return undefined;
  // Luck can take the measured curve over the target several times; the middle one stands for them.
  const bracket = passes[(passes.length - 1) >> 1];
  const [first, last] = [stretch[0], stretch[stretch.length - 1]];
  const sure = sideOf(first, target) * sideOf(last, target) < 0;
  if (!isNumeric(axis)) return { sure, value: null, low: null, high: null, bracket };

  const end = (outer: SweptPoint, inner: SweptPoint): number | null => {
    const side = sideOf(outer, target);
    if (side === 0) return null;
    // Between two values that both miss the target the curve is unknown, unless there are none between them.
    const adjacent = axis.kind === 'whole' && Math.abs(Number(outer.at) - Number(inner.at)) === 1;
    if (!adjacent && sideOf(inner, target) !== 0) return Number(outer.at);
    return meet(outer, inner, side > 0 ? 'low' : 'high', target);
  };
  const [low, high] = [end(first, stretch[1]), end(last, stretch[stretch.length - 2])];
  return { sure, value: meet(...bracket, 'value', target), low, high, bracket };
}

/** `samples` are in the order of the axis. */
export function solve(samples: readonly SweptPoint[], axis: Axis, target: number): Omit<Solution, 'subject' | 'where'> {
  const crossings: Crossing[] = [];
  let start = 0;
  for (let i = 1; i < samples.length && axis.kind !== 'choices'; i++) {
    if (sideOf(samples[i], target) === 0 && i < samples.length - 1) continue;
    const crossing = crossingIn(samples.slice(start, i + 1), axis, target);
    if (crossing) crossings.push(crossing);
    start = i;
  }
  const miss = ({ figure }: SweptPoint): number => Math.abs(figure.value - target);
  const nearest = samples.toSorted((a, b) => miss(a) - miss(b)).at(0) ?? null;
  const consistent = samples.filter((sample) => sideOf(sample, target) === 0).map(({ at }) => at);
  const unfound = consistent.length > 0 ? 'near' : nearest ? 'none' : 'not-measured';
  return { outcome: crossings.some(({ sure }) => sure) ? 'found' : unfound, crossings, consistent, nearest };
}

/** The value to play next to narrow a crossing, if any would. */
export function nextValue({ bracket }: Crossing, axis: Axis, target: number): number | undefined {
  if (!isNumeric(axis) || bracket.every(({ figure }) => figure.value === target)) return undefined;
  const [from, to] = bracket.map(({ at }) => Number(at));
  if (axis.kind === 'whole') return to - from > 1 ? Math.floor((from + to) / 2) : undefined;
  const range = Number(axis.values.at(-1)) - Number(axis.values[0]);
  if (bracket.every((sample) => sideOf(sample, target) === 0) || to - from <= range * FINEST) return undefined;
  // A round number near the middle, as someone may have to write it down.
  const unit = power(10, Math.floor(Math.log10((to - from) / 3)));
  return tidy(Math.round((from + to) / 2 / unit) * unit);
}
