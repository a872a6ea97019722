/** A Pokémon as the engine takes it: plain JSON, with every fact from the dex folded in. */
import type { Move as DexMove } from '../../dex/move.js';
import type { LevelSheet } from '../shared/level-market.js';
import type { Gender } from '../shared/sheet-keys.js';
import type { Affliction, Status, Weather } from './statuses.js';

export interface SideEffect {
  /** In percent. */
  chance: number;
  inflicts: Affliction;
}

/** The games' facts that these rules take as they are. A crash costs half of maximum HP. */
type Kept = Pick<DexMove, 'name' | 'category' | 'power' | 'accuracy' | 'pp' | 'oneHitKo' | 'hits'> &
  Pick<DexMove, 'crashes' | 'charges' | 'recharges' | 'rampages' | 'pivots'>;

export interface Move extends Kept {
  /** Left out if the type chart does not apply. */
  type?: string;
  /** False for a move on its user or the weather. */
  aimed: boolean;
  fixedDamage?: number;
  drains?: boolean;
  /** One part in this many. */
  recoil?: number;
  faints?: 'always' | 'if it lands';
  /** It sends the target to the bench. */
  drags?: boolean;
  heals?: boolean;
  weather?: Weather;
  /** What a status move does to its target. */
  inflicts?: Affliction;
  sideEffects?: SideEffect[];
  /** Its entry in the table of special moves. */
  special?: string;
}

export interface Build {
  species: string;
  level: number;
  types: string[];
  /** Null if the sheet does not say, and the species may be either. */
  gender: Gender | null;
  weightKg: number;
  hp: number;
  /** The games' multiplier for each attacking type that is not neutral. */
  chart: [type: string, multiplier: number][];
  /** The statuses that its types keep off. */
  immunities: Status[];
  item: 'Leftovers' | null;
  moves: Move[];
  start: { hp: number; status: Status | null };
  /** A sheet that gives this build. */
  sheet: LevelSheet;
}
