/** What is on sale to whom: species by die, what each qualifies for, and names for its moves. */
import type { Species } from '../../../dex/data.js';
import { dexOf } from '../../../dex/dex.js';
import type { Dice } from '../../../sim/dice.js';
import { pick } from '../../../sim/market.js';
import { kebab } from '../../../sim/names.js';
import type { Attack, Build } from '../build.js';
import { catalogOf } from '../catalog/additions.js';
import { CATALOG } from '../catalog/index.js';
import type { Rules } from '../rules.js';
import { effectsOf } from '../sheet/move-effects.js';
import { chartOf, dieOf, qualifies } from '../sheet/species.js';

/** A class of builds. */
export interface Bracket {
  budget: number;
  die: number;
}

export const describeBracket = ({ budget, die }: Bracket): string => `${budget} points, d${die}`;

/** What a Pokémon does not choose. */
export type Physique = Pick<Build, 'species' | 'types' | 'chart' | 'die' | 'size'>;

export interface Stock {
  traits: string[];
  moveTypes: string[];
  /** The moves that it can learn and that can be attacks, by type. */
  attacks: Map<string, { name: string; effects: string[] }[]>;
  learns: Set<string>;
}

export const effectIds = (rules: Rules): string[] => [...catalogOf(rules).effects.keys()];
export const powerIds = (rules: Rules): string[] => [...catalogOf(rules).powers.keys()];

const bodies = new WeakMap<Rules, Map<number, Physique[]>>();
const stocks = new Map<string, Stock>();

/** The species that roll this die; if none does, homebrew Pokémon of each type. */
export function bodiesOf(die: number, rules: Rules): Physique[] {
  const byDie = bodies.get(rules) ?? new Map<number, Physique[]>();
  const known = byDie.get(die);
  if (known) return known;
  const dex = dexOf(rules.generation);
  const body = (species: string | null, types: readonly string[]): Physique => ({
    species,
    types: [...types],
    chart: chartOf(dex, types),
    die,
    size: 1,
  });
  const real = dex.species.all.filter(
    (species) => species.name === species.baseSpecies && dieOf(species, rules) === die,
  );
  const all =
    real.length > 0 ? real.map(({ name, types }) => body(name, types)) : dex.types.all.map((one) => body(null, [one]));
  bodies.set(rules, byDie.set(die, all));
  return all;
}

function takeStock(species: Species | undefined, types: readonly string[], rules: Rules): Stock {
  const dex = dexOf(rules.generation);
  const open = (kind: 'traits' | 'moveTypes'): string[] =>
    [...catalogOf(rules)[kind].values()]
      .filter(({ requires }) => qualifies(requires, types, species, rules))
      .map(({ id }) => id);
  const moves = species ? [...dex.learnset(species).keys()] : dex.moves.all;
  const attacks: Stock['attacks'] = new Map();
  for (const move of moves) {
    const effects = effectsOf(move)?.map((effect) => kebab(effect.replace(/ \d+$/, '')));
    if (!effects || dex.types.get(move.type) === undefined) continue;
    if (!attacks.has(move.type)) attacks.set(move.type, []);
    attacks.get(move.type)?.push({ name: move.name, effects });
  }
  const learns = new Set(moves.map(({ name }) => name));
  return { traits: open('traits'), moveTypes: open('moveTypes'), attacks, learns };
}

export function stockOf({ species, types }: Physique, rules: Rules): Stock {
  const { traits } = catalogOf(rules);
  const added = [...traits.keys()].slice(CATALOG.traits.size);
  const key = `${rules.generation}/${species}/${types.join()}/${added.join()}`;
  let stock = stocks.get(key);
  if (!stock) {
    stock = takeStock(species === null ? undefined : dexOf(rules.generation).species.get(species), types, rules);
    stocks.set(key, stock);
  }
  return stock;
}

/** The learnable move of its type that it is most like, or else a made-up name; never one that the build has. */
export function nameFor({ type, effects }: Attack, build: Build, rules: Rules, dice: Dice): string {
  const taken = (name: string): boolean => build.attacks.some((other) => other.name === name);
  let best: string[] = [];
  let most = -Infinity;
  for (const move of stockOf(build, rules).attacks.get(type) ?? []) {
    if (taken(move.name) || (move.effects.includes('no-damage') && !effects.includes('no-damage'))) continue;
    const likeness = move.effects.reduce((sum, effect) => sum + (effects.includes(effect) ? 2 : -1), 0);
    if (likeness > most) [best, most] = [[], likeness];
    if (likeness === most) best.push(move.name);
  }
  if (best.length > 0) return pick(dice, best);
  let name = `${type} Move`;
  for (let number = 2; taken(name); number++) name = `${type} Move ${number}`;
  return name;
}

/** The names of a family of powers. */
export function powerNames(id: string, rules: Rules): string[] {
  const { name = id, aliases = [] } = catalogOf(rules).powers.get(id) ?? {};
  return [name, ...aliases];
}
