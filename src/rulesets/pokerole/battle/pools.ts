/** The pools and penalties of rolls other than damage, and what the weather makes of heals and burns. */
import { CURSED, EXPOSED, FOCUSED, HELPED_AIM } from '../catalog/marks.js';
import { BURNS, burnDegree } from '../catalog/statuses.js';
import { type Fighter } from './fighter.js';
import type { KitMove } from './kit.js';
import type { Scene } from './scene.js';
import { ACCURACY, DEXTERITY, EVASION, SPECIAL, STRENGTH } from './stats.js';

export const HELPING_DICE = 2;

/** What another stat, a helping hand and an item add to an accuracy pool. */
function accuracyBonus({ stats, marks, item }: Fighter, move: KitMove): number {
  const { accuracyStat, spareStats } = move;
  let better = 0;
  for (let i = 0; i < spareStats.length; i++) better = Math.max(better, stats[spareStats[i]] - stats[accuracyStat]);
  return better + (marks & HELPED_AIM ? HELPING_DICE : 0) + (item?.accuracyDice?.(move) ?? 0);
}

export function accuracyPool(user: Fighter, move: KitMove): number {
  const dice = user.stats[move.accuracyStat] + move.accuracyDice;
  const unaided = (move.spareStats.length | (user.marks & HELPED_AIM)) === 0 && user.item === undefined;
  return unaided ? dice : dice + accuracyBonus(user, move);
}

/** The successes that confusion and a curse take from the roll of any action. */
export const confusionPenalty = (scene: Scene, fighter: Fighter): number =>
  (fighter.isConfused() ? scene.rules.statuses.confusionPenalty : 0) + (fighter.marks & CURSED ? 1 : 0);

/** The successes beyond those needed that make a critical hit. */
export const criticalMargin = ({ rules }: Scene, user: Fighter, move: KitMove): number =>
  user.marks & FOCUSED ? Math.min(move.criticalMargin, rules.highCriticalMargin) : move.criticalMargin;

export const criticalDice = ({ rules }: Scene, user: Fighter): number =>
  rules.criticalDice + (user.kit.ability.criticalDice ?? 0);

export const isEvadable = (scene: Scene, move: KitMove, target: Fighter): boolean =>
  move.evadable && (target.marks & EXPOSED) === 0 && !(move.ruled && move.rule.unevadable?.(scene));

/** A move's reduced accuracy, as its rule and the weather have it. */
const reducedAccuracy = (scene: Scene, move: KitMove): number =>
  (move.rule.reducedAccuracy?.(scene) ?? move.reducedAccuracy) +
  (scene.climate.all.foggy ? scene.rules.weather.fogPenalty : 0);

export const accuracyPenalty = (scene: Scene, user: Fighter, move: KitMove): number =>
  (move.ruled || scene.climate.rough ? reducedAccuracy(scene, move) : move.reducedAccuracy) -
  user.stats[ACCURACY] +
  move.painPenalty * user.pain +
  move.streakPenalty * user.shieldStreak +
  confusionPenalty(scene, user);

export const evasionPool = (fighter: Fighter): number =>
  Math.max(0, fighter.stats[DEXTERITY] + fighter.kit.evasion + fighter.stats[EVASION]);

export const clashPool = (fighter: Fighter, against: KitMove): number =>
  fighter.stats[against.physical ? STRENGTH : SPECIAL] + fighter.kit.clash;

export const reactionPenalty = (scene: Scene, fighter: Fighter): number =>
  fighter.pain + confusionPenalty(scene, fighter);

/** The chance dice for a status, whether a move, an ability or the field rolls them. None means a certainty. */
export const chanceDiceFor = ({ climate, rules }: Scene, status: number, dice: number): number =>
  dice > 0 && status & BURNS && climate.all.fansBurns ? dice + rules.weather.burnDice : dice;

export function healOf(scene: Scene, { move, rule }: KitMove, target: Fighter): number {
  const { rules, climate } = scene;
  const own = rule.heals?.(scene, target);
  if (own !== undefined) return own;
  const light = move.sunHeal ? climate.all.sunHeal : undefined;
  if (light === 'none') return 0;
  if (light === 'poor') return rules.weather.poorHeal;
  return light === 'complete' || move.heal === 'complete' ? rules.moves.completeHeal : rules.moves.basicHeal;
}

/** The successes in all that put out a Pokémon's burn. */
export const burnCure = ({ rules, climate }: Scene, fighter: Fighter): number =>
  climate.all.dousesBurns ? rules.weather.rainCure : rules.statuses.burnCure[burnDegree(fighter.status) - 1];

export function stormHurts({ all, names }: Scene['climate'], { kit, item }: Fighter): boolean {
  const { spares } = all;
  if (spares === undefined || item?.weatherproof) return false;
  const proof = kit.ability.weatherproof;
  return proof !== true && !(proof && names.includes(proof)) && !kit.build.types.some((type) => spares.includes(type));
}
