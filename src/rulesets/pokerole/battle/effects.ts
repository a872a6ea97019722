/** What a move does besides damage. */
import { Purpose } from '../../../sim/dice.js';
import { BURNS } from '../catalog/statuses.js';
import { BLOCKED, BONDED, DOUBLED, SHIELDED, type Fighter } from './fighter.js';
import { STATS, type KitMove, type Rider } from './kit.js';
import { healOf } from './pools.js';
import type { Scene } from './scene.js';
import { switchIn } from './switching.js';

export function chanceDiceOf({ climate, rules }: Scene, { status, chanceDice }: Rider): number {
  return chanceDice > 0 && status & BURNS && climate.all.fansBurns ? chanceDice + rules.weather.burnDice : chanceDice;
}

export function canApply(scene: Scene, { status, stat, change }: Rider, user: Fighter, subject: Fighter): boolean {
  if (status !== 0) return scene.canInflict(subject, status, user);
  if (subject.hp === 0 || (change < 0 && subject.side !== user.side && subject.kit.ability.keepsStats)) return false;
  return change > subject.rises[stat] || -change > subject.falls[stat];
}

/** Applies either the added effects that fall on the user, or those that fall on the target. */
export function applyRiders(scene: Scene, user: Fighter, move: KitMove, subject: Fighter, onUser: boolean): void {
  for (let i = 0; i < move.riders.length; i++) {
    const rider = move.riders[i];
    if (rider.onUser !== onUser || !canApply(scene, rider, user, subject)) continue;
    if (rider.chanceDice > 0 && !scene.chance(user, chanceDiceOf(scene, rider))) continue;
    if (rider.status !== 0) scene.inflict(subject, rider.status);
    else {
      subject.change(rider.stat, rider.change);
      scene.log?.(`${subject.name}'s ${STATS[rider.stat].replace('lD', 'l d')} is now ${subject.stats[rider.stat]}.`);
    }
  }
}

function forceOut(scene: Scene, user: Fighter, target: Fighter): void {
  const reserves = scene.partyOf(target).members.filter((member) => member !== target && member.hp > 0);
  if (target.dynamaxFor > 0 || reserves.length === 0) return scene.log?.(`${target.name} stays where it is.`);
  switchIn(scene, reserves[scene.dice.roll(reserves.length, user.streams + Purpose.other) - 1]);
}

export function applyFeatures(scene: Scene, user: Fighter, kitMove: KitMove, target: Fighter): void {
  const { move } = kitMove;
  const helped = kitMove.hostile ? user : target;
  if (move.heal) scene.heal(helped, healOf(scene, kitMove));
  if (move.cures) scene.cure(helped, -1);
  if (move.resetsStats) target.clearChanges();
  if (move.weather) scene.setWeather(move.weather);
  if (move.shield) user.marks |= SHIELDED;
  if (move.doubleTeam) user.marks |= DOUBLED;
  if (move.destinyBond) user.marks |= BONDED;
  if (move.hazard || move.blocks || move.physicalBarrier || move.specialBarrier) {
    if (scene.climate.all.windy) return scene.log?.('The winds blow it away.');
    if (move.hazard) scene.hazards[1 - user.side] = 1;
    if (move.blocks) target.marks |= BLOCKED;
    if (move.physicalBarrier) scene.physicalBarrier[user.side] = scene.rules.moves.barrierRounds;
    if (move.specialBarrier) scene.specialBarrier[user.side] = scene.rules.moves.barrierRounds;
  }
  if (move.forcesSwitch && target.hp > 0) forceOut(scene, user, target);
}
