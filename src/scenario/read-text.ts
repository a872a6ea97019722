/** The one place where users' files become text. */
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import { closest } from '../sim/suggest.js';
import { InputError, refuse, type Place } from './input-error.js';
import { LIMITS } from './limits.js';

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Without a byte-order mark, UTF-16 shows by the zero beside its first letter.
  if (bytes[0] !== 0 && bytes[1] === 0) return 'utf-16le';
  if (bytes[0] === 0 && bytes[1] !== 0) return 'utf-16be';
  return 'utf-8';
}

/** Text with no byte-order mark and with `\n` for every line end. */
export function decode(bytes: Uint8Array, file: string): string {
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes).replace(/\r\n?/g, '\n');
  if (text.includes('\0')) refuse({ file }, 'This is not a text file.', 'Save it as plain text, in UTF-8.');
  const bad = text.indexOf('\uFFFD');
  if (bad >= 0) {
    const line = text.slice(0, bad).split('\n').length;
    refuse({ file, line }, 'This line has a character that cannot be read.', 'Save the file as UTF-8.');
  }
  return text;
}

function similarFile(file: string): string | undefined {
  try {
    const names = readdirSync(dirname(file));
    const name = names.find((other) => parse(other).name === parse(file).name) ?? closest(basename(file), names);
    return name === undefined || name === basename(file) ? undefined : `Did you mean "${join(dirname(file), name)}"?`;
  } catch {
    return undefined;
  }
}

/** Reads a file. If another file named it, `from` is the place, and gets the blame when it is missing. */
export function readText(file: string, from?: Place): string {
  const place = from ?? { file };
  const subject = from ? `"${file}"` : 'This';
  const tooBig = `${subject} is larger than the limit of ${LIMITS.fileBytes / 1e6} MB.`;
  try {
    const stats = statSync(file);
    if (stats.isDirectory()) refuse(place, `${subject} is a folder, not a file.`, 'Name a file inside it.');
    if (stats.size > LIMITS.fileBytes) refuse(place, tooBig);
    const bytes = readFileSync(file);
    if (bytes.length > LIMITS.fileBytes) refuse(place, tooBig);
    return decode(bytes, file);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') {
      refuse(place, from ? `There is no file "${file}".` : 'There is no such file.', similarFile(file));
    }
    refuse(place, `${subject} cannot be read: ${code === 'EACCES' ? 'permission is denied' : code}.`);
  }
}
