/** What `check` returns. */
import type { Estimate } from '../../stats/types.js';
import type { Provenance } from '../run/results.js';
import type { CheckStatus, Judgement } from './bounds.js';

export interface CheckRow extends Judgement {
  /** The name of its scenario. */
  scenario: string;
  kind: 'bound' | 'drift' | 'price';
  battles: number;
  /** Null where nothing was measured, as `note` explains. */
  now: Estimate | null;
  /** For drift, the recorded figure. */
  before?: Estimate;
  /** For a `shape`, the figures are the shares of battles at or below these values. */
  atMost?: { before: number; now: number };
  /** How far outside what is allowed, in points of a rate or fifths of a percent of anything else; negative inside. */
  excess: number;
  note?: string;
  /** It is inconclusive because the run had failed, and so stopped before this was decided. */
  undecided?: true;
  /** Unless it passed: a battle that shows it, and the paths of its scenario's `changes` that could bear on it. */
  replay?: { matchup: string; battle: number };
  causes?: string[];
}

/** A rule or a value on a sheet that is not as the baseline has it. Null is for one that is absent. */
export interface Change {
  path: string;
  before: unknown;
  now: unknown;
}

/** A build or team that matchups drifted with; or one that has changed, and whose drift was left undecided. */
export interface Moved {
  name: string;
  /** Its mean score over its opponents. */
  before: Estimate;
  now: Estimate;
  /** Its matchups that drifted, the worst first, each by the subject of its checks. */
  drifted: { subject: string; opponent: string }[];
  undecided: { subject: string; opponent: string }[];
  /** The paths of the changes to its own sheets. */
  causes: string[];
  /** If the changed rules make something else of the same sheet: the lines of its bill that went, and that came. */
  rebuilt?: { before: string[]; now: string[] };
}

export interface CheckedScenario extends Provenance {
  /** What the baseline knows it by: its file's name, without the ending. */
  name: string;
  matchups: number;
  battles: number;
  /** Matchups that the baseline lacks, and those that only it has. */
  added: string[];
  removed: string[];
  changes: Change[];
  /** Who moved, the most first. Absent if there is nobody. */
  moved?: Moved[];
  /** What was not checked, and why. */
  notes: string[];
}

export interface CheckResults {
  format: 1;
  command: 'check';
  /** Whether the command would exit with 0. */
  ok: boolean;
  /** The worst of the checks'. */
  status: CheckStatus;
  strict: boolean;
  /** Whether the baseline was recorded, in which case nothing was judged. */
  updated: boolean;
  /** Null without a baseline. */
  tolerance: number | null;
  /** The version that recorded the baseline, and the scenarios in it that this run left out. Absent with `update`. */
  baseline?: { version: string; otherScenarios: string[] };
  /** What `--battles` and `--matchup` said, if they were given. */
  battleLimit?: number;
  only?: string[];
  /** The most that the chance can be of any failure in the run, if nothing is out of bounds. */
  falseAlarmRate: number;
  battles: number;
  counts: Record<CheckStatus, number>;
  scenarios: CheckedScenario[];
  /** The worst first. */
  checks: CheckRow[];
}
