/** The plug-ins that this thread has been asked for, by the id that setups name them by. */
import { RunError } from '../../../sim/errors.js';
import type { PluginFile } from '../../../sim/jobs.js';

const known = new Map<string, PluginFile>();

/** Its id is its file's name, with a number if another plug-in has that name. No folder is in it, so results hold none. */
export function registerPlugin(name: string, plugin: PluginFile): string {
  let id = `./${name}`;
  for (let number = 2; (known.get(id)?.file ?? plugin.file) !== plugin.file; number++) id = `./${name} (${number})`;
  known.set(id, plugin);
  return id;
}

export function pluginOf(id: string): PluginFile | undefined {
  return known.get(id);
}

export function changedError(name: string): RunError {
  return new RunError(
    `The plug-in "${name}", or a file that it imports, has changed since it was loaded. Start the run or the worker again.`,
  );
}

/** `pluginOf` for one analysis, which must not go on with a plug-in that has been edited and loaded anew meanwhile. */
export function pinnedPlugins(): typeof pluginOf {
  const pinned = new Map(known);
  return (id) => {
    const plugin = known.get(id);
    if (plugin && !pinned.has(id)) pinned.set(id, plugin);
    if (plugin?.fingerprint !== pinned.get(id)?.fingerprint) throw changedError(id.slice('./'.length));
    return plugin;
  };
}
