/** The moves whose dex entries do not tell all that they do. Each follows the games as far as alternating turns allow. */
import type { Fighter } from './battle/fighter.js';
import type { Scene } from './battle/scene.js';
import {
  BAD_POISON,
  BOUND,
  BURN,
  CLEAR,
  MAJOR,
  PARALYSIS,
  POISON,
  RINGED,
  ROOTED,
  SEEDED,
  SLEEP,
  SUN,
} from './statuses.js';
import type { Rules } from './rules.js';

export interface Special {
  /** It fails unless this holds. */
  works?(user: Fighter, foe: Fighter, scene: Scene): boolean;
  /** Its power now. `power` is the dex's. */
  power?(user: Fighter, foe: Fighter, power: number, scene: Scene): number;
  /** Damage that takes no notice of the table or of type steps. */
  damage?(user: Fighter, foe: Fighter): number;
  /** Its power for each face of a die. At 0 it heals the target instead. */
  powers?: readonly number[];
  /** Its damage for each face of a die, in percent of the user's level. */
  levelShares?: readonly number[];
  /** What multiplies its power on each use in a row. */
  ramp?: readonly number[];
  /** Its user must go on with it for this many turns in all. */
  locks?: number;
  /** Each hit adds the power of the first. */
  rising?: boolean;
  /** It leaves the target at least 1 HP. */
  spares?: boolean;
  /** The rulebook leaves it no turn on which it could work. */
  futile?: boolean;
  /** Nobody can sleep while it goes on. */
  uproar?: boolean;
  /** It waits two turns, and returns twice what was taken meanwhile. */
  bides?: boolean;
  /** It returns the hit that its user has just taken. */
  returns?: boolean;
  /** It strikes after its user's next two turns. */
  delayed?: boolean;
  /** Where its user is while it charges, and what multiplies the power of the moves that reach it there. */
  hides?: { where: string; reachedBy: ReadonlyMap<string, number> };
  /** What it does now says little about later turns, so `greedy` does not plan on it. */
  fleeting?: boolean;
  /** HP that it restores, if not the usual. */
  heal?(weather: number, rules: Rules): number;
  /** The bit that it gives its user, who then heals a little after each turn. */
  renews?: number;
  /** What `greedy` needs to know of `effect`. */
  purpose?: 'rest' | 'wish' | 'cure' | 'shift' | 'split' | 'stockpile' | 'steal' | 'knock' | 'spin' | 'wake' | 'gift';
  /** Once it has landed. */
  effect?(user: Fighter, foe: Fighter, scene: Scene): void;
}

const has = (fighter: Fighter, bits: number): boolean => (fighter.status & bits) !== 0;
const repeat = (times: number, face: number): number[] => new Array<number>(times).fill(face);

const doubled = (when: (user: Fighter, foe: Fighter, scene: Scene) => boolean): Special => ({
  power: (user, foe, power, scene) => (when(user, foe, scene) ? 2 * power : power),
});

/** The power beside the first limit that the value is under. */
function ladder(value: number, steps: readonly (readonly [under: number, power: number])[], top: number): number {
  return steps.find(([under]) => value < under)?.[1] ?? top;
}

// prettier-ignore
const POWER_STEPS = {
  weight: [[10, 20], [25, 40], [50, 60], [100, 80], [200, 100]],
  weightRatio: [[2, 40], [3, 60], [4, 80], [5, 100]],
  hpIn48ths: [[2, 200], [5, 150], [10, 100], [17, 80], [33, 40]],
  ppLeft: [[1, 200], [2, 80], [3, 60], [4, 50]],
} as const;

const hidden = (where: string, reachedBy: Record<string, number>): Special => ({
  hides: { where, reachedBy: new Map(Object.entries(reachedBy)) },
});

const returns = (times: number, against: (user: Fighter) => boolean): Special => ({
  works: (user) => user.taken > 0 && against(user),
  damage: (user) => Math.floor(times * user.taken),
  returns: true,
  fleeting: true,
});

const rouses = (bit: number): Special => ({
  ...doubled((_, foe) => has(foe, bit)),
  purpose: 'wake',
  effect: (_, foe, scene) => scene.cure(foe, bit),
  fleeting: true,
});

const renewing = (bit: number, onset: string): Special => ({
  works: (user) => !has(user, bit),
  renews: bit,
  effect(user, _, scene) {
    user.status |= bit;
    scene.say?.(`${user.name} ${onset}.`);
  },
});

const slotOf = (user: Fighter, special: string): number =>
  user.techniques.findIndex(({ move }) => move.special === special);

/** Names that share an entry are divided by commas. */
const TABLE: Record<string, Special> = {
  'Low Kick, Grass Knot': { power: (_, foe) => ladder(foe.kit.build.weightKg, POWER_STEPS.weight, 120) },
  'Heavy Slam, Heat Crash': {
    power: (user, foe) => ladder(user.kit.build.weightKg / foe.kit.build.weightKg, POWER_STEPS.weightRatio, 120),
  },
  'Flail, Reversal': { power: (user) => ladder(Math.floor((48 * user.hp) / user.maxHp), POWER_STEPS.hpIn48ths, 20) },
  'Eruption, Water Spout, Dragon Energy': {
    power: (user, _, power) => Math.max(1, Math.floor((power * user.hp) / user.maxHp)),
  },
  'Wring Out, Crush Grip': { power: (_, foe) => Math.max(1, Math.floor((120 * foe.hp) / foe.maxHp)) },
  'Trump Card': { power: (user) => ladder(user.pp[slotOf(user, 'Trump Card')] - 1, POWER_STEPS.ppLeft, 40) },
  // With no stat stages it stays at its least.
  Punishment: { power: () => 60 },
  Acrobatics: doubled((user) => !user.leftovers),
  Brine: doubled((_, foe) => 2 * foe.hp <= foe.maxHp),
  Facade: doubled((user) => has(user, BURN | POISON | BAD_POISON | PARALYSIS)),
  'Hex, Infernal Parade': doubled((_, foe) => has(foe, MAJOR)),
  'Venoshock, Barb Barrage': doubled((_, foe) => has(foe, POISON | BAD_POISON)),
  'Revenge, Avalanche': doubled((user) => user.taken > 0),
  Payback: doubled((user, foe, scene) => user.side !== scene.starter && !foe.fresh),
  'Bolt Beak, Fishious Rend': doubled((user, foe, scene) => user.side === scene.starter || foe.fresh),
  Retaliate: { ...doubled((user) => user.fresh && user.party.avenging), fleeting: true },
  'Smelling Salts': rouses(PARALYSIS),
  'Wake-Up Slap': rouses(SLEEP),
  Magnitude: { powers: [10, 30, 30, ...repeat(4, 50), ...repeat(6, 70), ...repeat(4, 90), 110, 110, 150] },
  Present: { powers: [...repeat(4, 40), ...repeat(3, 80), 120, 0, 0] },
  Psywave: { levelShares: Array.from({ length: 101 }, (_, face) => 50 + face) },
  'Fury Cutter': { ramp: [1, 2, 4, 8] },
  'Echoed Voice': { ramp: [1, 2, 3, 4, 5] },
  'Rollout, Ice Ball': { ramp: [1, 2, 4, 8, 16], locks: 5 },
  'Triple Kick, Triple Axel': { rising: true },
  'False Swipe, Hold Back': { spares: true, fleeting: true },
  Uproar: { locks: 3, uproar: true, effect: (_, foe, scene) => scene.cure(foe, SLEEP) },
  Bide: { bides: true, damage: (user) => 2 * user.stored, fleeting: true },
  'Future Sight, Doom Desire': { delayed: true, works: (user) => user.party.futureTurns === 0, fleeting: true },
  "Super Fang, Nature's Madness, Ruination": { damage: (_, foe) => Math.max(1, foe.hp >> 1), fleeting: true },
  Endeavor: { works: (user, foe) => foe.hp > user.hp, damage: (user, foe) => foe.hp - user.hp, fleeting: true },
  'Final Gambit': { damage: (user) => user.hp },
  Counter: returns(2, (user) => user.takenPhysical),
  'Mirror Coat': returns(2, (user) => !user.takenPhysical),
  'Metal Burst, Comeuppance': returns(1.5, () => true),
  'Dream Eater': { works: (_, foe) => has(foe, SLEEP), fleeting: true },
  // One that is asleep cannot attack.
  Snore: { futile: true, works: () => false, fleeting: true },
  'Fake Out, First Impression': { works: (user) => user.fresh, fleeting: true },
  'Focus Punch': { works: (user) => user.taken === 0, fleeting: true },
  Synchronoise: { works: (user, foe) => user.kit.build.types.some((type) => foe.kit.build.types.includes(type)) },
  'Last Resort': {
    works: ({ known, pp, kit }) =>
      known > 1 && kit.build.moves.every((move, slot) => move.special === 'Last Resort' || pp[slot] < move.pp),
  },
  'Fly, Bounce': hidden('into the air', { Gust: 2, Twister: 2, Thunder: 1, Hurricane: 1, 'Sky Uppercut': 1 }),
  Dig: hidden('underground', { Earthquake: 2, Magnitude: 2 }),
  Dive: hidden('underwater', { Surf: 2, Whirlpool: 2 }),
  'Shadow Force, Phantom Force': hidden('out of sight', {}),
  'Knock Off': {
    power: (_, foe, power, scene) => (scene.rules.generation >= 6 && foe.leftovers ? Math.floor(1.5 * power) : power),
    purpose: 'knock',
    effect(_, foe, scene) {
      if (foe.leftovers) scene.say?.(`${foe.name} loses its Leftovers.`);
      foe.leftovers = false;
    },
  },
  'Thief, Covet': {
    purpose: 'steal',
    effect(user, foe, scene) {
      if (user.leftovers || !foe.leftovers) return;
      user.leftovers = true;
      foe.leftovers = false;
      scene.say?.(`${user.name} steals the Leftovers.`);
    },
  },
  'Rapid Spin, Mortal Spin': {
    purpose: 'spin',
    effect(user, _, scene) {
      if (has(user, SEEDED) || user.boundTurns > 0) scene.say?.(`${user.name} spins free.`);
      user.status &= ~(SEEDED | BOUND);
      user.boundTurns = 0;
    },
  },
  Stockpile: {
    works: (user) => user.stockpile < 3,
    purpose: 'stockpile',
    effect(user, _, scene) {
      user.stockpile++;
      scene.say?.(`It has stockpiled ${user.stockpile}.`);
    },
  },
  'Spit Up': {
    works: (user) => user.stockpile > 0,
    power: (user) => 100 * user.stockpile,
    effect: (user) => void (user.stockpile = 0),
    fleeting: true,
  },
  Swallow: {
    works: (user) => user.stockpile > 0,
    heal: (_, rules) => rules.healing.move,
    effect: (user) => void (user.stockpile = 0),
    fleeting: true,
  },
  Synthesis: {
    heal: (weather, { healing }) =>
      weather === CLEAR ? healing.move : weather === SUN ? healing.synthesisInSun : healing.synthesisInBadWeather,
  },
  'Moonlight, Morning Sun, Shore Up': { heal: (_, rules) => rules.healing.move },
  Rest: {
    works: (user, _, scene) => user.hp < user.maxHp && !scene.inUproar(),
    heal: (_, rules) => rules.healing.move,
    purpose: 'rest',
    effect(user, _, scene) {
      scene.cure(user);
      scene.give(user, SLEEP);
    },
    fleeting: true,
  },
  'Aqua Ring': renewing(RINGED, 'is ringed with water'),
  Ingrain: renewing(ROOTED, 'takes root'),
  Wish: {
    works: (user) => user.party.wishTurns === 0,
    purpose: 'wish',
    effect(user, _, scene) {
      user.party.wishTurns = 2;
      scene.counting = true;
    },
  },
  'Healing Wish, Lunar Dance': {
    works: (user) => user.party.standing > 1,
    effect: (user) => void (user.party.blessed = true),
  },
  'Heal Pulse, Floral Healing': {
    purpose: 'gift',
    effect: (_, foe, scene) => scene.heal(foe, scene.rules.healing.move, 'the move'),
  },
  Refresh: { works: (user) => has(user, MAJOR), purpose: 'cure', effect: (user, _, scene) => scene.cure(user) },
  'Heal Bell, Aromatherapy': {
    purpose: 'cure',
    effect: (user, _, scene) => user.party.fighters.forEach((fighter) => scene.cure(fighter)),
  },
  'Psycho Shift': {
    works: (user, foe) => has(user, MAJOR) && foe.canGet(user.status & MAJOR, user),
    purpose: 'shift',
    effect(user, foe, scene) {
      scene.inflict(foe, user.status & MAJOR, user);
      scene.cure(user);
    },
  },
  'Pain Split': {
    purpose: 'split',
    effect(user, foe, scene) {
      const half = (user.hp + foe.hp) >> 1;
      for (const each of [foe, user]) {
        if (each.hp > half) scene.hurt(each, each.hp - half, user.seat, 'Pain Split');
        else scene.heal(each, half - each.hp, 'Pain Split');
      }
    },
  },
};

const KEYS = [...new Set(Object.values(TABLE).flatMap(Object.keys))] as (keyof Special)[];

/** With every key, in one order: V8 is slow to read from objects of many shapes. */
const padded = (special: Special): Special => Object.fromEntries(KEYS.map((key) => [key, special[key]]));

export const ORDINARY = padded({});

export const SPECIALS: ReadonlyMap<string, Special> = new Map(
  Object.entries(TABLE).flatMap(([names, special]) =>
    names.split(', ').map((name) => [name, padded(special)] as const),
  ),
);
