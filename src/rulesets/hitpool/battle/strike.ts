/** One move against one target: the die, the damage and all that follows. */
import { Purpose } from '../../../sim/dice.js';
import { countBits } from '../../shared/bits.js';
import { MoveFlag, Type, Weather, type Effect } from '../build.js';
import { answerFace } from '../catalog/abilities.js';
import { Hooked, afterHit } from '../catalog/declared-volatile.js';
import { Status } from '../catalog/statuses.js';
import { Trait } from '../catalog/traits.js';
import { afflict, afflictByAttack, boostAll, cure } from './afflict.js';
import { rounded } from './book.js';
import { abilityStops, damageOf, elementOf, feelsRecoil, hasFixedDamage, isImmune, typeSteps } from './damage.js';
import { Event } from './events.js';
import type { Fighter } from './fighter.js';
import type { Move } from './kit.js';
import { Grade, gradeOf, isSighted, landingFaces } from './pools.js';
import { hpAfter, type Scene } from './scene.js';
import { dragOut } from './switching.js';

/** In place of a face, when the d20 has not been rolled. */
export const UNROLLED = 0;

const GRADE_WORDS = ['a hit', 'a critical hit', 'a glancing blow'];
/** The games' odds for a move that hits two to five times, on a d6. */
const TWO_TO_FIVE = [2, 2, 3, 3, 4, 5];

function tell(user: Fighter, target: Fighter, move: Move, face: number, result: string): string {
  return `${user.name} uses ${move.name} on ${target.name}${face === UNROLLED ? '' : ` and rolls ${face}`}: ${result}.`;
}

function passesAccuracy(scene: Scene, user: Fighter, { spec, flags }: Move): boolean {
  if (spec.accuracy >= 100 || (flags & MoveFlag.oneHitKo) !== 0) return true;
  const roll = scene.dice.roll(100, user.streams + Purpose.defense);
  scene.log?.(`${user.name} rolls ${roll} on the d100 against an accuracy of ${spec.accuracy}.`);
  return roll <= spec.accuracy;
}

/** Returns whether the move landed. `rolled` is the face if the turn has already needed the d20. */
export function strike(
  scene: Scene,
  user: Fighter,
  target: Fighter,
  move: Move,
  rolled: number,
  times: number,
): boolean {
  const sighted = isSighted(user, target);
  const face = rolled !== UNROLLED || sighted ? rolled : scene.dice.roll(20, user.d20);
  const bit = 1 << face;
  let landed =
    sighted ||
    ((landingFaces(scene, user, target, move) & bit) !== 0 &&
      (!scene.rules.moveAccuracy || passesAccuracy(scene, user, move)));
  if (landed) {
    const grade = sighted ? Grade.hit : gradeOf(scene, user, target, bit);
    if ((move.flags & MoveFlag.delayed) !== 0) delayAttack(scene, user, target, move, face, grade);
    else landed = land(scene, user, target, move, face, grade, times);
  } else miss(scene, user, target, move, face);
  if (target.ability.inflicts !== undefined) answerFace(scene, target, user, face);
  if (landed && (move.flags & MoveFlag.dragsOut) !== 0) dragOut(scene, target, user);
  return landed;
}

export function miss(scene: Scene, user: Fighter, target: Fighter, move: Move, face: number): void {
  scene.recorder?.miss(user.seat, move.index);
  scene.log?.(tell(user, target, move, face, 'a miss'));
}

function delayAttack(scene: Scene, user: Fighter, target: Fighter, move: Move, face: number, grade: number): void {
  const slot = scene.slots[target.slot];
  slot.attackDue = scene.round + scene.rules.moves.delay;
  slot.attacker = user.seat;
  slot.move = move.index;
  slot.grade = grade;
  slot.sighted = isSighted(user, target);
  scene.pending++;
  scene.log?.(tell(user, target, move, face, `${GRADE_WORDS[grade]}, due at the end of round ${slot.attackDue}`));
}

/** Returns whether the move had any effect. */
export function land(
  scene: Scene,
  user: Fighter,
  target: Fighter,
  move: Move,
  face: number,
  grade: number,
  times: number,
): boolean {
  const element = elementOf(scene, move);
  if (isImmune(target, move, element)) {
    absorb(scene, user, target, move, face, grade);
    return false;
  }
  if (!move.plain) return landUnusual(scene, user, target, move, face, grade, times);
  deal(scene, user, target, move, face, grade, damageOf(scene, user, target, move, grade, 1));
  if (move.sideEffects.length > 0) rollSideEffects(scene, user, target, move);
  target.ability.afterHit?.(target, scene, user, move, element.type);
  return true;
}

function absorb(scene: Scene, user: Fighter, target: Fighter, move: Move, face: number, grade: number): void {
  const byAbility = abilityStops(target, move, elementOf(scene, move));
  scene.recorder?.miss(user.seat, move.index);
  scene.log?.(tell(user, target, move, face, byAbility ? `${target.ability.name} stops it` : 'it has no effect'));
  if (!byAbility) return;
  const damage =
    (move.flags & MoveFlag.attack) !== 0 ? damageOf(scene, user, target, move, grade, move.spec.hits[0]) : 0;
  target.ability.onAbsorb?.(target, scene, damage);
}

function tellHit(scene: Scene, target: Fighter, move: Move, grade: number, damage: number, holds: boolean): string {
  const steps = hasFixedDamage(move) ? 0 : typeSteps(target, elementOf(scene, move));
  const effect = steps > 0 ? ', super effective,' : steps < 0 ? ', not very effective,' : '';
  return `${GRADE_WORDS[grade]}${effect} for ${damage} ${hpAfter(target, damage)}${holds ? ', and it holds on' : ''}`;
}

/** Returns the HP that the target lost. */
function deal(
  scene: Scene,
  user: Fighter,
  target: Fighter,
  move: Move,
  face: number,
  grade: number,
  full: number,
): number {
  const { recorder } = scene;
  const holds = full >= target.hp && holdsOn(target, move);
  const damage = holds ? target.hp - 1 : full;
  if (recorder !== undefined) {
    recorder.hit(user.seat, move.index, target.seat, damage);
    if (grade !== Grade.hit) recorder.event(user.seat, grade === Grade.critical ? Event.critical : Event.glance);
  }
  scene.log?.(tell(user, target, move, face, tellHit(scene, target, move, grade, damage, holds)));
  const lost = scene.hurt(target, damage, user.seat, true);
  if (((target.volatiles & Hooked.afterHit) | (target.status & Status.freeze)) !== 0 || scene.cast.looksBack)
    noteHit(scene, user, target, move, lost);
  return lost;
}

export function holdsOn(target: Fighter, move: Move): boolean {
  const sturdy = (target.ability.traits & Trait.sturdy) !== 0 && target.hp === target.maxHp && move.spec.hits[1] === 1;
  return sturdy || move.logic.spares;
}

function noteHit(scene: Scene, user: Fighter, target: Fighter, move: Move, lost: number): void {
  if ((target.volatiles & Hooked.afterHit) !== 0) afterHit(target, lost);
  if (elementOf(scene, move).type === Type.Fire || (move.flags & MoveFlag.thaws) !== 0)
    cure(scene, target, Status.freeze, move.name);
  if (lost === 0) return;
  target.hitIn = scene.round;
  target.hitBy = user.seat;
  target.hitFor = lost;
  target.hitPhysically = (move.flags & MoveFlag.physical) !== 0;
}

function rollHits(scene: Scene, user: Fighter, move: Move): number {
  const least = move.spec.hits[0];
  const most = move.spec.hits[1];
  if (least === most) return least;
  const usual = least === 2 && most === 5;
  const roll = scene.dice.roll(usual ? TWO_TO_FIVE.length : most - least + 1, user.streams + Purpose.damage);
  const hits = usual ? TWO_TO_FIVE[roll - 1] : least + roll - 1;
  scene.log?.(`${user.name} rolls ${roll} for the number of hits, which gives ${hits}.`);
  return hits;
}

function landUnusual(
  scene: Scene,
  user: Fighter,
  target: Fighter,
  move: Move,
  face: number,
  rolledGrade: number,
  times: number,
): boolean {
  const { spec, flags } = move;
  const attack = (flags & MoveFlag.attack) !== 0 && times > 0;
  if (attack) {
    const grade = hasFixedDamage(move) ? Grade.hit : rolledGrade;
    const damage = damageOf(scene, user, target, move, grade, times * rollHits(scene, user, move));
    if (spec.drain > 0 && (target.ability.traits & Trait.liquidOoze) !== 0) {
      scene.recorder?.hit(user.seat, move.index, target.seat, 0);
      scene.log?.(tell(user, target, move, face, 'Liquid Ooze turns it back'));
      scene.loseIndirectly(user, Math.min(damage, target.hp) * spec.drain, 'Liquid Ooze', target.seat);
      return true;
    }
    const lost = deal(scene, user, target, move, face, grade, damage);
    if (spec.drain > 0) scene.heal(user, lost * spec.drain, move.name);
    if (spec.recoil > 0 && feelsRecoil(user)) scene.lose(user, rounded(lost * spec.recoil), 'recoil');
  } else {
    scene.recorder?.hit(user.seat, move.index, target.seat, 0);
    scene.log?.(tell(user, target, move, face, 'it lands'));
    if (times === 0) move.logic.onHarmless?.(user, target, scene, move);
  }
  takeEffect(scene, user, target, move);
  if (move.sideEffects.length > 0) rollSideEffects(scene, user, target, move);
  if (attack) target.ability.afterHit?.(target, scene, user, move, elementOf(scene, move).type);
  return true;
}

/** What a move does whenever it lands, apart from damage. */
export function takeEffect(scene: Scene, user: Fighter, target: Fighter, move: Move): void {
  const { effect, heal, weather } = move.spec;
  boostAll(scene, target, effect.boosts);
  if (effect.status !== 0) {
    if ((move.flags & MoveFlag.attack) !== 0) afflictByAttack(scene, target, effect.status, user);
    else if (!afflict(scene, target, effect.status, user)) scene.log?.(`${target.name} is not affected.`);
  }
  boostAll(scene, user, effect.selfBoosts);
  if (heal > 0) scene.heal(user, user.maxHp * heal, move.name);
  if (weather !== Weather.clear) {
    scene.moveWeather = weather;
    scene.moveCaller = user.seat;
    scene.moveRounds = scene.rules.weather.rounds;
    scene.updateWeather();
  }
  move.logic.onLand?.(user, target, scene, move);
}

export function chanceOf(scene: Scene, user: Fighter, { chance }: Effect): number {
  return (user.ability.traits & Trait.sereneGrace) !== 0
    ? Math.floor(chance * scene.rules.abilities.sereneGrace)
    : chance;
}

/** An effect with several statuses, as Tri Attack has, gives one of them. */
function oneOf(scene: Scene, user: Fighter, statuses: number): number {
  const count = countBits(statuses);
  let rest = statuses;
  if (count > 1) for (let lot = scene.dice.roll(count, user.streams + Purpose.other); lot > 1; lot--) rest &= rest - 1;
  return rest & -rest;
}

function rollSideEffects(scene: Scene, user: Fighter, target: Fighter, { sideEffects }: Move): void {
  for (let i = 0; i < sideEffects.length; i++) {
    const effect = sideEffects[i];
    if (target.hp === 0 && effect.selfBoosts.length === 0) continue;
    const chance = chanceOf(scene, user, effect);
    if (chance < 100) {
      const roll = scene.dice.roll(100, user.streams + Purpose.status);
      scene.log?.(`The d100 shows ${roll} for a ${chance}% side effect.`);
      if (roll > chance) continue;
    }
    if (effect.status !== 0) afflictByAttack(scene, target, oneOf(scene, user, effect.status), user);
    boostAll(scene, target, effect.boosts);
    boostAll(scene, user, effect.selfBoosts);
  }
}
