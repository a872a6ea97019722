/** Where finished work is kept. A host has one on disk or in memory; `Played` decides what goes in it. */
import { LRUCache } from 'lru-cache';

/** All that is kept under one key. */
export interface CacheEntry {
  /** Each is one line of text. */
  readonly values: readonly string[];
  add(value: string): void;
}

/** The entries of one set of rules and dice, by key. */
export type Shelf = (key: string) => CacheEntry;

export interface Cache {
  /** Text that is the same for two of a ruleset's values only if they are equal. */
  textOf(ruleset: string, value: unknown): string;
  /** Nothing if this ruleset's results do not repeat. */
  shelf(ruleset: string, name: string): Shelf | undefined;
}

/** In characters. */
const ROOM = 40_000_000;
const MOST_VALUES = 6;

/** For a host that runs no plug-in, and on which one command follows another. */
export function memoryCache(): Cache {
  const kept = new LRUCache<string, string[]>({
    maxSize: ROOM,
    sizeCalculation: (values, key) => values.reduce((size, { length }) => size + length, key.length),
  });
  return {
    textOf: (_, value) => JSON.stringify(value),
    shelf: (ruleset, name) => (own) => {
      const key = `${ruleset}\n${name}\n${own}`;
      return {
        values: kept.get(key) ?? [],
        add: (value) => void kept.set(key, [...(kept.get(key) ?? []), value].slice(-MOST_VALUES)),
      };
    },
  };
}
