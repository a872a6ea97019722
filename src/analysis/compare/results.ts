/** What `compare` returns and `compare --json` writes. */
import type { Unfielded } from '../../scenario/resolve/fielding.js';
import type { Refit } from '../../scenario/resolve/repricing.js';
import type { Tactics } from '../../sim/battle.js';
import type { Distribution, Estimate } from '../../stats/types.js';
import type { TopComparison } from '../optimize/measures.js';
import type { TopMeasures } from '../optimize/results.js';
import type { PracticeResults } from '../play/results.js';
import type { Provenance } from '../run/results.js';

export interface MetricKind {
  name: string;
  label: string;
  /** A `share` is from 0 to 1; a `count` is per battle. */
  unit: 'share' | 'rounds' | 'posts' | 'count';
  meaning: string;
}

/** A build or team against the rest of the roster. */
export interface RatedBuild {
  name: string;
  score: Estimate;
  /** Elo points from the average. Null if the matchups do not join everyone. */
  rating: Estimate | null;
  /** Its share of the equilibrium mix. Null unless everyone met everyone, in a roster of up to 24. */
  equilibriumShare: Estimate | null;
}

export interface VariantResult {
  name: string;
  ruleset: string;
  credit: string;
  tactics: Tactics;
  /** What it sets, as `rules.costs.leech = 5`. Empty for the first, which the rest are compared with. */
  changes: string[];
  /** Whether it had the first's dice. */
  paired: boolean;
  /** For each matchup. */
  battles: number;
  /** By the names in `metricKinds`. Null is not measured; an event that the ruleset lacks is left out. */
  metrics: Record<string, Estimate | null>;
  /** Over all the matchups. */
  rounds: Distribution;
  /** Null for a game that is one function. */
  posts: Distribution | null;
  /** The score of a Pokémon against its twin so many levels lower. Empty if it was not measured. */
  levelCurve: { gap: number; score: Estimate }[];
  /** Best first. */
  builds: RatedBuild[];
  matchups: { a: string; b: string; score: Estimate }[];
  /** The root mean square of the change in the matchups' scores. Null for the first, or with other matchups. */
  shift: Estimate | null;
  /** The share of battles that ended otherwise in outcome, length or HP lost. Null without shared dice. */
  changedRate: Estimate | null;
  refits: Refit[];
  unfielded: Unfielded[];
}

/**
 * `identical`: no battle ended otherwise. Of a significant difference, the interval lies beyond the margin
 * (`matters`), within it (`too-small`) or across it (`may-matter`). Of any other, it lies within the margin
 * (`no-difference`) or does not (`unclear`).
 */
export type DifferenceVerdict = 'identical' | 'matters' | 'may-matter' | 'too-small' | 'no-difference' | 'unclear';

export interface Tested extends Estimate {
  /** With Holm's correction. */
  p: number;
  significant: boolean;
}

/** The variant's figure less that of the one it is `against`. Its interval covers the dice alone. */
export interface Difference extends Tested {
  variant: string;
  against: string;
  metric: string;
  /** For a difference in one matchup. */
  a?: string;
  b?: string;
  /** For `buildScore`. */
  build?: string;
  from: number;
  to: number;
  standardError: number;
  paired: boolean;
  /** Cohen's h for a share, and otherwise the difference in standard deviations of one battle. */
  effectSize: number;
  /** The smallest difference that is taken to matter. */
  margin: number;
  verdict: DifferenceVerdict;
  /** The same with the matchups as the sample: a claim about the rules, not just these builds. Null if too few. */
  general: Tested | null;
}

export interface RulingResult {
  /** As `--set` takes it. */
  path: string;
  from: unknown;
  to: unknown;
  /** What the reading that was tried means. */
  meaning: string;
  /** Its name in `variants` and `differences`. */
  variant: string;
  shift: Estimate;
  changedRate: Estimate;
}

/** The base or a variant, as a search for the strongest builds of one class found it. */
export interface SearchedRulebook extends Pick<VariantResult, 'name' | 'ruleset' | 'changes'> {
  class: string;
  pricing: unknown;
  maxRounds: number;
  /** An earlier one that is the same game, and whose search stands for both. */
  sameAs: string | null;
  top: TopMeasures;
  /** Against the base. Null for the base, and for another ruleset. */
  outcome: TopComparison | null;
  caveats: string[];
}

export interface SearchedClass {
  /** That of the base, which is the first of the rulebooks. */
  class: string;
  rulebooks: SearchedRulebook[];
}

export interface Strongest {
  /** Of each search, against a full `optimize`. */
  effort: number;
  classes: SearchedClass[];
}

export interface CompareResults extends Provenance, PracticeResults {
  command: 'compare';
  /** Those of the command that the scenario does not hold. */
  flags: string[];
  /** In all, and the part of them that went on first moves, skill, types and levels. */
  battles: number;
  extraBattles: number;
  /** The smallest difference in a share that is taken to matter. For other units it is five times this, relatively. */
  margin: number;
  /** False if the variants had no matchup in common, so that each played its own. */
  sameRoster: boolean;
  /** Matchups that not every variant has, and that were not played. */
  leftOut: { a: string; b: string }[];
  /** The level at which types and level gaps were tried. Null if they were not. */
  probeLevel: number | null;
  metricKinds: MetricKind[];
  variants: VariantResult[];
  differences: Difference[];
  /** Kendall's tau between the rankings of two variants. Empty with fewer than three builds. */
  agreement: { variant: string; against: string; tau: Estimate }[];
  /** With `--rulings`: those that change most come first. */
  rulings?: RulingResult[];
  /** Only for a scenario without builds. There is no roster then, and the lists above are empty. */
  strongest?: Strongest;
}
