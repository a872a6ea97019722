/** The conditions that a Pokémon can be in, as bits, so that one test skips everything rare. */
import type { Condition } from '../../../dex/move.js';

export const Status = {
  burn: 1 << 0,
  freeze: 1 << 1,
  poison: 1 << 2,
  toxic: 1 << 3,
  paralysis: 1 << 4,
  sleep: 1 << 5,
  confusion: 1 << 6,
  seeded: 1 << 7,
  cursed: 1 << 8,
  flinch: 1 << 9,
  foresight: 1 << 10,
  miracleEye: 1 << 11,
  infatuation: 1 << 12,
  bound: 1 << 13,
  trapped: 1 << 14,
  perish: 1 << 15,
  taunt: 1 << 16,
  torment: 1 << 17,
  encore: 1 << 18,
  drowsy: 1 << 19,
} as const;

/** In the order of the bits: a status's name, what is said of a Pokémon that gets it, and any word of the dex's. */
const WORDS: [name: string, onset: string, id?: Condition][] = [
  ['Burn', 'is burned', 'burn'],
  ['Freeze', 'is frozen', 'freeze'],
  ['Poison', 'is poisoned', 'poison'],
  ['Toxic', 'is badly poisoned', 'bad poison'],
  ['Paralysis', 'is paralysed', 'paralysis'],
  ['Sleep', 'falls asleep', 'sleep'],
  ['Confusion', 'is confused', 'confusion'],
  ['Leech Seed', 'is seeded', 'leech seed'],
  ['Curse', 'is cursed'],
  ['Flinch', 'will flinch', 'flinch'],
  ['Foresight', 'is identified', 'foresight'],
  ['Miracle Eye', 'is identified', 'miracle eye'],
  ['Infatuation', 'is infatuated', 'infatuation'],
  ['Bound', 'is bound', 'bound'],
  ['Trapped', 'is trapped'],
  ['Perish Song', 'hears the Perish Song'],
  ['Taunt', 'is taunted', 'taunt'],
  ['Torment', 'is tormented', 'torment'],
  ['Encore', 'must repeat its move', 'encore'],
  ['Drowsy', 'grows drowsy', 'drowsy'],
];

export const STATUSES = WORDS.map(([name]) => name);
/** The statuses that a move's fields can give, by the dex's words. */
export const STATUS_IDS = new Map<Condition | undefined, number>(
  WORDS.flatMap(([, , id], at) => (id ? [[id, 1 << at] as const] : [])),
);
export const onsetOf = (status: number): string => WORDS[31 - Math.clz32(status)][1];
export const statusNames = (bits: number): string[] => STATUSES.filter((_, at) => (bits & (1 << at)) !== 0);

/** The statuses that can leave a Pokémon no move but Struggle. */
export const RESTRICTING = Status.taunt | Status.torment | Status.encore;
export const POISONED = Status.poison | Status.toxic;
export const MAJOR = Status.burn | Status.freeze | POISONED | Status.paralysis | Status.sleep;

/** Volatile states: what a Pokémon is in the middle of, or has done to itself. A switch clears them all. */
export const Volatile = {
  /** It must go on with `lockedMove`. */
  locked: 1 << 0,
  recharging: 1 << 1,
  loafing: 1 << 2,
  inSky: 1 << 3,
  underground: 1 << 4,
  underwater: 1 << 5,
  vanished: 1 << 6,
  lockedOn: 1 << 7,
  snatching: 1 << 8,
  /** A Choice item holds it to `chosenMove`. */
  chosen: 1 << 9,
  roosting: 1 << 10,
  grounded: 1 << 11,
  aquaRing: 1 << 12,
  rooted: 1 << 13,
  /** It has put off a move of negative priority to the end of the round. */
  late: 1 << 14,
  /** It has come in, and its ability has yet to act. */
  arriving: 1 << 15,
  /** It waits on the left or right in a rotation battle. */
  wing: 1 << 16,
  uproar: 1 << 17,
  /** Shed Skin has failed once on its present status. */
  shedding: 1 << 18,
} as const;

export const HIDDEN = Volatile.inSky | Volatile.underground | Volatile.underwater | Volatile.vanished;

/** Sets of volatiles, which a `DeclaredVolatile` may join. */
export const VolatileSet = {
  /** Those that end when a move of several turns is over or broken off. */
  committed: Volatile.locked | HIDDEN | Volatile.late | Volatile.uproar,
  /** Those that Baton Pass hands on. */
  passed: Volatile.lockedOn | Volatile.aquaRing | Volatile.rooted,
  /** Those that last a turn or two, so that `greedy` does not take them for the rule. */
  brief: Volatile.lockedOn,
  /** Those whose count a move can raise while it changes nothing else that `greedy` would notice. */
  stacking: 0,
};
