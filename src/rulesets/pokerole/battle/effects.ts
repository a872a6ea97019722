/** What a move does besides damage. */
import { Purpose } from '../../../sim/dice.js';
import { BLOCKED, BONDED, DOUBLED, SHIELDED, type Fighter } from './fighter.js';
import { STATS, type KitMove, type AddedEffect } from './kit.js';
import { chanceDiceFor, healOf } from './pools.js';
import type { Scene } from './scene.js';
import { switchIn } from './switching.js';

export function canApply(
  scene: Scene,
  { status, stat, change }: AddedEffect,
  user: Fighter,
  subject: Fighter,
): boolean {
  if (status !== 0) return scene.canInflict(subject, status, user);
  if (subject.hp === 0 || (change < 0 && subject.side !== user.side && subject.kit.ability.keepsStats)) return false;
  return change > subject.rises[stat] || -change > subject.falls[stat];
}

/** Applies either the added effects that fall on the user, or those that fall on the target. */
export function applyEffects(scene: Scene, user: Fighter, move: KitMove, subject: Fighter, onUser: boolean): void {
  for (let i = 0; i < move.addedEffects.length; i++) {
    const effect = move.addedEffects[i];
    if (effect.onUser !== onUser || !canApply(scene, effect, user, subject)) continue;
    if (effect.chanceDice > 0 && !scene.chance(user, chanceDiceFor(scene, effect.status, effect.chanceDice))) continue;
    if (effect.status !== 0) scene.inflict(subject, effect.status);
    else {
      subject.change(effect.stat, effect.change);
      scene.log?.(`${subject.name}'s ${STATS[effect.stat].replace('lD', 'l d')} is now ${subject.stats[effect.stat]}.`);
    }
  }
}

function forceOut(scene: Scene, user: Fighter, target: Fighter): void {
  const reserves = scene.partyOf(target).members.filter((member) => member !== target && member.hp > 0);
  if (target.dynamaxFor > 0 || reserves.length === 0) return scene.log?.(`${target.name} stays where it is.`);
  switchIn(scene, reserves[scene.dice.roll(reserves.length, user.streams + Purpose.other) - 1]);
}

/** Hazards, blocks and barriers. */
function obstruct(scene: Scene, user: Fighter, { move }: KitMove, target: Fighter): void {
  if (scene.climate.all.windy) return scene.log?.('The winds blow it away.');
  if (move.hazard) scene.hazards[1 - user.side] = 1;
  if (move.blocks) target.flags |= BLOCKED;
  if (move.physicalBarrier) scene.physicalBarrier[user.side] = scene.rules.moves.barrierRounds;
  if (move.specialBarrier) scene.specialBarrier[user.side] = scene.rules.moves.barrierRounds;
}

export function applyFeatures(scene: Scene, user: Fighter, kitMove: KitMove, target: Fighter): void {
  const { move } = kitMove;
  // An attack heals its user once however many it hits, in `followThrough`.
  if (move.heal && !kitMove.hostile) scene.heal(target, healOf(scene, kitMove));
  if (move.cures) scene.cure(kitMove.hostile ? user : target, -1);
  if (move.resetsStats) target.clearChanges();
  if (move.weather) scene.setWeather(move.weather);
  if (move.shield) user.flags |= SHIELDED;
  if (move.doubleTeam) user.flags |= DOUBLED;
  if (move.destinyBond) user.flags |= BONDED;
  if (move.hazard || move.blocks || move.physicalBarrier || move.specialBarrier) obstruct(scene, user, kitMove, target);
  if (move.forcesSwitch && target.hp > 0) forceOut(scene, user, target);
}
