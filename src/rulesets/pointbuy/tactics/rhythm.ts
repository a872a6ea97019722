/** How two Pokémon's turns fall among each other, over all the initiatives that they may roll. */
import type { Fighter } from '../battle/fighter.js';
import { turnsBetween } from '../battle/initiative.js';
import type { Kit } from '../battle/kit.js';
import type { Valuer } from './valuer.js';

/** From one Pokémon's side, in an average round. */
export interface Rhythm {
  /** The chance that the round's first turn is its own. */
  leads: number;
  /** Its turns before the foe's first. */
  ahead: number;
  /** Its turns that it knows another of its own will follow. */
  spare: number;
  /** Its turns that one of the foe's follows, in this round or the next. */
  runs: number;
}

/** The initiatives that a Pokémon is equally likely to start a round with. */
export function initiativesOf(kit: Kit): number[] {
  const all: number[] = [];
  for (let face = 1; face <= kit.die; face++) all.push(kit.initiative < 0 ? face + kit.agility : kit.initiative);
  return all;
}

const MOST_KEPT = 2000;
const rhythms = new Map<string, Rhythm>();
const keyOf = ({ die, agility, initiative, oneTurnARound }: Kit): string =>
  `${die} ${agility} ${initiative} ${oneTurnARound}`;

export function rhythmOf(own: Kit, foe: Kit, turnCost: number): Rhythm {
  const key = `${keyOf(own)} ${keyOf(foe)} ${turnCost}`;
  if (rhythms.size > MOST_KEPT) rhythms.clear();
  const rhythm = rhythms.get(key) ?? countRhythm(own, foe, turnCost);
  rhythms.set(key, rhythm);
  return rhythm;
}

function countRhythm(own: Kit, foe: Kit, turnCost: number): Rhythm {
  const after = (kit: Kit, initiative: number): number => (kit.oneTurnARound ? 0 : initiative - turnCost);
  const each = 1 / own.die / foe.die;
  const rhythm = { leads: 0, ahead: 0, spare: 0, runs: 0 };
  let closes = 0;
  for (const foeRoll of initiativesOf(foe)) {
    for (const roll of initiativesOf(own)) {
      const turns = Math.max(0, Math.ceil((roll - foeRoll) / turnCost));
      rhythm.leads += each * (roll === foeRoll ? 0.5 : Number(roll > foeRoll));
      rhythm.ahead += each * (roll === foeRoll ? 0.5 : own.oneTurnARound ? Math.min(1, turns) : turns);
      let ownLast = false;
      for (let [mine, theirs] = [roll, foeRoll]; mine > 0 || theirs > 0;) {
        const ownTurn: boolean = mine > theirs || (mine === theirs && !ownLast);
        if (ownLast) rhythm[ownTurn ? 'spare' : 'runs'] += each;
        if (ownTurn) mine = after(own, mine);
        else theirs = after(foe, theirs);
        ownLast = ownTurn;
      }
      if (ownLast) closes += each;
    }
  }
  rhythm.runs += closes * (1 - rhythm.leads);
  return rhythm;
}

/** The chance that a Pokémon's next turn comes before its foe's next. */
export function chanceToFollowUp(valuer: Valuer, fighter: Fighter, foe: Fighter): number {
  if (valuer.turnsLeft(fighter) > 0) return turnsBetween(valuer.scene, foe, fighter) === 0 ? 1 : 0;
  return valuer.turnsLeft(foe) > 0 ? 0 : valuer.outlook(fighter, foe).rhythm.leads;
}
