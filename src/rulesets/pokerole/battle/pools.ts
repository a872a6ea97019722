/** The pools and penalties of rolls other than damage, and what the weather makes of heals and burns. */
import { BURNS, burnDegree } from '../catalog/statuses.js';
import { inPinch } from './damage.js';
import { type Fighter } from './fighter.js';
import { ACCURACY, DEXTERITY, EVASION, SPECIAL, STRENGTH, type KitMove } from './kit.js';
import type { Scene } from './scene.js';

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

/** The chance dice for a status, whether a move, an ability or the field rolls them. None means a certainty. */
export const chanceDiceFor = ({ climate, rules }: Scene, status: number, dice: number): number =>
  dice > 0 && status & BURNS && climate.all.fansBurns ? dice + rules.weather.burnDice : dice;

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
