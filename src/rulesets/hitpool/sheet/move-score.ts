/** A rough worth of a move, in damage a turn, for choosing the moves of a sheet that lists none. */
import { realNameOf, type AnyMove } from '../../shared/homebrew.js';
import { MOVE_LOGIC } from '../catalog/moves.js';
import { NO_LOGIC } from '../catalog/move-logic.js';
import { whyUnsupported } from './support.js';

/** Attacks whose power is worked out in battle count as this. */
const USUAL_POWER = 40;

function statusScore(move: AnyMove): number {
  if (move.selfdestruct || move.target === 'adjacentAlly') return 0;
  if (move.status === 'slp' || move.status === 'tox' || move.heal) return 60;
  if (move.status || move.volatileStatus === 'confusion' || move.volatileStatus === 'leechseed') return 45;
  return move.boosts ? 15 + 10 * Object.keys(move.boosts).length : MOVE_LOGIC.get(move.name)?.doesNothing ? 0 : 10;
}

export function scoreMove(move: AnyMove, level: number): number {
  if (move.ohko || whyUnsupported(move) !== undefined) return 0;
  if (move.category === 'Status') return statusScore(move);
  const { fails, fixedDamage } = MOVE_LOGIC.get(realNameOf(move) ?? '') ?? NO_LOGIC;
  if (move.selfdestruct ?? fails ?? fixedDamage) return 5;
  const hits = typeof move.multihit === 'object' ? 3 : (move.multihit ?? 1);
  const power = move.fixedDamage === 'level' ? level : (move.fixedDamage ?? (move.power || USUAL_POWER));
  const slow = move.flags.some((flag) => ['charge', 'recharge', 'futuremove'].includes(flag));
  const costs =
    (slow ? 0.55 : 1) * (move.recoil ? 0.8 : 1) * (move.hasCrashDamage ? 0.3 : 1) * (move.self?.boosts ? 0.85 : 1);
  return (
    power * hits * costs * (move.accuracy === null ? 1.6 : 1) * (move.drain ? 1.4 : 1) + 5 * move.secondaries.length
  );
}
