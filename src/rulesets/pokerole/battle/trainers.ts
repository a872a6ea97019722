/** What a trainer may do once all Pokémon have passed. */
import { NOBODY, NO_OPTION, Outcome } from '../../../sim/battle.js';
import { Purpose } from '../../../sim/dice.js';
import { POISONS } from '../catalog/statuses.js';
import { Event, Kind, actionOf, indexOf, kindOf } from './actions.js';
import { isBlocked } from './allowed.js';
import { damageOf } from './damage.js';
import { COVERED, type Fighter } from './fighter.js';
import type { Scene } from './scene.js';
import { DEFENSE, DEXTERITY } from './stats.js';
import { rolled } from './telling.js';

const CURES = { nothing: 0, poison: POISONS, everything: -1 };

export function medicineOf(
  scene: Scene,
  fighter: Fighter,
  item: number,
): { name: string; heal: number; cures: number } {
  const { name } = scene.partyOf(fighter).setup.bag[item];
  const { heal, cures } = scene.rules.items[name];
  return { name, heal: Math.min(heal, fighter.maxHp - fighter.hp), cures: CURES[cures] & fighter.status };
}

export function listTrainerActions(scene: Scene, fighter: Fighter, out: Int32Array): number {
  const { options } = fighter.place;
  const { bag, inFray } = scene.partyOf(fighter);
  let count = 0;
  out[count++] = Kind.pass;
  if (options[Kind.cover] !== NO_OPTION && (fighter.flags & COVERED) === 0) out[count++] = Kind.cover;
  if (options[Kind.fray] !== NO_OPTION && !inFray) out[count++] = Kind.fray;
  if (options[Kind.run] !== NO_OPTION && !scene.climate.all.stopsEscapes && !isBlocked(scene, fighter))
    out[count++] = Kind.run;
  for (let item = 0; item < bag.length; item++) {
    const { heal, cures } = medicineOf(scene, fighter, item);
    if (bag[item] > 0 && (heal > 0 || cures !== 0)) out[count++] = actionOf(Kind.item, item, 0);
  }
  return count;
}

function runAway(scene: Scene, fighter: Fighter): void {
  const foes = scene.parties.map(({ active }) => active).filter(({ side, hp }) => side !== fighter.side && hp > 0);
  const chase = Math.max(0, ...foes.map(({ stats, kit }) => stats[DEXTERITY] + kit.athletic));
  const { runDice } = scene.rules.trainer;
  const own = scene.pool(runDice, fighter.streams + Purpose.other);
  const theirs = scene.pool(chase, fighter.streams + Purpose.other);
  const rolls = `${rolled(own, runDice)} against ${rolled(theirs, chase)}`;
  scene.log?.(`${fighter.name}'s trainer runs: ${rolls}. ${own > theirs ? 'They escape' : 'They are caught'}.`);
  if (own <= theirs) return;
  scene.recorder?.event(fighter.seat, Event.escape);
  scene.outcome = fighter.side === 0 ? Outcome.loss : Outcome.win;
}

/** A trainer in the fray that does nothing else Struggles against the foe with the least HP. */
function strikeBlow(scene: Scene, fighter: Fighter): void {
  const foe = scene
    .foesOf(fighter)
    .sort((a, b) => a.hp - b.hp)
    .at(0);
  if (foe === undefined) return;
  const { trainer, leastDamageDice } = scene.rules;
  const stream = fighter.streams + Purpose.other;
  const accuracy = scene.pool(trainer.brawlDice, stream);
  scene.log?.(`${fighter.name}'s trainer strikes at ${foe.name}: ${rolled(accuracy, trainer.brawlDice)}, needing 1.`);
  if (accuracy === 0) return;
  const successes = scene.pool(Math.max(leastDamageDice, trainer.strength - foe.stats[DEFENSE]), stream);
  scene.hurt(foe, damageOf(scene, successes, 0, 0, 0), NOBODY, ' from the blow');
}

export function takeTrainerAction(scene: Scene, fighter: Fighter, action: number): void {
  const kind = kindOf(action);
  if (kind === Kind.run) runAway(scene, fighter);
  else if (kind === Kind.pass && scene.partyOf(fighter).inFray) strikeBlow(scene, fighter);
  else if (kind === Kind.fray) {
    scene.partyOf(fighter).inFray = true;
    scene.log?.(`${fighter.name}'s trainer enters the fray, and gives no more orders.`);
  } else if (kind === Kind.cover) {
    const { coverDice, coverSuccesses } = scene.rules.trainer;
    const successes = scene.pool(coverDice, fighter.streams + Purpose.other);
    if (successes >= coverSuccesses) fighter.flags |= COVERED;
    scene.log?.(
      `${fighter.name}'s trainer searches for cover: ${rolled(successes, coverDice)}. It ${successes >= coverSuccesses ? 'works' : 'fails'}.`,
    );
  } else if (kind === Kind.item) {
    const { name, heal, cures } = medicineOf(scene, fighter, indexOf(action));
    scene.partyOf(fighter).bag[indexOf(action)]--;
    scene.log?.(`${fighter.name}'s trainer uses one ${name}.`);
    if (heal > 0) scene.heal(fighter, heal);
    scene.cure(fighter, cures);
  }
}
