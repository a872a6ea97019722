/** Using a move: charging it, finding its targets, and what it costs its user. */
import { Purpose } from '../../../sim/dice.js';
import { Aim, MoveFlag, Weather } from '../build.js';
import { Hooked, afterMove, beforeMove } from '../catalog/declared-volatile.js';
import { Volatile, VolatileSet, Status } from '../catalog/statuses.js';
import { Trait } from '../catalog/traits.js';
import { afflict } from './afflict.js';
import { shieldAgainst } from './damage.js';
import type { Fighter } from './fighter.js';
import type { Move } from './kit.js';
import type { Scene } from './scene.js';
import { UNROLLED, strike, takeEffect } from './strike.js';
import { canPivot } from './switching.js';

export function needsNoTarget(user: Fighter, move: Move): boolean {
  return move.aim >= Aim.self || (move.logic.onSelf?.(user) ?? false);
}

export function mustCharge(scene: Scene, move: Move): boolean {
  return (move.flags & MoveFlag.charges) !== 0 && move.logic.instantIn !== scene.weather;
}

function wouldFail(scene: Scene, user: Fighter, target: Fighter, move: Move): boolean {
  if ((move.flags & MoveFlag.delayed) !== 0 && target.slot >= 0 && scene.slots[target.slot].attackDue !== 0)
    return true;
  if (move.spec.weather !== Weather.clear && (scene.weather === move.spec.weather || scene.weatherLocked()))
    return true;
  return move.logic.fails?.(user, target, scene, move) ?? false;
}

/** Whether a move that is aimed at several takes in `other`. */
export const isCaught = (scene: Scene, user: Fighter, other: Fighter, { aim }: Move): boolean =>
  (aim === Aim.around ? other !== user : other.side !== user.side) && scene.reaches(user, other);

/** The targets, in order across the field. A move whose one target has gone turns on another foe. */
export function targetsOf(scene: Scene, user: Fighter, move: Move, slot: number): Fighter[] {
  const { slots } = scene;
  if (move.aim === Aim.around || move.aim === Aim.foes) {
    const targets: Fighter[] = [];
    for (let i = 0; i < slots.length; i++)
      if (isCaught(scene, user, slots[i].fighter, move)) targets.push(slots[i].fighter);
    return targets;
  }
  const target = slots[slot].fighter;
  if (target.hp > 0 && target !== user) return [target];
  return move.aim === Aim.ally ? [] : scene.foesOf(user).slice(0, 1);
}

/** `face` is the d20 if sleep or confusion has already called for it. */
export function useMove(scene: Scene, user: Fighter, move: Move, slot: number, face: number): void {
  const { cast } = scene;
  const busy = user.volatiles & (VolatileSet.committed | Hooked.beforeMove | Hooked.afterMove);
  const target = scene.slots[cast.pair ? 1 - user.slot : slot].fighter;
  const aimed = cast.pair || (move.aim === Aim.foe && target.hp > 0 && target !== user);
  if (move.plain && aimed && busy === 0 && !cast.shields && !cast.looksBack) {
    scene.recorder?.use(user.seat, move.index);
    strike(scene, user, target, move, face, 1);
    user.lastMove = move.index;
  } else useInFull(scene, user, move, slot, face);
}

function useInFull(scene: Scene, user: Fighter, move: Move, slot: number, face: number): void {
  const resumed = (user.volatiles & Volatile.locked) !== 0;
  if ((user.volatiles & Hooked.beforeMove) !== 0) beforeMove(user, move);
  move.logic.onUse?.(user, user, scene, move);
  const charging = resumed && (move.flags & MoveFlag.charges) !== 0;
  if (!charging) scene.recorder?.use(user.seat, move.index);
  if (!resumed && mustCharge(scene, move)) {
    lock(user, move, slot, 1);
    user.volatiles |= move.logic.hidesIn;
    scene.log?.(`${user.name} begins ${move.name}.`);
    move.logic.onCharge?.(user, user, scene, move);
    user.lastMove = move.index;
  } else if (charging && --user.lockedTurns > 0) scene.log?.(`${user.name} bides its time.`);
  else release(scene, user, move, slot, face);
}

function lock(user: Fighter, move: Move, slot: number, turns: number): void {
  user.volatiles |= Volatile.locked;
  user.lockedMove = move.index;
  user.lockedSlot = slot;
  user.lockedTurns = turns;
}

function fail(scene: Scene, user: Fighter, move: Move, reason: string): false {
  scene.recorder?.miss(user.seat, move.index);
  scene.log?.(`${user.name} uses ${move.name}, but ${reason}.`);
  return false;
}

/** The move itself, once any charging is done. */
export function release(scene: Scene, user: Fighter, move: Move, slot: number, face: number): void {
  const { flags } = move;
  const shield = shieldAgainst(scene, move);
  let landed: boolean;
  if (shield !== undefined) landed = fail(scene, user, move, `${shield.name}'s ${shield.ability.name} stops it`);
  else if (needsNoTarget(user, move)) landed = useOnSelf(scene, user, move, face);
  else if (scene.cast.pair && move.aim !== Aim.ally && move.logic.roll === undefined)
    landed = useOn(scene, user, scene.slots[1 - user.slot].fighter, move, face, 1);
  else landed = useOnAll(scene, user, move, slot, face);

  user.streak = landed ? (user.lastMove === move.index ? user.streak : 0) + 1 : 0;
  user.lastMove = move.index;
  if ((user.volatiles & Hooked.afterMove) !== 0) afterMove(user, move);
  if (goesOn(user, move)) goOn(scene, user, move, slot, landed);
  else user.volatiles &= ~VolatileSet.committed;
  if (landed && (flags & MoveFlag.recharges) !== 0) user.volatiles |= Volatile.recharging;
  if (!landed && (flags & MoveFlag.crashes) !== 0) scene.loseIndirectly(user, user.maxHp / 2, 'the crash');
  if ((flags & MoveFlag.explodes) !== 0 ? shield === undefined : landed && (flags & MoveFlag.sacrifices) !== 0)
    scene.lose(user, user.hp, move.name);
  if (landed && (flags & MoveFlag.pivots) !== 0) scene.pivoting = canPivot(scene, user);
}

/** Whether a move holds its user for several turns, as Outrage and Rollout do. Truant and Torment allow no second. */
export function goesOn({ ability, status }: Fighter, { flags, logic }: Move): boolean {
  const long = (flags & MoveFlag.rampages) !== 0 || logic.turns > 1;
  return long && (ability.traits & Trait.truant) === 0 && (status & Status.torment) === 0;
}

/** A rampage that runs its course ends in confusion. */
function goOn(scene: Scene, user: Fighter, move: Move, slot: number, landed: boolean): void {
  const rampage = (move.flags & MoveFlag.rampages) !== 0;
  if ((user.volatiles & Volatile.locked) === 0) {
    if (!landed) return;
    const turns = rampage ? 1 + scene.dice.roll(2, user.streams + Purpose.other) : move.logic.turns;
    scene.log?.(`${move.name} will last ${turns} turns.`);
    lock(user, move, slot, turns - 1);
    return;
  }
  const over = --user.lockedTurns === 0;
  if (over || !landed) user.volatiles &= ~VolatileSet.committed;
  if (over && rampage) afflict(scene, user, Status.confusion, user);
}

function useOn(scene: Scene, user: Fighter, target: Fighter, move: Move, face: number, times: number): boolean {
  if (wouldFail(scene, user, target, move)) return fail(scene, user, move, 'it fails');
  return strike(scene, user, target, move, face, times);
}

function useOnAll(scene: Scene, user: Fighter, move: Move, slot: number, face: number): boolean {
  const targets = targetsOf(scene, user, move, slot);
  if (targets.length === 0) return fail(scene, user, move, 'there is no target');
  const times = move.logic.roll?.(user, targets[0], scene, move) ?? 1;
  let landed = false;
  for (let i = 0; i < targets.length; i++)
    if (targets[i].hp > 0 && useOn(scene, user, targets[i], move, i === 0 ? face : UNROLLED, times)) landed = true;
  return landed;
}

export const canBeSnatched = ({ aim, flags }: Move): boolean => aim !== Aim.field && (flags & MoveFlag.pivots) === 0;

function snatcherOf({ slots }: Scene, user: Fighter, move: Move): Fighter | undefined {
  if (!canBeSnatched(move)) return undefined;
  for (let i = 0; i < slots.length; i++) {
    const other = slots[i].fighter;
    if ((other.volatiles & Volatile.snatching) !== 0 && other.side !== user.side && other.hp > 0) return other;
  }
  return undefined;
}

/** A move with no target needs no die, unless its user is paralysed. */
function useOnSelf(scene: Scene, user: Fighter, move: Move, rolled: number): boolean {
  if ((user.status & Status.paralysis) !== 0) {
    const face = rolled === UNROLLED ? scene.dice.roll(20, user.d20) : rolled;
    if ((scene.book.faces.paralysis & (1 << face)) !== 0)
      return fail(scene, user, move, `rolls ${face} and is too paralysed`);
    scene.log?.(`${user.name} rolls ${face} and overcomes its paralysis.`);
  }
  const snatcher = snatcherOf(scene, user, move);
  const gainer = snatcher ?? user;
  if (snatcher !== undefined) snatcher.volatiles &= ~Volatile.snatching;
  if (wouldFail(scene, gainer, gainer, move)) return fail(scene, user, move, 'it fails');
  scene.log?.(`${user.name} uses ${move.name}${snatcher ? `, and ${snatcher.name} snatches it` : ''}.`);
  takeEffect(scene, gainer, gainer, move);
  return snatcher === undefined;
}

/** Pressure doubles what a move aimed at its holder costs. */
export function spendPp(scene: Scene, user: Fighter, move: Move, slot: number): void {
  const targets = needsNoTarget(user, move) ? [] : targetsOf(scene, user, move, slot);
  user.spent[move.index] += targets.some(({ ability }) => ability.traits & Trait.pressure) ? 2 : 1;
}
