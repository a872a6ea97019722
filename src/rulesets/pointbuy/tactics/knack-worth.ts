/** What it is worth to take a reaction, over turning it down. */
import { isAvailable } from '../battle/choices.js';
import type { Fighter } from '../battle/fighter.js';
import { turnsFor } from '../battle/initiative.js';
import { mayStillMove } from '../battle/movement.js';
import { Knack } from '../catalog/hooks.js';
import { statusIndex } from '../catalog/statuses.js';
import { hitWorth } from './attack-worth.js';
import { forecast } from './forecast.js';
import { type Judge } from './judge.js';
import { roundCost } from './status-worth.js';
import { TIE, Weight } from './weights.js';

/** How likely a better moment is to come, from 0 in the last round to 1 with several to go. */
function future(judge: Judge): number {
  const rounds = judge.hasReserves(1 - judge.side)
    ? judge.rounds[1 - judge.side]
    : Math.min(judge.rounds[0], judge.rounds[1]);
  return Math.max(0, Math.min(1, (rounds - Weight.betterMoment.from) / Weight.betterMoment.over));
}

/** What the attack in progress does to a target if it hits. */
function blowWorth(judge: Judge, target: Fighter): number {
  const { user, move } = judge.scene.strike;
  const damageWorth = forecast(judge, user, move, target, 0, target.boons);
  const stake = judge.knockout * Weight.faint;
  return hitWorth(judge, user, move, target, damageWorth) + stake;
}

function rerollWorth(judge: Judge, fighter: Fighter, attacking: boolean): number {
  const { strike } = judge.scene;
  const { contest, user, move } = strike;
  // Nobody spends a reroll on an interception, which only moves the blow.
  if (contest.intercepting) return -1;
  const { target } = strike.marks[strike.cursor];
  let turned = 0;
  for (let face = 1; face <= fighter.kit.die; face++) {
    const hits = contest.favoursAttacker(
      user,
      attacking ? face : contest.accuracyFace,
      attacking ? contest.defenseFace : face,
    );
    if (hits === attacking) turned += 1 / fighter.kit.die;
  }
  const worth = blowWorth(judge, target) / (move.swipes ? Math.max(1, strike.dice(target)) : 1);
  const foe = judge.nearestFoe(fighter);
  const usual = attacking ? judge.turnWorth[fighter.seat] : judge.turnWorth[foe.seat];
  return turned * worth - Weight.keep.reroll * usual * future(judge) - TIE;
}

function volatilityWorth(judge: Judge, user: Fighter): number {
  const { scene } = judge;
  const { strike } = scene;
  const { target } = strike.marks[strike.cursor];
  const { saves } = judge.outlook(user, target);
  const lasts = (volatility: number): number =>
    Math.min(judge.rounds[user.side], saves.failed(volatility - target.kit.save));
  let gain = -lasts(strike.volatility);
  for (let face = 1; face <= user.kit.die; face++) gain += lasts(face + scene.aim(user, strike.move)) / user.kit.die;
  const cost = roundCost(judge, target, user, strike.move.statusList[strike.part], strike.ongoing);
  return (
    gain * cost - judge.turnWorth[user.seat] * (Weight.reroll.volatilityMargin + Weight.keep.volatility * future(judge))
  );
}

function saveWorth(judge: Judge, fighter: Fighter): number {
  const { status } = judge.scene.saves;
  const foe = judge.nearestFoe(fighter);
  const { saves } = judge.outlook(foe, fighter);
  const need = fighter.volatility[statusIndex(status)] - fighter.kit.save;
  const cost = roundCost(judge, fighter, foe, status, fighter.ongoing);
  return cost * (saves.chance(need) - Weight.keep.save * future(judge)) - Weight.keep.anySave * future(judge) - TIE;
}

function initiativeWorth(judge: Judge, fighter: Fighter): number {
  const foe = judge.nearestFoe(fighter);
  const steps = fighter.gait.stepsToRange(fighter.x, fighter.y, foe, judge.outlook(fighter, foe).range);
  if (steps > fighter.kit.move) return -1;
  const { die, agility } = fighter.kit;
  const face = fighter.initiative - agility;
  const turns = judge.pace[fighter.seat] - turnsFor(fighter, fighter.initiative);
  return turns + (Weight.reroll.goingFirst * ((die + 1) / 2 - face)) / die - Weight.keep.initiative * future(judge);
}

/** Pure Power is kept for a bigger attack, and is not spent on a target that will faint anyway. */
function raiseWorth(judge: Judge, user: Fighter): number {
  const { strike } = judge.scene;
  const { target, dice } = strike.marks[0];
  forecast(judge, user, strike.move, target, 0, target.boons);
  if (strike.count === 1 && judge.knockout > Weight.sureKnockout) return judge.scene.fighters.length > 2 ? -1 : 1;
  const size = (count: number, type: number): number => count * target.chart[type];
  const later = user.kit.attacks.filter((move) => isAvailable(user, move) && !move.sleepingTargetOnly);
  const biggest = Math.max(0, ...later.map((move) => size(move.dice, move.type)));
  const now = strike.count * size(Math.max(dice, strike.move.dice), strike.move.type);
  return now - Weight.keep.purePower * biggest * future(judge);
}

/** Stalling lets a foe use up its move first. That is worth it only if it costs no turn and no attack now. */
function stallWorth(judge: Judge, fighter: Fighter, initiative: number): number {
  const { scene } = judge;
  const foe = judge.nearestFoe(fighter);
  const lost = turnsFor(fighter, fighter.initiative) - turnsFor(fighter, initiative);
  if (fighter.hasMoved || foe.initiative <= initiative || !mayStillMove(scene, foe) || lost > 0) return -1;
  const steps = fighter.gait.stepsToRange(fighter.x, fighter.y, foe, judge.outlook(fighter, foe).range);
  const foeSteps = foe.gait.stepsToRange(foe.x, foe.y, fighter, judge.outlook(foe, fighter).range);
  return steps > fighter.kit.move && foeSteps > foe.kit.move ? 1 + initiative / 100 : -1;
}

/** An interceptor is hit for certain, where the target might have been missed. */
function interceptWorth(judge: Judge, fighter: Fighter): number {
  const { strike } = judge.scene;
  const { target } = strike.marks[strike.cursor];
  if (fighter.side !== target.side) return -1;
  forecast(judge, strike.user, strike.move, target, 0, target.boons);
  const hit = target.boons & judge.scene.book.kinds.protects ? 0 : judge.hit;
  const own = fighter.boons & judge.scene.book.kinds.protects ? 0 : blowWorth(judge, fighter);
  return hit * blowWorth(judge, target) - own - TIE;
}

export function knackWorth(judge: Judge, fighter: Fighter, knack: number, choice: number): number {
  const { strike } = judge.scene;
  switch (knack) {
    case Knack.ignoreResistance:
      return strike.move.dice > 0 || strike.marks[strike.cursor - 1].target.chart[strike.move.type] === 0 ? 1 : -1;
    case Knack.raiseDice:
      return raiseWorth(judge, fighter);
    case Knack.rerollAccuracy:
      return strike.inflicting ? volatilityWorth(judge, fighter) : rerollWorth(judge, fighter, true);
    case Knack.rerollDefense:
      return rerollWorth(judge, fighter, false);
    case Knack.rerollAgility:
      return initiativeWorth(judge, fighter);
    case Knack.rerollSave:
      return saveWorth(judge, fighter);
    case Knack.stall:
      return stallWorth(judge, fighter, choice);
    default:
      return interceptWorth(judge, fighter);
  }
}
