import { Piscina } from 'piscina';
import { RunError } from './errors.js';
import { Pulse, describeBattle, pluginsIn, type Executor, type Job, type JobResult, type PluginFile } from './jobs.js';

/** What the worker's entry file is called with. */
export interface Task {
  job: Job;
  pulse: Int32Array;
  plugins: Map<string, PluginFile>;
}

/** Seconds without a sign of life after which a battle is taken to hang. */
const HANG_SECONDS = 15;

/**
 * Megabytes for a thread's new objects. Battles make little garbage, and a small nursery keeps the memory of a long run
 * that of a short one. Compiling matchups by the thousand makes a great deal.
 */
const NURSERY = { small: 6, large: 48 };

export interface PoolOptions {
  hangSeconds?: number;
  findPlugin?: (ruleset: string) => PluginFile | undefined;
  /** Whether the work is a few battles each of very many matchups. */
  manyMatchups?: boolean;
}

/** Runs jobs on this machine's worker threads. */
export class ThreadPool implements Executor {
  private readonly pool: Piscina<Task, JobResult>;
  private readonly hangSeconds: number;
  private readonly findPlugin: NonNullable<PoolOptions['findPlugin']>;
  /** How to fail each job that has been handed out. */
  private readonly running = new Set<(error: Error) => void>();

  constructor(
    entry: URL,
    readonly width: number,
    { hangSeconds = HANG_SECONDS, findPlugin = () => undefined, manyMatchups }: PoolOptions = {},
  ) {
    this.hangSeconds = hangSeconds;
    this.findPlugin = findPlugin;
    this.pool = new Piscina({
      filename: entry.href,
      minThreads: width,
      maxThreads: width,
      stricterFIFO: true,
      recordTiming: false,
      resourceLimits: { maxYoungGenerationSizeMb: manyMatchups ? NURSERY.large : NURSERY.small },
    });
    this.pool.on('error', (error: Error) => this.running.forEach((fail) => fail(error)));
  }

  run(job: Job, plugins = pluginsIn(job, this.findPlugin)): Promise<JobResult> {
    const pulse = new Int32Array(new SharedArrayBuffer(4 * Pulse.length));
    return new Promise((resolve, reject) => {
      let [beats, silence] = [0, 0];
      // Checks are counted, not timed, so that a laptop's sleep is no hang.
      const watch = setInterval(() => {
        silence = pulse[Pulse.beats] === beats && beats !== 0 ? silence + 1 : 0;
        beats = pulse[Pulse.beats];
        if (silence >= this.hangSeconds) fail(new Error(`It has not ended after ${this.hangSeconds} seconds.`));
      }, 1000).unref();
      const settle = (): void => {
        clearInterval(watch);
        this.running.delete(fail);
      };
      const fail = (cause: Error): void => {
        settle();
        const where =
          pulse[Pulse.beats] === 0 ? 'A worker thread failed' : `The run failed in ${describeBattle(job, pulse)}`;
        reject(new RunError(`${where}: ${cause.message}`, { cause }));
      };
      this.running.add(fail);
      this.pool.run({ job, pulse, plugins }).then(resolve, fail).finally(settle);
    });
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}
