/** Status moves that need logic. Where the rulebook is silent, they follow Generation VI. */
import { Purpose } from '../../../sim/dice.js';
import {
  afflict,
  attracts,
  boost,
  cure,
  eatBerry,
  canAfflict,
  hears,
  hearsUproar,
  restage,
  restageAll,
} from '../battle/afflict.js';
import { rounded } from '../battle/book.js';
import type { Fighter } from '../battle/fighter.js';
import type { Scene } from '../battle/scene.js';
import { canFlee, canPivot, flee } from '../battle/switching.js';
import { Aim, MoveFlag, STAT_NAMES, Stat, Type, Weather } from '../build.js';
import { CURLED, STOCKPILED, spendStock } from './attacks.js';
import { DeclaredVolatile } from './declared-volatile.js';
import { each, type LogicEntry } from './move-logic.js';
import { MAJOR, Volatile, POISONED, Status } from './statuses.js';
import { Trait } from './traits.js';

const gains = (volatile: number): LogicEntry => ({ onLand: (user) => void (user.volatiles |= volatile) });
const gainsOnce = (volatile: number): LogicEntry => ({
  ...gains(volatile),
  fails: (user) => (user.volatiles & volatile) !== 0,
});
const hasStages = ({ stages }: Fighter): boolean => stages !== 0;
const isGhost = (fighter: Fighter): boolean => (fighter.types & Type.Ghost) !== 0;

const FOCUSED = new DeclaredVolatile(['passed', 'stacking'], { criticalFaces: (uses, { book }) => book.focus[uses] });
const CHARGED: DeclaredVolatile = new DeclaredVolatile(['brief'], {
  power: (type) => (type === Type.Electric ? 2 : 1),
  afterMove: (holder, { spec }) => void (spec.logic !== 'Charge' && CHARGED.end(holder)),
});

function shift(scene: Scene, target: Fighter, stats: number[], stages: number): void {
  for (const stat of stats) boost(scene, target, stat, stages);
}

/** Raises the stats of everyone in play who passes the test. */
const rallies = (stats: number[], test: (other: Fighter, user: Fighter) => boolean | number): LogicEntry => ({
  onLand(user, _, scene) {
    for (const other of scene.standing()) if (test(other, user)) shift(scene, other, stats, 1);
  },
});

const swaps = (stats: number[]): LogicEntry => ({
  suitsAlly: () => true,
  onLand(user, target, scene) {
    for (const stat of stats) {
      const own = user.stage(stat);
      restage(scene, user, stat, target.stage(stat));
      restage(scene, target, stat, own);
    }
  },
});

/** For a move that does nothing to a foe, and so may keep the games' certainty to hit. */
const unerring = (aim: number): LogicEntry => ({
  amend: ({ flags }, { accuracy }) => ({ aim, flags: accuracy === null ? flags | MoveFlag.neverMisses : flags }),
});

export const STATUS_MOVES: Record<string, LogicEntry> = {
  // The dex marks these as needing code, but their fields say all that matters under these rules.
  ...each(['Toxic', 'Leech Seed', 'Attract', 'Taunt', 'Yawn', 'Foresight', 'Odor Sleuth', 'Miracle Eye'], {}),
  ...each(['Geomancy', 'Minimize', 'Autotomize', 'Celebrate'], {}),
  Splash: { doesNothing: true },

  'Thunder Wave': { amend: ({ flags }) => ({ flags: flags | MoveFlag.heedsChart }) },
  ...each(['Mean Look', 'Block', 'Spider Web'], {
    amend: ({ effect }) => ({ effect: { ...effect, status: Status.trapped } }),
  }),
  'Focus Energy': { onLand: (user, _, scene) => FOCUSED.add(user, 1, scene.rules.pools.focus.length) },
  ...each(['Mind Reader', 'Lock-On'], {
    ...unerring(Aim.foe),
    onLand(user, target, scene) {
      user.volatiles |= Volatile.lockedOn;
      user.sighted = target.seat;
      // The present turn is counted off too.
      user.sightTurns = scene.rules.moves.precisionTurns + 1;
    },
  }),
  Snatch: gainsOnce(Volatile.snatching),
  Curse: {
    raises: true,
    onSelf: (user) => !isGhost(user),
    fails: (user, target) => target !== user && (target.status & Status.cursed) !== 0,
    onLand(user, target, scene) {
      if (target !== user) {
        afflict(scene, target, Status.cursed, user);
        scene.lose(user, rounded(user.maxHp / 2), 'Curse');
      } else {
        shift(scene, user, [Stat.attack, Stat.defense], 1);
        boost(scene, user, Stat.speed, -1);
      }
    },
  },
  'Perish Song': {
    onLand(user, _, scene) {
      for (const other of scene.standing()) if (hears(other)) afflict(scene, other, Status.perish, user);
    },
  },
  ...each(['Encore', 'Torment'], { looksBack: true }),

  Rest: {
    restores: 1,
    fails: (user, { ability }, scene) =>
      user.hp === user.maxHp ||
      hearsUproar(scene, user) ||
      ((ability.prevents & Status.sleep) !== 0 && (ability.traits & Trait.mayRest) === 0),
    onLand(user, _, scene) {
      user.status = (user.status & ~MAJOR) | Status.sleep;
      user.resting = true;
      user.majorTurns = 0;
      scene.log?.(`${user.name} falls asleep.`);
      scene.heal(user, user.maxHp, 'Rest');
      eatBerry(scene, user);
    },
  },
  ...each(['Moonlight', 'Morning Sun', 'Synthesis'], {
    restores: 1 / 2,
    onLand(user, _, scene, move) {
      const share = scene.weather === Weather.clear ? 1 / 2 : scene.weather === Weather.sun ? 2 / 3 : 1 / 4;
      scene.heal(user, user.maxHp * share, move.name);
    },
  }),
  Roost: gains(Volatile.roosting),
  'Aqua Ring': gainsOnce(Volatile.aquaRing),
  Ingrain: gainsOnce(Volatile.rooted),
  'Heal Pulse': {
    ...unerring(Aim.ally),
    onLand: (_, target, scene, move) => scene.heal(target, target.maxHp / 2, move.name),
  },
  Wish: {
    restores: 1 / 2,
    fails: (user, _, scene) => scene.slots[user.slot].wishDue !== 0,
    onLand(user, _, scene) {
      scene.slots[user.slot].wishDue = scene.round + 1;
      scene.slots[user.slot].wishHp = rounded(user.maxHp / 2);
      scene.pending++;
    },
  },
  'Pain Split': {
    suitsAlly: () => true,
    onLand(user, target, scene, move) {
      const mean = rounded((user.hp + target.hp) / 2);
      for (const one of [user, target])
        if (one.hp > mean) scene.loseIndirectly(one, one.hp - mean, move.name, user.seat);
        else scene.heal(one, mean - one.hp, move.name);
    },
  },
  Refresh: { onLand: (user, _, scene) => cure(scene, user, Status.burn | POISONED | Status.paralysis, 'Refresh') },
  ...each(['Heal Bell', 'Aromatherapy'], {
    onLand(user, _, scene, move) {
      for (const other of scene.fighters)
        if (other.side === user.side && ((move.flags & MoveFlag.sound) === 0 || hears(other)))
          cure(scene, other, MAJOR, move.name);
    },
  }),
  'Psycho Shift': {
    fails: (user) => (user.status & MAJOR) === 0,
    onLand(user, target, scene, move) {
      const status = user.status & MAJOR;
      if (!canAfflict(scene, target, status, user)) return;
      cure(scene, user, status, move.name);
      afflict(scene, target, status, user);
    },
  },

  Stockpile: {
    raises: true,
    fails: (user) => STOCKPILED.count(user) === 3,
    onLand(user, _, scene) {
      STOCKPILED.add(user, 1);
      shift(scene, user, [Stat.defense, Stat.spDefense], 1);
    },
  },
  Swallow: {
    fails: (user) => STOCKPILED.count(user) === 0,
    onLand(user, _, scene) {
      scene.heal(user, user.maxHp / 2 ** (3 - STOCKPILED.count(user)), 'Swallow');
      spendStock(user, scene);
    },
  },
  'Defense Curl': { onLand: (user) => CURLED.add(user) },
  Charge: { onLand: (user) => CHARGED.add(user) },
  Growth: {
    onLand(user, _, scene) {
      if (scene.weather === Weather.sun && !scene.book.oneStage) shift(scene, user, [Stat.attack, Stat.spAttack], 1);
    },
  },
  'Belly Drum': {
    raises: true,
    fails: (user) => user.hp <= rounded(user.maxHp / 2),
    onLand(user, _, scene) {
      scene.lose(user, rounded(user.maxHp / 2), 'Belly Drum');
      boost(scene, user, Stat.attack, 12);
    },
  },
  Acupressure: {
    raises: true,
    onLand: (user, _, scene) =>
      boost(scene, user, scene.dice.roll(STAT_NAMES.length, user.streams + Purpose.other) - 1, 2),
  },
  Captivate: { fails: (user, target) => !attracts(user, target) },
  Defog: { onLand: (user, target, scene) => boost(scene, target, Stat.evasion, -1) },
  'Parting Shot': { onLand: (user, target, scene) => shift(scene, target, [Stat.attack, Stat.spAttack], -1) },
  'Venom Drench': {
    fails: (_, target) => (target.status & POISONED) === 0,
    onLand: (user, target, scene) => shift(scene, target, [Stat.attack, Stat.spAttack, Stat.speed], -1),
  },
  Rototiller: rallies(
    [Stat.attack, Stat.spAttack],
    ({ types, ability }) => types & Type.Grass && !(types & Type.Flying || ability.traits & Trait.levitate),
  ),
  'Flower Shield': rallies([Stat.defense], ({ types }) => types & Type.Grass),
  'Magnetic Flux': rallies(
    [Stat.defense, Stat.spDefense],
    ({ side, ability }, user) => side === user.side && ability.traits & (Trait.plus | Trait.minus),
  ),
  Haze: {
    hazes: true,
    // `greedy` does: it will not raise stages that a foe keeps undoing.
    looksBack: true,
    onLand(_user, _target, scene) {
      scene.log?.('All stages are reset.');
      for (const other of scene.standing()) restageAll(scene, other, () => 0);
    },
  },
  'Psych Up': {
    ...unerring(Aim.foe),
    suitsAlly: hasStages,
    onLand: (user, target, scene) => restageAll(scene, user, (stat) => target.stage(stat)),
  },
  'Topsy-Turvy': {
    suitsAlly: hasStages,
    onLand: (_, target, scene) => restageAll(scene, target, (stat) => -target.stage(stat)),
  },
  'Power Swap': swaps([Stat.attack, Stat.spAttack]),
  'Guard Swap': swaps([Stat.defense, Stat.spDefense]),
  'Heart Swap': swaps(Object.values(Stat)),

  'Baton Pass': { passes: true, fails: (user, _, scene) => !canPivot(scene, user) },
  Teleport: { fails: (user, _, scene) => !canFlee(scene, user), onLand: (user, _, scene) => flee(scene, user) },
  ...each(['Trick', 'Switcheroo'], {
    suitsAlly: () => true,
    fails: (_, target) => (target.ability.traits & Trait.stickyHold) !== 0,
    onLand(user, target, scene) {
      [user.item, target.item] = [target.item, user.item];
      scene.log?.(`${user.name} and ${target.name} swap items.`);
      for (const one of [user, target]) {
        one.volatiles &= ~Volatile.chosen;
        eatBerry(scene, one);
      }
    },
  }),
};
