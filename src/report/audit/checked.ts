/** Whether a finding held after practice and under the other readings, in words. */
import type { ReadingPrice } from '../../analysis/audit/results.js';
import { count, counted, list } from '../kit/format.js';
import { worth, type Priced } from './words.js';

export const readingName = ({ path, value }: ReadingPrice): string =>
  `${path.replace(/^rules\./, '')} = ${typeof value === 'string' ? value : JSON.stringify(value)}`;

const LEARNED = {
  holds: 'Holds under learned play',
  fails: 'Does not hold under learned play',
  unclear: 'Unclear under learned play',
};

function readingsVerdict(readings: readonly ReadingPrice[] | null): string | false {
  if (!readings) return 'the other ★ readings were not checked';
  const named = (verdict: ReadingPrice['verdict']): string[] =>
    readings.filter((each) => each.verdict === verdict).map(readingName);
  const [fails, unclear] = [named('fails'), named('unclear')];
  if (fails.length > 0) return `does not hold with ${list(fails, 2)}`;
  if (unclear.length > 0) return `unclear with ${list(unclear, 2)}`;
  return readings.length > 0 && 'holds under every other ★ reading';
}

/** One short sentence; nothing if neither check was made. */
export function checkedText({ checked }: Priced): string | undefined {
  if (!checked) return undefined;
  const { learned, readings } = checked;
  if (learned?.verdict === 'holds' && readings?.length && readings.every(({ verdict }) => verdict === 'holds'))
    return 'Holds under learned play and every other ★ reading.';
  const parts = [learned ? LEARNED[learned.verdict] : 'Not checked under learned play', readingsVerdict(readings)];
  return `${parts.filter(Boolean).join('; ')}.`;
}

/** The reading under which it comes nearest to its listed price. */
export function kindestReading({ checked, listed, fair }: Priced): ReadingPrice | undefined {
  const out = (reading: ReadingPrice): number => Math.sign(fair.value - listed) * reading.fair.value;
  return checked?.readings?.toSorted((a, b) => out(a) - out(b)).at(0);
}

export function checkedEvidence(row: Priced): string[] {
  const { learned, readings } = row.checked ?? {};
  const kindest = kindestReading(row);
  return [
    learned &&
      `Once the ${learned.side} has practised each of ${counted(learned.matchups, 'matchup')} for ${counted(learned.practice, 'battle')}, it is worth ${worth(learned.fair)}. Longer practice may find more.`,
    readings &&
      kindest &&
      `Of ${count(readings.length)} other ★ readings, each tried alone on ${counted(kindest.matchups, 'matchup')}, it comes nearest to its price with ${readingName(kindest)}, at ${worth(kindest.fair)}.`,
  ].filter((line) => typeof line === 'string');
}
