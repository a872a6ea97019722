/** How an audit's battles are shared out. It depends only on battles already played, never on the clock. */
import { hypot } from '../../sim/math.js';
import { WHOLE } from '../../stats/jackknife.js';
import { probe, type AuditCases, type Knot, type Probe, type ProbedPurchase } from './probes.js';
import { scopeOf } from './situational.js';
import type { PricedMarket, Situation } from './situations.js';
import type { Valuation } from './valuation.js';

/** The HP to try, as shares of a typical build's. */
const KNOTS = [-0.75, -0.5, -0.3, -0.12, 0.12, 0.25, 0.45, 0.7, 1, 1.5, 2.2, 3.2];
const LEAST_FIRST_CASES = 6;
/** No row is offered more than this many times the cases of the first look, over the share of fights that it is for. */
const MOST_GROWTH = 20;
/** The work, in duels, of finding out whether a purchase fits a case and can matter in it. */
const OFFERING = 0.5;
/** The curve's share of the first look, against a purchase's. */
export const CURVE_FIRST_LOOK = 3;
/** The gain in score that is taken for half a point, when the first look cannot say. */
const USUAL_HALF_POINT = 0.015;
/** Most rows are read off the curve near its middle, so its points within this much HP of it are measured more finely. */
const MIDDLE = 0.3;
/** A point's weight against that of all the rows together, as an error in the curve is an error in each. */
const FINENESS = { middle: 0.4, ends: 0.12 };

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
  trials: AuditCases,
  valuation: Valuation,
  work: number,
): void {
  const { situations, all } = trials;
  const { curves, inHp } = valuation.yardstick;
  const toleranceOf = (each: Probe, currency?: string): number => {
    const factor = valuation.factor(currency)?.[WHOLE];
    const halfPoint = factor ? curves[WHOLE].at(0.5 / factor) : USUAL_HALF_POINT;
    return Math.max(halfPoint, 0.1 * Math.abs(trials.gain(each)), 1e-4);
  };
  const reach = MIDDLE * Math.max(...knots.map(({ hp }) => hp / KNOTS[KNOTS.length - 1]));
  // The fights that a row seems to be for count as the whole. The others count for nothing only once that is shown.
  const weights = rows.map((row) => {
    const [scope, shown] = [scopeOf(row, trials, 'suspected'), scopeOf(row, trials)];
    const share = trials.weightOf(scope);
    return situations.map(({ weight }, s) => (scope.includes(s) ? weight / share : shown.includes(s) ? weight : 0));
  });
  const forCurve = all.map((s) => hypot(...weights.map((own) => own[s])));
  const claims = [
    ...rows.map((row, i) => ({
      cells: row.cells,
      weights: weights[i],
      growth: all.map((s) => Math.max(1, weights[i][s] / situations[s].weight)),
      tolerance: toleranceOf(row, row.purchase.currency) / importanceOf(row),
    })),
    ...knots.map((knot) => ({
      cells: knot.cells,
      weights: forCurve,
      growth: all.map(() => 1),
      tolerance: toleranceOf(knot) / FINENESS[inHp && Math.abs(knot.hp) <= reach ? 'middle' : 'ends'],
    })),
  ].flatMap(({ cells, weights: own, growth, tolerance }) =>
    cells.map((cell, s) => {
      const [{ turn, work }, weight] = [situations[s], own[s]];
      const { gain, offered, arms } = cell;
      // One case is imagined, in which the purchase fitted and mattered, or a row that began with none would be left at that.
      const fits = (gain.count + 1) / (offered + 1);
      const spread = Math.sqrt((gain.variance() + turn ** 2 / (gain.count + 1)) / fits);
      const cost = OFFERING + (work * (arms + 1)) / (offered + 1);
      const most = MOST_GROWTH * cell.offered * growth[s];
      return { cell, cost, most: Math.round(most), claim: (weight * spread) / (tolerance * Math.sqrt(cost)) };
    }),
  );
  const quotaOf = ({ cell, claim, most }: (typeof claims)[number], scale: number): number =>
    Math.min(most, Math.max(cell.offered, Math.round(claim * scale)));
  let [low, high] = [0, work];
  for (let i = 0; i < 50; i++) {
    const scale = (low + high) / 2;
    const needed = claims.reduce((sum, each) => sum + (quotaOf(each, scale) - each.cell.offered) * each.cost, 0);
    [low, high] = needed > work ? [low, scale] : [scale, high];
  }
  for (const each of claims) each.cell.quota = quotaOf(each, low);
}
