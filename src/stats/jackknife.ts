/** Errors for any figure made from means, by leaving out one group of the sample at a time. */
import { hypot, log, power } from '../sim/math.js';
import { tValue } from './intervals.js';
import { normalTail } from './normal.js';
import type { Estimate } from './types.js';

export const GROUPS = 100;
/** The group to leave out for the whole sample's figure. */
export const WHOLE = GROUPS;

/** Something for each group left out, and last for the whole sample. */
export const eachOmission = <Value>(make: (omit: number) => Value): Value[] =>
  Array.from({ length: GROUPS + 1 }, (_, omit) => make(omit));

/** Observations that share a number go in the same group of every `Sample`, so that what they have in common counts. */
export class Sample {
  count = 0;
  private sum = 0;
  private squares = 0;
  private readonly counts = new Float64Array(GROUPS + 1);
  private readonly sums = new Float64Array(GROUPS + 1);

  add(number: number, value: number): void {
    this.count++;
    this.sum += value;
    this.squares += value * value;
    this.counts[number % GROUPS]++;
    this.sums[number % GROUPS] += value;
  }

  mean(omit = WHOLE): number {
    const count = this.count - this.counts[omit];
    return count > 0 ? (this.sum - this.sums[omit]) / count : this.sum / Math.max(1, this.count);
  }

  /** Of one observation. */
  variance(): number {
    return this.count < 2 ? 0 : Math.max(0, this.squares - this.sum ** 2 / this.count) / (this.count - 1);
  }
}

export interface Figure {
  value: number;
  /** Its standard error. */
  error: number;
  /** The degrees of freedom behind the error. */
  degrees: number;
  /** How much its squared error grows for each unit that the truth is higher. */
  lean?: number;
}

/** `observations` is how many the figure mostly rests on; `unseen` is an error that the sample cannot show. */
export function jackknife(figure: (omit: number) => number, observations: number, unseen = 0): Figure {
  const value = figure(WHOLE);
  let squares = 0;
  for (let group = 0; group < GROUPS; group++) squares += (figure(group) - value) ** 2;
  const error = Math.sqrt((squares * (GROUPS - 1)) / GROUPS + unseen ** 2);
  return { value, error, degrees: Math.max(1, Math.min(GROUPS, observations) - 1) };
}

/**
 * For a figure that may rest on a few large observations. A sample that is short of them is both too low and too sure,
 * so the error is taken to grow towards them, as in Wilson's interval, by the third cumulant over the second.
 */
export function leaningJackknife(figure: (omit: number) => number, observations: number, unseen = 0): Figure {
  const values = eachOmission(figure);
  const even = jackknife((omit) => values[omit], observations, unseen);
  const cubes = values.reduce((sum, each) => sum + power(even.value - each, 3), 0);
  return { ...even, lean: even.error > 0 ? cubes / even.error ** 2 : 0 };
}

export function estimateOf({ value, error, degrees, lean = 0 }: Figure): Estimate {
  const t = tValue(degrees);
  const shift = (t * t * lean) / 2;
  // Only the end that it leans to moves, as the observations that make it lean may themselves be luck.
  const [near, far] = [t * error, Math.abs(shift) + hypot(t * error, shift)];
  return { value, low: value - (lean < 0 ? far : near), high: value + (lean > 0 ? far : near) };
}

/** The two-sided p-value against the figure's being `centre`. */
export function pValue({ value, error: own, degrees, lean = 0 }: Figure, centre: number): number {
  const error = lean === 0 ? own : Math.sqrt(own ** 2 + Math.max(0, lean * (centre - value)));
  const excess = Math.abs(value - centre);
  if (excess <= 0) return 1;
  // Wallace's approximation, which holds far into the tail of Student's t.
  const z = ((8 * degrees + 1) / (8 * degrees + 3)) * Math.sqrt(degrees * log(1 + (excess / error) ** 2 / degrees));
  return Math.min(1, 2 * normalTail(z));
}
