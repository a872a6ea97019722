/** What a move does besides damage. */
import { Purpose } from '../../../sim/dice.js';
import { impose } from '../catalog/conditions.js';
import { BOUND, PHYSICAL_BARRIER, ROCKS, SPECIAL_BARRIER } from '../catalog/marks.js';
import { canChange, changeStat } from './changes.js';
import { BLOCKED, BONDED, DOUBLED, SHIELDED, type Fighter } from './fighter.js';
import type { KitMove, AddedEffect } from './kit.js';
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
  return canChange(subject, stat, change, user);
}

/** Applies either the added effects that fall on the user, or those that fall on the target. */
export function applyEffects(scene: Scene, user: Fighter, move: KitMove, subject: Fighter, onUser: boolean): void {
  for (let i = 0; i < move.addedEffects.length; i++) {
    const effect = move.addedEffects[i];
    if (effect.onUser !== onUser || !canApply(scene, effect, user, subject)) continue;
    if (effect.chanceDice > 0 && !onUser && subject.kit.ability.noChances) continue;
    if (effect.chanceDice > 0 && !scene.chance(user, chanceDiceFor(scene, effect.status, effect.chanceDice))) continue;
    if (effect.status !== 0) scene.afflict(subject, effect.status, user);
    else changeStat(scene, subject, effect.stat, effect.change, user);
  }
  // An item answers once, to all that the move has lowered.
  subject.item?.lowered?.(scene, subject, user);
}

export const barrierRounds = ({ rules }: Scene, user: Fighter): number =>
  rules.moves.barrierRounds + (user.item?.barrierRounds ?? 0);

function forceOut(scene: Scene, user: Fighter, target: Fighter): void {
  const reserves = scene.partyOf(target).members.filter((member) => member !== target && member.hp > 0);
  if (target.dynamaxFor > 0 || reserves.length === 0) return scene.log?.(`${target.name} stays where it is.`);
  switchIn(scene, reserves[scene.dice.roll(reserves.length, user.streams + Purpose.other) - 1]);
}

/** Hazards, blocks and barriers. */
function obstruct(scene: Scene, user: Fighter, { move }: KitMove, target: Fighter): void {
  if (scene.climate.all.windy) return scene.log?.('The winds blow it away.');
  if (move.hazard) scene.lay(1 - user.side, ROCKS);
  if (move.blocks) target.flags |= BLOCKED;
  if (move.binds !== undefined && target.hp > 0) {
    target.bindingDice = move.binds;
    impose(scene, target, BOUND, scene.rules.moves.effectRounds);
  }
  if (move.physicalBarrier) scene.lay(user.side, PHYSICAL_BARRIER, barrierRounds(scene, user));
  if (move.specialBarrier) scene.lay(user.side, SPECIAL_BARRIER, barrierRounds(scene, user));
}

export function applyFeatures(scene: Scene, user: Fighter, kitMove: KitMove, target: Fighter): void {
  const { move } = kitMove;
  // An attack heals its user once however many it hits, in `followThrough`.
  if (move.heal && !kitMove.hostile) scene.heal(target, healOf(scene, kitMove, target));
  if (move.cures) scene.cure(kitMove.hostile ? user : target, -1);
  if (move.resetsStats) target.clearChanges();
  if (move.weather) scene.setWeather(move.weather);
  if (move.shield) {
    const guarded = kitMove.hostile ? user : target;
    guarded.flags |= SHIELDED;
    guarded.shield = kitMove;
  }
  if (move.doubleTeam) user.flags |= DOUBLED;
  if (move.destinyBond) user.flags |= BONDED;
  if (move.hazard || move.blocks || move.binds !== undefined || move.physicalBarrier || move.specialBarrier)
    obstruct(scene, user, kitMove, target);
  kitMove.rule.lands?.(scene, user, target, kitMove);
  if (move.forcesSwitch && target.hp > 0) forceOut(scene, user, target);
}
