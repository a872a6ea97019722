/** Attacks with a rule of their own. */
import { NOBODY } from '../../../../sim/battle.js';
import { changeStat } from '../../battle/changes.js';
import { BLOCKED, SHIELDED, type Fighter } from '../../battle/fighter.js';
import type { KitMove } from '../../battle/kit.js';
import type { Scene } from '../../battle/scene.js';
import { DEFENSE, DEXTERITY, STRENGTH } from '../../battle/stats.js';
import { RANKS, TYPELESS } from '../../build.js';
import { lossOf } from '../../tactics/odds.js';
import { weights } from '../../tactics/weights.js';
import { worthOfChange } from '../../tactics/worth.js';
import { each, type MoveRule } from '../hooks.js';
import * as Mark from '../marks.js';
import * as Status from '../statuses.js';
import { isHailing, isRaining, isSandy, isSunny } from '../weathers.js';

const upTo = (most: number, amount: number): number => Math.max(0, Math.min(most, Math.floor(amount)));
const missing = ({ hp, maxHp }: Fighter): number => maxHp - hp;
const risesOf = ({ rises, gains }: Fighter): number =>
  rises.reduce((sum, by, at) => sum + by + Math.max(0, gains[at]), 0);
const isFresh = (_: Scene, { marks }: Fighter): boolean => (marks & Mark.SETTLED) === 0;

const bonus = (dice: number, test: (user: Fighter, target: Fighter) => boolean | number, watches = 0): MoveRule => ({
  watches,
  dice: (_, user, target) => (test(user, target) ? dice : 0),
});

const counted = (power: number, dice: (user: Fighter, target: Fighter) => number): MoveRule => ({
  guess: { power },
  dice: (_, user, target) => dice(user, target),
});

/** Dice that make the pool so many, whatever its attribute, power and STAB. */
const poolOf = (dice: number, user: Fighter, move: KitMove): number =>
  dice - user.stats[move.damageStat] - move.damageDice;

const KILOS_A_DIE = 50;
const byWeight = (power: number, kind: 'target' | 'ratio'): MoveRule => ({
  keys: { byWeight: kind },
  ...counted(power, (user, { kit }) =>
    upTo(4, (kind === 'target' ? kit.weight : user.kit.weight - kit.weight) / KILOS_A_DIE),
  ),
});

/** `sign` is 1 for an answer to a physical attack, -1 for a special one and 0 for either. */
const retort = (sign: number): MoveRule => ({
  keys: { ignoresDefense: sign !== 0, power: 0, target: 'foe' },
  guess: { priority: 0 },
  unforeseeable: true,
  usable: (_, { blow }) => blow !== 0 && blow * sign >= 0,
  dice: (_, user, __, move) => poolOf(Math.abs(user.blow) + 2, user, move),
});

const crash = (dice: number): MoveRule => ({
  misses: (scene, user) => void scene.hurtByDice(user, dice, NOBODY, ' from its fall'),
  risk: (user) => lossOf(user, dice / 2),
});

const hiding = (...reachedBy: string[]): MoveRule => ({ keys: { charge: true }, hides: reachedBy });

const relief = (status: number): MoveRule => ({
  ...bonus(2, (_, target) => target.status & status),
  lands: (scene, _, target) => scene.cure(target, status),
});

const GROUNDS: MoveRule = {
  lands: (_, __, target) => void (target.marks |= Mark.GROUNDED),
  worth: (scene, user, target) =>
    scene.isGrounded(target) ? 0 : worthOfChange(scene, user, target, () => (target.marks ^= Mark.GROUNDED)),
};

function takeItem(scene: Scene, target: Fighter): Fighter['item'] {
  const { item } = target;
  if (item === undefined) return undefined;
  scene.log?.(`${target.name} loses its held item.`);
  scene.setItem(target, undefined);
  return item;
}

const hasUsed = ({ kit, used }: Fighter, name: string): boolean =>
  kit.moves.some((it) => it.name === name && used & it.bit);

/** Each hit of one turn has a die more than the last. */
const rolling = (curls: boolean): MoveRule => ({
  keys: { successive: 5 },
  guess: { power: 1 },
  unforeseeable: true,
  dice: (scene, user, _, move) =>
    (user.used & move.bit && scene.attacker === user && scene.move === move ? scene.uses - 1 : 0) +
    (curls && hasUsed(user, 'Defense Curl') ? 1 : 0),
});

const fusing = (twin: string): MoveRule => ({
  unforeseeable: true,
  dice: (scene) => (scene.inPlay().some((it) => hasUsed(it, twin)) ? 4 : 0),
});

const WEATHER_TYPES: [(scene: Scene) => boolean, string][] = [
  [isSunny, 'Fire'],
  [isRaining, 'Water'],
  [isHailing, 'Ice'],
  [isSandy, 'Rock'],
  [({ climate }) => climate.all.windy === true, 'Flying'],
];
const weatherType = (scene: Scene): string | undefined => WEATHER_TYPES.find(([holds]) => holds(scene))?.[1];

export const ATTACKS: Record<string, MoveRule> = {
  // When they can be used.
  'Fake Out': { guess: { priority: 1 }, usable: isFresh, watches: Mark.SETTLED },
  'First Impression': { usable: isFresh, watches: Mark.SETTLED },
  'Sucker Punch': { fails: (_, __, { marks }) => (marks & Mark.AGGRESSIVE) === 0, watches: Mark.AGGRESSIVE },
  'Dream Eater': { fails: (_, __, { status }) => (status & Status.SLEEP) === 0 },
  Poltergeist: {
    unforeseeable: true,
    fails(scene, _, target) {
      const { bag, setup } = scene.partyOf(target);
      return target.item === undefined && bag.every((left, at) => left === setup.bag[at].count);
    },
  },
  'Last Resort': {
    unforeseeable: true,
    usable: (_, { kit, shown }) =>
      kit.moves.slice(0, -1).every(({ bit, move }) => shown & bit || move.rule === 'Last Resort'),
  },
  Counter: retort(1),
  'Mirror Coat': retort(-1),
  'Metal Burst': retort(0),

  // Their dice.
  ...each(['Low Kick', 'Grass Knot'], byWeight(1, 'target')),
  'Heavy Slam': byWeight(1, 'ratio'),
  'Heat Crash': byWeight(2, 'ratio'),
  ...each(
    ['Eruption', 'Water Spout', 'Dragon Energy'],
    counted(6, (user) => -upTo(5, missing(user))),
  ),
  ...each(
    ['Flail', 'Reversal'],
    counted(1, (user) => upTo(5, missing(user))),
  ),
  'Wring Out': counted(5, (_, target) => -upTo(4, missing(target))),
  'Crush Grip': counted(1, (_, { kit }) => upTo(9, kit.build.baseHp - 3)),
  'Gyro Ball': counted(1, (user, target) => upTo(5, target.stats[DEXTERITY] - user.stats[DEXTERITY])),
  'Electro Ball': counted(2, (user, target) => upTo(4, user.stats[DEXTERITY] - target.stats[DEXTERITY])),
  ...each(
    ['Stored Power', 'Power Trip'],
    counted(1, (user) => upTo(7, risesOf(user))),
  ),
  Punishment: counted(1, (_, target) => upTo(7, risesOf(target))),
  Acrobatics: counted(4, ({ item }) => (item ? -2 : 0)),
  'Stomping Tantrum': bonus(2, ({ marks }) => marks & Mark.MISSED, Mark.MISSED),
  ...each(
    ['Assurance', 'Avalanche', 'Payback', 'Revenge'],
    bonus(2, ({ marks }) => marks & Mark.WOUNDED, Mark.WOUNDED),
  ),
  ...each(
    ['Fishious Rend', 'Bolt Beak'],
    bonus(2, (_, { marks }) => !(marks & Mark.ACTED), Mark.ACTED),
  ),
  Facade: bonus(3, ({ status }) => status & Status.AILMENTS),
  Hex: bonus(2, (_, { status }) => status & Status.AILMENTS),
  Venoshock: bonus(2, (_, { status }) => status & Status.POISONS),
  Brine: bonus(3, (_, { hp, maxHp }) => hp <= maxHp >> 1),
  'Wake-Up Slap': relief(Status.SLEEP),
  'Smelling Salts': relief(Status.PARALYSIS),
  ...each<MoveRule>(['Behemoth Bash', 'Behemoth Blade', 'Dynamax Cannon'], {
    ...bonus(4, (_, { dynamaxFor }) => dynamaxFor > 0),
    lacks: 'it does not become lethal',
  }),
  ...each(['Rollout', 'Ice Ball'], rolling(true)),
  'Triple Kick': rolling(false),
  'Fusion Bolt': fusing('Fusion Flare'),
  'Fusion Flare': fusing('Fusion Bolt'),
  'Foul Play': { dice: (_, user, target, move) => target.stats[STRENGTH] - user.stats[move.damageStat] },
  'Body Press': { guess: { damage: 'vitality' } },
  ...each<MoveRule>(['Darkest Lariat', 'Sacred Sword'], {
    dice: (_, __, { stats, kit }) => Math.max(0, stats[DEFENSE] - kit.stats[DEFENSE]),
  }),
  'Chip Away': {
    keys: { ignoresDefense: false },
    dice: (_, __, { stats, kit }) => stats[DEFENSE] - kit.stats[DEFENSE],
    lacks: 'changes to Evasion still count against it',
  },
  ...each<MoveRule>(['Seismic Toss', 'Night Shade', 'Psywave'], {
    keys: { ignoresDefense: true, power: 0 },
    dice: (_, user, __, move) => poolOf(Math.min(5, RANKS.indexOf(user.kit.build.rank ?? 'Amateur') + 1), user, move),
  }),
  // At a Happiness of 3 in 5.
  Return: { keys: { power: 3 } },
  Frustration: { keys: { power: 2 } },
  // The Storyteller's choice is taken to be the games'.
  'Hidden Power': { keys: { power: 2 } },

  // Damage that is not rolled.
  ...each<MoveRule>(['Super Fang', "Nature's Madness"], { damage: (_, { hp }) => upTo(10, hp / 2) }),
  Endeavor: { damage: (user, target) => Math.min(upTo(10, missing(user)), target.hp - user.hp) },
  'Final Gambit': {
    keys: { userFaints: true },
    damage: ({ hp }) => hp,
    lacks: "its damage is taken to be its user's HP",
  },
  'Sonic Boom': { keys: { setDamage: 1 } },
  ...each<MoveRule>(['Fissure', 'Guillotine', 'Horn Drill', 'Sheer Cold'], {
    keys: { oneHitKnockout: true, lethal: true },
    lethal: 1,
  }),
  ...each(['False Swipe', 'Hold Back'], { spares: true }),

  // Types and weather.
  'Weather Ball': {
    type: weatherType,
    dice(scene, { kit }, _, move) {
      const type = weatherType(scene);
      const stab = (it: string): number => (kit.build.types.includes(it) ? scene.rules.stabDice : 0);
      return type === undefined ? 0 : 2 + stab(type) - stab(move.type);
    },
  },
  ...each<MoveRule>(['Revelation Dance', 'Multi-Attack'], { instead: (types) => ({ type: types.at(0) ?? TYPELESS }) }),
  'Freeze-Dry': { keys: { effects: [] }, weakness: ({ kit }) => (kit.build.types.includes('Water') ? 2 : 0) },
  'Flying Press': { weakness: ({ kit }) => kit.build.chart.Flying ?? 0 },
  Hurricane: { reducedAccuracy: (scene) => (isRaining(scene) ? 0 : undefined) },
  Thunder: { reducedAccuracy: (scene) => (isRaining(scene) ? 0 : isSunny(scene) ? 3 : undefined) },
  Blizzard: {
    reducedAccuracy: (scene) => (isHailing(scene) ? 0 : isSunny(scene) ? 3 : undefined),
    unevadable: isHailing,
  },
  ...each<MoveRule>(['Solar Beam', 'Solar Blade'], {
    charges: (scene) => (isSunny(scene) ? 0 : isRaining(scene) || isSandy(scene) || isHailing(scene) ? 2 : 1),
  }),
  'Smack Down': GROUNDS,
  'Thousand Arrows': { ...GROUNDS, pierces: true },
  ...each<MoveRule>(['Moongeist Beam', 'Sunsteel Strike'], {
    keys: { ignoresShield: true },
    pierces: true,
    unstoppable: true,
    unclashable: true,
  }),

  // Charging.
  Fly: hiding('Hurricane', 'Thunder'),
  Dig: hiding('Earthquake', 'Magnitude', 'Fissure'),
  ...each(['Bounce', 'Dive'], hiding()),
  ...each<MoveRule>(['Phantom Force', 'Shadow Force'], {
    keys: { charge: true, ignoresShield: true },
    hides: [],
    lands: (_, __, target) => void (target.flags &= ~SHIELDED),
  }),
  'Focus Punch': {
    keys: { charge: true, priority: 0 },
    struckCharging: (scene, user, attacker) => scene.afflict(user, Status.FLINCH, attacker),
  },
  'Beak Blast': {
    keys: { charge: true },
    struckCharging(scene, user, attacker, move) {
      if (move.contact) scene.afflict(attacker, Status.bitOf('burn 2'), user);
    },
  },

  // What follows them.
  'U-turn': { keys: { switchesUser: true }, relays: true },
  'Volt Switch': { keys: { switchesUser: true } },
  ...each<MoveRule>(['Dragon Tail', 'Circle Throw'], { keys: { forcesSwitch: true, switchesUser: false } }),
  'High Jump Kick': crash(5),
  'Jump Kick': crash(4),
  'Throat Chop': {
    lands: (_, __, target) => void (target.marks |= Mark.SILENCED),
    worth: (_, __, { kit, marks }) => (kit.sounds !== 0 && !(marks & Mark.SILENCED) ? weights.hindrance : 0),
  },
  'Knock Off': {
    lands: (scene, _, target) => void takeItem(scene, target),
    worth: (_, __, { item }) => (item ? weights.heldItem : 0),
  },
  ...each<MoveRule>(['Thief', 'Covet'], {
    unforeseeable: true,
    lands(scene, user, target) {
      if (user.item === undefined && target.item !== undefined) scene.setItem(user, takeItem(scene, target));
    },
    worth: (_, user, target) => (target.item && !user.item ? 2 * weights.heldItem : 0),
  }),
  ...each<MoveRule>(['Bug Bite', 'Pluck'], {
    lands(scene, user, target) {
      if (target.item?.berry) takeItem(scene, target)?.eaten?.(scene, user);
    },
    worth: (_, __, { item }) => (item?.berry ? weights.heldItem : 0),
  }),
  'Spectral Thief': {
    before(_, user, target) {
      target.rises.forEach((rise, stat) => user.change(stat, rise));
      target.rises.fill(0);
      target.restate();
    },
    worth: (_, __, { rises }) => 2 * weights.statPoint * rises.reduce((sum, rise) => sum + rise, 0),
  },
  Incinerate: { lands: (scene, _, target) => void (target.item?.berry && takeItem(scene, target)) },
  'Fell Stinger': {
    keys: { effects: [] },
    lands(scene, user, target) {
      if (target.hp === 0) changeStat(scene, user, STRENGTH, 2, user);
    },
  },
  'Clear Smog': { keys: { resetsStats: true } },
  'Jaw Lock': { keys: { blocks: true }, lands: (_, user) => void (user.flags |= BLOCKED) },
  ...each<MoveRule>(['Anchor Shot', 'Spirit Shackle', 'Thousand Waves'], { keys: { blocks: true } }),
  'Snap Trap': { keys: { binds: 0, blocks: false } },
  'Magma Storm': { guess: { binds: 3 } },
  ...each<MoveRule>(['Mind Blown', 'Steel Beam'], { keys: { recoil: true } }),
  'Parabolic Charge': { keys: { drain: true }, lacks: 'it drains every target, and not just one' },

  // The data's numbers leave out or contradict what its words say.
  'Drum Beating': { keys: { effects: [{ stat: 'dexterity', change: -1 }] } },
  Smog: { keys: { effects: [{ status: 'poison', chanceDice: 4 }] } },
  'Razor Wind': { keys: { charge: true } },
  'Skull Bash': { keys: { charge: true, effects: [{ stat: 'defense', change: 1, on: 'user' }] } },
  Twineedle: { keys: { successive: 2 } },
  'Secret Sword': { keys: { hitsDefense: true } },
  'Hyperspace Hole': { keys: { ignoresDefense: true, neverFail: true } },

  // Their numbers say all that matters in a battle.
  ...each(['Cut', 'Strength', 'Headbutt', 'Rock Climb', 'Pay Day', 'Quick Attack', 'Extreme Speed'], {}),
  ...each(['Explosion', 'Self-Destruct', 'Dragon Rage', 'Frost Breath', 'Storm Throw', 'Feint', 'Psyshock'], {}),
  ...each(['Psystrike', 'Hyperspace Fury', 'Sky Attack', 'Water Shuriken', 'Freeze Shock', 'Ice Burn'], {}),
};
