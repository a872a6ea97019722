/** The orders and phrases that an audit's reports share. */
import type { AuditResults, ClassSummary, PriceRow, PriceVerdict } from '../../analysis/audit/results.js';
import type { PopulationName } from '../../scenario/resolve/population.js';
import type { Estimate } from '../../stats/types.js';
import { count, counted, list, rounded, amount, type Rounded } from '../kit/format.js';

export type Priced = PriceRow & { listed: number; fair: Estimate; scoreGain: Estimate };

export const VERDICTS: Record<PriceVerdict, string> = {
  underpriced: 'Underpriced',
  overpriced: 'Overpriced',
  fair: 'Fair',
  unclear: 'Unclear',
  'not-measured': 'Not measured',
};

export const HANDS: Record<PopulationName, string> = {
  typical: 'typical builds',
  competitive: 'strong builds',
  scenario: "the scenario's builds",
};

export function verdictText({ verdict, situational, banned }: PriceRow): string {
  return banned ? 'Banned' : VERDICTS[verdict] + (situational ? ', situational' : '');
}

/** "team fights". */
export const fightsText = (fights: readonly string[]): string => list(fights.map((name) => name.toLowerCase()));

export const isPriced = (row: PriceRow): row is Priced => row.fair !== null && row.listed !== null;
export const isWrong = ({ verdict }: PriceRow): boolean => verdict === 'underpriced' || verdict === 'overpriced';

export function rowsOf({ prices }: AuditResults, { name }: ClassSummary): PriceRow[] {
  return prices.filter((row) => row.class === name);
}

/** Those surely wrong come first, by how many points. */
export function byHowWrong(rows: readonly PriceRow[]): Priced[] {
  const gap = ({ fair, listed }: Priced): number => Math.abs(fair.value - listed);
  return rows.filter(isPriced).sort((a, b) => Number(isWrong(b)) - Number(isWrong(a)) || gap(b) - gap(a));
}

/** Those whose worth hangs on whose hands they are in, by how many points. */
export function byDisagreement(rows: readonly PriceRow[]): (Priced & { other: Estimate })[] {
  const gap = ({ fair, other }: Priced & { other: Estimate }): number => Math.abs(fair.value - other.value);
  return rows
    .filter(isPriced)
    .flatMap((row) => (row.beside?.disagrees && row.beside.fair ? { ...row, other: row.beside.fair } : []))
    .sort((a, b) => gap(b) - gap(a));
}

/** What costs points, by HP for each point; what is free and helps comes before all of it. */
export function byValue(rows: readonly PriceRow[]): (PriceRow & { listed: number; hpEquivalent: Estimate })[] {
  const valued = rows.flatMap(({ listed, hpEquivalent, ...row }) =>
    listed !== null && hpEquivalent ? [{ ...row, listed, hpEquivalent }] : [],
  );
  const merit = ({ listed, hpEquivalent }: (typeof valued)[number]): number =>
    listed > 0
      ? hpEquivalent.value / listed
      : hpEquivalent.low > 0
        ? 1e6 + hpEquivalent.value
        : hpEquivalent.value - 1e6;
  return valued.sort((a, b) => merit(b) - merit(a));
}

export function price(points: number | null): string {
  return points === null ? '–' : String(Number(points.toFixed(2)) + 0);
}

export function scaled({ value, low, high }: Estimate, by: number): Estimate {
  return { value: value * by, low: low * by, high: high * by };
}

/** A worth in points or HP, told apart from the `listed` price. One with a bound is "at least 31". */
export function worthOf(estimate: Estimate, bound?: PriceRow['bound'], listed?: number | null): Rounded {
  const figure = rounded(estimate, 'number', typeof listed === 'number' ? [listed] : []);
  const text = `${bound?.replace('-', ' ')} ${amount(estimate.value)}`;
  return bound ? { ...figure, short: text, words: text, full: text, margin: 0 } : figure;
}

export const fairOf = (row: Priced): Rounded => worthOf(row.fair, row.bound, isWrong(row) ? row.listed : null);
export const worth = (estimate: Estimate | null, bound?: PriceRow['bound']): string =>
  estimate ? worthOf(estimate, bound).full : '–';

export function tallyText(rows: readonly PriceRow[]): string {
  const parts = Object.entries(VERDICTS).flatMap(([verdict, word]) => {
    const times = rows.filter((row) => row.verdict === verdict && !row.banned).length;
    return times > 0 ? [`${count(times)} ${word.toLowerCase()}`] : [];
  });
  const banned = rows.filter((row) => row.banned).length;
  return list(banned > 0 ? [...parts, `${count(banned)} banned`] : parts);
}

export function foesText({ build, population = 'typical' }: AuditResults): string {
  return build && build.against.length > 0 ? list(build.against, 4) : `${HANDS[population]} of its class`;
}

export function summaryText(results: AuditResults): string {
  const { classes, build, quick, seed, population = 'typical' } = results;
  const battles = counted(
    classes.reduce((sum, each) => sum + each.battles + (each.beside?.battles ?? 0), 0),
    'battle',
  );
  const subject = build
    ? `What ${build.name} could buy next, against ${foesText(results)}`
    : `Prices for ${HANDS[population]} of ${classes.map(({ name }) => name).join('; ')}`;
  return `${subject}. ${battles}${quick ? ' in a quick look' : ''}, seed ${seed}.`;
}
