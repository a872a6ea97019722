import type { Command } from 'commander';
import { jsonFlag } from './flags.js';

async function action(ruleset: string | undefined, flags: { json?: string | true }): Promise<void> {
  const [{ rules }, { jsonOutput, Outputs }, { columns }, { rulesetsText, rulesText }] = await Promise.all([
    import('../library.js'),
    import('./outputs.js'),
    import('./print.js'),
    import('../report/rules-text.js'),
  ]);
  const outputs = new Outputs([jsonOutput(flags.json)]);
  if (ruleset !== undefined) {
    const results = await rules(ruleset);
    return outputs.deliver(results, () => rulesText(results, { columns: columns() }));
  }
  const list = await rules();
  // In `rules --json pointbuy`, the word is the ruleset and not a file to write.
  if (list.rulesets.some(({ id }) => id === flags.json)) return action(String(flags.json), { json: true });
  outputs.deliver(list, () => rulesetsText(list));
}

export function addRules(program: Command): void {
  program
    .command('rules')
    .description('list the rules that a scenario can change, or the rulesets')
    .argument('[ruleset]', 'left out, the rulesets are listed')
    .addOption(jsonFlag())
    .action(action);
}
