/** What it is worth to take a reaction, over turning it down. */
import { isAvailable } from '../battle/choices.js';
import type { Fighter } from '../battle/fighter.js';
import { turnsFor } from '../battle/initiative.js';
import { mayStillMove } from '../battle/movement.js';
import { Reaction } from '../catalog/hooks.js';
import { statusIndex } from '../catalog/statuses.js';
import { distance } from '../grid/bodies.js';
import { hitWorth } from './attack-worth.js';
import { forecast } from './forecast.js';
import { footworkOf } from './position.js';
import { type Valuer } from './valuer.js';
import { roundCost } from './status-worth.js';
import { TIE, Weight } from './weights.js';

/** How likely a better moment is to come, from 0 in the last round to 1 with several to go. */
function future(valuer: Valuer): number {
  const rounds = valuer.hasReserves(1 - valuer.side)
    ? valuer.rounds[1 - valuer.side]
    : Math.min(valuer.rounds[0], valuer.rounds[1]);
  return Math.max(0, Math.min(1, (rounds - Weight.betterMoment.from) / Weight.betterMoment.over));
}

/** What the attack in progress does to a target if it hits. */
function blowWorth(valuer: Valuer, target: Fighter): number {
  const { user, move } = valuer.scene.strike;
  const damageWorth = forecast(valuer, user, move, target, 0, target.boons);
  const stake = valuer.knockout * Weight.faint;
  return hitWorth(valuer, user, move, target, damageWorth) + stake;
}

function rerollWorth(valuer: Valuer, fighter: Fighter, attacking: boolean): number {
  const { strike } = valuer.scene;
  const { opposed, user, move } = strike;
  // Nobody spends a reroll on an interception, which only moves the blow.
  if (opposed.intercepting) return -1;
  const { target } = strike.attempts[strike.cursor];
  let turned = 0;
  for (let face = 1; face <= fighter.kit.die; face++) {
    const accuracy = attacking ? face : opposed.accuracyFace;
    const hits = opposed.favoursAttacker(user, accuracy, attacking ? opposed.defenseFace : face);
    if (hits === attacking) turned += 1 / fighter.kit.die;
  }
  const worth = blowWorth(valuer, target) / (move.swipes ? Math.max(1, strike.dice(target)) : 1);
  const foe = valuer.nearestFoe(fighter);
  const usual = attacking ? valuer.turnWorth[fighter.seat] : valuer.turnWorth[foe.seat];
  return turned * worth - Weight.keep.reroll * usual * future(valuer) - TIE;
}

function volatilityWorth(valuer: Valuer, user: Fighter): number {
  const { scene } = valuer;
  const { strike } = scene;
  const { target } = strike.attempts[strike.cursor];
  const { saves } = valuer.outlook(user, target);
  const lasts = (volatility: number): number =>
    Math.min(valuer.rounds[user.side], saves.failed(volatility - target.kit.save));
  let gain = -lasts(strike.volatility);
  for (let face = 1; face <= user.kit.die; face++) gain += lasts(face + scene.aim(user, strike.move)) / user.kit.die;
  const cost = roundCost(valuer, target, user, strike.move.statusList[strike.part], strike.ongoing);
  const margin = Weight.reroll.volatilityMargin + Weight.keep.volatility * future(valuer);
  return gain * cost - valuer.turnWorth[user.seat] * margin;
}

function saveWorth(valuer: Valuer, fighter: Fighter): number {
  const { status } = valuer.scene.saves;
  const foe = valuer.nearestFoe(fighter);
  const { saves } = valuer.outlook(foe, fighter);
  const need = fighter.volatility[statusIndex(status)] - fighter.kit.save;
  const cost = roundCost(valuer, fighter, foe, status, fighter.ongoing);
  return cost * (saves.chance(need) - Weight.keep.save * future(valuer)) - Weight.keep.anySave * future(valuer) - TIE;
}

function initiativeWorth(valuer: Valuer, fighter: Fighter): number {
  const foe = valuer.nearestFoe(fighter);
  const steps = fighter.gait.stepsToRange(fighter.x, fighter.y, foe, valuer.outlook(fighter, foe).range);
  if (steps > fighter.kit.move) return -1;
  const { die, agility } = fighter.kit;
  const face = fighter.initiative - agility;
  const turns = valuer.pace[fighter.seat] - turnsFor(fighter, fighter.initiative);
  return turns + (Weight.reroll.goingFirst * ((die + 1) / 2 - face)) / die - Weight.keep.initiative * future(valuer);
}

/** Pure Power is kept for a bigger attack, and is not spent on a target that will faint anyway. */
function raiseWorth(valuer: Valuer, user: Fighter): number {
  const { strike } = valuer.scene;
  const { target, dice } = strike.attempts[0];
  forecast(valuer, user, strike.move, target, 0, target.boons);
  if (strike.count === 1 && valuer.knockout > Weight.sureKnockout) return valuer.scene.fighters.length > 2 ? -1 : 1;
  const size = (count: number, type: number): number => count * target.chart[type];
  const later = user.kit.attacks.filter((move) => isAvailable(user, move) && !move.sleepingTargetOnly);
  const biggest = Math.max(0, ...later.map((move) => size(move.dice, move.type)));
  const now = strike.count * size(Math.max(dice, strike.move.dice), strike.move.type);
  return now - Weight.keep.purePower * biggest * future(valuer);
}

/** Stalling lets a foe use up its move first. That is worth it only if it costs no turn and no attack now. */
function stallWorth(valuer: Valuer, fighter: Fighter, initiative: number): number {
  const { scene } = valuer;
  const foe = valuer.nearestFoe(fighter);
  const lost = turnsFor(fighter, fighter.initiative) - turnsFor(fighter, initiative);
  if (fighter.hasMoved || foe.initiative <= initiative || !mayStillMove(scene, foe)) return -1;
  if (scene.inPlay.length === 2 && scene.arena.open) {
    const footwork = footworkOf(valuer, fighter, foe);
    const worth = (leads: boolean, own: number): number =>
      footwork.beforeMoves(distance(fighter, foe), leads, turnsFor(fighter, own) - 1, valuer.turnsLeft(foe) - 1);
    return worth(false, initiative) - worth(true, fighter.initiative) - Weight.stall + TIE * initiative;
  }
  if (lost > 0) return -1;
  const steps = fighter.gait.stepsToRange(fighter.x, fighter.y, foe, valuer.outlook(fighter, foe).range);
  const foeSteps = foe.gait.stepsToRange(foe.x, foe.y, fighter, valuer.outlook(foe, fighter).range);
  return steps > fighter.kit.move && foeSteps > foe.kit.move ? 1 + initiative / 100 : -1;
}

/** An interceptor is hit for certain, where the target might have been missed. */
function interceptWorth(valuer: Valuer, fighter: Fighter): number {
  const { strike } = valuer.scene;
  const { target } = strike.attempts[strike.cursor];
  if (fighter.side !== target.side) return -1;
  forecast(valuer, strike.user, strike.move, target, 0, target.boons);
  const hit = target.boons & valuer.scene.book.kinds.protects ? 0 : valuer.hit;
  const own = fighter.boons & valuer.scene.book.kinds.protects ? 0 : blowWorth(valuer, fighter);
  return hit * blowWorth(valuer, target) - own - TIE;
}

export function reactionWorth(valuer: Valuer, fighter: Fighter, reaction: number, choice: number): number {
  const { strike } = valuer.scene;
  switch (reaction) {
    case Reaction.ignoreResistance:
      return strike.move.dice > 0 || strike.attempts[strike.cursor - 1].target.chart[strike.move.type] === 0 ? 1 : -1;
    case Reaction.raiseDice:
      return raiseWorth(valuer, fighter);
    case Reaction.rerollAccuracy:
      return strike.inflicting ? volatilityWorth(valuer, fighter) : rerollWorth(valuer, fighter, true);
    case Reaction.rerollDefense:
      return rerollWorth(valuer, fighter, false);
    case Reaction.rerollAgility:
      return initiativeWorth(valuer, fighter);
    case Reaction.rerollSave:
      return saveWorth(valuer, fighter);
    case Reaction.stall:
      return stallWorth(valuer, fighter, choice);
    default:
      return interceptWorth(valuer, fighter);
  }
}
