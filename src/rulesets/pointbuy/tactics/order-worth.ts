/** What a trainer's action is worth, over simply commanding its Pokémon. It looks at no other trainer's order. */
import { log } from '../../../sim/math.js';
import { Placing, Verb, choiceOf, numberOf, verbOf } from '../battle/actions.js';
import type { Fighter } from '../battle/fighter.js';
import type { Trainer } from '../battle/trainers.js';
import { CONFUSION, FREEZE, SLEEP } from '../catalog/statuses.js';
import type { Valuer } from './valuer.js';
import { Weight } from './weights.js';

/** The foes in play or, when all have just fainted, those who may replace them. */
function likelyFoes({ scene }: Valuer, side: number): Fighter[] {
  const inPlay = scene.sides[1 - side];
  return inPlay.length > 0 ? inPlay : scene.fighters.filter((foe) => foe.side !== side && foe.hp > 0);
}

/** The log of the HP that a Pokémon takes for each that it loses, both as shares of the maximum. */
function trade(valuer: Valuer, fighter: Fighter, foes: readonly Fighter[]): number {
  let [dealt, taken] = [0, 0];
  for (const foe of foes) {
    const [mine, theirs] = [valuer.outlook(fighter, foe), valuer.outlook(foe, fighter)];
    dealt += (mine.rate * mine.pace) / foe.kit.hp;
    taken += (theirs.rate * theirs.pace) / fighter.kit.hp;
  }
  const under = (status: number, weight: number): number => (fighter.statuses & status ? weight : 0);
  const { sleep, confusion, freeze } = Weight.hindrance;
  const hindrance = under(SLEEP, sleep) + under(CONFUSION, confusion) + under(FREEZE, freeze);
  return log(dealt / taken) - hindrance;
}

/** The share of a foe's HP that a Pokémon can expect to take in one round. */
function roundsWork(valuer: Valuer, fighter: Fighter): number {
  const shares = likelyFoes(valuer, fighter.side).map((foe) => {
    const { rate, pace } = valuer.outlook(fighter, foe);
    return Math.min(foe.hp, rate * pace) / foe.kit.hp;
  });
  return fighter.statuses & SLEEP ? 0 : Math.max(0, ...shares);
}

/** What an order costs where the Pokémon then goes without a command. */
function commandWorth(valuer: Valuer, { active }: Trainer, order: number): number {
  const { commanding } = valuer.scene.rules;
  const lost = commanding === 'strict' || (commanding === 'items' && verbOf(order) === Verb.item);
  return lost && active.inPlay ? Weight.item.fullHeal * roundsWork(valuer, active) : 0;
}

function releaseWorth(valuer: Valuer, { active }: Trainer, newcomer: Fighter, placing: number): number {
  const foes = likelyFoes(valuer, newcomer.side);
  const keepsAway = foes.every((foe) => valuer.outlook(newcomer, foe).range > valuer.outlook(foe, newcomer).range);
  const placed = placing === (keepsAway ? Placing.here : Placing.forward) ? Weight.release.placing : 0;
  const worth = trade(valuer, newcomer, foes) + placed;
  return active.inPlay ? worth - trade(valuer, active, foes) - Weight.release.margin : worth;
}

function itemWorth(valuer: Valuer, { party, active }: Trainer, index: number, patient: Fighter): number {
  const { heal, cures } = party.bag[index];
  const healed = Math.min(heal, patient.kit.hp - patient.hp);
  const desperate = patient === active && 3 * patient.hp < patient.kit.hp;
  const cured = patient.statuses & cures;
  const { fullHeal, wasted, majorCure, minorCure } = Weight.item;
  // An item is kept until none of it would be wasted, or until it is now or never.
  const healing = heal > 0 && (healed === heal || desperate) ? (fullHeal * healed) / patient.kit.hp : wasted;
  const curing = cured === 0 ? 0 : cured & (SLEEP | CONFUSION | FREEZE) ? majorCure : minorCure;
  const onBench = valuer.scene.round > 1 ? Weight.benched.later : Weight.benched.firstRound;
  return (healing + curing) * (patient === active ? 1 : onBench);
}

export function orderWorth(valuer: Valuer, trainer: Trainer, order: number): number {
  if (verbOf(order) === Verb.pass) return 0;
  const fighter = valuer.scene.fighters[choiceOf(order)];
  const worth =
    verbOf(order) === Verb.release
      ? releaseWorth(valuer, trainer, fighter, numberOf(order))
      : itemWorth(valuer, trainer, numberOf(order), fighter);
  return worth - commandWorth(valuer, trainer, order);
}
