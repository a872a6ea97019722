import { randomUUID } from 'node:crypto';
import type { Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import type { PluginFile } from '../../../sim/jobs.js';
import type { ThreadPool } from '../pool.js';
import type { Address } from './address.js';
import { HEARTBEAT_MS, PREFIX, RUN_ID, pack, parse, unpack, type Answer, type Call, type Order } from './protocol.js';
import { Server, TIMEOUT_MS, isRefusal } from './server.js';

/** Heartbeats of silence after which a run is taken to have been killed. */
const RUN_IS_DEAD = 30;
/** A killed worker's jobs are given to another after about this long. BullMQ's default is a minute. */
const LOCK_MS = 3000;
/** A run is passed over once its connections have failed this often with no job played between. */
const MOST_TRIES = 3;

type Threads = Pick<ThreadPool, 'run' | 'close'>;

export interface WorkerOptions {
  address: Address;
  build: string;
  threads: number;
  /** Starts that many. */
  startThreads(): Threads;
  /** The only code that it will run, besides the built-in rulesets, as the files are now. */
  plugins(): PluginFile[];
  signal: AbortSignal;
  onNews(news: string): void;
}

/** Work for one run, on threads of its own, so that ending it or a hang in it touches no other. */
interface Shift {
  worker: Worker<Order>;
  connection: Redis;
  pool: Threads;
  /** By fingerprint. Threads that have loaded one play it to the end of the run, whatever becomes of its files. */
  plugins: Map<string, PluginFile>;
  silence: number;
  jobs: number;
}

function lacking(wanted: Call['plugins'], copies: Shift['plugins']): string | undefined {
  const missing = wanted.find(([, fingerprint]) => !copies.has(fingerprint));
  return (
    missing &&
    `A worker has not been started with --plugin and the same copy of ${missing[0]}, or its copy has been edited.`
  );
}

class QueueWorker {
  private readonly id = randomUUID();
  private readonly shifts = new Map<string, Shift>();
  private readonly refused = new Set<string>();
  private readonly failures = new Map<string, { tries: number; reason: string }>();

  constructor(
    private readonly server: Server,
    private readonly options: WorkerOptions,
    private readonly fail: (error: unknown) => void,
  ) {}

  hear({ run, build, plugins, ended }: Partial<Call>): void {
    if (typeof run !== 'string' || !RUN_ID.test(run) || !Array.isArray(plugins) || !plugins.every(Array.isArray))
      return;
    if (ended) {
      this.refused.delete(run);
      this.failures.delete(run);
      return void this.leave(run, true).catch(this.fail);
    }
    const copies = this.copiesOf(run, plugins);
    const unfit = this.objection(run, build) ?? lacking(plugins, copies);
    if (unfit === undefined) {
      this.refused.delete(run);
      Object.assign(this.shifts.get(run) ?? this.join(run), { plugins: copies, silence: 0 });
    } else this.passOver(run, unfit);
    this.say(run, {
      kind: 'here',
      worker: this.id,
      threads: this.options.threads,
      plugins: plugins.length,
      unfit,
    }).catch(this.fail);
  }

  beat(): void {
    this.server.ping().catch(this.fail);
    for (const [run, shift] of this.shifts) {
      if (++shift.silence > RUN_IS_DEAD) this.leave(run, true).catch(this.fail);
      else shift.connection.ping().catch((error: unknown) => this.lose(run, shift, error));
    }
  }

  async leaveAll(): Promise<void> {
    await Promise.allSettled([...this.shifts.keys()].map((run) => this.leave(run, false)));
  }

  /** Paths come from this worker's own command line alone; the queue gives only fingerprints. */
  private copiesOf(run: string, wanted: Call['plugins']): Shift['plugins'] {
    const copies = new Map(this.shifts.get(run)?.plugins);
    if (lacking(wanted, copies) !== undefined) {
      for (const own of this.options.plugins())
        if (wanted.some(([, fingerprint]) => fingerprint === own.fingerprint)) copies.set(own.fingerprint, own);
    }
    return copies;
  }

  private objection(run: string, build: unknown): string | undefined {
    if (build !== this.options.build)
      return `The run is of evenmatch ${String(build)}, but a worker is of ${this.options.build}.`;
    const failure = this.failures.get(run);
    return failure && failure.tries >= MOST_TRIES ? failure.reason : undefined;
  }

  private passOver(run: string, reason: string): void {
    if (!this.refused.has(run)) this.options.onNews(`Passed over a run. ${reason}`);
    this.refused.add(run);
    this.leave(run, false).catch(this.fail);
  }

  /** Ends a shift whose connections have failed. The run's next call starts another. */
  private lose(run: string, shift: Shift, cause: unknown): void {
    if (this.shifts.get(run) !== shift) return;
    const { message } = this.server.failure('failed a worker', cause);
    // A full server hangs up so soon that its own reason is often lost.
    const reason = `${message} Each worker needs 2 connections and 2 more for each run: see the server's maxclients.`;
    const tries = (this.failures.get(run)?.tries ?? 0) + 1;
    this.failures.set(run, { tries, reason: isRefusal(cause) ? message : reason });
    this.options.onNews(message);
    this.leave(run, false).catch(this.fail);
  }

  private say(run: string, answer: Answer): Promise<number> {
    return this.server.speaker.publish(this.server.channel(run), JSON.stringify(answer));
  }

  private join(run: string): Shift {
    const { threads } = this.options;
    const lose = (cause: Error): void => this.lose(run, shift, cause);
    const connection = this.server.client(lose);
    const settings = {
      connection,
      prefix: PREFIX,
      concurrency: 2 * threads,
      lockDuration: LOCK_MS,
      stalledInterval: LOCK_MS / 2,
      // Seconds for which BullMQ blocks on an empty queue, which must be within a connection's time limit.
      drainDelay: TIMEOUT_MS / 2 / 1000,
    };
    // However many workers are killed under a job, it is not the job's fault.
    const worker = new this.server.bullmq.Worker<Order>(run, ({ id = '', data }) => this.work(run, id, data), {
      ...settings,
      maxStalledCount: 1e6,
    });
    // Its other errors are of a lost lock, which only means that a job is played twice.
    worker.on('error', (error) => isRefusal(error) && lose(error));
    const pool = this.options.startThreads();
    const shift: Shift = { worker, connection, pool, plugins: new Map(), silence: 0, jobs: 0 };
    this.shifts.set(run, shift);
    this.options.onNews('Joined a run.');
    return shift;
  }

  private async work(run: string, id: string, order: Order): Promise<void> {
    const shift = this.shifts.get(run);
    const play = async ({ pool }: Shift): Promise<Answer | undefined> => {
      const copies = this.copiesOf(run, order.plugins);
      const plugins = order.plugins.flatMap(([name, fingerprint]) =>
        [copies.get(fingerprint) ?? []].flat().map((own) => [name, own] as const),
      );
      try {
        let milliseconds = 0;
        const result = await pool.run(unpack(order.job), (time) => (milliseconds = time), new Map(plugins));
        return { kind: 'done', job: id, result: pack(result), milliseconds };
      } catch (error) {
        // A thread refuses to load a plug-in that has been edited, which is no fault of the job's.
        const unfit = lacking(order.plugins, new Map(this.options.plugins().map((own) => [own.fingerprint, own])));
        if (unfit === undefined) throw error;
        if (this.shifts.get(run) === shift) this.passOver(run, unfit);
        return undefined;
      }
    };
    const answer =
      shift &&
      (await play(shift).catch((error: Error): Answer => ({ kind: 'failed', job: id, message: error.message })));
    // A job cut short by leaving is left to stall, so that another worker takes it.
    if (!shift || !answer || this.shifts.get(run) !== shift) return new Promise(() => undefined);
    shift.jobs++;
    this.failures.delete(run);
    // If the answer cannot be sent, this worker ends, and the job stalls instead of vanishing.
    await this.say(run, answer).catch((error: unknown) => new Promise(() => this.fail(error)));
  }

  private async leave(run: string, over: boolean): Promise<void> {
    const shift = this.shifts.get(run);
    if (!shift) return;
    this.shifts.delete(run);
    this.options.onNews(`Left a run after ${shift.jobs} ${shift.jobs === 1 ? 'job' : 'jobs'}.`);
    const stopped = shift.pool.close();
    shift.worker.close(true).catch(() => undefined);
    // Once the server has answered this, nothing more of the worker's can reach the queue.
    await Promise.race([
      shift.connection.quit().catch(() => undefined),
      this.server.speaker.ping().then(() => stopped),
    ]);
    shift.connection.disconnect();
    if (over) await this.server.wipe(run);
    await Promise.all([this.say(run, { kind: 'left', worker: this.id }), stopped]);
  }
}

/** Plays jobs for every run on a queue, until the signal ends it. Rejects with a `RunError` if the server is lost. */
export async function serve(options: WorkerOptions): Promise<void> {
  if (options.signal.aborted) return;
  let [stop, fail]: ((error?: unknown) => void)[] = [];
  const ended = new Promise((resolve, reject) => ([stop, fail] = [resolve, reject]));
  options.signal.addEventListener('abort', stop, { once: true });
  const server = await Server.connect(options.address, fail);
  const failed = (error: unknown): void => fail(server.failure('was lost', error));
  const worker = new QueueWorker(server, options, failed);
  const heartbeat = setInterval(() => worker.beat(), HEARTBEAT_MS);
  server.listener.on('message', (_channel: string, text: string) => worker.hear(parse<Call>(text)));
  const ready = `Waiting for runs at ${server.address}, with ${options.threads} ${options.threads === 1 ? 'thread' : 'threads'}.`;
  server.listener.subscribe(server.channel()).then(() => options.onNews(ready), failed);
  try {
    await ended;
  } finally {
    clearInterval(heartbeat);
    server.listener.removeAllListeners('message');
    await worker.leaveAll();
    server.close();
  }
}
