import type { Command } from 'commander';
import { EXIT } from './exit-codes.js';
import { jsonFlag, setFlag } from './flags.js';

async function action(scenario: string, flags: { set?: string[]; json?: string | true }): Promise<void> {
  const [{ cost }, { jsonOutput, Outputs }, print, { costText }, { causeText, placeText }] = await Promise.all([
    import('../library.js'),
    import('./outputs.js'),
    import('./print.js'),
    import('../report/cost-text.js'),
    import('../scenario/input-error.js'),
  ]);
  const outputs = new Outputs([jsonOutput(flags.json)]);
  const problems: string[] = [];
  const results = await cost(scenario, {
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
    .argument('<scenario>', 'a YAML or JSON file')
    .addOption(setFlag())
    .addOption(jsonFlag())
    .action(action);
}
