/** What a trainer's action is worth, over simply commanding its Pokémon. It looks at no other trainer's order. */
import { Placing, Verb, choiceOf, numberOf, verbOf } from '../battle/actions.js';
import type { Fighter } from '../battle/fighter.js';
import type { Trainer } from '../battle/trainers.js';
import { CONFUSION, FREEZE, SLEEP } from '../catalog/statuses.js';
import type { Judge } from './judge.js';

/** A newcomer must trade this much better, on a log scale, to be worth the ground and boons that a switch gives up. */
const SWITCH_MARGIN = 0.25;

/** The foes in play or, when all have just fainted, those who may replace them. */
function likelyFoes({ scene }: Judge, side: number): Fighter[] {
  const inPlay = scene.sides[1 - side];
  return inPlay.length > 0 ? inPlay : scene.fighters.filter((foe) => foe.side !== side && foe.hp > 0);
}

/** The log of the HP that a Pokémon takes for each that it loses, both as shares of the maximum. */
function trade(judge: Judge, fighter: Fighter, foes: readonly Fighter[]): number {
  let [dealt, taken] = [0, 0];
  for (const foe of foes) {
    const [mine, theirs] = [judge.outlook(fighter, foe), judge.outlook(foe, fighter)];
    dealt += (mine.rate * mine.pace) / foe.kit.hp;
    taken += (theirs.rate * theirs.pace) / fighter.kit.hp;
  }
  const { statuses } = fighter;
  const hindrance = (statuses & SLEEP ? 0.7 : 0) + (statuses & CONFUSION ? 0.5 : 0) + (statuses & FREEZE ? 0.3 : 0);
  return Math.log(dealt / taken) - hindrance;
}

function releaseWorth(judge: Judge, { active }: Trainer, newcomer: Fighter, placing: number): number {
  const foes = likelyFoes(judge, newcomer.side);
  const keepsAway = foes.every((foe) => judge.outlook(newcomer, foe).range > judge.outlook(foe, newcomer).range);
  const placed = placing === (keepsAway ? Placing.here : Placing.forward) ? 0.01 : 0;
  const worth = trade(judge, newcomer, foes) + placed;
  return active.inPlay ? worth - trade(judge, active, foes) - SWITCH_MARGIN : worth;
}

function itemWorth(judge: Judge, { party, active }: Trainer, index: number, patient: Fighter): number {
  const { heal, cures } = party.bag[index];
  const healed = Math.min(heal, patient.kit.hp - patient.hp);
  const desperate = patient === active && 3 * patient.hp < patient.kit.hp;
  const cured = patient.statuses & cures;
  // An item is kept until none of it would be wasted, or until it is now or never.
  const healing = heal > 0 && (healed === heal || desperate) ? (2 * healed) / patient.kit.hp : -0.01;
  const curing = cured === 0 ? 0 : cured & (SLEEP | CONFUSION | FREEZE) ? 0.8 : 0.1;
  return (healing + curing) * (patient === active ? 1 : judge.scene.round > 1 ? 0.2 : 0.1);
}

export function orderWorth(judge: Judge, trainer: Trainer, order: number): number {
  if (verbOf(order) === Verb.pass) return 0;
  const fighter = judge.scene.fighters[choiceOf(order)];
  return verbOf(order) === Verb.release
    ? releaseWorth(judge, trainer, fighter, numberOf(order))
    : itemWorth(judge, trainer, numberOf(order), fighter);
}
