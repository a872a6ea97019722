import { causeText } from '../../scenario/input-error.js';
import type { Scenario } from '../../scenario/resolve/scenario.js';
import type { BillItem } from '../../sim/ruleset.js';
import type { Provenance } from '../run/results.js';
import { VERSION } from '../version.js';

export interface BuildCost {
  name: string;
  /** Builds of one class are fair to compare: "35 points, d8". */
  class: string;
  /** Null in a ruleset without prices. */
  total: number | null;
  /** Null if the sheet states none. */
  budget: number | null;
  legal: boolean;
  items: BillItem[];
  /** What the rulebook forbids in it, each with what to do about it. */
  problems: string[];
}

/** What `cost` returns and `cost --json` writes. */
export interface CostResults extends Pick<Provenance, 'format' | 'version' | 'title' | 'ruleset' | 'warnings'> {
  command: 'cost';
  builds: BuildCost[];
  /** The builds in the rulebook's layout, if that was asked for. */
  sheets?: string;
}

/** The bills of a scenario that was read for `cost`. */
export function costScenario({ title, ruleset, rules, builds, warnings }: Scenario): CostResults {
  return {
    format: 1,
    version: VERSION,
    command: 'cost',
    title,
    ruleset: ruleset.id,
    warnings: warnings.map(causeText),
    builds: [...builds.values()].map(({ name, build, bill, illegal }) => ({
      name,
      class: ruleset.profile(build, rules).class,
      total: bill?.total ?? null,
      budget: bill?.budget ?? null,
      legal: illegal.length === 0,
      items: bill?.items ?? [],
      problems: illegal.map(causeText),
    })),
  };
}
