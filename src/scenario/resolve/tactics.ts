import { z } from 'zod';
import type { Tactics } from '../../sim/battle.js';
import { nameKey } from '../../sim/names.js';
import { STYLE_NAMES } from '../../sim/styles/index.js';
import { Names } from '../find-name.js';
import { refuse, type Place, type Problems } from '../input-error.js';
import { LIMITS } from '../limits.js';
import { parseCount } from '../numbers.js';
import { placeAt, type Node } from '../parse/tree.js';
import type { Scenario } from './scenario.js';
import { validate } from './validate.js';

export const AT_RANDOM =
  'This game has no "estimate", so greedy plays at random, and search looks ahead at random play.';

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

/** For a command that meets too many matchups to practise each. `withBuilds` says whether it plays the scenario's builds. */
export function refusePractice(scenario: Scenario, place: Place, what: string, withBuilds: boolean): void {
  const pupil = [...(withBuilds ? scenario.builds.values() : [])].find(({ tactics }) => tactics.style === 'learned');
  const everyone = scenario.tactics.style === 'learned';
  if (!everyone && !pupil) return;
  const message = `${what} plays thousands of matchups, and the learned style would have to practise each.`;
  const other = scenario.noEstimate
    ? 'Give the game an "estimate", without which greedy plays at random, or choose `tactics` simple.'
    : 'Choose `tactics` greedy, and try what it finds with "evenmatch run".';
  refuse(place, message, everyone ? other : `Give ${pupil?.name} another style.`);
}
