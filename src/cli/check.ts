import { normalize, relative, sep } from 'node:path';
import type { Command } from 'commander';
import type { CheckResults } from '../analysis/check/results.js';
import { EXIT } from './exit-codes.js';
import { addReportFlags, addSimulationFlags, repeatable, type SimulationFlags } from './flags.js';

interface CheckFlags extends SimulationFlags {
  baseline?: string;
  update?: boolean;
  tolerance?: string;
  strict?: boolean;
  junit?: string;
  markdown?: string;
  matchup?: string[];
}

/** GitHub looks for a file from the root of the repository, whichever folder the step runs in. */
function inRepository(file: string): string {
  const path = relative(process.env.GITHUB_WORKSPACE ?? '.', file);
  return (path.startsWith('..') ? normalize(file) : path).replaceAll(sep, '/');
}

/** Annotations go to standard error if standard output is taken; GitHub reads both. */
async function tellGitHub(results: CheckResults, flags: CheckFlags): Promise<void> {
  const [{ appendFileSync }, { checkAnnotations }, { checkMarkdown }, { reasonOf }, { note }] = await Promise.all([
    import('node:fs'),
    import('../report/check-annotations.js'),
    import('../report/check-ci.js'),
    import('../report/files.js'),
    import('./print.js'),
  ]);
  const piped = flags.json === true || [flags.json, flags.csv, flags.out, flags.junit, flags.markdown].includes('-');
  (piped ? process.stderr : process.stdout).write(checkAnnotations(results, {}, inRepository));
  const summary = process.env.GITHUB_STEP_SUMMARY;
  try {
    if (summary) appendFileSync(summary, `${checkMarkdown(results)}\n`);
  } catch (error) {
    note(`The step summary could not be written: ${reasonOf(error)}.`);
  }
}

async function action(files: string[], flags: CheckFlags): Promise<void> {
  const [{ check }, { simulate }, { realPath }, { refuse }, { checkText }, { checkHtml }, ci] = await Promise.all([
    import('../library-check.js'),
    import('./simulate.js'),
    import('../report/files.js'),
    import('../scenario/input-error.js'),
    import('../report/check-text.js'),
    import('../report/check-html.js'),
    import('../report/check-ci.js'),
  ]);
  const { baseline, update, tolerance, strict, matchup, force } = flags;
  for (const flag of ['json', 'csv', 'out', 'junit', 'markdown'] as const) {
    const file = flags[flag];
    if (typeof file === 'string' && baseline !== undefined && realPath(file) === realPath(baseline)) {
      refuse({ file: `--${flag}` }, `This would overwrite the baseline "${baseline}".`, `Give --${flag} another file.`);
    }
  }
  const results = await simulate<CheckResults>({
    command: 'check',
    scenario: files[0],
    flags,
    play: (options) => check(files, { ...options, baseline, update, tolerance, strict, matchup, force }),
    text: checkText,
    html: checkHtml,
    csv: ci.checkCsv,
    outputs: [
      { flag: '--junit', label: 'JUnit', kind: 'junit', file: flags.junit, render: ci.checkJunit },
      {
        flag: '--markdown',
        label: 'Markdown',
        kind: 'summary',
        file: flags.markdown,
        render: ci.checkMarkdown,
      },
    ],
  });
  if (process.env.GITHUB_ACTIONS === 'true') await tellGitHub(results, flags);
  if (!results.ok) process.exitCode = EXIT.checkFailed;
}

export function addCheck(program: Command): void {
  const command = program
    .command('check')
    .description('fail if the numbers break their bounds, or have drifted from a baseline')
    .argument('<scenario...>', 'YAML or JSON files')
    .option('--baseline <file>', 'also fail on drift from the numbers recorded there')
    .option('--update', 'record the baseline, and judge nothing')
    .option('--tolerance <share>', "how far a rate may drift (default: the baseline's, or 0.01 for a new one)")
    .option('--strict', 'exit with 1 if a check is inconclusive')
    .option('--junit <file>', 'write JUnit XML')
    .option('--markdown <file>', 'write a summary for a pull request')
    .option('--matchup <pair>', 'check only this one, as "A vs B"; may be repeated', repeatable);
  addReportFlags(addSimulationFlags(command, ['--precision'])).action(action);
  for (const option of command.options) {
    if (option.long === '--battles')
      option.description = 'the most battles of a matchup; with --update, the exact number';
  }
}
