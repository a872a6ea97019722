import type { RebalanceResults, Setting } from '../../analysis/rebalance/results.js';
import { estimateFields, csv } from '../kit/csv.js';
import { isRising } from './words.js';

function cells(setting: Setting): (string | number | null)[] {
  if (isRising(setting)) return [setting.first, setting.step];
  return typeof setting === 'number' ? [setting, 0] : [setting === null ? null : [setting].flat().join('; '), null];
}

export function rebalanceCsv({ changes }: RebalanceResults): string {
  const scores = (cause?: RebalanceResults['changes'][number]['cause']): ReturnType<typeof estimateFields> =>
    (['before', 'after'] as const).flatMap((key) => estimateFields(key, cause?.[key] ?? null));
  return csv(
    ['rule', 'name', 'kind', 'from', 'from.step', 'to', 'to.step', 'fault', ...scores().map(([name]) => name)],
    changes.map(({ rule, name, kind, from, to, cause }) => [
      rule,
      name,
      kind,
      ...cells(from),
      ...cells(to),
      cause?.fault ?? null,
      ...scores(cause).map(([, value]) => value),
    ]),
  );
}
