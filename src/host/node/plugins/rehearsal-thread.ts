/** The entry of the thread that `rehearse` starts. */
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { parentPort, workerData } from 'node:worker_threads';
import { supplyDex } from '../../../dex/dex.js';
import { engineOf } from '../../../rulesets/plugins/engine.js';
import { loadEngine } from '../../../rulesets/registry.js';
import { hasEstimate, repeats, type Rehearsal } from '../../../sim/repeats.js';
import { readDex } from '../assets.js';
import { loadDefinition, sourcesOf } from './load.js';
import type { News } from './rehearsal.js';
import { onStray } from './strays.js';

const { plugin, setups, seed } = workerData as Rehearsal;
const tell = (news: News): void => parentPort?.postMessage(news);

supplyDex(readDex);
onStray((fault) => tell({ fault, stage: 'over' }));

const names = [...sourcesOf(plugin.file).keys()].flatMap((file) => [file, pathToFileURL(file).href]);

/** Whether the function that asks was called by the plug-in itself. A library's own calls are let be. */
function calledByPlugin(): boolean {
  const caller = new Error().stack?.split('\n')[3] ?? '';
  return names.some((name) => caller.includes(name));
}

const reads: string[] = [];
for (const [owner, name] of [
  [fs, 'readFileSync'],
  [fs, 'readFile'],
  [fs.promises, 'readFile'],
] as const) {
  const read = Reflect.get(owner, name) as (...all: unknown[]) => unknown;
  Reflect.set(owner, name, (file: unknown, ...rest: unknown[]): unknown => {
    const path = resolve(file instanceof URL ? fileURLToPath(file) : String(file));
    if (!reads.includes(path) && calledByPlugin()) {
      reads.push(path);
      tell({ reads });
    }
    return read(file, ...rest);
  });
}
syncBuiltinESMExports();

/* eslint-disable no-restricted-properties -- Math.random is watched here, not used. */
// A call is noticed even if it sways no battle here, or is made once while loading.
const { random } = Math;
let noticed = false;
Math.random = (): number => {
  if (!noticed && calledByPlugin()) {
    noticed = true;
    tell({ unrepeatable: 'Math.random' });
  }
  return random();
};

try {
  const definition = await loadDefinition(plugin);
  await setImmediate();
  tell({ stage: 'loaded' });
  if (setups.length > 0) {
    const engine = await engineOf(definition, plugin, loadEngine);
    if (!hasEstimate(engine, setups[0])) tell({ noEstimate: true });
    if (!repeats(engine, setups, seed)) tell({ unrepeatable: noticed ? 'Math.random' : 'battles' });
  }
} catch {
  // The loading or the battle that follows tells what was thrown.
}
tell({ stage: 'over' });
