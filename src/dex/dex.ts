/** Species, moves and type charts, a generation at a time, read on first use. */
import type { LearnsetSnapshot, Nature, Snapshot, Species } from './data.js';
import { learnedAs, typedHiddenPowers } from './hidden-power.js';
import type { Move } from './move.js';
import { NameTable } from './name-table.js';

export const LATEST_GENERATION = 9;

/** Spellings of the earlier games, which the rulebooks use. */
const OLD_MOVE_NAMES = [
  ['Vice Grip', 'Vise Grip'],
  ['Faint Attack', 'Feint Attack'],
  ['Hi Jump Kick', 'High Jump Kick'],
  ['Smelling Salt', 'Smelling Salts'],
] as const;

/** Each move that a species can learn, with the lowest level at which it does; null if only by machine, egg or tutor. */
type Learnset = ReadonlyMap<Move, number | null>;

/** Gives one of the snapshots that the build writes, by its name. */
export type DexData = (name: string) => unknown;

let dexData: DexData | undefined;

/** The dex is the same on every host, so a thread keeps one, whoever supplied its data. */
export function supplyDex(data: DexData): void {
  dexData = data;
}

function read<Data>(name: string): Data {
  if (!dexData) throw new Error('No host has supplied the dex.');
  return dexData(name) as Data;
}

export class Dex {
  readonly generation: number;
  readonly species: NameTable<Species>;
  readonly moves: NameTable<Move>;
  /** In alphabetical order. */
  readonly types: NameTable<string>;
  readonly natures: NameTable<Nature>;
  readonly abilities: NameTable<string>;
  readonly items: NameTable<string>;
  private readonly chart: Map<string, Map<string, number>>;
  private readonly learnsets = new Map<Species, Learnset>();
  private learnsetLines?: LearnsetSnapshot;

  constructor(generation: number) {
    const data = read<Snapshot>(`gen${generation}`);
    this.generation = generation;
    this.species = new NameTable(data.species, (species) => species.name);
    const typed = typedHiddenPowers(data.moves, data.types, generation);
    this.moves = new NameTable(data.moves, (move) => move.name, OLD_MOVE_NAMES, typed);
    this.types = new NameTable(data.types, String);
    this.natures = new NameTable(data.natures, (nature) => nature.name);
    this.abilities = new NameTable(data.abilities, String);
    this.items = new NameTable(data.items, String);
    const row = (at: number): Map<string, number> => new Map(data.types.map((type, to) => [type, data.chart[at][to]]));
    this.chart = new Map(data.types.map((type, at) => [type, row(at)]));
  }

  /** The games' multiplier, 0 to 4. Types are spelt as in `types`; any other is neutral. */
  effectiveness(attack: string, defender: readonly string[]): number {
    const row = this.chart.get(attack);
    return defender.reduce((product, type) => product * (row?.get(type) ?? 1), 1);
  }

  /** Each attacking type that is not neutral against a defender, with its multiplier. */
  chartFor(defender: readonly string[], overrides?: ReadonlyMap<string, number>): [type: string, multiplier: number][] {
    return this.types.all
      .map((type): [string, number] => [type, overrides?.get(type) ?? this.effectiveness(type, defender)])
      .filter(([, multiplier]) => multiplier !== 1);
  }

  /** It includes the moves of pre-evolutions, and those brought from earlier games. */
  learnset(species: Species): Learnset {
    let learnset = this.learnsets.get(species);
    if (!learnset) {
      this.learnsetLines ??= read<LearnsetSnapshot>(`learnsets${this.generation}`);
      const line = this.learnsetLines[this.species.names.indexOf(species.name)] ?? '';
      const entries = (line.match(/\S+/g) ?? []).map((entry) => entry.split('@').map(Number));
      learnset = new Map(entries.map(([index, level]) => [this.moves.all[index], level ?? null]));
      this.learnsets.set(species, learnset);
    }
    return learnset;
  }

  /** By any means, at any level. Sketch copies every move. */
  canLearn(species: Species, move: Move): boolean {
    const learnset = this.learnset(species);
    const sketch = this.moves.get('Sketch');
    const learned = this.moves.get(learnedAs(move.name)) ?? move;
    return learnset.has(learned) || (sketch !== undefined && learnset.has(sketch));
  }

  /** The moves that it has learned by levelling up to `level`, earliest first. */
  movesByLevel(species: Species, level: number): Move[] {
    return [...this.learnset(species)]
      .flatMap(([move, at]) => (at !== null && at <= level ? [{ move, at }] : []))
      .sort((a, b) => a.at - b.at)
      .map(({ move }) => move);
  }
}

const loaded = new Map<number, Dex>();

/** From generation 8 on, a dex keeps every earlier species and move. */
export function dexOf(generation: number): Dex {
  if (!Number.isInteger(generation) || generation < 1 || generation > LATEST_GENERATION)
    throw new RangeError(`There is no generation ${generation}: choose from 1 to ${LATEST_GENERATION}.`);
  const dex = loaded.get(generation) ?? new Dex(generation);
  loaded.set(generation, dex);
  return dex;
}
