import { auditIn, BUILD_DEFAULTS, CLASS_DEFAULTS, classesOf, marketOf } from '../analysis/audit/index.js';
import type { AuditResults } from '../analysis/audit/results.js';
import { auditCsv } from '../report/audit/csv.js';
import { auditPage } from '../report/audit/page.js';
import { populationYaml } from '../report/audit/population.js';
import { auditText } from '../report/audit/text.js';
import { csvOutput } from '../report/kit/csv.js';
import { placeOfInput, type ScenarioInput } from '../scenario/import/source.js';
import { atOption, Problems, refuse } from '../scenario/input-error.js';
import { fromData } from '../scenario/parse/tree.js';
import { readPopulation, type PopulationName } from '../scenario/resolve/population.js';
import type { Scenario } from '../scenario/resolve/scenario.js';
import { refusePractice } from '../scenario/resolve/tactics.js';
import type { Command } from './command.js';
import type { PlayOptions } from './context.js';
import { listOf, MARKET, playing } from './options.js';

export interface AuditOptions extends Omit<PlayOptions, 'precision'> {
  /** Values what this build of the scenario could buy next, instead of a class's prices. */
  build?: string;
  /** Its foes, each a build or a team. */
  against?: string | string[];
  /** Plays a tenth of the battles. */
  quick?: boolean;
  /** Whose hands prices are measured in, in place of the scenario's `population`. */
  population?: PopulationName;
}

function withPopulation(scenario: Scenario, name: unknown): Scenario {
  if (name === undefined) return scenario;
  const problems = new Problems();
  const population = readPopulation(fromData(name, atOption('population')), problems);
  problems.throwIfAny();
  return { ...scenario, population, document: { ...scenario.document, population } };
}

export const command: Command<ScenarioInput, AuditOptions, AuditResults> = {
  name: 'audit',
  input: MARKET,
  options: {
    quick: { help: 'take a first look, with a tenth of the battles' },
    population: {
      value: 'name',
      help: "whose hands: typical (the default), competitive, or scenario for variations on the scenario's builds",
    },
    build: { value: 'name', help: 'instead, value what this build could buy next', conflicts: 'savePopulation' },
    against: { value: 'name', help: "its foe, a build or team (default: the scenario's other builds)", many: true },
    ...playing('the work for each purchase, in duels, such as 20000 or 100k'),
  },
  async perform(input, context) {
    const { build, quick, population } = context.options;
    const against = listOf(context.options.against);
    if (build === undefined && against.length > 0) {
      refuse(atOption('against'), 'This names the foes of one build.', 'Add `build`, or leave it out.');
    }
    if (population !== undefined && against.length > 0) {
      refuse(atOption('population'), 'This cannot be used with `against`, which names the foes.', 'Leave one out.');
    }
    const defaults = build === undefined ? CLASS_DEFAULTS : BUILD_DEFAULTS;
    const scenario = withPopulation(await context.load(input, { purpose: 'market', defaults }), population);
    const { file } = placeOfInput(input);
    marketOf(scenario, file);
    if (build === undefined) classesOf(scenario, file);
    refusePractice(scenario, { file }, 'An audit', build !== undefined);
    if (scenario.precision !== null) {
      const message = `An audit does not stop at a "precision". It plays its usual battles.`;
      context.warn([{ file, message, hint: 'Set "battles" for narrower intervals.' }], scenario);
    }
    const question = { build, against, quick, secondOpinions: true };
    return context.play((session) => auditIn(session, scenario, question), { manyMatchups: true });
  },
  text: auditText,
  page: auditPage,
  outputs: {
    csv: csvOutput(auditCsv),
    // It is there to be edited, so it has no kind, and an earlier one is replaced only by force.
    savePopulation: { label: 'Population', help: 'write the builds used, as a scenario', render: populationYaml },
  },
};
