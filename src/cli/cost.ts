import { Option, type Command } from 'commander';
import { EXIT } from './exit-codes.js';
import { forceFlag, jsonFlag, rulesetFlag, setFlag, watchFlag } from './flags.js';

interface Flags {
  ruleset?: string;
  set?: string[];
  json?: string | true;
  force?: boolean;
  sheets?: true;
  bbcode?: true;
}

/** Standard output holds the sheets alone, to be pasted or saved. */
async function writeSheets(input: string, { ruleset, set, bbcode }: Flags): Promise<void> {
  const [{ load }, { printWarning, say }, { sheetsText }] = await Promise.all([
    import('../library.js'),
    import('./print.js'),
    import('../report/sheets-text.js'),
  ]);
  const scenario = await load(input, { ruleset, set, onWarning: printWarning }, { purpose: 'cost' });
  say(sheetsText(scenario, { bbcode }));
  const illegal = [...scenario.builds.values()].flatMap((entry) => entry.illegal);
  for (const problem of illegal) printWarning(problem);
  if (illegal.length > 0) process.exitCode = EXIT.checkFailed;
}

async function action(scenario: string, flags: Flags): Promise<void> {
  if (flags.sheets) return writeSheets(scenario, flags);
  const [{ cost }, { jsonOutput, Outputs }, print, { costText }, { causeText, placeText }] = await Promise.all([
    import('../library.js'),
    import('./outputs.js'),
    import('./print.js'),
    import('../report/cost-text.js'),
    import('../scenario/input-error.js'),
  ]);
  const outputs = new Outputs([jsonOutput(flags.json)], flags);
  const problems: string[] = [];
  const results = await cost(scenario, {
    ruleset: flags.ruleset,
    set: flags.set,
    onWarning: print.printWarning,
    onFile: outputs.protect,
    onIllegal: (problem) => problems.push(`${placeText(problem)}: ${causeText(problem)}`),
  });
  outputs.deliver(results, () => costText(results, { columns: print.columns(), problems }));
  if (problems.length > 0) process.exitCode = EXIT.checkFailed;
}

export function addCost(program: Command): void {
  program
    .command('cost')
    .description("show each build's itemised bill, and what is illegal")
    .argument('<scenario>', 'a YAML or JSON file; or forum sheets, a Showdown export, CSV or TSV')
    .addOption(new Option('--sheets', "instead, write pointbuy builds in the rulebook's layout").conflicts('json'))
    .addOption(new Option('--bbcode', 'write those sheets with BBCode').implies({ sheets: true }).conflicts('json'))
    .addOption(rulesetFlag())
    .addOption(setFlag())
    .addOption(jsonFlag())
    .addOption(forceFlag())
    .addOption(watchFlag())
    .action(action);
}
