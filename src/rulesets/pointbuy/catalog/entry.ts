import { kebab } from '../../../sim/names.js';
import type { Book } from '../battle/book.js';

/** A flat price, or one whose nth step costs `first + (n - 1) * step`. */
export type PointCost = number | { first: number; step: number };

/** Meeting any one of these is enough. */
export interface Prerequisite {
  types?: string[];
  abilities?: string[];
  learns?: string[];
  legendary?: true;
}

/** A number from an entry's line in the rulebook, which house rules may change. A fraction's `most` is 1. */
export type RuleNumber = [value: number, meaning: string, most?: number];

export interface EntryDefinition<Play, Numbers extends string> {
  name: string;
  /** The other names of a family of powers. */
  aliases?: string[];
  cost: PointCost;
  requires?: Prerequisite;
  /** The id of an entry that cannot be had together with this one. */
  excludes?: string;
  numbers?: Record<Numbers, RuleNumber>;
  /** What it does in battle, given its numbers under the rules in force and the name that it was bought by. */
  play(numbers: Record<Numbers, number>, book: Book, name: string): Play;
}

/** Something that points can buy. */
export interface CatalogEntry<Play> extends EntryDefinition<Play, string> {
  id: string;
}

export function entryMaker<Play>() {
  return <Numbers extends string>(definition: EntryDefinition<Play, Numbers>): CatalogEntry<Play> => ({
    id: kebab(definition.name),
    ...definition,
  });
}

/** The cost of `steps` steps of something. */
export function priceOf(price: PointCost, steps = 1): number {
  if (typeof price === 'number') return price * steps;
  return steps * price.first + (price.step * steps * (steps - 1)) / 2;
}
