import { Piscina } from 'piscina';
import { RunError, reasonOf } from '../../sim/errors.js';
import {
  Pulse,
  describeBattle,
  pluginsIn,
  type Executor,
  type Job,
  type JobResult,
  type PluginFile,
} from '../../sim/jobs.js';
import { makeThreadEndingsSafe } from './thread-endings.js';
import { HANG_SECONDS, watchForHang } from './watchdog.js';

/** What the worker's entry file is called with. */
export interface Task {
  job: Job;
  pulse: Int32Array;
  plugins: Map<string, PluginFile>;
}

/** What a pulse's beats are while its thread loads a plug-in, or fails outside any battle. */
export const NO_BATTLE = -1;

/** A pulse is written at every decision, so two threads' pulses must not share a line of the processor's cache. */
const PULSE_BYTES = 128;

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
  /** How to fail each job that has been handed out, by its pulse. */
  private readonly running = new Map<Int32Array, (error: unknown) => void>();

  constructor(
    entry: URL,
    readonly width: number,
    { hangSeconds = HANG_SECONDS, findPlugin = () => undefined, manyMatchups }: PoolOptions = {},
  ) {
    this.hangSeconds = hangSeconds;
    this.findPlugin = findPlugin;
    makeThreadEndingsSafe();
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

  run(
    job: Job,
    onTimed?: (milliseconds: number) => void,
    plugins = pluginsIn(job, this.findPlugin),
  ): Promise<JobResult> {
    const pulse = new Int32Array(new SharedArrayBuffer(PULSE_BYTES));
    return new Promise((resolve, reject) => {
      const stopWatching = watchForHang(
        { progress: () => pulse[Pulse.beats], share: (seconds) => seconds / this.busyThreads() },
        this.hangSeconds,
        () => fail(new Error(`It has made no progress in ${this.hangSeconds} seconds.`)),
      );
      const settle = (): void => {
        stopWatching();
        this.running.delete(pulse);
      };
      const fail = (cause: unknown): void => {
        settle();
        const where =
          pulse[Pulse.beats] > 0 ? `The run failed in ${describeBattle(job, pulse)}` : 'A worker thread failed';
        reject(new RunError(`${where}: ${reasonOf(cause)}`, { cause }));
      };
      this.running.set(pulse, fail);
      const finish = (result: JobResult): void => {
        onTimed?.(pulse[Pulse.microseconds] / 1000);
        resolve(result);
      };
      this.pool.run({ job, pulse, plugins }).then(finish, fail).finally(settle);
    });
  }

  private busyThreads(): number {
    return Math.max(1, [...this.running.keys()].filter((pulse) => pulse[Pulse.beats] !== 0).length);
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}
