/** Which of the dex's moves can be honoured, and why the rest cannot. */
import type { MoveEffect } from '../../../dex/data.js';
import { realNameOf, type AnyMove } from '../../shared/homebrew.js';
import { MOVE_LOGIC } from '../catalog/moves.js';
import { STATUS_IDS } from '../catalog/statuses.js';

const NEEDS_STATS = 'it needs stats that the games have and this rulebook does not';
const NEEDS_CHOICE = 'it needs a choice that is yet to be made';
const REASONS: [reason: string, moves: string[]][] = [
  [NEEDS_CHOICE, ['Sucker Punch', 'Pursuit', 'Focus Punch', 'Me First', 'Fire Pledge', 'Grass Pledge', 'Water Pledge']],
  [NEEDS_STATS, ['Gyro Ball', 'Electro Ball', 'Beat Up', 'Foul Play', 'Body Press', 'Hidden Power']],
  [NEEDS_STATS, ['Power Split', 'Guard Split', 'Power Trick']],
  ['it needs items that the rulebook does not have', ['Fling', 'Natural Gift', 'Belch', 'Recycle']],
  ['it needs PP, which the rulebook does not count', ['Trump Card', 'Spite', 'Grudge']],
];
const REASON_BY_MOVE = new Map(REASONS.flatMap(([reason, moves]) => moves.map((move) => [move, reason] as const)));
const NO_RULE = 'the rulebook has no rule for what it does';
const OWN_STATES = ['mustrecharge', 'lockedmove'];

function isKnown({ volatileStatus, sideCondition, pseudoWeather, self }: MoveEffect): boolean {
  if (sideCondition ?? pseudoWeather) return false;
  if (self && !isKnown({ ...self, volatileStatus: undefined })) return false;
  if (self?.volatileStatus && !OWN_STATES.includes(self.volatileStatus)) return false;
  return volatileStatus === undefined || STATUS_IDS.has(volatileStatus);
}

/** Completes "... cannot be played: ". Nothing for a move that is honoured. */
export function whyUnsupported(move: AnyMove): string | undefined {
  const name = realNameOf(move) ?? '';
  const reason = REASON_BY_MOVE.get(name);
  if (reason !== undefined || MOVE_LOGIC.has(name)) return reason;
  if (move.scripted) return NO_RULE;
  if (move.terrain ?? move.slotCondition ?? move.mindBlownRecoil ?? move.stealsBoosts ?? move.ignoreAbility)
    return NO_RULE;
  if (move.weather === 'snowscape' || move.target === 'allies' || ![move, ...move.secondaries].every(isKnown))
    return NO_RULE;
  if (move.category === 'Status') return undefined;
  return move.power === 0 && !move.fixedDamage && !move.ohko ? 'it has no power' : undefined;
}
