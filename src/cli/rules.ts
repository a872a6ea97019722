import type { Command } from 'commander';
import { forceFlag, jsonFlag } from './flags.js';

interface Flags {
  json?: string | true;
  force?: boolean;
  unsupported?: true;
  schema?: true;
}

async function action(ruleset: string | undefined, flags: Flags, command: Command): Promise<void> {
  const [{ rules }, { jsonOutput, Outputs }, { columns }, { rulesetsText, rulesText, unsupportedText }] =
    await Promise.all([
      import('../library.js'),
      import('./outputs.js'),
      import('./print.js'),
      import('../report/rules-text.js'),
    ]);
  const list = ruleset === undefined ? await rules() : undefined;
  // In `rules --json pointbuy`, the word is the ruleset and not a file to write.
  if (list?.rulesets.some(({ id }) => id === flags.json))
    return action(String(flags.json), { ...flags, json: true }, command);
  const outputs = new Outputs([jsonOutput(flags.json, flags.schema ? 'schema' : 'results')], flags);
  if (flags.schema) {
    if (ruleset === undefined) command.error('--schema needs a ruleset, as in "evenmatch rules pointbuy --schema".');
    const { findRuleset } = await import('../scenario/load.js');
    const { scenarioSchema } = await import('../scenario/json-schema.js');
    const schema = scenarioSchema(await findRuleset(ruleset, { file: 'rules' }));
    return outputs.deliver(schema, () => JSON.stringify(schema, null, 2));
  }
  if (ruleset !== undefined) {
    const results = await rules(ruleset);
    const text = flags.unsupported ? unsupportedText : rulesText;
    return outputs.deliver(results, () => text(results, { columns: columns() }));
  }
  if (flags.unsupported) command.error('--unsupported needs a ruleset, as in "evenmatch rules opposed --unsupported".');
  if (list) outputs.deliver(list, () => rulesetsText(list));
}

export function addRules(program: Command): void {
  program
    .command('rules')
    .description('list the rules that a scenario can change, or the rulesets')
    .argument('[ruleset]', 'left out, the rulesets are listed')
    .option('--unsupported', 'list the moves and abilities that the ruleset cannot honour, with reasons')
    .option('--schema', 'print the JSON Schema of its scenarios, for editors')
    .addOption(jsonFlag())
    .addOption(forceFlag())
    .action(action);
}
