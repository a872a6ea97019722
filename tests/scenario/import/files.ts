// Loads files from a folder of their own, and gives what is said of them without that folder.
import { readFileSync } from 'node:fs';
import { InputError } from '../../../src/scenario/input-error.js';
import { loadScenario } from '../../support/host.js';
import { write } from '../toy.js';

export const sample = (name) => readFileSync(new URL(`../../fixtures/inputs/${name}`, import.meta.url), 'utf8');
const short = (text) => text.replace(/[^\s"]*case-\w+[\\/]/g, '');

export async function open(files, options = {}) {
  const scenario = await loadScenario(write(files), { purpose: 'cost', ...options });
  const said = scenario.warnings.map(({ file, line, message, hint = '' }) =>
    short(`${file}:${line} ${message} ${hint}`).trim(),
  );
  const builds = [...scenario.builds.values()].map(({ name, build }) => [name, build]);
  return { scenario, said, builds, sheets: scenario.document.builds };
}

export async function refusals(files, options) {
  const error = await open(files, options).catch((thrown) => thrown);
  if (!(error instanceof InputError)) throw error instanceof Error ? error : new Error('It was accepted.');
  return short(error.message).split('\n');
}
