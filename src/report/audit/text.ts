/** An audit, for the terminal. */
import { labelOf, type AuditResults, type ClassSummary } from '../../analysis/audit/results.js';
import { findingsText } from '../kit/findings.js';
import { tacticsText } from '../kit/format.js';
import { fitTable, plain, wrap, type Column } from '../kit/terminal.js';
import { auditFindings } from './findings.js';
import { byHowWrong, byValue, price, rowsOf, scaled, summaryText, VERDICTS, worth } from './words.js';

const MOST_ROWS = 20;

const right = (title: string, spare?: number): Column => ({ title, align: 'right', spare });

function topOf(columns: Column[], rows: string[][], width: number): string {
  const more = rows.length > MOST_ROWS ? `\n${rows.length - MOST_ROWS} more are in the report, --csv and --json.` : '';
  return rows.length === 0 ? '' : fitTable(columns, rows.slice(0, MOST_ROWS), width) + more;
}

function classTable(results: AuditResults, summary: ClassSummary, width: number): string {
  const rows = byHowWrong(rowsOf(results, summary)).map((row) => [
    labelOf(row),
    price(row.listed),
    worth(row.fair, row.bound),
    worth(row.hpEquivalent, row.bound),
    VERDICTS[row.verdict],
  ]);
  return topOf(
    [{ title: summary.name }, right('Listed'), right('Fair'), right('In HP', 1), { title: 'Verdict' }],
    rows,
    width,
  );
}

function nextTable({ prices }: AuditResults, width: number): string {
  const rows = byValue(prices).map((row) => [
    labelOf(row),
    price(row.listed),
    worth(row.hpEquivalent, row.bound),
    row.listed > 0 ? (row.hpEquivalent.value / row.listed).toFixed(1) : '–',
    worth(row.scoreGain && scaled(row.scoreGain, 100)),
  ]);
  return topOf(
    [{ title: 'Purchase' }, right('Cost'), right('In HP'), right('HP a point'), right('Score, in 100', 1)],
    rows,
    width,
  );
}

export function auditText(results: AuditResults, { columns = 80 }: { columns?: number } = {}): string {
  const note = `Ranges are 95% intervals. Every figure depends on the tactics played (${tacticsText(results.tactics)}).`;
  return [
    `${plain(results.title)}\n${wrap(summaryText(results), columns)}`,
    findingsText(auditFindings(results), columns),
    ...(results.build
      ? [nextTable(results, columns)]
      : results.classes.map((each) => classTable(results, each, columns))),
    wrap(note, columns),
  ]
    .filter((part) => part !== '')
    .join('\n\n');
}
