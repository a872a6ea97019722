/** Coming and going: switches, rotations, escapes, and what ends when a Pokémon leaves. */
import { Outcome } from '../../../sim/battle.js';
import { Purpose } from '../../../sim/dice.js';
import { MAJOR, Volatile, VolatileSet, Status } from '../catalog/statuses.js';
import { Trait } from '../catalog/traits.js';
import { cure, eatBerry, restageAll } from './afflict.js';
import { Event } from './events.js';
import { BENCHED, NO_MOVE, type Fighter } from './fighter.js';
import type { Scene } from './scene.js';

const PASSED_STATUSES = Status.confusion | Status.seeded | Status.cursed | Status.perish;
/** Those that a rotation battle has out beside the one in front. */
export const WINGS = 2;

function waiting(scene: Scene, fighter: Fighter, wing: number): Fighter[] {
  const { seats } = scene.cast.parties[fighter.role.party];
  const found: Fighter[] = [];
  for (let i = 0; i < seats.length; i++) {
    const other = scene.fighters[seats[i]];
    if (other.hp > 0 && other.slot === BENCHED && (other.volatiles & Volatile.wing) === wing) found.push(other);
  }
  return found;
}

/** Those on a Pokémon's trainer's bench who could come in. */
export const reservesOf = (scene: Scene, fighter: Fighter): Fighter[] => waiting(scene, fighter, 0);
export const wingsOf = (scene: Scene, fighter: Fighter): Fighter[] => waiting(scene, fighter, Volatile.wing);

/** Fills the places beside the one in front from the bench, in order. Their abilities act when they first come forward. */
export function fillWings(scene: Scene, front: Fighter): void {
  for (const next of reservesOf(scene, front).slice(0, WINGS - wingsOf(scene, front).length))
    next.volatiles |= scene.cast.hasArrivals ? Volatile.wing | Volatile.arriving : Volatile.wing;
}

/** Whether a foe's move or ability keeps a Pokémon from leaving by any means. */
function isTrapped(scene: Scene, fighter: Fighter): boolean {
  if ((fighter.status & (Status.bound | Status.trapped)) !== 0) return true;
  for (const { fighter: other } of scene.slots)
    if (other.side !== fighter.side && other.hp > 0 && other.ability.traps?.(fighter) && scene.adjacent(other, fighter))
      return true;
  return false;
}

export const canLeave = (scene: Scene, fighter: Fighter): boolean =>
  (fighter.volatiles & Volatile.rooted) === 0 && !isTrapped(scene, fighter);

/** U-turn, Baton Pass and their kin, which Ingrain does not hinder. */
export const canPivot = (scene: Scene, user: Fighter): boolean =>
  user.hp > 0 && !isTrapped(scene, user) && reservesOf(scene, user).length > 0;

export function canFlee(scene: Scene, fighter: Fighter): boolean {
  return scene.cast.wild && ((fighter.ability.traits & Trait.runAway) !== 0 || canLeave(scene, fighter));
}

/** A side that flees has given up the battle. */
export function flee(scene: Scene, fighter: Fighter): void {
  scene.log?.(`${fighter.name} flees.`);
  scene.recorder?.event(fighter.seat, Event.escape);
  scene.outcome = fighter.side === 0 ? Outcome.loss : Outcome.win;
}

/** Frees those that a Pokémon held, once it has fainted or left. Only its fainting lifts a curse. */
export function freeHeldBy(scene: Scene, { seat, hp }: Fighter): void {
  for (const other of scene.fighters) {
    if (other.status <= MAJOR) continue;
    if (other.infatuator === seat) other.status &= ~Status.infatuation;
    if (other.binder === seat) other.status &= ~Status.bound;
    if (other.trapper === seat) other.status &= ~Status.trapped;
    if (other.curser === seat && hp === 0) other.status &= ~Status.cursed;
  }
}

function takePlace(scene: Scene, leaving: Fighter, coming: Fighter): void {
  scene.slots[leaving.slot].fighter = coming;
  coming.slot = leaving.slot;
  coming.entered = true;
  coming.actedIn = scene.round;
  coming.volatiles &= ~Volatile.wing;
  leaving.slot = BENCHED;
}

/** The newcomer's ability has yet to act. */
export function replace(scene: Scene, leaving: Fighter, coming: Fighter, passing = false): void {
  scene.log?.(`${coming.name} comes in for ${leaving.name}.`);
  if (passing) {
    restageAll(scene, coming, (stat) => leaving.stage(stat));
    coming.status |= leaving.status & PASSED_STATUSES & ~coming.ability.prevents;
    coming.volatiles |= leaving.volatiles & VolatileSet.passed;
    coming.copyLasting(leaving);
    eatBerry(scene, coming);
  }
  if ((leaving.ability.traits & Trait.naturalCure) !== 0) cure(scene, leaving, MAJOR, 'Natural Cure');
  freeHeldBy(scene, leaving);
  leaving.status &= MAJOR;
  if (leaving.status === Status.toxic) leaving.majorTurns = 0;
  if ((leaving.volatiles & Volatile.loafing) !== 0) leaving.loafsIn = leaving.actedIn + 1;
  if (coming.loafsIn > scene.round) coming.volatiles |= Volatile.loafing;
  leaving.volatiles = leaving.stages = 0;
  leaving.types = leaving.kit.types;
  leaving.ability = leaving.kit.ability;
  leaving.lastMove = NO_MOVE;
  takePlace(scene, leaving, coming);
  if (scene.cast.rotation) fillWings(scene, coming);
}

export function arrive(scene: Scene, fighter: Fighter): void {
  fighter.volatiles &= ~Volatile.arriving;
  fighter.ability.onArrival?.(fighter, scene);
}

export function switchIn(scene: Scene, leaving: Fighter, coming: Fighter, passing = false): void {
  scene.recorder?.event(leaving.seat, Event.switch);
  replace(scene, leaving, coming, passing);
  arrive(scene, coming);
}

/** The one that rotates out keeps its stages and statuses, and the one that comes forward has the turn. */
export function rotate(scene: Scene, leaving: Fighter, coming: Fighter): void {
  scene.log?.(`${coming.name} rotates in for ${leaving.name}.`);
  scene.recorder?.event(leaving.seat, Event.rotation);
  takePlace(scene, leaving, coming);
  leaving.volatiles |= Volatile.wing;
  if ((coming.volatiles & Volatile.arriving) !== 0) arrive(scene, coming);
}

/** Roar and its kin. Driving off a lone Pokémon in the wild ends the battle. */
export function dragOut(scene: Scene, target: Fighter, user: Fighter): void {
  if (target.hp === 0 || user.hp === 0) return;
  if ((target.ability.traits & Trait.suctionCups) !== 0 || !canLeave(scene, target)) {
    scene.log?.(`${target.name} holds its ground.`);
    return;
  }
  const reserves = reservesOf(scene, target);
  if (reserves.length > 0) {
    const lot = reserves.length === 1 ? 1 : scene.dice.roll(reserves.length, user.streams + Purpose.other);
    switchIn(scene, target, reserves[lot - 1]);
  } else if (scene.cast.wild && scene.living[target.side] === 1) {
    flee(scene, target);
    scene.recorder?.event(target.seat, Event.drivenOff);
    if (scene.rules.drivenOff === 'no-winner') scene.outcome = Outcome.draw;
  }
}
