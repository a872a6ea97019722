/** The catalog, by the names that a sheet uses. */
import { NameTable } from '../../../dex/name-table.js';
import type { Entry } from '../catalog/entry.js';
import { CATALOG } from '../catalog/index.js';
import { STATUSES } from '../catalog/statuses.js';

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

function table(entries: ReadonlyMap<string, Entry<unknown>>): NameTable<Named> {
  const named = [...entries.values()].flatMap(({ id, name, aliases = [] }) =>
    [name, ...aliases].map((each) => ({ id, name: each })),
  );
  return new NameTable(named, ({ name }) => name, OTHER_WORDS);
}

export const NAMES = {
  effects: table(CATALOG.effects),
  powers: table(CATALOG.powers),
  traits: table(CATALOG.traits),
  moveTypes: table(CATALOG.moveTypes),
  statuses: new NameTable<string>(STATUSES, String, OTHER_WORDS),
};

export function nameOf(kind: keyof typeof CATALOG, id: string): string {
  return CATALOG[kind].get(id)?.name ?? id;
}

/** Push and Pull are bought by the square. */
export function isShove(effect: string): boolean {
  return effect === 'push' || effect === 'pull';
}

/** The only family of powers that buys dice, range and targets. */
export const RECOVER = 'recover';
