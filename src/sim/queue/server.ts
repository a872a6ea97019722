import type * as BullMq from 'bullmq';
import type { Redis } from 'ioredis';
import { RunError } from '../errors.js';
import { PREFIX } from './protocol.js';

const TIMEOUT_MS = 5000;

/** The address without its name and password, or nothing if it is no address of a Redis server. */
export function publicAddress(url: string): string | undefined {
  if (!URL.canParse(url)) return undefined;
  const { protocol, host, pathname, search, hash } = new URL(url);
  // An unescaped character in a password would push part of it into these.
  const sound = /^rediss?:$/.test(protocol) && host !== '' && /^(\/\d*)?$/.test(pathname) && search + hash === '';
  return sound ? `${protocol}//${host}${pathname}` : undefined;
}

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

/** Connections to Redis or Valkey that fail at once and for good, where the libraries would wait for ever. */
export class Server {
  readonly address: string;
  /** For commands, and for hearing messages. */
  readonly speaker: Redis;
  readonly listener: Redis;
  private readonly clients: Redis[] = [];
  private reason = 'it closed the connection';
  private closing = false;

  private constructor(
    private readonly url: string,
    readonly bullmq: typeof BullMq,
    private readonly Client: typeof Redis,
  ) {
    this.address = publicAddress(url) ?? 'the queue';
    this.speaker = this.client(TIMEOUT_MS);
    this.listener = this.client(TIMEOUT_MS);
  }

  /** `onLost` is told if the server goes away later. */
  static async connect(url: string, onLost: (error: RunError) => void): Promise<Server> {
    const { bullmq, Client } = await loadLibraries();
    const server = new Server(url, bullmq, Client);
    try {
      await Promise.all(server.clients.map((client) => client.connect()));
      await server.speaker.ping();
    } catch (error) {
      const failure = server.failure('cannot be reached', server.reason.startsWith('it closed') ? error : undefined);
      server.close();
      throw failure;
    }
    for (const client of server.clients) client.on('end', () => server.closing || onLost(server.failure('was lost')));
    return server;
  }

  /** Another connection. BullMQ's workers block on theirs, so those have no time limit. */
  client(commandTimeout?: number): Redis {
    const options = {
      lazyConnect: true,
      retryStrategy: null,
      maxRetriesPerRequest: null,
      connectTimeout: TIMEOUT_MS,
      commandTimeout,
    };
    const client = new this.Client(this.url, options).on('error', (error: Error) => (this.reason = error.message));
    if (commandTimeout !== undefined) this.clients.push(client);
    return client;
  }

  /** Channels, unlike keys, are shared by all of a server's databases. Without a run, it is the one for calls. */
  channel(run = 'calls'): string {
    return `${PREFIX}:${this.speaker.options.db ?? 0}:${run}`;
  }

  /** An error that never holds the password. */
  failure(what: string, cause?: unknown): RunError {
    let reason = (cause instanceof Error && cause.message) || this.reason;
    const { password } = this.speaker.options;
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
    for (const client of this.clients) client.disconnect();
  }
}
