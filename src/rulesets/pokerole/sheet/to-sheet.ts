/** A build in the words of a sheet, and in a few words for a report. */
import { dequal } from 'dequal';
import { dexOf } from '../../../dex/dex.js';
import type { Profile } from '../../../sim/ruleset.js';
import { hpOf, willOf } from '../battle/kit.js';
import { ATTRIBUTES, SKILLS, type Build, type Move, type Rank } from '../build.js';
import { ITEM_NAMES } from '../catalog/items.js';
import type { Rules } from '../rules.js';
import { deriveMove } from './derive-move.js';
import { deriveSpecies } from './derive-species.js';
import { titled } from './points.js';
import { usualGender } from './resolve.js';
import { poolText } from './schema.js';

type SheetKeys = Record<string, unknown>;

const without = (record: object, isUsual: (value: unknown, key: string) => boolean): SheetKeys =>
  Object.fromEntries(Object.entries(record).filter(([key, value]) => !isUsual(value, key)));

function moveSheet(move: Move, rules: Rules): SheetKeys | string {
  const source = move.derived ? dexOf(rules.generation).moves.get(move.name) : undefined;
  const derived = source && deriveMove(source).move;
  if (derived) {
    const keys = Object.keys({ ...derived, ...move }) as (keyof Move)[];
    const changes = keys.filter((key) => !dequal(move[key], derived[key])).map((key) => [key, move[key] ?? false]);
    return changes.length === 0 ? move.name : { name: move.name, ...Object.fromEntries(changes) };
  }
  const usual: SheetKeys = {
    reducedAccuracy: 0,
    priority: 0,
    effects: [],
    ...(move.category !== 'support' && { target: 'foe' }),
  };
  return without(
    { ...move, accuracy: poolText(move.accuracy) },
    (value, key) => key === 'derived' || dequal(value, usual[key]),
  );
}

export function toSheet(build: Build, rules: Rules): SheetKeys {
  const { species: name, rank, types, baseHp, weight, starting, limits, attributes, gender } = build;
  const species = name === null ? undefined : dexOf(rules.generation).species.get(name);
  const stats: SheetKeys = species ? { ...deriveSpecies(species) } : {};
  const always = build.derived ? [] : ['baseHp', 'starting', 'limits'];
  const numbers = { types, baseHp, weight, ...(rank && { starting, limits }) };
  const sheet = {
    species: name,
    rank,
    ...without(numbers, (value, key) => !always.includes(key) && dequal(value, stats[key])),
    attributes,
    social: without(build.social, (value) => value === 1),
    skills: without(build.skills, (value) => value === 0),
    moves: build.moves.map((move) => moveSheet(move, rules)),
    ability: build.ability ?? (species ? 'none' : null),
    item: build.item ?? null,
    dynamax: build.dynamax === 'dynamax' || build.dynamax,
    gender: gender === usualGender(species) ? null : gender,
    start: without(build.start, (value) => value === null),
  };
  return without(sheet, (value) => value === null || dequal(value, {}));
}

export const describeRank = (rank: Rank | null): string => (rank === null ? 'homebrew' : `${rank} rank`);

export const isApproximate = (build: Build): boolean => build.derived || build.moves.some(({ derived }) => derived);

export function profileOf(build: Build, rules: Rules): Profile {
  const { attributes, skills, moves, ability } = build;
  const guessed = moves.filter(({ derived }) => derived).map(({ name }) => name);
  const approximate = [
    ...(build.derived ? ['base HP and attribute limits'] : []),
    ...(guessed.length === moves.length && guessed.length > 0 ? ['all its moves'] : guessed),
  ];
  const lines = [
    `${build.types.join('/') || 'Typeless'}, ${hpOf(build, rules)} HP, Will ${willOf(build, rules)}`,
    ATTRIBUTES.map((name) => `${titled(name)} ${attributes[name]}`).join(', '),
    SKILLS.flatMap((name) => (skills[name] > 0 ? `${titled(name)} ${skills[name]}` : [])).join(', '),
    moves.map(({ name }) => name).join(', '),
    ability === null ? '' : ability,
    build.item === undefined ? '' : `Holds ${build.item}${ITEM_NAMES.includes(build.item) ? ' (our reading)' : ''}`,
    build.dynamax === null ? '' : `Can ${titled(build.dynamax)}`,
    approximate.length === 0 ? '' : `Approximate, derived from the dex: ${approximate.join(', ')}`,
  ];
  return { class: describeRank(build.rank), lines: lines.filter(Boolean) };
}
