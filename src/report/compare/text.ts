/** A comparison for the terminal. */
import type { CompareResults, RulingResult } from '../../analysis/compare/results.js';
import { rounded } from '../kit/format.js';
import { playRangesText } from '../kit/play-sections.js';
import { figures } from '../kit/tables.js';
import { figureTable, sideBySide, reportText, type TextCell } from '../kit/text.js';
import { compareFindings } from './findings.js';
import { strongestText } from './strongest/text.js';
import { compareSummary, shownKinds, metricUnit, toldApart } from './words.js';

function rulingsTable(rulings: RulingResult[], width: number): string {
  const rows = rulings
    .filter(({ changedRate }) => changedRate.value > 0)
    .map(({ variant, shift, changedRate }) => [variant, rounded(shift, 'points'), rounded(changedRate)]);
  return figureTable([{ title: 'Reading' }, ...figures('Shift in points', 'Battles changed')], rows, width);
}

export function compareText(results: CompareResults, { columns }: { columns: number }): string {
  const { variants, rulings, strongest } = results;
  if (strongest) return strongestText(results, strongest, columns);
  const rows = shownKinds(results).map((kind): [string, TextCell[]] => [
    kind.label,
    variants.map(({ name, metrics: { [kind.name]: each } }) =>
      each ? rounded(each, metricUnit(kind), toldApart(results, kind, name)) : '–',
    ),
  ]);
  const names = variants.map(({ name }) => name);
  const tables = rulings ? [rulingsTable(rulings, columns)] : sideBySide(names, rows, columns);
  return reportText(
    [results.title, compareSummary(results)],
    compareFindings(results),
    [...tables, playRangesText(results, columns)],
    columns,
  );
}
