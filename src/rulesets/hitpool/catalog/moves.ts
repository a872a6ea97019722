import { ATTACKS } from './attacks.js';
import { MoveLogic } from './move-logic.js';
import { STATUS_MOVES } from './status-moves.js';

/** The moves that the dex's fields do not tell in full, by name. */
export const MOVE_LOGIC: ReadonlyMap<string, MoveLogic> = new Map(
  Object.entries({ ...ATTACKS, ...STATUS_MOVES }).map(([name, entry]) => {
    const plain = Object.keys(entry).every((key) => key === 'reaches' || key === 'amend');
    return [name, Object.assign(new MoveLogic(), entry, { plain })];
  }),
);
