import type { RebalanceRequest, RebalanceResults } from './analysis/rebalance/results.js';
import { load, type RunOptions } from './library.js';
import type { ScenarioInput } from './scenario/source.js';

export interface RebalanceOptions extends Omit<RunOptions, 'matchup' | 'ladder'>, RebalanceRequest {}

/** Proposes a corrected price list. */
export async function rebalance(input: ScenarioInput, options: RebalanceOptions = {}): Promise<RebalanceResults> {
  const { rebalanceScenario, DEFAULTS } = await import('./analysis/rebalance/rebalance.js');
  const scenario = await load(input, options, { purpose: 'market', defaults: DEFAULTS });
  return rebalanceScenario(scenario, options, options);
}
