import { mkdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Paths appear in messages that tests search, so these letters spell no word or number. `mkdtemp`'s may spell "NaN". */
const LETTERS = 'jqwz';
const spell = (number) => number.toString(LETTERS.length).replace(/./g, (digit) => LETTERS[digit]);

let made = 0;

/** A new, empty folder, whose name starts with `prefix`. */
export function scratchFolder(prefix = 'evenmatch-', parent = tmpdir()) {
  const path = join(parent, `${prefix}${spell(process.pid)}_${spell(made++)}`);
  // A killed process with the same id may have left it.
  rmSync(path, { recursive: true, force: true });
  mkdirSync(path, { recursive: true });
  return path;
}
