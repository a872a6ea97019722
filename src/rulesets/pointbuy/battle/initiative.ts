import { Purpose } from '../../../sim/dice.js';
import { FREEZE } from '../catalog/statuses.js';
import type { Fighter } from './fighter.js';
import type { Scene } from './scene.js';

/** Whether it makes an Agility roll this round. */
export function rollsInitiative(fighter: Fighter): boolean {
  return fighter.kit.initiative < 0 && (fighter.statuses & FREEZE) === 0;
}

export function rollInitiative(scene: Scene, fighter: Fighter): void {
  const { kit } = fighter;
  let face = 0;
  if (rollsInitiative(fighter)) {
    face = scene.dice.roll(kit.die, fighter.streams + Purpose.initiative);
    scene.luck?.rolledInitiative(fighter, face);
    fighter.initiative = face + kit.agility;
  } else fighter.initiative = kit.initiative < 0 ? scene.book.frozenInitiative : kit.initiative;
  fighter.initiative -= fighter.flinchDebt;
  scene.narrator?.rolledInitiative(fighter, face);
}

/** Above 0 if a Pokémon goes before another: by more initiative, or else by fewer turns taken this round. */
function leadOver(fighter: Fighter, other: Fighter): number {
  return fighter.initiative - other.initiative || other.turnsThisRound - fighter.turnsThisRound;
}

/** Of those with initiative left, whoever leads the rest, or one of the leaders by lot. */
export function nextToAct(scene: Scene): Fighter | undefined {
  const { inPlay } = scene;
  if (inPlay.length !== 2) return nextOfMany(scene);
  const lead = leadOver(inPlay[0], inPlay[1]);
  // The sign picks the leader, as the processor could not guess a branch.
  const leader = inPlay[lead >>> 31];
  if (leader.initiative <= 0) return undefined;
  return lead === 0 ? drawLots(scene, leader, 2) : leader;
}

function nextOfMany(scene: Scene): Fighter | undefined {
  const { inPlay } = scene;
  let best: Fighter | undefined;
  let tied = 0;
  for (let i = 0; i < inPlay.length; i++) {
    const fighter = inPlay[i];
    if (fighter.initiative <= 0) continue;
    const lead = best === undefined ? 1 : leadOver(fighter, best);
    if (lead > 0) {
      best = fighter;
      tied = 1;
    } else if (lead === 0) tied++;
  }
  return tied > 1 && best !== undefined ? drawLots(scene, best, tied) : best;
}

function drawLots(scene: Scene, first: Fighter, tied: number): Fighter {
  let lot = scene.dice.roll(tied, scene.fighters[0].streams + Purpose.other);
  for (const fighter of scene.inPlay) {
    if (leadOver(fighter, first) !== 0 || --lot > 0) continue;
    scene.narrator?.wonTie(fighter);
    return fighter;
  }
  return first;
}

/** The turns that this much initiative is good for, if nothing changes. */
export function turnsFor(fighter: Fighter, initiative: number): number {
  if (initiative <= 0) return 0;
  return fighter.kit.oneTurnARound ? 1 : ((initiative - 1) / fighter.kit.turnCost + 1) | 0;
}

/** The turns that a foe has left this round before the next of a Pokémon that has one to come. */
export function turnsBetween(scene: Scene, foe: Fighter, fighter: Fighter): number {
  const next = fighter.initiative - (fighter.seat === scene.actor ? fighter.kit.turnCost : 0);
  const winsTie = foe.turnsThisRound <= fighter.turnsThisRound ? 1 : 0;
  return turnsFor(foe, foe.initiative - next + winsTie);
}

/** The turns that the Pokémon whose turn it is has, after this one, before the next of a foe that has yet to act. */
export function turnsBefore(fighter: Fighter, foe: Fighter): number {
  return fighter.kit.oneTurnARound
    ? 0
    : turnsFor(fighter, fighter.initiative - fighter.kit.turnCost - Math.max(0, foe.initiative));
}
