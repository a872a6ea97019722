/** What `rules.limits` leaves an audit to try. */
import type { Dice } from '../../sim/dice.js';
import { countsOf } from '../../sim/holdings.js';
import { breaches, limitsOf, mostOf } from '../../sim/limits.js';
import type { Purchase } from '../../sim/market.js';
import type { BuildChange } from './probes.js';
import { marketOf, type AuditTerms } from './situations.js';

/** Why no build may have it, if so. */
export function banOn({ id, step = 1 }: Purchase, { ruleset, rules }: AuditTerms): string | undefined {
  const limits = ruleset.takesLimits ? limitsOf(rules) : undefined;
  const most = limits ? mostOf(id, new Map(), limits) : Infinity;
  if (step <= most) return undefined;
  return most === 0 ? 'It is banned by rules.limits.' : `This step is banned: rules.limits allows ${most} at most.`;
}

/** The market's trial, unless the build could not then be played. */
export function lawfulTrial(
  terms: AuditTerms,
  purchase: Purchase,
  build: unknown,
  dice: Dice,
): BuildChange | undefined {
  const { ruleset, rules } = terms;
  const trial = marketOf(terms).prices.trial(purchase, build, { rules, dice });
  const limits = ruleset.takesLimits ? limitsOf(rules) : undefined;
  const counts = trial && limits && countsOf(ruleset, trial.with, rules);
  return counts && breaches(counts, limits).length > 0 ? undefined : trial;
}
