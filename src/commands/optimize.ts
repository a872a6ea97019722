import { DEFAULTS, optimizeIn } from '../analysis/optimize/optimize.js';
import type { OptimizeResults, OptimizeRequest } from '../analysis/optimize/results.js';
import { csvOutput } from '../report/kit/csv.js';
import { optimizeCsv } from '../report/optimize/csv.js';
import { optimizePage } from '../report/optimize/page.js';
import { optimizeText } from '../report/optimize/text.js';
import { placeOfInput, type ScenarioInput } from '../scenario/import/source.js';
import { refusePractice } from '../scenario/resolve/tactics.js';
import type { Command } from './command.js';
import type { PlayOptions } from './context.js';
import { MARKET, PLAY_CHECK, PLAYING, scopeOf, type PlayCheckOption } from './options.js';

export interface OptimizeOptions extends PlayOptions, OptimizeRequest, PlayCheckOption {}

export const command: Command<ScenarioInput, OptimizeOptions, OptimizeResults> = {
  name: 'optimize',
  input: MARKET,
  options: {
    species: { value: 'name', help: 'search only this species' },
    build: { value: 'name', help: "search only this build's species and class" },
    keep: { help: 'with `build`, keep all that it has and only add to it' },
    against: {
      value: 'name',
      help: 'a build or team to beat, "all" builds, or "typical" ones (default: itself)',
      many: true,
    },
    budget: { value: 'points', help: 'the points to spend, in a ruleset with budgets' },
    level: { value: 'level', help: 'the level, in a ruleset with levels' },
    rank: { value: 'rank', help: 'the rank, in a ruleset with ranks' },
    quick: { help: 'a first look' },
    effort: { value: 'times', help: 'search this many times as long as usual' },
    playCheck: PLAY_CHECK,
    ...PLAYING,
    battles: { value: 'count', help: 'battles on fresh dice for each finalist (default: 4000)' },
  },
  async perform(input, context) {
    const scope = scopeOf(context.options);
    const scenario = await context.load(input, { purpose: 'market', defaults: DEFAULTS });
    const { build, against } = context.options;
    refusePractice(scenario, placeOfInput(input), 'A search for builds', (build ?? against) !== undefined);
    return context.play((session) => optimizeIn(session, scenario, context.options, scope), { manyMatchups: true });
  },
  text: optimizeText,
  page: optimizePage,
  outputs: { csv: csvOutput(optimizeCsv) },
};
