/** A move of the dex, in the engine's terms. */
import type { BoostId, Boosts, Fraction, MoveEffect, MoveTarget } from '../../../dex/data.js';
import { dexOf } from '../../../dex/dex.js';
import { realNameOf, type AnyMove } from '../../shared/homebrew.js';
import { Aim, MoveFlag, Stat, Weather, chartOf, type Boost, type Effect, type MoveSpec } from '../build.js';
import { MOVE_LOGIC } from '../catalog/moves.js';
import { STATUS_IDS } from '../catalog/statuses.js';
import type { Rules } from '../rules.js';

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

/** Whether a homebrew move has its own value here, which then stands even where the rulebook overrules the dex. */
const isWritten = (move: AnyMove, key: 'accuracy' | 'drain'): boolean =>
  move.homebrew !== undefined && move[key] !== move.homebrew.like?.[key];

function flagsOf(move: AnyMove, aim: number): number {
  const has = (flag: string): boolean => move.flags.includes(flag);
  // A status move used on a foe rolls the normal pool, whatever its accuracy in the games.
  const alwaysRolls = move.category === 'Status' && aim !== Aim.ally && !isWritten(move, 'accuracy');
  const flags: Partial<Record<keyof typeof MoveFlag, unknown>> = {
    attack: move.category !== 'Status',
    physical: move.category === 'Physical',
    neverMisses: move.accuracy === null && !alwaysRolls,
    sound: has('sound'),
    charges: has('charge'),
    recharges: has('recharge'),
    delayed: has('futuremove'),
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
  };
  return Object.entries(MoveFlag).reduce(
    (bits, [key, bit]) => (flags[key as keyof typeof MoveFlag] ? bits | bit : bits),
    0,
  );
}

export function specOf(move: AnyMove, level: number, rules: Rules): MoveSpec {
  const dex = dexOf(rules.generation);
  const name = realNameOf(move) ?? '';
  const hits = move.multihit ?? 1;
  const aim = AIMS[move.target] ?? Aim.foe;
  const spec: MoveSpec = {
    name: move.name,
    element: chartOf(dex, move.type),
    flags: flagsOf(move, aim),
    aim,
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
    effect: effectOf(move),
    sideEffects: move.secondaries.map(effectOf),
    logic: MOVE_LOGIC.has(name) ? name : null,
  };
  return { ...spec, ...MOVE_LOGIC.get(name)?.amend?.(spec, move, dex) };
}
