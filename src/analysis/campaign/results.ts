/** What `campaign --json` writes. */
import type { Reference } from '../../sim/campaign-study.js';
import type { Distribution, Estimate } from '../../stats/types.js';
import type { Judgement } from '../check/bounds.js';
import type { Provenance } from '../run/results.js';

export interface CampaignFigure {
  /** Its name in `checks` and CSV, and after `campaign.` in a sweep. */
  metric: string;
  label: string;
  /** Whether it is a share, from 0 to 1. */
  rate: boolean;
  /** Null if it needs no trials, or came up in none. */
  simulated: Estimate | null;
  /** Null if it has no closed form. */
  exact: number | null;
  /** For a point on the curve, where it stands. */
  step?: { at: number; label: string };
}

export interface Curve {
  steps: string;
  measure: string;
  rate: boolean;
  /** The mean or rate with its interval, and for a count the range of nine trials in ten. */
  points: (Estimate & { at: number; label: string; p5?: number; p95?: number })[];
}

export interface CaseResult {
  /** The study's name, and after a colon the case's if it has several. */
  subject: string;
  name: string;
  case: string | null;
  /** Null for the scenario itself. */
  variant: string | null;
  ruleset: string;
  study: string;
  about: string;
  trials: number;
  /** The first is the headline. */
  figures: CampaignFigure[];
  distributions: (Distribution & { id: string; label: string })[];
  curve: Curve | null;
  references: Reference[];
  notes: string[];
}

export interface CampaignCheck extends Judgement {
  rate: boolean;
  /** The closed form if there is one. Null if it came up in no trial, which fails. */
  figure: Estimate | null;
}

export interface CampaignResults extends Provenance {
  command: 'campaign';
  /** The names given to `--study`. */
  only: string[];
  cases: CaseResult[];
  checks: CampaignCheck[];
}

/** The closed form, or else what the trials gave. */
export function bestOf({ exact, simulated }: CampaignFigure): Estimate | null {
  return exact === null ? simulated : { value: exact, low: exact, high: exact };
}
