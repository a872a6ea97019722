/** The shapes of the dex's data, as `scripts/dex-snapshot.mjs` writes them. */
import type { Move } from './move.js';

export type StatId = 'hp' | 'atk' | 'def' | 'spa' | 'spd' | 'spe';

/** How a species comes from the one before it. */
interface Evolution {
  from: string;
  method: 'level' | 'levelFriendship' | 'levelHold' | 'levelMove' | 'levelExtra' | 'useItem' | 'trade' | 'other';
  level?: number;
  item?: string;
  move?: string;
}

export interface Species {
  name: string;
  /** In the National Pokédex. */
  number: number;
  /** Its own name, unless it is a forme. */
  baseSpecies: string;
  /** What its usual forme is called, and those that differ only in looks: "West", "East". */
  looks?: readonly string[];
  types: readonly string[];
  baseStats: Readonly<Record<StatId, number>>;
  /** Every ability that it can have, the usual one first; none before generation 3. */
  abilities: readonly string[];
  hiddenAbility?: string;
  /** Both are 0 for a species without gender. */
  genderRatio: { male: number; female: number };
  weightKg: number;
  /** 1 to 3, counting only the species of this generation. */
  stage: number;
  /** Evolutions still to come in this generation, by the longest branch. */
  stagesLeft: number;
  evolvesInto: readonly string[];
  evolution?: Evolution;
  /** Mythical Pokémon too. */
  legendary: boolean;
  /** A Mega Evolution or Primal Reversion. */
  mega: boolean;
  /** A forme that is taken only during a battle. */
  battleOnly: boolean;
  gigantamax: boolean;
}

/** A neutral nature has neither `plus` nor `minus`. */
export interface Nature {
  name: string;
  plus?: Exclude<StatId, 'hp'>;
  minus?: Exclude<StatId, 'hp'>;
}

export interface Snapshot {
  species: Species[];
  moves: Move[];
  types: string[];
  /** By attacking type, then defending type, both in the order of `types`. */
  chart: number[][];
  natures: Nature[];
  abilities: string[];
  items: string[];
}

/** A line for each species of the snapshot: indices of moves, with `@level` if learned by level, as in `12@5 40`. */
export type LearnsetSnapshot = string[];
