/** The worker threads' entry, and the one place that joins the simulator to the rulesets. */
import { loadEngine } from './rulesets/engines.js';
import type { Engine } from './sim/battle.js';
import type { JobResult, PluginFile } from './sim/jobs.js';
import type * as BattleLoop from './sim/play-job.js';
import type { Task } from './sim/pool.js';

const loaded = new Map<string, Engine>();

async function loadPluginEngine(plugin: PluginFile): Promise<Engine> {
  const { engineOf, loadDefinition } = await import('./rulesets/plugins/load.js');
  const engine =
    loaded.get(plugin.fingerprint) ?? (await engineOf(await loadDefinition(plugin.file), plugin, loadEngine));
  loaded.set(plugin.fingerprint, engine);
  return engine;
}

/**
 * V8 tunes each call to the few classes that it has seen there, and gives up beyond four. So every ruleset gets a copy
 * of the battle loop, the players and the dice, and one that runs after the others is as fast as one that runs alone.
 */
function battleLoopFor(ruleset: string): Promise<typeof BattleLoop> {
  return import(`./sim/play-job.bundle.js?${encodeURIComponent(ruleset)}`) as Promise<typeof BattleLoop>;
}

export default async function work({ job, pulse, plugins }: Task): Promise<JobResult> {
  const engineFor = (ruleset: string): Promise<Engine> => {
    const plugin = plugins.get(ruleset);
    return plugin ? loadPluginEngine(plugin) : loadEngine(ruleset);
  };
  const { playJob } = await battleLoopFor(job.kind === 'trials' ? job.ruleset : job.contests[0].arms[0][0]);
  return playJob(job, engineFor, pulse);
}
