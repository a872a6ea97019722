import type { OptimizeResults } from '../../analysis/optimize/results.js';
import { estimateFields, fieldsCsv, type CsvField } from '../kit/csv.js';

export function optimizeCsv({ builds }: OptimizeResults): string {
  const rows = builds.map((build): CsvField[] => [
    ['name', build.name],
    ['total', build.bill?.total ?? null],
    ...(['score', 'share', 'typicalScore', 'timeoutRate'] as const).flatMap((key) => estimateFields(key, build[key])),
    ['features', build.features.join('; ')],
    ['sheet', JSON.stringify(build.sheet)],
  ]);
  return fieldsCsv(rows);
}
