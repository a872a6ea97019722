/** A roster's new values for the terminal. */
import type { RosterResults } from '../../analysis/roster/results.js';
import { capital, rounded } from '../kit/format.js';
import type { TableColumn } from '../kit/terminal.js';
import { figureTable, reportText } from '../kit/text.js';
import { rosterFindings } from './findings.js';
import { fairCell, keyText, rosterSummary, valueText } from './words.js';

export function rosterText(results: RosterResults, { columns }: { columns: number }): string {
  const heads: TableColumn[] = [
    { title: 'Build' },
    { title: capital(keyText(results)), align: 'right' },
    { title: 'New', align: 'right' },
    { title: 'Fair (95% interval)', align: 'right' },
    { title: 'Score before', align: 'right', spare: 2 },
    { title: 'After', align: 'right', spare: 1 },
  ];
  const rows = results.units.map((unit) => [
    unit.name,
    valueText(unit.from),
    valueText(unit.to),
    fairCell(unit),
    unit.before ? rounded(unit.before) : '–',
    rounded(unit.after),
  ]);
  return reportText(
    [results.title, rosterSummary(results)],
    rosterFindings(results),
    [figureTable(heads, rows, columns)],
    columns,
  );
}
