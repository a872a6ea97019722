/** The few prices that are furthest out, which the findings lead with and the audit checks again. */
import { marginOf, type PriceRow } from './results.js';

/** The points by which a price is surely out, going by the near end of its interval. */
function surelyOut({ verdict, listed, fair }: PriceRow): number {
  if (listed === null || fair === null) return 0;
  return verdict === 'underpriced' ? fair.low - listed : verdict === 'overpriced' ? listed - fair.high : 0;
}

/** The worst first, and only the worst row of each purchase, so that one effect's three slots do not crowd out the rest. */
export function worstOf(rows: readonly PriceRow[], verdict: 'underpriced' | 'overpriced'): PriceRow[] {
  return rows
    .filter((row) => row.verdict === verdict)
    .sort((a, b) => surelyOut(b) - surelyOut(a))
    .filter((row, i, all) => all.findIndex(({ id }) => id === row.id) === i);
}

/** Of one class's rows. With several `classes`, each gets fewer. */
export function leadsOf(rows: readonly PriceRow[], classes: number): PriceRow[] {
  const far = rows.filter((row) => surelyOut(row) > marginOf(row.listed ?? 0));
  const most = classes === 1 ? 3 : 2;
  return [...worstOf(far, 'underpriced').slice(0, most), ...worstOf(far, 'overpriced').slice(0, most - 1)];
}
