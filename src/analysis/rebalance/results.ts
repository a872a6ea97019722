/** What `rebalance --json` writes. */
import type { Estimate } from '../../stats/types.js';
import type { PriceRow } from '../audit/results.js';
import type { FoundBuild, OptimizeRequest } from '../optimize/results.js';
import type { Provenance } from '../run/results.js';

export type RebalanceRequest = Pick<OptimizeRequest, 'budget' | 'quick' | 'effort'>;

/** A flat price or a multiplier, or a price whose nth step costs `first + (n - 1) * step`. */
export type Price = number | { first: number; step: number };

export interface PriceChange {
  /** Its path in `rules`. */
  rule: string;
  name: string;
  /** `hp`, `multiplier`, or the ruleset's word for the purchase. */
  kind: string;
  from: Price;
  to: Price;
}

/** How well one price list does in one class, on builds and dice that no price was tuned on. */
export interface PriceListMeasures {
  /** The root-mean-square gap in points between listed and fair price, over what was measured both times. */
  gap: Estimate | null;
  /** The standard deviation of typical builds' scores against one another, without the luck of dice and foes. */
  spread: Estimate;
  /** What the best build found scores over a half against typical ones. */
  bestGain: Estimate;
  best: Pick<FoundBuild, 'name' | 'sheet' | 'lines' | 'bill' | 'features'>;
  /** The share of typical builds' battles that reached `maxRounds`. */
  timeoutRate: Estimate;
  prices: PriceRow[];
}

export interface Comparison {
  class: string;
  pricing: unknown;
  before: PriceListMeasures;
  after: PriceListMeasures;
}

/** Something that is still mispriced, where another price would not help. */
export interface Unmendable {
  name: string;
  class: string;
  /** `too-weak` for the least price; `too-strong` for the budget; `uneven` between its steps, slots or owners. */
  why: 'too-weak' | 'too-strong' | 'uneven';
  listed: number;
  fair: Estimate;
}

export interface RebalanceResults extends Provenance {
  command: 'rebalance';
  request: RebalanceRequest;
  maxRounds: number;
  changes: PriceChange[];
  /** A scenario to be named in another's `extends`. */
  houseRules: { ruleset: string; rules: Record<string, unknown> };
  /** What each pass changed, and the gap that it found before it did. */
  passes: { gap: Estimate | null; changes: PriceChange[] }[];
  classes: Comparison[];
  unmendable: Unmendable[];
  /** Purchases that kept their price because no battle showed their worth. */
  notMeasured: string[];
  /** The scenario's own builds, under both lists. */
  builds: { name: string; budget: number | null; before: number; after: number }[];
  caveats: string[];
}
