/** All that a command needs of the place where it runs. */
import type { DexData } from '../dex/dex.js';
import type { Destination, Objection } from '../report/kit/output-kinds.js';
import type { Assets } from '../report/kit/page.js';
import type { Reader } from '../scenario/parse/reader.js';
import type { Cache } from '../sim/cache.js';
import type { Executor } from '../sim/jobs.js';

/** Where the battles are played. It changes no result. */
export interface ExecutorOptions {
  /** Worker threads; one for each core by default. */
  workers?: number | string;
  /** Instead, the machines lent to this Redis or Valkey server: `redis://host:6379`. */
  queue?: string;
  /** A folder in which finished battles are kept, so that none is played twice; `true` for the user's cache folder. */
  cache?: string | boolean;
}

export interface Host extends Reader {
  dex: DexData;
  /** The cache for the option's value, if any. `onTrouble` is told why it cannot be written. */
  cache?(option: ExecutorOptions['cache'], onTrouble: (reason: string) => void): Promise<Cache | undefined>;
  assets(): Assets;
  /** `manyMatchups` says that the work is thousands of short matchups, and not a few long ones. */
  executor(options: ExecutorOptions & { manyMatchups?: boolean }): Promise<Executor>;
  /** Why an output may not go there, or nothing if it may. */
  objectionTo(destination: Destination): Objection | undefined;
  /** Writes a whole file or, throwing an error that gives the reason, none of it. */
  write(destination: Destination, pieces: Iterable<string>): void;
}
