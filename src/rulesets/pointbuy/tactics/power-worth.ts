/** What powers are worth to `greedy`. */
import { isAvailable } from '../battle/choices.js';
import type { Fighter } from '../battle/fighter.js';
import { turnsBetween } from '../battle/initiative.js';
import type { Move } from '../battle/move.js';
import { mayStillMove } from '../battle/movement.js';
import { PARALYSIS, SLEEP, statusIndex } from '../catalog/statuses.js';
import { adjacent, distance } from '../grid/bodies.js';
import { targetWorth } from './attack-worth.js';
import { forecast } from './forecast.js';
import { type Judge } from './judge.js';
import { accuracyShare, roundCost, shareOfThisRound } from './status-worth.js';
import { danger, exposure, threatsTo } from './threats.js';
import { Weight } from './weights.js';

/** The chance that a foe in range of a charging attack is still there when it is released. */
function staysInRange(judge: Judge, fighter: Fighter, move: Move, foe: Fighter): number {
  const { scene } = judge;
  const { stays } = Weight;
  if (distance(fighter, foe) + foe.kit.move <= move.range || foe.statuses & (SLEEP | PARALYSIS)) return stays.trapped;
  const canLeave = mayStillMove(scene, foe) && foe.initiative > 0;
  if (judge.turnsLeft(fighter) <= 0) return canLeave ? stays.nextRoundIfFree : stays.nextRound;
  return canLeave && turnsBetween(scene, foe, fighter) > 0 ? stays.thisRoundIfFree : stays.thisRound;
}

/** The best attack that a Pokémon can expect to make on its next turn, with these boons. */
export function nextAttackWorth(judge: Judge, fighter: Fighter, boons: number, only?: Move): number {
  const { scene } = judge;
  const thisRound = judge.turnsLeft(fighter) > 0;
  const own = fighter.seat === scene.actor ? scene.allowance : mayStillMove(scene, fighter) ? fighter.kit.move : 0;
  const steps = only ? 0 : own + (thisRound ? 0 : fighter.kit.move);
  let best = 0;
  for (const foe of scene.sides[1 - fighter.side]) {
    const comes =
      (thisRound ? mayStillMove(scene, foe) : true) && judge.outlook(foe, fighter).range <= fighter.kit.longestRange;
    for (const move of only ? [only] : fighter.kit.attacks) {
      if (!isAvailable(fighter, move) || !scene.mayTarget(fighter, move, foe)) continue;
      if (move.delayed && !only && fighter.charged !== move.index) continue;
      const short = fighter.gait.stepsToRange(fighter.x, fighter.y, foe, move.range) - steps;
      // The nearer it is already, the likelier that it will choose to close in, or that the foe will.
      let inRange = comes && short <= foe.kit.move ? Weight.inRange.ifFoeComes : Weight.inRange.otherwise;
      if (only && short <= 0) inRange = staysInRange(judge, fighter, only, foe);
      else if (short <= 0) inRange = short + own <= 0 ? Weight.inRange.already : Weight.inRange.afterMove;
      const targets = Math.min(move.targets, 1 + Weight.furtherTarget * (scene.sides[foe.side].length - 1));
      best = Math.max(best, inRange * targets * targetWorth(judge, fighter, move, foe, boons));
    }
  }
  return best;
}

/** What a boon adds to the next attack. A rough figure from the best attack's damage settles most cases. */
function preparationWorth(judge: Judge, holder: Fighter, kept: number, boon: number): number {
  if (holder.statuses & SLEEP || holder.exhausted) return 0;
  const foe = judge.nearestFoe(holder);
  const [move] = judge.outlook(holder, foe).threats;
  if (move !== undefined && judge.toBeat > 0 && move.hitExtras === 0 && judge.scene.inPlay.length === 2) {
    const rough =
      forecast(judge, holder, move, foe, kept | boon, 0) * judge.hit -
      forecast(judge, holder, move, foe, kept, 0) * judge.hit;
    if (rough < judge.toBeat) return Weight.preparation.rough * rough;
  }
  const gain = nextAttackWorth(judge, holder, kept | boon) - nextAttackWorth(judge, holder, kept);
  const renewed = (holder.boons & ~kept & boon) !== 0;
  const share = renewed ? judge.patience * Weight.preparation.renewed : Weight.preparation.fresh;
  return (1 - danger(judge, holder, kept)) * gain * share;
}

function weatherWorth(judge: Judge, user: Fighter, boon: number): number {
  const { scene } = judge;
  let worth = 0;
  for (const fighter of scene.inPlay) {
    const foe = judge.nearestFoe(fighter);
    const { option } = judge.outlook(fighter, foe);
    const change = option < 0 ? 0 : scene.book.weather(boon, fighter.kit.moves[option].type);
    const turns = fighter === user ? 1 : judge.pace[fighter.seat] / judge.pace[user.seat];
    const gain = Math.sign(change) * accuracyShare(judge, fighter, foe, change) * turns * judge.turnWorth[fighter.seat];
    worth += fighter.side === user.side ? gain : -gain;
  }
  return Weight.power.weather * worth;
}

function spikesWorth(judge: Judge, user: Fighter, dice: number): number {
  let worth = 0;
  for (const foe of judge.scene.sides[1 - user.side]) {
    const leaves = judge.outlook(foe, user).range > 1 ? Weight.leavesSpikes.ranged : Weight.leavesSpikes.melee;
    if (adjacent(foe, user)) worth += leaves * Math.min(foe.hp, judge.meanOf(dice)) * judge.hpWorth[foe.seat];
  }
  return Weight.power.spikes * worth;
}

/** Giving a boon to a Pokémon, the user or an ally. */
export function boonWorth(judge: Judge, holder: Fighter, boon: number, repeatable: boolean): number {
  const { scene } = judge;
  const { kinds } = scene.book;
  if (boon & kinds.weather) return weatherWorth(judge, holder, boon);
  if (boon & kinds.spikes) return spikesWorth(judge, holder, scene.book.sum(boon, scene.book.amounts.spikes));
  // Its own boons from the last turn run out as this one ends.
  const kept = holder.seat === scene.actor ? 0 : holder.boons;
  if (boon & kinds.nextAttack) return preparationWorth(judge, holder, kept, boon);
  if (threatsTo(judge, holder).length === 0) return 0;
  if ((boon & kinds.endures) === 0)
    return (
      Weight.power.defence * judge.patience * (exposure(judge, holder, kept) - exposure(judge, holder, kept | boon))
    );
  const risk = danger(judge, holder, kept);
  if (risk === 0) return 0;
  // Endure that can be kept up is a way never to lose. Used once, it only wastes the attacks that come meanwhile.
  if (repeatable) return risk * (Weight.faint + judge.rounds[holder.side]);
  const wasted = threatsTo(judge, holder).reduce((sum, { foe, times }) => sum + times * judge.turnWorth[foe.seat], 0);
  return Weight.power.defence * risk * wasted;
}

export function cureWorth(judge: Judge, patient: Fighter, status: number): number {
  const foe = judge.nearestFoe(patient);
  const { saves } = judge.outlook(foe, patient);
  const need = patient.volatility[statusIndex(status)] - patient.kit.save;
  const rounds =
    shareOfThisRound(judge, patient, foe, status) + Math.min(saves.failed(need), judge.rounds[0], judge.rounds[1]);
  return saves.chance(need) * rounds * roundCost(judge, patient, foe, status, patient.ongoing);
}

export function recoverWorth(judge: Judge, user: Fighter, move: Move, allies: number): number {
  const amount = judge.meanOf(move.dice);
  let worth = 0;
  for (const ally of judge.scene.sides[user.side]) {
    if ((allies & ally.bit) === 0) continue;
    const healed = judge.healWorth(ally, amount);
    // A single use is better kept until none of it would be wasted.
    worth += move.encounter ? healed - (amount * judge.hpWorth[ally.seat] - healed) : healed;
  }
  return Weight.power.healing * worth;
}

export function stormWorth(judge: Judge, user: Fighter, dice: number, sheltered: number): number {
  let worth = 0;
  for (const fighter of judge.scene.inPlay) {
    if (fighter.types & sheltered) continue;
    const amount = judge.meanOf(dice);
    // Only a storm that cannot fail to end it is as good as a knockout; one's own risk starts sooner.
    const own = fighter.side === user.side;
    if (own) worth -= judge.hurtWorth(fighter, Weight.storm.ownRisk * amount);
    else worth += Math.min(amount, fighter.hp) * judge.hpWorth[fighter.seat];
    if (!own && fighter.hp <= amount) worth += Weight.storm.knockout * judge.turnWorth[user.seat];
  }
  return Weight.power.storm * worth * (1 - danger(judge, user, 0));
}

/** Changing type: what it does to the foes' best attacks and to the user's own STAB, for the rest of the battle. */
export function retypeWorth(judge: Judge, user: Fighter, type: number): number {
  const { scene } = judge;
  const foes = scene.sides[1 - user.side];
  const rates = (): [dealt: number, taken: number] => [
    foes.reduce((sum, foe) => sum + judge.outlook(user, foe).rate, 0),
    foes.reduce((sum, foe) => sum + judge.outlook(foe, user).rate, 0),
  ];
  const [dealt, taken] = rates();
  const { typing, types, chart } = user;
  [user.typing, user.types, user.chart] = [type, 1 << type, scene.book.chart(type)];
  const [newDealt, newTaken] = rates();
  [user.typing, user.types, user.chart] = [typing, types, chart];
  const rounds = judge.rounds[user.side] / scene.sides[user.side].length;
  return rounds * (Math.sqrt(judge.caution) * (1 - newTaken / taken) + (1 - dealt / newDealt));
}
