import { DEFAULTS, rebalanceIn } from '../analysis/rebalance/rebalance.js';
import type { RebalanceRequest, RebalanceResults } from '../analysis/rebalance/results.js';
import { csvOutput } from '../report/kit/csv.js';
import { rebalanceCsv } from '../report/rebalance/csv.js';
import { errataBbcode, errataMarkdown, houseRulesYaml } from '../report/rebalance/errata.js';
import { rebalancePage } from '../report/rebalance/page.js';
import { rebalanceText } from '../report/rebalance/text.js';
import { placeOfInput, type ScenarioInput } from '../scenario/import/source.js';
import { refusePractice } from '../scenario/resolve/tactics.js';
import type { Command } from './command.js';
import type { PlayOptions } from './context.js';
import { MARKET, playing } from './options.js';
import { withRosters } from './roster.js';

export interface RebalanceOptions extends PlayOptions, RebalanceRequest {}

const byPurchase: Command<ScenarioInput, RebalanceOptions, RebalanceResults> = {
  name: 'rebalance',
  input: MARKET,
  options: {
    budget: { value: 'points', help: 'tune on builds of this budget' },
    changes: { value: 'count', help: 'the most changes to make (default: 12)' },
    lock: { value: 'id', help: 'leave this price as it is', many: true },
    keepLegal: { help: "make no change that would leave one of the scenario's builds illegal" },
    quick: { help: 'a first look' },
    effort: { value: 'times', help: 'work this many times as long as usual' },
    ...playing('battles for the average purchase, in the audits before and after (default: 2000)'),
  },
  async perform(input, context) {
    const scenario = await context.load(input, { purpose: 'market', defaults: DEFAULTS });
    refusePractice(scenario, placeOfInput(input), 'Rebalancing', false);
    return context.play((session) => rebalanceIn(session, scenario, context.options), { manyMatchups: true });
  },
  text: rebalanceText,
  page: rebalancePage,
  outputs: {
    houseRules: {
      label: 'House rules',
      kind: { called: 'file of new prices', opening: /^# Prices from evenmatch / },
      help: 'where the house rules go',
      ending: 'house-rules.yaml',
      render: houseRulesYaml,
    },
    markdown: {
      label: 'Errata in Markdown',
      kind: { called: 'list of errata', opening: /^# Errata: [^]*\nWorked out by evenmatch / },
      help: 'where the errata go in Markdown',
      ending: 'errata.md',
      render: errataMarkdown,
    },
    bbcode: {
      label: 'Errata in BBCode',
      kind: { called: 'list of errata', opening: /^\[b\]\[u\]Errata: [^]*\nWorked out by evenmatch / },
      help: 'where the errata go in BBCode',
      ending: 'errata.txt',
      render: errataBbcode,
    },
    csv: csvOutput(rebalanceCsv),
  },
};

export const command = withRosters(byPurchase);
