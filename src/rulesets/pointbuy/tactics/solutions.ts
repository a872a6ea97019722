/** Solved games of distance, kept for the thread. Builds that differ by one purchase often play the very same game. */
import { DistanceGame, ordersOf, type Duellist, type Roller } from './distance-game.js';
import { Weight } from './weights.js';

const MOST_KEPT = 1500;

/** What ending a round at each distance is worth to a side, in some hurry and with some held in place. */
export interface Ending {
  values: number[];
  /** The value of standing side by side, with nobody held. */
  even: number;
  hurried: boolean;
  /** Values before a move, which `Footwork` fills in. */
  rows: (number[] | undefined)[];
}

/** A game solved with no hurry on either side. */
export interface Solution {
  game: DistanceGame;
  duellists: readonly Duellist[];
  values: number[];
  endings: Map<number, Ending>;
}

const games = new Map<string, DistanceGame>();
/** By a sum of the duellists' numbers, which two games may share by chance. */
const solutions = new Map<number, Solution>();

export function gameOf([a, b]: readonly Roller[], width: number, doubleMove: number, room: number): DistanceGame {
  const key = `${a.initiatives.join()} ${a.turnCost} ${b.initiatives.join()} ${b.turnCost} ${width} ${doubleMove} ${room}`;
  let game = games.get(key);
  if (game === undefined) {
    if (games.size > MOST_KEPT) games.clear();
    games.set(key, (game = new DistanceGame(width, doubleMove, [ordersOf(a, b), ordersOf(b, a)], room)));
  }
  return game;
}

function sumOf({ standing, arriving, hazards, move, protectedBeyond }: Duellist): number {
  let sum = move + protectedBeyond / 7;
  for (let gap = 1; gap < hazards.length; gap++) sum += standing[gap] + 3 * arriving[gap] + 7 * hazards[gap];
  return sum;
}

function areAlike(a: Duellist, b: Duellist): boolean {
  if (a.move !== b.move || a.rooted !== b.rooted || a.protectedBeyond !== b.protectedBeyond) return false;
  for (let gap = 1; gap < a.hazards.length; gap++) {
    if (a.standing[gap] !== b.standing[gap] || a.arriving[gap] !== b.arriving[gap]) return false;
    if (a.hazards[gap] !== b.hazards[gap]) return false;
  }
  return true;
}

export function solutionOf(game: DistanceGame, duellists: readonly Duellist[]): Solution {
  const key = ((sumOf(duellists[0]) + Math.PI * sumOf(duellists[1])) * 2 ** 20) & 0x3fffffff;
  const known = solutions.get(key);
  if (known?.game === game && known.duellists.every((each, side) => areAlike(each, duellists[side]))) return known;
  if (solutions.size > MOST_KEPT) solutions.clear();
  const values = game.solve(duellists, game.toeToToe(duellists), Weight.duel.rounds);
  const solution = { game, duellists, values, endings: new Map<number, Ending>() };
  solutions.set(key, solution);
  return solution;
}
