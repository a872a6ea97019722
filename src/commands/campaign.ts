import { campaignIn, type Variation } from '../analysis/campaign/campaign.js';
import { LOADING, planCampaign } from '../analysis/campaign/plan.js';
import type { CampaignResults } from '../analysis/campaign/results.js';
import { entrantsOf } from '../analysis/compare/entrants.js';
import { campaignCsv } from '../report/campaign/csv.js';
import { campaignPage } from '../report/campaign/page.js';
import { campaignText } from '../report/campaign/text.js';
import { csvOutput } from '../report/kit/csv.js';
import { placeOfInput, type ScenarioInput } from '../scenario/import/source.js';
import { atOption, InputError, refuse } from '../scenario/input-error.js';
import { nameOf } from '../scenario/parse/tree.js';
import { changeNotes } from '../scenario/resolve/change.js';
import { loadSource } from '../scenario/resolve/load.js';
import { nameKey } from '../sim/names.js';
import type { Command } from './command.js';
import type { PlayOptions } from './context.js';
import { listOf, playing } from './options.js';

export interface CampaignOptions extends PlayOptions {
  /** Plays only the studies of these names. */
  study?: string | string[];
}

export const command: Command<ScenarioInput, CampaignOptions, CampaignResults> = {
  name: 'campaign',
  input: { name: 'scenario', help: 'a YAML or JSON file with studies under "campaign"' },
  options: {
    study: { value: 'name', help: 'play only the study of this name', many: true },
    ...playing('trials of each study, however many battles a trial takes (default: 2000)'),
  },
  async perform(input, context) {
    const { variant, precision, study } = context.options;
    if (precision !== undefined)
      refuse(atOption('precision'), 'A campaign plays a fixed number of trials.', 'Use `battles`.');
    const [source, place, how] = [context.read(input), placeOfInput(input), { ...context.options, ...LOADING }];
    const [first, ...others] =
      variant === undefined ? await entrantsOf([{ name: place.file, source }], { ...how, variants: [] }) : [];
    const scenario = variant === undefined ? first.scenario : await loadSource(source, how);
    const moved = nameKey(nameOf(source.root.entries.get('ruleset')) ?? '') !== nameKey(scenario.ruleset.id);
    const base = await planCampaign(scenario, place, variant !== undefined && moved);
    if (scenario.precision !== null) {
      base.warnings.push({
        ...place,
        message: `A campaign ignores "precision", and plays ${scenario.battles} trials.`,
      });
    }

    const variations: Variation[] = [];
    for (const other of others) {
      const { name, overlay } = other;
      try {
        const planned = await planCampaign(other.scenario, place, other.scenario.ruleset.id !== scenario.ruleset.id);
        planned.warnings.push(...changeNotes(other).map((note) => ({ ...place, message: `In ${name}: ${note}` })));
        variations.push({ ...planned, name, overlay });
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const problems = error.problems.map((problem) => ({ ...problem, message: `In ${name}: ${problem.message}` }));
        throw new InputError(problems, error.warnings);
      }
    }
    const warnings = [base, ...variations].flatMap((each) => [...each.scenario.warnings, ...each.warnings]);
    context.warn([...new Map(warnings.map((each) => [each.message, each])).values()]);
    return context.play((session) => campaignIn(session, base, variations, listOf(study)));
  },
  text: campaignText,
  page: campaignPage,
  outputs: { csv: csvOutput(campaignCsv) },
  failed: ({ checks }) => checks.some(({ status }) => status === 'fail'),
};
