/** `overBudget: refit` in a scenario by itself: builds are taken to have been made at the rulebook's prices. */
import { dequal } from 'dequal';
import { isOverBudget, type Bill, type DataFolder, type Ruleset } from '../../sim/ruleset.js';
import { editText } from './edit-text.js';
import { atOldPrices, priceKeys, type Rules } from './price-rules.js';

export interface Refitted {
  /** Nothing if no legal build keeps its total. */
  build: unknown;
  /** Its bill at the rulebook's prices. */
  before: Bill;
  /** What changed, if more than its HP did. */
  trimmed?: string;
}

/** A sheet, and what it comes to under the house rules. */
interface Written {
  name: string;
  sheet: unknown;
  build: unknown;
  legal: boolean;
}

const rulebooks = new WeakMap<Ruleset, Rules>();

function rulebookOf(ruleset: Ruleset): Rules {
  const rulebook = rulebooks.get(ruleset) ?? (ruleset.rules.parse({}) as Rules);
  rulebooks.set(ruleset, rulebook);
  return rulebook;
}

/** Nothing if the house rules leave it legal and its total as it is, or if it is illegal for some other reason. */
export function refitBuild(
  { name, sheet, build, legal }: Written,
  { ruleset, rules, data }: { ruleset: Ruleset; rules: unknown; data?: DataFolder },
): Refitted | undefined {
  const prices = ruleset.market?.prices;
  if (!prices?.refit || !ruleset.bill) return undefined;
  const rulebook = rulebookOf(ruleset);
  const billIfLegal = (keys: string[]): Bill | undefined => {
    const old = atOldPrices(rulebook, rules as Rules, keys);
    let sound = true;
    const made = ruleset.resolve(name, sheet, {
      rules: old,
      data,
      report: ({ severity }) => void (sound &&= severity === 'warning'),
    });
    return sound && made !== undefined ? ruleset.bill?.(made, old) : undefined;
  };
  const keys = priceKeys(ruleset, rulebook, rules as Rules, [build]);
  if (keys.length === 0) return undefined;
  const lists = keys.filter((key) => key === 'costs' || key === 'limits');
  const spent = legal && ruleset.spendsByRule?.(sheet) === true;
  let before = spent ? ruleset.bill(build, atOldPrices(rulebook, rules as Rules, lists)) : billIfLegal(keys);
  // A sheet that the rulebook's other numbers could not have made was written for the house's.
  if (!spent && lists.length < keys.length && (!before || isOverBudget(before))) before = billIfLegal(lists);
  if (!before || (legal && ruleset.bill(build, rules).total === before.total)) return undefined;

  const fitted = prices.refit(build, before.total, rules);
  const butHp = (each: unknown): unknown => prices.withHp(each, -1e9);
  if (fitted === undefined || (legal && dequal(butHp(fitted), butHp(build)))) return { build: fitted, before };
  // What was spent by rule was spent at the house prices, so it owes nothing.
  return spent ? undefined : { build: fitted, before, trimmed: editText(ruleset, build, fitted, rules) };
}
