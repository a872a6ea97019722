/** The plug-ins that this thread has been asked for, by the id that setups name them by. */
import type { PluginFile } from '../../sim/jobs.js';

const known = new Map<string, PluginFile>();

export function isPluginPath(name: string): boolean {
  return /[\\/]|\.[cm]?[jt]s$/i.test(name);
}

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
