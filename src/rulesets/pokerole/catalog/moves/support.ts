/** Support moves with a rule of their own, but for those of the field. */
import { NOBODY } from '../../../../sim/battle.js';
import { countBits } from '../../../shared/bits.js';
import { changeStat } from '../../battle/changes.js';
import { BLOCKED, type Fighter } from '../../battle/fighter.js';
import { HELPING_DICE } from '../../battle/pools.js';
import type { Scene } from '../../battle/scene.js';
import { DEFENSE, STRENGTH } from '../../battle/stats.js';
import type { Changeable, Effect } from '../../build.js';
import { lossOf } from '../../tactics/odds.js';
import { pace, threat } from '../../tactics/race.js';
import { weights } from '../../tactics/weights.js';
import * as Worth from '../../tactics/worth.js';
import { impose } from '../conditions.js';
import { each, type MoveRule, type Shield } from '../hooks.js';
import * as Mark from '../marks.js';
import * as Status from '../statuses.js';
import { isSandy } from '../weathers.js';

const changes = (change: number, stats: Changeable[], on?: 'user'): Effect[] =>
  stats.map((stat) => ({ stat, change, ...(on && { on }) }));
const FIVE: Changeable[] = ['strength', 'dexterity', 'special', 'defense', 'specialDefense'];

const hasType = ({ kit }: Fighter, type: string): boolean => kit.build.types.includes(type);
const isMagnetic = (fighter: Fighter): boolean => hasType(fighter, 'Steel') || hasType(fighter, 'Electric');
const isSelf = (_: Scene, user: Fighter, target: Fighter): boolean => user === target;
const mark =
  (bits: number) =>
  (_: Scene, __: Fighter, target: Fighter): void =>
    void (target.marks |= bits);
const marked =
  (bit: number) =>
  (_: Scene, __: Fighter, target: Fighter): boolean =>
    (target.marks & bit) !== 0;

const shield = (rule: Shield, priority?: number): MoveRule => ({
  keys: { shield: true, effects: [] },
  guess: priority === undefined ? {} : { priority },
  shield: rule,
});
const PROTECTS: Shield = { takes: 'damage', stopsSupport: true, stopsSetDamage: true };

/** A condition for the usual number of rounds. */
const imposing = (bit: number): MoveRule => ({
  fails: marked(bit),
  lands: (scene, _, target) => impose(scene, target, bit, scene.rules.moves.effectRounds),
});

const mendingWorth: MoveRule['worth'] = (scene, _, target, foe) =>
  Math.min(
    Worth.drainWorth(scene, target, foe, 1, scene.rules.moves.effectRounds),
    Worth.healWorth(target, scene.rules.moves.effectRounds),
  );

const curing = (statuses: number): MoveRule => ({
  keys: { cures: false },
  lands: (scene, _, target) => scene.cure(target, statuses),
  worth: (scene, _, target, foe) => Worth.cureWorth(scene, target, foe, statuses),
});

const halfOf = ({ maxHp }: Fighter): number => maxHp >> 1;
/** Its user pays HP for it, and may not pay its last. */
const paying = (cost: (user: Fighter) => number): MoveRule => ({
  usable: (_, user) => user.hp > cost(user),
  before: (scene, user) => scene.hurt(user, cost(user), NOBODY, ' from the effort'),
  worth: (_, user) => -weights.paidHp * lossOf(user, cost(user)),
});

const DECOY_HP = 2;
const PERISH_ROUNDS = 4;
const DISABLE_ROUNDS = 4;

export const SUPPORT_MOVES: Record<string, MoveRule> = {
  // Shields.
  Protect: shield(PROTECTS, 5),
  Detect: { ...shield(PROTECTS), keys: { shield: true, priority: 5 } },
  'Wide Guard': {
    ...shield({ takes: 'damage', stopsSetDamage: true }),
    keys: { shield: true, target: 'user and allies' },
  },
  'Quick Guard': {
    ...shield({ takes: 'dice', stopsSupport: true, only: ({ priority }) => priority > 0 }),
    keys: { shield: true, target: 'user and allies' },
  },
  'Crafty Shield': {
    ...shield({ takes: 'nothing', stopsSupport: true }),
    keys: { shield: true, target: 'user and allies' },
  },
  'Mat Block': {
    ...shield({ takes: 'dice' }),
    keys: { shield: true, target: 'user and allies' },
    usable: (_, { marks }) => (marks & Mark.SETTLED) === 0,
    watches: Mark.SETTLED,
  },
  'Spiky Shield': shield(
    {
      takes: 'damage',
      punishes: (scene, user, attacker, { contact }) =>
        void scene.hurtByDice(attacker, contact ? 2 : 0, user.seat, ' from the spikes'),
    },
    3,
  ),
  "King's Shield": shield(
    {
      takes: 'dice',
      punishes(scene, user, attacker, { physical }) {
        if (physical) changeStat(scene, attacker, STRENGTH, -2, user);
      },
    },
    3,
  ),
  Obstruct: shield({
    takes: 'dice',
    punishes(scene, user, attacker, { contact }) {
      if (contact) changeStat(scene, attacker, DEFENSE, -2, user);
    },
  }),
  'Baneful Bunker': shield({
    takes: 'dice',
    punishes(scene, user, attacker, { physical }) {
      if (physical) scene.afflict(attacker, Status.bitOf('poison'), user);
    },
  }),
  Endure: {
    ...shield({ takes: 'nothing' }, 5),
    lands: mark(Mark.ENDURING),
    worth: (scene, user, _, foe) => weights.shieldNeeded * Math.max(0, threat(scene, foe, user, 0) - 1),
  },
  Substitute: {
    keys: { setDamage: undefined },
    ...paying(() => DECOY_HP),
    fails: (_, user) => user.decoy > 0,
    lands: (_, user) => void (user.decoy = DECOY_HP),
    // A decoy pays when it swallows a blow that is larger than itself.
    worth: (scene, user, _, foe) =>
      weights.decoy * Math.min(1, threat(scene, foe, user, 0)) - weights.paidHp * lossOf(user, DECOY_HP),
  },
  ...each<MoveRule>(['Double Team', 'Minimize'], { keys: { doubleTeam: true, effects: [] } }),
  'Destiny Bond': { keys: { destinyBond: true } },

  // Healing.
  ...each<MoveRule>(['Recover', 'Soft-Boiled', 'Milk Drink', 'Slack Off', 'Heal Order'], { keys: { heal: 'basic' } }),
  ...each<MoveRule>(['Synthesis', 'Moonlight', 'Morning Sun'], { keys: { heal: 'basic', sunHeal: true } }),
  'Heal Pulse': { keys: { heal: 'basic', target: 'ally' } },
  'Floral Healing': {
    keys: { heal: 'basic', target: 'ally' },
    heals: ({ laid, rules }) => (laid[0] & Mark.GRASSY_TERRAIN ? rules.moves.completeHeal : undefined),
  },
  'Shore Up': {
    keys: { heal: 'basic' },
    heals: (scene) => (isSandy(scene) ? scene.rules.moves.completeHeal : undefined),
  },
  Roost: { keys: { heal: 'basic' }, lands: mark(Mark.ROOSTING) },
  Rest: {
    keys: { heal: 'complete', cures: false, effects: [{ status: 'sleep', on: 'user' }] },
    naps: 2,
  },
  'Strength Sap': {
    keys: { heal: 'basic', effects: changes(-1, ['strength']) },
    heals: (scene, user) =>
      Math.min(scene.rules.moves.completeHeal, Math.max(0, ...scene.foesOf(user).map(({ stats }) => stats[STRENGTH]))),
    unforeseeable: true,
  },
  Wish: {
    costsWill: true,
    fails: marked(Mark.WISHING),
    lands: (scene, user) => impose(scene, user, Mark.WISHING, 1),
    worth: (scene, user) => weights.patience * Worth.healWorth(user, scene.rules.moves.basicHeal),
  },
  ...each<MoveRule>(['Aqua Ring', 'Life Dew'], {
    keys: { heal: undefined },
    costsWill: true,
    ...imposing(Mark.MENDING),
    worth: mendingWorth,
  }),
  Ingrain: {
    fails: marked(Mark.ROOTED),
    lands: (scene, user) => impose(scene, user, Mark.ROOTED),
    worth: mendingWorth,
  },
  Aromatherapy: curing(Status.AILMENTS & ~Status.CONFUSED),
  Refresh: curing(Status.BURNS | Status.POISONS | Status.PARALYSIS),
  'Heal Bell': {
    keys: { cures: true },
    lands: (scene, user) => Worth.benchOf(scene, user.side).forEach((it) => scene.cure(it, Status.EVERY_STATUS)),
  },
  'Healing Wish': {
    keys: { target: 'ally', userFaints: true, heal: undefined, cures: true },
    fails: isSelf,
    lands: (scene, _, target) => scene.mend(target, target.maxHp),
    worth: (_, __, target) => Worth.healWorth(target, target.maxHp),
  },

  // For allies.
  'Helping Hand': {
    fails: (_, user, target) => user === target || (target.marks & Mark.HELPED_BLOW) !== 0,
    lands: mark(Mark.HELPED_AIM | Mark.HELPED_BLOW),
    worth: (_, __, ___, foe) => weights.patience * Math.min(1, HELPING_DICE / 2 / foe.hp),
  },
  'Gear Up': {
    keys: { target: 'ally', effects: changes(1, ['strength', 'special']) },
    fails: (_, user, target) => user === target || !isMagnetic(target),
  },
  'Magnetic Flux': {
    keys: { target: 'user and allies', effects: changes(1, ['defense', 'specialDefense']) },
    fails: (_, user, target) => user !== target && !isMagnetic(target),
  },
  ...each<MoveRule>(['Follow Me', 'Rage Powder'], {
    draws: true,
    fails: marked(Mark.DRAWING),
    lands: mark(Mark.DRAWING),
    worth(scene, user, _, foe) {
      const allies = scene.inPlay().filter(({ side }) => side === user.side);
      const worst = Math.max(...allies.map((it) => threat(scene, foe, it, 0)));
      return weights.drawing * (worst - threat(scene, foe, user, 0));
    },
  }),

  // Against a foe.
  Taunt: {
    ...imposing(Mark.TAUNTED),
    worth: (_, __, { kit }) => weights.hindrance * (countBits(kit.supports) + (kit.clash > 0 ? 1 : 0)),
  },
  Encore: {
    guess: { priority: 3 },
    unforeseeable: true,
    fails: (_, __, { sequence, marks }) => sequence === 0 || (marks & Mark.ENCORED) !== 0,
    lands(scene, _, target) {
      target.encore = target.sequence;
      impose(scene, target, Mark.ENCORED, scene.rules.moves.effectRounds);
    },
    worth(scene, user, target) {
      const { encore } = target;
      target.encore = target.sequence;
      const worth = Worth.worthOfChange(scene, user, target, () => (target.marks ^= Mark.ENCORED));
      target.encore = encore;
      return worth;
    },
  },
  Disable: {
    keys: { effects: [{ status: 'disabled' }] },
    lands: (_, __, target) => void (target.disabledFor = Math.min(target.disabledFor, DISABLE_ROUNDS)),
  },
  'Leech Seed': {
    costsWill: true,
    fails: (_, __, target) => hasType(target, 'Grass') || (target.marks & Mark.SEEDED) !== 0,
    lands(scene, user, target) {
      target.seeder = user.place.party;
      impose(scene, target, Mark.SEEDED);
    },
    worth: (scene, user, target) =>
      Worth.drainWorth(scene, target, user, 0.5, Infinity) + Worth.drainWorth(scene, user, target, 0.5, Infinity),
  },
  Yawn: {
    fails: (scene, user, target) => (target.marks & Mark.DROWSY) !== 0 || !scene.canInflict(target, Status.SLEEP, user),
    lands: (scene, _, target) => impose(scene, target, Mark.DROWSY, 1),
    worth: (scene, user, target) =>
      Worth.lasting(scene, user, target) * weights.patience * Worth.statusCost(scene, target, user, Status.SLEEP),
  },
  'Perish Song': {
    keys: { target: 'area' },
    fails: marked(Mark.PERISHING),
    lands(scene, user, target) {
      for (const it of [target, user])
        if (!(it.marks & Mark.PERISHING) && !(it === user && user.kit.ability.repels?.(scene.move)))
          impose(scene, it, Mark.PERISHING, PERISH_ROUNDS);
    },
    // One for one, which suits a side that has more left and cannot win sooner.
    worth: (scene, user, target) =>
      target.side !== user.side && target.hp > PERISH_ROUNDS * pace(scene, user, target)
        ? weights.hindrance * (scene.standing[user.side] - scene.standing[target.side])
        : 0,
  },
  Curse: {
    keys: { target: 'foe', effects: [] },
    fails: marked(Mark.CURSED),
    lands(scene, user, target) {
      target.marks |= Mark.CURSED;
      scene.hurtByDice(user, halfOf(user), NOBODY, ' from its own curse');
    },
    worth: (scene, user, target) =>
      Worth.worthOfChange(scene, user, target, () => (target.marks ^= Mark.CURSED)) - lossOf(user, halfOf(user) / 2),
    instead: (types) =>
      types.includes('Ghost')
        ? undefined
        : {
            target: 'user',
            effects: [...changes(1, ['strength', 'defense'], 'user'), ...changes(-1, ['dexterity'], 'user')],
          },
  },
  'Sweet Scent': {
    keys: { effects: [] },
    fails: marked(Mark.EXPOSED),
    lands: mark(Mark.EXPOSED),
    worth: (_, __, { kit }) => weights.dodging * kit.evasion,
    lacks: "it helps the user's allies too",
  },
  Quash: {
    unforeseeable: true,
    lands: (_, __, target) => void (target.initiative = target.seat),
    worth: (scene, user, target) =>
      target.initiative > user.initiative
        ? weights.goingFirst * Math.max(0, Worth.roundsLeft(scene, user, target) - 1)
        : 0,
  },
  ...each<MoveRule>(['Trick', 'Switcheroo'], {
    unforeseeable: true,
    lands(scene, user, target) {
      const { item } = user;
      scene.setItem(user, target.item);
      scene.setItem(target, item);
    },
    worth: (_, user, target) => (target.item && !user.item ? 2 * weights.heldItem : 0),
  }),
  'Topsy-Turvy': {
    lands(_, __, target) {
      const { rises, falls } = target;
      for (let stat = 0; stat < rises.length; stat++) [rises[stat], falls[stat]] = [falls[stat], rises[stat]];
      target.restate();
    },
    worth: (_, __, target) => 2 * weights.statPoint * Worth.netChange(target),
  },
  'Psycho Shift': {
    lands(scene, user, target) {
      for (let rest = user.status & Status.AILMENTS; rest !== 0; rest &= rest - 1)
        scene.afflict(target, rest & -rest, user);
      scene.cure(user, Status.AILMENTS);
    },
    worth: (scene, user, target) => Worth.cureWorth(scene, user, target, Status.AILMENTS),
  },
  Attract: { keys: { effects: [{ status: 'in love' }] } },
  Captivate: {
    keys: { effects: changes(-2, ['special']) },
    fails: (_, user, target) =>
      [user, target]
        .map(({ kit }) => kit.build.gender)
        .sort()
        .join() !== 'female,male',
  },
  'Venom Drench': {
    keys: { effects: changes(-1, ['strength', 'special', 'dexterity']) },
    fails: (_, __, { status }) => (status & Status.POISONS) === 0,
    lacks: 'it misses a foe that is poisoned later in the round',
  },
  Flash: { keys: { effects: changes(-1, ['accuracy']) } },
  Growl: { keys: { effects: changes(-1, ['strength']), sound: true } },
  Memento: { keys: { userFaints: true } },
  ...each<MoveRule>(['Block', 'Mean Look', 'Spider Web'], { keys: { blocks: true } }),
  Octolock: { keys: { blocks: true, effects: changes(-1, ['defense', 'specialDefense']) } },
  Haze: {
    keys: { resetsStats: true, target: 'area', neverFail: true },
    lands: (_, user) => user.clearChanges(),
    worth: (_, user) => -weights.statPoint * Worth.netChange(user),
  },

  // Switching.
  ...each<MoveRule>(['Roar', 'Whirlwind'], { keys: { forcesSwitch: true, switchesUser: false } }),
  'Parting Shot': { keys: { switchesUser: true, effects: changes(-1, ['strength', 'special']) }, relays: true },
  ...each<MoveRule>(['Teleport', 'Ally Switch'], { keys: { switchesUser: true, target: 'user' } }),
  'Baton Pass': {
    keys: { switchesUser: true },
    handsOver(leaver, newcomer) {
      leaver.rises.forEach((rise, stat) => newcomer.change(stat, rise));
      leaver.marks |= Mark.UNRAISABLE;
    },
  },

  // For its user.
  'Belly Drum': { keys: { effects: changes(3, ['strength'], 'user') }, ...paying(halfOf) },
  'Clangorous Soul': { keys: { effects: changes(1, FIVE, 'user') }, ...paying(halfOf) },
  'No Retreat': {
    keys: { effects: changes(1, FIVE, 'user'), blocks: false },
    lands: (_, user) => void (user.flags |= BLOCKED),
  },
  Geomancy: { keys: { effects: changes(2, ['dexterity', 'special', 'specialDefense'], 'user') } },
  'Focus Energy': {
    keys: { highCritical: false },
    fails: marked(Mark.FOCUSED),
    lands: mark(Mark.FOCUSED),
    worth: (scene, user, _, foe) => weights.statPoint * Worth.lasting(scene, user, foe),
  },
  'Magnet Rise': {
    ...imposing(Mark.FLOATING),
    worth: (scene, user, _, foe) => Worth.worthOfChange(scene, user, foe, () => (user.marks ^= Mark.FLOATING)),
  },
  'Psych Up': {
    lands(_, user, { rises, falls }) {
      rises.forEach((rise, stat) => [rise, -falls[stat]].forEach((change) => user.change(stat, change)));
    },
    worth: (_, user, { rises, falls }) =>
      weights.statPoint * rises.reduce((sum, rise, at) => sum + Math.max(0, rise - user.rises[at]) - falls[at], 0),
  },
  Autotomize: { lacks: "its user's weight stays the same" },
  Stockpile: { keys: { effects: changes(1, ['defense', 'specialDefense'], 'user') } },

  // Their numbers say all that matters in a battle.
  ...each(['Growth', 'Defense Curl', 'Dark Void', 'Splash', 'Hypnosis'], {}),
  ...each(['Growl (Cute)', 'Growl (Tough)', 'Curse (Non-Ghost User)'], {}),
};
