/** Loads a plug-in's file, in the main thread and in each worker. */
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createJiti } from 'jiti';
import type { Engine, Matchup } from '../../sim/battle.js';
import { Purpose, type Dice } from '../../sim/dice.js';
import type { PluginFile } from '../../sim/jobs.js';
import type { Definition, Extension, RollInfo } from './definition.js';
import { gameEngine } from './game-engine.js';

/** The package's entry points, so that a plug-in finds them wherever it is kept. The paths hold from both src and dist. */
const ENTRIES = { 'evenmatch/plugin': 'plugin', 'evenmatch/testing': 'testing', evenmatch: 'index' };
const ENDINGS = ['', '.ts', '.js', '.mjs', '.mts', '.json', '/index.ts', '/index.js'];

/** A plug-in's file and the local files that it imports, in a fixed order. */
export function sourcesOf(file: string, found: string[] = []): string[] {
  if (found.includes(file)) return found;
  found.push(file);
  for (const [, name] of readFileSync(file, 'utf8').matchAll(
    /(?:from|import|require)\s*\(?\s*['"](\.\.?\/[^'"]+)['"]/g,
  )) {
    const base = resolve(dirname(file), name);
    const candidates = [...ENDINGS.map((ending) => base + ending), base.replace(/\.(m?)js$/, '.$1ts')];
    const next = candidates.find((path) => existsSync(path) && statSync(path).isFile());
    if (next !== undefined) sourcesOf(next, found);
  }
  return found;
}

/** Tells two copies of a plug-in from two plug-ins, whatever their paths and line ends. */
export function fingerprintOf(file: string): string {
  const hash = createHash('sha256');
  for (const source of sourcesOf(file)) hash.update(readFileSync(source, 'utf8').replaceAll('\r\n', '\n'));
  return hash.digest('hex').slice(0, 16);
}

export async function loadDefinition(file: string): Promise<Definition> {
  const alias = Object.fromEntries(
    Object.entries(ENTRIES).map(([name, entry]) => [
      name,
      fileURLToPath(new URL(`../../../dist/${entry}.js`, import.meta.url)),
    ]),
  );
  // With interopDefault, every call to an import would go through a proxy.
  const jiti = createJiti(import.meta.url, { alias, interopDefault: false, moduleCache: false });
  const exports = await jiti.import<{ default?: unknown; events?: string[] }>(file);
  const found: unknown = exports.default ?? exports;
  if (typeof found === 'function') return { play: found, events: exports.events } as Definition;
  if (typeof found === 'object' && found !== null && ['play', 'engine', 'extends'].some((key) => key in found))
    return found as Definition;
  throw new Error('Its default export must be a function, or what defineGame, defineRuleset or extend returns.');
}

const PURPOSES = Object.keys(Purpose) as (RollInfo['purpose'] | 'tactics')[];

function hooked(dice: Dice, decide: NonNullable<Extension['roll']>): Dice {
  return {
    roll(sides, stream) {
      const purpose = PURPOSES[stream % PURPOSES.length];
      if (purpose === 'tactics') return dice.roll(sides, stream);
      const face = decide({ sides, seat: Math.floor(stream / PURPOSES.length), purpose }, () =>
        dice.roll(sides, stream),
      );
      if (!Number.isInteger(face) || face < 1 || face > sides)
        throw new RangeError(`The roll hook gave ${face} for a d${sides}.`);
      return face;
    },
  };
}

/** `builtIn` loads the engine that an extension builds on. */
export async function engineOf(
  definition: Definition,
  { fingerprint }: PluginFile,
  builtIn: (id: string) => Promise<Engine>,
): Promise<Engine> {
  if ('engine' in definition) return definition.engine;
  if ('play' in definition) return gameEngine(definition);
  const base = await builtIn(definition.extends);
  if (definition.extends === 'pointbuy') {
    const [{ registerAdditions }, { hookEntries }] = await Promise.all([
      import('../pointbuy/catalog/additions.js'),
      import('../pointbuy/extension.js'),
    ]);
    registerAdditions(fingerprint, hookEntries(definition));
  } else if (definition.traits ?? definition.effects ?? definition.powers) {
    throw new Error('Only an extension of pointbuy can have traits, effects and powers.');
  }
  const { roll } = definition;
  if (roll === undefined) return base;
  const compile: Engine['compile'] = (setup): Matchup => {
    const matchup = base.compile(setup);
    return { seats: matchup.seats, battle: (table) => matchup.battle({ ...table, dice: hooked(table.dice, roll) }) };
  };
  return { ...base, compile };
}
