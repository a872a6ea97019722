/** How an attack's dice become damage. The battle and `greedy` both go by these. */

import type { Fighter } from './fighter.js';
import type { Move } from './move.js';

/** The dice that an attack rolls against a target, given those that boons add. */
export function diceAgainst(user: Fighter, move: Move, target: Fighter, bonus: number): number {
  if (move.dice === 0) return 0;
  let dice = move.dice + bonus;
  const { bonusDice } = user.kit;
  for (let i = 0; i < bonusDice.length; i++) dice += bonusDice[i](move);
  for (let i = 0; i < move.diceAgainst.length; i++) dice += move.diceAgainst[i](target.size);
  return dice > 0 ? dice : 0;
}

/** The sizes by which the user's traits raise an attack's dice just now. */
export function dieSteps(user: Fighter, move: Move): number {
  let steps = 0;
  const hooks = user.kit.dieSteps;
  for (let i = 0; i < hooks.length; i++) steps += hooks[i](user, move);
  return steps;
}

/** A sum of dice after type and Armor, each of which leaves at least 1. */
export function adjusted(rolled: number, multiplier: number, armor: number, roundsUp: boolean): number {
  if (multiplier === 1 && armor === 0) return rolled;
  if (rolled === 0 || multiplier === 0) return 0;
  const typed = roundsUp ? Math.ceil(rolled * multiplier) : Math.floor(rolled * multiplier);
  return Math.max(1, typed - armor) | 0;
}
