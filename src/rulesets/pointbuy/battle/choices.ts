/** The attacks and powers that a Pokémon can use from where it stands. */
import type { Aim } from '../catalog/hooks.js';
import { DISABLE, STATUSES } from '../catalog/statuses.js';
import { adjacent, distance } from '../grid/bodies.js';
import { PASS, Verb, action, cure } from './actions.js';
import type { Fighter } from './fighter.js';
import type { Loan, Move } from './move.js';
import type { Scene } from './scene.js';

/** Sets of several targets are drawn from this many of the nearest, and one more than the move can take. */
const CANDIDATES = 5;
/** Actions past this many are not listed, which leaves room for the moves. */
const MOST_LISTED = 3800;

/** The targets of the move being listed, nearest first, as the bits that they add to an action; and their distances. */
const targets = new Int32Array(32);
const gaps = new Int32Array(32);

/** Whether a move is neither used up nor disabled. */
export function isAvailable(user: Fighter, move: Move): boolean {
  if ((user.spent >> move.option) & 1) return false;
  return (user.statuses & DISABLE) === 0 || user.disabled !== move.option;
}

/** Whether Disable has taken its only attack. */
export function isDisarmed({ statuses, disabled, kit }: Fighter): boolean {
  return (statuses & DISABLE) !== 0 && kit.attacks.length === 1 && kit.attacks[0].option === disabled;
}

/** Whether it may be used here and now, given a target. */
export function isUsable(scene: Scene, user: Fighter, move: Move): boolean {
  if (!isAvailable(user, move)) return false;
  if (move.encounter && isPressured(scene, user, move)) return false;
  return move.loan === undefined || user.charged === move.index || isOnLoan(scene, user, move.loan);
}

function isPressured(scene: Scene, user: Fighter, move: Move): boolean {
  if (!move.power && !move.loan && !scene.rules.pressureBarsAttacks) return false;
  for (const other of scene.inPlay) if (other.kit.barsAdjacentEncounters && adjacent(other, user)) return true;
  return false;
}

function isOnLoan(scene: Scene, user: Fighter, { seat, index }: Loan): boolean {
  const owner = scene.fighters[seat];
  if (owner.side === user.side) return owner.inPlay && adjacent(owner, user);
  return scene.lastUser[owner.side] === seat && scene.lastMove[owner.side] === index;
}

export function canStrike(scene: Scene, user: Fighter, move: Move, target: Fighter): boolean {
  return scene.reaches(user, move, target) && scene.mayTarget(user, move, target);
}

/** Writes every action but moving, and returns the new count. Waiting comes last. */
export function listActions(scene: Scene, user: Fighter, out: Int32Array): number {
  if (user.exhausted) {
    out[0] = Verb.recharge;
    return 1;
  }
  let count = 0;
  const { usable } = user.kit;
  for (let i = 0; i < usable.length && count < MOST_LISTED; i++) count = listUses(scene, user, usable[i], out, count);
  out[count++] = PASS;
  return count;
}

/** Writes the ways to use one move after the first `count` actions, and returns the new count. */
export function listUses(scene: Scene, user: Fighter, move: Move, out: Int32Array, count: number): number {
  if (!isUsable(scene, user, move)) return count;
  if (move.power) return listPower(scene, user, move, move.power.aim, out, count);
  if (!move.delayed || user.charged === move.index) return listAttack(scene, user, move, out, count);
  if (mayCharge(scene, user, move)) out[count++] = action(Verb.charge, move.index, 0);
  return count;
}

/** The target is chosen on release, but an attack that is only for sleepers needs one from the start. */
function mayCharge(scene: Scene, user: Fighter, move: Move): boolean {
  if (!move.sleepingTargetOnly) return true;
  for (const foe of scene.sides[1 - user.side]) if (scene.mayTarget(user, move, foe)) return true;
  return false;
}

function listAttack(scene: Scene, user: Fighter, move: Move, out: Int32Array, count: number): number {
  const foes = scene.sides[1 - user.side];
  if (foes.length === 1) {
    if (canStrike(scene, user, move, foes[0])) out[count++] = action(Verb.attack, move.index, foes[0].bit);
    return count;
  }
  let found = 0;
  for (let i = 0; i < foes.length; i++) if (canStrike(scene, user, move, foes[i])) lineUp(user, foes[i], found++);
  return listSets(found, action(Verb.attack, move.index, 0), move.targets, out, count);
}

/** Puts a target in its place among the first `count` of `targets`. */
function lineUp(user: Fighter, target: Fighter, count: number): void {
  const gap = distance(user, target);
  let at = count;
  for (; at > 0 && gaps[at - 1] > gap; at--) {
    gaps[at] = gaps[at - 1];
    targets[at] = targets[at - 1];
  }
  gaps[at] = gap;
  targets[at] = action(0, 0, target.bit);
}

/** Aims an action at the fullest sets of the `found` targets, nearest first, and then at each target alone. */
function listSets(found: number, unaimed: number, most: number, out: Int32Array, count: number): number {
  const size = Math.min(most, found);
  if (size > 1) count = listSubsets(0, Math.min(found, Math.max(CANDIDATES, size + 1)), size, unaimed, out, count);
  for (let i = 0; i < found; i++) out[count++] = unaimed | targets[i];
  return count;
}

/** Every way to add `left` more targets to an action, out of those from `from` up to `pool`. */
function listSubsets(from: number, pool: number, left: number, aimed: number, out: Int32Array, count: number): number {
  for (let i = from; i <= pool - left; i++) {
    if (left === 1) out[count++] = aimed | targets[i];
    else count = listSubsets(i + 1, pool, left - 1, aimed | targets[i], out, count);
  }
  return count;
}

function listPower(scene: Scene, user: Fighter, move: Move, aim: Aim, out: Int32Array, count: number): number {
  const allies = scene.sides[user.side];
  if (aim === 'self') out[count++] = action(Verb.power, move.index, 0);
  else if (aim === 'type') {
    for (let type = 0; type < scene.book.typeCount; type++) out[count++] = action(Verb.power, move.index, type);
  } else if (aim === 'allies') {
    let hurt = 0;
    for (const ally of allies) if (ally.hp < ally.kit.hp && scene.reaches(user, move, ally)) lineUp(user, ally, hurt++);
    return listSets(hurt, action(Verb.power, move.index, 0), move.targets, out, count);
  } else {
    for (const ally of allies) {
      if (aim === 'ally' && adjacent(ally, user)) out[count++] = action(Verb.power, move.index, ally.seat);
      if (aim !== 'status' || ally.statuses === 0 || distance(ally, user) > 1) continue;
      for (let i = 0; i < STATUSES.length; i++) {
        if ((ally.statuses >> i) & 1) out[count++] = action(Verb.power, move.index, cure(ally.seat, i));
      }
    }
  }
  return count;
}

/** Initiatives worth stalling to: one less, and just under each of the others who have yet to act. */
export function listStalls(scene: Scene, user: Fighter, out: Int32Array): number {
  const stops = new Set([user.initiative - 1]);
  for (const { initiative } of scene.inPlay) if (initiative > 1) stops.add(initiative - 1);
  let count = 0;
  for (const initiative of stops) out[count++] = action(Verb.accept, 0, initiative);
  out[count++] = PASS;
  return count;
}
