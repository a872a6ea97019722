/** Where a ruleset's reader of sheets puts what it finds. Each value keeps its place, for messages. */
export interface Place {
  file: string;
  line?: number;
}

export interface Written {
  text: string;
  place: Place;
}

export interface Line extends Written {
  /** Whether an empty line, or the top of the file, is just above it. */
  apart: boolean;
}

/** A sheet, an attack or a power that is being read. */
export interface Block {
  place: Place;
  keys: ReadonlyMap<string, unknown>;
}

export type Complaints = Record<'warn' | 'error', (place: Place, message: string, hint?: string) => void>;

export interface Sink extends Complaints {
  startSheet(name: string, place: Place): Block;
  /** Adds a block to one of a sheet's lists. */
  startItem(sheet: Block, key: string, place: Place): Block;
  set(block: Block, key: string, value: unknown, place: Place): void;
  append(block: Block, key: string, value: unknown, place: Place): void;
  /** Reads what is written after a label. */
  labelled(block: Block, key: string, text: string, place: Place): void;
  stray(line: Written): void;
}
