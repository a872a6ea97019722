import type { Command } from 'commander';
import { addReportFlags, addSimulationFlags, repeatable, type SimulationFlags } from './flags.js';

interface Flags extends SimulationFlags {
  matchup?: string[];
  rulings?: boolean;
  quick?: boolean;
  margin?: string;
}

async function action(scenarios: string[], flags: Flags): Promise<void> {
  const [{ compare }, { simulate }, { compareText, compareCsv }, { compareHtml }] = await Promise.all([
    import('../library-compare.js'),
    import('./simulate.js'),
    import('../report/compare-text.js'),
    import('../report/compare-html.js'),
  ]);
  const { matchup, rulings, quick, margin } = flags;
  await simulate({
    command: 'compare',
    scenario: scenarios[0],
    flags,
    play: (options) => compare(scenarios, { ...options, matchup, rulings, quick, margin }),
    text: compareText,
    html: compareHtml,
    csv: compareCsv,
  });
}

export function addCompare(program: Command): void {
  const command = program
    .command('compare')
    .description('set variants, or whole rulesets, side by side')
    .argument('<scenario...>', 'a YAML or JSON file with variants, or several files')
    .option('--matchup <pair>', 'play only this one, as "A vs B"; may be repeated', repeatable)
    .option('--rulings', 'instead of the variants, try each other reading of each ★ ruling')
    .option('--margin <share>', 'the smallest difference in a rate that matters (default: 2%)')
    .option('--quick', 'leave out the experiments on moving first, skill, types and levels');
  addReportFlags(addSimulationFlags(command)).action(action);
  const variant = command.options.find(({ long }) => long === '--variant');
  variant?.argParser(repeatable);
  if (variant) variant.description = 'compare only this variant with the scenario; may be repeated';
}
