/** A move's Pokérole numbers, worked out from the games'. They are approximate. */
import { isPowerless } from '../../../dex/move.js';
import type { BoostId, Condition, Move as DexMove, MoveEffect, MoveTarget, MoveWeather } from '../../../dex/move.js';
import type { Changeable, Effect, Move, Target } from '../build.js';
import type { StatusName } from '../catalog/statuses.js';
import type { WeatherName } from '../catalog/weathers.js';

/** A move, with whatever of it is not played. Without a move, none of it is. */
export interface MoveLookup {
  move?: Move;
  lacks?: string;
}

const STATUSES: Partial<Record<Condition, StatusName>> = {
  ...{ burn: 'burn', freeze: 'frozen', paralysis: 'paralysis', poison: 'poison', 'bad poison': 'bad poison' },
  ...{ sleep: 'sleep', confusion: 'confused', flinch: 'flinch', infatuation: 'in love', disable: 'disabled' },
};
const BOOSTS: Record<BoostId, Changeable> = {
  atk: 'strength',
  def: 'defense',
  spa: 'special',
  spd: 'specialDefense',
  spe: 'dexterity',
  accuracy: 'accuracy',
  evasion: 'evasion',
};
const WEATHERS: Record<MoveWeather, WeatherName> = {
  rain: 'Rain',
  sun: 'Sunny',
  sandstorm: 'Sandstorm',
  hail: 'Hail',
  snow: 'Hail',
};
const TARGETS: Record<MoveTarget, Target> = {
  ...{ foe: 'foe', attacker: 'foe', 'random foe': 'random foe', 'all foes': 'all foes', 'all others': 'area' },
  ...{ 'foe side': 'battlefield', field: 'battlefield', user: 'user', 'user side': 'user', ally: 'ally' },
  ...{ 'user or ally': 'ally', 'user and allies': 'user and allies', team: 'user and allies' },
};

/** Moves that the games work out in code, with what is needed to play them here. */
export const SCRIPTED = new Map(
  (
    [
      [['Protect', 'Detect'], { shield: true }],
      [['Double Team'], { doubleTeam: true, effects: [] }],
      [['Destiny Bond'], { destinyBond: true }],
      [['Spikes', 'Stealth Rock'], { hazard: true }],
      [['Reflect'], { physicalBarrier: true }],
      [['Light Screen'], { specialBarrier: true }],
      [['Block', 'Mean Look', 'Spider Web', 'Anchor Shot', 'Spirit Shackle', 'Thousand Waves'], { blocks: true }],
      [['Synthesis', 'Moonlight', 'Morning Sun'], { heal: 'basic', sunHeal: true }],
      [['Roost', 'Shore Up'], { heal: 'basic' }],
      [['Heal Pulse', 'Floral Healing'], { heal: 'basic', target: 'ally' }],
      [['Rest'], { heal: 'complete', cures: false, effects: [{ status: 'sleep', on: 'user' }] }],
      [['Heal Bell', 'Aromatherapy', 'Refresh'], { cures: true }],
      [['Haze'], { resetsStats: true, target: 'area', neverFail: true }],
      [['Clear Smog'], { resetsStats: true }],
      [['Low Kick', 'Grass Knot'], { byWeight: 'target', power: 0 }],
      [['Heavy Slam', 'Heat Crash'], { byWeight: 'ratio', power: 0 }],
      [['Super Fang', "Nature's Madness"], { halvesHp: true }],
      [['Return', 'Frustration'], { power: 3 }],
      [['Teleport'], { switchesUser: true }],
      [
        ['Attract', 'Disable', 'Growth', 'Defense Curl', 'Dark Void', 'Autotomize', 'Minimize', 'Splash', 'Rapid Spin'],
        {},
      ],
      [
        ['Thunder', 'Blizzard', 'Hurricane', 'Solar Beam', 'Solar Blade', 'Razor Wind', 'Sky Attack', 'Water Shuriken'],
        {},
      ],
    ] as [string[], Partial<Move>][]
  ).flatMap(([names, extra]) => names.map((name) => [name, extra] as const)),
);

/** Attacks that have a condition or a price in the games, and would be far too good without it. */
const CONDITIONAL = new Set([
  ...['Dream Eater', 'Fake Out', 'First Impression', 'Focus Punch', 'Last Resort', 'Belch', 'Snore', 'Synchronoise'],
  ...['Shell Trap', 'Steel Roller', 'Poltergeist', 'Eruption', 'Water Spout', 'Dragon Energy', 'Burn Up', 'Mind Blown'],
  ...['Steel Beam', 'Future Sight', 'Doom Desire', 'Struggle'],
]);

export function powerOf(power: number): number {
  const step = [35, 70, 100, 120, 130, 180, 200, 250].findIndex((bound) => power < bound);
  return step < 0 ? 10 : step + 1;
}

function reducedAccuracyOf(accuracy: number | null): number {
  return accuracy === null || accuracy >= 95 ? 0 : accuracy >= 90 ? 1 : accuracy >= 70 ? 2 : accuracy >= 50 ? 3 : 5;
}

function effectsOf({ inflicts, boosts = {}, selfBoosts }: MoveEffect, chance: number): Effect[] {
  const dice = chance < 100 && { chanceDice: Math.max(1, Math.round(chance / 10)) };
  const status = inflicts && STATUSES[inflicts];
  const onUser = selfBoosts ? effectsOf({ boosts: selfBoosts }, chance) : [];
  return [
    ...(status ? [{ status, ...dice }] : []),
    ...Object.entries(boosts).map(([id, change]) => ({ stat: BOOSTS[id as BoostId], change, ...dice })),
    ...onUser.map((effect) => ({ ...effect, on: 'user' as const })),
  ];
}

function hasUnknownEffect(source: DexMove): boolean {
  if (source.scripted || source.changesField || source.stealsBoosts || source.borrowsStat) return true;
  return [source, ...source.sideEffects].some(({ inflicts }) => inflicts && !STATUSES[inflicts]);
}

/** Drops the keys that say nothing, so that equal moves have equal JSON. */
export function tidy(move: Move): Move {
  const kept = Object.entries(move).filter(
    ([key, value]) => value !== undefined && (value !== false || key === 'ranged'),
  );
  return Object.fromEntries(kept) as unknown as Move;
}

function derive(source: DexMove): MoveLookup {
  const { name, type, hits, fixedDamage, contact = false } = source;
  const extra = SCRIPTED.get(name);
  const support = source.category === 'Status';
  const physical = source.category === 'Physical';
  const unknown = extra === undefined && hasUnknownEffect(source);
  if ((unknown && (support || isPowerless(source))) || CONDITIONAL.has(name))
    return { lacks: 'what it does has no rule here' };
  const move = tidy({
    name,
    type,
    category: support ? 'support' : physical ? 'physical' : 'special',
    power: source.power > 0 ? powerOf(source.power) : fixedDamage === 'level' ? 1 : 0,
    accuracy: { stats: [support ? 'insight' : 'dexterity'], skills: [physical ? 'brawl' : 'channel'] },
    reducedAccuracy: reducedAccuracyOf(source.accuracy),
    priority: source.priority,
    target: TARGETS[source.target],
    effects: [{ ...source, chance: 100 }, ...source.sideEffects].flatMap((effect) => effectsOf(effect, effect.chance)),
    setDamage: typeof fixedDamage === 'number' ? Math.ceil(fixedDamage / 20) : undefined,
    ignoresDefense: fixedDamage === 'level',
    successive: hits && (hits[1] === 2 ? 2 : 5),
    heal: source.heal && 'basic',
    weather: source.weather && WEATHERS[source.weather],
    ranged: !support && contact !== physical ? physical : undefined,
    highCritical: source.highCritical || source.alwaysCritical,
    neverFail: !support && source.accuracy === null,
    recoil: source.recoil !== undefined,
    drain: source.drain !== undefined,
    charge: source.charges,
    recharge: source.recharges,
    rampage: source.rampages,
    hitsDefense: source.hitsDefense,
    oneHitKnockout: source.oneHitKo,
    userFaints: source.userFaints !== undefined,
    ignoresShield: source.breaksProtect,
    forcesSwitch: source.dragsOut,
    switchesUser: source.pivots,
    derived: true,
    ...extra,
  });
  return unknown ? { move, lacks: 'its special effect has no rule here' } : { move };
}

const lookups = new WeakMap<DexMove, MoveLookup>();

export function deriveMove(source: DexMove): MoveLookup {
  const lookup = lookups.get(source) ?? derive(source);
  lookups.set(source, lookup);
  return lookup;
}
