/** A new price list for the terminal. */
import type { RebalanceResults } from '../../analysis/rebalance/results.js';
import { fitTable } from '../kit/terminal.js';
import { reportText } from '../kit/text.js';
import { priceText } from './errata.js';
import { bySize, rebalanceFindings, rebalanceSummary } from './findings.js';

export function rebalanceText(results: RebalanceResults, { columns }: { columns: number }): string {
  const heads = [{ title: 'Purchase' }, { title: 'Was' }, { title: 'Now' }, { title: 'Rule', spare: 1 }];
  const rows = bySize(results.changes).map(({ name, kind, from, to, rule }) => [
    name,
    priceText(from, kind),
    priceText(to, kind),
    rule,
  ]);
  const blocks = [rows.length > 0 && fitTable(heads, rows, columns)];
  return reportText([results.title, rebalanceSummary(results)], rebalanceFindings(results), blocks, columns);
}
