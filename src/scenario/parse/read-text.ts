/** The one place where users' files become text. */
import { basename, dirname, join, parse } from 'pathe';
import { closest } from '../../sim/suggest.js';
import { InputError, refuse, type Place } from '../input-error.js';
import { grouped, LIMITS } from '../limits.js';
import type { Files } from './reader.js';

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Without a byte-order mark, UTF-16 shows by the zero beside its first letter.
  if (bytes[0] !== 0 && bytes[1] === 0) return 'utf-16le';
  if (bytes[0] === 0 && bytes[1] !== 0) return 'utf-16be';
  return 'utf-8';
}

/** The characters from 0x80 to 0x9f, which some versions of Node decode as control codes. */
const WINDOWS_1252 = '€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ';

function fromWindows(bytes: Uint8Array): string {
  const text = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return text.replace(/[\x80-\x9f]/g, (code) => WINDOWS_1252[code.charCodeAt(0) - 0x80]);
}

/** Also without what pasting leaves: a chat's code fences, a terminal's colours, and DOS's mark at the end. */
function withPlainEnds(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(/^```\w*$|\p{Cc}(?<![\n\t])\[[\d;]{0,20}m|\cZ(?![^])/gmu, '');
}

/**
 * Text with no byte-order mark and with `\n` for every line end. Given `onGuess`, a file that is not UTF-8 is read as
 * a spreadsheet on Windows saves it, and the first line that this affects is told.
 */
export function decode(bytes: Uint8Array, file: string, onGuess?: (place: Place) => void): string {
  const encoding = encodingOf(bytes);
  const text = withPlainEnds(new TextDecoder(encoding).decode(bytes)).replace(/^\ufeff+/, '');
  if (/^PK\cC\cD/.test(text)) {
    refuse({ file }, 'This is a workbook or a document, not a text file.', 'Save it as CSV, or as plain text.');
  }
  if (text.includes('\0')) refuse({ file }, 'This is not a text file.', 'Save it as plain text, in UTF-8.');
  if (text.split('\n', LIMITS.lines + 2).length > LIMITS.lines + 1) {
    refuse({ file }, `This file has more lines than the limit of ${grouped(LIMITS.lines)}.`);
  }
  const bad = text.indexOf('\uFFFD');
  if (bad >= 0) {
    const line = text.slice(0, bad).split('\n').length;
    // Any other sound character beyond ASCII shows that the file is UTF-8, and damaged.
    if (!onGuess || encoding !== 'utf-8' || /[\x80-\ufffc]/.test(text) || fromWindows(bytes).includes('ï¿½')) {
      refuse({ file, line }, 'This line has a character that cannot be read.', 'Save the file as UTF-8.');
    }
    onGuess({ file, line });
    return withPlainEnds(fromWindows(bytes));
  }
  return text;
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
    if (error instanceof InputError) throw error;
    const { code } = error as { code?: string };
    if (code === 'ENOENT' || code === 'ENOTDIR')
      refuse(place, from ? `There is no file "${file}".` : 'There is no such file.', similarFile(file, files));
    refuse(place, `${subject} cannot be read: ${code === 'EACCES' ? 'permission is denied' : code}.`);
  }
}
