/** All that compiled formulas call besides the scene. Each takes any number, however wild, and ends. */
import type { Dice } from '../../../sim/dice.js';
import { GAME_LIMITS } from '../game.js';

const { explosions: MOST_EXPLOSIONS, value: MOST } = GAME_LIMITS;
/** So that 0.1 * 30 is 3. */
export const SLACK = 1e-9;

/** Rounded down, from 0 to `most`. */
export const whole = (value: number, most: number): number =>
  value > 0 ? (value >= most ? most : (value | 0) === value ? value : value + SLACK) | 0 : 0;
export const bounded = (value: number): number => (value > MOST ? MOST : value < -MOST ? -MOST : value || 0);

/** Here and below, the number of dice and their sides are whole and within the limits. */
function sum(dice: Dice, stream: number, count: number, sides: number): number {
  let total = 0;
  for (let left = count; left > 0; left--) total += dice.roll(sides, stream);
  return total;
}

/** `explode` is 1 for extra dice and 2 for compound ones. */
function pool(dice: Dice, stream: number, count: number, top: number, reroll: number, explode: number): number[] {
  const faces: number[] = [];
  for (let left = count; left > 0; left--) {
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

/** `count` of dice that need not be kept. The faces that pass are a run, and are counted without a branch to mispredict. */
function successes(
  dice: Dice,
  stream: number,
  many: number,
  sides: number,
  reroll: number,
  test: number,
  than: number,
): number {
  const least = test < 2 ? 1 : Math.max(1, test === 2 ? Math.floor(than) + 1 : Math.ceil(than));
  const most = test === 2 || test === 3 ? sides : Math.min(sides, test === 0 ? Math.ceil(than) - 1 : Math.floor(than));
  const below = least <= most ? (least - 1) | 0 : 0;
  const above = least <= most ? (most + 1) | 0 : 0;
  let passed = 0;
  for (let left = many; left > 0; left--) {
    let face = dice.roll(sides, stream);
    if (face <= reroll) face = dice.roll(sides, stream);
    passed += ((below - face) & (face - above)) >>> 31;
  }
  return test === 5 ? many - passed : passed;
}

export const HELPERS = {
  ...{ whole, bounded, sum, pool, total, count, successes },
  keep: (faces: number[], many: number, lowest: boolean): number[] =>
    sorted(faces, lowest).slice(0, whole(many, faces.length)),
  ranked: (faces: number[], rank: number, lowest: boolean): number => sorted(faces, lowest)[whole(rank, MOST) - 1] ?? 0,
  divide: (a: number, b: number): number => (b === 0 ? 0 : a / b),
  remainder: (a: number, b: number): number => (b === 0 ? 0 : a % b),
  clamp: (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value)),
  floor: (value: number): number => Math.floor(value + SLACK),
  ceil: (value: number): number => Math.ceil(value - SLACK),
};
