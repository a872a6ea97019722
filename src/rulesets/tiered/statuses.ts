/** Statuses as bits, so that one test skips everything rare. */

/** In the order of their bits. */
export const STATUSES = [
  'burn',
  'poison',
  'bad poison',
  'paralysis',
  'sleep',
  'confusion',
  'infatuation',
  'leech seed',
  'bound',
  'drowsy',
] as const;
export type Status = (typeof STATUSES)[number];

export const BURN = 1;
export const POISON = 2;
export const BAD_POISON = 4;
export const PARALYSIS = 8;
export const SLEEP = 16;
export const CONFUSION = 32;
export const INFATUATION = 64;
export const SEEDED = 128;
export const BOUND = 256;
export const DROWSY = 512;
// The next are restraints of a turn or a few, which reports do not list.
export const FLINCHED = 1024;
export const RECHARGING = 2048;
/** The Pokémon must go on with its last move. */
export const LOCKED = 4096;
// What Aqua Ring and Ingrain leave, until the Pokémon goes.
export const RINGED = 8192;
export const ROOTED = 16384;

export const LISTED = FLINCHED - 1;
export const MAJOR = BURN | POISON | BAD_POISON | PARALYSIS | SLEEP;
/** What must be looked at before a move goes ahead. */
export const HINDERING = PARALYSIS | SLEEP | CONFUSION | INFATUATION | DROWSY | FLINCHED | RECHARGING | LOCKED;
export const WEARING = BURN | POISON | BAD_POISON | SEEDED | BOUND;
export const RENEWING = RINGED | ROOTED;

/** What a move can do to its target. */
export type Affliction = Status | 'flinch';

export function bitOf(affliction: Affliction): number {
  return affliction === 'flinch' ? FLINCHED : 1 << STATUSES.indexOf(affliction);
}

export function nameOf(bit: number): Status {
  return STATUSES[31 - Math.clz32(bit)];
}

export const WEATHERS = ['clear', 'sun', 'rain', 'hail', 'sandstorm'] as const;
export type Weather = (typeof WEATHERS)[number];
export const CLEAR = 0;
export const SUN = 1;
