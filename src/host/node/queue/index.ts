/** Both ends of a queue: the executor of a run that is sent to one, and a worker that serves one. */
import { accessSync } from 'node:fs';
import { refuse, atOption } from '../../../scenario/input-error.js';
import type { Reader } from '../../../scenario/parse/reader.js';
import { findPlugin } from '../../../scenario/resolve/ruleset.js';
import type { Executor, PluginFile } from '../../../sim/jobs.js';
import { buildId } from '../build-id.js';
import { fingerprintOf } from '../plugins/load.js';
import { pinnedPlugins } from '../plugins/registry.js';
import { ThreadPool } from '../pool.js';
import { WORKER_ENTRY } from '../threads.js';
import { readAddress, type Address } from './address.js';
import { QueueExecutor } from './executor.js';
import { serve, type WorkerOptions } from './worker.js';

/** The address is never repeated, as it may hold a password. */
function checked(url: string): Address {
  const hint =
    'Write it like redis://host:6379 or redis://:password@host:6379, with symbols in the password percent-encoded: %25 for %, %2F for /.';
  return readAddress(url) ?? refuse(atOption('queue'), 'This is not the address of a Redis server.', hint);
}

function presentFingerprint(file: string): string | undefined {
  try {
    accessSync(file);
    return fingerprintOf(file);
  } catch {
    return undefined;
  }
}

/** Fingerprints the plug-ins afresh at each call, and tells of each change once. */
function following(plugins: PluginFile[], onNews: WorkerOptions['onNews']): WorkerOptions['plugins'] {
  const latest = new Map<string, string | undefined>(plugins.map(({ file, fingerprint }) => [file, fingerprint]));
  return () =>
    [...latest].flatMap(([file, before]) => {
      const fingerprint = presentFingerprint(file);
      if (fingerprint !== before) {
        const change = fingerprint ? 'has been edited. New runs must have the new copy' : 'can no longer be read';
        onNews(`The plug-in ${file} ${change}.`);
      }
      latest.set(file, fingerprint);
      return fingerprint === undefined ? [] : { file, fingerprint };
    });
}

export function queueExecutor(url: string): Executor {
  return new QueueExecutor(checked(url), buildId(), pinnedPlugins());
}

/** `plugins` are paths, from the working directory. */
export async function runWorker(
  url: string,
  plugins: readonly string[],
  reader: Reader,
  options: Pick<WorkerOptions, 'threads' | 'signal' | 'onNews'>,
): Promise<void> {
  const rulesets = await Promise.all(plugins.map((path) => findPlugin(path, atOption('plugin'), reader)));
  const files = rulesets.flatMap(({ plugin }) => plugin ?? []);
  await serve({
    ...options,
    address: checked(url),
    build: buildId(),
    startThreads: () => new ThreadPool(WORKER_ENTRY, options.threads),
    plugins: following(files, options.onNews),
  });
}
