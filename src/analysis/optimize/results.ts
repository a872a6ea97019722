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
