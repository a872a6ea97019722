// Runs the built command as a user would, in a folder of its own.
import { spawn } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';
import { scratchFolder } from './scratch.js';

const MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

export const DUEL = `ruleset: pointbuy
battles: 200
field: { distance: 1 }
builds:
  Wall: { types: [Normal], die: 8, hp: 30, attacks: [{ name: Tackle, type: Normal, accuracy: 2, damage: 2d4 }] }
  Blade: { types: [Normal], die: 8, hp: 24, attacks: [{ name: Slash, type: Normal, accuracy: 1, damage: 3d4 }] }
`;

const root = scratchFolder();
const clear = () => rmSync(root, { recursive: true, force: true });
afterAll(clear);
process.once('exit', clear);

export function folder(files = { 'duel.yaml': DUEL }) {
  const path = scratchFolder('a case ', root);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(path, name), text);
  return path;
}

export function start(cwd, args, nodeArgs = []) {
  const child = spawn(process.execPath, [...nodeArgs, MAIN, ...args], { cwd, timeout: 100_000, killSignal: 'SIGKILL' });
  const output = { out: '', err: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.out += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.err += text));
  const ended = new Promise((resolve) => child.on('close', (code) => resolve({ code, ...output })));
  return { child, ended };
}

export const evenmatch = (cwd, ...args) => start(cwd, args).ended;

/** Whether to run even the tests that CI has no time for. */
export const EXHAUSTIVE = process.env.SLOW === 'all';

/** The cases of a table in which each starts a process: the first few, or under `SLOW=all` all. */
export const firstOf = (count, cases) => (EXHAUSTIVE ? cases : cases.slice(0, count));
