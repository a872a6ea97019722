/** Finding what a sheet names. Each function that finds nothing has reported an error with a suggestion. */
import type { Species } from '../../dex/data.js';
import { dexOf, LATEST_GENERATION, type Dex } from '../../dex/dex.js';
import { speciesNamed } from '../../dex/formes.js';
import type { Move } from '../../dex/move.js';
import type { NameTable } from '../../dex/name-table.js';
import type { Path, Problem } from '../../sim/ruleset.js';
import { suggest } from '../../sim/suggest.js';
import { errorAt, warningAt } from './problems.js';

/** The hint of a warning about something that is played in full all the same. */
export const AS_WRITTEN = 'It is played as written.';

export type Report = (problem: Problem) => void;

/** `kind` completes "There is no ... called". */
export function find<Entry>(
  table: NameTable<Entry>,
  kind: string,
  name: string,
  path: Path,
  report: Report,
): Entry | undefined {
  const entry = table.get(name);
  if (entry === undefined) report(errorAt(path, `There is no ${kind} called "${name}".`, suggest(name, table.names)));
  return entry;
}

/** A name from a later game is no misspelling, so it gets a different hint. */
function finder<Entry>(
  kind: string,
  tableOf: (dex: Dex) => NameTable<Entry>,
): (dex: Dex, name: string, path: Path, report: Report) => Entry | undefined {
  return (dex, name, path, report) => {
    const has = (generation: number): boolean => tableOf(dexOf(generation)).get(name) !== undefined;
    if (has(dex.generation) || !has(LATEST_GENERATION)) return find(tableOf(dex), kind, name, path, report);
    let first = dex.generation;
    while (!has(first)) first++;
    const message = `The ${kind} "${name}" is not in generation ${dex.generation}.`;
    report(errorAt(path, message, `Set rules.generation to ${first} or later.`));
    return undefined;
  };
}

const findByDexName = finder('species', (dex) => dex.species);

export const findSpecies: typeof findByDexName = (dex, name, path, report) => {
  const named = dex.species.get(name) ? undefined : speciesNamed(name);
  return findByDexName(dex, named && !named.guessed ? named.species.name : name, path, report);
};
export const findMove = finder('move', (dex) => dex.moves);
export const findType = finder('type', (dex) => dex.types);
export const findAbility = finder('ability', (dex) => dex.abilities);

export function warnIfCannotLearn(dex: Dex, species: Species, move: Move, path: Path, report: Report): void {
  if (dex.canLearn(species, move)) return;
  const message = `${species.name} cannot learn ${move.name} in generation ${dex.generation}.`;
  report(warningAt(path, message, AS_WRITTEN));
}
