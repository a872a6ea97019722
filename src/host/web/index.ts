/** The host of a page. It runs no plug-in and writes no file. */
import type { Host } from '../../commands/host.js';
import type { Assets } from '../../report/kit/page.js';
import type { Cache } from '../../sim/cache.js';
import { memoryFiles } from './files.js';
import { dexIn, unpack } from './pack.js';
import type { WorkerPool } from './pool.js';

/** What lasts from one command to the next. */
export interface Machine {
  pack: Uint8Array;
  pool: WorkerPool;
  cache?: Cache;
}

const READ_ONLY = 'a page can only offer downloads';

export function webHost(
  { pack, pool, cache }: Machine,
  files: Iterable<readonly [name: string, text: string]>,
  patience = Infinity,
): Host {
  return {
    files: memoryFiles(files),
    dex: dexIn(pack),
    cache: async () => cache,
    assets: () => JSON.parse(unpack(pack, 'assets.json')) as Assets,
    executor: async () => pool.executor(patience),
    objectionTo: () => ({ reason: READ_ONLY }),
    write() {
      throw new Error(READ_ONLY);
    },
  };
}
