import type { Strongest } from '../../../analysis/compare/results.js';
import { having } from '../../../analysis/optimize/measures.js';
import { estimateFields, fieldsCsv, type CsvField } from '../../kit/csv.js';

const COUNTS = { mustHaves: 'must-have', traps: 'trap', viable: 'viable', unclear: 'unclear' } as const;

/** A row for each rulebook in each class. */
export function strongestCsv({ classes }: Strongest): string {
  const rows = classes
    .flatMap(({ rulebooks }) => rulebooks)
    .map(({ name, ruleset, class: className, outcome, top }): CsvField[] => [
      ['variant', name],
      ['ruleset', ruleset],
      ['class', className],
      ['verdict', outcome?.verdict ?? null],
      ...Object.entries(COUNTS).map(([column, verdict]): CsvField => [
        column,
        top.purchases.length > 0 ? having(top.purchases, verdict).length : null,
      ]),
      ...estimateFields('concentration', top.concentration),
      ...estimateFields('timeoutRate', top.timeoutRate),
    ]);
  return fieldsCsv(rows);
}
