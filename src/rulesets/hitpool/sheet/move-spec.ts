/** A move of the dex, in the engine's terms. */
import type { BoostId, Boosts, Fraction, MoveEffect, MoveTarget } from '../../../dex/data.js';
import { dexOf, type Dex } from '../../../dex/dex.js';
import { realNameOf, type AnyMove } from '../../shared/homebrew.js';
import {
  Aim,
  MoveFlag,
  Stat,
  Weather,
  typeBits,
  type Boost,
  type Effect,
  type Element,
  type MoveSpec,
} from '../build.js';
import { SPECIALS } from '../catalog/moves.js';
import { Status } from '../catalog/statuses.js';
import type { Rules } from '../rules.js';
import { STATUS_IDS, TRAPPING_MOVES } from './support.js';

const STATS: Record<BoostId, number> = {
  atk: Stat.attack,
  def: Stat.defense,
  spa: Stat.spAttack,
  spd: Stat.spDefense,
  spe: Stat.speed,
  accuracy: Stat.accuracy,
  evasion: Stat.evasion,
};

const AIMS: Partial<Record<MoveTarget, number>> = {
  allAdjacentFoes: Aim.foes,
  allAdjacent: Aim.around,
  adjacentAlly: Aim.ally,
  self: Aim.self,
  adjacentAllyOrSelf: Aim.self,
  allySide: Aim.self,
  allyTeam: Aim.self,
  all: Aim.field,
};

const WEATHER_IDS: Partial<Record<string, number>> = {
  raindance: Weather.rain,
  sunnyday: Weather.sun,
  sandstorm: Weather.sandstorm,
  hail: Weather.hail,
};
const WEATHER_BALL_TYPES = ['Normal', 'Water', 'Fire', 'Rock', 'Ice'];

const share = (fraction: Fraction | undefined): number => (fraction ? fraction[0] / fraction[1] : 0);

function boostsOf(boosts: Boosts | undefined): Boost[] {
  return Object.entries(boosts ?? {}).flatMap(([id, stages]) =>
    stages ? [[STATS[id as BoostId], stages] as const] : [],
  );
}

function effectOf({ chance, status, volatileStatus, boosts, self }: MoveEffect): Effect {
  return {
    chance: chance ?? 100,
    status: STATUS_IDS.get(status ?? volatileStatus ?? '') ?? 0,
    boosts: boostsOf(boosts),
    // One with a chance of its own repeats a side effect.
    selfBoosts: self?.chance === undefined ? boostsOf(self?.boosts) : [],
  };
}

function elementOf(dex: Dex, type: string, name: string): Element {
  const against = (defender: string): number =>
    name === 'Freeze-Dry' && defender === 'Water'
      ? 2
      : dex.effectiveness(type, [defender]) * (name === 'Flying Press' ? dex.effectiveness('Flying', [defender]) : 1);
  const where = (test: (multiplier: number) => boolean): number =>
    typeBits(dex.types.all.filter((defender) => test(against(defender))));
  return {
    type: typeBits([type]),
    strong: where((x) => x > 1),
    weak: where((x) => x > 0 && x < 1),
    useless: where((x) => x === 0),
  };
}

/** Whether a homebrew move has its own value here, which then stands even where the rulebook overrules the dex. */
const isWritten = (move: AnyMove, key: 'accuracy' | 'drain'): boolean =>
  move.homebrew !== undefined && move[key] !== move.homebrew.like?.[key];

/** A status move used on a foe rolls the normal pool, whatever its accuracy in the games. */
function neverMisses(move: AnyMove, name: string): boolean {
  // The dex gives Bide no accuracy because it is aimed at its user.
  if (move.accuracy !== null || name === 'Bide' || name === 'Struggle') return false;
  if (move.category !== 'Status' || isWritten(move, 'accuracy')) return true;
  return aimOf(move, name) === Aim.ally || (SPECIALS.get(name)?.watches ?? false);
}

const aimOf = (move: AnyMove, name: string): number =>
  name === 'Bide' ? Aim.foe : name === 'Heal Pulse' ? Aim.ally : (AIMS[move.target] ?? Aim.foe);

function flagsOf(move: AnyMove, name: string): number {
  const has = (flag: string): boolean => move.flags.includes(flag);
  const delayed = has('futuremove') || name === 'Razor Wind';
  const flags: Record<keyof typeof MoveFlag, unknown> = {
    attack: move.category !== 'Status',
    physical: move.category === 'Physical',
    neverMisses: neverMisses(move, name),
    sound: has('sound'),
    charges: (has('charge') && !delayed) || name === 'Bide',
    recharges: has('recharge'),
    delayed,
    rampages: move.self?.volatileStatus === 'lockedmove',
    oneHitKo: move.ohko,
    ignoresStages: move.ignoreDefensive,
    explodes: move.selfdestruct === 'always',
    sacrifices: move.selfdestruct === 'ifHit',
    pivots: move.selfSwitch,
    dragsOut: move.forceSwitch,
    thaws: move.thawsTarget,
    crashes: move.hasCrashDamage,
    usableAsleep: move.sleepUsable,
    heedsChart: name === 'Thunder Wave',
  };
  return Object.entries(MoveFlag).reduce(
    (bits, [key, bit]) => (flags[key as keyof typeof MoveFlag] ? bits | bit : bits),
    0,
  );
}

function sideEffectsOf(move: AnyMove, name: string, dex: Dex): Effect[] {
  // The dex gives Rapid Spin its later rise in Speed in every generation.
  if (name === 'Rapid Spin' && dex.generation < 8) return [];
  const effects = move.secondaries.map(effectOf);
  if (name !== 'Tri Attack') return effects;
  return effects.map((effect) => ({
    ...effect,
    status: effect.status || Status.burn | Status.freeze | Status.paralysis,
  }));
}

export function specOf(move: AnyMove, level: number, rules: Rules): MoveSpec {
  const dex = dexOf(rules.generation);
  const name = realNameOf(move) ?? '';
  const hits = move.multihit ?? 1;
  const typeless = name === 'Struggle' || name === 'Bide';
  return {
    name: move.name,
    element: typeless ? { type: 0, strong: 0, weak: 0, useless: 0 } : elementOf(dex, move.type, name),
    ...(name === 'Weather Ball' && { weatherElements: WEATHER_BALL_TYPES.map((type) => elementOf(dex, type, name)) }),
    flags: flagsOf(move, name),
    aim: aimOf(move, name),
    power: move.power,
    fixedDamage: move.fixedDamage === 'level' ? level : (move.fixedDamage ?? 0),
    accuracy: move.accuracy ?? 100,
    pp: move.pp,
    priority: move.priority,
    hits: typeof hits === 'number' ? [hits, hits] : hits,
    drain: move.drain && !isWritten(move, 'drain') ? rules.moves.drain : share(move.drain),
    recoil: share(move.recoil),
    heal: share(move.heal),
    weather: WEATHER_IDS[move.weather ?? ''] ?? Weather.clear,
    effect: { ...effectOf(move), ...(TRAPPING_MOVES.includes(name) && { status: Status.trapped }) },
    sideEffects: sideEffectsOf(move, name, dex),
    logic: SPECIALS.has(name) ? name : null,
  };
}
