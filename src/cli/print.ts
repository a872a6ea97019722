/** Results go to standard output, and everything else to standard error. */
import { placeWithFlag, withFlags } from '../report/kit/flags.js';
import { plain } from '../report/kit/terminal.js';
import { InputError, placeText, type Located } from '../scenario/input-error.js';
import { RunError } from '../sim/errors.js';
import { EXIT } from './exit-codes.js';

const WIDEST = 120;

export function say(text: string): void {
  process.stdout.write(text.endsWith('\n') ? text : `${text}\n`);
}

export function note(text: string): void {
  process.stderr.write(`${text.split('\n').map(plain).join('\n')}\n`);
}

/** The width to fit text to. */
export function columns(): number {
  return Math.min(process.stdout.columns || WIDEST, WIDEST);
}

let optionNames: readonly string[] = [];

/** From now on, messages that name these options name their flags. */
export function speakOf(options: readonly string[]): void {
  optionNames = options;
}

function printLocated(problem: Located, label = ''): void {
  note(plain(`${placeText(placeWithFlag(problem))}: ${label}${withFlags(problem.message, optionNames)}`));
  if (problem.hint) note(plain(`  ${withFlags(problem.hint, optionNames)}`));
}

export function printWarning(warning: Located): void {
  if (!warning.summed) printLocated(warning, 'warning: ');
}

/** Says why a command failed, and returns its exit code. */
export function printFailure(error: unknown): number {
  if (error instanceof InputError) {
    for (const problem of error.problems) printLocated(problem);
    if (error.problems.length > 1) note(`\n${error.problems.length} problems.`);
    return EXIT.badInput;
  }
  if (error instanceof RunError) note(`The run failed. ${error.message}`);
  else note(`This is a fault in evenmatch, not in your scenario.\n${error instanceof Error ? error.stack : error}`);
  return EXIT.runFailed;
}
