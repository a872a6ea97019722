/** A Pokémon's turn: whatever may keep it from moving, then the move, then the counts that run in turns. */
import { NOBODY } from '../../../sim/battle.js';
import { Purpose } from '../../../sim/dice.js';
import { MoveFlag } from '../build.js';
import { Volatile, VolatileSet, Status } from '../catalog/statuses.js';
import { Trait } from '../catalog/traits.js';
import { Event } from './events.js';
import type { Fighter } from './fighter.js';
import type { Move } from './kit.js';
import { wakingFaces } from './pools.js';
import type { Scene } from './scene.js';
import { UNROLLED } from './strike.js';
import { spendPp, useMove } from './use.js';

const HINDERING = Status.freeze | Status.sleep | Status.confusion;
const FORCING = Volatile.locked | Volatile.recharging | Volatile.loafing | Volatile.late;
const COUNTED = Status.taunt | Status.encore;
/** In place of a face, when the turn is lost. */
const LOST = -1;

/** Whether a Pokémon's next turn is played without a decision. */
export function isForced(fighter: Fighter): boolean {
  return ((fighter.status & Status.flinch) | (fighter.volatiles & FORCING)) !== 0;
}

export function playForced(scene: Scene, fighter: Fighter): void {
  const { status, volatiles } = fighter;
  const flinches = (status & Status.flinch) !== 0;
  if (!flinches && (volatiles & (Volatile.locked | Volatile.late)) !== 0) {
    fighter.volatiles &= ~Volatile.late;
    takeTurn(scene, fighter, fighter.kit.moves[fighter.lockedMove], fighter.lockedSlot);
    return;
  }
  scene.recorder?.turn(fighter.seat, status, false);
  if (flinches) scene.recorder?.event(fighter.seat, Event.flinch);
  scene.log?.(
    `${fighter.name} ${flinches ? 'flinches' : volatiles & Volatile.recharging ? 'must recharge' : 'loafs around'}.`,
  );
  fighter.status &= ~Status.flinch;
  fighter.volatiles &= ~(Volatile.recharging | Volatile.loafing);
  breakOff(fighter);
  if ((status & Status.sleep) !== 0) fighter.majorTurns++;
  countTurn(scene, fighter);
}

/** A lost turn ends a move of several turns, and a run of uses such as Fury Cutter's. */
function breakOff(fighter: Fighter): void {
  fighter.volatiles &= ~VolatileSet.committed;
  fighter.streak = 0;
}

export function takeTurn(scene: Scene, user: Fighter, move: Move, slot: number): void {
  const { status } = user;
  const face = (status & HINDERING) === 0 ? UNROLLED : overcome(scene, user, move);
  scene.recorder?.turn(user.seat, status, face !== LOST);
  if (face === LOST) breakOff(user);
  else {
    if (scene.rules.pp && (user.volatiles & Volatile.locked) === 0) spendPp(scene, user, move, slot);
    if (user.item.boosts >= 0 && move.index !== user.kit.struggle && (user.volatiles & Volatile.chosen) === 0) {
      user.volatiles |= Volatile.chosen;
      user.chosenMove = move.index;
    }
    useMove(scene, user, move, slot, face);
    if ((user.ability.traits & Trait.truant) !== 0 && (user.volatiles & Volatile.locked) === 0)
      user.volatiles |= Volatile.loafing;
  }
  if (((user.status & COUNTED) | (user.volatiles & Volatile.lockedOn)) !== 0) countTurn(scene, user);
}

export function countTurn(scene: Scene, fighter: Fighter): void {
  if ((fighter.volatiles & Volatile.lockedOn) !== 0 && --fighter.sightTurns === 0)
    fighter.volatiles &= ~Volatile.lockedOn;
  if ((fighter.status & Status.taunt) !== 0 && --fighter.tauntTurns === 0) {
    fighter.status &= ~Status.taunt;
    scene.log?.(`${fighter.name}'s Taunt wears off.`);
  }
  if ((fighter.status & Status.encore) !== 0 && --fighter.encoreTurns === 0) {
    fighter.status &= ~Status.encore;
    scene.log?.(`${fighter.name}'s Encore ends.`);
  }
}

/** Returns the face that the move must use, `UNROLLED` if it is to roll its own, or `LOST`. */
function overcome(scene: Scene, user: Fighter, move: Move): number {
  if ((user.status & Status.freeze) !== 0 && !thaws(scene, user)) return LOST;
  const face = (user.status & Status.sleep) !== 0 ? rollToWake(scene, user, move) : UNROLLED;
  return face === LOST || (user.status & Status.confusion) === 0 ? face : rollConfusion(scene, user, face);
}

function thaws(scene: Scene, user: Fighter): boolean {
  const face = scene.dice.roll(20, user.streams + Purpose.save);
  const thawed = (scene.book.faces.thaw & (1 << face)) !== 0;
  scene.log?.(`${user.name} rolls ${face} and ${thawed ? 'thaws' : 'stays frozen'}.`);
  if (thawed) user.status &= ~Status.freeze;
  return thawed;
}

function rollToWake(scene: Scene, user: Fighter, move: Move): number {
  const { restTurns, sleepTurns } = scene.rules.statuses;
  const due = user.majorTurns >= (user.resting ? restTurns : sleepTurns);
  const face = due || user.resting ? UNROLLED : scene.dice.roll(20, user.d20);
  const wakes = due || (wakingFaces(scene, user) & (1 << face)) !== 0;
  scene.log?.(`${user.name} ${face === UNROLLED ? '' : `rolls ${face} and `}${wakes ? 'wakes' : 'sleeps on'}.`);
  if (wakes) user.status &= ~Status.sleep;
  else user.majorTurns++;
  return wakes || (move.flags & MoveFlag.usableAsleep) !== 0 ? face : LOST;
}

function rollConfusion(scene: Scene, user: Fighter, rolled: number): number {
  if (scene.book.confusionFades && user.confusionTurns-- === 0) {
    user.status &= ~Status.confusion;
    scene.log?.(`${user.name}'s confusion wears off.`);
    return rolled;
  }
  const face = rolled === UNROLLED ? scene.dice.roll(20, user.d20) : rolled;
  const stumbles = (scene.book.faces.confusion & (1 << face)) !== 0;
  scene.log?.(`${user.name} is confused, rolls ${face} and ${stumbles ? 'hurts itself' : 'keeps its head'}.`);
  if (!stumbles) return face;
  scene.recorder?.event(user.seat, Event.selfHit);
  scene.lose(user, scene.rules.statuses.confusionDamage, 'confusion', NOBODY, user.confuser);
  return LOST;
}
