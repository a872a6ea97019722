/** Excel workbooks, which are read as the CSV of their one sheet of builds. */
import { refuse } from '../input-error.js';
import { LIMITS } from '../limits.js';
import { Unconverted } from '../parse/read-text.js';
import type { Files } from '../parse/reader.js';
import { findHeadings } from './table.js';

/** A workbook unpacks to so many times the size of its CSV. */
const SWELLING = 10;

const cellText = (cell: unknown): string =>
  cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? '');
const isWorkbook = (file: string, bytes: Uint8Array): boolean =>
  /\.xls[xm]$/i.test(file) && bytes[0] === 0x50 && bytes[1] === 0x4b;

async function sheetsIn(bytes: Uint8Array): Promise<{ sheet: string; data: unknown[][] }[] | undefined> {
  const [{ unzipSync }, { default: readWorkbook }] = await Promise.all([
    import('fflate'),
    import('read-excel-file/universal'),
  ]);
  let size = 0;
  unzipSync(bytes, { filter: ({ name, originalSize }) => name.endsWith('.xml') && (size += originalSize) < 0 });
  return size > SWELLING * LIMITS.fileBytes ? undefined : readWorkbook(new Blob([bytes as Uint8Array<ArrayBuffer>]));
}

async function csvOf({ file, bytes }: Unconverted): Promise<Uint8Array> {
  const { stringify } = await import('csv-stringify/browser/esm/sync');
  const sheets = await sheetsIn(bytes).catch(() =>
    refuse({ file }, 'This workbook is damaged.', 'Save it again, or as CSV.'),
  );
  if (!sheets) refuse({ file }, 'This workbook is too large.', 'Save only its sheet of builds, as CSV.');
  const texts = sheets.map(({ sheet, data }) => ({ sheet, text: stringify(data.map((row) => row.map(cellText))) }));
  const tables = texts.filter(({ text }) => findHeadings(text));
  if (tables.length > 1) {
    const message = `Several sheets of this workbook could hold the builds: ${tables.map(({ sheet }) => `"${sheet}"`).join(', ')}.`;
    refuse({ file }, message, 'Save the one that does as CSV, or as a workbook of its own.');
  }
  return new TextEncoder().encode((tables[0] ?? texts[0])?.text ?? '');
}

/** Reading is synchronous and the library is not, so `load` is begun again after each workbook that it comes upon. */
export async function withWorkbooks<Result>(files: Files, load: (files: Files) => Promise<Result>): Promise<Result> {
  const converted = new Map<string, Uint8Array>();
  const read: Files['read'] = (file, mostBytes) => {
    const bytes = files.read(file, mostBytes);
    if (!isWorkbook(file, bytes) || bytes.length > LIMITS.fileBytes) return bytes;
    const csv = converted.get(files.realPath(file));
    if (!csv) throw new Unconverted(file, bytes);
    return csv;
  };
  for (;;) {
    try {
      return await load({ ...files, read });
    } catch (error) {
      if (!(error instanceof Unconverted)) throw error;
      converted.set(files.realPath(error.file), await csvOf(error));
    }
  }
}
