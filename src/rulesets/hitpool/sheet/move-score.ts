/** A rough worth of a move, in damage a turn, for choosing the moves of a sheet that lists none. */
import { fixedDamageAt, usualHits, type Condition } from '../../../dex/move.js';
import { realNameOf, type AnyMove } from '../../shared/homebrew.js';
import { MOVE_LOGIC } from '../catalog/moves.js';
import { NO_LOGIC } from '../catalog/move-logic.js';
import { whyUnsupported } from './support.js';

/** Attacks whose power is worked out in battle count as this. */
const USUAL_POWER = 40;
const HARMFUL = new Set<Condition>(['burn', 'freeze', 'paralysis', 'poison', 'confusion', 'leech seed']);

function statusScore(move: AnyMove): number {
  if (move.userFaints || move.target === 'ally') return 0;
  if (move.inflicts === 'sleep' || move.inflicts === 'bad poison' || move.heal) return 60;
  if (move.inflicts && HARMFUL.has(move.inflicts)) return 45;
  return move.boosts ? 15 + 10 * Object.keys(move.boosts).length : MOVE_LOGIC.get(move.name)?.doesNothing ? 0 : 10;
}

export function scoreMove(move: AnyMove, level: number): number {
  if (move.oneHitKo || whyUnsupported(move) !== undefined) return 0;
  if (move.category === 'Status') return statusScore(move);
  const { fails, fixedDamage } = MOVE_LOGIC.get(realNameOf(move) ?? '') ?? NO_LOGIC;
  if (move.userFaints ?? fails ?? fixedDamage) return 5;
  const power = (fixedDamageAt(move, level) ?? (move.power || USUAL_POWER)) * usualHits(move);
  const slow = move.charges || move.recharges || move.delayed;
  const costs = (slow ? 0.55 : 1) * (move.recoil ? 0.8 : 1) * (move.crashes ? 0.3 : 1) * (move.selfBoosts ? 0.85 : 1);
  return power * costs * (move.accuracy === null ? 1.6 : 1) * (move.drain ? 1.4 : 1) + 5 * move.sideEffects.length;
}
