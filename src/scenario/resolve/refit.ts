/** `overBudget: refit` in a scenario by itself: builds are taken to have been made at the rulebook's prices. */
import type { Bill, Ruleset } from '../../sim/ruleset.js';

export interface Refitted {
  /** Nothing if no trade of HP keeps its total. */
  build: unknown;
  /** Its bill at the rulebook's prices. */
  before: Bill;
}

const rulebookPriced = new WeakMap<object, object>();

/** Only the prices go back, so that a change of anything else trades no HP. */
function atRulebookPrices(ruleset: Ruleset, rules: object): object {
  const known = rulebookPriced.get(rules) ?? {
    ...rules,
    costs: (ruleset.rules.parse({}) as { costs?: unknown }).costs,
  };
  rulebookPriced.set(rules, known);
  return known;
}

/** Nothing if the house prices leave its total as it is, or the ruleset has none. */
export function refitBuild(ruleset: Ruleset, build: unknown, rules: unknown): Refitted | undefined {
  const prices = ruleset.market?.prices;
  if (!prices?.refit || !ruleset.bill) return undefined;
  const before = ruleset.bill(build, atRulebookPrices(ruleset, rules as object));
  if (ruleset.bill(build, rules).total === before.total) return undefined;
  return { build: prices.refit(build, before.total, rules), before };
}
