/** What an attack would do. Nothing here rolls or changes anything. */
import { power as raised } from '../../../sim/math.js';
import { countBits } from '../../shared/bits.js';
import { MoveFlag, Stat, Type, Weather, type Element } from '../build.js';
import { Hooked, declaredPower } from '../catalog/declared-volatile.js';
import { HIDDEN, MAJOR, Volatile, Status } from '../catalog/statuses.js';
import { Trait } from '../catalog/traits.js';
import { rounded } from './book.js';
import type { Fighter } from './fighter.js';
import type { Move } from './kit.js';
import type { Scene } from './scene.js';

/** Far above any HP, and small enough to stay an integer. */
const MOST_DAMAGE = 1_000_000;
const STOPPING_TRAITS = Trait.soundproof | Trait.wonderGuard;
const LANDED = Volatile.roosting | Volatile.grounded | Volatile.rooted;

export function elementOf(scene: Scene, move: Move): Element {
  return move.plain ? move.element : (move.spec.weatherElements?.[scene.weather] ?? move.element);
}

function chartStops(target: Fighter, move: Move, { useless }: Element): boolean {
  let immune = target.types & useless;
  if (immune === 0) return false;
  if ((target.status & Status.foresight) !== 0) immune &= ~Type.Ghost;
  if ((target.status & Status.miracleEye) !== 0) immune &= ~Type.Dark;
  if ((target.volatiles & LANDED) !== 0 || move.logic.grounds) immune &= ~Type.Flying;
  return immune !== 0 && (move.flags & (MoveFlag.attack | MoveFlag.heedsChart)) !== 0;
}

const typesOf = ({ types, volatiles }: Fighter): number =>
  (volatiles & Volatile.roosting) === 0 ? types : types & ~Type.Flying;

/** Above 0 if the games call it super effective, and below if not very effective. */
export function typeSteps(target: Fighter, { strong, weak }: Element): number {
  const types = typesOf(target);
  return countBits(types & strong) - countBits(types & weak);
}

/** The one whose ability stops a move for everybody, if any. */
export function shieldAgainst(scene: Scene, move: Move): Fighter | undefined {
  return scene.cast.shields ? findShield(scene, move) : undefined;
}

function findShield(scene: Scene, move: Move): Fighter | undefined {
  for (const { fighter } of scene.slots)
    if (fighter.hp > 0 && fighter.ability.shieldsAll?.(move, elementOf(scene, move).type)) return fighter;
  return undefined;
}

export function abilityStops(target: Fighter, move: Move, element: Element): boolean {
  const { traits, immuneTo } = target.ability;
  if ((immuneTo & element.type) !== 0) return true;
  if ((traits & STOPPING_TRAITS) === 0) return false;
  if ((traits & Trait.soundproof) !== 0) return (move.flags & MoveFlag.sound) !== 0;
  return (move.flags & MoveFlag.attack) !== 0 && typeSteps(target, element) <= 0;
}

/** Whether the target's type or ability leaves a move with no effect on it. */
export function isImmune(target: Fighter, move: Move, element: Element): boolean {
  const { ability } = target;
  const possible =
    (target.types & element.useless) | (ability.immuneTo & element.type) | (ability.traits & STOPPING_TRAITS);
  return possible !== 0 && (chartStops(target, move, element) || abilityStops(target, move, element));
}

/** Wonder Guard lets through only super-effective attacks, statuses and weather: no recoil, Rough Skin or the like. */
export const feelsIndirect = ({ ability }: Fighter): boolean => (ability.traits & Trait.wonderGuard) === 0;

export const feelsRecoil = (user: Fighter): boolean =>
  (user.ability.traits & Trait.rockHead) === 0 && feelsIndirect(user);

export function inPinch(scene: Scene, { hp, maxHp }: Fighter): boolean {
  return hp <= maxHp * scene.rules.abilities.pinch + 1e-9;
}

function typeFactor(scene: Scene, target: Fighter, element: Element): number {
  const { superEffective, notVeryEffective } = scene.rules.damage;
  if (scene.book.perType) {
    const types = typesOf(target);
    return (
      raised(superEffective, countBits(types & element.strong)) *
      raised(notVeryEffective, countBits(types & element.weak))
    );
  }
  const steps = typeSteps(target, element);
  return steps > 0 ? superEffective : steps < 0 ? notVeryEffective : 1;
}

/** The multipliers that few attacks meet. */
function rareFactor(scene: Scene, user: Fighter, target: Fighter, move: Move, type: number): number {
  const { rules, weather } = scene;
  const physical = (move.flags & MoveFlag.physical) !== 0;
  let factor = user.ability.power?.(user, scene, physical, type) ?? 1;
  if (user.item.boosts === (physical ? Stat.attack : Stat.spAttack)) factor *= rules.choiceBoost;
  if ((target.ability.traits & Trait.thickFat) !== 0 && (type & (Type.Fire | Type.Ice)) !== 0)
    factor *= rules.abilities.thickFat;
  if ((target.volatiles & HIDDEN & move.logic.reaches) !== 0) factor *= rules.moves.hiddenTarget;
  if ((user.volatiles & Hooked.power) !== 0) factor *= declaredPower(user, type);
  if ((type & (Type.Fire | Type.Water)) !== 0 && (weather === Weather.rain || weather === Weather.sun))
    factor *= (type === Type.Water) === (weather === Weather.rain) ? rules.weather.boost : rules.weather.damp;
  return factor;
}

/** The steps of 10 from stages and statuses. */
function steps({ rules }: Scene, user: Fighter, target: Fighter, { flags }: Move): number {
  const physical = (flags & MoveFlag.physical) !== 0;
  const guard = (flags & MoveFlag.ignoresStages) !== 0 ? 0 : target.stage(physical ? Stat.defense : Stat.spDefense);
  let points = rules.stages.points * (user.stage(physical ? Stat.attack : Stat.spAttack) - guard);
  if (!physical) return points;
  if ((user.status & Status.burn) !== 0 && (user.ability.traits & Trait.guts) === 0 && !user.keeps(Stat.attack))
    points -= rules.statuses.burnPenalty;
  if ((target.status & Status.poison) !== 0 && !target.keeps(Stat.defense)) points += rules.statuses.poisonPenalty;
  if ((target.status & MAJOR) !== 0 && (target.ability.traits & Trait.marvelScale) !== 0)
    points -= rules.abilities.marvelScale;
  return points;
}

/** Damage that no multiplier or stage touches, or -1 for an attack that goes by its power. */
function fixedDamageOf(scene: Scene, user: Fighter, target: Fighter, move: Move): number {
  if ((move.flags & MoveFlag.oneHitKo) !== 0) return target.hp;
  if (move.spec.fixedDamage > 0) return move.spec.fixedDamage;
  return move.logic.fixedDamage?.(user, target, scene, move) ?? -1;
}

export const hasFixedDamage = (move: Move): boolean =>
  !move.plain &&
  ((move.flags & MoveFlag.oneHitKo) !== 0 || move.spec.fixedDamage > 0 || move.logic.fixedDamage !== undefined);

/** `times` is the number of hits, or what a roll for power has made of it. Immunity is not looked at. */
export function damageOf(
  scene: Scene,
  user: Fighter,
  target: Fighter,
  move: Move,
  grade: number,
  times: number,
): number {
  const { rules, book } = scene;
  let { power, element } = move;
  if (!move.plain) {
    const fixed = fixedDamageOf(scene, user, target, move);
    if (fixed >= 0) return rounded(fixed * times);
    power = move.logic.power?.(user, target, scene, move) ?? power;
    element = elementOf(scene, move);
  }
  const { type } = element;
  const { ability } = user;
  let damage = power * times * book.grades[grade];
  if ((target.types & (element.strong | element.weak)) !== 0) damage *= typeFactor(scene, target, element);
  if ((user.types & type) !== 0) damage *= rules.damage.stab;
  if ((ability.pinchType & type) !== 0 && inPinch(scene, user)) damage *= rules.abilities.boost;
  const rare =
    scene.weather |
    (user.volatiles & Hooked.power) |
    (target.volatiles & HIDDEN) |
    (target.ability.traits & Trait.thickFat);
  if (rare !== 0 || ability.power !== undefined || user.item.boosts >= 0)
    damage *= rareFactor(scene, user, target, move, type);
  if ((user.stages | target.stages | user.status | target.status) !== 0) damage += steps(scene, user, target, move);
  if (user.level > target.level) damage *= book.leads[user.level - target.level];
  return damage <= 0 ? 0 : damage < MOST_DAMAGE ? rounded(damage) : MOST_DAMAGE;
}
