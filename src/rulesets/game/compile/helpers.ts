/** All that compiled formulas call besides the scene. Each takes any number, however wild, and ends. */
import type { Dice } from '../../../sim/dice.js';
import { GAME_LIMITS, type Lookup } from '../game.js';

const { dice: MOST_DICE, sides: MOST_SIDES, explosions: MOST_EXPLOSIONS, value: MOST } = GAME_LIMITS;
/** So that 0.1 * 30 is 3. */
const SLACK = 1e-9;

/** Rounded down, from 0 to `most`. */
export const whole = (value: number, most: number): number =>
  value > 0 ? (value >= most ? most : (value | 0) === value ? value : value + SLACK) | 0 : 0;
export const bounded = (value: number): number => (value > MOST ? MOST : value < -MOST ? -MOST : value || 0);
const sidesOf = (sides: number): number => whole(sides, MOST_SIDES) || 1;

function sum(dice: Dice, stream: number, count: number, sides: number): number {
  const faces = sidesOf(sides);
  let total = 0;
  for (let left = whole(count, MOST_DICE); left > 0; left--) total += dice.roll(faces, stream);
  return total;
}

/** `explode` is 1 for extra dice and 2 for compound ones. */
function pool(dice: Dice, stream: number, count: number, sides: number, reroll: number, explode: number): number[] {
  const top = sidesOf(sides);
  const faces: number[] = [];
  for (let left = whole(count, MOST_DICE); left > 0; left--) {
    let face = dice.roll(top, stream);
    if (face <= reroll) face = dice.roll(top, stream);
    faces.push(face);
    for (let more = explode > 0 ? MOST_EXPLOSIONS : 0; more > 0 && face === top; more--) {
      face = dice.roll(top, stream);
      if (explode === 1) faces.push(face);
      else faces[faces.length - 1] += face;
    }
  }
  return faces;
}

/** By insertion, as pools are small and the built-in sort is slow to start. */
function sorted(faces: readonly number[], lowest: boolean): number[] {
  const order: number[] = [];
  for (const face of faces) {
    let at = order.length;
    for (; at > 0 && (lowest ? order[at - 1] > face : order[at - 1] < face); at--) order[at] = order[at - 1];
    order[at] = face;
  }
  return order;
}

function total(faces: readonly number[]): number {
  let all = 0;
  for (let i = 0; i < faces.length; i++) all += faces[i];
  return all;
}

/** `test` is an index into `COMPARISONS`. */
function passes(face: number, test: number, than: number): boolean {
  if (test < 2) return test === 0 ? face < than : face <= than;
  if (test < 4) return test === 2 ? face > than : face >= than;
  return (face === than) === (test === 4);
}

function count(faces: readonly number[], test: number, than: number): number {
  let passed = 0;
  for (let i = 0; i < faces.length; i++) if (passes(faces[i], test, than)) passed++;
  return passed;
}

/** `count` of plain dice, which need not be kept. */
function successes(dice: Dice, stream: number, many: number, sides: number, test: number, than: number): number {
  const faces = sidesOf(sides);
  let passed = 0;
  for (let left = whole(many, MOST_DICE); left > 0; left--) if (passes(dice.roll(faces, stream), test, than)) passed++;
  return passed;
}

function lookUp(table: number | Lookup, ...keys: number[]): number {
  for (let depth = 0; typeof table !== 'number'; depth++) {
    const { rows, exact }: Lookup = table;
    table = table.otherwise;
    for (const [from, row] of rows) if (exact ? from === keys[depth] : from <= keys[depth] + SLACK) table = row;
  }
  return table;
}

export const HELPERS = {
  ...{ whole, bounded, sidesOf, sum, pool, total, count, successes, lookUp },
  keep: (faces: number[], many: number, lowest: boolean): number[] =>
    sorted(faces, lowest).slice(0, whole(many, faces.length)),
  ranked: (faces: number[], rank: number, lowest: boolean): number => sorted(faces, lowest)[whole(rank, MOST) - 1] ?? 0,
  divide: (a: number, b: number): number => (b === 0 ? 0 : a / b),
  remainder: (a: number, b: number): number => (b === 0 ? 0 : a % b),
  clamp: (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value)),
  floor: (value: number): number => Math.floor(value + SLACK),
  ceil: (value: number): number => Math.ceil(value - SLACK),
};
