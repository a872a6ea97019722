import type { Command } from 'commander';
import { addReportFlags, addSimulationFlags, repeatable, type SimulationFlags } from './flags.js';

interface AuditFlags extends SimulationFlags {
  build?: string;
  against?: string[];
  quick?: boolean;
}

async function action(scenario: string, flags: AuditFlags): Promise<void> {
  const [{ audit }, { simulate }, { auditText }, { auditHtml }, { auditCsv }] = await Promise.all([
    import('../library-audit.js'),
    import('./simulate.js'),
    import('../report/audit-text.js'),
    import('../report/audit-html.js'),
    import('../report/audit-csv.js'),
  ]);
  const { build, against, quick } = flags;
  await simulate({
    command: 'audit',
    scenario,
    flags,
    play: (options) => audit(scenario, { ...options, build, against, quick }),
    text: auditText,
    html: auditHtml,
    csv: auditCsv,
  });
}

export function addAudit(program: Command): void {
  const command = program
    .command('audit')
    .description('show what each purchase is worth, against what it costs')
    .argument('<scenario>', 'a YAML or JSON file; it needs no builds')
    .option('--quick', 'take a first look, with a tenth of the battles')
    .option('--build <name>', 'instead, value what this build could buy next')
    .option(
      '--against <name>',
      "its foe, a build or team; may be repeated (default: the scenario's other builds)",
      repeatable,
    );
  addReportFlags(addSimulationFlags(command, ['--precision'])).action(action);
  const battles = command.options.find(({ long }) => long === '--battles');
  if (battles) battles.description = 'the work for each purchase, in duels, such as 20000 or 100k';
}
