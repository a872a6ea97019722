/** What it is worth to end a move at a distance, in a duel on open ground. */
import { isDisarmed } from '../battle/choices.js';
import type { Fighter } from '../battle/fighter.js';
import { turnsBefore } from '../battle/initiative.js';
import { mayStillMove } from '../battle/movement.js';
import { SLEEP } from '../catalog/statuses.js';
import { Footwork, Duel, conditionOf } from './footwork.js';
import { duelLullOf, type Valuer } from './valuer.js';

export function turnsToFear(valuer: Valuer, foe: Fighter): number {
  return foe.statuses & SLEEP || isDisarmed(foe) ? 0 : Math.max(0, valuer.turnsLeft(foe) - (foe.exhausted ? 1 : 0));
}

export function footworkOf(valuer: Valuer, fighter: Fighter, foe: Fighter): Footwork {
  const { scene } = valuer;
  const first = fighter.side === 0 ? fighter : foe;
  const second = fighter.side === 0 ? foe : fighter;
  const outlook = valuer.outlook(first, second);
  outlook.duel ??= new Duel(scene, [first, second], [outlook, valuer.outlook(second, first)]);
  return outlook.duel.footwork(
    fighter.side,
    conditionOf(first) | (conditionOf(second) << 4),
    duelLullOf(scene, fighter, foe),
  );
}

/**
 * Writes the worths of several distances at once. The first `singles` leave the Pokémon its turns,
 * and the rest are double moves. Returns the worth of the distance `here`.
 */
export function distanceWorths(
  valuer: Valuer,
  fighter: Fighter,
  here: number,
  gaps: readonly number[],
  singles: number,
  count: number,
  out: Float64Array,
): number {
  const foe = valuer.scene.sides[1 - fighter.side][0];
  const foeTurns = turnsToFear(valuer, foe);
  const footwork = footworkOf(valuer, fighter, foe);
  const foeMoves = foeTurns > 0 && mayStillMove(valuer.scene, foe);
  const armed = !isDisarmed(fighter);
  const before = armed ? turnsBefore(fighter, foe) : 0;
  const after = armed ? valuer.turnsLeft(fighter) - before : 0;
  for (let i = 0; i < singles; i++) out[i] = footwork.worth(gaps[i], before, after, foeTurns, foeMoves);
  for (let i = singles; i < count; i++) out[i] = footwork.worth(gaps[i], 0, 0, foeTurns, foeMoves);
  return footwork.worth(here, before, after, foeTurns, foeMoves);
}
