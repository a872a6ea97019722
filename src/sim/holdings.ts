/** What a build has bought, for any market with prices. */
import type { Ruleset } from './ruleset.js';

type Priced = Pick<Ruleset, 'market' | 'bill'>;

/** A purchase is on a bill if raising its price raises the total. */
function countsByBill({ bill }: Required<Pick<Priced, 'bill'>>, build: unknown, rules: object): Map<string, number> {
  const { costs = {} } = rules as { costs?: Record<string, unknown> };
  const { total } = bill(build, rules);
  const held = new Map<string, number>();
  for (const [id, price] of Object.entries(costs)) {
    if (typeof price !== 'number') continue;
    const count = Math.round(bill(build, { ...rules, costs: { ...costs, [id]: price + 1 } }).total - total);
    if (count > 0) held.set(id, count);
  }
  return held;
}

/** By id: how many of each purchase a build has. Nothing if the ruleset has no way to tell. */
export function countsOf(ruleset: Priced, build: unknown, rules: unknown): Map<string, number> | undefined {
  const prices = ruleset.market?.prices;
  if (prices?.counts) return prices.counts(build, rules);
  if (prices?.holdings) {
    const held = new Map<string, number>();
    for (const { purchase, amount } of prices.holdings(build, rules))
      if (amount > 0) held.set(purchase.id, (held.get(purchase.id) ?? 0) + amount);
    return held;
  }
  const bill = ruleset.bill?.bind(ruleset);
  return prices && bill && 'costs' in (rules as object) ? countsByBill({ bill }, build, rules as object) : undefined;
}
