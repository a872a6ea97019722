import { costScenario, type CostResults } from '../analysis/cost/cost.js';
import { sheetsText } from '../report/cost/sheets.js';
import { costText } from '../report/cost/text.js';
import type { Overrides } from '../scenario/import/overrides.js';
import type { ScenarioInput } from '../scenario/import/source.js';
import type { Located } from '../scenario/input-error.js';
import type { Command } from './command.js';
import type { Hooks, LoadHooks } from './context.js';
import { BUILDS, LOADING } from './options.js';

export interface CostOptions extends Pick<Overrides, 'ruleset' | 'set'>, LoadHooks, Pick<Hooks, 'onIllegal'> {
  /** Adds `sheets` to the results: the builds in the rulebook's layout. */
  sheets?: boolean;
  /** The same, with BBCode. */
  bbcode?: boolean;
}

/** Results hold no paths, so that they are the same on any machine. The terminal shows where each fault is. */
const ILLEGAL = new WeakMap<CostResults, Located[]>();

export const command: Command<ScenarioInput, CostOptions, CostResults> = {
  name: 'cost',
  input: BUILDS,
  options: {
    sheets: { help: "instead, write pointbuy builds in the rulebook's layout", conflicts: 'json' },
    bbcode: { help: 'write those sheets with BBCode', conflicts: 'json' },
    ...LOADING,
  },
  async perform(input, context) {
    const { sheets, bbcode, onIllegal } = context.options;
    const scenario = await context.load(input, { purpose: 'cost' });
    const illegal = [...scenario.builds.values()].flatMap((build) => build.illegal);
    for (const problem of illegal) onIllegal?.(problem);
    const results = costScenario(scenario);
    ILLEGAL.set(results, illegal);
    if (sheets || bbcode) {
      results.sheets = await sheetsText(scenario, { bbcode });
      // The sheets stand alone, to be pasted or saved.
      context.warn(illegal);
    }
    return results;
  },
  text: (results, { columns }) => results.sheets ?? costText(results, { columns, illegal: ILLEGAL.get(results) }),
  failed: ({ builds }) => builds.some(({ legal }) => !legal),
};
