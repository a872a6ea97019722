/** The catalog, by the names that a sheet uses. */
import { NameTable } from '../../../dex/name-table.js';
import { catalogOf } from '../catalog/additions.js';
import type { CatalogEntry } from '../catalog/entry.js';
import type { Catalog } from '../catalog/index.js';
import { STATUSES } from '../catalog/statuses.js';
import type { Rules } from '../rules.js';

export interface Named {
  id: string;
  name: string;
}

const OTHER_WORDS = [
  ['Flinch', 'Flinching'],
  ['Ongoing', 'Ongoing Damage'],
  ['Confused', 'Confusion'],
  ['Paralyzed', 'Paralysis'],
  ['Paralysed', 'Paralysis'],
  ['Asleep', 'Sleep'],
  ['Frozen', 'Freeze'],
] as const;

function table(entries: ReadonlyMap<string, CatalogEntry<unknown>>): NameTable<Named> {
  const named = [...entries.values()].flatMap(({ id, name, aliases = [] }) =>
    [name, ...aliases].map((each) => ({ id, name: each })),
  );
  return new NameTable(named, ({ name }) => name, OTHER_WORDS);
}

export const STATUS_NAMES = new NameTable<string>(STATUSES, String, OTHER_WORDS);

const tables = new WeakMap<Catalog, Record<keyof Catalog, NameTable<Named>>>();

export function namesOf(rules: Rules): Record<keyof Catalog, NameTable<Named>> {
  const catalog = catalogOf(rules);
  const { effects, powers, traits, moveTypes } = catalog;
  const names = tables.get(catalog) ?? {
    effects: table(effects),
    powers: table(powers),
    traits: table(traits),
    moveTypes: table(moveTypes),
  };
  tables.set(catalog, names);
  return names;
}

export function nameOf(kind: keyof Catalog, id: string, rules: Rules): string {
  return catalogOf(rules)[kind].get(id)?.name ?? id;
}

/** Push and Pull are bought by the square. */
export function isShove(effect: string): boolean {
  return effect === 'push' || effect === 'pull';
}

/** The only family of powers that buys dice, range and targets. */
export const RECOVER = 'recover';
