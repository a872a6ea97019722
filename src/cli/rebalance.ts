import { dirname, join, parse } from 'node:path';
import type { Command } from 'commander';
import type { RebalanceRequest } from '../analysis/rebalance/results.js';
import { addReportFlags, addSimulationFlags, type SimulationFlags } from './flags.js';

interface Flags extends SimulationFlags, RebalanceRequest {
  houseRules?: string;
  markdown?: string;
  bbcode?: string;
}

async function action(scenario: string, flags: Flags): Promise<void> {
  const [{ rebalance }, { simulate }, { rebalanceText, rebalanceCsv }, { rebalanceHtml }, errata] = await Promise.all([
    import('../library-rebalance.js'),
    import('./simulate.js'),
    import('../report/rebalance-text.js'),
    import('../report/rebalance-html.js'),
    import('../report/rebalance-errata.js'),
  ]);
  const folder = flags.out === undefined || /^(-$|\/dev\/)/.test(flags.out) ? 'reports' : dirname(flags.out);
  const usual = (ending: string): string | undefined =>
    flags.report ? join(folder, `${parse(scenario).name}-${ending}`) : undefined;
  const { budget, quick, effort } = flags;
  await simulate({
    command: 'rebalance',
    scenario,
    flags,
    play: (options) => rebalance(scenario, { ...options, budget, quick, effort }),
    text: rebalanceText,
    html: rebalanceHtml,
    csv: rebalanceCsv,
    outputs: [
      {
        flag: '--house-rules',
        label: 'House rules',
        kind: 'houseRules',
        file: flags.houseRules ?? usual('house-rules.yaml'),
        render: errata.houseRulesYaml,
      },
      {
        flag: '--markdown',
        label: 'Errata in Markdown',
        kind: 'errataMarkdown',
        file: flags.markdown ?? usual('errata.md'),
        render: errata.errataMarkdown,
      },
      {
        flag: '--bbcode',
        label: 'Errata in BBCode',
        kind: 'errataBbcode',
        file: flags.bbcode ?? usual('errata.txt'),
        render: errata.errataBbcode,
      },
    ],
  });
}

export function addRebalance(program: Command): void {
  const command = program
    .command('rebalance')
    .description('propose a corrected price list, as house rules and errata')
    .argument('<scenario>', 'a YAML or JSON file; it needs no builds')
    .option('--budget <points>', 'tune on builds of this budget')
    .option('--quick', 'a first look')
    .option('--effort <times>', 'work this many times as long as usual')
    .option('--house-rules <file>', 'where the house rules go (default: beside the report)')
    .option('--markdown <file>', 'where the errata go in Markdown (default: beside the report)')
    .option('--bbcode <file>', 'where the errata go in BBCode (default: beside the report)');
  addReportFlags(addSimulationFlags(command, ['--precision'])).action(action);
  const battles = command.options.find(({ long }) => long === '--battles');
  if (battles) battles.description = "each audit's battles for the average purchase (default: 8000)";
}
