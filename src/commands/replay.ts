import { replayBattle, type ReplayResults } from '../analysis/replay/replay.js';
import { replayText } from '../report/replay/text.js';
import type { Overrides } from '../scenario/import/overrides.js';
import { placeOfInput, type ScenarioInput } from '../scenario/import/source.js';
import { refuse } from '../scenario/input-error.js';
import { LIMITS } from '../scenario/limits.js';
import { countOption } from '../scenario/numbers.js';
import type { Command } from './command.js';
import type { LoadHooks } from './context.js';
import { listOf, PLAYING, SCENARIO } from './options.js';

export interface ReplayOptions extends Overrides, LoadHooks {
  /** "A vs B", in either order. It may be left out if the scenario has only one. */
  matchup?: string;
  /** Counted from 1, which is the default. */
  battle?: number | string;
  /** Draws the map, in a ruleset that has one. */
  map?: boolean;
}

export const command: Command<ScenarioInput, ReplayOptions, ReplayResults> = {
  name: 'replay',
  input: SCENARIO,
  options: {
    matchup: { value: 'pair', help: 'as "A vs B"; not needed if the scenario has only one' },
    battle: { value: 'number', help: 'which battle of the run, counted from 1 (default: 1)' },
    map: { help: 'draw the map, in a ruleset that has one' },
    ...PLAYING,
    // These change no single battle, but are accepted so that a run's options can be passed on.
    ...{ battles: { value: 'count' }, precision: { value: 'share' }, ladder: {} },
    ...{ workers: { value: 'count' }, queue: { value: 'url' } },
  },
  async perform(input, context) {
    const { battle = 1, matchup, map } = context.options;
    const number = countOption('battle', battle, LIMITS.battles);
    const scenario = await context.load(input, { matchups: listOf(matchup) });
    const [setup, ...others] = scenario.matchups;
    if (others.length > 0) {
      const hint = `Choose one, such as \`matchup\` "${setup.sides[0].name} vs ${setup.sides[1].name}".`;
      refuse(placeOfInput(input), `There are ${others.length + 1} matchups.`, hint);
    }
    return replayBattle(scenario, setup, number, { map });
  },
  text: replayText,
};
