import type { RebalanceResults, Price } from '../../analysis/rebalance/results.js';
import { csv } from '../kit/csv.js';

export function rebalanceCsv({ changes }: RebalanceResults): string {
  const cells = (price: Price): number[] => (typeof price === 'number' ? [price, 0] : [price.first, price.step]);
  return csv(
    ['rule', 'name', 'kind', 'from', 'from.step', 'to', 'to.step'],
    changes.map(({ rule, name, kind, from, to }) => [rule, name, kind, ...cells(from), ...cells(to)]),
  );
}
