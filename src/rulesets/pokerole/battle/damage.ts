/** The damage pool and what its successes come to. Nothing here rolls, so tactics use it too. */
import { IN_LOVE } from '../catalog/statuses.js';
import { COVERED, LUCID, SHIELDED, type Fighter } from './fighter.js';
import { DEFENSE, IMMUNE, type KitMove } from './kit.js';
import type { Scene } from './scene.js';

export const inPinch = (user: Fighter, move: KitMove): boolean => move.pinch && user.hp <= user.maxHp >> 1;

const WEAKNESSES_OF_FLYING = ['Electric', 'Ice', 'Rock'];

export function weakness(scene: Scene, user: Fighter, move: KitMove, target: Fighter): number {
  const usual = user.place.weaknesses[target.seat][move.index];
  if (scene.climate.calm || usual === IMMUNE) return usual;
  const sheltered = scene.climate.all.windy && target.kit.build.types.includes('Flying');
  return sheltered && WEAKNESSES_OF_FLYING.includes(move.type) ? usual - 1 : usual;
}

export function isUnaffected(scene: Scene, user: Fighter, move: KitMove, target: Fighter): boolean {
  if (move.damaging && weakness(scene, user, move, target) === IMMUNE) return true;
  if (target.dynamaxFor > 0 && (move.move.byWeight !== undefined || move.move.oneHitKnockout === true)) return true;
  return isShielded(target, move) && (move.fixed || !move.damaging);
}

export const isShielded = (target: Fighter, move: KitMove): boolean =>
  (target.flags & SHIELDED) !== 0 && move.hostile && !move.move.ignoresShield;

/** The games' steps of power, put through the formula for power. */
function weightPower(user: Fighter, { move }: KitMove, target: Fighter): number {
  const { weight } = target.kit.build;
  const [amount, steps] =
    move.byWeight === 'target' ? [weight, [0, 10, 50, 100, 200]] : [user.kit.build.weight / weight, [0, 0, 3, 4, 5]];
  return steps.filter((step) => amount >= step).length;
}

/** The user's part of a damage pool. */
export function attackPool({ rules, climate }: Scene, user: Fighter, move: KitMove): number {
  let dice = user.stats[move.damageStat] + move.damageDice;
  if (inPinch(user, move)) dice += rules.abilities.pinchDice;
  if (!climate.calm && climate.powers.includes(move.type)) dice += rules.weather.power;
  return dice;
}

/** The dice before any critical hit or Max Move, which may be below 0. */
export function damagePool(scene: Scene, user: Fighter, move: KitMove, target: Fighter): number {
  const { rules, climate } = scene;
  let dice = attackPool(scene, user, move);
  let defense = target.stats[move.defenseStat];
  if (target.flags & (SHIELDED | COVERED)) {
    if (isShielded(target, move)) dice -= rules.moves.shieldDice;
    if (target.flags & COVERED && move.ranged) defense += scene.matchup.field.cover;
  }
  if (!climate.calm) {
    const { hardens } = climate.all;
    if (
      hardens &&
      (hardens.against === 'physical') === (move.defenseStat === DEFENSE) &&
      target.kit.build.types.includes(hardens.type)
    )
      defense += rules.weather.defense;
  }
  if (move.ordinary) return dice - defense;
  return dice + (move.move.byWeight ? weightPower(user, move, target) : 0) - (move.move.ignoresDefense ? 0 : defense);
}

export const damagePain = (scene: Scene, user: Fighter, move: KitMove): number =>
  scene.rules.painOnDamage && !inPinch(user, move) ? user.pain : 0;

/** What the weather adds to a move's damage. */
export const damageBoost = ({ rules, climate }: Scene, move: KitMove): number =>
  !climate.calm && move.type === climate.sharpens ? rules.weather.damage : 0;

export const weatherCut = ({ rules, climate }: Scene, move: KitMove): number =>
  !climate.calm && move.type === climate.dampens ? rules.weather.damage : 0;

/** What weather and barriers take from damage at the last. */
export function damageCut(scene: Scene, move: KitMove, target: Fighter): number {
  const barrier = (move.physical ? scene.physicalBarrier : scene.specialBarrier)[target.side];
  return weatherCut(scene, move) + (barrier > 0 ? scene.rules.moves.barrierDamage : 0);
}

/** Damage from the successes left after pain. Without any, neither a weakness nor a boost adds to it. */
export function damageOf(scene: Scene, successes: number, weak: number, boost: number, cut: number): number {
  return Math.max(0, (successes > 0 ? successes + weak + boost : weak < 0 ? 0 : scene.rules.leastDamage) - cut);
}

/** The share of its damage that a Pokémon deals, to be rounded down. */
export const damageShare = ({ rules }: Scene, user: Fighter): number =>
  (user.status & IN_LOVE) !== 0 && (user.flags & LUCID) === 0 ? rules.statuses.loveShare : 1;

export function fixedDamage(scene: Scene, kitMove: KitMove, target: Fighter): number {
  const { setDamage, halvesHp } = kitMove.move;
  if (setDamage === undefined && !halvesHp) return target.hp;
  const damage = setDamage ?? Math.max(1, target.hp >> 1);
  return damage === 0 ? 0 : damageOf(scene, damage, 0, damageBoost(scene, kitMove), damageCut(scene, kitMove, target));
}

/** What `target` takes from a clash with this move. */
export function clashDamage(scene: Scene, user: Fighter, move: KitMove, target: Fighter): number {
  const { clashDamage, clashIgnoresTypes } = scene.rules;
  return clashIgnoresTypes ? clashDamage : Math.max(0, clashDamage + weakness(scene, user, move, target));
}
