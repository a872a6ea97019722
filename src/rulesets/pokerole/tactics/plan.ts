/** The best order for the rest of a round, in which each action is harder than the last. */
import { countBits, lowestBit } from '../../shared/bits.js';
import { canReact, chargersOf, clashersLeft, evasionsLeft, movesLeft } from '../battle/allowed.js';
import { reachOf } from '../battle/attack.js';
import { NO_MOVE, type Fighter } from '../battle/fighter.js';
import type { KitMove } from '../battle/kit.js';
import {
  accuracyPenalty,
  accuracyPool,
  clashPool,
  criticalMargin,
  evasionPool,
  isEvadable,
  reactionPenalty,
} from '../battle/pools.js';
import type { Scene } from '../battle/scene.js';
import { Aim } from '../battle/stats.js';
import { MAX_MOVES } from '../build.js';
import { landingOf, landings, pair } from './landing.js';
import { atLeast, lossOf } from './odds.js';
import { weights } from './weights.js';

/** The actions ahead that are planned, and the moves that are put in order. */
const STEPS = 5;
const SHORTLIST = 4;

/** By move and step: the move's worth as the next action, the one after, and so on. The last row is scratch. */
const worths = new Float32Array((MAX_MOVES + 2) * STEPS);
const SCRATCH = (MAX_MOVES + 1) * STEPS;
const shortlist = new Int32Array(SHORTLIST);
let listed = 0;
/** The last step at which the user has an action. */
let horizon = 0;
/** The moves that must be charged first, as bits. */
let slow = 0;
/** The moves after which the user sleeps the round away, as bits. */
let final = 0;
/** By step and set of places in the shortlist: what `bestOf` has found, or -1. */
const bests = new Float64Array(STEPS << SHORTLIST);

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
  const { rules } = scene;
  const at = landingOf(scene, user, move, target, foe, extra);
  const plain = landings[at];
  const critical = landings[at + 1];
  if (plain === 0) return;
  let guard = 0;
  if (move.hostile && canReact(scene, target)) {
    if (isEvadable(scene, move, target) && evasionsLeft(scene, target) > 0) guard = evasionPool(target);
    if (move.clashable && clashersLeft(scene, target) !== 0) guard = Math.max(guard, clashPool(target, move));
  }
  const dice = accuracyPool(user, move);
  const penalty = accuracyPenalty(scene, user, move);
  const margin = criticalMargin(scene, user, move);
  const handicap = reactionPenalty(scene, target);
  const delay = slow & move.bit ? 1 : 0;
  // From the hardest action to the easiest, so that the chance of a reaction adds up along the way.
  let stopped = 0;
  let net = dice - penalty;
  for (let step = Math.min(STEPS, rules.actionsPerRound - user.actions - delay) - 1; step >= 0; step--) {
    const needed = user.actions + 1 + step + delay;
    for (; guard > 0 && net >= needed; net--)
      stopped +=
        (atLeast(user, dice, net + penalty) - atLeast(user, dice, net + penalty + 1)) *
        atLeast(target, guard, net + handicap);
    const lands = atLeast(user, dice, needed + penalty) - weights.wariness[step] * stopped;
    const worth = lands * plain + atLeast(user, dice, needed + penalty + margin) * critical;
    worths[row + step] += share * (delay > 0 ? weights.charged : 1) * worth;
  }
}

function fillRow(
  scene: Scene,
  user: Fighter,
  move: KitMove,
  aimedAt: number,
  foe: Fighter,
  extra: number,
  row: number,
): void {
  for (let step = 0; step < STEPS; step++) worths[row + step] = 0;
  const reach = reachOf(scene, user, move, aimedAt);
  const share = move.aim === Aim.randomFoe ? 1 / countBits(reach) : 1;
  for (let rest = reach; rest !== 0; rest &= rest - 1)
    addTarget(scene, user, move, scene.parties[lowestBit(rest)].active, foe, extra, share, row);
  if (move.ordinary && !user.isConfused()) return;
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
  pair(scene, user, foe);
  listed = 0;
  slow = user.charged === NO_MOVE ? chargersOf(scene, user) : 0;
  final = user.kit.dozers;
  bests.fill(-1);
  horizon = Math.min(STEPS, scene.rules.actionsPerRound - user.actions) - 1;
  for (let rest = movesLeft(scene, user); rest !== 0; rest &= rest - 1) {
    const move = user.kit.moves[lowestBit(rest)];
    const row = move.index * STEPS;
    fillRow(scene, user, move, (move.hostile ? foe : user).place.party, foe, 0, row);
    if (worths[row] <= 0 || user.place.neverMoves & move.bit) continue;
    let at = listed < SHORTLIST ? listed++ : SHORTLIST;
    for (; at > 0 && worths[shortlist[at - 1] * STEPS] < worths[row]; at--)
      if (at < SHORTLIST) shortlist[at] = shortlist[at - 1];
    if (at < SHORTLIST) shortlist[at] = move.index;
  }
}

/** The actions that a move uses up. */
const stepsOf = (bit: number): number => (final & bit ? STEPS : slow & bit ? 2 : 1);

/** The most that these places in the shortlist can make of the actions from `step` on. */
function bestOf(step: number, places: number): number {
  let best = 0;
  for (let rest = places; rest !== 0; rest &= rest - 1) {
    const move = shortlist[lowestBit(rest)];
    const now = worths[move * STEPS + step];
    if (now <= weights.negligible) continue;
    best = Math.max(best, now + weights.patience * recallBest(step + stepsOf(1 << move), places ^ (rest & -rest)));
  }
  return (bests[(step << SHORTLIST) | places] = best);
}

function recallBest(step: number, places: number): number {
  if (step > horizon || places === 0) return 0;
  const known = bests[(step << SHORTLIST) | places];
  return known < 0 ? bestOf(step, places) : known;
}

/** The most that the moves not in `spent` can make of the actions from `step` on. */
export function bestFrom(step: number, spent: number): number {
  let places = 0;
  for (let i = 0; i < listed; i++) if ((spent & (1 << shortlist[i])) === 0) places |= 1 << i;
  return recallBest(step, places);
}

/** What the rest of the round is worth after this move. */
export const worthAfter = ({ bit }: KitMove): number => weights.patience * bestFrom(stepsOf(bit), bit);

export const plannedWorth = (move: KitMove): number => worths[move.index * STEPS];

/** A move's worth as the next action, with another aim or more dice than were planned. */
export function worthNow(
  scene: Scene,
  user: Fighter,
  move: KitMove,
  aimedAt: number,
  foe: Fighter,
  extra: number,
): number {
  fillRow(scene, user, move, aimedAt, foe, extra, SCRATCH);
  return worths[SCRATCH];
}
