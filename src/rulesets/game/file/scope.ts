/** What a formula can name where it stands, and the simplest expressions. */
import type { Path } from '../../../sim/ruleset.js';
import type { Expr, Operator, Who } from '../game.js';
import type { NameList } from './names.js';
import type { Formula } from './schema.js';
import type { Stat } from './stats.js';

/** A formula with the place where it is written. */
export interface Placed {
  name: string;
  formula: Formula;
  path: Path;
}

/** All that a game's formulas can name. */
export interface Vocabulary {
  stats: Stat[];
  statNames: NameList;
  numbers: NameList;
  statuses: NameList;
  upgrades: NameList;
  actions: NameList;
  words: NameList;
  tables: NameList;
  /** By table: for each value that it is looked up by, whether that is a word. */
  tableKeys: boolean[][];
  formulas: Placed[];
  /** What statuses and upgrades add to stats in the course of a battle. */
  bonuses: (Placed & { stat: Stat; is: 'status' | 'upgrade'; index: number })[];
}

export interface Local {
  name: string;
  value: Expr;
  /** Whether it was given plain dice, whose faces are kept. */
  faces?: boolean;
}

export interface Scope {
  path: Path;
  /** Whose a bare name is. */
  self: Who;
  /** False where there is nobody for `target` to be. */
  aimed: boolean;
  /** By `nameKey`. */
  locals: ReadonlyMap<string, Local>;
  /** An action's `with`. */
  given: readonly Placed[];
  /** The formulas that are being written out, which may not use themselves. */
  open: readonly Placed[];
  /** What the step's `let` has yet to name. */
  later?: readonly string[];
  /** A stat that is being set. It is read without what is added to it, or that would be kept for good. */
  setting?: { stat: Stat; who: Who };
}

export const plainScope = (path: Path): Scope => ({
  ...{ path, self: 'self', aimed: false },
  ...{ locals: new Map(), given: [], open: [] },
});

export const constant = (value: number): Expr => ({ is: 'constant', value });
export const call = (name: Operator, ...args: Expr[]): Expr => ({ is: 'call', name, args });
export const ZERO = constant(0);
