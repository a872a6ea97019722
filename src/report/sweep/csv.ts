import { figureAt, type SweepResults } from '../../analysis/sweep/results.js';
import { valueText } from '../check/words.js';
import { estimateFields, fieldsCsv, type Cell, type CsvField } from '../kit/csv.js';
import { metricsOf } from './findings.js';
import { checkName, pointNotes } from './words.js';

/** A row for each point and subject. */
export function sweepCsv(results: SweepResults): string {
  const { axes, points, series } = results;
  const subjects = [...new Set(series.map(({ subject }) => subject))];
  const metrics = metricsOf(results);
  const rows = points.flatMap((point) => {
    const failed = point.checks.filter(({ status }) => status === 'fail');
    const values = point.values.map((value): Cell => (typeof value === 'number' ? value : valueText(value)));
    return subjects.map((subject): CsvField[] => [
      ...axes.map(({ path }, i): CsvField => [path, values[i]]),
      ['subject', subject],
      ...metrics.flatMap((metric) => estimateFields(metric, figureAt(point, { subject, metric }))),
      ['checks', point.status],
      ['failed', failed.map((check) => checkName(check, results.words)).join('; ')],
      ['notes', pointNotes(point).join(' ')],
    ]);
  });
  return fieldsCsv(rows);
}
