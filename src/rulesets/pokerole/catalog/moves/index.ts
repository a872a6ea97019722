/** Every move that needs more than its numbers. They follow the community's 2.0 data, with or without a copy of it. */
import type { Move } from '../../build.js';
import { alike, type MoveRule } from '../hooks.js';
import { ATTACKS } from './attacks.js';
import { FIELD_MOVES } from './field.js';
import { SUPPORT_MOVES } from './support.js';

const { all, blank } = alike({ ...ATTACKS, ...SUPPORT_MOVES, ...FIELD_MOVES });

/** What an entry may say that a battle need not hear of. */
const SETTLED_EARLY = ['keys', 'guess', 'lacks'];

export const entryOf = (name: string): MoveRule | undefined => all.get(name);

/** The entries that a move names as its `rule`. */
export const RULE_NAMES = [...all]
  .filter(([, entry]) =>
    Object.entries(entry).some(([key, value]) => value !== undefined && !SETTLED_EARLY.includes(key)),
  )
  .map(([name]) => name);

export const ruleOf = ({ rule }: Move): MoveRule => all.get(rule ?? '') ?? blank;

/** The keys that the catalog gives a move of this name. */
export const keysOf = (name: string): Partial<Move> => ({
  ...all.get(name)?.keys,
  ...(RULE_NAMES.includes(name) && { rule: name }),
});
