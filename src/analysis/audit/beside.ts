/** One population's prices beside another's. */
import { purchaseKey } from '../../sim/market.js';
import { hypot } from '../../sim/math.js';
import { holm } from '../../stats/holm.js';
import { Z } from '../../stats/intervals.js';
import { normalTail } from '../../stats/normal.js';
import type { Session } from '../session.js';
import type { MeasuredClass } from './class.js';
import { marginOf, type PriceRow } from './results.js';
import { ALPHA, Valuation } from './valuation.js';

/** So many of the rows that seem to differ are given so many times their cases. */
const SUSPECTS = { rows: 10, growth: 5 };

/** The two-sided p-value against their being the same, or 1 if the difference is too small to matter or is not known. */
function differenceOf(one: PriceRow, other: PriceRow | undefined): number {
  if (!one.fair || !other?.fair) return 1;
  const [lower, upper] = [
    { ...one.fair, bound: one.bound },
    { ...other.fair, bound: other.bound },
  ].sort((a, b) => a.value - b.value);
  const gap = upper.value - lower.value;
  if (gap <= marginOf(one.listed ?? 0) || lower.bound === 'at-least' || upper.bound === 'at-most') return 1;
  return 2 * normalTail((Z * gap) / hypot(lower.high - lower.value, upper.value - upper.low));
}

/** A rough audit's prices, after a closer look at those that seem to differ from `rows`. */
export async function lookCloser(
  session: Session,
  rough: MeasuredClass,
  rows: readonly PriceRow[],
): Promise<PriceRow[]> {
  const { audit, trials, knots } = rough;
  const byKey = new Map(rows.map((row) => [purchaseKey(row), row]));
  const suspects = audit.prices
    .map((price, i) => ({ probe: rough.rows[i], p: differenceOf(price, byKey.get(purchaseKey(price))) }))
    .filter(({ p }) => p <= ALPHA)
    .sort((a, b) => a.p - b.p)
    .slice(0, SUSPECTS.rows)
    .map(({ probe }) => probe);
  for (const cell of suspects.flatMap(({ cells }) => cells)) cell.quota *= SUSPECTS.growth;
  session.expect(trials.battlesOwed(suspects), 'Comparing the populations');
  await trials.play(suspects);
  return new Valuation(trials, rough.rows, knots).prices(audit.summary.name);
}

export function setBeside(rows: readonly PriceRow[], others: readonly PriceRow[]): void {
  const byKey = new Map(others.map((row) => [purchaseKey(row), row]));
  const pValues = holm(rows.map((row) => differenceOf(row, byKey.get(purchaseKey(row)))));
  rows.forEach((row, i) => {
    const other = byKey.get(purchaseKey(row));
    if (!other) return;
    const { fair, bound, verdict, held } = other;
    row.beside = { fair, ...(bound && { bound }), verdict, held, disagrees: pValues[i] <= ALPHA };
  });
}
