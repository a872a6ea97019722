/** What `audit` returns, which is all that its reports are drawn from. */
import type { PopulationName } from '../../scenario/resolve/population.js';
import type { Purchase } from '../../sim/market.js';
import type { Estimate } from '../../stats/types.js';
import type { Provenance } from '../run/results.js';

export type PriceVerdict = 'underpriced' | 'fair' | 'overpriced' | 'unclear' | 'not-measured';

export interface PriceRow extends Pick<Purchase, 'id' | 'name' | 'step' | 'slot' | 'currency' | 'kind' | 'note'> {
  /** The class that it was priced in. */
  class: string;
  /** What it adds to a bill; the mean, where that depends on the build. Null if no build could take it. */
  listed: number | null;
  scoreGain: Estimate | null;
  hpEquivalent: Estimate | null;
  fair: Estimate | null;
  verdict: PriceVerdict;
  /** Why it was not measured, or has no fair price. */
  reason?: string;
  /** It is beyond all the HP that was tried, so the figures are only a bound on its worth. */
  bound?: 'at-least' | 'at-most';
  /** For a discount or the like: its path in `rules`, its value, and the value that would make the price fair. */
  multiplier?: { rule: string; listed: number; fair: Estimate | null };
  /** The builds that it was tried on, and the battles played with it. */
  builds: number;
  battles: number;
  /** The share of battles that ended otherwise for it, in outcome, length or HP. */
  changed: Estimate | null;
  /** How many of it the average build has. */
  held: number;
  /** Its fair price if every battle were of one kind; null where it changed none. */
  situations: { name: string; fair: Estimate | null }[];
  /** The builds that it suits best, chosen on half of the first situation's battles and priced on the rest. */
  suited: { hands: string; hpEquivalent: Estimate | null; fair: Estimate } | null;
  /** `rules.limits` forbids it, so it was not tried. */
  banned?: true;
  /** It matters only in these fights, and the figures above are for them. `overall` is its fair price over all. */
  situational?: { fights: string[]; share: number; overall: Estimate | null };
  /** Its price in the hands of its class's `beside`, and whether that surely differs, allowing for the number of rows. */
  beside?: Pick<PriceRow, 'fair' | 'bound' | 'verdict' | 'held'> & { disagrees: boolean };
  /** For the prices that the findings lead with. What is null was not checked. */
  checked?: { learned: PractisedPrice | null; readings: ReadingPrice[] | null };
}

/** A wrong price measured again under another condition. It `fails` if it is then surely not wrong in that way. */
export interface Recheck {
  verdict: 'holds' | 'fails' | 'unclear';
  fair: Estimate;
  matchups: number;
}

export interface PractisedPrice extends Recheck {
  /** The side that could overturn the finding, which practised each matchup for so many battles. */
  side: 'buyer' | 'foe';
  practice: number;
}

export interface ReadingPrice extends Recheck {
  path: string;
  value: unknown;
  meaning: string;
}

export interface PopulationSummary {
  /** How many builds the rest are variations on. None for typical builds. */
  founders: number;
  /** The founders, and then the first of the other builds that were played. */
  sheets: { label: string; sheet: Record<string, unknown> }[];
}

/** Two purchases on one build. Figures are in points, from the first situation's battles. */
export interface Synergy {
  class: string;
  /** Their places in the `prices` of their class. */
  rows: [number, number];
  names: [string, string];
  listed: number;
  apart: Estimate;
  together: Estimate;
  /** `together` less `apart`. */
  extra: Estimate;
  /** Whether `extra` is surely not 0, allowing for the number of pairs. */
  significant: boolean;
}

export interface ClassSummary {
  name: string;
  /** As a scenario's `pricing` would give it. */
  pricing: unknown;
  /** How many builds were given purchases, and all the battles played. */
  builds: number;
  battles: number;
  /** `score` if HP does too little to measure by, so that points are shared out by gains in score. */
  yardstick?: 'hp' | 'score';
  /** For each currency, what turns an HP equivalent into a fair price. */
  pointsPerHp: { currency?: string; points: Estimate | null }[];
  hpCurve: { hp: number; scoreGain: Estimate }[];
  situations: { name: string; weight: number; battles: number }[];
  /** The share of the unaltered builds' battles that reached `maxRounds`. */
  timeoutRate: Estimate;
  caveats: string[];
  population?: PopulationSummary;
  /** The other hands that prices were measured in, more roughly. */
  beside?: { population: PopulationName; founders: number; battles: number };
}

export interface ClassAudit {
  summary: ClassSummary;
  prices: PriceRow[];
  synergies: Synergy[];
}

export interface AuditResults extends Provenance {
  command: 'audit';
  quick: boolean;
  maxRounds: number;
  population?: PopulationName;
  /** With `--build`: whose next purchases these are, and its foes; none if they were made up. */
  build: { name: string; against: string[]; score: Estimate } | null;
  classes: ClassSummary[];
  prices: PriceRow[];
  synergies: Synergy[];
}

/** With fewer `battles`, a search for strong builds or a sample of practice would take longer than the audit. */
export const THOROUGH = 10_000;

/** "Damage, step 2", "Sleep (secondary)". */
export function labelOf({ name, step, slot }: Pick<Purchase, 'name' | 'step' | 'slot'>): string {
  return `${name}${step === undefined ? '' : `, step ${step}`}${slot === undefined || slot === 'main' ? '' : ` (${slot})`}`;
}

/** How far a price may be from fair and still be called so. */
export function marginOf(listed: number): number {
  return Math.max(0.5, 0.2 * Math.abs(listed));
}
