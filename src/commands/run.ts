import type { RunResults } from '../analysis/run/results.js';
import { runIn } from '../analysis/run/run.js';
import { csvOutput } from '../report/kit/csv.js';
import { runCsv } from '../report/run/csv.js';
import { matchupsBehind } from '../report/run/findings.js';
import { runPage } from '../report/run/page.js';
import { runText } from '../report/run/text.js';
import type { ScenarioInput } from '../scenario/import/source.js';
import { atOption, refuse } from '../scenario/input-error.js';
import { AT_RANDOM } from '../scenario/resolve/tactics.js';
import type { Command } from './command.js';
import type { PlayOptions } from './context.js';
import { BUILDS, listOf, MATCHUP, PLAY_CHECK, PLAYING, scopeOf, type PlayCheckOption } from './options.js';

export interface RunOptions extends PlayOptions, PlayCheckOption {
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
    playCheck: PLAY_CHECK,
    ...PLAYING,
  },
  async perform(input, context) {
    const { matchup, ladder } = context.options;
    const playCheck = { scope: scopeOf(context.options), behind: matchupsBehind };
    const scenario = await context.load(input, { matchups: listOf(matchup) });
    if (ladder && scenario.ruleset.engine.outcomesOnly) {
      const message = 'Tactics are not measured for a game that is one function, as it makes its own decisions.';
      refuse(atOption('ladder'), message, 'Leave it out.');
    }
    if (ladder && scenario.noEstimate) context.warn([{ ...atOption('ladder'), message: AT_RANDOM }], scenario);
    return context.play((session) => runIn(session, scenario, { ladder, playCheck }));
  },
  text: runText,
  page: runPage,
  outputs: { csv: csvOutput(runCsv) },
};
