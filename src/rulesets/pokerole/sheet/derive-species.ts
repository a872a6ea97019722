/** A species' Pokérole numbers, worked out from the games'. They are approximate. */
import type { Species, StatId } from '../../../dex/data.js';
import type { Dex } from '../../../dex/dex.js';
import { ATTRIBUTES, RANKS, type Attribute, type Build, type Move, type Rank } from '../build.js';
import type { Rules } from '../rules.js';
import { deriveMove } from './derive-move.js';

/** What a sheet takes from its species. */
export interface SpeciesStats extends Pick<Build, 'baseHp' | 'weight' | 'starting' | 'limits'> {
  types: readonly string[];
  /** Without the hidden ability. */
  abilities: readonly string[];
}

export function recordOf<Key extends string>(keys: readonly Key[], value: (key: Key) => number): Record<Key, number> {
  return Object.fromEntries(keys.map((key) => [key, value(key)])) as Record<Key, number>;
}

const SOURCES: Record<Attribute, StatId> = {
  strength: 'atk',
  dexterity: 'spe',
  vitality: 'def',
  special: 'spa',
  insight: 'spd',
};

export function deriveSpecies(species: Species): SpeciesStats {
  const { types, baseStats, legendary, stage, stagesLeft, mega, weightKg, abilities, hiddenAbility } = species;
  const limits = recordOf(ATTRIBUTES, (name) => Math.min(10, Math.floor((baseStats[SOURCES[name]] + 55) / 25)));
  return {
    types,
    baseHp: stage === 3 || mega ? 5 : stage === 1 && stagesLeft > 0 ? 3 : 4,
    weight: weightKg,
    starting: recordOf(ATTRIBUTES, (name) => (legendary ? limits[name] : limits[name] >> 1)),
    limits,
    abilities: abilities.filter((name) => name !== hiddenAbility),
  };
}

export const rankAt = (level: number, rules: Rules): Rank =>
  RANKS[rules.rankLevels.filter((least) => level >= least).length];

/** The moves that a species has learned by a rank and that are played in full. */
export function learnable(dex: Dex, species: Species, rank: Rank, rules: Rules): Move[] {
  const level = (rules.rankLevels.at(RANKS.indexOf(rank)) ?? Infinity) - 1;
  return dex
    .movesByLevel(species, level)
    .map(deriveMove)
    .flatMap(({ move, lacks }) => (move && !lacks ? [move] : []));
}

export function chartOf(dex: Dex, types: readonly string[]): Build['chart'] {
  return Object.fromEntries(dex.chartFor(types).map(([type, factor]) => [type, factor ? Math.log2(factor) : null]));
}

/** What a build's other types make of each type that it is immune to. */
export function piercedOf(dex: Dex, types: readonly string[]): Record<string, number> {
  const beneath = (attack: string): number =>
    Math.log2(
      dex.effectiveness(
        attack,
        types.filter((type) => dex.effectiveness(attack, [type]) > 0),
      ),
    );
  return Object.fromEntries(dex.chartFor(types).flatMap(([type, factor]) => (factor ? [] : [[type, beneath(type)]])));
}
