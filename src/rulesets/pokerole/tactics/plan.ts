/** The best order for the rest of a round, in which each action is harder than the last. */
import { countBits, lowestBit } from '../../shared/bits.js';
import { chargersOf, movesLeft } from '../battle/allowed.js';
import { reachOf } from '../battle/attack.js';
import { NO_MOVE, type Fighter } from '../battle/fighter.js';
import type { KitMove } from '../battle/kit.js';
import { accuracyPenalty, accuracyPool } from '../battle/pools.js';
import type { Scene } from '../battle/scene.js';
import { Aim } from '../battle/stats.js';
import { MAX_MOVES } from '../build.js';
import { STEPS, chances, chancesOf } from './chances.js';
import { landingOf, landings } from './landing.js';
import { atLeast, lossOf } from './odds.js';
import { weights } from './weights.js';

/** The moves that are put in order. */
const SHORTLIST = 4;

/** V8 reads a small array faster if it has a buffer of its own, which cannot move. */
const offHeap = (length: number): Int32Array => new Int32Array(new ArrayBuffer(4 * length));

/** By move and step: the move's worth as the next action, the one after, and so on. The last row is scratch. */
const worths = new Float32Array((MAX_MOVES + 2) * STEPS);
const SCRATCH = (MAX_MOVES + 1) * STEPS;
/** By move: the parties that it was planned to reach. */
const reaches = new Int32Array(MAX_MOVES + 1);
const shortlist = offHeap(SHORTLIST);
let listed = 0;
/** The last step at which the user has an action. */
let horizon = 0;
/** The moves that must be charged first, as bits. */
let slow = 0;
/** The moves after which the user sleeps the round away, as bits. */
let final = 0;
/** The moves that have been weighed, as bits. */
let planned = 0;
/** By step and set of places in the shortlist: what `solve` has found. `solved` has a bit for each set, by step. */
const bests = new Float64Array(STEPS << SHORTLIST);
const solved = offHeap(STEPS);
/** By set of places: the actions that their moves use up, and `solve`'s working. */
const spans = offHeap(1 << SHORTLIST);
const working = new Float64Array(1 << SHORTLIST);

/** Adds a move's worth against one target to a row of `worths`. */
function addTarget(
  scene: Scene,
  user: Fighter,
  move: KitMove,
  target: Fighter,
  foe: Fighter,
  extra: number,
  share: number,
  row: number,
): void {
  const at = landingOf(scene, user, move, target, foe, extra);
  const plain = landings[at];
  const critical = landings[at + 1];
  if (plain === 0) return;
  const delay = slow & move.bit ? 1 : 0;
  const odds = chancesOf(scene, user, move, target, user.actions + 1 + delay);
  const kept = share * (delay > 0 ? weights.charged : 1);
  const steps = Math.min(STEPS, scene.rules.actionsPerRound - user.actions - delay);
  for (let step = 0; step < steps; step++)
    worths[row + step] += kept * (chances[odds + 2 * step] * plain + chances[odds + 2 * step + 1] * critical);
}

function fillRow(
  scene: Scene,
  user: Fighter,
  move: KitMove,
  reach: number,
  foe: Fighter,
  extra: number,
  row: number,
): void {
  for (let step = 0; step < STEPS; step++) worths[row + step] = 0;
  const share = move.aim === Aim.randomFoe ? 1 / countBits(reach) : 1;
  for (let rest = reach; rest !== 0; rest &= rest - 1)
    addTarget(scene, user, move, scene.parties[lowestBit(rest)].active, foe, extra, share, row);
  if (move.risky || user.isConfused()) addRisks(scene, user, move, row);
}

/** What a move may cost its user, and what it may gain by going on. */
function addRisks(scene: Scene, user: Fighter, move: KitMove, row: number): void {
  const slip =
    (user.isConfused() ? lossOf(user, scene.rules.statuses.confusionDamage) : 0) + (move.rule.risk?.(user) ?? 0);
  const fainting = scene.standing[user.side] > 1 ? weights.sacrifice + user.hp / user.maxHp : 2 + weights.knockout;
  const sacrifice = move.move.userFaints ? fainting : 0;
  for (let step = 0; step < STEPS; step++) {
    const needed = user.actions + 1 + step + accuracyPenalty(scene, user, move);
    worths[row + step] -= sacrifice + slip * (1 - atLeast(user, accuracyPool(user, move), needed));
  }
  // A successive move fills later actions too, though others might have.
  if (move.move.successive)
    for (let step = 0; step < STEPS - 1; step++)
      worths[row + step] += weights.successive * Math.max(0, worths[row + step + 1]);
}

/** Weighs every move that is left against one foe. The functions below then read the result. */
export function planRound(scene: Scene, user: Fighter, foe: Fighter): void {
  listed = 0;
  slow = user.charged === NO_MOVE ? chargersOf(scene, user) : 0;
  final = user.kit.dozers;
  planned = movesLeft(scene, user);
  for (let step = 0; step < STEPS; step++) solved[step] = 0;
  horizon = Math.min(STEPS, scene.rules.actionsPerRound - user.actions) - 1;
  for (let rest = planned; rest !== 0; rest &= rest - 1) {
    const move = user.kit.moves[lowestBit(rest)];
    const row = move.index * STEPS;
    reaches[move.index] = reachOf(scene, user, move, (move.hostile ? foe : user).place.party);
    fillRow(scene, user, move, reaches[move.index], foe, 0, row);
    if (worths[row] <= 0 || user.place.neverMoves & move.bit) continue;
    let at = listed < SHORTLIST ? listed++ : SHORTLIST;
    for (; at > 0 && worths[shortlist[at - 1] * STEPS] < worths[row]; at--)
      if (at < SHORTLIST) shortlist[at] = shortlist[at - 1];
    if (at < SHORTLIST) shortlist[at] = move.index;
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

export const isPlanned = (index: number): boolean => (planned & (1 << index)) !== 0;

/** What the rest of the round is worth after this move. */
export const worthAfter = ({ bit }: KitMove): number => weights.patience * bestFrom(stepsOf(bit), bit);

export const plannedWorth = (move: KitMove): number => worths[move.index * STEPS];

/** A move's worth as the next action, with any aim and `extra` damage dice. */
export function worthNow(
  scene: Scene,
  user: Fighter,
  move: KitMove,
  aimedAt: number,
  foe: Fighter,
  extra: number,
): number {
  const reach = reachOf(scene, user, move, aimedAt);
  if (extra === 0 && isPlanned(move.index) && reach === reaches[move.index]) return plannedWorth(move);
  fillRow(scene, user, move, reach, foe, extra, SCRATCH);
  return worths[SCRATCH];
}
