/** What every command that simulates does around its analysis: outputs, progress and Ctrl-C. */
import { spawn } from 'node:child_process';
import { join, parse, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { RunOptions } from '../library.js';
import { refuse } from '../scenario/input-error.js';
import { EXIT } from './exit-codes.js';
import type { SimulationFlags } from './flags.js';
import { jsonOutput, Outputs, type Output } from './outputs.js';
import { columns, note, printWarning } from './print.js';
import { ProgressBar } from './progress.js';

/** How long the workers get to stop before the process ends without them. */
const GRACE_MS = 1000;

export interface Simulation<Results> {
  command: string;
  scenario: string;
  flags: SimulationFlags;
  /** Calls the library, with the options that the shared flags stand for. */
  play(options: RunOptions): Promise<Results>;
  text(results: Results, options: { columns: number }): string;
  html(results: Results): string;
  csv(results: Results): string;
  /** Any further files that it writes. */
  outputs?: Output<Results>[];
}

function openInBrowser(file: string): void {
  const opener = process.platform === 'darwin' ? 'open' : process.platform === 'win32' ? 'explorer' : 'xdg-open';
  const url = pathToFileURL(resolve(file)).href;
  spawn(opener, [url], { detached: true, stdio: 'ignore' })
    .on('error', () => note(`No browser could be started. Open ${url} yourself.`))
    .unref();
}

function reportFile({ command, scenario, flags }: Simulation<unknown>): string | undefined {
  if (flags.open && flags.out === '-') refuse({ file: '--open' }, 'The report must go to a file to be opened.');
  if (flags.report) return flags.out ?? join('reports', `${parse(scenario).name}-${command}.html`);
  if (flags.open || flags.out !== undefined) {
    refuse({ file: '--no-report' }, `This cannot be used with ${flags.open ? '--open' : '--out'}.`, 'Leave one out.');
  }
  return undefined;
}

export async function simulate<Results>(simulation: Simulation<Results>): Promise<Results> {
  const { ruleset, seed, battles, precision, tactics, variant, set, workers, queue, json, csv, open } =
    simulation.flags;
  const report = reportFile(simulation);
  const outputs = new Outputs<Results>(
    [
      jsonOutput(json),
      ...(simulation.outputs ?? []),
      { flag: '--csv', label: 'CSV', kind: 'csv', file: csv, render: simulation.csv },
      { flag: '--out', label: 'Report', kind: 'report', file: report, render: simulation.html },
    ],
    simulation.flags,
  );

  const bar = new ProgressBar(process.stderr);
  const controller = new AbortController();
  const { signal } = controller;
  const leave = (): never => process.exit(EXIT.interrupted);
  let delivered = false;
  // The listener stays to the end, as without one Ctrl-C could kill the process between a write and its rename.
  const interrupt = (): void => {
    if (signal.aborted || delivered) leave();
    bar.close();
    note('Interrupted. Nothing was written.');
    controller.abort();
    setTimeout(leave, GRACE_MS);
  };
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt);

  const hooks = { signal, onProgress: bar.update, onWarning: printWarning, onFile: outputs.protect };
  const results = await simulation
    .play({ ruleset, seed, battles, precision, tactics, variant, set, workers, queue, ...hooks })
    .finally(() => {
      bar.close();
      if (signal.aborted) leave();
    });
  delivered = true;
  outputs.deliver(results, () => simulation.text(results, { columns: columns() }));
  if (open && report !== undefined) openInBrowser(report);
  return results;
}
