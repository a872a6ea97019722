/** A move's Pokérole numbers, worked out from the games'. They are approximate. */
import type { BoostId, Move as DexMove, MoveEffect, MoveTarget } from '../../../dex/data.js';
import type { Changeable, Effect, Move, Target } from '../build.js';
import type { StatusName } from '../catalog/statuses.js';
import type { WeatherName } from '../catalog/weathers.js';

/** A move, with whatever of it is not played. Without a move, none of it is. */
export interface MoveLookup {
  move?: Move;
  lacks?: string;
}

const STATUS_IDS: Partial<Record<string, StatusName>> = {
  ...{ brn: 'burn', frz: 'frozen', par: 'paralysis', psn: 'poison', tox: 'bad poison', slp: 'sleep' },
  ...{ confusion: 'confused', flinch: 'flinch', attract: 'in love', disable: 'disabled' },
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
const WEATHER_IDS: Partial<Record<string, WeatherName>> = {
  raindance: 'Rain',
  sunnyday: 'Sunny',
  sandstorm: 'Sandstorm',
  hail: 'Hail',
  snowscape: 'Hail',
};
const TARGET_IDS: Partial<Record<MoveTarget, Target>> = {
  ...{ randomNormal: 'random foe', allAdjacent: 'area', allAdjacentFoes: 'all foes', foeSide: 'battlefield' },
  ...{ all: 'battlefield', self: 'user', adjacentAlly: 'ally', adjacentAllyOrSelf: 'ally' },
  ...{ allies: 'user and allies', allySide: 'user', allyTeam: 'user and allies' },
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

export function reducedAccuracyOf(accuracy: number | null): number {
  return accuracy === null || accuracy >= 95 ? 0 : accuracy >= 90 ? 1 : accuracy >= 70 ? 2 : accuracy >= 50 ? 3 : 5;
}

function effectsOf(effect: MoveEffect, onUser: boolean, outerChance = 100): Effect[] {
  const chance = effect.chance ?? outerChance;
  const common = {
    ...(chance < 100 && { chanceDice: Math.max(1, Math.round(chance / 10)) }),
    ...(onUser && { on: 'user' as const }),
  };
  return [
    ...[effect.status, effect.volatileStatus]
      .flatMap((id) => STATUS_IDS[id ?? ''] ?? [])
      .map((status) => ({ status, ...common })),
    ...Object.entries(effect.boosts ?? {}).map(([id, change]) => ({ stat: BOOSTS[id as BoostId], change, ...common })),
    ...(effect.self ? effectsOf(effect.self, true, chance) : []),
  ];
}

function hasUnknownEffect(source: DexMove): boolean {
  const volatile = [source, ...source.secondaries].some(
    ({ volatileStatus }) => volatileStatus && !STATUS_IDS[volatileStatus],
  );
  const other =
    source.sideCondition ?? source.pseudoWeather ?? source.terrain ?? source.slotCondition ?? source.stealsBoosts;
  return (
    source.scripted ||
    volatile ||
    other !== undefined ||
    source.overrideOffensivePokemon !== undefined ||
    source.overrideOffensiveStat !== undefined
  );
}

/** Drops the keys that say nothing, so that equal moves have equal JSON. */
export function tidy(move: Move): Move {
  const kept = Object.entries(move).filter(
    ([key, value]) => value !== undefined && (value !== false || key === 'ranged'),
  );
  return Object.fromEntries(kept) as unknown as Move;
}

function derive(source: DexMove): MoveLookup {
  const { name, type, flags, multihit, fixedDamage } = source;
  const extra = SCRIPTED.get(name);
  const support = source.category === 'Status';
  const physical = source.category === 'Physical';
  const unknown = extra === undefined && hasUnknownEffect(source);
  const powerless = source.power === 0 && fixedDamage === undefined && !source.ohko;
  if ((unknown && (support || powerless)) || CONDITIONAL.has(name)) return { lacks: 'what it does has no rule here' };
  const target = TARGET_IDS[source.target] ?? 'foe';
  const move = tidy({
    name,
    type,
    category: support ? 'support' : physical ? 'physical' : 'special',
    power: source.power > 0 ? powerOf(source.power) : fixedDamage === 'level' ? 1 : 0,
    accuracy: { stats: [support ? 'insight' : 'dexterity'], skills: [physical ? 'brawl' : 'channel'] },
    reducedAccuracy: reducedAccuracyOf(source.accuracy),
    priority: source.priority,
    target,
    effects: [source, ...source.secondaries].flatMap((effect) => effectsOf(effect, false)),
    setDamage: typeof fixedDamage === 'number' ? Math.ceil(fixedDamage / 20) : undefined,
    ignoresDefense: fixedDamage === 'level',
    successive: multihit === undefined ? undefined : multihit === 2 ? 2 : 5,
    heal: source.heal && 'basic',
    weather: WEATHER_IDS[source.weather ?? ''],
    ranged: !support && flags.includes('contact') !== physical ? physical : undefined,
    highCritical: source.critRatio > 1 || source.willCrit,
    neverFail: !support && source.accuracy === null,
    recoil: source.recoil !== undefined,
    drain: source.drain !== undefined,
    charge: flags.includes('charge'),
    recharge: flags.includes('recharge'),
    rampage: source.self?.volatileStatus === 'lockedmove',
    hitsDefense: source.overrideDefensiveStat === 'def',
    oneHitKnockout: source.ohko,
    userFaints: source.selfdestruct !== undefined,
    ignoresShield: source.breaksProtect,
    forcesSwitch: source.forceSwitch,
    switchesUser: source.selfSwitch !== undefined,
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
