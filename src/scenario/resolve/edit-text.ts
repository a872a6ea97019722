/** What a refit changed, in a few words. */
import type { BillItem, Ruleset } from '../../sim/ruleset.js';
import { grouped } from '../limits.js';

const NUMBER = /[+-]?\d+(?:\.\d+)?/g;

/** A line that differs only in its numbers or its points is the same thing, changed. */
function billEdits(before: BillItem[], after: BillItem[]): string[] {
  const left = [...after];
  const take = (same: (item: BillItem) => boolean): BillItem | undefined => {
    const at = left.findIndex(same);
    return at < 0 ? undefined : left.splice(at, 1)[0];
  };
  const stem = ({ label }: BillItem): string => label.replace(NUMBER, '').replace(/^ × /, '').trim();
  const moved = before.filter((was) => !take((is) => is.label === was.label && is.points === was.points));
  const edits = moved.map((was) => {
    const is = take((item) => stem(item) === stem(was));
    if (!is) return `drops ${was.label}`;
    if (is.label === was.label) return `${was.label} from ${grouped(was.points)} to ${grouped(is.points)} points`;
    const numbers = is.label.startsWith(stem(is)) ? is.label.slice(stem(is).length).trim() : '';
    return `${was.label} to ${numbers || is.label}`;
  });
  return [...edits, ...left.map(({ label }) => `gains ${label}`)];
}

/** "HP 26 to 24; drops Insomnia; Ice Beam: Range 7 to 6", or "no change". */
export function editText(ruleset: Ruleset, before: unknown, after: unknown, rules: unknown): string {
  const items = (build: unknown): BillItem[] => ruleset.bill?.(build, rules).items ?? [];
  const edits = ruleset.market?.prices?.edits?.(before, after, rules) ?? billEdits(items(before), items(after));
  return edits.join('; ') || 'no change';
}
