/** Which purchases matter only in some kinds of fight. */
import { power } from '../../sim/math.js';
import type { AuditCases, ProbedPurchase, Scope } from './probes.js';

/** A purchase that the market expects to matter in some fights may change this share as many battles in the others. */
const STRAY = 0.2;
/** Any other must have changed none of the others, where chance would so spare them less often than this. */
const BY_CHANCE = { shown: 1e-3, suspected: 0.05 };

/** The situations that it is priced for: those in which it matters, or else all. */
export function scopeOf(
  { purchase, cells }: ProbedPurchase,
  trials: AuditCases,
  standard: keyof typeof BY_CHANCE = 'shown',
): Scope {
  const { all, situations } = trials;
  const changed = cells.map((cell) => cell.changed);
  const declared = purchase.mattersIn !== undefined;
  const inside = all.filter((s) => (declared ? situations[s].sort === purchase.mattersIn : changed[s].mean() > 0));
  const outside = all.filter((s) => !inside.includes(s));
  if (inside.length === 0 || outside.length === 0) return all;
  if (declared)
    return trials.mean(changed, undefined, outside) <= STRAY * trials.mean(changed, undefined, inside) ? inside : all;
  const sum = (scope: Scope, of: (s: number) => number): number => scope.reduce((total, s) => total + of(s), 0);
  const share = sum(inside, (s) => changed[s].count) / sum(all, (s) => changed[s].count);
  return !inside.includes(0) &&
    power(
      share,
      sum(inside, (s) => cells[s].touched),
    ) < BY_CHANCE[standard]
    ? inside
    : all;
}

/** Why it had no chance to matter, if it is for fights that were not played. */
export function wantOfFights(
  { purchase: { mattersIn } }: ProbedPurchase,
  { situations }: AuditCases,
): string | undefined {
  if (mattersIn === undefined || situations.some(({ sort }) => sort === mattersIn || sort === 'named'))
    return undefined;
  const fights =
    mattersIn === 'teams' ? 'team fights' : mattersIn === 'benches' ? 'fights with a bench' : mattersIn.toLowerCase();
  return `It is for ${fights}, and none were played.`;
}
