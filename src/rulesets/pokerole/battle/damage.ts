/** The damage pool and what its successes come to. Nothing here rolls, so tactics use it too. */
import * as Mark from '../catalog/marks.js';
import { IN_LOVE } from '../catalog/statuses.js';
import { COVERED, LUCID, NO_MOVE, SHIELDED, type Fighter } from './fighter.js';
import type { KitMove } from './kit.js';
import { HELPING_DICE } from './pools.js';
import type { Scene } from './scene.js';
import { DEFENSE, IMMUNE } from './stats.js';

export const inPinch = (user: Fighter, move: KitMove): boolean => move.pinch && user.hp <= user.maxHp >> 1;

const WEAKNESSES_OF_FLYING = ['Electric', 'Ice', 'Rock'];

export const typeOf = (scene: Scene, move: KitMove): string =>
  move.ruled ? (move.rule.type?.(scene) ?? move.type) : move.type;

function shiftingWeakness(scene: Scene, user: Fighter, move: KitMove, target: Fighter, usual: number): number {
  const { rule } = move;
  const { ability } = user.kit;
  if (rule.fails?.(scene, user, target)) return IMMUNE;
  const type = typeOf(scene, move);
  let weak = type === move.type ? usual : target.kit.weaknessTo(type);
  if (weak === IMMUNE || (type === 'Ground' && !scene.isGrounded(target))) {
    const pierced = rule.pierces || ability.pierces?.(move, target) || (type === 'Ground' && scene.isPinned(target));
    if (!pierced) return IMMUNE;
    weak = target.kit.build.pierced?.[type] ?? target.kit.build.chart[type] ?? 0;
  }
  weak += rule.weakness?.(target) ?? 0;
  return weak < 0 && ability.tinted ? weak + 1 : weak;
}

function weaknessInWinds(move: KitMove, target: Fighter, usual: number): number {
  const sheltered = usual !== IMMUNE && target.kit.build.types.includes('Flying');
  return sheltered && WEAKNESSES_OF_FLYING.includes(move.type) ? usual - 1 : usual;
}

export function weakness(scene: Scene, user: Fighter, move: KitMove, target: Fighter): number {
  let usual = user.place.weaknesses[target.seat][move.index];
  if (move.shifty) usual = shiftingWeakness(scene, user, move, target, usual);
  return scene.climate.all.windy === true ? weaknessInWinds(move, target, usual) : usual;
}

/** Mud keeps a Pokémon from getting out of range. */
function isOutOfRange(scene: Scene, move: KitMove, target: Fighter): boolean {
  const { hides } = target.kit.moves[target.charged].rule;
  return hides !== undefined && !hides.includes(move.name) && !scene.climate.all.stopsEscapes;
}

export const meetsDecoy = (user: Fighter, target: Fighter): boolean =>
  target.decoy > 0 && user !== target && !user.kit.ability.infiltrates;

/** Whether size, distance, an ability, a decoy or a shield keeps a hostile move off. */
function isKeptOff(scene: Scene, user: Fighter, move: KitMove, target: Fighter): boolean {
  if (target.dynamaxFor > 0 && (move.move.byWeight !== undefined || move.move.oneHitKnockout === true)) return true;
  if (target.charged !== NO_MOVE && isOutOfRange(scene, move, target)) return true;
  if (target.kit.ability.repels?.(move) && !move.rule.pierces && !user.kit.ability.pierces?.(move, target)) return true;
  if (!move.damaging && meetsDecoy(user, target)) return true;
  return isShielded(user, move, target) && (move.fixed || !move.damaging);
}

export function isUnaffected(scene: Scene, user: Fighter, move: KitMove, target: Fighter): boolean {
  if (move.damaging ? weakness(scene, user, move, target) === IMMUNE : move.rule.fails?.(scene, user, target))
    return true;
  const defenses = target.dynamaxFor | (target.charged + 1) | target.decoy | (target.flags & SHIELDED);
  if (defenses === 0 && target.kit.ability.repels === undefined) return false;
  return move.hostile && isKeptOff(scene, user, move, target);
}

/** Whether the target's shield has a say against this move, and so is spent by it. */
export const isShielded = (user: Fighter, move: KitMove, target: Fighter): boolean =>
  (target.flags & SHIELDED) !== 0 && meetsShield(user, move, target);

function meetsShield(user: Fighter, move: KitMove, target: Fighter): boolean {
  if (!move.hostile || move.move.ignoresShield) return false;
  if (user.kit.ability.infiltrates) return false;
  const { takes, stopsSupport = false, stopsSetDamage = false, only } = target.shield.shield;
  if (!move.damaging) return stopsSupport;
  return move.fixed ? stopsSetDamage : takes !== 'nothing' && (only?.(move) ?? true);
}

/** The games' steps of power, put through the formula for power. */
function weightPower(user: Fighter, { move }: KitMove, target: Fighter): number {
  const { weight } = target.kit;
  const [amount, steps] =
    move.byWeight === 'target' ? [weight, [0, 10, 50, 100, 200]] : [user.kit.weight / weight, [0, 0, 3, 4, 5]];
  return steps.filter((step) => amount >= step).length;
}

const TERRAIN_DICE = new Map([
  ['Electric', Mark.ELECTRIC_TERRAIN],
  ['Psychic', Mark.PSYCHIC_TERRAIN],
  ['Grass', Mark.GRASSY_TERRAIN],
]);
const POWERLESS_ON = new Map([
  ['Dragon', Mark.MISTY_TERRAIN],
  ['Electric', Mark.MUD_SPORT],
  ['Fire', Mark.WATER_SPORT],
]);

const laidDice = (laid: number, type: string, power: number): number =>
  (laid & (TERRAIN_DICE.get(type) ?? 0) ? 1 : 0) - (laid & (POWERLESS_ON.get(type) ?? 0) ? power : 0);

/**
 * Whether anything beyond stats, power, types and pain may have a say in a hit. Most hits are plain, and pass over
 * `rareDice`, `damageBoost` and `damageCut`, all of which must then come to nothing.
 */
export const isEventful = (scene: Scene, user: Fighter, move: KitMove, target: Fighter): boolean =>
  move.meddled ||
  target.kit.meddles ||
  scene.climate.rough ||
  (user.item ?? target.item) !== undefined ||
  ((user.marks & Mark.HELPED_BLOW) | (target.flags & (SHIELDED | COVERED)) | scene.laid[0] | scene.laid[1]) !== 0;

const ownDice = (scene: Scene, user: Fighter, move: KitMove): number =>
  user.stats[move.damageStat] + move.damageDice + (inPinch(user, move) ? scene.rules.abilities.pinchDice : 0);

/** What its rule, its user's ability and item, and the field add to a move. */
function bonusDice(scene: Scene, user: Fighter, move: KitMove, target: Fighter): number {
  const { rules, climate } = scene;
  let dice = move.rule.dice?.(scene, user, target, move) ?? 0;
  dice += user.kit.ability.dice?.(scene, user, target, move) ?? 0;
  dice += user.item?.dice?.(scene, user, target, move) ?? 0;
  if (user.marks & Mark.HELPED_BLOW) dice += HELPING_DICE;
  if (scene.laid[0] >= Mark.ELECTRIC_TERRAIN) dice += laidDice(scene.laid[0], typeOf(scene, move), move.move.power);
  if (climate.powers.length > 0 && climate.powers.includes(typeOf(scene, move))) dice += rules.weather.power;
  return dice;
}

/** The user's part of a damage pool. */
export const attackPool = (scene: Scene, user: Fighter, move: KitMove, target: Fighter): number =>
  ownDice(scene, user, move) + bonusDice(scene, user, move, target);

/** What cover and the weather add to a target's defense. */
function shelterOf({ rules, climate, matchup }: Scene, move: KitMove, target: Fighter): number {
  const { hardens } = climate.all;
  const hardened =
    hardens !== undefined &&
    (hardens.against === 'physical') === (move.defenseStat === DEFENSE) &&
    target.kit.build.types.includes(hardens.type);
  return (target.flags & COVERED && move.ranged ? matchup.field.cover : 0) + (hardened ? rules.weather.defense : 0);
}

/** What an eventful hit has beyond `plainPool`. */
export function rareDice(scene: Scene, user: Fighter, move: KitMove, target: Fighter): number {
  let dice = bonusDice(scene, user, move, target) - (target.kit.ability.guard?.(scene, target, user, move) ?? 0);
  if (isShielded(user, move, target) && target.shield.shield.takes === 'dice') dice -= scene.rules.moves.shieldDice;
  if (move.move.byWeight !== undefined && !move.rule.dice) dice += weightPower(user, move, target);
  return move.move.ignoresDefense ? dice + target.stats[move.defenseStat] : dice - shelterOf(scene, move, target);
}

export const plainPool = (scene: Scene, user: Fighter, move: KitMove, target: Fighter): number =>
  ownDice(scene, user, move) - target.stats[move.defenseStat];

/** The dice before any critical hit or Max Move, which may be below 0. */
export const damagePool = (scene: Scene, user: Fighter, move: KitMove, target: Fighter): number =>
  plainPool(scene, user, move, target) +
  (isEventful(scene, user, move, target) ? rareDice(scene, user, move, target) : 0);

export const damagePain = (scene: Scene, user: Fighter, move: KitMove): number =>
  (scene.rules.painOnDamage && !inPinch(user, move) ? user.pain : 0) + (user.marks & Mark.CURSED ? 1 : 0);

/** What the weather adds to a move's damage. */
export const damageBoost = (scene: Scene, move: KitMove): number =>
  scene.climate.rough && typeOf(scene, move) === scene.climate.sharpens ? scene.rules.weather.damage : 0;

export const weatherCut = ({ rules, climate }: Scene, move: KitMove): number =>
  climate.rough && move.type === climate.dampens ? rules.weather.damage : 0;

/** What weather, barriers, a shield and the target's ability and item take from damage at the last. */
export function damageCut(scene: Scene, user: Fighter, move: KitMove, target: Fighter): number {
  const { moves } = scene.rules;
  if (move.ruled && move.rule.unstoppable) return 0;
  let cut = weatherCut(scene, move);
  const barriers = Mark.AURORA | (move.physical ? Mark.PHYSICAL_BARRIER : Mark.SPECIAL_BARRIER);
  if (scene.laid[target.side] & barriers && !user.kit.ability.infiltrates && !move.rule.passesBarriers)
    cut += moves.barrierDamage;
  if (isShielded(user, move, target) && target.shield.shield.takes === 'damage') cut += moves.shieldDamage;
  if (target.kit.meddles) cut += target.kit.ability.cut?.(scene, target, user, move) ?? 0;
  return target.item === undefined ? cut : cut + (target.item.cut?.(scene, target, user, move) ?? 0);
}

/** Damage from the successes left after pain. Without any, neither a weakness nor a boost adds to it. */
export function damageOf(scene: Scene, successes: number, weak: number, boost: number, cut: number): number {
  return Math.max(0, (successes > 0 ? successes + weak + boost : weak < 0 ? 0 : scene.rules.leastDamage) - cut);
}

/** The share of its damage that a Pokémon deals, to be rounded down. */
export const damageShare = ({ rules }: Scene, user: Fighter): number =>
  (user.status & IN_LOVE) !== 0 && (user.flags & LUCID) === 0 ? rules.statuses.loveShare : 1;

export function fixedDamage(scene: Scene, user: Fighter, move: KitMove, target: Fighter): number {
  const setDamage = move.move.setDamage ?? move.rule.damage?.(user, target);
  if (setDamage === undefined && !move.move.halvesHp) return target.hp;
  const damage = setDamage ?? Math.max(1, target.hp >> 1);
  return damage <= 0 ? 0 : damageOf(scene, damage, 0, damageBoost(scene, move), damageCut(scene, user, move, target));
}

/** What `target` takes from a clash with this move. */
export function clashDamage(scene: Scene, user: Fighter, move: KitMove, target: Fighter): number {
  const { clashDamage, clashIgnoresTypes } = scene.rules;
  return clashIgnoresTypes ? clashDamage : Math.max(0, clashDamage + weakness(scene, user, move, target));
}
