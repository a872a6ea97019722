/** A new price list for the terminal and as CSV. */
import type { Price, RebalanceResults } from '../../analysis/rebalance/results.js';
import { csv } from '../kit/csv.js';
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

export function rebalanceCsv({ changes }: RebalanceResults): string {
  const cells = (price: Price): number[] => (typeof price === 'number' ? [price, 0] : [price.first, price.step]);
  return csv(
    ['rule', 'name', 'kind', 'from', 'from.step', 'to', 'to.step'],
    changes.map(({ rule, name, kind, from, to }) => [rule, name, kind, ...cells(from), ...cells(to)]),
  );
}
