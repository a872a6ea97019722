/** A move's Pokérole numbers, worked out from the games'. They are approximate. */
import { isPowerless } from '../../../dex/move.js';
import type { BoostId, Condition, Move as DexMove, MoveEffect, MoveTarget, MoveWeather } from '../../../dex/move.js';
import type { Changeable, Effect, Move, Target } from '../build.js';
import { entryOf, keysOf } from '../catalog/moves/index.js';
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

/** Attacks that have a condition or a price, and would be far too good without it. */
const CONDITIONAL = new Set([
  ...['Belch', 'Snore', 'Synchronoise', 'Shell Trap', 'Steel Roller', 'Burn Up', 'Future Sight', 'Doom Desire'],
  'Struggle',
]);

/** The dex does not say which moves are punches. */
const FISTS = /(?<!Sucker) Punch$|^(Meteor Mash|Plasma Fists)$/;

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
  return [source, ...source.sideEffects].some(
    ({ inflicts }) => inflicts && inflicts !== 'bound' && !STATUSES[inflicts],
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
  const { name, type, hits, fixedDamage, contact = false } = source;
  const entry = entryOf(name);
  const support = source.category === 'Status';
  const physical = source.category === 'Physical';
  const unknown = entry === undefined && hasUnknownEffect(source);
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
    highCritical: source.highCritical,
    alwaysCritical: source.alwaysCritical,
    sound: source.sound,
    fist: FISTS.test(name),
    binds: source.inflicts === 'bound' ? 2 : undefined,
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
    ...entry?.guess,
    ...keysOf(name),
  });
  return { move, lacks: unknown ? 'its special effect has no rule here' : entry?.lacks };
}

const lookups = new WeakMap<DexMove, MoveLookup>();

export function deriveMove(source: DexMove): MoveLookup {
  const lookup = lookups.get(source) ?? derive(source);
  lookups.set(source, lookup);
  return lookup;
}
