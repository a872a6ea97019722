// What the studies share.
import { execFile, execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

/** A path from the project's root. */
export const at = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Runs a program that prints JSON. */
export const json = (program, ...args) =>
  JSON.parse(execFileSync(program, args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }));

/** Runs one of the functions of `probes.mjs` in a process of its own, so that none warms up or slows down another. */
export const probe = (name, options) => json(process.execPath, at('bench/probes.mjs'), name, JSON.stringify(options));

/** As `probe`, for those that run side by side so that a drift in the machine's pace touches both. */
export async function startProbe(name, options, probes = at('bench/probes.mjs')) {
  const { stdout } = await promisify(execFile)(process.execPath, [probes, name, JSON.stringify(options)], {
    maxBuffer: 1e8,
  });
  return JSON.parse(stdout);
}

/** Prints a figure against its mark. */
export function show(measure, figure, mark, met) {
  const verdict = mark === undefined ? '' : `mark ${mark}: ${met ? 'met' : 'MISSED'}`;
  console.log(`  ${measure.padEnd(66)} ${String(figure).padStart(12)}   ${verdict}`.trimEnd());
}

export function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}
