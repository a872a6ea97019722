import type { StatId } from '../../dex/data.js';
import type { LevelSheet } from '../shared/level-market.js';

/** All that a move gives. */
export interface Attack {
  name: string;
  type: string;
  special: boolean;
  /** The move does more in the games. */
  stripped: boolean;
}

export interface Build {
  /** Null for one that has only types. */
  species: string | null;
  types: string[];
  level: number;
  nature: string | null;
  /** With what its item adds. */
  stats: Record<StatId, number>;
  /** Only one that is played. */
  item?: string;
  canEvolve: boolean;
  aim: number;
  startHp: number;
  canDie: boolean;
  attacks: Attack[];
  /** By attacking type, the multipliers other than 1. */
  chart: Record<string, number>;
  /** What it was made from, with the species and moves filled in. */
  sheet: LevelSheet;
}

export const COUNTER = 'Counter';
export const SWITCH = 'Switch';

/** The games have a move called Counter, which tactics must be able to tell from the counter-attack. */
export function optionNameOf({ name }: Attack): string {
  return name === COUNTER || name === SWITCH ? `${name} (move)` : name;
}
