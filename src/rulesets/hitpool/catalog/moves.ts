import { ATTACKS } from './attacks.js';
import { NO_SPECIAL, type Special } from './special.js';
import { STATUS_MOVES } from './status-moves.js';

/** The moves that need logic, by name. */
export const SPECIALS: ReadonlyMap<string, Special> = new Map(
  Object.entries({ ...ATTACKS, ...STATUS_MOVES }).map(([name, entry]) => [
    name,
    { ...NO_SPECIAL, ...entry, plain: Object.keys(entry).join() === 'reaches' },
  ]),
);
