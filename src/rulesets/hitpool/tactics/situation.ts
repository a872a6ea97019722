/** Everything that `greedy` looks at in a plain duel, in four words, so that it can remember its choices. */
import { fold } from '../../../sim/fingerprint.js';
import type { Fighter } from '../battle/fighter.js';
import type { Scene } from '../battle/scene.js';
import { Mark, Status } from '../catalog/statuses.js';

const UNTOLD_STATUSES = Status.perish | Status.drowsy;
const UNTOLD_MARKS = Mark.lockedOn | Mark.stockpiled;

/**
 * In a plain duel `greedy` sees HP only roughly, so that it meets the same situation often. Its own is the middle of
 * a band, of which there are four to each doubling.
 */
export function roughOwnHp({ hp, maxHp }: Fighter): number {
  const shift = hp < 64 ? 4 : 29 - Math.clz32(hp);
  return hp === maxHp ? hp : Math.min(maxHp - 1, ((hp >> shift) << shift) + (1 << (shift - 1)));
}

/** The foe's is rounded up, so that a knockout that looks sure is sure, and finely where one blow could do it. */
export function roughFoeHp({ hp, maxHp }: Fighter): number {
  const grain = hp <= 60 ? 5 : hp <= 120 ? 10 : hp <= 240 ? 30 : 60;
  return hp === maxHp ? hp : Math.min(maxHp - 1, (((hp + grain - 1) / grain) | 0) * grain);
}

/** Returns false for a state that is too rare to be worth telling. */
function foldIn(out: Int32Array, fighter: Fighter): boolean {
  const { status, marks } = fighter;
  fold(out, status);
  fold(out, fighter.stages);
  if ((status & (Status.sleep | Status.toxic)) !== 0) fold(out, 2 * fighter.majorTurns + (fighter.resting ? 1 : 0));
  if ((status & Status.bound) !== 0) fold(out, fighter.bindRounds);
  if (marks === 0) return (status & UNTOLD_STATUSES) === 0;
  fold(out, marks);
  if ((marks & Mark.focused) !== 0) fold(out, fighter.focus);
  if ((marks & Mark.flashFire) !== 0) fold(out, fighter.flashFires);
  if ((marks & Mark.chosen) !== 0) fold(out, fighter.chosenMove);
  if ((marks & Mark.enraged) !== 0) fold(out, fighter.grudge);
  return ((status & UNTOLD_STATUSES) | (marks & UNTOLD_MARKS)) === 0;
}

const asBuilt = ({ item, types, kit }: Fighter): boolean => item === kit.item && types === kit.types;
const stateOf = ({ status, stages, marks }: Fighter): number => status | stages | marks;

export function describeSituation(scene: Scene, me: Fighter, out: Int32Array): boolean {
  if (!scene.cast.plainDuel || scene.pending !== 0) return false;
  const foe = scene.fighters[1 - me.seat];
  if (!asBuilt(me) || !asBuilt(foe)) return false;
  out[0] = roughOwnHp(me) | (scene.weather << 24);
  out[1] = roughFoeHp(foe) | (foe.actedIn === scene.round ? 1 << 24 : 0) | (stateOf(me) === 0 ? 1 << 25 : 0);
  out[2] = out[3] = 0;
  return (stateOf(me) === 0 || foldIn(out, me)) && (stateOf(foe) === 0 || foldIn(out, foe));
}
