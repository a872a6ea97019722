/** Text for a terminal. Nothing here prints. */
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';

export interface TableColumn {
  title: string;
  /** Left, unless said. */
  align?: 'left' | 'right';
  /** `fitTable` may leave it out; the highest number goes first. */
  spare?: number;
}

/** Users' text on one line, without the characters that could move the cursor or reorder what follows. */
export function plain(text: string): string {
  return text.replace(/[\t\n\r\u2028\u2029]+/g, ' ').replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '');
}

/** Aligned columns under a ruled heading, with no final line break. Every cell is made `plain`. */
export function table(columns: readonly TableColumn[], rows: readonly (readonly string[])[]): string {
  const head = columns.map((column) => plain(column.title));
  const body = rows.map((row) => columns.map((_, i) => plain(row[i] ?? '')));
  const widths = head.map((title, i) =>
    body.reduce((width, row) => Math.max(width, stringWidth(row[i] ?? '')), stringWidth(title)),
  );
  const line = (cells: string[]): string =>
    cells
      .map((cell, i) => {
        const gap = ' '.repeat((widths[i] ?? 0) - stringWidth(cell));
        return columns[i]?.align === 'right' ? gap + cell : cell + gap;
      })
      .join('  ')
      .trimEnd();
  return [head, widths.map((width) => '-'.repeat(width)), ...body].map(line).join('\n');
}

/** A `table` without as many of its `spare` columns as it takes to fit `width`. */
export function fitTable(columns: readonly TableColumn[], rows: readonly (readonly string[])[], width: number): string {
  const text = table(columns, rows);
  const most = Math.max(0, ...columns.map(({ spare = 0 }) => spare));
  if (most === 0 || text.split('\n').every((line) => stringWidth(line) <= width)) return text;
  const keep = (_: unknown, i: number): boolean => columns[i]?.spare !== most;
  return fitTable(
    columns.filter(keep),
    rows.map((row) => row.filter(keep)),
    width,
  );
}

/** Breaks `plain` text at spaces to fit `columns`. The first line begins with `lead`, and the rest line up under its end. */
export function wrap(text: string, columns: number, lead = ''): string {
  const indent = stringWidth(lead);
  return lead + wrapAnsi(plain(text), columns - indent).replaceAll('\n', `\n${' '.repeat(indent)}`);
}
