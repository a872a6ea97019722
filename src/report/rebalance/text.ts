/** The changes for the terminal. */
import type { Comparison, RebalanceResults } from '../../analysis/rebalance/results.js';
import type { TableColumn } from '../kit/terminal.js';
import { figureTable, prose, reportText } from '../kit/text.js';
import { topTextRows } from '../optimize/top.js';
import { rebalanceFindings, rebalanceSummary } from './findings.js';
import { causeText, changeText, illegalSheets } from './words.js';

function measuresText({ class: name, before, after }: Comparison, columns: number): string | false {
  if (!before.top || !after.top) return false;
  const heads: TableColumn[] = [
    { title: name },
    { title: 'Before', align: 'right' },
    { title: 'After', align: 'right' },
  ];
  const rows = topTextRows([before.top, after.top]).map(([title, cells]) => [title, ...cells]);
  return figureTable(heads, rows, columns);
}

export function rebalanceText(results: RebalanceResults, { columns }: { columns: number }): string {
  const { changes, classes } = results;
  const sheets = illegalSheets(results);
  const blocks = [
    changes
      .map((change, i) =>
        prose(`${changeText(change)}.${change.cause ? ` ${causeText(change.cause)}` : ''}`, columns, `${i + 1}. `),
      )
      .join('\n'),
    ...(changes.length > 0 ? classes.map((each) => measuresText(each, columns)) : []),
    sheets.length > 0 &&
      [
        'Sheets that must change, each with the smallest edit found:',
        ...sheets.map((sheet) => prose(sheet, columns, '* ')),
      ].join('\n'),
  ];
  return reportText([results.title, rebalanceSummary(results)], rebalanceFindings(results), blocks, columns);
}
