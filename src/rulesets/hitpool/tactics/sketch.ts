/** What a move in a team fight gains, or could at most, where that shows without a rehearsal. */
import { canAfflict } from '../battle/afflict.js';
import { abilityStops, damageOf, elementOf, feelsRecoil, isImmune } from '../battle/damage.js';
import type { Fighter } from '../battle/fighter.js';
import type { Move } from '../battle/kit.js';
import { Grade, dodges } from '../battle/pools.js';
import type { Scene } from '../battle/scene.js';
import { chanceOf, holdsOn } from '../battle/strike.js';
import { isCaught, mustCharge } from '../battle/use.js';
import { Aim, MoveFlag } from '../build.js';
import { Hooked } from '../catalog/declared-volatile.js';
import { MAJOR, Status } from '../catalog/statuses.js';
import { Trait } from '../catalog/traits.js';
import { commits } from './commitment.js';
import type { Forecast } from './forecast.js';
import { canHurt, chanceOfFaces, meanHits, usefulFaces } from './race.js';
import * as Weight from './weights.js';

/** In place of a gain that only a rehearsal can tell. It is above any bar for a closer look. */
export const UNSKETCHED = Infinity;
const AILMENTS = MAJOR | Status.confusion | Status.seeded | Status.drowsy | Status.infatuation;

/** Whether `sketchAttack` leaves out nothing that a closer look would find. */
export const isSketchedInFull = (scene: Scene, me: Fighter, move: Move): boolean =>
  move.direct && !mustCharge(scene, move) && !commits(me) && (me.status & Status.sleep) === 0;

/** What an attack that does little but damage can be expected to gain, taking every hit for an ordinary one. */
export function sketchAttack(scene: Scene, forecast: Forecast, me: Fighter, target: Fighter, move: Move): number {
  if (!move.blunt || target.side === me.side) return UNSKETCHED;
  const gain =
    move.aim === Aim.foe ? sketchHit(scene, forecast, me, target, move) : sketchSweep(scene, forecast, me, move);
  if (gain === UNSKETCHED) return gain;
  const share = mustCharge(scene, move) ? Weight.CHARGED_SHARE : 1;
  return share * gain * chanceOfFaces(scene, move, usefulFaces(scene, me, target, move));
}

function sketchSweep(scene: Scene, forecast: Forecast, me: Fighter, move: Move): number {
  let gain = 0;
  for (let slot = 0; slot < scene.slots.length; slot++) {
    const other = scene.slots[slot].fighter;
    if (isCaught(scene, me, other, move) && !dodges(other, me, move))
      gain += sketchHit(scene, forecast, me, other, move);
  }
  return gain;
}

function sketchHit(scene: Scene, forecast: Forecast, me: Fighter, target: Fighter, move: Move): number {
  if (reacts(scene, target, move)) return UNSKETCHED;
  if (!canHurt(scene, me, target, move)) return 0;
  const { hp } = target;
  const damage = damageOf(scene, me, target, move, Grade.hit, move.plain ? 1 : meanHits(move));
  const lost = damage < hp ? damage : holdsOn(target, move) ? hp - 1 : hp;
  const marred = lost === hp ? 0 : Weight.SIDE_EFFECT_SHARE * sideChance(scene, me, target, move) * (hp - lost);
  const gain = forecast.gain(me, target, lost + marred);
  if (move.plain) return gain;
  const { drain, recoil } = move.spec;
  const backlash = Math.max(me.hp - me.maxHp, lost * ((feelsRecoil(me) ? recoil : 0) - drain));
  return backlash < me.hp ? gain + forecast.gain(me, me, backlash) : UNSKETCHED;
}

/** Whether a hit would do more to a target than take HP. */
function reacts(scene: Scene, target: Fighter, move: Move): boolean {
  const { ability } = target;
  if (ability.afterHit !== undefined || ((target.status & Status.freeze) | (target.volatiles & Hooked.afterHit)) !== 0)
    return true;
  return ability.onAbsorb !== undefined && abilityStops(target, move, elementOf(scene, move));
}

/** The number of side effects that a hit can be expected to bring about. */
function sideChance(scene: Scene, me: Fighter, target: Fighter, { sideEffects }: Move): number {
  let percent = 0;
  for (let i = 0; i < sideEffects.length; i++) {
    const { status } = sideEffects[i];
    if (
      status === 0 ||
      ((target.ability.traits & Trait.shieldDust) === 0 && canAfflict(scene, target, status & -status, me))
    )
      percent += chanceOf(scene, me, sideEffects[i]);
  }
  return percent / 100;
}

const onlyAils = (me: Fighter, target: Fighter, { onlyInflicts, aim, logic }: Move): boolean =>
  onlyInflicts !== 0 &&
  (onlyInflicts & ~AILMENTS) === 0 &&
  aim === Aim.foe &&
  target.side !== me.side &&
  logic.onLand === undefined;

/** The gain from landing a move that only gives a status, on a target that simply takes it or does not. */
export function sketchAilment(scene: Scene, forecast: Forecast, me: Fighter, target: Fighter, move: Move): number {
  if (!onlyAils(me, target, move) || commits(me) || isImmune(target, move, elementOf(scene, move))) return UNSKETCHED;
  const status = move.onlyInflicts;
  if (!canAfflict(scene, target, status, me)) return 0;
  const answered = (target.item.cures & status) | (target.ability.traits & Trait.synchronize);
  return answered === 0 ? forecast.gainByStatus(scene, me, target, status) : UNSKETCHED;
}

/** The most that a move can be expected to gain, if all that it does is to give a status or to heal its user. */
export function ceilingOf(scene: Scene, forecast: Forecast, me: Fighter, target: Fighter, move: Move): number {
  if ((move.flags & MoveFlag.attack) !== 0) return UNSKETCHED;
  if (onlyAils(me, target, move)) {
    const chance = chanceOfFaces(scene, move, usefulFaces(scene, me, target, move));
    return chance * Weight.MOST_FROM_STATUS * forecast.gain(me, target, target.hp);
  }
  const heals = move.aim === Aim.self && move.spec.heal + move.logic.restores > 0;
  return heals && me.status === 0 ? forecast.gain(me, me, me.hp - me.maxHp) : UNSKETCHED;
}
