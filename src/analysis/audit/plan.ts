/** How an audit's battles are shared out. It depends only on battles already played, never on the clock. */
import { WHOLE } from '../../stats/jackknife.js';
import { probe, type Probe } from './probes.js';
import type { PricedMarket, Situation } from './situations.js';
import type { Knot, ProbedPurchase, Valuation } from './valuation.js';

/** The HP to try, as shares of a typical build's. */
const KNOTS = [-0.75, -0.5, -0.3, -0.12, 0.12, 0.25, 0.45, 0.7, 1, 1.5, 2.2, 3.2];
const LEAST_FIRST_CASES = 6;
/** No row is offered more than this many times the cases of the first look. */
const MOST_GROWTH = 20;
/** The curve's share of the first look, against a purchase's. */
export const CURVE_FIRST_LOOK = 3;
/** The gain in score that is taken for half a point, when the first look cannot say. */
const USUAL_HALF_POINT = 0.015;
/** Most rows are read off the curve near its middle, so its points within this much HP of it are measured more finely. */
const MIDDLE = 0.3;
const FINENESS = { middle: 5, ends: 1.5 };

export function knotAt(hp: number, { prices }: PricedMarket, situations: readonly Situation[]): Knot {
  return { hp, ...probe(situations, ({ build }) => ({ without: build, with: prices.withHp(build, hp), listed: 0 })) };
}

export function knotsFor(typicalHp: number, market: PricedMarket, situations: readonly Situation[]): Knot[] {
  const all = KNOTS.map((share) => Math.sign(share) * Math.max(1, Math.round(Math.abs(share) * typicalHp)));
  return [...new Set(all)].map((hp) => knotAt(hp, market, situations));
}

/** Gives every probe the same cases, for about this much work each. */
export function planEvenly(probes: readonly Probe[], situations: readonly Situation[], work: number): void {
  const scale = work / situations.reduce((sum, { weight, work }) => sum + weight * Math.sqrt(work), 0);
  situations.forEach(({ weight, work }, s) => {
    const quota = Math.max(LEAST_FIRST_CASES, Math.round((scale * weight) / Math.sqrt(work)));
    for (const { cells } of probes) cells[s].quota = quota;
  });
}

/** An error in what most builds hold moves every fair price. */
function importanceOf({ held, purchase }: ProbedPurchase): number {
  return purchase.isHp ? 1 : Math.sqrt(1 + held ** 2 / 2);
}

/** Neyman's allocation: more cases where gains vary most against what would change a verdict, and battles are cheap. */
export function planByNoise(
  { rows, knots }: { rows: readonly ProbedPurchase[]; knots: readonly Knot[] },
  situations: readonly Situation[],
  valuation: Valuation,
  work: number,
): void {
  const toleranceOf = (each: Probe, currency?: string): number => {
    const factor = valuation.factor(currency)?.[WHOLE];
    const halfPoint = factor ? valuation.curves[WHOLE].at(0.5 / factor) : USUAL_HALF_POINT;
    return Math.max(halfPoint, 0.1 * Math.abs(valuation.gain(each)), 1e-4);
  };
  const reach = MIDDLE * Math.max(...knots.map(({ hp }) => hp / KNOTS[KNOTS.length - 1]));
  const claims = [
    ...rows.map((row) => ({
      cells: row.cells,
      tolerance: toleranceOf(row, row.purchase.currency) / importanceOf(row),
    })),
    ...knots.map((knot) => ({
      cells: knot.cells,
      tolerance: toleranceOf(knot) / FINENESS[Math.abs(knot.hp) <= reach ? 'middle' : 'ends'],
    })),
  ].flatMap(({ cells, tolerance }) =>
    cells.map((cell, s) => {
      const { weight, battles, work } = situations[s];
      const { gain, offered, altered } = cell;
      // One case is imagined, in which the purchase fitted and turned a battle.
      const fits = (gain.count + 1) / (offered + 1);
      const spread = Math.sqrt((gain.variance() + 1 / (battles ** 2 * (gain.count + 1))) / fits);
      const cost = fits * work * (1 + altered / (gain.count + 1));
      return { cell, cost, claim: (weight * spread) / (tolerance * Math.sqrt(cost)) };
    }),
  );
  const quotaOf = ({ cell, claim }: (typeof claims)[number], scale: number): number =>
    Math.min(MOST_GROWTH * cell.offered, Math.max(cell.offered, Math.round(claim * scale)));
  let [low, high] = [0, work];
  for (let i = 0; i < 50; i++) {
    const scale = (low + high) / 2;
    const needed = claims.reduce((sum, each) => sum + (quotaOf(each, scale) - each.cell.offered) * each.cost, 0);
    [low, high] = needed > work ? [low, scale] : [scale, high];
  }
  for (const each of claims) each.cell.quota = quotaOf(each, low);
}
