/** The moves and reactions that a Pokémon has left this round. */
import { lowestBit } from '../../shared/bits.js';
import { BOUND, ENCORED, PSYCHIC_TERRAIN, ROOTED, SILENCED, TAUNTED } from '../catalog/marks.js';
import { HELPLESS } from '../catalog/statuses.js';
import { BLOCKED, DOUBLED, HEALED, RAISED_SHIELD, RECHARGING, type Fighter } from './fighter.js';
import type { Scene } from './scene.js';

/** The pain that a Pokémon has the Will to ignore. The last point is never spent. */
export const ignorablePain = ({ pain, will }: Fighter): number => Math.min(pain, will - 1);

/** The moves of an encore, as bits. */
function encoreMoves({ encore }: Fighter): number {
  let moves = 0;
  for (let rest = encore; rest !== 0; rest >>>= 5) moves |= 1 << ((rest & 31) - 1);
  return moves;
}

/** The first move of an encore that is among these, as a bit. */
export function nextInEncore({ encore }: Fighter, moves: number): number {
  let next = 0;
  for (let rest = encore; rest !== 0; rest >>>= 5) next = moves & (1 << ((rest & 31) - 1)) || next;
  return next;
}

/** The moves that must be charged first, as bits. */
export function chargersOf(scene: Scene, { kit }: Fighter): number {
  let moves = kit.chargers;
  for (let rest = moves; rest !== 0; rest &= rest - 1)
    if (kit.moves[lowestBit(rest)].rule.charges?.(scene) === 0) moves ^= rest & -rest;
  return moves;
}

/** Whether a Pokémon can neither switch nor escape. */
export function isBlocked(scene: Scene, fighter: Fighter): boolean {
  if (fighter.kit.ability.slippery || fighter.item?.slippery) return false;
  if (fighter.flags & BLOCKED || fighter.marks & (BOUND | ROOTED)) return true;
  for (let i = 0; i < scene.parties.length; i++) {
    const { side, hp, kit } = scene.parties[i].active;
    if (side !== fighter.side && hp > 0 && kit.ability.traps?.(scene, fighter)) return true;
  }
  return false;
}

function rarelyBarred(scene: Scene, fighter: Fighter): number {
  const { climate } = scene;
  const { kit, marks } = fighter;
  let moves = 0;
  if (marks & TAUNTED || fighter.item?.noSupport) moves |= kit.supports;
  if (marks & SILENCED) moves |= kit.sounds;
  if (marks & ENCORED) moves |= kit.all & ~encoreMoves(fighter);
  if (scene.laid[0] & PSYCHIC_TERRAIN && scene.isGrounded(fighter)) moves |= kit.early;
  for (let rest = kit.conditional; rest !== 0; rest &= rest - 1)
    if (!kit.moves[lowestBit(rest)].rule.usable?.(scene, fighter)) moves |= rest & -rest;
  if (climate.forbids !== '') for (const { type, bit } of kit.moves) if (type === climate.forbids) moves |= bit;
  return moves;
}

const BARRING = TAUNTED | SILENCED | ENCORED;

/** The moves that something forbids, as bits. */
export function barredMoves(scene: Scene, fighter: Fighter): number {
  const bars = (fighter.marks & BARRING) | (scene.laid[0] & PSYCHIC_TERRAIN) | fighter.kit.conditional;
  const unhindered = bars === 0 && fighter.item?.noSupport !== true && scene.climate.forbids === '';
  return unhindered ? fighter.disabledMove : fighter.disabledMove | rarelyBarred(scene, fighter);
}

/** The shields and heals that a Pokémon has had its one of this round, and the moves that it has not the Will for. */
function spentMoves({ rules }: Scene, { kit, flags, will }: Fighter): number {
  const moves = (flags & RAISED_SHIELD ? kit.shields : 0) | (flags & HEALED ? kit.heals : 0);
  return will <= rules.moves.healWill ? moves | kit.heals | kit.costly : moves;
}

/** The moves that a Pokémon is not kept from, whether or not it has used them this round, as bits. */
export function movesAllowed(scene: Scene, fighter: Fighter): number {
  const { kit } = fighter;
  const moves = kit.all & ~barredMoves(scene, fighter);
  return (kit.shields | kit.heals | kit.costly) === 0 ? moves : moves & ~spentMoves(scene, fighter);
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
  if (fighter.clashes >= scene.rules.reactionsPerRound || fighter.marks & TAUNTED) return 0;
  const held = fighter.bound < 0 ? 0 : 1 << fighter.bound;
  return movesLeft(scene, fighter) & fighter.kit.clashers & ~(fighter.place.neverMoves | held);
}
