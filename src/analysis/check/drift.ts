/** Drift from a recorded matchup, as sequential tests. */
import type { Checks } from '../../scenario/resolve/checks.js';
import { DRIFT_COUNTS, isMeasured } from '../../scenario/resolve/metric-names.js';
import type { Engine } from '../../sim/battle.js';
import type { Tally } from '../../sim/tally.js';
import { rate, Z } from '../../stats/intervals.js';
import { allOf, riseEvidence, widestVariance, type Evidence } from '../../stats/sequential.js';
import type { Estimate } from '../../stats/types.js';
import { histogramOf, isRate, readMetric, shareAtMost, type Viewpoint } from '../metrics.js';
import type { RecordedMatchup, Spread } from './baseline.js';
import type { Test } from './gate.js';

export const DEFAULT_TOLERANCE = 0.01;
export const DRIFT_RATES = ['winRate', 'score', 'drawRate', 'timeoutRate'] as const;
/** Anything but a rate may drift by this many times the tolerance, as a share. */
const OTHER_METRICS = 5;
/** Past this many times the baseline's battles, nearly all the error left is the baseline's. */
const OUTGROWN = 8;
/** Divided by the square of the tolerance, enough battles to show a rate that has drifted by 2.5 tolerances. */
const AFTER_FAILURE = 5;

export interface Allowance {
  tolerance: number;
  tolerances: Checks['tolerances'];
}

/** How far a metric may drift from `value`; null if it is not watched. A mean under 1 counts as 1, or 0 could not move. */
export function toleranceOf({ tolerance, tolerances }: Allowance, metric: string, value = 0): number | null {
  const own = tolerances.get(metric);
  if (own === null) return null;
  if (own && !own.relative) return own.amount;
  if (metric.endsWith('.shape')) return OTHER_METRICS * tolerance;
  return isRate(metric) ? tolerance : (own?.amount ?? OTHER_METRICS * tolerance) * Math.max(1, value);
}

/** Past this many battles, the error that is left is mostly that of a baseline of the usual size. */
const capFor = (variance: number, tolerance: number): number => Math.ceil((400 * variance) / tolerance ** 2);

export const estimateOf = ({ value, low, high }: Estimate): Estimate => ({ value, low, high });
const shareOf = (value: number, battles: number): Estimate => ({ ...rate(value * battles, battles), value });

function rateEvidence(now: number, battles: number, before: number, recorded: number, shift: number): Evidence {
  // The variance is the worst under either hypothesis, so a rare event that has not shown up yet cannot pass early.
  const variance =
    widestVariance(before, before + 2 * shift, now) / battles + widestVariance(before, before + shift) / recorded;
  return riseEvidence(Math.sign(shift) * (now - before), Math.abs(shift), Math.max(variance, 1e-18));
}

export interface DriftWatch {
  subject: string;
  matchup: number;
  /** The side that the record calls `a`. */
  view: Viewpoint;
  record: RecordedMatchup;
}

/** `cap` is the user's limit on battles, if there is one. */
export function driftTests(engine: Engine, watched: DriftWatch, allowance: Allowance, cap?: number): Test[] {
  const { subject, matchup, view, record } = watched;
  const common = (metric: string, variance: number, tolerance: number): Omit<Test, 'weigh' | 'figures'> => ({
    kind: 'drift',
    subject,
    metric,
    parts: [{ matchup, view }],
    limits: 2,
    cap: Math.min(
      cap ?? Math.max(capFor(variance, tolerance), capFor(0.25, allowance.tolerance)),
      OUTGROWN * record.battles,
    ),
    capAfterFailure: AFTER_FAILURE / allowance.tolerance ** 2,
  });
  const rough = (variance: number, tolerance: number): { note?: string } =>
    variance / record.battles > (tolerance / 6) ** 2
      ? { note: 'The baseline has too few battles for this tolerance: record it again with --update.' }
      : {};

  function rateTest(metric: (typeof DRIFT_RATES)[number], tolerance: number): Test {
    const before = record[metric];
    return {
      ...common(metric, 0.25, tolerance),
      weigh(tallies) {
        const { value, battles } = readMetric(engine, tallies[matchup], metric, view);
        return allOf(
          [tolerance, -tolerance].map((shift) => rateEvidence(value, battles, before, record.battles, shift)),
        );
      },
      figures: (tallies) => ({
        now: estimateOf(readMetric(engine, tallies[matchup], metric, view)),
        before: shareOf(before, record.battles),
        min: Math.max(0, before - tolerance),
        max: Math.min(1, before + tolerance),
        ...rough(widestVariance(before, before + tolerance, before - tolerance), tolerance),
      }),
    };
  }

  function meanTest(metric: string, { mean, sd }: Spread, tolerance: number): Test {
    const margin = (Z * sd) / Math.sqrt(record.battles);
    return {
      ...common(metric, sd ** 2, tolerance),
      weigh(tallies) {
        const { value, variance, battles } = readMetric(engine, tallies[matchup], metric, view);
        // A whole number cannot shift by a fraction without varying at least this much.
        const error = Math.max(variance, sd ** 2, Math.min(0.25, 2 * tolerance)) / battles + sd ** 2 / record.battles;
        return allOf([1, -1].map((sign) => riseEvidence(sign * (value - mean), tolerance, error)));
      },
      figures: (tallies) => ({
        now: estimateOf(readMetric(engine, tallies[matchup], metric, view)),
        before: { value: mean, low: Math.max(0, mean - margin), high: mean + margin },
        min: Math.max(0, mean - tolerance),
        max: mean + tolerance,
        ...rough(sd ** 2, tolerance),
      }),
    };
  }

  /** Each value may itself move by the tolerance, or one more HP in a hundred would move every knockout past its mark. */
  function shapeTest(metric: string, { atMost }: Spread, tolerance: number): Test {
    const marks = atMost.flatMap(([value, before]) =>
      [1, -1].map((sign) => ({ value, before, sign, cut: value - sign * Math.floor(value * tolerance) })),
    );
    const read = (tally: Tally): ((typeof marks)[number] & { now: number })[] =>
      marks.map((mark) => ({ ...mark, now: shareAtMost(histogramOf(tally, metric, view), mark.cut) }));
    return {
      ...common(metric, 0.25, tolerance),
      limits: marks.length,
      weigh: ({ [matchup]: tally }) =>
        allOf(
          read(tally).map(({ now, before, sign }) =>
            rateEvidence(now, tally.battles, before, record.battles, sign * tolerance),
          ),
        ),
      figures({ [matchup]: tally }) {
        const [worst] = read(tally).sort((x, y) => y.sign * (y.now - y.before) - x.sign * (x.now - x.before));
        return {
          now: shareOf(worst.now, tally.battles),
          before: shareOf(worst.before, record.battles),
          min: worst.sign < 0 ? Math.max(0, worst.before - tolerance) : null,
          max: worst.sign > 0 ? Math.min(1, worst.before + tolerance) : null,
          atMost: { before: worst.value, now: worst.cut },
          ...rough(0.25, tolerance),
        };
      },
    };
  }

  const watch = (metric: string, make: (tolerance: number) => Test, value?: number): Test[] => {
    const tolerance = toleranceOf(allowance, metric, value);
    return tolerance === null ? [] : [make(tolerance)];
  };
  return [
    ...DRIFT_RATES.flatMap((metric) => watch(metric, (tolerance) => rateTest(metric, tolerance))),
    ...DRIFT_COUNTS.flatMap((name) => {
      const spread = record[name];
      if (!spread || !isMeasured(engine, `${name}.mean`)) return [];
      return [
        ...watch(`${name}.mean`, (tolerance) => meanTest(`${name}.mean`, spread, tolerance), spread.mean),
        ...watch(`${name}.shape`, (tolerance) => shapeTest(`${name}.shape`, spread, tolerance)),
      ];
    }),
  ];
}
