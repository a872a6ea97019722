import { ATTACKS } from './attacks.js';
import { Special } from './special.js';
import { STATUS_MOVES } from './status-moves.js';

/** The moves that the dex's fields do not tell in full, by name. */
export const SPECIALS: ReadonlyMap<string, Special> = new Map(
  Object.entries({ ...ATTACKS, ...STATUS_MOVES }).map(([name, entry]) => {
    const plain = Object.keys(entry).every((key) => key === 'reaches' || key === 'amend');
    return [name, Object.assign(new Special(), entry, { plain })];
  }),
);
