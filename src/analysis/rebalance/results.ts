/** What `rebalance --json` writes. */
import type { Estimate } from '../../stats/types.js';
import type { PriceRow } from '../audit/results.js';
import type { TopComparison } from '../optimize/measures.js';
import type { FoundBuild, OptimizeRequest, TopMeasures } from '../optimize/results.js';
import type { Provenance } from '../run/results.js';

export interface RebalanceRequest extends Pick<OptimizeRequest, 'budget' | 'quick' | 'effort'> {
  /** The most changes to make; 12 by default. */
  changes?: number | string;
  /** The ids of prices that may not change. */
  lock?: string | string[];
  /** Makes no change under which a build of the scenario would be illegal. */
  keepLegal?: boolean;
}

/** A flat price or a multiplier, or a price whose nth step costs `first + (n - 1) * step`. */
export type Price = number | { first: number; step: number };

/** For a limit: the id that is banned, the cap, or the two ids that are kept apart; and null for none. */
export type Setting = Price | string | boolean | string[] | null;

/** A `crutch` is what much of the mix leans on, though there are answers to it; a `stall` is one that runs out the clock. */
export type FaultKind = 'must-have' | 'pair' | 'crutch' | 'stall' | 'trap';

export type Figure = 'score' | 'timeoutRate';

/** Why a change was made, and what it bought. */
export interface Cause {
  fault: FaultKind;
  /** The names of what was at fault. */
  purchases: string[];
  class: string;
  /** The build that called for it. */
  build: PriceListMeasures['best'];
  figure: Figure;
  /** That figure for the build and its like against their rivals, before the change and once they have paid for it. */
  before: Estimate;
  after: Estimate;
}

export interface PriceChange {
  /** Its path in `rules`. */
  rule: string;
  name: string;
  /** `hp`, `multiplier`, `limit`, `rule`, or the ruleset's word for the purchase. */
  kind: string;
  from: Setting;
  to: Setting;
  /** For a `rule`: what it sets, as a sentence. */
  meaning?: string;
  /** Not in the results of 0.1.0. */
  cause?: Cause;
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
  /** Not in the results of 0.1.0. */
  top?: TopMeasures;
}

export interface Comparison {
  class: string;
  pricing: unknown;
  before: PriceListMeasures;
  after: PriceListMeasures;
  /** How the two `top`s compare. */
  outcome?: TopComparison;
}

/** A fault that no allowed change would mend. */
export interface Unmended {
  id: string;
  name: string;
  fault: FaultKind;
  class: string;
}

/** One of `unmended`, with its price and its worth to typical builds. */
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
  /** One pass: the gap before it, and its steps in the order in which they were taken. Results of 0.1.0 have several. */
  passes: { gap: Estimate | null; changes: PriceChange[] }[];
  classes: Comparison[];
  unmended?: Unmended[];
  unmendable: Unmendable[];
  /** Purchases that the search could not judge. */
  notMeasured: string[];
  /** The scenario's own builds: their bills, and for one that is no longer `legal` the smallest `edit` that makes it so. */
  builds: {
    name: string;
    budget: number | null;
    before: number;
    after: number;
    legal?: boolean;
    edit?: string | null;
  }[];
  caveats: string[];
}
