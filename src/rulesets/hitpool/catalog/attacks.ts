/** Attacks that need logic. Where the rulebook is silent, they follow Generation VI. */
import { Purpose } from '../../../sim/dice.js';
import { afflictByAttack, boost, cure, eatBerry, feed, hears, restageAll } from '../battle/afflict.js';
import { rounded } from '../battle/book.js';
import { feelsRecoil } from '../battle/damage.js';
import { NO_MOVE, type Fighter } from '../battle/fighter.js';
import type { Move } from '../battle/kit.js';
import { dodges } from '../battle/pools.js';
import type { Scene } from '../battle/scene.js';
import { Aim, MoveFlag, STAT_NAMES, Stat, TYPELESS, Weather, chartOf } from '../build.js';
import { DeclaredVolatile } from './declared-volatile.js';
import { NO_ITEM, type Item } from './items.js';
import { each, type LogicEntry } from './move-logic.js';
import { MAJOR, Volatile, VolatileSet, POISONED, Status } from './statuses.js';
import { Trait } from './traits.js';

type Doubling = (user: Fighter, target: Fighter, scene: Scene) => boolean | number;

const doubled = (test: Doubling): LogicEntry => ({
  power: (user, target, scene, move) => (test(user, target, scene) ? 2 : 1) * move.power,
});
const doubledAfter = (test: Doubling): LogicEntry => ({ ...doubled(test), looksBack: true });

/** Doubled if another has used that move in this round. */
const follows = (name: string): LogicEntry =>
  doubledAfter((user, _, scene) =>
    scene
      .standing()
      .some(
        (other) => other !== user && other.actedIn === scene.round && other.kit.moves[other.lastMove]?.name === name,
      ),
  );

const rouses = (status: number): LogicEntry => ({
  ...doubled((_, target) => target.status & status),
  onLand: (_, target, scene, move) => cure(scene, target, status, move.name),
});

/** Returns a multiple of the last hit that its user took from the target in this round. */
const returns = (multiple: number, physical?: boolean): LogicEntry => ({
  looksBack: true,
  fails: (user, target, scene) =>
    user.hitIn !== scene.round || user.hitBy !== target.seat || user.hitPhysically !== (physical ?? user.hitPhysically),
  fixedDamage: (user) => rounded(user.hitFor * multiple),
});

/** The power beside the first limit that the value reaches. */
const banded = (value: number, bands: readonly (readonly [limit: number, power: number])[]): number =>
  bands.find(([limit]) => value >= limit)?.[1] ?? 0;

// prettier-ignore
const BANDS = {
  weight: [[200, 120], [100, 100], [50, 80], [25, 60], [10, 40], [0, 20]],
  weightRatio: [[5, 120], [4, 100], [3, 80], [2, 60], [0, 40]],
  hpIn48ths: [[33, 20], [17, 40], [10, 80], [5, 100], [2, 150], [0, 200]],
  magnitudeOnD20: [[20, 150], [18, 110], [14, 90], [8, 70], [4, 50], [2, 30], [1, 10]],
  presentOnD10: [[10, 120], [7, 80], [3, 40]],
} as const;

const TRI_ATTACK = Status.burn | Status.freeze | Status.paralysis;
/** In the order of `WEATHERS`. */
const WEATHER_BALL_TYPES = ['Normal', 'Water', 'Fire', 'Rock', 'Ice'];

const raised = (fighter: Fighter): number =>
  STAT_NAMES.reduce((sum, _, stat) => sum + Math.max(0, fighter.stage(stat)), 0);
const streakOf = (user: Fighter, move: Move): number => (user.lastMove === move.index ? user.streak : 0);

function rollFor(user: Fighter, scene: Scene, move: Move, sides: number): number {
  const face = scene.dice.roll(sides, user.streams + Purpose.damage);
  scene.log?.(`${user.name} rolls ${face} on a d${sides} for ${move.name}.`);
  return face;
}

const canLoseItem = (fighter: Fighter): boolean =>
  fighter.item !== NO_ITEM && (fighter.ability.traits & Trait.stickyHold) === 0;

function takeItem(target: Fighter, scene: Scene): Item {
  const { item } = target;
  scene.log?.(`${target.name} loses its ${item.name}.`);
  target.item = NO_ITEM;
  target.volatiles &= ~Volatile.chosen;
  return item;
}

export const STOCKPILED = new DeclaredVolatile();
export const CURLED = new DeclaredVolatile();
/** It counts the hits taken since Rage was begun. */
const ENRAGED: DeclaredVolatile = new DeclaredVolatile([], {
  beforeMove: (holder, { spec }) => void (spec.logic !== 'Rage' && ENRAGED.end(holder)),
  afterHit: (holder) => ENRAGED.add(holder, 1),
});
const BIDING: DeclaredVolatile = new DeclaredVolatile(['committed'], {
  afterHit: (holder, lost) => BIDING.add(holder, lost),
});

export function spendStock(user: Fighter, scene: Scene): void {
  for (let left = STOCKPILED.count(user); left > 0; left--) {
    boost(scene, user, Stat.defense, -1);
    boost(scene, user, Stat.spDefense, -1);
  }
  STOCKPILED.end(user);
}

const knocksDown: LogicEntry = {
  reaches: Volatile.inSky,
  onLand(_, target) {
    target.volatiles =
      (target.volatiles & Volatile.inSky ? target.volatiles & ~VolatileSet.committed : target.volatiles) |
      Volatile.grounded;
  },
};

export const ATTACKS: Record<string, LogicEntry> = {
  // The dex marks these as needing code, but their fields say all that matters under these rules.
  ...each(['Blizzard', 'Brick Break', 'Psychic Fangs', 'Judgment', 'Techno Blast', 'Secret Power', 'Relic Song'], {}),
  ...each(['Water Shuriken', 'Hyperspace Fury', 'Jump Kick', 'High Jump Kick'], {}),
  ...each(['Future Sight', 'Doom Desire', 'Sky Attack', 'Freeze Shock', 'Ice Burn'], {}),

  'Razor Wind': { amend: ({ flags }) => ({ flags: (flags & ~MoveFlag.charges) | MoveFlag.delayed }) },
  'Freeze-Dry': {
    amend: (_, { type }, dex) => ({
      element: chartOf(dex, type, (on) => (on === 'Water' ? 2 : dex.effectiveness(type, [on]))),
    }),
  },
  'Flying Press': {
    amend: (_, { type }, dex) => ({
      element: chartOf(dex, type, (on) => dex.effectiveness(type, [on]) * dex.effectiveness('Flying', [on])),
    }),
  },
  'Tri Attack': {
    amend: ({ sideEffects }) => ({
      sideEffects: sideEffects.map((one) => ({ ...one, status: one.status || TRI_ATTACK })),
    }),
  },
  Struggle: {
    amend: ({ flags }) => ({ element: TYPELESS, flags: flags & ~MoveFlag.neverMisses }),

    onLand: (user, _, scene) => void (feelsRecoil(user) && scene.lose(user, rounded(user.maxHp / 4), 'recoil')),
  },

  ...each(['Fly', 'Bounce'], { hidesIn: Volatile.inSky }),
  Dig: { hidesIn: Volatile.underground },
  Dive: { hidesIn: Volatile.underwater },
  ...each(['Phantom Force', 'Shadow Force'], { hidesIn: Volatile.vanished }),
  ...each(['Thunder', 'Hurricane', 'Gust', 'Twister', 'Sky Uppercut'], { reaches: Volatile.inSky }),
  ...each(['Earthquake', 'Fissure'], { reaches: Volatile.underground }),
  ...each(['Surf', 'Whirlpool'], { reaches: Volatile.underwater }),
  'Smack Down': knocksDown,
  'Thousand Arrows': { ...knocksDown, grounds: true },
  'Skull Bash': { onCharge: (user, _, scene) => boost(scene, user, Stat.defense, 1) },
  'Solar Beam': {
    instantIn: Weather.sun,
    power: (_user, _target, { weather }, { power }) =>
      weather === Weather.clear || weather === Weather.sun ? power : power / 2,
  },

  Rage: {
    onUse: (user) => ENRAGED.add(user),
    power: (user, _, { rules: { moves } }, { power }) =>
      Math.min(moves.rageCap, power + ENRAGED.count(user) * moves.rageStep),
  },
  Bide: {
    // The dex aims Bide at its user, and so gives it no accuracy.
    amend: ({ flags }) => ({
      element: TYPELESS,
      aim: Aim.foe,
      flags: (flags & ~MoveFlag.neverMisses) | MoveFlag.charges,
    }),
    fixedDamage: (user, _, scene) => rounded(BIDING.count(user) * scene.rules.moves.bideReturn),
    onCharge(user, _, scene) {
      BIDING.add(user);
      user.lockedTurns = scene.rules.moves.bideTurns;
    },
  },
  Counter: returns(2, true),
  'Mirror Coat': returns(2, false),
  'Metal Burst': returns(1.5),

  Return: { power: (user, _, { rules }) => Math.max(1, user.build.friendship / rules.moves.friendshipPerPower) },
  Frustration: {
    power: (user, _, { rules }) => Math.max(1, (255 - user.build.friendship) / rules.moves.friendshipPerPower),
  },
  ...each(['Low Kick', 'Grass Knot'], { power: (_, target) => banded(target.build.weightKg, BANDS.weight) }),
  ...each(['Heavy Slam', 'Heat Crash'], {
    power: (user, target) => banded(user.build.weightKg / Math.max(0.1, target.build.weightKg), BANDS.weightRatio),
  }),
  ...each(['Flail', 'Reversal'], { power: (user) => banded((48 * user.hp) / user.maxHp, BANDS.hpIn48ths) }),
  ...each(['Eruption', 'Water Spout'], {
    power: (user, _target, _scene, move) => Math.max(1, Math.floor((move.power * user.hp) / user.maxHp)),
  }),
  ...each(['Wring Out', 'Crush Grip'], {
    power: (_, target) => Math.max(1, Math.floor((120 * target.hp) / target.maxHp)),
  }),
  ...each(['Stored Power', 'Power Trip'], { power: (user, _target, _scene, move) => move.power * (1 + raised(user)) }),
  Punishment: { power: (_, target) => Math.min(200, 60 + 20 * raised(target)) },
  // Its three kicks of 10, 20 and 30 share one die.
  'Triple Kick': { power: (_user, _target, _scene, move) => 2 * move.power },
  'Spit Up': {
    fails: (user) => STOCKPILED.count(user) === 0,
    power: (user) => 100 * STOCKPILED.count(user),
    onLand: (user, _, scene) => spendStock(user, scene),
  },
  Magnitude: {
    reaches: Volatile.underground,
    power: () => 71,
    roll: (user, _, scene, move) => banded(rollFor(user, scene, move, 20), BANDS.magnitudeOnD20) / 71,
  },
  Present: {
    power: () => 52,
    roll: (user, _, scene, move) => banded(rollFor(user, scene, move, 10), BANDS.presentOnD10) / 52,
    onHarmless: (_, target, scene, move) => scene.heal(target, target.maxHp / 4, move.name),
  },
  Psywave: {
    fixedDamage: (user) => user.level,
    roll: (user, _, scene, move) => (49 + rollFor(user, scene, move, 101)) / 100,
  },
  'Super Fang': { fixedDamage: (_, target) => rounded(target.hp / 2) },
  Endeavor: { fails: (user, target) => target.hp <= user.hp, fixedDamage: (user, target) => target.hp - user.hp },
  'Final Gambit': { fixedDamage: (user) => user.hp },

  Acrobatics: doubled((user) => user.item === NO_ITEM),
  Brine: doubled((_, target) => 2 * target.hp <= target.maxHp),
  Facade: doubled((user) => user.status & (Status.burn | POISONED | Status.paralysis)),
  Hex: doubled((_, target) => target.status & MAJOR),
  Venoshock: doubled((_, target) => target.status & POISONED),
  'Weather Ball': {
    ...doubled((_user, _target, scene) => scene.weather !== Weather.clear),
    amend: (_spec, _move, dex) => ({ weatherElements: WEATHER_BALL_TYPES.map((type) => chartOf(dex, type)) }),
  },
  'Smelling Salts': rouses(Status.paralysis),
  'Wake-Up Slap': rouses(Status.sleep),
  Payback: doubled((_, target, scene) => target.actedIn === scene.round),
  Assurance: doubledAfter((_, target, scene) => target.hitIn === scene.round),
  ...each(
    ['Revenge', 'Avalanche'],
    doubledAfter((user, target, scene) => user.hitIn === scene.round && user.hitBy === target.seat),
  ),
  Retaliate: doubledAfter((user, _, scene) => scene.lossIn[user.side] === scene.round - 1),
  Round: follows('Round'),
  'Fusion Bolt': follows('Fusion Flare'),
  'Fusion Flare': follows('Fusion Bolt'),

  'Fury Cutter': {
    looksBack: true,
    power: (user, _target, _scene, move) => Math.min(160, move.power * 2 ** streakOf(user, move)),
  },
  'Echoed Voice': {
    looksBack: true,
    power: (user, _target, _scene, move) => Math.min(200, move.power * (1 + streakOf(user, move))),
  },
  ...each(['Rollout', 'Ice Ball'], {
    looksBack: true,
    turns: 5,
    power: (user, _target, _scene, move) => move.power * 2 ** (streakOf(user, move) % 5) * (CURLED.has(user) ? 2 : 1),
  }),
  Uproar: {
    turns: 3,
    onLand(user, _, scene) {
      user.volatiles |= Volatile.uproar;
      for (const other of scene.standing()) if (hears(other)) cure(scene, other, Status.sleep, 'Uproar');
    },
  },

  'Dream Eater': { fails: (_, target) => (target.status & Status.sleep) === 0 },
  Snore: { fails: (user) => (user.status & Status.sleep) === 0 },
  'Fake Out': { looksBack: true, fails: (user) => user.lastMove !== NO_MOVE },
  Synchronoise: { fails: (user, target) => (user.types & target.types) === 0 },
  ...each(['False Swipe', 'Hold Back'], { spares: true }),

  ...each(['Thief', 'Covet'], {
    onLand(user, target, scene) {
      if (user.item !== NO_ITEM || !canLoseItem(target)) return;
      user.item = takeItem(target, scene);
      eatBerry(scene, user);
    },
  }),
  'Knock Off': {
    power: (_, target, { rules }, { power }) =>
      target.item !== NO_ITEM && rules.generation >= 6 ? 1.5 * power : power,
    onLand: (_, target, scene) => void (canLoseItem(target) && takeItem(target, scene)),
  },
  ...each(['Bug Bite', 'Pluck'], {
    onLand(user, target, scene) {
      if (target.item.kind !== 'berry' || !canLoseItem(target)) return;
      feed(scene, user, takeItem(target, scene));
    },
  }),
  Incinerate: {
    onLand: (_, target, scene) => void (target.item.kind === 'berry' && canLoseItem(target) && takeItem(target, scene)),
  },

  'Fell Stinger': {
    onLand: (user, target, scene) => void (target.hp === 0 && boost(scene, user, Stat.attack, 2)),
  },
  'Clear Smog': {
    suitsAlly: ({ stages }) => stages !== 0,
    onLand(_, target, scene) {
      scene.log?.(`${target.name}'s stages are reset.`);
      restageAll(scene, target, () => 0);
    },
  },
  'Rapid Spin': {
    // The dex gives Rapid Spin its later rise in Speed in every generation.
    amend: (_spec, _move, { generation }) => (generation < 8 ? { sideEffects: [] } : {}),
    onLand: (user, _, scene) => cure(scene, user, Status.seeded | Status.bound, 'Rapid Spin'),
  },
  'Thousand Waves': { onLand: (user, target, scene) => afflictByAttack(scene, target, Status.trapped, user) },
  'Flame Burst': {
    onLand(user, target, scene, move) {
      for (const other of scene.standing())
        if (
          other !== target &&
          other.side === target.side &&
          scene.adjacent(target, other) &&
          !dodges(other, user, move)
        )
          scene.loseIndirectly(other, other.maxHp / 16, 'Flame Burst', user.seat);
    },
  },
};
