/** The best order for the rest of a round, in which each action is harder than the last. */
import { lowestBit } from '../../shared/bits.js';
import { movesLeft } from '../battle/allowed.js';
import type { Fighter } from '../battle/fighter.js';
import type { KitMove } from '../battle/kit.js';
import type { Scene } from '../battle/scene.js';
import { STEPS } from './chances.js';
import { slowMoves, weighMoves, worths } from './rows.js';
import { weights } from './weights.js';

/** The moves that are put in order. */
const SHORTLIST = 4;

/** V8 reads a small array faster if it has a buffer of its own, which cannot move. */
const offHeap = (length: number): Int32Array => new Int32Array(new ArrayBuffer(4 * length));

const shortlist = offHeap(SHORTLIST);
let listed = 0;
/** The last step at which the user has an action. */
let horizon = 0;
/** The moves that must be charged first, as bits. */
let slow = 0;
/** The moves after which the user sleeps the round away, as bits. */
let final = 0;
/** By step and set of places in the shortlist: what `solve` has found. `solved` has a bit for each set, by step. */
const bests = new Float64Array(STEPS << SHORTLIST);
const solved = offHeap(STEPS);
/** By set of places: the actions that their moves use up, and `solve`'s working. */
const spans = offHeap(1 << SHORTLIST);
const working = new Float64Array(1 << SHORTLIST);

/** Weighs every move that is left against one foe. The functions below then read the result. */
export function planRound(scene: Scene, user: Fighter, foe: Fighter): void {
  listed = 0;
  slow = slowMoves(scene, user);
  final = user.kit.dozers;
  const moves = movesLeft(scene, user);
  for (let step = 0; step < STEPS; step++) solved[step] = 0;
  horizon = Math.min(STEPS, scene.rules.actionsPerRound - user.actions) - 1;
  weighMoves(scene, user, moves, foe);
  for (let rest = moves & ~user.place.neverMoves; rest !== 0; rest &= rest - 1) {
    const index = lowestBit(rest);
    const row = index * STEPS;
    if (worths[row] <= 0) continue;
    let at = listed < SHORTLIST ? listed++ : SHORTLIST;
    for (; at > 0 && worths[shortlist[at - 1] * STEPS] < worths[row]; at--)
      if (at < SHORTLIST) shortlist[at] = shortlist[at - 1];
    if (at < SHORTLIST) shortlist[at] = index;
  }
  for (let at = 0; at < listed; at++)
    for (let places = 0; places < 1 << at; places++)
      spans[places | (1 << at)] = spans[places] + stepsOf(1 << shortlist[at]);
  solve(0, (1 << listed) - 1);
}

/** The actions that a move uses up. */
const stepsOf = (bit: number): number => (final & bit ? STEPS : slow & bit ? 2 : 1);

/** Finds the most that these places in the shortlist can make of the actions from `first` on, and so for each subset. */
function solve(first: number, all: number): void {
  // Subsets come in rising order, so each follows its own. A subset begins once the rest have been used.
  for (let places = all & -all; places !== 0; places = (places - all) & all) {
    const step = first + spans[all ^ places];
    working[places] = 0;
    if (step > horizon) continue;
    let best = 0;
    for (let rest = places; rest !== 0; rest &= rest - 1) {
      const now = worths[shortlist[lowestBit(rest)] * STEPS + step];
      const total = now + weights.patience * working[places ^ (rest & -rest)];
      if (now > weights.negligible && total > best) best = total;
    }
    bests[(step << SHORTLIST) | places] = working[places] = best;
    solved[step] |= 1 << places;
  }
}

/** The most that the moves not in `spent` can make of the actions from `step` on. */
export function bestFrom(step: number, spent: number): number {
  let places = 0;
  for (let i = 0; i < listed; i++) places |= ((~spent >> shortlist[i]) & 1) << i;
  if (step > horizon || places === 0) return 0;
  if ((solved[step] & (1 << places)) === 0) solve(step, places);
  return bests[(step << SHORTLIST) | places];
}

/** What the rest of the round is worth after this move. */
export const worthAfter = ({ bit }: KitMove): number => weights.patience * bestFrom(stepsOf(bit), bit);
