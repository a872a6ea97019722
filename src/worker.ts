/** The worker threads' entry, and the one place that joins the simulator to the rulesets. */
import { loadEngine } from './rulesets/engines.js';
import type { Engine } from './sim/battle.js';
import type { JobResult, PluginFile } from './sim/jobs.js';
import { playJob } from './sim/play-job.js';
import type { Task } from './sim/pool.js';

const loaded = new Map<string, Engine>();

async function loadPluginEngine(plugin: PluginFile): Promise<Engine> {
  const { engineOf, loadDefinition } = await import('./rulesets/plugins/load.js');
  const engine =
    loaded.get(plugin.fingerprint) ?? (await engineOf(await loadDefinition(plugin.file), plugin, loadEngine));
  loaded.set(plugin.fingerprint, engine);
  return engine;
}

export default function work({ job, pulse, plugins }: Task): Promise<JobResult> {
  return playJob(
    job,
    (id) => {
      const plugin = plugins.get(id);
      return plugin ? loadPluginEngine(plugin) : loadEngine(id);
    },
    pulse,
  );
}
