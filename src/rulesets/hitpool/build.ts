/** A build as the engine gets it: plain JSON, with every fact from the dex folded in. */
import type { Dex } from '../../dex/dex.js';
import type { LevelSheet } from '../shared/level-market.js';

export const FORMATS = ['single', 'double', 'triple', 'rotation', 'horde'] as const;
export const WEATHERS = ['clear', 'rain', 'sun', 'sandstorm', 'hail'] as const;
export const Weather = { clear: 0, rain: 1, sun: 2, sandstorm: 3, hail: 4 } as const;
export const NO_WEATHER = -1;

// prettier-ignore
export const TYPES = [
  'Bug', 'Dark', 'Dragon', 'Electric', 'Fairy', 'Fighting', 'Fire', 'Flying', 'Ghost',
  'Grass', 'Ground', 'Ice', 'Normal', 'Poison', 'Psychic', 'Rock', 'Steel', 'Water',
] as const;

/** A bit for each type, so that a set of types is one integer. */
export const Type = Object.fromEntries(TYPES.map((name, at) => [name, 1 << at])) as Record<
  (typeof TYPES)[number],
  number
>;

export function typeBits(names: readonly string[]): number {
  return TYPES.reduce((bits, name, at) => (names.includes(name) ? bits | (1 << at) : bits), 0);
}

export const Stat = { attack: 0, defense: 1, spAttack: 2, spDefense: 3, accuracy: 4, evasion: 5, speed: 6 } as const;
export const STAT_NAMES = ['Attack', 'Defense', 'Sp. Attack', 'Sp. Defense', 'accuracy', 'evasion', 'Speed'];

/** A stat, and the stages that the games move it by. */
export type Boost = readonly [stat: number, stages: number];

/** An attacking type, with the defending types that it is strong against, weak against and useless against. */
export interface Element {
  type: number;
  strong: number;
  weak: number;
  useless: number;
}

export const TYPELESS: Element = { type: 0, strong: 0, weak: 0, useless: 0 };

/** `against` is the games' multiplier against one defending type. */
export function chartOf(
  dex: Dex,
  type: string,
  against = (defender: string): number => dex.effectiveness(type, [defender]),
): Element {
  const where = (test: (multiplier: number) => boolean): number =>
    typeBits(dex.types.all.filter((defender) => test(against(defender))));
  const [strong, weak, useless] = [where((x) => x > 1), where((x) => x > 0 && x < 1), where((x) => x === 0)];
  return { type: typeBits([type]), strong, weak, useless };
}

export interface Effect {
  /** In percent. */
  chance: number;
  /** Bits of `Status`. */
  status: number;
  boosts: Boost[];
  selfBoosts: Boost[];
}

/** Whom a move is used on. `field` needs no target and cannot be snatched. */
export const Aim = { foe: 0, foes: 1, around: 2, ally: 3, self: 4, field: 5 } as const;

export const MoveFlag = {
  attack: 1 << 0,
  physical: 1 << 1,
  neverMisses: 1 << 2,
  sound: 1 << 3,
  charges: 1 << 4,
  recharges: 1 << 5,
  delayed: 1 << 6,
  rampages: 1 << 7,
  oneHitKo: 1 << 8,
  ignoresStages: 1 << 9,
  /** Its user faints, hit or miss. */
  explodes: 1 << 10,
  /** Its user faints if it lands. */
  sacrifices: 1 << 11,
  pivots: 1 << 12,
  dragsOut: 1 << 13,
  thaws: 1 << 14,
  crashes: 1 << 15,
  usableAsleep: 1 << 16,
  /** A status move that a type's immunity stops. */
  heedsChart: 1 << 17,
} as const;

export interface MoveSpec {
  name: string;
  element: Element;
  /** For a move whose type goes with the weather, in the order of `WEATHERS`. */
  weatherElements?: Element[];
  flags: number;
  aim: number;
  power: number;
  /** 0 unless its damage is fixed. */
  fixedDamage: number;
  accuracy: number;
  pp: number;
  priority: number;
  hits: readonly [least: number, most: number];
  /** Shares of the damage dealt. */
  drain: number;
  recoil: number;
  /** A share of maximum HP. */
  heal: number;
  weather: number;
  /** What it does whenever it lands. */
  effect: Effect;
  sideEffects: Effect[];
  /** The name under which `catalog/moves.ts` has its logic, if it needs any. */
  logic: string | null;
}

export interface Build {
  /** A sheet that resolves to this build under any name. */
  sheet: LevelSheet;
  species: string;
  level: number;
  types: string[];
  hp: number;
  speed: number;
  weightKg: number;
  /** Null if the sheet gives none and the species has both. */
  gender: 'male' | 'female' | 'none' | null;
  friendship: number;
  /** Only what is honoured. */
  ability: string | null;
  item: string | null;
  moves: MoveSpec[];
  /** `status` is a bit of `Status`, or 0. */
  start: { hp: number; status: number };
}
