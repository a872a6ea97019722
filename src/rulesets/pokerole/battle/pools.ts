/** The sizes of pools and what their successes come to. Nothing here rolls, so tactics use it too. */
import { BURNS, HELPLESS, IN_LOVE, burnDegree } from '../catalog/statuses.js';
import { COVERED, DOUBLED, HEALED, LUCID, RAISED_SHIELD, RECHARGING, SHIELDED, type Fighter } from './fighter.js';
import { ACCURACY, DEFENSE, DEXTERITY, EVASION, IMMUNE, SPECIAL, STRENGTH, type KitMove } from './kit.js';
import type { Scene } from './scene.js';

const inPinch = (user: Fighter, move: KitMove): boolean => move.pinch && user.hp <= user.maxHp >> 1;

export function accuracyPool({ stats }: Fighter, { accuracyStat, spareStats, accuracyDice }: KitMove): number {
  let best = stats[accuracyStat];
  for (let i = 0; i < spareStats.length; i++) best = Math.max(best, stats[spareStats[i]]);
  return best + accuracyDice;
}

/** The successes that confusion takes from the roll of any action. */
export const confusionPenalty = ({ rules }: Scene, fighter: Fighter): number =>
  fighter.isConfused() ? rules.statuses.confusionPenalty : 0;

export function accuracyPenalty(scene: Scene, user: Fighter, move: KitMove): number {
  const { rules, climate } = scene;
  let penalty = move.reducedAccuracy - user.stats[ACCURACY] + (inPinch(user, move) ? 0 : user.pain);
  penalty += confusionPenalty(scene, user);
  if (!climate.calm && climate.all.foggy) penalty += rules.weather.fogPenalty;
  if (user.kit.shields & move.bit) penalty += rules.moves.shieldPenalty * user.shieldStreak;
  return penalty;
}

export const evasionPool = (fighter: Fighter): number =>
  Math.max(0, fighter.stats[DEXTERITY] + fighter.kit.evasion + fighter.stats[EVASION]);

export const clashPool = (fighter: Fighter, against: KitMove): number =>
  fighter.stats[against.physical ? STRENGTH : SPECIAL] + fighter.kit.clash;

export const reactionPenalty = (scene: Scene, fighter: Fighter): number =>
  fighter.pain + confusionPenalty(scene, fighter);

/** The pain that a Pokémon has the Will to ignore. The last point is never spent. */
export const ignorablePain = ({ pain, will }: Fighter): number => Math.min(pain, will - 1);

/** The moves that are disabled or that the weather forbids, as bits. */
export function barredMoves({ climate }: Scene, { kit, disabledMove }: Fighter): number {
  let moves = disabledMove;
  if (!climate.calm && climate.forbids !== '')
    for (const { type, bit } of kit.moves) if (type === climate.forbids) moves |= bit;
  return moves;
}

/** The moves that a Pokémon is not kept from, whether or not it has used them this round, as bits. */
export function movesAllowed(scene: Scene, fighter: Fighter): number {
  const { kit, flags } = fighter;
  let moves = kit.all & ~barredMoves(scene, fighter);
  if (flags & RAISED_SHIELD) moves &= ~kit.shields;
  if (kit.heals !== 0 && (flags & HEALED || fighter.will <= scene.rules.moves.healWill)) moves &= ~kit.heals;
  return moves;
}

/** The moves that a Pokémon may still use this round, as bits. */
export const movesLeft = (scene: Scene, fighter: Fighter): number => movesAllowed(scene, fighter) & ~fighter.used;

export function canReact({ rules }: Scene, fighter: Fighter): boolean {
  if ((fighter.status & HELPLESS) !== 0 || (fighter.flags & RECHARGING) !== 0) return false;
  // A Pokémon just switched in has more than the most actions, so that free reactions are barred too.
  return fighter.actions < rules.actionsPerRound + (rules.reactionsAreActions ? 0 : 1);
}

export const evasionsLeft = ({ rules }: Scene, fighter: Fighter): number =>
  (fighter.flags & DOUBLED
    ? Math.max(rules.moves.doubleTeamEvasions, rules.reactionsPerRound)
    : rules.reactionsPerRound) - fighter.evasions;

/** The moves that a Pokémon could clash with, as bits. */
export function clashersLeft(scene: Scene, fighter: Fighter): number {
  if (fighter.clashes >= scene.rules.reactionsPerRound) return 0;
  const held = fighter.bound < 0 ? 0 : 1 << fighter.bound;
  return movesLeft(scene, fighter) & fighter.kit.clashers & ~(fighter.place.neverMoves | held);
}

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

/** The chance dice for a status, whether a move, an ability or the field rolls them. None means a certainty. */
export const chanceDiceFor = ({ climate, rules }: Scene, status: number, dice: number): number =>
  dice > 0 && status & BURNS && climate.all.fansBurns ? dice + rules.weather.burnDice : dice;

/** What `target` takes from a clash with this move. */
export function clashDamage(scene: Scene, user: Fighter, move: KitMove, target: Fighter): number {
  const { clashDamage, clashIgnoresTypes } = scene.rules;
  return clashIgnoresTypes ? clashDamage : Math.max(0, clashDamage + weakness(scene, user, move, target));
}

export function healOf({ rules, climate }: Scene, { move }: KitMove): number {
  const light = move.sunHeal ? climate.all.sunHeal : undefined;
  if (light === 'none') return 0;
  if (light === 'poor') return rules.weather.poorHeal;
  return light === 'complete' || move.heal === 'complete' ? rules.moves.completeHeal : rules.moves.basicHeal;
}

/** The successes in all that put out a Pokémon's burn. */
export const burnCure = ({ rules, climate }: Scene, fighter: Fighter): number =>
  climate.all.dousesBurns ? rules.weather.rainCure : rules.statuses.burnCure[burnDegree(fighter.status) - 1];

export function stormHurts({ all }: Scene['climate'], { kit }: Fighter): boolean {
  const { spares } = all;
  return spares !== undefined && !kit.ability.weatherproof && !kit.build.types.some((type) => spares.includes(type));
}
