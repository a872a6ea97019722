// Real runs for the reports' tests, from the built command.
import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../../support/scratch.js';

export function runFile(file, ...flags) {
  const args = ['dist/cli/main.js', 'run', file, '--no-report', '--workers', '1', '--json', '-', ...flags];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8', maxBuffer: 1e9, stdio: 'pipe' }));
}

/** Runs a scenario given as its text, or as an object laid over a `pointbuy` one. */
export function run(scenario) {
  const folder = scratchFolder();
  try {
    const file = join(folder, 'scenario.yaml');
    const defaults = { ruleset: 'pointbuy', tactics: 'simple', battles: 2000 };
    writeFileSync(file, typeof scenario === 'string' ? scenario : JSON.stringify({ ...defaults, ...scenario }));
    return runFile(file, '--play-check', 'none');
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export function sheet(keys = {}, attack = {}) {
  const attacks = [{ name: 'Tackle', type: 'Normal', damage: 2, ...attack }];
  return { types: ['Normal'], die: 6, budget: 40, attacks, ...keys };
}
