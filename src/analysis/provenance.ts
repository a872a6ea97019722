import type { Scenario } from '../scenario/resolve/scenario.js';
import type { Provenance } from './run/results.js';
import { VERSION } from './version.js';

export function provenanceOf({ title, ruleset, seed, tactics, document, warnings }: Scenario): Provenance {
  return {
    format: 1,
    version: VERSION,
    title,
    ruleset: ruleset.id,
    credit: ruleset.credit,
    ...(ruleset.words && { words: ruleset.words }),
    seed,
    tactics,
    ...(ruleset.engine.outcomesOnly && { ownTactics: true }),
    scenario: document,
    // Without file and line, so that the results are the same wherever the scenario is kept.
    warnings: [...new Set(warnings.map(({ message }) => message))],
  };
}
