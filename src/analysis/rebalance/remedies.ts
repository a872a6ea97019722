/** The changes that could mend a fault. It plays no battles. */
import type { Good } from '../optimize/goods.js';
import { ownerOf } from '../optimize/house-ruled.js';
import { listRules } from '../rules/rules.js';
import type { Fault } from './faults.js';
import type { Price, Setting } from './results.js';
import { priceAt, ruleOf, valueAt, type Remedy, type Rulebook } from './rulebook.js';

/** Changes to one rule, each larger than the last. */
export type Ladder = Remedy[];

const MULTIPLIERS = [0.25, 1 / 3, 0.4, 0.5, 2 / 3, 0.75, 1, 1.5, 2, 3];
const STEEPER = 4;
const MOST_RUNGS = 60;

const upTo = (count: number): number[] =>
  Array.from({ length: Math.max(0, Math.min(MOST_RUNGS, Math.floor(count))) }, (_, i) => i + 1);

/** Prices from the present one towards a bound. What costs something never becomes free, and no refund grows. */
function prices(good: Good, from: Price, budget: number, dearer: boolean, piled: boolean): Price[] {
  if (typeof from === 'number' && good.multiplier)
    return dearer
      ? MULTIPLIERS.filter((share) => share > from + 1e-9)
      : MULTIPLIERS.filter((share) => share < from - 1e-9 && share >= 0.5).reverse();
  const { first, step } = typeof from === 'number' ? { first: from, step: 0 } : from;
  if (piled) return upTo(STEEPER).map((more) => ({ first, step: step + more }));
  const unit = Math.max(Number.isInteger(first) ? 1 : 0.5, Math.ceil(budget / MOST_RUNGS));
  const room = dearer ? (first < 0 ? -1 : budget) - first : first - unit;
  const firsts = upTo(room / unit).map((rung) => first + (dearer ? rung : -rung) * unit);
  return firsts.map((at) => (typeof from === 'number' ? at : { first: at, step }));
}

function priceLadder(book: Rulebook, good: Good, budget: number, { kind, level }: Fault): Ladder {
  const rule = ruleOf(good);
  const from = priceAt(book.rules, rule);
  if (from === undefined) return [];
  const word = good.multiplier ? 'multiplier' : (good.kind ?? 'purchase');
  return prices(good, from, budget, kind !== 'trap', level > 1).map((to) => ({
    rule,
    name: good.name,
    kind: word,
    from,
    to,
  }));
}

/** The numbers under `rules` that are filed under a purchase, and the ★ readings that name it. */
function ruleLadders(book: Rulebook, { id, name }: Good): { ladder: Ladder; houseRuled: boolean }[] {
  const ids = Object.keys(valueAt(book.rules, 'costs') ?? {});
  return listRules(book.scenario.ruleset).rules.flatMap(({ path, default: usual, meaning, otherReadings }) => {
    const rule = path.slice('rules.'.length);
    const from = valueAt(book.rules, rule) as Setting;
    const houseRuled = from !== usual;
    const remedy = (to: unknown, words = meaning): Remedy => ({
      rule,
      name,
      kind: 'rule',
      from,
      to: to as Setting,
      meaning: words,
    });
    if (otherReadings.length > 0) {
      if (
        !meaning
          .split(/[^\p{L}\d-]+/u)
          .join(' ')
          .concat(' ')
          .includes(` ${name} `)
      )
        return [];
      return houseRuled
        ? { ladder: [remedy(usual)], houseRuled }
        : otherReadings.map((other) => ({ ladder: [remedy(other.value, `${meaning} ${other.meaning}`)], houseRuled }));
    }
    if (typeof from !== 'number' || /^(costs|limits|multipliers)\./.test(rule) || ownerOf(rule, ids) !== id) return [];
    // Which way weakens it is for battles to say.
    const whole = Number.isInteger(from);
    const lower = whole
      ? upTo(from - 1).map((less) => from - less)
      : [0.8, 2 / 3, 0.5].map((share) => Number((from * share).toFixed(2)));
    const higher = whole
      ? upTo(Math.min(from + 1, 8)).map((more) => from + more)
      : [1.25, 1.5, 2].map((share) => Number((from * share).toFixed(2)));
    return [lower, higher].map((values) => ({ ladder: values.map((to) => remedy(to)), houseRuled }));
  });
}

/**
 * The ladders to try, the smallest kind of change first: a number that a house rule has moved, a modest price, a number
 * or reading, and for a must-have any price and a ban. A pile is capped and a pair kept apart before all else, as that touches no other build.
 */
export function laddersFor(book: Rulebook, fault: Fault, budget: number, mostHeld: number): Ladder[] {
  const { kind, level, goods } = fault;
  const [good, other] = goods;
  const limit = (rule: string, to: Setting, name = good.name): Remedy => {
    const from = rule.startsWith('limits.max') ? ((valueAt(book.rules, rule) as Setting | undefined) ?? null) : null;
    return { rule, name, kind: 'limit', from, to };
  };
  const caps = upTo(mostHeld - level + 1).map((less) => limit(`limits.max.${good.id}`, mostHeld - less));
  const dearer = priceLadder(book, good, budget, fault);
  const modest = ({ from, to }: Remedy): boolean =>
    typeof from !== 'number' || typeof to !== 'number' || to <= Math.max(3 * Math.abs(from), from + budget / 5);
  const rules = ruleLadders(book, good);
  const ladders = (houseRuled: boolean): Ladder[] =>
    rules.filter((each) => each.houseRuled === houseRuled).map(({ ladder }) => ladder);
  if (fault.figure === 'timeoutRate')
    return [...ladders(true), ...ladders(false)].filter((ladder) => ladder.length > 0);
  const needed = kind === 'must-have' || kind === 'pair';
  return [
    ...ladders(true),
    other ? [limit('limits.apart', [good.id, other.id], `${good.name} and ${other.name}`)] : [],
    level > 1 ? caps : [],
    dearer.filter(modest),
    ...ladders(false),
    needed ? dearer.filter((remedy) => !modest(remedy)) : [],
    needed ? [limit('limits.banned', good.id)] : [],
  ].filter((ladder) => ladder.length > 0);
}
