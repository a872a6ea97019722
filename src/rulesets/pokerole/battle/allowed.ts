/** The moves and reactions that a Pokémon has left this round. */
import { HELPLESS } from '../catalog/statuses.js';
import { DOUBLED, HEALED, RAISED_SHIELD, RECHARGING, type Fighter } from './fighter.js';
import type { Scene } from './scene.js';

/** The pain that a Pokémon has the Will to ignore. The last point is never spent. */
export const ignorablePain = ({ pain, will }: Fighter): number => Math.min(pain, will - 1);

/** The moves that are disabled or that the weather forbids, as bits. */
export function barredMoves({ climate }: Scene, { kit, disabledMove }: Fighter): number {
  let moves = disabledMove;
  if (!climate.calm && climate.forbids !== '')
    for (const { type, bit } of kit.moves) if (type === climate.forbids) moves |= bit;
  return moves;
}

/** The moves that a Pokémon is not kept from, whether or not it has used them this round, as bits. */
export function movesAllowed(scene: Scene, fighter: Fighter): number {
  const { kit, flags } = fighter;
  let moves = kit.all & ~barredMoves(scene, fighter);
  if (flags & RAISED_SHIELD) moves &= ~kit.shields;
  if (kit.heals !== 0 && (flags & HEALED || fighter.will <= scene.rules.moves.healWill)) moves &= ~kit.heals;
  return moves;
}

/** The moves that a Pokémon may still use this round, as bits. */
export const movesLeft = (scene: Scene, fighter: Fighter): number => movesAllowed(scene, fighter) & ~fighter.used;

export function canReact({ rules }: Scene, fighter: Fighter): boolean {
  if ((fighter.status & HELPLESS) !== 0 || (fighter.flags & RECHARGING) !== 0) return false;
  // A Pokémon just switched in has more than the most actions, so that free reactions are barred too.
  return fighter.actions < rules.actionsPerRound + (rules.reactionsAreActions ? 0 : 1);
}

export const evasionsLeft = ({ rules }: Scene, fighter: Fighter): number =>
  (fighter.flags & DOUBLED
    ? Math.max(rules.moves.doubleTeamEvasions, rules.reactionsPerRound)
    : rules.reactionsPerRound) - fighter.evasions;

/** The moves that a Pokémon could clash with, as bits. */
export function clashersLeft(scene: Scene, fighter: Fighter): number {
  if (fighter.clashes >= scene.rules.reactionsPerRound) return 0;
  const held = fighter.bound < 0 ? 0 : 1 << fighter.bound;
  return movesLeft(scene, fighter) & fighter.kit.clashers & ~(fighter.place.neverMoves | held);
}
