/** `rebalance --by KEY`, which shares its name and some flags with the search for a price list, and nothing else. */
import { evenRoster, readRoster } from '../analysis/roster/index.js';
import type { RosterRequest, RosterResults } from '../analysis/roster/results.js';
import { rosterCsv, rosterTable, rosterYaml, TABLE_KIND } from '../report/roster/files.js';
import { rosterPage } from '../report/roster/page.js';
import { rosterText } from '../report/roster/text.js';
import type { Output } from '../report/kit/output-kinds.js';
import { placeOfInput, type ScenarioInput } from '../scenario/import/source.js';
import { atOption, refuse } from '../scenario/input-error.js';
import { fromData, withEntry } from '../scenario/parse/tree.js';
import { refusePractice } from '../scenario/resolve/tactics.js';
import type { Command } from './command.js';
import type { Context, PlayOptions } from './context.js';

export interface RosterOptions extends PlayOptions, RosterRequest {}

const FOR_PRICE_LISTS = ['changes', 'lock', 'keepLegal'];
const RENDERS: Record<string, ((results: RosterResults) => string) | undefined> = {
  houseRules: rosterYaml,
  csv: rosterCsv,
};

const isRoster = (results: object): results is RosterResults => 'by' in results;

async function perform(input: ScenarioInput, context: Context<RosterOptions>): Promise<RosterResults> {
  const [other] =
    Object.entries(context.options).find(([key, value]) => FOR_PRICE_LISTS.includes(key) && value !== undefined) ?? [];
  if (other) refuse(atOption(other), 'This cannot be used with `by`.', 'Leave it out.');
  const written = context.read(input);
  const { root } = written;
  // Lists and sheets that the last new values put over budget must not stop the next run.
  const lenient = withEntry(root, 'overBudget', root.entries.get('overBudget') ?? fromData('allow', root.place));
  const source = { ...written, root: lenient };
  const scenario = await context.resolve(source, { purpose: 'market' });
  refusePractice(scenario, placeOfInput(input), 'Rebalancing', true);
  const roster = readRoster(source, scenario, context.options);
  return context.play((session) => evenRoster(session, roster), { manyMatchups: true });
}

export function withRosters<
  Options extends PlayOptions & Pick<RosterRequest, 'budget' | 'quick' | 'effort'>,
  Results extends object,
>(
  base: Command<ScenarioInput, Options, Results>,
): Command<ScenarioInput, Options & Partial<RosterRequest>, Results | RosterResults> {
  const shared = Object.entries(base.outputs ?? {}).map(([key, output]): [string, Output<Results | RosterResults>] => {
    const own = RENDERS[key];
    const render = (results: Results | RosterResults): ReturnType<typeof output.render> =>
      own && isRoster(results) ? own(results) : output.render(results as Results);
    return [key, { ...output, render, ...(!own && { conflicts: 'by' }) }];
  });
  const { budget, battles } = base.options;
  const { page } = base;
  return {
    ...base,
    options: {
      by: {
        value: 'key',
        help: 'instead, set this number on every sheet so that all builds are even: cost, level, hp',
      },
      armies: { value: 'kind', help: 'with `by` cost, price armies of one kind each (single, the default) or mixed' },
      ...base.options,
      budget: { ...budget, help: `${budget.help}; with \`by\` cost, the points in an army` },
      battles: { ...battles, help: `${battles.help}; with \`by\`, for each build` },
      precision: { value: 'share', help: 'with `by`, find each value to within this share of it (default: 1.5%)' },
    } as Command<ScenarioInput, Options & Partial<RosterRequest>>['options'],
    examples: [...(base.examples ?? []), 'roster.csv `ruleset` ./game.js `by` cost', 'gym.yaml `by` level'],
    perform(input, context) {
      const { by, armies } = context.options;
      if (by !== undefined) return perform(input, context as Context<Options & RosterOptions>);
      if (armies !== undefined) refuse(atOption('armies'), 'This is only for use with `by`.', 'Add `by` cost.');
      return base.perform(input, context);
    },
    text: (results, view) => (isRoster(results) ? rosterText(results, view) : base.text(results, view)),
    page: page && ((results) => (isRoster(results) ? rosterPage(results) : page(results))),
    outputs: {
      ...Object.fromEntries(shared),
      table: {
        label: 'Corrected table',
        kind: TABLE_KIND,
        help: 'with `by`, where the corrected table goes',
        ending: 'corrected.csv',
        needs: 'by',
        render: (results) => rosterTable(results as RosterResults),
      },
    },
  };
}
