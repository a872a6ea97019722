/** The worker threads' entry, and the one place that joins the simulator to the rulesets. */
import { Console } from 'node:console';
import { setImmediate } from 'node:timers/promises';
import { isMainThread } from 'node:worker_threads';
import { supplyDex } from '../../dex/dex.js';
import { bundleOf, isGameFile, loadEngine, RULESET_IDS } from '../../rulesets/registry.js';
import type { Engine } from '../../sim/battle.js';
import { reasonOf } from '../../sim/errors.js';
import { Pulse, rulesetOf, type JobResult, type PluginFile } from '../../sim/jobs.js';
import type * as BattleLoop from '../../sim/play-job.js';
import { readDex } from './assets.js';
import { onStray } from './plugins/strays.js';
import { NO_BATTLE, type Task } from './pool.js';

/**
 * V8 tunes each call to the few classes that it has seen there, and gives up beyond four. So every ruleset gets a copy
 * of the battle loop, the players and the dice, and one that runs after the others is as fast as one that runs alone.
 * `scripts/build.mjs` writes these bundles.
 */
type Bundle = typeof BattleLoop & { engine: Engine; supplyDex?: typeof supplyDex };

const bundles = new Map<string, Bundle>();

let stray: string | undefined;
if (!isMainThread) onStray((reason) => (stray ??= reason));

async function builtIn(id: string): Promise<Bundle> {
  if (!RULESET_IDS.includes(id) && !isGameFile(id)) throw new Error(`There is no ruleset "${id}".`);
  return (await import(`../../bundles/${bundleOf(id)}.js`)) as Bundle;
}

async function pluggedIn(plugin: PluginFile): Promise<Bundle> {
  // What a plug-in logs must stay out of results that go to standard output.
  if (!isMainThread) globalThis.console = new Console(process.stderr);
  const { loadDefinition } = await import('./plugins/load.js');
  const { engineOf } = await import('../../rulesets/plugins/engine.js');
  supplyDex(readDex);
  const loop = (await import(`../../bundles/plugin.js?${plugin.fingerprint}`)) as typeof BattleLoop;
  return { ...loop, engine: await engineOf(await loadDefinition(plugin), plugin, loadEngine) };
}

async function play({ job, pulse, plugins }: Task): Promise<JobResult> {
  const id = rulesetOf(job);
  const plugin = plugins.get(id);
  const key = plugin?.fingerprint ?? id;
  if (plugin) pulse[Pulse.beats] = NO_BATTLE;
  const bundle = bundles.get(key) ?? (await (plugin ? pluggedIn(plugin) : builtIn(id)));
  bundles.set(key, bundle);
  bundle.supplyDex?.(readDex);
  pulse[Pulse.beats] = 0;
  const result = await bundle.playJob(job, async () => bundle.engine, pulse);
  // Node tells of a stray promise only on the event loop's next turn, which a thread that waits for jobs never takes.
  if (plugin) await setImmediate();
  if (stray === undefined) return result;
  pulse[Pulse.beats] = NO_BATTLE;
  throw new Error(stray);
}

export default function work(task: Task): Promise<JobResult> {
  // Only a plain Error is sure to cross to the main thread.
  return play(task).catch((thrown: unknown) => {
    throw Object.assign(new Error(reasonOf(thrown)), thrown instanceof Error && { stack: thrown.stack });
  });
}
