/** Which faces of the d20 land, and how. Nothing here rolls or changes anything. */
import { MoveFlag, Stat, Weather } from '../build.js';
import { Hooked, declaredCriticals } from '../catalog/declared-volatile.js';
import { HIDDEN, Volatile, Status } from '../catalog/statuses.js';
import { Trait } from '../catalog/traits.js';
import { ALL_FACES } from './book.js';
import type { Fighter } from './fighter.js';
import type { Move } from './kit.js';
import type { Scene } from './scene.js';

export const Grade = { hit: 0, critical: 1, glance: 2 } as const;

const AIM_STAGES = 0xff << (4 * Stat.accuracy);
const AIM_STATUSES = Status.paralysis | Status.infatuation;
const AIM_TRAITS = Trait.hustle | Trait.compoundeyes | Trait.sandVeil;
const AIM_FLAGS = MoveFlag.attack | MoveFlag.neverMisses | MoveFlag.oneHitKo;

export function isSighted(user: Fighter, target: Fighter): boolean {
  return (user.volatiles & Volatile.lockedOn) !== 0 && user.sighted === target.seat;
}

/** Whether the target is away with Fly, Dig or the like, where neither the move nor No Guard reaches it. */
export function dodges(target: Fighter, user: Fighter, move: Move): boolean {
  return (target.volatiles & HIDDEN & ~move.logic.reaches) !== 0 && !reachesHidden(user);
}

export const reachesHidden = ({ ability }: Fighter): boolean => (ability.traits & Trait.noGuard) !== 0;

/** The faces on which a move does not miss. */
export function landingFaces(scene: Scene, user: Fighter, target: Fighter, move: Move): number {
  const unusual =
    ((user.stages | target.stages) & AIM_STAGES) |
    (user.status & AIM_STATUSES) |
    ((user.ability.traits | target.ability.traits) & AIM_TRAITS) |
    (user.volatiles & Volatile.lockedOn) |
    (target.volatiles & HIDDEN) |
    ((move.flags & AIM_FLAGS) ^ MoveFlag.attack);
  return unusual === 0 ? scene.book.landing : alteredFaces(scene, user, target, move);
}

function alteredFaces(scene: Scene, user: Fighter, target: Fighter, move: Move): number {
  const { book } = scene;
  const { flags } = move;
  if (isSighted(user, target)) return ALL_FACES;
  if (dodges(target, user, move)) return 0;
  if ((flags & MoveFlag.neverMisses) !== 0) return ALL_FACES;

  let evasion = (flags & MoveFlag.ignoresStages) !== 0 ? 0 : target.stage(Stat.evasion);
  if (evasion > 0 && (target.status & (Status.foresight | Status.miracleEye)) !== 0) evasion = 0;
  const { most } = scene.rules.stages;
  const stage = Math.max(-most, Math.min(most, user.stage(Stat.accuracy) - evasion));
  let added = stage > 0 ? book.added[stage] : 0;
  let removed = stage < 0 ? book.removed[-stage] : 0;
  const { traits } = user.ability;
  if ((traits & Trait.compoundeyes) !== 0) added |= book.faces.compoundeyes;
  if ((traits & Trait.hustle) !== 0) removed |= book.faces.hustle;
  if ((target.ability.traits & Trait.sandVeil) !== 0 && scene.weather === Weather.sandstorm)
    removed |= book.faces.sandVeil;
  if ((user.status & Status.paralysis) !== 0) removed |= book.faces.paralysis;
  if ((user.status & Status.infatuation) !== 0) removed |= book.faces.infatuation;

  if ((flags & MoveFlag.oneHitKo) !== 0) return book.oneHitKo & ~removed;
  const usual = (flags & MoveFlag.attack) !== 0 ? book.landing : book.landing & ~book.glance;
  return (usual | added) & ~removed;
}

export const isArmored = ({ ability }: Fighter): boolean => (ability.traits & Trait.armor) !== 0;

/** The faces that are critical if they land. */
export function criticalFaces(scene: Scene, user: Fighter, target: Fighter): number {
  if (isArmored(target)) return 0;
  return scene.book.critical | ((user.volatiles & Hooked.criticalFaces) === 0 ? 0 : declaredCriticals(user, scene));
}

export function gradeOf(scene: Scene, user: Fighter, target: Fighter, faceBit: number): number {
  if ((criticalFaces(scene, user, target) & faceBit) !== 0) return Grade.critical;
  return (scene.book.glance & faceBit) !== 0 ? Grade.glance : Grade.hit;
}

export function wakingFaces({ book }: Scene, sleeper: Fighter): number {
  return (sleeper.ability.traits & Trait.earlyBird) !== 0 ? book.faces.earlyBird : book.faces.wake;
}
