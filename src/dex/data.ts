/** The shapes of the dex's data, as `scripts/dex-snapshot.mjs` writes them. Ids such as `brn` are Pokémon Showdown's. */

export type StatId = 'hp' | 'atk' | 'def' | 'spa' | 'spd' | 'spe';
export type BoostId = Exclude<StatId, 'hp'> | 'accuracy' | 'evasion';
export type Boosts = Partial<Record<BoostId, number>>;
export type StatusId = 'brn' | 'frz' | 'par' | 'psn' | 'tox' | 'slp';
export type Fraction = readonly [numerator: number, denominator: number];

/** How a species comes from the one before it. */
export interface Evolution {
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

export interface MoveEffect {
  /** In percent. */
  chance?: number;
  boosts?: Boosts;
  status?: StatusId;
  /** Such as `confusion`, `flinch`, `leechseed`, `partiallytrapped`, `lockedmove` or `mustrecharge`. */
  volatileStatus?: string;
  sideCondition?: string;
  pseudoWeather?: string;
  /** What happens to the user. */
  self?: MoveEffect;
}

export interface Secondary extends MoveEffect {
  chance: number;
}

export type MoveTarget =
  | 'normal'
  | 'any'
  | 'adjacentFoe'
  | 'randomNormal'
  | 'scripted'
  | 'allAdjacent'
  | 'allAdjacentFoes'
  | 'foeSide'
  | 'all'
  | 'self'
  | 'adjacentAlly'
  | 'adjacentAllyOrSelf'
  | 'allies'
  | 'allySide'
  | 'allyTeam';

/** Z-Moves and Max Moves are left out. The effects that it has directly apply to its `target`. */
export interface Move extends MoveEffect {
  name: string;
  /** One of the dex's types, but for Curse, which is `???` before generation 5. */
  type: string;
  category: 'Physical' | 'Special' | 'Status';
  /** 0 for a status move, and for an attack whose damage is fixed or worked out in battle. */
  power: number;
  /** In percent; null if it never misses. */
  accuracy: number | null;
  pp: number;
  priority: number;
  target: MoveTarget;
  /** Such as `contact`, `sound`, `punch`, `charge`, `recharge`, `futuremove`, `heal` and `snatch`. */
  flags: readonly string[];
  /** 1, or more for a high critical-hit ratio. */
  critRatio: number;
  secondaries: readonly Secondary[];
  /** Its description says that it has no additional effect. */
  plain: boolean;
  /**
   * Pokémon Showdown needs code for it, so these fields may not tell all that it does: Dream Eater, Fake Out and Sucker
   * Punch, but also Thunder, for its accuracy in rain. A move that is not scripted is described by its fields in full.
   */
  scripted: boolean;
  /** `raindance`, `sunnyday`, `sandstorm`, `hail` or `snowscape`. */
  weather?: string;
  terrain?: string;
  slotCondition?: string;
  /** Of the damage dealt. */
  drain?: Fraction;
  /** Of the damage dealt. */
  recoil?: Fraction;
  /** Of maximum HP. */
  heal?: Fraction;
  multihit?: number | readonly [least: number, most: number];
  /** Each hit checks accuracy. */
  multiaccuracy?: true;
  fixedDamage?: number | 'level';
  ohko?: true;
  selfSwitch?: true | 'copyvolatile' | 'shedtail';
  selfdestruct?: true | 'always' | 'ifHit';
  forceSwitch?: true;
  willCrit?: true;
  breaksProtect?: true;
  hasCrashDamage?: true;
  mindBlownRecoil?: true;
  struggleRecoil?: true;
  thawsTarget?: true;
  sleepUsable?: true;
  /** Protect and its kin. */
  stallingMove?: true;
  callsMove?: true;
  stealsBoosts?: true;
  ignoreDefensive?: true;
  ignoreEvasion?: true;
  ignoreAbility?: true;
  /** True of most status moves. */
  ignoreImmunity?: true;
  overrideOffensiveStat?: StatId;
  overrideOffensivePokemon?: 'target' | 'source';
  overrideDefensiveStat?: StatId;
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
