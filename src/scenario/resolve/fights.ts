/** The mix of duels and team fights that prices are measured in. */
import type { Problems } from '../input-error.js';
import { LIMITS } from '../limits.js';
import { parseShare } from '../numbers.js';
import { shown, type MapNode } from '../parse/tree.js';

export interface Fight {
  /** Builds a side. */
  size: number;
  /** One of each side is in play, and the rest wait on its bench. */
  bench: boolean;
  /** The shares of a mix add up to 1. */
  share: number;
}

const SIZES = Array.from({ length: LIMITS.fightSize }, (_, i) => i + 1);

export const fightName = ({ size, bench }: Omit<Fight, 'share'>): string => `${size}v${size}${bench ? '-bench' : ''}`;

const KINDS = [false, true].flatMap((bench) => SIZES.slice(bench ? 1 : 0).map((size) => ({ size, bench })));
export const FIGHT_NAMES = KINDS.map(fightName);

/** Smallest first and benches last, however they were written. Null if there is no `fights`, or it is faulty. */
export function readFights(root: MapNode, problems: Problems): Fight[] | null {
  const node = root.entries.get('fights');
  if (!node) return null;
  const example = 'Write it like { 1v1: 0.3, 3v3: 0.7 }.';
  if (node.kind !== 'map') {
    problems.error(node.place, `"fights" must give each kind of fight its share, but it is ${shown(node)}.`, example);
    return null;
  }
  const before = problems.count;
  const shares = new Map<string, number>();
  for (const [name, value] of node.entries) {
    const share = value.kind === 'scalar' ? parseShare(value.value) : undefined;
    if (!FIGHT_NAMES.includes(name)) {
      const hint = `Sides are equal, from 1v1 to ${LIMITS.fightSize}v${LIMITS.fightSize}. In 3v3 all are in play at once, and in 3v3-bench one a side.`;
      problems.error(value.place, `There is no kind of fight "${name}".`, hint);
    } else if (share === undefined || !(share >= 0 && share <= LIMITS.fightShare)) {
      const message = `The share of ${name} must be a number from 0 to ${LIMITS.fightShare}, but it is ${shown(value)}.`;
      problems.error(value.place, message, 'Write it like 0.3 or 30%.');
    } else shares.set(name, share);
  }
  if (problems.count > before) return null;
  const total = FIGHT_NAMES.reduce((sum, name) => sum + (shares.get(name) ?? 0), 0);
  if (total === 0) {
    problems.error(node.place, '"fights" must give some kind of fight a share above 0.', example);
    return null;
  }
  const fights = KINDS.map((kind) => ({ ...kind, share: (shares.get(fightName(kind)) ?? 0) / total }));
  return fights.filter(({ share }) => share > 0);
}
