/** From an audit's rows to the next price list. It plays no battles. */
import { purchaseKey, type Purchase } from '../../sim/market.js';
import { Z } from '../../stats/intervals.js';
import type { Estimate } from '../../stats/types.js';
import { labelOf, marginOf, type PriceRow } from '../audit/results.js';
import type { PriceChange, Price, Unmendable } from './results.js';

/** With so many rows some intervals miss by luck, so one must exclude the listed price even when widened to 99%. */
const SURE = 2.576 / Z;
/** Where HP is worth less than a point, several are sold for one, which leaves budgets and most prices as they are. */
const HP_PRICES = [10, 8, 6, 5, 4, 3, 2].map((hp) => 1 / hp);
const MULTIPLIERS = [0.25, 1 / 3, 0.5, 0.75, 1, 1.5, 2, 3];
const STEEPEST = 10;

type Tree = Record<string, unknown>;

export function valueAt(rules: unknown, rule: string): unknown {
  return rule.split('.').reduce((tree, key) => (tree as Tree | undefined)?.[key], rules);
}

export function withValue(rules: unknown, rule: string, value: unknown): Tree {
  const [key, ...rest] = rule.split('.');
  const tree = (rules ?? {}) as Tree;
  return { ...tree, [key]: rest.length > 0 ? withValue(tree[key], rest.join('.'), value) : value };
}

export function priceAt(rules: unknown, rule: string): Price | undefined {
  const value = valueAt(rules, rule);
  return typeof value === 'number' || typeof valueAt(value, 'step') === 'number' ? (value as Price) : undefined;
}

export const ruleOf = ({ id, multiplier }: Pick<Purchase, 'id'> & { multiplier?: { rule: string } }): string =>
  multiplier?.rule ?? `costs.${id}`;

const partsOf = (price: Price): { first: number; step: number } =>
  typeof price === 'number' ? { first: price, step: 0 } : price;

export function samePrice(a: Price, b: Price): boolean {
  return partsOf(a).first === partsOf(b).first && partsOf(a).step === partsOf(b).step;
}

/** What is known of the price list beside the audit. */
export interface PriceList {
  rules: unknown;
  /** The list that the work began from. A drawback stays one, and what cost something never becomes free. */
  original: unknown;
  purchases(rules: unknown): Purchase[];
  allows(rule: string, price: Price): boolean;
  /** No single purchase is priced above this. */
  ceiling: number;
  /** The ids of what the strongest builds lean on. */
  favoured: ReadonlySet<string>;
}

interface PriceEvidence {
  row: PriceRow;
  listed: number;
  worth: Estimate;
  /** The share of the price that this row pays. */
  share: number;
}

/** One value in the rules, and every row that hangs on it. */
class Knob {
  readonly readings: PriceEvidence[];
  readonly kind: string;
  private readonly original: Price;

  constructor(
    readonly rule: string,
    readonly price: Price,
    rows: readonly PriceRow[],
    private readonly list: PriceList,
  ) {
    this.original = priceAt(list.original, rule) ?? price;
    const { first } = partsOf(this.original);
    const [{ id, multiplier, kind }] = rows;
    const atOne = new Map(list.purchases(withValue(list.rules, rule, 1)).map((each) => [purchaseKey(each), each]));
    this.kind = multiplier ? 'multiplier' : atOne.get(purchaseKey(rows[0]))?.isHp ? 'hp' : (kind ?? 'purchase');
    // Only those whom it suits will take a drawback or a discount, or build around one purchase.
    const picky = first < 0 || (multiplier !== undefined && first < 1) || list.favoured.has(id);
    this.readings = rows.flatMap((row) => {
      const { listed, fair, suited, bound } = row;
      if (listed === null || !fair || (bound && (bound === 'at-least') !== fair.value > listed)) return [];
      const worth = picky && suited && suited.fair.low > fair.value ? suited.fair : fair;
      const share = row.multiplier ? listed / row.multiplier.listed : (atOne.get(purchaseKey(row))?.listed ?? 1);
      return Number.isFinite(share) ? [{ row, listed, worth, share }] : [];
    });
  }

  private candidates(): Price[] {
    const { first, step } = partsOf(this.original);
    // An audit sees only typical builds. A deeper discount or a flattened price would go to those that pile one thing up.
    if (this.kind === 'multiplier') return MULTIPLIERS.filter((share) => share >= (first < 1 ? first : 0.5));
    const whole = Array.from({ length: this.list.ceiling + 1 }, (_, i) => i);
    if (this.kind === 'hp') return [...HP_PRICES, ...whole.slice(1)];
    const firsts = first < 0 ? whole.slice(1).map((points) => -points) : whole.slice(first > 0 ? 1 : 0);
    const steps = new Set(this.readings.map(({ row }) => row.step)).size;
    if (step === 0 && steps < 3) return firsts;
    const rises = steps < 2 ? [step] : whole.slice(step > 0 ? 1 : 0, STEEPEST + 1);
    return rises.flatMap((rise): Price[] => firsts.map((at) => (rise === 0 ? at : { first: at, step: rise })));
  }

  /** The squared distance from prices this far along the way to their worth, trusting the surer rows more. */
  private error(price: Price, along: number): number {
    const { first, step } = partsOf(price);
    return this.readings.reduce((sum, { row, listed, worth, share }) => {
      const gap = share * (first + ((row.step ?? 1) - 1) * step) - (listed + along * (worth.value - listed));
      return sum + gap ** 2 / (1 + ((worth.high - worth.low) / 2 / Z) ** 2);
    }, 0);
  }

  nearest(along: number): Price {
    // A change must earn its place in the errata, so the present price wins a near thing.
    let [best, least] = [this.price, 0.9 * this.error(this.price, along)];
    for (const price of this.candidates()) {
      const error = this.error(price, along);
      if (error < least && this.list.allows(this.rule, price)) [best, least] = [price, error];
    }
    return best;
  }

  get wrong(): PriceEvidence[] {
    return this.readings.filter(({ listed, worth: { value, low, high } }) => {
      const margin = this.kind === 'hp' ? 0.2 * listed : marginOf(listed);
      return Math.abs(value - listed) > Math.max(margin, SURE * (listed < value ? value - low : high - value));
    });
  }
}

function knobsOf(rows: readonly PriceRow[], list: PriceList): Knob[] {
  return [...new Set(rows.map(ruleOf))].flatMap((rule) => {
    const price = priceAt(list.rules, rule);
    const own = rows.filter((row) => ruleOf(row) === rule);
    return price === undefined ? [] : [new Knob(rule, price, own, list)];
  });
}

/** Moves each price that is surely wrong half of the way to its worth, as a whole step overshoots once builds adapt. */
export function reprice(rows: readonly PriceRow[], list: PriceList): PriceChange[] {
  return knobsOf(rows, list).flatMap((knob) => {
    if (knob.wrong.length === 0) return [];
    const { rule, kind, price: from } = knob;
    const { id, name } = knob.readings[0].row;
    const half = knob.nearest(0.5);
    const to = samePrice(half, from) ? knob.nearest(1) : half;
    const cheaper = partsOf(to).first < partsOf(from).first;
    return samePrice(to, from) || (cheaper && list.favoured.has(id)) ? [] : [{ rule, name, kind, from, to }];
  });
}

/** The rows that are surely mispriced although their price is the best that can be written, the worst first. */
export function unmendable(rows: readonly PriceRow[], list: PriceList): Unmendable[] {
  const found = knobsOf(rows, list).flatMap((knob) => {
    const gapOf = ({ listed, worth }: PriceEvidence): number => Math.abs(worth.value - listed);
    const [worst] = knob.wrong.filter(({ row }) => row.verdict.endsWith('priced')).sort((a, b) => gapOf(b) - gapOf(a));
    if (!worst) return [];
    const { row, listed, worth } = worst;
    const strong = worth.low > list.ceiling || row.bound === 'at-least';
    if (!strong && !samePrice(knob.nearest(1), knob.price)) return [];
    const weak =
      knob.kind !== 'multiplier' && listed > 0 && knob.readings.every((each) => each.worth.high < each.share);
    const why: Unmendable['why'] = strong ? 'too-strong' : weak ? 'too-weak' : 'uneven';
    return [{ name: weak ? row.name : labelOf(row), class: row.class, why, listed, fair: worth }];
  });
  return found.sort((a, b) => Math.abs(b.fair.value - b.listed) - Math.abs(a.fair.value - a.listed));
}
