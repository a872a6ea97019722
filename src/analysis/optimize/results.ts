/** What `optimize --json` writes. */
import type { Bill } from '../../sim/ruleset.js';
import type { Estimate } from '../../stats/types.js';
import type { PracticeResults } from '../play/results.js';
import type { Provenance } from '../run/results.js';

/** What was asked for, beyond the scenario. */
export interface OptimizeRequest {
  /** Searches the builds of this species. */
  species?: string;
  /** Searches the builds of this build's species and class. */
  build?: string;
  /** With `build`, only adds to it. */
  keep?: boolean;
  /** Builds or teams to beat, `all` of the scenario's, or `typical` builds of the class. By default, the best answers to itself. */
  against?: string | string[];
  /** Each changes that key of the class. */
  budget?: number | string;
  level?: number | string;
  rank?: string;
  /** A first look. */
  quick?: boolean;
  /** How long to search, as a multiple of the usual. */
  effort?: number | string;
}

export interface FoundBuild {
  name: string;
  /** To go under `builds` in a scenario. */
  sheet: Record<string, unknown>;
  lines: string[];
  bill: Bill | null;
  features: string[];
  /** Against the foes, or against the mix, on dice that the search never saw. */
  score: Estimate;
  timeoutRate: Estimate;
  /** Against made-up builds of its class. */
  typicalScore: Estimate;
  /** Against each of `foes`. */
  against: Estimate[];
  /** Its part of the equilibrium mix, if there is one. */
  share: Estimate | null;
}

export interface FeatureCount {
  name: string;
  /** How many of the strong builds have it. */
  strong: number;
  /** The share of made-up builds that do. */
  typical: Estimate;
}

/** Against the mix: the best build without a must-have scores under the first, and the best with a trap under the second. */
export const [MUST_HAVE, TRAP] = [0.45, 0.4];
/** A build stalls if the round limit surely ends more of its battles than this. */
export const STALLS = 0.2;

export interface PurchaseVerdict {
  id: string;
  name: string;
  /** What the best build found without it, and the best with it, score against the mix. Null if none was found. */
  without: Estimate | null;
  with: Estimate | null;
  /** The part of the mix that has it. */
  share: Estimate;
  verdict: 'must-have' | 'viable' | 'trap' | 'unclear';
  /** Why it is unclear, if not for want of battles. */
  reason?: string;
  /** The id of another must-have, without which this one is no loss. */
  pairedWith?: string;
}

export interface Archetype {
  /** In the plural: "quick snipers with Sleep". */
  name: string;
  share: Estimate;
  timeoutRate: Estimate;
  /** Its most played build. */
  example: Pick<FoundBuild, 'name' | 'sheet' | 'lines' | 'bill' | 'features'>;
}

/** The game among players who build to win. Its intervals cover the dice, and not the luck of the search. */
export interface TopMeasures {
  /** The most played first. */
  archetypes: Archetype[];
  /** The share of their choices that two builds drawn from the mix have in common. */
  concentration: Estimate;
  timeoutRate: Estimate;
  /** Empty in a ruleset without prices. */
  purchases: PurchaseVerdict[];
}

export interface OptimizeResults extends Provenance, PracticeResults {
  command: 'optimize';
  request: OptimizeRequest;
  mode: 'equilibrium' | 'foes' | 'typical';
  class: string;
  pricing: unknown;
  maxRounds: number;
  /** The chosen foes, or in an equilibrium the builds in its mix. */
  foes: string[];
  /** The best first: by share in an equilibrium, and otherwise as the search ranked them before they were scored. */
  builds: FoundBuild[];
  /** The sheet that `build` named, against the same foes. */
  start: FoundBuild | null;
  equilibrium: {
    rounds: number;
    /** Builds that were at some time a best answer. */
    pool: number;
    /** The best answer to the mix that one more search found. */
    challenger: FoundBuild;
    /** What it scores over a half. A longer search may find more. */
    exploitability: Estimate;
    settled: boolean;
  } | null;
  /** Only against its own best answers, and not in the results of 0.1.0. */
  archetypes?: TopMeasures['archetypes'];
  concentration?: TopMeasures['concentration'];
  timeoutRate?: TopMeasures['timeoutRate'];
  purchases?: TopMeasures['purchases'];
  /** The builds that count as strong, and what they have, the commonest first. */
  strong: string[];
  features: FeatureCount[];
  caveats: string[];
}

/** In an equilibrium, the headline is of the build that does best against typical ones. */
export function strongestOf(builds: readonly FoundBuild[]): FoundBuild {
  return builds.reduce((best, each) => (each.typicalScore.value > best.typicalScore.value ? each : best));
}

/** The `where` of a matchup in `playCheck` whose foe stands for all typical builds. */
export const A_SAMPLE = 'a sample of typical builds';
