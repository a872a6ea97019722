import type { Command } from 'commander';
import type { Request } from '../analysis/optimize/results.js';
import { addReportFlags, addSimulationFlags, repeatable, type SimulationFlags } from './flags.js';

async function action(scenario: string, flags: SimulationFlags & Request): Promise<void> {
  const [{ optimize }, { simulate }, { optimizeText, optimizeCsv }, { optimizeHtml }] = await Promise.all([
    import('../library.js'),
    import('./simulate.js'),
    import('../report/optimize-text.js'),
    import('../report/optimize-html.js'),
  ]);
  const { species, build, keep, against, budget, level, rank, quick, effort } = flags;
  await simulate({
    command: 'optimize',
    scenario,
    flags,
    play: (options) =>
      optimize(scenario, { ...options, species, build, keep, against, budget, level, rank, quick, effort }),
    text: optimizeText,
    html: optimizeHtml,
    csv: optimizeCsv,
  });
}

export function addOptimize(program: Command): void {
  const against = 'a build or team to beat, "all" builds, or "typical" ones; may be repeated (default: itself)';
  const command = program
    .command('optimize')
    .description('search for the strongest legal builds')
    .argument('<scenario>', 'a YAML or JSON file; it needs no builds')
    .option('--species <name>', 'search only this species')
    .option('--build <name>', "search only this build's species and class")
    .option('--keep', 'with --build, keep all that it has and only add to it')
    .option('--against <name>', against, repeatable)
    .option('--budget <points>', 'the points to spend, in a ruleset with budgets')
    .option('--level <level>', 'the level, in a ruleset with levels')
    .option('--rank <rank>', 'the rank, in a ruleset with ranks')
    .option('--quick', 'a first look')
    .option('--effort <times>', 'search this many times as long as usual');
  addReportFlags(addSimulationFlags(command)).action(action);
  const battles = command.options.find(({ long }) => long === '--battles');
  if (battles) battles.description = 'battles on fresh dice for each finalist (default: 4000)';
}
