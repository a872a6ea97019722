import type { Command } from 'commander';
import { addReportFlags, addSimulationFlags, repeatable, type SimulationFlags } from './flags.js';

async function action(
  scenario: string,
  flags: SimulationFlags & { matchup?: string[]; ladder?: boolean },
): Promise<void> {
  const [{ run }, { simulate }, { runText }, { runHtml }, { runCsv }] = await Promise.all([
    import('../library.js'),
    import('./simulate.js'),
    import('../report/run-text.js'),
    import('../report/run-html.js'),
    import('../report/run-csv.js'),
  ]);
  await simulate({
    command: 'run',
    scenario,
    flags,
    play: (options) => run(scenario, { ...options, matchup: flags.matchup, ladder: flags.ladder }),
    text: runText,
    html: runHtml,
    csv: runCsv,
  });
}

export function addRun(program: Command): void {
  const command = program
    .command('run')
    .description('play every matchup, and report win rates, damage and length')
    .argument('<scenario>', 'a YAML or JSON file; or forum sheets, a Showdown export, CSV or TSV')
    .option('--matchup <pair>', 'play only this one, as "A vs B"; may be repeated', repeatable)
    .option('--ladder', 'play again in each style, to show how much good play matters');
  addReportFlags(addSimulationFlags(command)).action(action);
}
