import type { AuditResults, PriceRow } from '../../analysis/audit/results.js';
import { estimateFields, fieldsCsv, type CsvField } from '../kit/csv.js';

function fields(row: PriceRow): CsvField[] {
  const plain = (...keys: ('class' | 'id' | 'name' | 'step' | 'slot' | 'currency' | 'listed')[]): CsvField[] =>
    keys.map((key) => [key, row[key] ?? null]);
  return [
    ...plain('class', 'id', 'name', 'step', 'slot', 'currency', 'listed'),
    ['verdict', row.verdict],
    ...(['fair', 'hpEquivalent', 'scoreGain', 'changed'] as const).flatMap((key) => estimateFields(key, row[key])),
    ['suited.hands', row.suited?.hands ?? null],
    ...estimateFields('suited.fair', row.suited?.fair),
    ...(['builds', 'battles', 'bound', 'reason'] as const).map((key): CsvField => [key, row[key] ?? null]),
    ['situational', row.situational?.fights.join('; ') ?? null],
    ...estimateFields('beside.fair', row.beside?.fair),
  ];
}

/** One row for each purchase in each class. */
export function auditCsv({ prices }: AuditResults): string {
  return fieldsCsv(prices.map(fields));
}
