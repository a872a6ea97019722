import { appendFileSync } from 'node:fs';
import { normalize, relative, sep } from 'node:path';
import type { Command } from '../commands/command.js';
import { whyFailed } from '../host/node/outputs.js';
import { note } from './print.js';

/** GitHub looks for a file from the root of the repository, whichever folder the step runs in. */
function inRepository(file: string): string {
  const path = relative(process.env.GITHUB_WORKSPACE ?? '.', file);
  return (path.startsWith('..') ? normalize(file) : path).replaceAll(sep, '/');
}

/** Annotations go to standard error if standard output is taken; GitHub reads both. */
export function tellGitHub(command: Command, results: object, piped: boolean): void {
  const review = command.review?.(results, inRepository);
  if (!review) return;
  (piped ? process.stderr : process.stdout).write(review.annotations);
  const file = process.env.GITHUB_STEP_SUMMARY;
  try {
    if (file) appendFileSync(file, `${review.summary}\n`);
  } catch (error) {
    note(`The step summary could not be written: ${whyFailed(error)}.`);
  }
}
