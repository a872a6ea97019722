import { stringify } from 'csv-stringify/sync';
import type { Estimate } from '../stats/types.js';
import { plain } from './terminal.js';

/** Null is an empty cell: something that was not measured. */
export type Cell = string | number | null;
export type Field = [column: string, cell: Cell];

/** CSV that a spreadsheet opens as UTF-8, and in which no name is taken for a formula or holds a control character. */
export function csv(columns: string[], rows: Cell[][]): string {
  return stringify(
    [columns, ...rows].map((row) => row.map((cell) => (typeof cell === 'string' ? plain(cell) : cell))),
    {
      bom: true,
      escape_formulas: true,
      // The minus sign of a number is no formula.
      cast: { number: (value) => ({ value: String(value), escape_formulas: false }) },
    },
  );
}

/** The columns `name`, `name.low` and `name.high`. */
export function estimateFields(name: string, estimate: Estimate | null | undefined): Field[] {
  return [
    [name, estimate?.value ?? null],
    [`${name}.low`, estimate?.low ?? null],
    [`${name}.high`, estimate?.high ?? null],
  ];
}
