import type { Setup, Side, Tactics } from '../../sim/battle.js';
import type { Bill, Ruleset } from '../../sim/ruleset.js';
import type { Located } from '../input-error.js';
import type { Node } from '../parse/tree.js';
import type { Checks } from './checks.js';
import type { Fight } from './fights.js';
import type { PopulationName } from './population.js';
import type { Settings } from './settings.js';

export interface ResolvedBuild {
  name: string;
  /** As the ruleset's schema parsed it. */
  sheet: unknown;
  /** As the ruleset resolved it. */
  build: unknown;
  /** Its own, or else the scenario's. */
  tactics: Tactics;
  bill: Bill | null;
  /** As written, if the ruleset's sheet has no place for it. */
  cost?: number;
  /** What the rulebook forbids in it. Empty unless the scenario was read for `cost`. */
  illegal: Located[];
}

/** A scenario that has been checked and can be played. */
export interface Scenario extends Omit<Settings, 'overBudget'> {
  ruleset: Ruleset;
  tactics: Tactics;
  /** For a plug-in whose battles have no `estimate`. */
  noEstimate?: true;
  rules: unknown;
  field: unknown;
  /** The classes of builds to study, as the market parsed them. Null if the scenario names none. */
  pricing: unknown[] | null;
  population: PopulationName;
  /** Null for the market's usual mix. */
  fights: Fight[] | null;
  builds: Map<string, ResolvedBuild>;
  /** For every team, and every build as a team of one: the names of its builds in seat order, and the side itself. */
  sides: Map<string, { builds: string[]; side: Side }>;
  matchups: Setup[];
  /** If the order of the sides matters, each matchup in the other order, unless that is among `matchups`. */
  reversed: Setup[] | null;
  checks: Checks;
  /** The studies as written. Only a campaign reads them. */
  campaign?: Node;
  /** Everything above as one self-contained document with no paths in it; reading it gives the same scenario. */
  document: Record<string, unknown>;
  warnings: Located[];
}
