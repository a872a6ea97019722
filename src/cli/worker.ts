import type { Command } from 'commander';
import { threadsOf } from '../host/node/threads.js';
import { EXIT } from './exit-codes.js';
import { repeatable } from './flags.js';

async function action(flags: { queue: string; workers?: string; plugin?: string[] }): Promise<void> {
  const [{ runWorker }, { nodeHost }, { supplyDex }, { note }] = await Promise.all([
    import('../host/node/queue/index.js'),
    import('../host/node/index.js'),
    import('../dex/dex.js'),
    import('./print.js'),
  ]);
  supplyDex(nodeHost.dex);
  const controller = new AbortController();
  const stop = (code: number): void => {
    process.exitCode = code;
    controller.abort();
  };
  process.once('SIGINT', () => stop(EXIT.interrupted)).once('SIGTERM', () => stop(EXIT.done));
  try {
    await runWorker(flags.queue, flags.plugin ?? [], nodeHost, {
      threads: threadsOf(flags.workers),
      signal: controller.signal,
      onNews: note,
    });
  } finally {
    // BullMQ may keep a timer or a connection for a job that was cut short.
    setTimeout(() => process.exit(), 200).unref();
  }
}

export function addWorker(program: Command): void {
  program
    .command('worker')
    .description('lend this machine to runs started elsewhere with --queue')
    .requiredOption('--queue <url>', 'a Redis or Valkey server, as redis://host:6379')
    .option('--workers <count>', 'worker threads (default: one for each core)')
    .option('--plugin <file>', 'a plug-in that runs may use; may be repeated', repeatable)
    .action(action);
}
