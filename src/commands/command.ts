/** What a command is. The library and the command line are both built from this, and know no command by name. */
import type { Output } from '../report/kit/output-kinds.js';
import type { Page } from '../report/kit/page.js';
import type { Context, Hooks } from './context.js';

export interface CommandOption {
  /** What its value is, in a word. A switch has none, and no output may replace a `file`. */
  value?: string;
  /** An option without help is accepted, but not offered. */
  help?: string;
  /** It may be given several times. */
  many?: true;
  /** An option or output that it cannot be used with. */
  conflicts?: string;
}

export interface Command<Input = unknown, Options extends Hooks = Hooks, Results extends object = object> {
  name: string;
  input: { name: string; help: string; many?: true; optional?: true };
  options: Record<Exclude<keyof Options, keyof Hooks>, CommandOption> & Record<string, CommandOption>;
  examples?: string[];
  perform(input: Input, context: Context<Options>): Promise<Results>;
  /** The results for a terminal. */
  text(results: Results, view: Options & { columns: number }): string;
  /** The HTML report. */
  page?(results: Results): Page;
  /** By the names that ask for them. Every command has `json` without saying so. */
  outputs?: Record<string, Output<Results>>;
  /** Whether the results should stop a script. */
  failed?(results: Results): boolean;
  /** What to tell GitHub Actions. `inRepository` gives a file's path from the root of the repository. */
  review?(results: Results, inRepository: (file: string) => string): { annotations: string; summary: string };
}
