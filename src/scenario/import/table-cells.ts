/** A table's cells as they were written, for writing it back with some changed. */
import { parse } from 'csv-parse/browser/esm/sync';
import type { Files } from '../parse/reader.js';
import { openFile } from './index.js';
import { csvOptions, findHeadings } from './table.js';

export interface TableCells {
  delimiter: string;
  rows: string[][];
}

/** With the line on which each row starts, and the index of the headings' row. Nothing if the file is no table. */
export function readCells(
  file: string,
  files: Files,
): (TableCells & { lines: number[]; headings: number }) | undefined {
  const { text, layout } = openFile(file, undefined, { files, imports: 0, notes: [] });
  const found = layout === 'table' ? findHeadings(text) : undefined;
  if (!found) return undefined;
  const rows = parse(text.trimEnd(), csvOptions(found.delimiter));
  let next = 1;
  const lines = rows.map((cells) => {
    const line = next;
    next += cells.join('').split('\n').length;
    return line;
  });
  return { delimiter: found.delimiter, rows, lines, headings: lines.findLastIndex((line) => line <= found.index + 1) };
}
