/** Problems as the page tells them. */
import { TooSlow } from '../../host/web/pool.js';
import { causeText, InputError, optionAt, type Located, type Place } from '../../scenario/input-error.js';
import { reasonOf, RunError } from '../../sim/errors.js';
import type { Path } from '../../sim/ruleset.js';

export interface Remark extends Partial<Place> {
  severity: 'error' | 'warning';
  text: string;
  /** To the value at fault, from the top of the scenario. */
  path?: Path;
}

/** What a piece of work ends with when it fails. Errors lose their class on the way out of a worker. */
export interface Failure {
  failure: Remark[];
  tooSlow?: boolean;
}

/** A sentence that sends its reader to a terminal. */
const COMMAND_LINE = /\s*"evenmatch [^"]*"[^.]*\.|, or `set` [^.]*/g;

export function remarkOf(problem: Located, severity: Remark['severity']): Remark {
  const { file, line, column } = problem;
  const text = causeText(problem)
    .replace(COMMAND_LINE, '')
    .replace(/`(\w+)`/g, '"$1"');
  const remedy = /^There is no (game )?file "/.test(text) ? ' Drop that file on this page.' : '';
  return { severity, text: text + remedy, ...(optionAt(problem) === undefined && { file, line, column }) };
}

export function failureOf(error: unknown): Failure {
  if (error instanceof InputError) return { failure: error.problems.map((problem) => remarkOf(problem, 'error')) };
  const blame = error instanceof RunError ? '' : 'This is a fault in evenmatch, not in your scenario: ';
  return { failure: [{ severity: 'error', text: blame + reasonOf(error) }], tooSlow: error instanceof TooSlow };
}
