import type { Command } from 'commander';
import { EXIT } from './exit-codes.js';
import { addReportFlags, addSimulationFlags, repeatable, type SimulationFlags } from './flags.js';

async function action(scenario: string, flags: SimulationFlags & { study?: string[] }): Promise<void> {
  const [{ campaign }, { simulate }, { campaignText, campaignCsv }, { campaignHtml }] = await Promise.all([
    import('../library-campaign.js'),
    import('./simulate.js'),
    import('../report/campaign-text.js'),
    import('../report/campaign-html.js'),
  ]);
  const { checks } = await simulate({
    command: 'campaign',
    scenario,
    flags,
    play: (options) => campaign(scenario, { ...options, study: flags.study }),
    text: campaignText,
    html: campaignHtml,
    csv: campaignCsv,
  });
  if (checks.some(({ status }) => status === 'fail')) process.exitCode ||= EXIT.checkFailed;
}

export function addCampaign(program: Command): void {
  const command = program
    .command('campaign')
    .description('play the rules outside battle: catching, growing, friendship, finds and attrition')
    .argument('<scenario>', 'a YAML or JSON file with studies under "campaign"')
    .option('--study <name>', 'play only the study of this name; may be repeated', repeatable);
  addReportFlags(addSimulationFlags(command, ['--precision'])).action(action);
  const battles = command.options.find(({ long }) => long === '--battles');
  if (battles) battles.description = 'trials of each study, however many battles a trial takes (default: 2000)';
}
