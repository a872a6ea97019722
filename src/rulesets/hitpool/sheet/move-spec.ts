/** A move of the dex, in the engine's terms. */
import { dexOf } from '../../../dex/dex.js';
import type { BoostId, Boosts, Fraction, MoveEffect, MoveTarget } from '../../../dex/move.js';
import { fixedDamageAt } from '../../../dex/move.js';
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
  ...{ 'all foes': Aim.foes, 'all others': Aim.around, ally: Aim.ally, field: Aim.field },
  ...{ user: Aim.self, 'user or ally': Aim.self, 'user side': Aim.self, team: Aim.self },
};

const share = (fraction: Fraction | undefined): number => (fraction ? fraction[0] / fraction[1] : 0);

function boostsOf(boosts: Boosts | undefined): Boost[] {
  return Object.entries(boosts ?? {}).flatMap(([id, stages]) =>
    stages ? [[STATS[id as BoostId], stages] as const] : [],
  );
}

function effectOf({ inflicts, boosts, selfBoosts }: MoveEffect, chance: number): Effect {
  return {
    chance,
    status: STATUS_IDS.get(inflicts) ?? 0,
    boosts: boostsOf(boosts),
    selfBoosts: boostsOf(selfBoosts),
  };
}

/** Whether a homebrew move has its own value here, which then stands even where the rulebook overrules the dex. */
const isWritten = (move: AnyMove, key: 'accuracy' | 'drain'): boolean =>
  move.homebrew !== undefined && move[key] !== move.homebrew.like?.[key];

function flagsOf(move: AnyMove, aim: number): number {
  // A status move used on a foe rolls the normal pool, whatever its accuracy in the games.
  const alwaysRolls = move.category === 'Status' && aim !== Aim.ally && !isWritten(move, 'accuracy');
  const flags: Partial<Record<keyof typeof MoveFlag, unknown>> = {
    // Most flags have the names of the dex's facts.
    ...move,
    attack: move.category !== 'Status',
    physical: move.category === 'Physical',
    neverMisses: move.accuracy === null && !alwaysRolls,
    explodes: move.userFaints === 'always',
    sacrifices: move.userFaints === 'if it lands',
  };
  return Object.entries(MoveFlag).reduce(
    (bits, [key, bit]) => (flags[key as keyof typeof MoveFlag] ? bits | bit : bits),
    0,
  );
}

export function specOf(move: AnyMove, level: number, rules: Rules): MoveSpec {
  const dex = dexOf(rules.generation);
  const name = realNameOf(move) ?? '';
  const aim = AIMS[move.target] ?? Aim.foe;
  const spec: MoveSpec = {
    name: move.name,
    element: chartOf(dex, move.type),
    flags: flagsOf(move, aim),
    aim,
    power: move.power,
    fixedDamage: fixedDamageAt(move, level) ?? 0,
    accuracy: move.accuracy ?? 100,
    pp: move.pp,
    priority: move.priority,
    hits: move.hits ?? [1, 1],
    drain: move.drain && !isWritten(move, 'drain') ? rules.moves.drain : share(move.drain),
    recoil: share(move.recoil),
    heal: share(move.heal),
    weather: move.weather && move.weather !== 'snow' ? Weather[move.weather] : Weather.clear,
    effect: effectOf(move, 100),
    sideEffects: move.sideEffects.map((effect) => effectOf(effect, effect.chance)),
    logic: MOVE_LOGIC.has(name) ? name : null,
  };
  return { ...spec, ...MOVE_LOGIC.get(name)?.amend?.(spec, move, dex) };
}
