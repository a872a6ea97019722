/** The frame of a command's text for the terminal, and its tables of figures. */
import stringWidth from 'string-width';
import type { Finding } from './findings.js';
import { roundedUp, type Rounded } from './format.js';
import { fitTable, table, wrap, type TableColumn } from './terminal.js';

/** Prose is hard to read in longer lines. */
const MAX_PROSE = 110;
const MARGIN = 'Give or take';

export type TextCell = string | Rounded;

export const prose = (text: string, width: number, lead = ''): string => wrap(text, Math.min(width, MAX_PROSE), lead);
const shown = (cell: TextCell): string => (typeof cell === 'string' ? cell : cell.short);

/** The widest margin among some cells. */
function marginOf(cells: readonly TextCell[]): string {
  const widest = Math.max(0, ...cells.map((cell) => (typeof cell === 'string' ? 0 : cell.margin)));
  return widest > 1e-9 ? `±${roundedUp(widest)}` : '';
}

/** A `fitTable` whose last row says how wide each column's intervals are at most. */
export function figureTable(
  columns: readonly TableColumn[],
  rows: readonly (readonly TextCell[])[],
  width: number,
): string {
  const margins = columns.map((_, i) => marginOf(rows.map((row) => row[i] ?? '')));
  const named = Math.max(
    0,
    columns.findIndex(({ align }) => align !== 'right'),
  );
  const last = margins.some(Boolean) ? [margins.with(margins.findIndex(Boolean) > named ? named : 0, MARGIN)] : [];
  return rows.length > 0 ? fitTable(columns, [...rows.map((row) => row.map(shown)), ...last], width) : '';
}

/** Rows of a label and a cell for each title, in as many tables as the width calls for. Each row ends with its margin. */
export function sideBySide(titles: readonly string[], rows: readonly [string, TextCell[]][], width: number): string[] {
  const tableOf = (from: number, to: number): string => {
    const lines = rows.map(([label, all]) => [label, ...all.slice(from, to).map(shown), marginOf(all.slice(from, to))]);
    const heads = [...titles.slice(from, to), ...(lines.some((line) => line.at(-1)) ? [MARGIN] : [])];
    return table([{ title: '' }, ...heads.map((title): TableColumn => ({ title, align: 'right' }))], lines);
  };
  const tables: string[] = [];
  for (let [from, to] = [0, 1]; from < titles.length; from = to++) {
    while (to < titles.length && stringWidth(tableOf(from, to + 1).split('\n')[1]) <= width) to++;
    tables.push(tableOf(from, to));
  }
  return tables;
}

/** What was played, then the findings without their evidence, then the blocks that are not empty. */
export function reportText(
  heading: [title: string, summary: string],
  findings: readonly Finding[],
  blocks: readonly (string | false | undefined)[],
  width: number,
): string {
  const told = findings.map(({ headline, advice }) => prose(advice ? `${headline} ${advice}` : headline, width, '* '));
  const key = [
    blocks.some((block) => block && block.includes(MARGIN)) &&
      `“${MARGIN}” is the widest 95% interval, in points for a percentage.`,
    blocks.some((block) => block && block.includes('≈')) && '≈ marks a rough figure.',
    'The report has the evidence and every interval.',
  ];
  const top = heading.map((line) => prose(line, width)).join('\n');
  return [top, told.join('\n'), ...blocks, prose(key.filter(Boolean).join(' '), width)].filter(Boolean).join('\n\n');
}
