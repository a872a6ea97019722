/** A sweep's results for the terminal. */
import { figureAt, valueText, type SweepResults } from '../../analysis/sweep/results.js';
import { rounded, unitOf } from '../kit/format.js';
import { playRangesText } from '../kit/play-sections.js';
import { fitTable, type TableColumn } from '../kit/terminal.js';
import { figureTable, prose, reportText } from '../kit/text.js';
import { byMovement, metricsOf, sweepFindings } from './findings.js';
import { axisTitle, STATUS, sweepSummary, solutionTable } from './words.js';

const MOST_ROWS = 60;
const MOST_COLUMNS = 6;

export function sweepText(results: SweepResults, { columns }: { columns: number }): string {
  const { axes, points } = results;
  const metrics = metricsOf(results);
  const alone = results.series.length === metrics.length;
  const shown = metrics.flatMap((metric) => byMovement(results, metric)).slice(0, MOST_COLUMNS);
  const checked = points.some(({ status }) => status !== null);
  const heads: TableColumn[] = [
    ...axes.map((axis): TableColumn => ({ title: axisTitle(axis), align: axis.kind === 'choices' ? 'left' : 'right' })),
    ...shown.map(({ subject, metric }, spare): TableColumn => {
      const title = alone ? metric : metrics.length > 1 ? `${subject}: ${metric}` : subject;
      return { title, align: 'right', spare };
    }),
    ...(checked ? [{ title: 'Checks' }] : []),
  ];
  const rows = points.slice(0, MOST_ROWS).map((point) => [
    ...point.values.map(valueText),
    ...shown.map((series) => {
      const figure = figureAt(point, series);
      if (figure)
        return rounded(figure, unitOf(series), results.until?.metric === series.metric ? [results.until.target] : []);
      return point.problems.length > 0 ? 'not played' : 'not measured';
    }),
    point.status === null ? '' : STATUS[point.status].word,
  ]);
  const table = figureTable(heads, rows, columns);
  const cut =
    points.length > MOST_ROWS ||
    table.split('\n')[1].split('  ').length < heads.length + results.series.length - shown.length;
  const solutions = solutionTable(results);
  const blocks = [
    solutions && fitTable(solutions[0], solutions[1].slice(0, MOST_ROWS), columns),
    table,
    cut && prose('This table is cut to fit. The report, --csv and --json have the rest.', columns),
    playRangesText(results, columns),
  ];
  return reportText([results.title, sweepSummary(results)], sweepFindings(results), blocks, columns);
}
