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

export function weakness(scene: Scene, user: Fighter, move: KitMove, target: Fighter): number {
  let usual = user.place.weaknesses[target.seat][move.index];
  if (move.shifty) usual = shiftingWeakness(scene, user, move, target, usual);
  if (scene.climate.calm || usual === IMMUNE) return usual;
  const sheltered = scene.climate.all.windy && target.kit.build.types.includes('Flying');
  return sheltered && WEAKNESSES_OF_FLYING.includes(move.type) ? usual - 1 : usual;
}

/** Mud keeps a Pokémon from getting out of range. */
function isOutOfRange(scene: Scene, move: KitMove, target: Fighter): boolean {
  const { hides } = target.kit.moves[target.charged].rule;
  return hides !== undefined && !hides.includes(move.name) && !scene.climate.all.stopsEscapes;
}

export const meetsDecoy = (user: Fighter, target: Fighter): boolean =>
  target.decoy > 0 && user !== target && !user.kit.ability.infiltrates;

export function isUnaffected(scene: Scene, user: Fighter, move: KitMove, target: Fighter): boolean {
  if (move.damaging ? weakness(scene, user, move, target) === IMMUNE : move.rule.fails?.(scene, user, target))
    return true;
  if (!move.hostile) return false;
  if (target.dynamaxFor > 0 && (move.move.byWeight !== undefined || move.move.oneHitKnockout === true)) return true;
  if (target.charged !== NO_MOVE && isOutOfRange(scene, move, target)) return true;
  if (target.kit.ability.repels?.(move) && !move.rule.pierces && !user.kit.ability.pierces?.(move, target)) return true;
  if (!move.damaging && meetsDecoy(user, target)) return true;
  return isShielded(user, move, target) && (move.fixed || !move.damaging);
}

/** Whether the target's shield has a say against this move, and so is spent by it. */
export function isShielded(user: Fighter, move: KitMove, target: Fighter): boolean {
  if ((target.flags & SHIELDED) === 0 || !move.hostile || move.move.ignoresShield) return false;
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

/** The user's part of a damage pool. */
export function attackPool(scene: Scene, user: Fighter, move: KitMove, target: Fighter): number {
  const { rules, climate } = scene;
  let dice = user.stats[move.damageStat] + move.damageDice;
  if (move.ruled) dice += move.rule.dice?.(scene, user, target, move) ?? 0;
  if (user.kit.meddles) dice += user.kit.ability.dice?.(scene, user, target, move) ?? 0;
  if (user.item !== undefined) dice += user.item.dice?.(scene, user, target, move) ?? 0;
  if (user.marks & Mark.HELPED_BLOW) dice += HELPING_DICE;
  if (scene.laid[0] >= Mark.ELECTRIC_TERRAIN) dice += laidDice(scene.laid[0], typeOf(scene, move), move.move.power);
  if (inPinch(user, move)) dice += rules.abilities.pinchDice;
  if (!climate.calm && climate.powers.includes(typeOf(scene, move))) dice += rules.weather.power;
  return dice;
}

/** The dice before any critical hit or Max Move, which may be below 0. */
export function damagePool(scene: Scene, user: Fighter, move: KitMove, target: Fighter): number {
  const { rules, climate } = scene;
  let dice = attackPool(scene, user, move, target);
  let defense = target.stats[move.defenseStat];
  if (target.kit.meddles) dice -= target.kit.ability.guard?.(scene, target, user, move) ?? 0;
  if (target.flags & (SHIELDED | COVERED)) {
    if (isShielded(user, move, target) && target.shield.shield.takes === 'dice') dice -= rules.moves.shieldDice;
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
  return (
    dice +
    (move.move.byWeight && !move.rule.dice ? weightPower(user, move, target) : 0) -
    (move.move.ignoresDefense ? 0 : defense)
  );
}

export const damagePain = (scene: Scene, user: Fighter, move: KitMove): number =>
  (scene.rules.painOnDamage && !inPinch(user, move) ? user.pain : 0) + (user.marks & Mark.CURSED ? 1 : 0);

/** What the weather adds to a move's damage. */
export const damageBoost = (scene: Scene, move: KitMove): number =>
  !scene.climate.calm && typeOf(scene, move) === scene.climate.sharpens ? scene.rules.weather.damage : 0;

export const weatherCut = ({ rules, climate }: Scene, move: KitMove): number =>
  !climate.calm && move.type === climate.dampens ? rules.weather.damage : 0;

/** What weather, barriers, a shield and the target's ability and item take from damage at the last. */
export function damageCut(scene: Scene, user: Fighter, move: KitMove, target: Fighter): number {
  const { moves } = scene.rules;
  if (move.ruled && move.rule.unstoppable) return 0;
  let cut = weatherCut(scene, move);
  const barrier = (move.physical ? scene.physicalBarrier : scene.specialBarrier)[target.side];
  if (
    (barrier > 0 || scene.laid[target.side] & Mark.AURORA) &&
    !user.kit.ability.infiltrates &&
    !move.rule.passesBarriers
  )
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
