/** Which matchups a play check can afford, and how much practice. It goes by counts, so it is the same on any machine. */
import { sum } from 'simple-statistics';
import { membersOf, type Setup } from '../../sim/battle.js';
import { PRACTICE_WORK } from '../../sim/practice/practise.js';
import { SLOW, STYLES } from '../../sim/styles/index.js';

/** Battles a side: the fewest that are worth starting, those that find most gains, and full practice. */
export const PRACTICE = { least: 2000, usual: 15_000, full: 60_000 };
/** Practice comes in few lengths, so that an edit to one build seldom changes it, and the other lessons stay in the cache. */
const STEPS = [PRACTICE.least, 3000, 5000, 7000, 10_000, PRACTICE.usual, 20_000, 30_000, 40_000, PRACTICE.full];
/** The share of the command's own work that the check may add. */
const SHARE = 0.5;
/** A gain is measured on one battle for so many of practice. */
const ONE_IN = 3;
const LEAST_MEASURED = 2000;
/** The work of one battle of practice for each side, with its share of the three arms that measure them. */
const WORK = 2 * PRACTICE_WORK + 3 / ONE_IN;

export interface Costed {
  setup: Setup;
  /** The turns of one of its battles, against those of the command's average battle. 1 if that is not known. */
  length?: number;
}

export const thinksLong = ({ sides }: Setup): boolean =>
  membersOf(sides).some(({ tactics }) => STYLES[tactics.style].work >= SLOW);

export const battlesToMeasure = (practice: number): number => Math.max(LEAST_MEASURED, Math.round(practice / ONE_IN));

/**
 * `groups` come most important first, and each is checked whole or not at all. `work` is the command's own, in battles.
 * As many as can get the usual practice share what there is; if none can, the first that can get the least has it all.
 */
export function afford<Item extends Costed>(
  groups: readonly (readonly Item[])[],
  work: number,
): { chosen: Item[]; practice: number } {
  const budget = SHARE * work;
  const open = groups.filter((group) => !group.some(({ setup }) => thinksLong(setup)));
  const costOf = (items: readonly Item[]): number => WORK * sum(items.map(({ length = 1 }) => length));
  const chosen = new Set<Item>();
  let cost = 0;
  for (const group of open) {
    const more = costOf(group.filter((item) => !chosen.has(item)));
    if ((cost + more) * PRACTICE.usual > budget) continue;
    for (const item of group) chosen.add(item);
    cost += more;
  }
  const items = cost > 0 ? [...chosen] : (open.find((group) => costOf(group) * PRACTICE.least <= budget) ?? []);
  return { chosen: [...items], practice: STEPS.findLast((step) => step * costOf(items) <= budget) ?? PRACTICE.least };
}
