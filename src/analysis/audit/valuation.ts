/** From gains in score to HP, to points, to verdicts. */
import type { Purchase } from '../../sim/market.js';
import { RisingCurve } from '../../stats/curve.js';
import { holm } from '../../stats/holm.js';
import { estimateOf, GROUPS, jackknife, pValue, WHOLE, type Figure, type Sample } from '../../stats/jackknife.js';
import type { Estimate } from '../../stats/types.js';
import type { Probe, AuditCases } from './probes.js';
import { marginOf, type ClassSummary, type PriceRow } from './results.js';

export interface ProbedPurchase extends Probe {
  purchase: Purchase;
  /** Its weight when prices are scaled to keep a build's total. */
  held: number;
}

/** A point of the curve of score against HP. */
export interface Knot extends Probe {
  hp: number;
}

export const ALPHA = 0.05;
/** A purchase tried on fewer builds has no interval worth giving. */
const LEAST_CASES = 5;

const total = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);
const casesOf = ({ cells }: Probe): number => total(cells.map(({ gain }) => gain.count));
const cameIntoPlay = ({ cells }: Probe): boolean => cells.some(({ changed }) => changed.mean() > 0);
const eachOmission = <Value>(make: (omit: number) => Value): Value[] =>
  Array.from({ length: GROUPS + 1 }, (_, omit) => make(omit));

export function listedOf(probe: Probe): number {
  return Math.round((total(probe.cells.map(({ listed }) => listed)) / casesOf(probe)) * 1e6) / 1e6 + 0;
}

export function clamped({ value, low, high }: Estimate, least: number, most: number): Estimate {
  const clamp = (figure: number): number => Math.min(most, Math.max(least, figure));
  return { value: clamp(value), low: clamp(low), high: clamp(high) };
}

/** The battles played so far, as figures. Each can be had without one group of cases, which gives its error. */
export class Valuation {
  readonly curves: RisingCurve[];
  private readonly factors = new Map<string | undefined, number[] | null>();

  constructor(
    private readonly trials: AuditCases,
    private readonly rows: readonly ProbedPurchase[],
    private readonly knots: readonly Knot[],
  ) {
    this.curves = eachOmission((omit) => new RisingCurve(knots.map((knot) => [knot.hp, this.gain(knot, omit)])));
    for (const currency of new Set(rows.map(({ purchase }) => purchase.currency))) {
      const held = rows.filter((row) => row.purchase.currency === currency && row.held > 0 && this.measured(row));
      const cost = total(held.map((row) => row.held * listedOf(row)));
      const worth = eachOmission((omit) => total(held.map((row) => row.held * this.boundedHp(row, omit))));
      this.factors.set(currency, cost > 0 && worth.every((hp) => hp > 0) ? worth.map((hp) => cost / hp) : null);
    }
  }

  measured(row: Probe): boolean {
    return casesOf(row) >= LEAST_CASES && cameIntoPlay(row);
  }

  /** Over the situations, each by its weight; or in only one. */
  mean(samples: readonly Sample[], omit = WHOLE): number {
    let [sum, weights] = [0, 0];
    samples.forEach((sample, s) => {
      const weight = sample.count > 0 ? this.trials.situations[s].weight : 0;
      sum += weight * sample.mean(omit);
      weights += weight;
    });
    return weights > 0 ? sum / weights : 0;
  }

  gain({ cells }: Probe, omit = WHOLE): number {
    return this.mean(
      cells.map(({ gain }) => gain),
      omit,
    );
  }

  /** Points for each HP, without each group; null if the battles cannot give it. */
  factor(currency: string | undefined): number[] | null {
    return this.factors.get(currency) ?? null;
  }

  /** The curve of one situation alone. */
  curvesIn(situation: number): RisingCurve[] {
    return eachOmission(
      (omit) => new RisingCurve(this.knots.map(({ hp, cells }) => [hp, cells[situation].gain.mean(omit)])),
    );
  }

  /** A share that was taken from every case. */
  share(samples: readonly Sample[]): Estimate {
    const cases = total(samples.map(({ count }) => count));
    const battles = total(samples.map(({ count }, s) => count * this.trials.situations[s].battles));
    return clamped(estimateOf(jackknife((omit) => this.mean(samples, omit), cases, 1.5 / Math.max(1, battles))), 0, 1);
  }

  prices(className: string): PriceRow[] {
    const priced = this.rows.map((row) => this.price(row, className));
    const tested = priced.flatMap(({ row, fair, p = 1 }) =>
      fair && row.listed !== null ? [{ row, fair, p, at: row.listed }] : [],
    );
    const pValues = holm(tested.map(({ p }) => p));
    tested.forEach(({ row, fair, at }, i) => {
      const { low, high } = estimateOf(fair);
      if (pValues[i] <= ALPHA && Math.abs(fair.value - at) > marginOf(at)) {
        if (fair.value > at && row.bound !== 'at-most') row.verdict = 'underpriced';
        if (fair.value < at && row.bound !== 'at-least') row.verdict = 'overpriced';
      } else if (!row.bound && low >= at - marginOf(at) && high <= at + marginOf(at)) row.verdict = 'fair';
    });
    return priced.map(({ row }) => row);
  }

  summary(): Omit<ClassSummary, 'name' | 'pricing' | 'caveats'> {
    const { situations, records } = this.trials;
    const builds = total(records.map(({ score }) => score.count));
    return {
      builds,
      battles: total(records.map(({ battles }) => battles)),
      pointsPerHp: [...this.factors].map(([currency, factor]) => ({
        ...(currency === undefined ? {} : { currency }),
        points: factor && estimateOf(jackknife((omit) => factor[omit], builds)),
      })),
      hpCurve: [...this.knots]
        .sort((a, b) => a.hp - b.hp)
        .map((knot) => ({ hp: knot.hp, scoreGain: estimateOf(this.gainFigure(knot)) })),
      situations: situations.map(({ name, weight }, s) => ({ name, weight, battles: records[s].battles })),
      timeoutRate: this.share(records.map(({ timeouts }) => timeouts)),
    };
  }

  private hp(row: ProbedPurchase, omit: number): number {
    return row.purchase.isHp ? 1 : this.curves[omit].inverse(this.gain(row, omit));
  }

  private boundedHp(row: ProbedPurchase, omit: number): number {
    const [least, most] = this.curves[WHOLE].ends;
    return Math.min(most, Math.max(least, this.hp(row, omit)));
  }

  /** The gain of one more turned battle in each situation: a sample without any is no proof that there are none. */
  private unseen({ cells }: Probe): number {
    const { situations } = this.trials;
    return Math.hypot(
      ...cells.map(({ gain }, s) => (gain.count > 0 ? situations[s].weight / (gain.count * situations[s].battles) : 0)),
    );
  }

  private gainFigure(probe: Probe): Figure {
    return jackknife((omit) => this.gain(probe, omit), casesOf(probe), this.unseen(probe));
  }

  private whyNot(row: ProbedPurchase, battles: number): string {
    const { unmeasurable, whenIdle = 'It never came into play, or the tactics never used it.' } = row.purchase;
    if (unmeasurable !== undefined) return unmeasurable;
    if (casesOf(row) < LEAST_CASES) return 'Too few of the builds could take it. More battles would try more builds.';
    return `It changed none of ${battles} battles. ${whenIdle}`;
  }

  private price(row: ProbedPurchase, className: string): { row: PriceRow; fair?: Figure; p?: number } {
    const { id, name, step, slot, currency, kind, multiplier, isHp } = row.purchase;
    const { situations } = this.trials;
    const cases = casesOf(row);
    const battles = total(row.cells.map(({ gain }, s) => gain.count * situations[s].battles));
    const listed = cases > 0 ? listedOf(row) : (row.purchase.listed ?? null);
    const result: PriceRow = {
      id,
      name,
      ...Object.fromEntries(Object.entries({ step, slot, currency, kind }).filter(([, value]) => value !== undefined)),
      class: className,
      listed,
      scoreGain: null,
      hpEquivalent: null,
      fair: null,
      verdict: 'not-measured',
      ...(multiplier && { multiplier: { rule: multiplier.rule, listed: multiplier.value, fair: null } }),
      builds: cases,
      battles,
      changed: null,
      held: row.held,
      situations: [],
      suited: null,
    };
    if (!this.measured(row)) return { row: { ...result, reason: this.whyNot(row, battles) } };

    result.verdict = 'unclear';
    result.scoreGain = estimateOf(this.gainFigure(row));
    result.changed = this.share(row.cells.map(({ changed }) => changed));
    const curve = this.curves[WHOLE];
    if (curve.flat)
      return { row: { ...result, reason: 'HP changed no score here, so there is nothing to measure it by.' } };

    const [least, most] = curve.ends;
    const gain = this.gain(row);
    const unseen = isHp ? 0 : curve.inverse(gain + this.unseen(row)) - curve.inverse(gain);
    const hp = jackknife((omit) => this.hp(row, omit), cases, unseen);
    if (hp.value > most) result.bound = 'at-least';
    if (hp.value < least) result.bound = 'at-most';
    const within = (figure: Figure, scale: number): Figure => ({
      ...figure,
      value: Math.min(most * scale, Math.max(least * scale, figure.value)),
    });
    result.hpEquivalent = estimateOf(within(hp, 1));
    const factor = this.factor(currency);
    if (!factor) return { row: { ...result, reason: 'The battles could not say what a point is worth.' } };

    const points = factor[WHOLE];
    const fair = within(
      jackknife((omit) => factor[omit] * this.hp(row, omit), cases, unseen * points),
      points,
    );
    result.fair = estimateOf(fair);
    if (result.multiplier && listed !== null && listed > 0) {
      const scale = result.multiplier.listed / listed;
      result.multiplier.fair = estimateOf({ ...fair, value: fair.value * scale, error: fair.error * scale });
    }
    // The test is made on scores, since errors in HP are lopsided where the curve flattens.
    const surplus = (omit: number): number => this.gain(row, omit) - this.curves[omit].at(listedOf(row) / factor[omit]);
    const p = isHp ? pValue(fair, listedOf(row)) : pValue(jackknife(surplus, cases, this.unseen(row)), 0);
    return { row: result, fair, p };
  }
}

/** Adds each row's worth in each situation alone, against HP in that situation. */
export function addSituations(
  prices: PriceRow[],
  rows: readonly ProbedPurchase[],
  valuation: Valuation,
  trials: AuditCases,
): void {
  if (trials.situations.length < 2) return;
  trials.situations.forEach(({ name, battles }, s) => {
    const curves = valuation.curvesIn(s);
    rows.forEach(({ cells, purchase }, i) => {
      const factor = valuation.factor(purchase.currency);
      if (!factor || !prices[i].fair) return;
      const { gain, changed } = cells[s];
      const known = gain.count >= LEAST_CASES && changed.mean() > 0 && !curves[WHOLE].flat;
      const unseen = factor[WHOLE] * curves[WHOLE].inverse(1 / (gain.count * battles));
      const worth = (omit: number): number =>
        factor[omit] * (purchase.isHp ? 1 : curves[omit].inverse(gain.mean(omit)));
      prices[i].situations.push({ name, fair: known ? estimateOf(jackknife(worth, gain.count, unseen)) : null });
    });
  });
}
