/** What statuses and other effects cost whoever suffers them. */
import { isAvailable } from '../battle/choices.js';
import type { Fighter } from '../battle/fighter.js';
import { turnsFor } from '../battle/initiative.js';
import type { Move } from '../battle/move.js';
import { mayStillMove, spikesAlong, spikesDice } from '../battle/movement.js';
import * as Status from '../catalog/statuses.js';
import { distance } from '../grid/bodies.js';
import { shovePath } from '../grid/shove.js';
import type { Judge } from './judge.js';
import { Weight } from './weights.js';

const FELT_ASLEEP = Status.SLEEP | Status.ONGOING_DAMAGE | Status.LOWER_DEFENSE;

/** The share of its hits that an attacker gains or loses from a change in accuracy. */
export function accuracyShare(judge: Judge, attacker: Fighter, target: Fighter, change: number): number {
  const { hits, edge } = judge.outlook(attacker, target);
  return Math.abs(hits.at(edge + change) - hits.at(edge)) / Math.max(Weight.least.hit, hits.at(edge));
}

/** The share of its work that a Pokémon loses by being unable to move. */
function pinnedShare(judge: Judge, victim: Fighter, foe: Fighter): number {
  const [reach, foeReach] = [judge.outlook(victim, foe).range, judge.outlook(foe, victim).range];
  if (foeReach <= reach) return foeReach < reach ? Weight.pinned.outranging : Weight.pinned.level;
  return distance(victim, foe) > reach || mayStillMove(judge.scene, foe)
    ? Weight.pinned.helpless
    : Weight.pinned.outranged;
}

/** What a whole round under a status costs its victim. */
export function roundCost(judge: Judge, victim: Fighter, foe: Fighter, status: number, ongoing: number): number {
  const { scene } = judge;
  const { book } = scene;
  const round = judge.roundWorth(victim);
  const foes = scene.sides[foe.side].length;
  switch (status) {
    case Status.SLEEP: {
      const { rate, rateAsleep, potency } = judge.outlook(foe, victim);
      return round + (judge.roundWorth(foe) / potency) * (rateAsleep / rate - 1);
    }
    case Status.CONFUSION: {
      const selfHarm = judge.outlook(victim, victim).rate * judge.pace[victim.seat] * judge.hpWorth[victim.seat];
      // It cannot do more of its foe's work than there is to do.
      return (round + Math.min(selfHarm, Weight.confusion.mostOfFoesWork * judge.rounds[foe.side])) / book.confusionDie;
    }
    case Status.ONGOING_DAMAGE:
      return ongoing * judge.hpWorth[victim.seat];
    case Status.FREEZE: {
      const lost = Math.max(0, round - judge.turnWorth[victim.seat]);
      return (Weight.freeze.share * lost) / judge.outlook(victim, foe).potency + Weight.freeze.bonus;
    }
    case Status.PARALYSIS:
      return round * pinnedShare(judge, victim, foe);
    case Status.LOWER_ACCURACY:
      return round * accuracyShare(judge, victim, foe, -book.accuracyPenalty);
    case Status.LOWER_DEFENSE:
      return (victim.side === judge.side ? judge.caution : 1) * accuracyShare(judge, foe, victim, book.defensePenalty);
    case Status.CHARM:
      return (round * accuracyShare(judge, victim, foe, -book.charmPenalty)) / foes;
    case Status.TAUNT:
      return (Weight.status.taunt * round * accuracyShare(judge, victim, foe, -book.tauntPenalty) * (foes - 1)) / foes;
    default: {
      const { option, rate, secondRate } = judge.outlook(victim, foe);
      const disabled = victim.statuses & Status.DISABLE ? victim.disabled : victim.lastUsed;
      const spares = victim.kit.attacks.some((move) => move.encounter && isAvailable(victim, move));
      return disabled === option ? round * (1 - secondRate / rate) * (spares ? Weight.status.disableWithSpare : 1) : 0;
    }
  }
}

/** How much of a round's cost a status would still take in the present round. */
export function shareOfThisRound(judge: Judge, victim: Fighter, foe: Fighter, status: number): number {
  if (status === Status.ONGOING_DAMAGE) return 0;
  const left = judge.turnsLeft(victim);
  const pace = judge.pace[victim.seat];
  const foeShare = judge.turnsLeft(foe) / judge.pace[foe.seat];
  if (status === Status.FREEZE) return Math.max(0, left - 1) / Math.max(Weight.least.extraPace, pace - 1);
  if (status === Status.LOWER_DEFENSE) return foeShare;
  if (status !== Status.SLEEP) return left / pace;
  const { rate, rateAsleep } = judge.outlook(foe, victim);
  return (rate * left) / pace / rateAsleep + (1 - rate / rateAsleep) * foeShare;
}

/** How much of a status's expected length falls within a horizon, when both vary from battle to battle. */
function within(horizon: number, rounds: number): number {
  return rounds === 0 ? 0 : (rounds * horizon) / Math.sqrt(rounds * rounds + horizon * horizon);
}

/**
 * What it would cost a victim to be given a status with this bonus to its volatility, just after losing `damage` HP.
 * One that it already has counts only for the time that it would add.
 */
export function statusWorth(
  judge: Judge,
  source: Fighter,
  victim: Fighter,
  status: number,
  type: number,
  bonus: number,
  ongoing: number,
  damage = 0,
): number {
  const { scene } = judge;
  const again = (victim.statuses & status) !== 0;
  if (!scene.canSuffer(victim, status, type) || (again && scene.rules.reapplying === 'ignore')) return 0;
  const foe = source.side === victim.side ? judge.nearestFoe(victim) : source;
  const { saves } = judge.outlook(foe, victim);
  const standing = Math.max(0, 1 - damage / victim.hp);
  let horizon = judge.rounds[foe.side] * standing;
  // Only what stops the victim's attacks outlasts the time that its foe had left.
  if (status === Status.ONGOING_DAMAGE || status === Status.LOWER_DEFENSE || victim.side === judge.side) {
    horizon = Math.min(horizon, judge.rounds[victim.side]);
  }
  if (status === Status.ONGOING_DAMAGE) horizon = Math.min(horizon, (victim.hp - damage) / Math.max(1, ongoing));
  else if (status === Status.SLEEP) horizon *= judge.outlook(foe, victim).rate / judge.outlook(foe, victim).rateAsleep;

  const need = again ? victim.volatility[Status.statusIndex(status)] - victim.kit.save : 0;
  let rounds = within(horizon, saves.failedAfter(source.kit.die, bonus - victim.kit.save, need));
  if (again) rounds -= within(horizon, saves.failed(need));
  if (!again) rounds += shareOfThisRound(judge, victim, foe, status);
  const idle = (status & FELT_ASLEEP) === 0 && (victim.statuses & Status.SLEEP) !== 0;
  return rounds * roundCost(judge, victim, foe, status, ongoing) * (idle ? Weight.status.onSleeper : 1);
}

export function flinchWorth(judge: Judge, target: Fighter, initiative: number): number {
  const { scene } = judge;
  if (!scene.canSuffer(target, Status.FLINCHING, 0) || target.statuses & Status.SLEEP) return 0;
  const lost = judge.turnsLeft(target) - turnsFor(target, target.initiative - initiative);
  return (scene.rules.flinchCarriesOver && target.initiative <= 0 ? 1 : lost) * judge.turnWorth[target.seat];
}

/** Push is worth the turns that it leaves the target out of range, and Pull those that it gives the user. */
export function shoveWorth(
  judge: Judge,
  user: Fighter,
  target: Fighter,
  move: Move,
  _damage: number,
  stands: number,
): number {
  const { scene } = judge;
  if (!scene.canSuffer(target, Status.SHOVING, 0)) return 0;
  const before = distance(user, target);
  const after = Math.max(1, before + move.shove);
  const reach = judge.outlook(target, user).range + (mayStillMove(scene, target) ? target.kit.move : 0);
  const denied =
    (Number(before <= reach) - Number(after <= reach)) * judge.turnsLeft(target) * judge.turnWorth[target.seat];
  const { range } = judge.outlook(user, target);
  const gained =
    (Number(after <= range) - Number(before <= range)) * judge.turnsLeft(user) * judge.turnWorth[user.seat];
  const mayWalk = user.seat === scene.actor && scene.allowance > 0;
  const ground = (denied + gained) * (mayWalk ? Weight.shove.beforeMoving : Weight.shove.afterMoving);
  return stands * (scene.book.kinds.spikes === 0 ? ground : ground + spikedWorth(judge, user, target, move));
}

/** What the Spikes of others do to a target that is pushed or pulled past them. */
function spikedWorth(judge: Judge, user: Fighter, target: Fighter, move: Move): number {
  const { scene } = judge;
  if (scene.inPlay.length <= 2) return 0;
  const path = shovePath(target.gait, target, target.side, user, move.shove, scene.inPlay);
  let dice = 0;
  for (const holder of spikesAlong(scene, target, path)) if (holder !== user) dice += spikesDice(scene, holder);
  return judge.hurtWorth(target, judge.meanOf(dice));
}
