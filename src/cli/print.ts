/** Results go to standard output, and everything else to standard error. */
import { plain } from '../report/terminal.js';
import { InputError, placeText } from '../scenario/input-error.js';
import type { Located } from '../scenario/scenario.js';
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

function printLocated(problem: Located, label = ''): void {
  note(plain(`${placeText(problem)}: ${label}${problem.message}`));
  if (problem.hint) note(plain(`  ${problem.hint}`));
}

export function printWarning(warning: Located): void {
  printLocated(warning, 'warning: ');
}

/** Says why a command failed, and returns its exit code. */
export function printFailure(error: unknown): number {
  if (error instanceof InputError) {
    for (const warning of error.warnings) printWarning(warning);
    for (const problem of error.problems) printLocated(problem);
    if (error.problems.length > 1) note(`\n${error.problems.length} problems.`);
    return EXIT.badInput;
  }
  if (error instanceof RunError) note(`The run failed. ${error.message}`);
  else note(`This is a fault in evenmatch, not in your scenario.\n${error instanceof Error ? error.stack : error}`);
  return EXIT.runFailed;
}
