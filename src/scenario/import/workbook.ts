/** Excel workbooks, which are read as the CSV of their one sheet of builds. */
import { refuse } from '../input-error.js';
import { LIMITS } from '../limits.js';
import { Unconverted } from '../parse/read-text.js';
import type { Files } from '../parse/reader.js';
import { findHeadings } from './table.js';

/** A workbook unpacks to so many times the size of its CSV. */
const SWELLING = 10;

/** A spreadsheet shows this many digits, so its 30 may be stored as 30.000000000000004. */
const DIGITS = 15;

function cellText(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().slice(0, 10);
  return String(typeof cell === 'number' ? Number(cell.toPrecision(DIGITS)) : (cell ?? ''));
}

const isWorkbook = (file: string, bytes: Uint8Array): boolean =>
  /\.xls[xm]$/i.test(file) && bytes[0] === 0x50 && bytes[1] === 0x4b;

/** What a person sees in a sheet and its stored values do not hold. Each pattern finds the cell. */
const UNSEEN: [RegExp, (cell: string) => string][] = [
  [/<c r="(\w+)"[^<>]* t="e"/, (cell) => `A cell that shows an error, such as ${cell}, is read as empty.`],
  [
    /<c r="(\w+)"[^<>]*><f[^<>]*>[^<]*<\/f><\/c>/,
    (cell) => `A formula whose result was not saved, such as ${cell}, is read as empty.`,
  ],
  [
    /<mergeCell ref="([A-Z]+(\d+):[A-Z]+(?!\2")\d+)"/,
    (cells) => `A cell that is merged down several rows, such as ${cells}, counts only in the first.`,
  ],
  [
    /(<xf numFmtId="(?:9|10)"[^<>]* xfId=|formatCode="[^"<>]*0%")/,
    () => 'A cell that shows a percentage is read as a fraction: 50% is 0.5.',
  ],
];

interface Workbook {
  sheets: { sheet: string; data: unknown[][] }[];
  warnings: string[];
}

async function workbookIn(bytes: Uint8Array): Promise<Workbook | undefined> {
  const [{ strFromU8, unzipSync }, { default: readWorkbook }] = await Promise.all([
    import('fflate'),
    import('read-excel-file/universal'),
  ]);
  let size = 0;
  const most = SWELLING * LIMITS.fileBytes;
  const parts = unzipSync(bytes, {
    filter: ({ name, originalSize }) => name.endsWith('.xml') && (size += originalSize) <= most,
  });
  if (size > most) return undefined;
  const xml = Object.values(parts)
    .map((part) => strFromU8(part))
    .join('');
  const warnings = UNSEEN.flatMap(([pattern, say]) => pattern.exec(xml)?.slice(1, 2).map(say) ?? []);
  return { sheets: await readWorkbook(new Blob([bytes as Uint8Array<ArrayBuffer>])), warnings };
}

interface Converted {
  csv: Uint8Array;
  warnings: string[];
}

async function csvOf({ file, bytes }: Unconverted): Promise<Converted> {
  const { stringify } = await import('csv-stringify/browser/esm/sync');
  const workbook = await workbookIn(bytes).catch(() =>
    refuse({ file }, 'This workbook is damaged.', 'Save it again, or as CSV.'),
  );
  if (!workbook) refuse({ file }, 'This workbook is too large.', 'Save only its sheet of builds, as CSV.');
  const { sheets, warnings } = workbook;
  const texts = sheets.map(({ sheet, data }) => ({
    sheet,
    rows: data.length,
    text: stringify(data.map((row) => row.map(cellText))),
  }));
  const tables = texts.filter(({ text }) => findHeadings(text));
  if (tables.length > 1) {
    const message = `Several sheets of this workbook could hold the builds: ${tables.map(({ sheet }) => `"${sheet}"`).join(', ')}.`;
    refuse({ file }, message, 'Save the one that does as CSV, or as a workbook of its own.');
  }
  const read = tables.at(0) ?? texts.at(0);
  if (texts.some((each) => each !== read && each.rows > 1))
    warnings.unshift(`Only the sheet "${read?.sheet}" is read, as no other has a column headed "Name" or "Species".`);
  return { csv: new TextEncoder().encode(read?.text ?? ''), warnings };
}

/** Reading is synchronous and the library is not, so `load` is begun again after each workbook that it comes upon. */
export async function withWorkbooks<Result>(files: Files, load: (files: Files) => Promise<Result>): Promise<Result> {
  const converted = new Map<string, Converted>();
  const read: Files['read'] = (file, mostBytes) => {
    const bytes = files.read(file, mostBytes);
    if (!isWorkbook(file, bytes) || bytes.length > LIMITS.fileBytes) return bytes;
    const csv = converted.get(files.realPath(file))?.csv;
    if (!csv) throw new Unconverted(file, bytes);
    return csv;
  };
  const warningsOn = (file: string): string[] => converted.get(files.realPath(file))?.warnings ?? [];
  for (;;) {
    try {
      return await load({ ...files, read, warningsOn });
    } catch (error) {
      if (!(error instanceof Unconverted)) throw error;
      converted.set(files.realPath(error.file), await csvOf(error));
    }
  }
}
