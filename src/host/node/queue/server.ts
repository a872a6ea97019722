import type * as BullMq from 'bullmq';
import type { Redis, RedisOptions } from 'ioredis';
import { RunError } from '../../../sim/errors.js';
import type { Address } from './address.js';
import { expireWrites } from './expiry.js';
import { PREFIX } from './protocol.js';

/** How long any connection waits for the server. */
export const TIMEOUT_MS = 5000;

async function loadLibraries(): Promise<{ bullmq: typeof BullMq; Client: typeof Redis }> {
  try {
    const [bullmq, ioredis] = await Promise.all([import('bullmq'), import('ioredis')]);
    return { bullmq, Client: ioredis.Redis };
  } catch (cause) {
    throw new RunError('A queue needs two more packages. Install them beside evenmatch: npm install bullmq ioredis', {
      cause,
    });
  }
}

/** Whether the server itself answered with this error. */
export function isRefusal(error: unknown): boolean {
  return error instanceof Error && error.name === 'ReplyError';
}

/** Connections to Redis or Valkey that fail at once and for good, where the libraries would wait for ever. */
export class Server {
  readonly address: string;
  /** For commands, and for hearing messages. */
  readonly speaker: Redis;
  readonly listener: Redis;
  private readonly options: Address['options'];
  private closing = false;

  private constructor(
    { text, options }: Address,
    readonly bullmq: typeof BullMq,
    private readonly Client: typeof Redis,
    onLost: (error: RunError) => void,
  ) {
    this.address = text;
    this.options = options;
    const lost = (cause: Error): void => void (this.closing || onLost(this.failure('was lost', cause)));
    this.speaker = this.client(lost);
    this.listener = this.client(lost);
  }

  /** `onLost` is told if the server goes away later. */
  static async connect(address: Address, onLost: (error: RunError) => void): Promise<Server> {
    const { bullmq, Client } = await loadLibraries();
    let open = false;
    const server = new Server(address, bullmq, Client, (error) => open && onLost(error));
    const clients = [server.speaker, server.listener];
    // ioredis tells of a database that is not there by this event alone, and goes on in database 0.
    const refused = new Promise((_, reject) => clients.forEach((client) => client.once('error', reject)));
    try {
      await Promise.race([refused, Promise.all(clients.map((client) => client.connect())).then(() => server.ping())]);
    } catch (error) {
      server.close();
      throw server.failure(isRefusal(error) ? 'cannot be used' : 'cannot be reached', error);
    }
    open = true;
    return server;
  }

  /** Another connection. `onLost` is told if it is refused or ends, and likewise of any copy that BullMQ makes of it. */
  client(onLost: (cause: Error) => void, { connectionName }: RedisOptions = {}): Redis {
    const client = new this.Client({
      ...this.options,
      connectionName,
      lazyConnect: true,
      retryStrategy: null,
      maxRetriesPerRequest: null,
      connectTimeout: TIMEOUT_MS,
      commandTimeout: TIMEOUT_MS,
    });
    client.on('error', onLost).on('end', () => onLost(new Error('it closed the connection')));
    client.duplicate = (options) => this.client(onLost, options);
    expireWrites(client);
    return client;
  }

  /** A connection that has gone silent shows only when it is asked something. */
  async ping(): Promise<void> {
    await Promise.all([this.speaker.ping(), this.listener.ping()]);
  }

  /** Channels, unlike keys, are shared by all of a server's databases. Without a run, it is the one for calls. */
  channel(run = 'calls'): string {
    return `${PREFIX}:${this.options.db}:${run}`;
  }

  /** An error that never holds the password. */
  failure(what: string, cause: unknown): RunError {
    // A name with several addresses fails with an error for each, and no message.
    const first: unknown = cause instanceof AggregateError ? cause.errors[0] : cause;
    let reason = first instanceof Error ? first.message.trim() : String(first);
    const { password } = this.options;
    if (password) reason = reason.replaceAll(password, '***').replaceAll(encodeURIComponent(password), '***');
    return new RunError(`The queue's server at ${this.address} ${what}: ${reason.replace(/\.$/, '')}.`);
  }

  /** Deletes all that BullMQ keeps for a run. */
  async wipe(run: string): Promise<void> {
    for await (const keys of this.speaker.scanStream({ match: `${PREFIX}:${run}:*`, count: 1000 }) as AsyncIterable<
      string[]
    >) {
      if (keys.length > 0) await this.speaker.del(keys);
    }
  }

  close(): void {
    this.closing = true;
    this.speaker.disconnect();
    this.listener.disconnect();
  }
}
