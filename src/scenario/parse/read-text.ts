/** The one place where users' files become text. */
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { basename, dirname, join, parse } from 'pathe';
import { closest } from '../../sim/suggest.js';
import { InputError, refuse, type Place } from '../input-error.js';
import { grouped, LIMITS } from '../limits.js';
import type { Files } from './reader.js';

/** Thrown for a workbook that has yet to be turned into text. */
export class Unconverted extends Error {
  constructor(
    readonly file: string,
    readonly bytes: Uint8Array,
  ) {
    super(`"${file}" has not been converted.`);
  }
}

/** Without a byte-order mark, UTF-16 shows by the zero beside its first letter. */
const encodingOf = (bytes: Uint8Array): string =>
  getBOMEncoding(bytes) ?? (bytes[1] === 0 ? 'utf-16le' : bytes[0] === 0 ? 'utf-16be' : 'utf-8');

/** Also without what pasting leaves: a chat's code fences, a terminal's colours, and DOS's mark at the end. */
function withPlainEnds(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(/^```\w*$|\p{Cc}(?<![\n\t])\[[\d;]{0,20}m|\cZ(?![^])/gmu, '');
}

/** Text with no byte-order mark and with `\n` for every line end, whatever its length or faults. */
export function plainText(bytes: Uint8Array, encoding = encodingOf(bytes)): string {
  return withPlainEnds(new TextDecoder(encoding).decode(bytes)).replace(/^\ufeff+/, '');
}

/**
 * The `plainText` of a file that is sound. Given `onGuess`, a file that is not UTF-8 is read as a spreadsheet on
 * Windows saves it, and the first line that this affects is told.
 */
export function decode(bytes: Uint8Array, file: string, onGuess?: (place: Place) => void): string {
  const encoding = encodingOf(bytes);
  const text = plainText(bytes);
  if (/^PK\cC\cD/.test(text)) {
    refuse(
      { file },
      'This is a document, not a text file.',
      'Save it as plain text or, if it is a table, as .xlsx or CSV.',
    );
  }
  if (text.includes('\0')) refuse({ file }, 'This is not a text file.', 'Save it as plain text, in UTF-8.');
  if (text.split('\n', LIMITS.lines + 2).length > LIMITS.lines + 1) {
    refuse({ file }, `This file has more lines than the limit of ${grouped(LIMITS.lines)}.`);
  }
  const bad = text.indexOf('\uFFFD');
  if (bad < 0) return text;
  const [place, guess] = [{ file, line: text.slice(0, bad).split('\n').length }, plainText(bytes, 'windows-1252')];
  // Any other sound character beyond ASCII shows that the file is UTF-8, and damaged.
  if (!onGuess || encoding !== 'utf-8' || /[\x80-\ufffc]/.test(text) || guess.includes('ï¿½')) {
    refuse(place, 'This line has a character that cannot be read.', 'Save the file as UTF-8.');
  }
  onGuess(place);
  // Five bytes stand for no character in Windows-1252.
  return guess.replace(/[\x80-\x9f]/g, '?');
}

function similarFile(file: string, files: Files): string | undefined {
  const names = files.list(dirname(file));
  const name = names.find((other) => parse(other).name === parse(file).name) ?? closest(basename(file), names);
  return name === undefined || name === basename(file) ? undefined : `Did you mean "${join(dirname(file), name)}"?`;
}

/** Reads a file. If another file named it, `from` is the place, and gets the blame when it is missing. */
export function readBytes(file: string, files: Files, from?: Place, most: number = LIMITS.fileBytes): Uint8Array {
  const [place, subject] = from ? [from, `"${file}"`] : [{ file }, 'This'];
  if (files.kindOf(file) === 'folder') refuse(place, `${subject} is a folder, not a file.`, 'Name a file inside it.');
  try {
    const bytes = files.read(file, most + 1);
    return bytes.length > most ? refuse(place, `${subject} is larger than the limit of ${most / 1e6} MB.`) : bytes;
  } catch (error) {
    if (error instanceof InputError || error instanceof Unconverted) throw error;
    const { code } = error as { code?: string };
    if (code === 'ENOENT' || code === 'ENOTDIR')
      refuse(place, from ? `There is no file "${file}".` : 'There is no such file.', similarFile(file, files));
    refuse(place, `${subject} cannot be read: ${code === 'EACCES' ? 'permission is denied' : code}.`);
  }
}
