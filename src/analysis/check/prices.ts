/** Checks on the gap between a listed and a fair price, judged on the audit's intervals. */
import { Names } from '../../scenario/find-name.js';
import { refuse, type Place } from '../../scenario/input-error.js';
import type { PriceCheck } from '../../scenario/resolve/checks.js';
import type { Scenario } from '../../scenario/resolve/scenario.js';
import { refusePractice } from '../../scenario/resolve/tactics.js';
import { Z } from '../../stats/intervals.js';
import { allOf, limitEvidence, type Evidence } from '../../stats/sequential.js';
import type { Estimate } from '../../stats/types.js';
import { auditIn, classesOf, marketOf } from '../audit/index.js';
import { labelOf, type PriceRow } from '../audit/results.js';
import type { Session } from '../session.js';
import type { Figures } from './gate.js';

export interface PriceTest extends Figures {
  subject: string;
  place: Place;
  battles: number;
  evidence: Evidence;
}

const UNKNOWN: Evidence = { fail: -Infinity, pass: -Infinity };

function rowsFor<Row extends Pick<PriceRow, 'id' | 'name'>>(
  { price, place }: PriceCheck,
  rows: readonly Row[],
): readonly Row[] {
  if (price === undefined) return rows;
  const ids = new Names(rows.map(({ id }) => id));
  const name = new Names(rows.map((row) => row.name)).find(price);
  const id = ids.find(price) ?? rows.find((row) => row.name === name)?.id;
  if (id === undefined) refuse(place, `There is no price "${price}".`, ids.hint(price));
  return rows.filter((row) => row.id === id);
}

/** Refuses a price that the ruleset does not have, before an audit is played in vain. */
export function confirmPrices(scenario: Scenario): void {
  const { checks, rules } = scenario;
  const market = marketOf(scenario, checks.prices[0].place.file);
  refusePractice(scenario, checks.prices[0].place, 'A check on prices', false);
  const purchases = classesOf(scenario, checks.prices[0].place.file).flatMap((each) =>
    market.prices.purchases(each, rules),
  );
  for (const check of checks.prices) rowsFor(check, purchases);
}

function weigh(gap: Estimate, { bound: beyond }: PriceRow, { bound: { min, max } }: PriceCheck): Evidence {
  const limit = (at: number, sign: 1 | -1): Evidence => {
    const towards = at > gap.value ? gap.high - gap.value : gap.value - gap.low;
    // A fair price that is only "at least" so much leaves the gap open downwards.
    const open = beyond === (at > gap.value ? 'at-most' : 'at-least');
    const exponent = open || at === gap.value ? 0 : ((Z * (at - gap.value)) / towards) ** 2 / 2;
    return limitEvidence(sign * (gap.value - at) >= 0, exponent, 1);
  };
  return allOf([...(min === null ? [] : [limit(min, 1)]), ...(max === null ? [] : [limit(max, -1)])]);
}

/** The tests that an audit's rows come to, and the prices that `every: price` had to leave out. */
export function priceTests(
  checks: readonly PriceCheck[],
  rows: readonly PriceRow[],
): { tests: PriceTest[]; unmeasured: string[] } {
  const several = new Set(rows.map((row) => row.class)).size > 1;
  const unmeasured = new Set<string>();
  const tests = checks.flatMap((check) => {
    const chosen = rowsFor(check, rows);
    const measured = chosen.some(({ fair }) => fair !== null);
    return chosen.flatMap((row): PriceTest[] => {
      const { listed, fair, battles } = row;
      const subject = several ? `${labelOf(row)} at ${row.class}` : labelOf(row);
      const common = { subject, place: check.place, battles, min: check.bound.min, max: check.bound.max };
      if (listed !== null && fair !== null) {
        const now = { value: listed - fair.value, low: listed - fair.high, high: listed - fair.low };
        return [{ ...common, now, evidence: weigh(now, row, check) }];
      }
      if (!measured) return [{ ...common, now: null, evidence: UNKNOWN, note: row.reason ?? 'It has no fair price.' }];
      unmeasured.add(subject);
      return [];
    });
  });
  return { tests, unmeasured: [...unmeasured] };
}

export async function auditPrices(
  session: Session,
  market: Scenario,
): Promise<ReturnType<typeof priceTests> & { battles: number }> {
  const { prices, classes } = await auditIn(session, market);
  return { ...priceTests(market.checks.prices, prices), battles: classes.reduce((sum, each) => sum + each.battles, 0) };
}
