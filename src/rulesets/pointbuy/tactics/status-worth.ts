/** What statuses and other effects cost whoever suffers them. */
import { isAvailable } from '../battle/choices.js';
import type { Fighter } from '../battle/fighter.js';
import { turnsFor } from '../battle/initiative.js';
import type { Move } from '../battle/move.js';
import { fallDice, mayStillMove, spikesAlong, spikesDice } from '../battle/movement.js';
import type { EffectPlay } from '../catalog/hooks.js';
import * as Status from '../catalog/statuses.js';
import { shovePath } from '../grid/shove.js';
import { distanceWorths } from './position.js';
import type { Valuer } from './valuer.js';
import { Weight } from './weights.js';

const FELT_ASLEEP = Status.SLEEP | Status.ONGOING_DAMAGE | Status.LOWER_DEFENSE;

/** The share of its hits that an attacker gains or loses from a change in accuracy. */
export function accuracyShare(valuer: Valuer, attacker: Fighter, target: Fighter, change: number): number {
  const { hits, edge } = valuer.outlook(attacker, target);
  return Math.abs(hits.at(edge + change) - hits.at(edge)) / Math.max(Weight.least.hit, hits.at(edge));
}

/** The share of its work that a Pokémon loses by being unable to move. */
function pinnedShare(valuer: Valuer, victim: Fighter, foe: Fighter): number {
  const reach = valuer.outlook(victim, foe).range;
  const foeReach = valuer.outlook(foe, victim).range;
  if (foeReach <= reach) return foeReach < reach ? Weight.pinned.outranging : Weight.pinned.level;
  return valuer.distance(victim, foe) > reach || mayStillMove(valuer.scene, foe)
    ? Weight.pinned.helpless
    : Weight.pinned.outranged;
}

/** The share of its work that a Pokémon loses to Disable. */
function disabledShare(valuer: Valuer, victim: Fighter, foe: Fighter): number {
  const { option, rate, secondRate } = valuer.outlook(victim, foe);
  if ((victim.statuses & Status.DISABLE ? victim.disabled : victim.lastUsed) !== option) return 0;
  const spares = victim.kit.attacks.some((move) => move.encounter && isAvailable(victim, move));
  return (1 - secondRate / rate) * (spares ? Weight.status.disableWithSpare : 1);
}

/** What a whole round under a status costs its victim. */
export function roundCost(valuer: Valuer, victim: Fighter, foe: Fighter, status: number, ongoing: number): number {
  const { scene } = valuer;
  const { book } = scene;
  const round = valuer.roundWorth(victim);
  const foes = scene.sides[foe.side].length;
  switch (status) {
    case Status.SLEEP: {
      const { rate, rateAsleep, potency } = valuer.outlook(foe, victim);
      return round + (valuer.roundWorth(foe) / potency) * (rateAsleep / rate - 1);
    }
    case Status.CONFUSION: {
      const selfHarm = valuer.outlook(victim, victim).rate * valuer.pace[victim.seat] * valuer.hpWorth[victim.seat];
      const most = Weight.confusion.mostOfFoesWork * valuer.rounds[foe.side];
      return (round + Math.min(selfHarm, most)) / book.confusionDie;
    }
    case Status.ONGOING_DAMAGE:
      return ongoing * valuer.hpWorth[victim.seat];
    case Status.FREEZE: {
      const lost = Math.max(0, round - valuer.turnWorth[victim.seat]);
      return (Weight.freeze.share * lost) / valuer.outlook(victim, foe).potency + Weight.freeze.bonus;
    }
    case Status.PARALYSIS:
      return round * pinnedShare(valuer, victim, foe);
    case Status.LOWER_ACCURACY:
      return round * accuracyShare(valuer, victim, foe, -book.accuracyPenalty);
    case Status.LOWER_DEFENSE:
      return (
        (victim.side === valuer.side ? valuer.caution : 1) * accuracyShare(valuer, foe, victim, book.defensePenalty)
      );
    case Status.CHARM:
      return (round * accuracyShare(valuer, victim, foe, -book.charmPenalty)) / foes;
    case Status.TAUNT:
      return (Weight.status.taunt * round * accuracyShare(valuer, victim, foe, -book.tauntPenalty) * (foes - 1)) / foes;
    default:
      return round * disabledShare(valuer, victim, foe);
  }
}

/** How much of a round's cost a status would still take in the present round. */
export function shareOfThisRound(valuer: Valuer, victim: Fighter, foe: Fighter, status: number): number {
  if (status === Status.ONGOING_DAMAGE) return 0;
  const left = valuer.turnsLeft(victim);
  const pace = valuer.pace[victim.seat];
  const foeShare = valuer.turnsLeft(foe) / valuer.pace[foe.seat];
  if (status === Status.FREEZE) return Math.max(0, left - 1) / Math.max(Weight.least.extraPace, pace - 1);
  if (status === Status.LOWER_DEFENSE) return foeShare;
  if (status !== Status.SLEEP) return left / pace;
  const { rate, rateAsleep } = valuer.outlook(foe, victim);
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
  valuer: Valuer,
  source: Fighter,
  victim: Fighter,
  status: number,
  type: number,
  bonus: number,
  ongoing: number,
  damage = 0,
): number {
  const { scene } = valuer;
  const again = (victim.statuses & status) !== 0;
  if (!scene.canSuffer(victim, status, type) || (again && scene.rules.reapplying === 'ignore')) return 0;
  const foe = source.side === victim.side ? valuer.nearestFoe(victim) : source;
  const { saves } = valuer.outlook(foe, victim);
  const standing = Math.max(0, 1 - damage / victim.hp);
  let horizon = valuer.rounds[foe.side] * standing;
  // Only what stops the victim's attacks outlasts the time that its foe had left.
  if (status === Status.ONGOING_DAMAGE || status === Status.LOWER_DEFENSE || victim.side === valuer.side) {
    horizon = Math.min(horizon, valuer.rounds[victim.side]);
  }
  if (status === Status.ONGOING_DAMAGE) horizon = Math.min(horizon, (victim.hp - damage) / Math.max(1, ongoing));
  else if (status === Status.SLEEP)
    horizon *= valuer.outlook(foe, victim).rate / valuer.outlook(foe, victim).rateAsleep;

  const need = again ? victim.volatility[Status.statusIndex(status)] - victim.kit.save : 0;
  let rounds = within(horizon, saves.failedAfter(source.kit.die, bonus - victim.kit.save, need));
  if (again) rounds -= within(horizon, saves.failed(need));
  if (!again) rounds += shareOfThisRound(valuer, victim, foe, status);
  const idle = (status & FELT_ASLEEP) === 0 && (victim.statuses & Status.SLEEP) !== 0;
  return rounds * roundCost(valuer, victim, foe, status, ongoing) * (idle ? Weight.status.onSleeper : 1);
}

export function flinchWorth(valuer: Valuer, target: Fighter, initiative: number): number {
  const { scene } = valuer;
  if (!scene.canSuffer(target, Status.FLINCHING, 0) || target.statuses & Status.SLEEP) return 0;
  const lost = valuer.turnsLeft(target) - turnsFor(target, target.initiative - initiative);
  return (scene.rules.flinchCarriesOver && target.initiative <= 0 ? 1 : lost) * valuer.turnWorth[target.seat];
}

const unshoved = new Float64Array(1);

/** Push is worth the turns that it leaves the target out of range, and Pull those that it gives the user. */
export const shoveWorth: EffectPlay['hitWorth'] = (valuer, user, target, move, _damage, stands) => {
  const { scene } = valuer;
  if (!scene.canSuffer(target, Status.SHOVING, 0)) return 0;
  const before = valuer.distance(user, target);
  const after = Math.max(1, before + move.shove);
  const mayWalk = user.seat === scene.actor && scene.allowance > 0;
  if (scene.inPlay.length === 2 && scene.arena.open && user.seat === scene.actor && user !== target) {
    const gain = distanceWorths(valuer, user, after, [before], 1, 1, unshoved) - unshoved[0];
    return stands * gain * (mayWalk ? Weight.shove.beforeMoving : Weight.shove.afterMoving);
  }
  const reach = valuer.outlook(target, user).range + (mayStillMove(scene, target) ? target.kit.move : 0);
  const denied =
    (Number(before <= reach) - Number(after <= reach)) * valuer.turnsLeft(target) * valuer.turnWorth[target.seat];
  const { range } = valuer.outlook(user, target);
  const gained =
    (Number(after <= range) - Number(before <= range)) * valuer.turnsLeft(user) * valuer.turnWorth[user.seat];
  const ground = (denied + gained) * (mayWalk ? Weight.shove.beforeMoving : Weight.shove.afterMoving);
  return stands * (ground + hazardWorth(valuer, user, target, move));
};

/** What a fall, and the Spikes of others, do to a target that is pushed or pulled. */
function hazardWorth(valuer: Valuer, user: Fighter, target: Fighter, move: Move): number {
  const { scene } = valuer;
  if (scene.arena.relief === 0 && (scene.book.kinds.spikes === 0 || scene.inPlay.length <= 2)) return 0;
  const path = shovePath(target.gait, target, target.side, user, move.shove, scene.inPlay);
  let dice = fallDice(scene, target, path);
  for (const holder of spikesAlong(scene, target, path)) if (holder !== user) dice += spikesDice(scene, holder);
  return valuer.hurtWorth(target, valuer.meanOf(dice));
}
