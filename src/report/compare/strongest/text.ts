/** Rulebooks by their strongest builds, for the terminal. */
import type { CompareResults, Strongest } from '../../../analysis/compare/results.js';
import { prose, reportText, sideBySide } from '../../kit/text.js';
import { topTextRows } from '../../optimize/top.js';
import { strongestFindings, strongestSummary } from './findings.js';

export function strongestText(results: CompareResults, strongest: Strongest, columns: number): string {
  const tables = strongest.classes.flatMap(({ class: name, rulebooks }) => [
    strongest.classes.length > 1 && prose(`At ${name}:`, columns),
    ...sideBySide(
      rulebooks.map((each) => each.name),
      topTextRows(rulebooks.map(({ top }) => top)),
      columns,
    ),
  ]);
  const summary = strongestSummary(results, strongest);
  return reportText([results.title, summary], strongestFindings(strongest), tables, columns);
}
