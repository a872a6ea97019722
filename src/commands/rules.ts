import { listRules, listRulesets, type RulesetList, type RulesResults } from '../analysis/rules/rules.js';
import { JSON_OUTPUT } from '../report/kit/json.js';
import { rulesetsText, rulesText, unsupportedText } from '../report/rules/text.js';
import { atOption, refuse } from '../scenario/input-error.js';
import { scenarioSchema } from '../scenario/resolve/json-schema.js';
import { findRuleset } from '../scenario/resolve/ruleset.js';
import type { Command } from './command.js';
import type { LoadHooks } from './context.js';

interface RulesOptions extends LoadHooks {
  unsupported?: boolean;
  schema?: boolean;
}

const SCHEMA_OPENING = /^\s*\{\s*"\$schema":\s*"[^"]*",\s*"title":\s*"An evenmatch scenario under /;
const opening = new RegExp(`${JSON_OUTPUT.kind.opening.source}|${SCHEMA_OPENING.source}`);

export const command: Command<string | undefined, RulesOptions, RulesetList | RulesResults | object> = {
  name: 'rules',
  input: { name: 'ruleset', help: 'left out, the rulesets are listed', optional: true },
  options: {
    unsupported: { help: 'list the moves and abilities that the ruleset cannot honour, with reasons' },
    schema: { help: 'print the JSON Schema of its scenarios, for editors' },
  },
  async perform(name, { options: { schema, unsupported }, reader }) {
    if (name !== undefined) {
      const ruleset = await findRuleset(name, { file: 'rules' }, reader);
      return schema ? scenarioSchema(ruleset) : listRules(ruleset);
    }
    if (!schema && !unsupported) return listRulesets();
    const option = schema ? 'schema' : 'unsupported';
    refuse(atOption(option), 'This needs a ruleset.', `Name one, as in "evenmatch rules opposed \`${option}\`".`);
  },
  text(results, { columns, unsupported }) {
    if ('rulesets' in results) return rulesetsText(results as RulesetList);
    if (!('command' in results)) return JSON.stringify(results, null, 2);
    return (unsupported ? unsupportedText : rulesText)(results as RulesResults, { columns });
  },
  outputs: { json: { ...JSON_OUTPUT, kind: { ...JSON_OUTPUT.kind, opening } } },
};
