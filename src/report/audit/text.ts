/** An audit, for the terminal. */
import { labelOf, type AuditResults, type ClassSummary } from '../../analysis/audit/results.js';
import { capital, rounded, playText } from '../kit/format.js';
import type { TableColumn } from '../kit/terminal.js';
import { figureTable, prose, reportText, type TextCell } from '../kit/text.js';
import { auditFindings } from './findings.js';
import {
  byHowWrong,
  byValue,
  HANDS,
  price,
  rowsOf,
  scaled,
  summaryText,
  verdictText,
  fairOf,
  worthOf,
} from './words.js';

const MOST_ROWS = 20;

const right = (title: string, spare?: number): TableColumn => ({ title, align: 'right', spare });

function topOf(columns: TableColumn[], rows: TextCell[][], width: number): string {
  const more = rows.length > MOST_ROWS ? `\n${rows.length - MOST_ROWS} more are in the report, --csv and --json.` : '';
  return figureTable(columns, rows.slice(0, MOST_ROWS), width) + more;
}

function classTable(results: AuditResults, summary: ClassSummary, width: number): string {
  const { beside, yardstick } = summary;
  const rows = byHowWrong(rowsOf(results, summary)).map((row) => [
    labelOf(row),
    price(row.listed),
    fairOf(row),
    ...(beside ? [row.beside?.fair ? worthOf(row.beside.fair, row.beside.bound) : '–'] : []),
    row.hpEquivalent && yardstick !== 'score' ? worthOf(row.hpEquivalent, row.bound) : rounded(row.scoreGain, 'points'),
    verdictText(row),
  ]);
  const columns = [
    ...[{ title: summary.name }, right('Listed'), right('Fair')],
    ...(beside ? [right(capital(beside.population))] : []),
    ...[right(yardstick === 'score' ? 'Score, in 100' : 'In HP', 1), { title: 'Verdict' }],
  ];
  const key =
    beside &&
    rows.length > 0 &&
    `“${capital(beside.population)}” is the fair price among ${HANDS[beside.population]}, measured more roughly.`;
  return topOf(columns, rows, width) + (key ? `\n${prose(key, width)}` : '');
}

function nextTable({ prices }: AuditResults, width: number): string {
  const rows = byValue(prices).map((row) => [
    labelOf(row),
    price(row.listed),
    worthOf(row.hpEquivalent, row.bound),
    row.listed > 0 ? worthOf(scaled(row.hpEquivalent, 1 / row.listed)) : '–',
    row.scoreGain ? rounded(row.scoreGain, 'points') : '–',
  ]);
  return topOf(
    [{ title: 'Purchase' }, right('Cost'), right('In HP'), right('HP a point'), right('Score, in 100', 1)],
    rows,
    width,
  );
}

export function auditText(results: AuditResults, { columns = 80 }: { columns?: number } = {}): string {
  const tables = results.build
    ? [nextTable(results, columns)]
    : results.classes.map((each) => classTable(results, each, columns));
  const note = prose(`Every figure depends on the tactics played (${playText(results)}).`, columns);
  return reportText([results.title, summaryText(results)], auditFindings(results), [...tables, note], columns);
}
