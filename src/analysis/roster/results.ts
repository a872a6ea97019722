/** What `rebalance --by KEY --json` writes. */
import type { TableCells } from '../../scenario/import/table-cells.js';
import type { Estimate } from '../../stats/types.js';
import type { Provenance } from '../run/results.js';

export const ARMY_KINDS = ['single', 'mixed'] as const;

export interface RosterRequest {
  /** The number to set on every sheet so that all builds are even: `cost`, `level`, `hp`, `stats.speed`. */
  by: string;
  /** Whether costs are set for armies of one kind each, as by default, or of several. */
  armies?: (typeof ARMY_KINDS)[number];
  /** The points in an army. */
  budget?: number | string;
  /** The most battles that each build's value may rest on. */
  battles?: number | string;
  /** How closely to find each value, as a share of it. */
  precision?: number | string;
  quick?: boolean;
  effort?: number | string;
}

/**
 * `armies`: the number is a price, and armies of equal points met. `duels`: it is a price in a game without teams, and
 * follows the odds of winning a duel. `sheets`: battles read it, and builds met one against one.
 */
export type Method = 'armies' | 'duels' | 'sheets';

export interface RosterUnit {
  name: string;
  /** Null for a build that had no cost. */
  from: number | null;
  /** `fair`, rounded so as to keep the mean. */
  to: number;
  fair: Estimate;
  /** No value makes it even: it is too weak or too strong even at `fair`, which is then only where the search ended. */
  beyond: 'weak' | 'strong' | null;
  /** Its mean score against the others, on fresh dice. Under `duels`, its share of the points that are taken. */
  before: Estimate | null;
  after: Estimate;
  /** Its fair cost in mixed armies, where costs were set for armies of one kind. */
  inMixed: Estimate | null;
  /** What the rulebook forbids in its sheet at `to`. */
  illegal: string[];
}

/** Scores are those of `a`. */
export interface RosterMatchup {
  a: string;
  b: string;
  before: Estimate | null;
  after: Estimate;
}

/** A matchup that stays uneven when the rounding is all in the loser's favour. */
export interface Counter {
  winner: string;
  loser: string;
  score: Estimate;
}

export interface RosterResults extends Provenance {
  command: 'rebalance';
  /** The key, as the sheets spell it. */
  by: string;
  request: RosterRequest;
  method: Method;
  /** Whether the sheets take only whole values, or battles make nothing of a fraction. */
  whole: boolean;
  /** Of `from`, and so of `to`. */
  mean: number;
  /** Only under `armies`: the points of a typical army, and the fewest and most members that one had. */
  armies: { kind: (typeof ARMY_KINDS)[number]; points: number; fewest: number; most: number } | null;
  /** Whether the search came to rest. If not, the intervals are not to be trusted. */
  settled: boolean;
  battles: number;
  /** In the battles at the new values. */
  timeoutRate: Estimate;
  units: RosterUnit[];
  /** Builds that are lists of the others, and were left out. */
  armyLists: string[];
  matchups: RosterMatchup[];
  counters: Counter[];
  /** In each, every build counters the next, and the last the first. */
  circles: string[][];
  /** The roster with its new values. */
  table: TableCells;
}
