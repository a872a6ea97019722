import { stringify } from 'csv-stringify/browser/esm/sync';
import type { Estimate } from '../../stats/types.js';
import type { Output } from './output-kinds.js';
import { plain } from './terminal.js';

/** Null is an empty cell: something that was not measured. */
export type Cell = string | number | null;
export type CsvField = [column: string, cell: Cell];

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

/** A `csv` whose rows name their own columns. */
export function fieldsCsv(rows: CsvField[][]): string {
  const columns = (rows.at(0) ?? []).map(([column]) => column);
  return csv(
    columns,
    rows.map((row) => row.map(([, cell]) => cell)),
  );
}

/** The columns `name`, `name.low` and `name.high`. */
export function estimateFields(name: string, estimate: Estimate | null | undefined): CsvField[] {
  return [
    [name, estimate?.value ?? null],
    [`${name}.low`, estimate?.low ?? null],
    [`${name}.high`, estimate?.high ?? null],
  ];
}

/** An earlier table is known by the columns of `estimateFields`, or by the headings of the two that have none. */
const CSV_KIND = {
  called: 'table of results',
  opening: /^.*,([\w.]+),\1\.low,\1\.high\b|^rule,name,kind,from,from\.step,|^study,case,variant,ruleset,trials,/,
};

export function csvOutput<Results>(render: (results: Results) => string): Output<Results> {
  return { label: 'CSV', kind: CSV_KIND, help: 'write the results as CSV; with -, to standard output', render };
}
