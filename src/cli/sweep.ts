import type { Command } from 'commander';
import { addReportFlags, addSimulationFlags, repeatable, type SimulationFlags } from './flags.js';

interface SweepFlags extends SimulationFlags {
  vary?: string[];
  metric?: string[];
  matchup?: string[];
  build?: string[];
  member?: string;
  until?: string;
}

const EXAMPLES = `
Examples:
  evenmatch sweep boss.yaml --vary builds.Boss.hp=40..120:10 --set overBudget=allow --until winRate=0.75
  evenmatch sweep game.yaml --vary rules.costs.leech=1..8 --build Roselia
  evenmatch sweep duel.yaml --vary field.distance=1..8 --vary tactics.style=simple,greedy`;

async function action(scenario: string, flags: SweepFlags): Promise<void> {
  const [{ sweep }, { simulate }, { sweepText, sweepCsv }, { sweepHtml }] = await Promise.all([
    import('../library-sweep.js'),
    import('./simulate.js'),
    import('../report/sweep-text.js'),
    import('../report/sweep-html.js'),
  ]);
  const { vary = [], metric, matchup, build, member, until } = flags;
  await simulate({
    command: 'sweep',
    scenario,
    flags,
    play: (options) => sweep(scenario, { ...options, vary, metric, matchup, build, member, until }),
    text: sweepText,
    html: sweepHtml,
    csv: sweepCsv,
  });
}

export function addSweep(program: Command): void {
  const command = program
    .command('sweep')
    .description('vary one or two values, and show how the results follow')
    .argument('<scenario>', 'a YAML or JSON file')
    .option(
      '--vary <path=values>',
      'a range such as 1..6, 40..120:10 or 2d4..5d4, or a list; once or twice',
      repeatable,
    )
    .option('--until <metric=figure>', 'find the value that gives this figure, such as winRate=0.75')
    .option('--metric <name>', 'what to measure (default: winRate, or score for a build); may be repeated', repeatable)
    .option('--matchup <pair>', 'play only this one, as "A vs B", seen from A; may be repeated', repeatable)
    .option('--build <name>', 'measure this build or team against the field; may be repeated', repeatable)
    .option('--member <name>', 'measure one Pokémon of a side')
    .addHelpText('after', EXAMPLES);
  addReportFlags(addSimulationFlags(command)).action(action);
}
