// A ruleset with just enough in it to be loaded, so that the loader is tested apart from any game.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll } from 'vitest';
import { z } from 'zod';
import { InputError, Problems } from '../../src/scenario/input-error.js';
import { resolveScenario } from '../../src/scenario/resolve/resolve.js';
import { applyOverrides } from '../../src/scenario/import/overrides.js';
import { readSource } from '../support/host.js';
import { scratchFolder } from '../support/scratch.js';

const price = z.union([z.number(), z.strictObject({ first: z.number(), step: z.number() })]);

export const toy = {
  id: 'toy',
  rules: z.strictObject({
    turnCost: z.int().min(1).default(10),
    ties: z.enum(['attacker', 'defender']).default('attacker'),
    costs: z.strictObject({ hp: z.number().default(1), leech: price.default(3) }).prefault({}),
  }),
  field: z.strictObject({ distance: z.int().max(50).default(1) }),
  sheet: z.strictObject({
    hp: z.int().min(1).default(10),
    budget: z.number().optional(),
    species: z.string().optional(),
    traits: z.array(z.string()).default([]),
    attacks: z.array(z.strictObject({ name: z.string(), damage: z.number() })).default([]),
  }),
  resolve(name, sheet, { report }) {
    if (sheet.species === 'Missingno') return report({ severity: 'error', path: ['species'], message: 'No such.' });
    if (sheet.hp > 500) report({ severity: 'illegal', path: ['hp'], message: 'Too much HP.' });
    return { ...sheet };
  },
  optionNames: (build) => build.attacks.map((attack) => attack.name),
  itemNames: () => ['Potion', 'Full Heal'],
  bill: (build, rules) => ({ items: [], total: build.hp * rules.costs.hp, budget: build.budget ?? null }),
  checkSetup: ({ field }) =>
    field.distance === 13 ? [{ severity: 'error', path: ['field', 'distance'], message: 'Unlucky.' }] : [],
};

const root = scratchFolder();
afterAll(() => rmSync(root, { recursive: true }));

/** Writes files into a new folder, and returns the path of the first. */
export function write(files) {
  const folder = scratchFolder('case-', root);
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return join(folder, Object.keys(files)[0]);
}

export function loadInput(input, options = {}) {
  const problems = new Problems();
  return resolveScenario(applyOverrides(readSource(input), options, problems), toy, options, problems);
}

export const load = (files, options = {}) =>
  loadInput(write(typeof files === 'string' ? { 'game.yaml': files } : files), options);

/** What loading is refused for, a line each, without the folder. */
export function refusals(files, options = {}) {
  try {
    load(files, options);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.message.replace(/[^\s"]*case-\w+[\\/]/g, '').split('\n');
  }
  throw new Error('It was accepted.');
}

export const pairs = (scenario) => scenario.matchups.map(({ sides }) => `${sides[0].name} v ${sides[1].name}`);
