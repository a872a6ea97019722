/** What the search needs of a method: the bouts to play at some values, and the values that their scores point to. */
import type { Dice } from '../../sim/dice.js';
import { exp, log } from '../../sim/math.js';
import type { Bout, Pair, Played } from './bouts.js';

export interface Reading {
  values: number[];
  /** The standard errors, on the design's `scale`. */
  errors(): number[];
  /** The log odds that a step of 1 on the scale is worth. */
  steepness: number;
}

/** Where steps of one size mean about the same for every build. */
export interface Scale {
  of(value: number): number;
  back(position: number): number;
}

export const RATIOS: Scale = { of: log, back: exp };

export interface Design {
  scale: Scale;
  /** The least that bouts should stray from even, on the scale. */
  leastSpread: number;
  /** A bout that is up to `spread` from even at these values. */
  draw(pair: Pair, values: readonly number[], spread: number, dice: Dice): Bout;
  /** A bout in which any rounding, and a little more, goes against the first of the pair. */
  handicap(pair: Pair, values: readonly number[], dice: Dice): Bout;
  /** No value moves further than `reach` on the scale. */
  read(played: readonly Played[], values: readonly number[], spread: number, reach: number): Reading;
  /** Told of each round of the search. True if it will now draw other bouts. */
  adapt?(played: readonly Played[]): boolean;
  /** Which builds no value can make even. */
  beyond(played: readonly Played[], values: readonly number[]): ('weak' | 'strong' | null)[];
  /** What the first of a pair should score at these values, if not a half. */
  par?(pair: Pair, values: readonly number[]): number;
}

/** What a handicap adds, on the scale. */
export const HANDICAP = 0.015;
/** A prior so weak that it only keeps the sums finite. */
export const FAINT_PRIOR = 0.01;

/** The same number for all bouts between two builds alone. */
export function groupOf([a, b]: Bout, units: number): number | undefined {
  return a.length === 1 && b.length === 1 ? a[0].unit * units + b[0].unit : undefined;
}
