/** What every command does around its analysis: loading, warnings and the session. */
import { Session, type SessionHooks } from '../analysis/session.js';
import { supplyDex } from '../dex/dex.js';
import type { Overrides } from '../scenario/import/overrides.js';
import { readSource, type ScenarioInput, type Source } from '../scenario/import/source.js';
import { withWorkbooks } from '../scenario/import/workbook.js';
import { atOption, InputError, type Located } from '../scenario/input-error.js';
import { telling, type Reader } from '../scenario/parse/reader.js';
import { loadSource } from '../scenario/resolve/load.js';
import type { ResolveOptions } from '../scenario/resolve/resolve.js';
import type { Scenario } from '../scenario/resolve/scenario.js';
import type { Command } from './command.js';
import type { ExecutorOptions, Host } from './host.js';

export interface LoadHooks {
  /** Told of each warning, with its place, before any battle. */
  onWarning?: (warning: Located) => void;
  /** Told of each file that the scenario was read from, before any battle. */
  onFile?: (file: string) => void;
}

/** The options that only a program can give. */
export interface Hooks extends LoadHooks, SessionHooks {
  /** Told by `cost` of each thing that the rulebook forbids, with its place. */
  onIllegal?: (problem: Located) => void;
}

/** The options of every command that plays battles. */
export interface PlayOptions extends Overrides, ExecutorOptions, LoadHooks, SessionHooks {}

export class Context<Options extends Hooks> {
  /** Those that have been read so far. */
  readonly files = new Set<string>();
  readonly reader: Reader;

  constructor(
    readonly host: Host,
    readonly options: Options & PlayOptions,
  ) {
    this.reader = telling(host, (file) => {
      if (!this.files.has(file)) options.onFile?.(file);
      this.files.add(file);
    });
  }

  read(input: ScenarioInput): Source {
    return readSource(input, this.reader);
  }

  /** The scenario under the options, with its warnings told. */
  async resolve(source: Source, how: ResolveOptions): Promise<Scenario> {
    const scenario = await loadSource(source, { ...this.options, ...how });
    this.warn(scenario.warnings);
    return scenario;
  }

  load(input: ScenarioInput, how: ResolveOptions): Promise<Scenario> {
    return this.resolve(this.read(input), how);
  }

  /** Given a scenario, they join its own, and so are in the results too. */
  warn(warnings: readonly Located[], scenario?: Scenario): void {
    scenario?.warnings.push(...warnings);
    for (const warning of warnings) this.options.onWarning?.(warning);
  }

  /** Starts the workers, runs an analysis on them, and stops them however it ends. */
  async play<Result>(analyse: (session: Session) => Promise<Result>, { manyMatchups = false } = {}): Promise<Result> {
    const { signal, workers, queue, cache: folder } = this.options;
    signal?.throwIfAborted();
    const cache = await this.host.cache?.(folder, (reason) => {
      const message = `The cache cannot be written, so these battles will not be kept: ${reason}.`;
      // Nobody asked for the usual folder, and some machines have none.
      if (folder !== true) this.warn([{ ...atOption('cache'), message }]);
    });
    const executor = await this.host.executor({ workers, queue, manyMatchups });
    const finished = new AbortController();
    const aborted = new Promise<never>((_, reject) => {
      signal?.addEventListener('abort', () => reject(signal.reason as Error), { signal: finished.signal });
    });
    try {
      return await Promise.race([analyse(new Session(executor, this.options, cache)), aborted]);
    } finally {
      finished.abort();
      await executor.close();
    }
  }
}

/** Runs a command on a host. */
export async function perform<Input, Options extends Hooks, Results extends object>(
  command: Command<Input, Options, Results>,
  host: Host,
  input: Input,
  options: Options,
): Promise<Results> {
  options.signal?.throwIfAborted();
  supplyDex(host.dex);
  try {
    return await withWorkbooks(host.files, (files) => command.perform(input, new Context({ ...host, files }, options)));
  } catch (error) {
    if (error instanceof InputError) for (const warning of error.warnings) options.onWarning?.(warning);
    throw error;
  }
}
