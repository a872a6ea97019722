/** From gains in score to HP, to points, to verdicts. */
import { exp, log } from '../../sim/math.js';
import type { RisingCurve } from '../../stats/curve.js';
import { holm } from '../../stats/holm.js';
import {
  eachOmission,
  estimateOf,
  jackknife,
  leaningJackknife,
  pValue,
  WHOLE,
  type Figure,
} from '../../stats/jackknife.js';
import type { Estimate } from '../../stats/types.js';
import { casesOf } from './probes.js';
import type { AuditCases, Gain, Knot, Probe, ProbedPurchase, Scope } from './probes.js';
import { marginOf, type ClassSummary, type PriceRow } from './results.js';
import { scopeOf, wantOfFights } from './situational.js';
import { Yardstick, type Landmark } from './yardstick.js';

export const ALPHA = 0.05;
/** A purchase tried on fewer builds has no interval worth giving. */
const LEAST_CASES = 5;
const UNITS = eachOmission(() => 1);

const total = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

export function listedOf(probe: Probe): number {
  return Math.round((total(probe.cells.map(({ listed }) => listed)) / casesOf(probe)) * 1e6) / 1e6 + 0;
}

/** By how much a gain exceeds that of so much worth. `factor` turns the curves' units into those of the worth. */
function surplusOver(worth: number, gain: Gain, curves: readonly RisingCurve[], factor: readonly number[]): Figure {
  return leaningJackknife(
    (omit) => gain.without(omit) - curves[omit].at(worth / factor[omit]),
    gain.cases,
    gain.unseen,
  );
}

/** The interval is found in score and then read off the curve, since errors in HP are lopsided where that flattens. */
export function worthOf(gain: Gain, curves: readonly RisingCurve[], factor: readonly number[] = UNITS): Estimate {
  const read = (score: number): number => factor[WHOLE] * curves[WHOLE].inverse(score);
  const own = gain.without(WHOLE);
  const around = (worth: number): Estimate => estimateOf({ ...surplusOver(worth, gain, curves, factor), value: own });
  // The curve and the factor add more error to a large worth than to a small one, so each end takes that at its own place.
  const { low, high } = around(read(own));
  return { value: read(own), low: read(around(read(low)).low), high: read(around(read(high)).high) };
}

/** A ratio's interval is even on a log scale. */
function pointsOf(factor: readonly number[], cases: number): Estimate {
  const { low, high } = estimateOf(jackknife((omit) => log(factor[omit]), cases));
  return { value: factor[WHOLE], low: exp(low), high: exp(high) };
}

/** The battles played so far, as figures. Each can be had without one group of cases, which gives its error. */
export class Valuation {
  readonly yardstick: Yardstick;
  private readonly factors = new Map<string | undefined, number[] | null>();

  constructor(
    private readonly trials: AuditCases,
    private readonly rows: readonly ProbedPurchase[],
    private readonly knots: readonly Knot[],
    { onlyHp = false } = {},
  ) {
    const bought = rows.filter((row) => row.held > 0 && this.measured(row));
    const landmarks = bought.map((row): Landmark => [row, Math.sign(listedOf(row))]);
    this.yardstick = new Yardstick(trials, knots, onlyHp ? undefined : landmarks);
    for (const currency of new Set(rows.map(({ purchase }) => purchase.currency))) {
      const held = bought.filter((row) => row.purchase.currency === currency);
      const cost = total(held.map((row) => row.held * listedOf(row)));
      const worth = eachOmission((omit) => total(held.map((row) => row.held * this.boundedWorth(row, omit))));
      this.factors.set(currency, cost > 0 && worth.every((hp) => hp > 0) ? worth.map((hp) => cost / hp) : null);
    }
  }

  measured(row: Probe, scope = this.trials.all): boolean {
    return casesOf(row, scope) >= LEAST_CASES && scope.some((s) => row.cells[s].touched > 0);
  }

  /** Points for each unit of the yardstick, without each group; null if the battles cannot give it. */
  factor(currency: string | undefined): number[] | null {
    return this.factors.get(currency) ?? null;
  }

  /** Its fair price in some of the fights, if they can give one; or the price of the gain that `revised` makes of its own. */
  fairIn(row: ProbedPurchase, scope: Scope, revised?: (own: Gain) => Gain): Estimate | null {
    const [curves, factor] = [this.yardstick.curvesIn(scope), this.factor(row.purchase.currency)];
    if (!curves || !factor || !this.measured(row, scope)) return null;
    if (this.isUnit(row) && !revised) return pointsOf(factor, casesOf(row));
    const own = this.trials.gainOf(row, scope);
    if (this.isUnit(row)) own.without = (omit) => curves[omit].at(1);
    return worthOf(revised?.(own) ?? own, curves, factor);
  }

  prices(className: string): PriceRow[] {
    const priced = this.rows.map((row) => this.price(row, className));
    const tested = priced.flatMap(({ row, p = 1 }) =>
      row.fair && row.listed !== null ? [{ row, fair: row.fair, p, at: row.listed }] : [],
    );
    const pValues = holm(tested.map(({ p }) => p));
    tested.forEach(({ row, fair, at }, i) => {
      if (pValues[i] <= ALPHA && Math.abs(fair.value - at) > marginOf(at)) {
        if (fair.value > at && row.bound !== 'at-most') row.verdict = 'underpriced';
        if (fair.value < at && row.bound !== 'at-least') row.verdict = 'overpriced';
      } else if (!row.bound && fair.low >= at - marginOf(at) && fair.high <= at + marginOf(at)) row.verdict = 'fair';
    });
    return priced.map(({ row }) => row);
  }

  summary(): Omit<ClassSummary, 'name' | 'pricing' | 'caveats'> {
    const { trials, yardstick } = this;
    const { situations, records } = trials;
    const builds = total(records.map(({ score }) => score.count));
    return {
      builds,
      battles: total(records.map(({ battles }) => battles)),
      yardstick: yardstick.inHp ? 'hp' : 'score',
      pointsPerHp: [...this.factors].map(([currency, factor]) => ({
        ...(currency === undefined ? {} : { currency }),
        points: factor && yardstick.inHp ? pointsOf(factor, builds) : null,
      })),
      hpCurve: [...this.knots]
        .sort((a, b) => a.hp - b.hp)
        .map((knot) => ({ hp: knot.hp, scoreGain: estimateOf(trials.gainFigure(knot)) })),
      situations: situations.map(({ name, weight }, s) => ({ name, weight, battles: records[s].battles })),
      timeoutRate: trials.share(records.map(({ timeouts }) => timeouts)),
    };
  }

  /** One HP is worth one HP by definition. */
  private isUnit({ purchase }: ProbedPurchase): boolean {
    return purchase.isHp === true && this.yardstick.inHp;
  }

  /** Over the whole mix of fights, as a bill is paid in all of them. */
  private boundedWorth(row: ProbedPurchase, omit: number): number {
    const { curves } = this.yardstick;
    const [least, most] = curves[WHOLE].ends;
    return Math.min(most, Math.max(least, this.isUnit(row) ? 1 : curves[omit].inverse(this.trials.gain(row, omit))));
  }

  private whyNot(row: ProbedPurchase, scope: Scope, battles: number): string {
    const { unmeasurable, whenIdle = 'It never came into play, or the tactics never used it.' } = row.purchase;
    if (unmeasurable !== undefined) return unmeasurable;
    if (casesOf(row, scope) < LEAST_CASES)
      return 'Too few of the builds could take it. More battles would try more builds.';
    return `It changed none of ${battles} battles. ${wantOfFights(row, this.trials) ?? whenIdle}`;
  }

  private price(row: ProbedPurchase, className: string): { row: PriceRow; p?: number } {
    const { id, name, step, slot, currency, kind, note, multiplier } = row.purchase;
    const { trials, yardstick } = this;
    const { situations, all } = trials;
    const scope = scopeOf(row, trials);
    const battles = total(scope.map((s) => row.cells[s].gain.count * situations[s].battles));
    const listed = casesOf(row) > 0 ? listedOf(row) : (row.purchase.listed ?? null);
    const given = Object.entries({ step, slot, currency, kind, note }).filter(([, value]) => value !== undefined);
    const result: PriceRow = {
      id,
      name,
      ...Object.fromEntries(given),
      class: className,
      listed,
      scoreGain: null,
      hpEquivalent: null,
      fair: null,
      verdict: 'not-measured',
      ...(multiplier && { multiplier: { rule: multiplier.rule, listed: multiplier.value, fair: null } }),
      builds: casesOf(row, scope),
      battles,
      changed: null,
      held: row.held,
      situations: [],
      suited: null,
    };
    if (!this.measured(row, scope)) return { row: { ...result, reason: this.whyNot(row, scope, battles) } };

    const changed = row.cells.map((cell) => cell.changed);
    result.verdict = 'unclear';
    result.scoreGain = estimateOf(trials.gainFigure(row, scope));
    result.changed = trials.share(changed, scope);
    if (scope.length < all.length) {
      const fights = scope.map((s) => situations[s].name);
      result.situational = { fights, share: trials.weightOf(scope), overall: this.fairIn(row, all) };
    }
    const curves = yardstick.curvesIn(scope);
    if (!curves)
      return { row: { ...result, reason: 'HP changed no score here, so there is nothing to measure it by.' } };

    const gain = trials.gainOf(row, scope);
    const [least, most] = curves[WHOLE].ends;
    const worth = this.isUnit(row) ? { value: 1, low: 1, high: 1 } : worthOf(gain, curves);
    if (worth.value > most) result.bound = 'at-least';
    if (worth.value < least) result.bound = 'at-most';
    const within = ({ value, low, high }: Estimate, scale: number): Estimate => {
      const held = Math.min(most * scale, Math.max(least * scale, value));
      return { value: held, low: Math.min(low, held), high: Math.max(high, held) };
    };
    if (yardstick.inHp) result.hpEquivalent = within(worth, 1);
    const [factor, fair] = [this.factor(currency), this.fairIn(row, scope)];
    if (!factor || !fair) return { row: { ...result, reason: 'The battles could not say what a point is worth.' } };

    result.fair = within(fair, factor[WHOLE]);
    if (all.length > 1)
      result.situations = situations.map((each, s) => ({ name: each.name, fair: this.fairIn(row, [s]) }));
    if (result.multiplier && listed !== null && listed > 0) {
      const [scale, { value, low, high }] = [result.multiplier.listed / listed, result.fair];
      result.multiplier.fair = { value: value * scale, low: low * scale, high: high * scale };
    }
    const excess = this.isUnit(row)
      ? jackknife((omit) => factor[omit] - listedOf(row), gain.cases)
      : surplusOver(listedOf(row), gain, curves, factor);
    return { row: result, p: pValue(excess, 0) };
  }
}
