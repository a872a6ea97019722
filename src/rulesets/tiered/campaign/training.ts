import type { Rules } from '../rules.js';
import { bandOf } from '../tables.js';

/** The posts from this level to the next. */
export function postsAt(level: number, rules: Rules): number {
  return rules.training.postsPerBand * bandOf(level, rules);
}

export function postsBetween(from: number, to: number, rules: Rules): number {
  let total = 0;
  for (let level = from; level < to; level++) total += postsAt(level, rules);
  return total;
}
