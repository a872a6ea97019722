/** Everything that `greedy` looks at in a plain duel, in four words, so that it can remember its choices. */
import { fold } from '../../../sim/fingerprint.js';
import { lowestBit } from '../../shared/bits.js';
import { damageOf } from '../battle/damage.js';
import type { Fighter } from '../battle/fighter.js';
import { Grade } from '../battle/pools.js';
import type { Scene } from '../battle/scene.js';
import { MoveFlag } from '../build.js';
import { FIRST_DECLARED_BIT } from '../catalog/declared-volatile.js';
import { Volatile, Status } from '../catalog/statuses.js';

const UNTOLD_STATUSES = Status.perish | Status.drowsy;

/**
 * In a plain duel `greedy` sees HP only roughly, so that it meets the same situation often. Its own is the middle of
 * a band, of which there are four to each doubling.
 */
export function roughOwnHp({ hp, maxHp }: Fighter): number {
  const shift = hp < 64 ? 4 : 29 - Math.clz32(hp);
  return hp === maxHp ? hp : Math.min(maxHp - 1, ((hp >> shift) << shift) + (1 << (shift - 1)));
}

/**
 * The foe's HP is seen finely where one blow could take it, and rounded up so that a knockout that looks sure is sure.
 * Above that it is the middle of a band, since one that always thinks itself behind takes needless risks.
 */
export function roughFoeHp({ hp, maxHp }: Fighter, { heaviest }: Fighter): number {
  if (hp === maxHp) return hp;
  if (hp <= heaviest) return Math.min(maxHp - 1, (((hp + 4) / 5) | 0) * 5);
  const shift = hp < 128 ? 4 : hp < 256 ? 5 : 6;
  return Math.min(maxHp - 1, Math.max(heaviest + 1, ((hp >> shift) << shift) + (1 << (shift - 1))));
}

/** What a critical hit of the user's best attack deals to a foe as both begin. */
export function heaviestBlow(scene: Scene, user: Fighter, foe: Fighter): number {
  let most = 0;
  for (const move of user.kit.moves)
    if ((move.flags & (MoveFlag.attack | MoveFlag.oneHitKo)) === MoveFlag.attack)
      most = Math.max(most, damageOf(scene, user, foe, move, Grade.critical, 1));
  return most;
}

/** Returns false for a state that is too rare to be worth telling. */
function foldIn(out: Int32Array, fighter: Fighter): boolean {
  const { status, volatiles } = fighter;
  fold(out, status);
  if ((status & (Status.sleep | Status.toxic)) !== 0) fold(out, 2 * fighter.majorTurns + (fighter.resting ? 1 : 0));
  if ((status & Status.bound) !== 0) fold(out, fighter.bindRounds);
  if (volatiles === 0) return (status & UNTOLD_STATUSES) === 0;
  fold(out, volatiles);
  for (let rest = volatiles >> FIRST_DECLARED_BIT; rest !== 0; rest &= rest - 1)
    fold(out, fighter.counts[lowestBit(rest)]);
  if ((volatiles & Volatile.chosen) !== 0) fold(out, fighter.chosenMove);
  if ((volatiles & Volatile.locked) !== 0) fold(out, (fighter.lockedMove << 8) | fighter.lockedTurns);
  return ((status & UNTOLD_STATUSES) | (volatiles & Volatile.lockedOn)) === 0;
}

const asBuilt = ({ item, types, kit }: Fighter): boolean => item === kit.item && types === kit.types;
const stateOf = ({ status, volatiles }: Fighter): number => status | volatiles;

export function describeSituation(scene: Scene, me: Fighter, out: Int32Array): boolean {
  if (!scene.cast.plainDuel || scene.pending !== 0) return false;
  const foe = scene.fighters[1 - me.seat];
  if (!asBuilt(me) || !asBuilt(foe)) return false;
  out[0] = roughOwnHp(me) | (scene.weather << 24);
  out[1] = roughFoeHp(foe, me) | (foe.actedIn === scene.round ? 1 << 24 : 0) | (stateOf(me) === 0 ? 1 << 25 : 0);
  out[2] = me.stages;
  out[3] = foe.stages;
  return (stateOf(me) === 0 || foldIn(out, me)) && (stateOf(foe) === 0 || foldIn(out, foe));
}
