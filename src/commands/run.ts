import type { RunResults } from '../analysis/run/results.js';
import { runIn } from '../analysis/run/run.js';
import { csvOutput } from '../report/kit/csv.js';
import { runCsv } from '../report/run/csv.js';
import { runPage } from '../report/run/page.js';
import { runText } from '../report/run/text.js';
import type { ScenarioInput } from '../scenario/import/source.js';
import { atOption, refuse } from '../scenario/input-error.js';
import type { Command } from './command.js';
import type { PlayOptions } from './context.js';
import { BUILDS, listOf, MATCHUP, PLAYING } from './options.js';

export interface RunOptions extends PlayOptions {
  /** Plays only these, each as "A vs B". */
  matchup?: string | string[];
  /** Plays the matchups again in each style, and adds `ladder` to the results. */
  ladder?: boolean;
}

export const command: Command<ScenarioInput, RunOptions, RunResults> = {
  name: 'run',
  input: BUILDS,
  options: {
    matchup: MATCHUP,
    ladder: { help: 'play again in each style, to show how much good play matters' },
    ...PLAYING,
  },
  async perform(input, context) {
    const { matchup, ladder } = context.options;
    const scenario = await context.load(input, { matchups: listOf(matchup) });
    if (ladder && scenario.ruleset.engine.outcomesOnly) {
      const message = 'Tactics are not measured for a game that is one function, as it makes its own decisions.';
      refuse(atOption('ladder'), message, 'Leave it out.');
    }
    return context.play((session) => runIn(session, scenario, { ladder }));
  },
  text: runText,
  page: runPage,
  outputs: { csv: csvOutput(runCsv) },
};
