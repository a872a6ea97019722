import { describe, it } from 'vitest';
import { loadScenario } from './host.js';
import { conformanceChecks } from '../../src/sim/conformance.js';

/**
 * Adds the conformance suite as tests, over every matchup of some scenarios (objects or paths) of one ruleset.
 * Await it at the top of a test file. `options` are those of `conformanceChecks`.
 */
export async function describeConformance(title, scenarios, options = {}) {
  const loaded = await Promise.all(scenarios.map((scenario) => loadScenario(scenario)));
  const setups = loaded.flatMap(({ matchups }) => matchups);
  describe(title, () => {
    for (const { name, run } of conformanceChecks(loaded[0].ruleset.engine, setups, options)) it(name, run, 120_000);
  });
}

export function shuffled(dice, items) {
  const order = [...items];
  for (let i = order.length - 1; i > 0; i--) {
    const j = dice.roll(i + 1, 0) - 1;
    [order[i], order[j]] = [order[j], order[i]];
  }
  return order;
}
