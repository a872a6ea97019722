/** What powers are worth to `greedy`. */
import { isAvailable } from '../battle/choices.js';
import type { Fighter } from '../battle/fighter.js';
import { turnsBetween } from '../battle/initiative.js';
import type { Move } from '../battle/move.js';
import { mayStillMove } from '../battle/movement.js';
import { PARALYSIS, SLEEP, statusIndex, ONGOING_DAMAGE } from '../catalog/statuses.js';
import { adjacent, distance } from '../grid/bodies.js';
import { targetWorth } from './attack-worth.js';
import { enduringWorth } from './endure.js';
import { forecast } from './forecast.js';
import { guardingPays } from './guard.js';
import { accuracyShare, roundCost, shareOfThisRound } from './status-worth.js';
import { danger, exposure, threatsTo } from './threats.js';
import type { Valuer } from './valuer.js';
import { Weight } from './weights.js';

/** The chance that a foe in range of a charging attack is still there when it is released. */
function staysInRange(valuer: Valuer, fighter: Fighter, move: Move, foe: Fighter): number {
  const { scene } = valuer;
  const { stays } = Weight;
  if (distance(fighter, foe) + foe.kit.move <= move.range || foe.statuses & (SLEEP | PARALYSIS)) return stays.trapped;
  const canLeave = mayStillMove(scene, foe) && foe.initiative > 0;
  if (valuer.turnsLeft(fighter) <= 0) return canLeave ? stays.nextRoundIfFree : stays.nextRound;
  return canLeave && turnsBetween(scene, foe, fighter) > 0 ? stays.thisRoundIfFree : stays.thisRound;
}

/** The best attack on a foe that a Pokémon can expect to make on its next turn, with these boons. */
export function nextAttackWorth(valuer: Valuer, fighter: Fighter, foe: Fighter, boons: number, only?: Move): number {
  const { scene } = valuer;
  const thisRound = valuer.turnsLeft(fighter) > 0;
  const own = fighter.seat === scene.actor ? scene.allowance : mayStillMove(scene, fighter) ? fighter.kit.move : 0;
  const steps = only ? 0 : own + (thisRound ? 0 : fighter.kit.move);
  const comes =
    (thisRound ? mayStillMove(scene, foe) : true) && valuer.outlook(foe, fighter).range <= fighter.kit.longestRange;
  let best = 0;
  for (const move of only ? [only] : fighter.kit.attacks) {
    if (!isAvailable(fighter, move) || !scene.mayTarget(fighter, move, foe)) continue;
    if (move.delayed && !only && fighter.charged !== move.index) continue;
    const short = fighter.gait.stepsToRange(fighter.x, fighter.y, foe, move.range) - steps;
    // The nearer it is already, the likelier that it will choose to close in, or that the foe will.
    let inRange = comes && short <= foe.kit.move ? Weight.inRange.ifFoeComes : Weight.inRange.otherwise;
    if (only && short <= 0) inRange = staysInRange(valuer, fighter, only, foe);
    else if (short <= 0) inRange = short + own <= 0 ? Weight.inRange.already : Weight.inRange.afterMove;
    const targets = Math.min(move.targets, 1 + Weight.furtherTarget * (scene.sides[foe.side].length - 1));
    best = Math.max(best, inRange * targets * targetWorth(valuer, fighter, move, foe, boons));
  }
  return best;
}

/** What a boon adds to the next attack on the nearest foe. A rough figure from the best attack's damage settles most cases. */
function preparationWorth(valuer: Valuer, holder: Fighter, kept: number, boon: number): number {
  if (holder.statuses & SLEEP || holder.exhausted) return 0;
  const foe = valuer.nearestFoe(holder);
  const [move] = valuer.outlook(holder, foe).threats;
  if (move !== undefined && valuer.toBeat > 0 && move.hitExtras === 0) {
    const rough =
      forecast(valuer, holder, move, foe, kept | boon, 0) * valuer.hit -
      forecast(valuer, holder, move, foe, kept, 0) * valuer.hit;
    if (rough < valuer.toBeat) return Weight.preparation.rough * rough;
  }
  const gain = nextAttackWorth(valuer, holder, foe, kept | boon) - nextAttackWorth(valuer, holder, foe, kept);
  const renewed = (holder.boons & ~kept & boon) !== 0;
  const share = renewed ? valuer.patience * Weight.preparation.renewed : Weight.preparation.fresh;
  return (1 - danger(valuer, holder, kept)) * gain * share;
}

function feelsWeather({ scene }: Valuer, { kit: { attacks } }: Fighter, boon: number): boolean {
  for (let i = 0; i < attacks.length; i++) if (scene.book.weather(boon, attacks[i].type) !== 0) return true;
  return false;
}

function weatherWorth(valuer: Valuer, user: Fighter, boon: number): number {
  const { scene } = valuer;
  let worth = 0;
  for (const fighter of scene.inPlay) {
    if (!feelsWeather(valuer, fighter, boon)) continue;
    const foe = valuer.nearestFoe(fighter);
    const { option } = valuer.outlook(fighter, foe);
    const change = option < 0 ? 0 : scene.book.weather(boon, fighter.kit.moves[option].type);
    const turns = fighter === user ? 1 : valuer.pace[fighter.seat] / valuer.pace[user.seat];
    const gain =
      Math.sign(change) * accuracyShare(valuer, fighter, foe, change) * turns * valuer.turnWorth[fighter.seat];
    worth += fighter.side === user.side ? gain : -gain;
  }
  return Weight.power.weather * worth;
}

function spikesWorth(valuer: Valuer, user: Fighter, dice: number): number {
  let worth = 0;
  for (const foe of valuer.scene.sides[1 - user.side]) {
    const leaves = valuer.outlook(foe, user).range > 1 ? Weight.leavesSpikes.ranged : Weight.leavesSpikes.melee;
    if (adjacent(foe, user)) worth += leaves * valuer.hurtWorth(foe, valuer.meanOf(dice));
  }
  return Weight.power.spikes * worth;
}

/**
 * What multiplies a defence in a duel. A foe of shorter range gets in few attacks, so on a round's last turn each is worth
 * a round of its work; and while it has Ongoing Damage, time is on the defender's side.
 */
function scarcityOfAttacks(valuer: Valuer, holder: Fighter): number {
  if (valuer.scene.inPlay.length > 2) return 1;
  const foe = valuer.nearestFoe(holder);
  const outranged =
    valuer.turnsLeft(holder) === 0 && valuer.outlook(holder, foe).range > valuer.outlook(foe, holder).range;
  const scarcity = outranged ? Math.max(1, Weight.scarcity.outranged * valuer.pace[foe.seat]) : 1;
  return foe.statuses & ONGOING_DAMAGE ? Weight.scarcity.bleeding * scarcity : scarcity;
}

/** Giving a boon to a Pokémon, the user or an ally. */
export function boonWorth(valuer: Valuer, holder: Fighter, boon: number, repeatable: boolean): number {
  const { scene } = valuer;
  const { kinds } = scene.book;
  if (boon & kinds.weather) return weatherWorth(valuer, holder, boon);
  if (boon & kinds.spikes) return spikesWorth(valuer, holder, scene.book.sum(boon, scene.book.amounts.spikes));
  // Its own boons from the last turn run out as this one ends.
  const kept = holder.seat === scene.actor ? 0 : holder.boons;
  if (boon & kinds.nextAttack) return preparationWorth(valuer, holder, kept, boon);
  if (boon & kinds.endures && repeatable && scene.fighters.length === 2) return enduringWorth(valuer, holder, kept);
  // It may yet move into reach, or the foe come farther than was reckoned.
  if (threatsTo(valuer, holder).length === 0) return scene.fighters.length === 2 && repeatable ? Weight.idle : 0;
  const guards = boon & (kinds.protects | kinds.counters) && repeatable && scene.fighters.length === 2;
  if (guards && guardingPays(valuer, holder, (boon & kinds.counters) !== 0))
    return Weight.guard.overAttack * Math.max(valuer.toBeat, valuer.turnWorth[holder.seat]);
  const share = Weight.power.defence * valuer.patience * scarcityOfAttacks(valuer, holder);
  if (!(boon & kinds.endures)) return share * (exposure(valuer, holder, kept) - exposure(valuer, holder, kept | boon));
  const risk = danger(valuer, holder, kept);
  if (risk === 0) return 0;
  if (repeatable) return risk * (Weight.faint + valuer.rounds[holder.side]);
  // Used once, Endure only wastes the attacks that come meanwhile.
  const wasted = threatsTo(valuer, holder).reduce((sum, { foe, times }) => sum + times * valuer.turnWorth[foe.seat], 0);
  return Weight.power.defence * risk * wasted;
}

export function cureWorth(valuer: Valuer, patient: Fighter, status: number): number {
  const foe = valuer.nearestFoe(patient);
  const { saves } = valuer.outlook(foe, patient);
  const need = patient.volatility[statusIndex(status)] - patient.kit.save;
  const rounds =
    shareOfThisRound(valuer, patient, foe, status) + Math.min(saves.failed(need), valuer.rounds[0], valuer.rounds[1]);
  return saves.chance(need) * rounds * roundCost(valuer, patient, foe, status, patient.ongoing);
}

export function recoverWorth(valuer: Valuer, user: Fighter, move: Move, allies: number): number {
  const amount = valuer.meanOf(move.dice);
  let worth = 0;
  for (const ally of valuer.scene.sides[user.side]) {
    if ((allies & ally.bit) === 0) continue;
    const healed = valuer.healWorth(ally, amount);
    // A single use is better kept until none of it would be wasted.
    worth += move.encounter ? healed - (amount * valuer.hpWorth[ally.seat] - healed) : healed;
  }
  return Weight.power.healing * worth;
}

export function stormWorth(valuer: Valuer, user: Fighter, dice: number, sheltered: number): number {
  let worth = 0;
  for (const fighter of valuer.scene.inPlay) {
    if (fighter.types & sheltered) continue;
    const amount = valuer.meanOf(dice);
    // Only a storm that cannot fail to end it is as good as a knockout; one's own risk starts sooner.
    const own = fighter.side === user.side;
    if (own) worth -= valuer.hurtWorth(fighter, Weight.storm.ownRisk * amount);
    else worth += Math.min(amount, fighter.hp) * valuer.hpWorth[fighter.seat];
    if (!own && fighter.hp <= amount) worth += Weight.storm.knockout * valuer.turnWorth[user.seat];
  }
  return Weight.power.storm * worth * (1 - danger(valuer, user, 0));
}

/** Changing type: what it does to the foes' best attacks and to the user's own STAB, for the rest of the battle. */
export function retypeWorth(valuer: Valuer, user: Fighter, type: number): number {
  const { scene } = valuer;
  const foes = scene.sides[1 - user.side];
  const { typing, types, chart } = user;
  let [dealt, taken, newDealt, newTaken] = [0, 0, 0, 0];
  for (const foe of foes) {
    const mine = valuer.outlook(user, foe);
    const theirs = valuer.outlook(foe, user);
    dealt += mine.rate;
    taken += theirs.rate;
    user.typing = type;
    user.types = 1 << type;
    user.chart = scene.book.chart(type);
    newDealt += mine.rateRetyped(user, foe);
    newTaken += theirs.rateRetyped(foe, user);
    user.typing = typing;
    user.types = types;
    user.chart = chart;
  }
  const rounds = valuer.rounds[user.side] / scene.sides[user.side].length;
  return rounds * (Math.sqrt(valuer.caution) * (1 - newTaken / taken) + (1 - dealt / newDealt));
}
