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
  let dealt = 0;
  let taken = 0;
  for (const foe of foes) {
    const mine = valuer.outlook(fighter, foe);
    const theirs = valuer.outlook(foe, fighter);
    dealt += (mine.rate * mine.pace) / foe.kit.hp;
    taken += (theirs.rate * theirs.pace) / fighter.kit.hp;
  }
  const { statuses } = fighter;
  const { sleep, confusion, freeze } = Weight.hindrance;
  const hindrance =
    (statuses & SLEEP ? sleep : 0) + (statuses & CONFUSION ? confusion : 0) + (statuses & FREEZE ? freeze : 0);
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

/** What sending out a newcomer is worth, wherever it is placed. */
function releaseWorth(valuer: Valuer, { active }: Trainer, newcomer: Fighter): number {
  const foes = likelyFoes(valuer, newcomer.side);
  const worth = trade(valuer, newcomer, foes);
  return active.inPlay ? worth - trade(valuer, active, foes) - Weight.release.margin : worth;
}

/** Only a newcomer that outranges every foe keeps away. */
function bestPlacing(valuer: Valuer, newcomer: Fighter): number {
  for (const foe of likelyFoes(valuer, newcomer.side))
    if (valuer.outlook(newcomer, foe).range <= valuer.outlook(foe, newcomer).range) return Placing.forward;
  return Placing.here;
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

/** Writes the worth of each order. A newcomer's placings come one after another, and share the work. */
export function orderWorths(
  valuer: Valuer,
  trainer: Trainer,
  orders: Int32Array,
  count: number,
  out: Float64Array,
): void {
  let newcomer: Fighter | undefined;
  let release = 0;
  let placing = 0;
  for (let i = 0; i < count; i++) {
    const order = orders[i];
    const fighter = valuer.scene.fighters[choiceOf(order)];
    if (verbOf(order) === Verb.release && fighter !== newcomer) {
      newcomer = fighter;
      release = releaseWorth(valuer, trainer, fighter);
      placing = bestPlacing(valuer, fighter);
    }
    if (verbOf(order) === Verb.pass) out[i] = 0;
    else if (verbOf(order) === Verb.item) out[i] = itemWorth(valuer, trainer, numberOf(order), fighter);
    else out[i] = release + (numberOf(order) === placing ? Weight.release.placing : 0);
    if (verbOf(order) !== Verb.pass) out[i] -= commandWorth(valuer, trainer, order);
  }
}
