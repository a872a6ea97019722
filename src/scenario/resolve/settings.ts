/** The keys at the top of a scenario that belong to no ruleset. */
import { z } from 'zod';
import type { Side } from '../../sim/battle.js';
import type { Problems } from '../input-error.js';
import { grouped, LIMITS } from '../limits.js';
import { parseCount, parseShare } from '../numbers.js';
import { KEYS } from '../parse/keys.js';
import { nameOf, shown, type MapNode } from '../parse/tree.js';
import { unknownKeyHint, validate } from './validate.js';

/** Finer than this would take more battles than the limit. */
const FINEST_PRECISION = 0.000025;

export interface Settings {
  title: string;
  seed: number;
  /** For each matchup, unless there is a `precision`. */
  battles: number;
  precision: number | null;
  maxRounds: number;
  overBudget: 'error' | 'allow' | 'refit';
}

/** A command's own values for what a scenario leaves out. */
export type Defaults = Partial<Pick<Settings, 'battles' | 'maxRounds'>>;

/** The default `maxRounds` of a duel. */
const ROUNDS_A_MEMBER = 100;

/** A trainer's team fights one at a time, so unless `maxRounds` is given, the longest team has a duel's rounds for each. */
export function withRoundsFor(
  settings: Settings,
  sides: readonly Side[],
  root: MapNode,
  defaults: Defaults = {},
): Settings {
  if (root.entries.has('maxRounds') || defaults.maxRounds !== undefined) return settings;
  const longest = sides
    .flatMap(({ trainers }) => trainers)
    .reduce((most, { members }) => Math.max(most, members.length), 1);
  return { ...settings, maxRounds: ROUNDS_A_MEMBER * longest };
}

/** The count under a key, if there is one and it is in range. */
function readCount(map: MapNode, key: string, [least, most]: [number, number], problems: Problems): number | undefined {
  const node = map.entries.get(key);
  if (!node) return undefined;
  const count = node.kind === 'scalar' ? parseCount(node.value) : undefined;
  if (count !== undefined && count >= least && count <= most) return count;
  const message = `"${key}" must be a whole number from ${least} to ${grouped(most)}, but it is ${shown(node)}.`;
  problems.error(node.place, message, key === 'battles' ? 'Write it like 100000, 250k, 2M or 1e6.' : undefined);
  return undefined;
}

function readPrecision(root: MapNode, problems: Problems): number | null {
  const node = root.entries.get('precision');
  if (!node) return null;
  if (root.entries.has('battles')) {
    const hint = 'Keep "battles" to play a fixed number, or "precision" to play until the win rates are that sure.';
    problems.error(node.place, 'A scenario cannot have both "battles" and "precision".', hint);
  }
  const share = node.kind === 'scalar' ? parseShare(node.value) : undefined;
  if (share !== undefined && share >= FINEST_PRECISION && share < 0.5) return share;
  const message = `"precision" must be at least ${FINEST_PRECISION * 100}% and less than 50%, but it is ${shown(node)}.`;
  problems.error(node.place, message, 'Write it like 0.002 or 0.2%.');
  return null;
}

/** What is wrong is reported, and stands at its default. */
export function readSettings(root: MapNode, problems: Problems, defaults: Defaults = {}): Settings {
  for (const [key, node] of root.entries) {
    if (!KEYS.includes(key)) problems.error(node.place, `Unknown key "${key}".`, unknownKeyHint(key, KEYS));
  }
  const title = root.entries.get('title');
  if (title && title.kind !== 'scalar') {
    problems.error(title.place, `"title" must be text, but it is ${shown(title)}.`, 'Put it in quotes.');
  }
  const overBudget = root.entries.get('overBudget');
  return {
    title: nameOf(title) ?? 'Scenario',
    seed: readCount(root, 'seed', [0, LIMITS.seed], problems) ?? 1,
    battles: readCount(root, 'battles', [1, LIMITS.battles], problems) ?? defaults.battles ?? 100_000,
    precision: readPrecision(root, problems),
    maxRounds: readCount(root, 'maxRounds', [1, LIMITS.maxRounds], problems) ?? defaults.maxRounds ?? ROUNDS_A_MEMBER,
    overBudget:
      (overBudget && validate(z.enum(['error', 'allow', 'refit']), overBudget, { path: ['overBudget'] }, problems)) ??
      'error',
  };
}
