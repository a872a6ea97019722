/** Whether a finding held after practice and under the other readings, in words. */
import type { ReadingPrice } from '../../analysis/audit/results.js';
import { count, counted, list } from '../kit/format.js';
import { worth, type Priced } from './words.js';

export const readingName = ({ path, value }: ReadingPrice): string =>
  `${path.replace(/^rules\./, '')} = ${typeof value === 'string' ? value : JSON.stringify(value)}`;

const LEARNED = {
  holds: 'holds under learned play',
  fails: 'does not hold under learned play',
  unclear: 'is unclear under learned play',
};

function readingsVerdict(readings: readonly ReadingPrice[]): string | false {
  const named = (verdict: ReadingPrice['verdict']): string[] =>
    readings.filter((each) => each.verdict === verdict).map(readingName);
  const [fails, unclear] = [named('fails'), named('unclear')];
  if (fails.length > 0) return `does not hold with ${list(fails, 2)}`;
  if (unclear.length > 1) return `is unclear under ${count(unclear.length)} of the other ★ readings`;
  if (unclear.length > 0) return `is unclear with ${unclear[0]}`;
  return readings.length > 0 && 'holds under every other ★ reading';
}

/** Nothing if the audit made no such checks. */
export function checkedText({ checked }: Priced, ownTactics = false): string | undefined {
  if (!checked) return undefined;
  const { learned, readings } = checked;
  if (learned?.verdict === 'holds' && readings?.length && readings.every(({ verdict }) => verdict === 'holds'))
    return 'On a sample, this holds under learned play and every other ★ reading.';
  const found = [learned && LEARNED[learned.verdict], readings && readingsVerdict(readings)].filter(Boolean);
  const skipped = [!learned && !ownTactics && 'learned play', !readings && 'the other ★ readings'].filter(Boolean);
  return [
    found.length > 0 && `On a sample, this ${found.join(', and ')}.`,
    skipped.length > 0 && `Not checked under ${skipped.join(' or ')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** The reading that does most against the finding. */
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
      `Of ${count(readings.length)} other ★ readings, each tried alone on ${counted(kindest.matchups, 'matchup')}, the one that does most against this finding is ${readingName(kindest)}, where it is worth ${worth(kindest.fair)}.`,
  ].filter((line) => typeof line === 'string');
}
