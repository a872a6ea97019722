/** The host of the command line and the library. */
import type { Host } from '../../commands/host.js';
import { readAssets, readDex } from './assets.js';
import { nodeFiles } from './files.js';
import { objectionTo, whyFailed, writeOutput } from './outputs.js';
import { pinnedPlugins } from './plugins/registry.js';
import { threadsOf, WORKER_ENTRY } from './threads.js';

// Each of the heavy parts is loaded by the first command that needs it.
export const nodeHost: Host = {
  files: nodeFiles,
  dex: readDex,
  assets: readAssets,
  plugins: {
    load: async (file, onFile) => (await import('./plugins/find.js')).loadPlugin(file, onFile),
    rehearse: async (rehearsal) => (await import('./plugins/rehearsal.js')).rehearse(rehearsal),
  },
  async executor({ workers, queue, manyMatchups }) {
    const threads = threadsOf(workers);
    if (queue !== undefined) return (await import('./queue/index.js')).queueExecutor(queue);
    const { ThreadPool } = await import('./pool.js');
    return new ThreadPool(WORKER_ENTRY, threads, { findPlugin: pinnedPlugins(), manyMatchups });
  },
  async cache(option, onTrouble) {
    if (!option) return undefined;
    const { DiskCache, USUAL_FOLDER } = await import('./cache/index.js');
    return new DiskCache(option === true ? USUAL_FOLDER : String(option), onTrouble);
  },
  objectionTo,
  write(destination, pieces) {
    try {
      writeOutput(destination, pieces);
    } catch (cause) {
      throw new Error(whyFailed(cause), { cause });
    }
  },
};
