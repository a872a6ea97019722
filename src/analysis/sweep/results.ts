/** What `sweep --json` writes. */
import type { Unfielded } from '../../scenario/resolve/fielding.js';
import type { Refit } from '../../scenario/resolve/repricing.js';
import type { Estimate } from '../../stats/types.js';
import type { Judged, CheckStatus } from '../check/bounds.js';
import type { PracticeResults } from '../play/results.js';
import type { Provenance } from '../run/results.js';

/** Anything that a scenario can hold. */
export type Value = string | number | boolean | null | object;

export interface Axis {
  /** As it was given to `--vary`. */
  given: string;
  path: string;
  /** The path in words: "Boss hp". */
  label: string;
  /** Numbers and dice have an order, and `choices` have none. */
  kind: 'whole' | 'decimal' | 'dice' | 'choices';
  values: Value[];
  /** What the scenario has there, if that is known. */
  current?: Value;
}

/** One thing that is measured at every point. */
export interface Series {
  /** "A vs B", "A" for its average over its opponents, or "Spike in Party vs Boss". */
  subject: string;
  metric: string;
  /** Whether it is a share, from 0 to 1. */
  rate: boolean;
}

export type SweptFigure = Pick<Series, 'subject' | 'metric'> & Estimate;

export interface Measurement {
  /** Those that the figures and checks rest on. */
  battles: number;
  figures: SweptFigure[];
  checks: Judged[];
}

export interface SweepPoint extends Measurement {
  /** One for each axis. */
  values: Value[];
  /** Whether it lies between the axis's own values, and was played to close in on `until`. */
  added: boolean;
  /** Why it could not be played. It then has no figures. */
  problems: string[];
  /** The worst of its checks; null if it has none. */
  status: CheckStatus | null;
  refits: Refit[];
  unfielded: Unfielded[];
  /** Those that the scenario does not have without the change. */
  warnings: string[];
}

/** The figure at one value of the first axis. */
export interface SweptPoint {
  at: Value;
  figure: Estimate;
}

export interface Crossing {
  /** Whether the figure is surely on one side of the target before it, and on the other after it. */
  sure: boolean;
  /** Interpolated, on an axis of numbers. Null for dice. */
  value: number | null;
  /** Its 95% interval. An end is null if it may lie outside the range, and both are for dice. */
  low: number | null;
  high: number | null;
  /** The neighbouring values between which the measured figure passes the target. */
  bracket: [SweptPoint, SweptPoint];
}

export interface Solution {
  subject: string;
  /** The value of the second axis, if there is one. */
  where?: Value;
  /**
   * `found`: the figure surely passes the target. `near`: some values cannot be told from it. `none`: no value that
   * was played gives it. `not-measured`: none could be played.
   */
  outcome: 'found' | 'near' | 'none' | 'not-measured';
  crossings: Crossing[];
  /** The values whose intervals hold the target. */
  consistent: Value[];
  nearest: SweptPoint | null;
}

export interface Target {
  metric: string;
  target: number;
}

export interface SweepResults extends Provenance, PracticeResults {
  command: 'sweep';
  /** The command's flags that `scenario` does not hold. */
  flags: [flag: string, value: string][];
  axes: Axis[];
  series: Series[];
  /** In the order of the first axis, within each value of the second. */
  points: SweepPoint[];
  until: (Target & { solutions: Solution[] }) | null;
}

export function valueText(value: Value): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** A point as `lessons` and `playCheck` name it: "Boss hp = 80". */
export function placeText(axes: readonly Axis[], values: readonly Value[]): string {
  return axes.map(({ label }, i) => `${label} = ${valueText(values[i])}`).join(', ');
}

/** The point that comes nearest to a target. */
export function answerPlace(axes: readonly Axis[], { nearest, where }: Solution): string | undefined {
  return nearest ? placeText(axes, where === undefined ? [nearest.at] : [nearest.at, where]) : undefined;
}

export function sameValue(a: Value | undefined, b: Value | undefined): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

export function isNumeric({ kind }: Pick<Axis, 'kind'>): boolean {
  return kind === 'whole' || kind === 'decimal';
}

export function figureAt({ figures }: Measurement, series: Pick<Series, 'subject' | 'metric'>): Estimate | undefined {
  const found = figures.find(({ subject, metric }) => subject === series.subject && metric === series.metric);
  return found && { value: found.value, low: found.low, high: found.high };
}

/** The points along the first axis, at one value of the second. */
export function rowOf(points: readonly SweepPoint[], where: Value | undefined): SweepPoint[] {
  return points.filter(({ values }) => sameValue(values[1], where));
}
