import { auditIn, BUILD_DEFAULTS, CLASS_DEFAULTS, marketOf } from '../analysis/audit/index.js';
import type { AuditResults } from '../analysis/audit/results.js';
import { auditCsv } from '../report/audit/csv.js';
import { auditPage } from '../report/audit/page.js';
import { auditText } from '../report/audit/text.js';
import { csvOutput } from '../report/kit/csv.js';
import { placeOfInput, type ScenarioInput } from '../scenario/import/source.js';
import { atOption, refuse } from '../scenario/input-error.js';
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
}

export const command: Command<ScenarioInput, AuditOptions, AuditResults> = {
  name: 'audit',
  input: MARKET,
  options: {
    quick: { help: 'take a first look, with a tenth of the battles' },
    build: { value: 'name', help: 'instead, value what this build could buy next' },
    against: { value: 'name', help: "its foe, a build or team (default: the scenario's other builds)", many: true },
    ...playing('the work for each purchase, in duels, such as 20000 or 100k'),
  },
  async perform(input, context) {
    const { build, quick } = context.options;
    const against = listOf(context.options.against);
    if (build === undefined && against.length > 0) {
      refuse(atOption('against'), 'This names the foes of one build.', 'Add `build`, or leave it out.');
    }
    const defaults = build === undefined ? CLASS_DEFAULTS : BUILD_DEFAULTS;
    const scenario = await context.load(input, { purpose: 'market', defaults });
    const { file } = placeOfInput(input);
    marketOf(scenario, file);
    refusePractice(scenario, { file }, 'An audit', build !== undefined);
    if (scenario.precision !== null) {
      const message = `An audit does not stop at a "precision". It plays its usual battles.`;
      context.warn([{ file, message, hint: 'Set "battles" for narrower intervals.' }], scenario);
    }
    return context.play((session) => auditIn(session, scenario, { build, against, quick }), { manyMatchups: true });
  },
  text: auditText,
  page: auditPage,
  outputs: { csv: csvOutput(auditCsv) },
};
