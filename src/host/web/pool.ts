/** Runs jobs on Web Workers, which outlive each command so that the next finds them warm. */
import { wrap, type Remote } from 'comlink';
import { bundleOf } from '../../rulesets/registry.js';
import { reasonOf, RunError } from '../../sim/errors.js';
import { describeBattle, Pulse, rulesetOf, type Executor, type Job, type JobResult } from '../../sim/jobs.js';
import { starter } from './pack.js';
import type { Player } from './worker.js';

/** How long a job that is no longer wanted may keep its worker, which is slow to replace. */
const GRACE_MILLISECONDS = 200;

interface Thread {
  worker: Worker;
  player: Remote<Player>;
  task?: Task;
}

interface Task {
  job: Job;
  closed: AbortSignal;
  /** In seconds. */
  patience: number;
  resolve(result: JobResult): void;
  reject(error: Error): void;
}

/** A job of battles has taken longer than its host's patience. */
export class TooSlow extends RunError {}

export class WorkerPool {
  private readonly start: () => Worker;
  private readonly threads: Thread[];
  private waiting: Task[] = [];

  constructor(
    private readonly pack: Uint8Array,
    width: number,
  ) {
    this.start = starter(pack, 'player.js');
    this.threads = Array.from({ length: width }, () => this.hire());
  }

  /** A page has no shared memory in which a worker could show progress, so `patience` bounds a whole job, in seconds. */
  executor(patience: number): Executor {
    const closing = new AbortController();
    const closed = closing.signal;
    return {
      width: this.threads.length,
      run: (job) =>
        new Promise((resolve, reject) => {
          this.waiting.push({ job, closed, patience, resolve, reject });
          this.handOut();
        }),
      close: async () => {
        closing.abort();
        const stragglers = (): Thread[] => this.threads.filter(({ task }) => task?.closed === closed);
        setTimeout(() => stragglers().forEach((thread) => this.replace(thread)), GRACE_MILLISECONDS);
      },
    };
  }

  private hire(): Thread {
    const worker = this.start();
    const thread: Thread = { worker, player: wrap<Player>(worker) };
    worker.onerror = ({ message }) => thread.task?.reject(new RunError(`A worker failed: ${message}`));
    void thread.player.start(this.pack);
    return thread;
  }

  private replace(thread: Thread): void {
    thread.worker.terminate();
    thread.task = undefined;
    this.threads[this.threads.indexOf(thread)] = this.hire();
    this.handOut();
  }

  private handOut(): void {
    this.waiting = this.waiting.filter(({ closed }) => !closed.aborted);
    for (const thread of this.threads) {
      const task = thread.task ? undefined : this.waiting.shift();
      if (task) void this.play(thread, task);
    }
  }

  private async play(thread: Thread, task: Task): Promise<void> {
    const { job, patience } = task;
    thread.task = task;
    // Seconds are counted, not timed, so that a laptop's sleep is no hang.
    let seconds = 0;
    const watch = setInterval(() => {
      if (thread.task !== task) return clearInterval(watch);
      if (job.kind === 'practice' || ++seconds < patience) return;
      const where = describeBattle(job, new Int32Array(Pulse.length)).replace(/, \w+ 1$/, '');
      task.reject(new TooSlow(`A few battles of ${where} had not finished after ${patience} seconds.`));
    }, 1000);
    await thread.player
      .play(job, bundleOf(rulesetOf(job)))
      .then(task.resolve, (cause: unknown) => task.reject(new RunError(reasonOf(cause))));
    clearInterval(watch);
    thread.task = undefined;
    this.handOut();
  }
}
