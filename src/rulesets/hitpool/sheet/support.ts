/** Which of the dex's moves can be honoured, and why the rest cannot. */
import { isPowerless } from '../../../dex/move.js';
import { realNameOf, type AnyMove } from '../../shared/homebrew.js';
import { MOVE_LOGIC } from '../catalog/moves.js';
import { STATUS_IDS } from '../catalog/statuses.js';

const NEEDS_STATS = 'it needs stats that the games have and this rulebook does not';
const NEEDS_CHOICE = 'it needs a choice that is yet to be made';
const REASONS: [reason: string, moves: string[]][] = [
  [NEEDS_CHOICE, ['Sucker Punch', 'Pursuit', 'Focus Punch', 'Me First', 'Fire Pledge', 'Grass Pledge', 'Water Pledge']],
  [NEEDS_STATS, ['Gyro Ball', 'Electro Ball', 'Beat Up', 'Foul Play', 'Body Press']],
  ['it needs its type, as in "Hidden Power Fire"', ['Hidden Power']],
  [NEEDS_STATS, ['Power Split', 'Guard Split', 'Power Trick']],
  ['it needs items that the rulebook does not have', ['Fling', 'Natural Gift', 'Belch', 'Recycle']],
  ['it needs PP, which the rulebook does not count', ['Trump Card', 'Spite', 'Grudge']],
];
const REASON_BY_MOVE = new Map(REASONS.flatMap(([reason, moves]) => moves.map((move) => [move, reason] as const)));
const NO_RULE = 'the rulebook has no rule for what it does';

/** Completes "... cannot be played: ". Nothing for a move that is honoured. */
export function whyUnsupported(move: AnyMove): string | undefined {
  const name = realNameOf(move) ?? '';
  const reason = REASON_BY_MOVE.get(name);
  if (reason !== undefined || MOVE_LOGIC.has(name)) return reason;
  if (move.scripted || move.changesField || move.stealsBoosts || move.ignoresAbility) return NO_RULE;
  if (move.hpCost === 'half' || move.weather === 'snow' || move.target === 'user and allies') return NO_RULE;
  if ([move, ...move.sideEffects].some(({ inflicts }) => inflicts && !STATUS_IDS.has(inflicts))) return NO_RULE;
  return move.category !== 'Status' && isPowerless(move) ? 'it has no power' : undefined;
}
