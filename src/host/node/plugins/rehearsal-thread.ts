/** The entry of the thread that `rehearse` starts. */
import { setImmediate } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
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

/* eslint-disable no-restricted-properties -- Math.random is watched here, not used. */
// A call is noticed even if it sways no battle here, or is made once while loading. A library's own calls are let be.
const { random } = Math;
const names = [...sourcesOf(plugin.file).keys()].flatMap((file) => [file, pathToFileURL(file).href]);
let noticed = false;
Math.random = (): number => {
  const caller = noticed ? '' : (new Error().stack?.split('\n')[2] ?? '');
  if (names.some((name) => caller.includes(name))) {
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
