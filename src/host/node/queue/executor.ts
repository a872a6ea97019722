import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Queue } from 'bullmq';
import { RunError } from '../../../sim/errors.js';
import { pluginsIn, type Executor, type Job, type JobResult, type PluginFile } from '../../../sim/jobs.js';
import type { Address } from './address.js';
import { renew } from './expiry.js';
import { HEARTBEAT_MS, PREFIX, pack, parse, unpack, type Answer, type Call, type Order } from './protocol.js';
import { Server } from './server.js';

/** Heartbeats are counted rather than timed, so that a run that was busy or asleep does not blame its workers. */
const Beats = { untilGone: 5, forFirstWorker: 5, forReplacement: 20 };
const FAREWELL_MS = 400;

interface Pending {
  order: Order;
  onTimed?: (milliseconds: number) => void;
  resolve(result: JobResult): void;
  reject(error: Error): void;
}

type KnownWorker = Extract<Answer, { kind: 'here' }> & { heardAt: number };

/** Sends jobs to whichever workers serve a queue. */
export class QueueExecutor implements Executor {
  readonly overhead = 2;
  private readonly id = randomBytes(16).toString('hex');
  private readonly pending = new Map<string, Pending>();
  private readonly workers = new Map<string, KnownWorker>();
  private readonly plugins = new Map<string, string>();
  /** Jobs wait here until every worker that is heard from has seen the plug-ins that they need. */
  private readonly held = new Set<string>();
  private readonly opened: Promise<{ server: Server; queue: Queue<Order> }>;
  private heartbeat: NodeJS.Timeout | undefined;
  private beats = 0;
  private deadline = Beats.forFirstWorker;
  private numbered = 0;
  private failure: Error | undefined;

  constructor(
    address: Address,
    private readonly build: string,
    private readonly findPlugin: (ruleset: string) => PluginFile | undefined,
  ) {
    this.opened = this.open(address);
    this.opened.catch((error: Error) => this.fail(error));
  }

  /** It grows and shrinks as workers come and go. */
  get width(): number {
    return Math.max(
      1,
      this.fitWorkers().reduce((sum, { threads }) => sum + threads, 0),
    );
  }

  run(job: Job, onTimed?: Pending['onTimed']): Promise<JobResult> {
    if (this.failure) return Promise.reject(this.failure);
    const known = this.plugins.size;
    // A run keeps the copy that it began with, though another in this process may load an edited one.
    for (const [id, { fingerprint }] of pluginsIn(job, this.findPlugin))
      if (!this.plugins.has(id)) this.plugins.set(id, fingerprint);
    if (this.plugins.size > known) this.attempt((server) => this.call(server));
    return new Promise((resolve, reject) => {
      const id = `job-${++this.numbered}`;
      this.pending.set(id, { order: { job: pack(job), plugins: [...this.plugins] }, onTimed, resolve, reject });
      this.held.add(id);
      this.release();
    });
  }

  async close(): Promise<void> {
    this.fail(new RunError('The run has ended.'));
    const opened = await this.opened.catch(() => undefined);
    clearInterval(this.heartbeat);
    if (!opened) return;
    const tidy = async (): Promise<void> => {
      await this.call(opened.server, true);
      // A worker that is still on the queue would bring its keys back.
      for (let waited = 0; waited < FAREWELL_MS && this.fitWorkers().length > 0; waited += 10) await sleep(10);
      await opened.server.wipe(this.id);
    };
    // If the server has gone, there is nothing left to tidy.
    await Promise.race([tidy().catch(() => undefined), sleep(2 * FAREWELL_MS, undefined, { ref: false })]);
    opened.server.close();
  }

  private async open(address: Address): Promise<{ server: Server; queue: Queue<Order> }> {
    const server = await Server.connect(address, (error) => this.fail(error));
    try {
      const queue = new server.bullmq.Queue<Order>(this.id, {
        connection: server.speaker,
        prefix: PREFIX,
        streams: { events: { maxLen: 10 } },
      });
      queue.on('error', (error) => this.fail(server.failure('failed', error)));
      server.listener.on('message', (_channel: string, text: string) => this.hear(parse<Answer>(text) as Answer));
      await Promise.all([queue.waitUntilReady(), server.listener.subscribe(server.channel(this.id))]);
      await Promise.all([this.keep(server, queue), this.call(server)]);
      this.heartbeat = setInterval(() => this.beat(server), HEARTBEAT_MS);
      return { server, queue };
    } catch (error) {
      server.close();
      throw server.failure('cannot be used', error);
    }
  }

  private fitWorkers(): KnownWorker[] {
    return [...this.workers.values()].filter(({ unfit }) => unfit === undefined);
  }

  private attempt(work: (server: Server, queue: Queue<Order>) => Promise<unknown>): void {
    this.opened.then(
      ({ server, queue }) =>
        this.failure ?? work(server, queue).catch((error: unknown) => this.fail(server.failure('failed', error))),
      () => undefined,
    );
  }

  private call(server: Server, ended?: true): Promise<number> {
    const call: Call = { run: this.id, build: this.build, plugins: [...this.plugins], ended };
    return server.speaker.publish(server.channel(), JSON.stringify(call));
  }

  /** Jobs that the server has lost, as when they expired while this machine slept, are sent again. */
  private async keep(server: Server, queue: Queue<Order>): Promise<void> {
    for (const id of await renew(server.speaker, queue, [...this.pending.keys()])) this.held.add(id);
  }

  private beat(server: Server): void {
    this.beats++;
    this.attempt((_, queue) => Promise.all([this.call(server), this.keep(server, queue), server.ping()]));
    const reasons = new Set([...this.workers.values()].flatMap(({ unfit }) => unfit ?? []));
    for (const [id, { heardAt }] of this.workers) if (this.beats - heardAt > Beats.untilGone) this.workers.delete(id);
    if (this.fitWorkers().length > 0) this.deadline = this.beats + Beats.forReplacement;
    else if (reasons.size > 0 && this.pending.size === this.numbered && this.beats >= 2) {
      this.fail(new RunError(`No worker at ${server.address} can take this run. ${[...reasons].join(' ')}`));
    } else if (this.beats >= this.deadline) {
      const who = this.deadline === Beats.forFirstWorker ? 'There are no workers' : 'No workers are left';
      this.fail(
        new RunError(
          `${who} at ${server.address}. Start one with "evenmatch worker --queue" and that address. ${[...reasons].join(' ')}`.trim(),
        ),
      );
    }
    this.release();
  }

  private hear(answer: Answer): void {
    if (answer.kind === 'here') {
      this.workers.set(answer.worker, { ...answer, heardAt: this.beats });
      this.release();
    } else if (answer.kind === 'left') {
      this.workers.delete(answer.worker);
      // It may have taken this run for dead and wiped the queue. Adding a job that is still there does nothing.
      for (const id of this.pending.keys()) this.held.add(id);
    } else {
      // A job that was played twice, as its first worker stalled, is counted once.
      const pending = this.pending.get(answer.job);
      this.pending.delete(answer.job);
      if (answer.kind !== 'done') return pending?.reject(new RunError(answer.message));
      pending?.onTimed?.(answer.milliseconds);
      try {
        pending?.resolve(unpack(answer.result));
      } catch (cause) {
        pending?.reject(new RunError("A worker's answer cannot be read.", { cause }));
      }
    }
  }

  private release(): void {
    const fit = this.fitWorkers();
    if (fit.length === 0 || fit.some(({ plugins }) => plugins < this.plugins.size)) return;
    for (const jobId of this.held) {
      const order = this.pending.get(jobId)?.order;
      if (order)
        this.attempt((_, queue) => queue.add('job', order, { jobId, removeOnComplete: true, removeOnFail: true }));
    }
    this.held.clear();
  }

  private fail(error: Error): void {
    this.failure ??= error;
    for (const { reject } of this.pending.values()) reject(this.failure);
    this.pending.clear();
  }
}
