import { z } from 'zod';
import type { Tactics } from '../../sim/battle.js';
import { nameKey } from '../../sim/names.js';
import { STYLE_NAMES } from '../../sim/styles/index.js';
import { Names } from '../find-name.js';
import type { Problems } from '../input-error.js';
import { LIMITS } from '../limits.js';
import { parseCount } from '../numbers.js';
import { placeAt, type Node } from '../parse/tree.js';
import { validate } from './validate.js';

export const DEFAULT_TACTICS: Tactics = { style: 'greedy', always: [], never: [] };

const MOST_STEPS = 100_000_000;

const style = z.enum(STYLE_NAMES);
const names = z.array(z.preprocess((name) => (typeof name === 'number' ? String(name) : name), z.string()));
export const longhand = z.strictObject({
  style: style.optional(),
  always: names.optional(),
  never: names.optional(),
  budget: z.preprocess((steps) => parseCount(steps) ?? steps, z.int().min(1).max(MOST_STEPS)).optional(),
  practice: z.preprocess((battles) => parseCount(battles) ?? battles, z.int().min(1).max(LIMITS.practice)).optional(),
});

/** The tactics written at a node. The style, budget and practice that it leaves out are the fallback's; the lists are not. */
export function readTactics(node: Node, fallback: Tactics, owner: string | undefined, problems: Problems): Tactics {
  const subject = { path: ['tactics'], owner };
  const written: z.output<typeof longhand> | undefined =
    node.kind === 'map'
      ? validate(longhand, node, subject, problems)
      : { style: validate(style, node, subject, problems) };
  const { always = [], never = [], budget = fallback.budget, practice = fallback.practice } = written ?? {};
  never.forEach((name, index) => {
    if (!always.some((other) => nameKey(other) === nameKey(name))) return;
    problems.error(placeAt(node, ['never', index]), `"${name}" is in both "always" and "never".`, 'Remove one.');
  });
  return {
    style: written?.style ?? fallback.style,
    always,
    never,
    ...(budget && { budget }),
    ...(practice && { practice }),
  };
}

/** The tactics with each name spelt as the builds that they apply to spell it. A name that none has is reported. */
export function matchOptions(
  tactics: Tactics,
  node: Node,
  options: () => string[],
  owner: string | undefined,
  problems: Problems,
): Tactics {
  if (tactics.always.length + tactics.never.length === 0) return tactics;
  const known = new Names(options());
  const match = (list: 'always' | 'never'): string[] => {
    const matched = tactics[list].flatMap((name, index) => {
      const found = known.matches(name);
      const who = owner === undefined ? 'No build that follows these tactics has anything' : `${owner} has nothing`;
      if (found.length === 0) problems.error(placeAt(node, [list, index]), `${who} named "${name}".`, known.hint(name));
      return found;
    });
    return [...new Set(matched)];
  };
  return { ...tactics, always: match('always'), never: match('never') };
}
