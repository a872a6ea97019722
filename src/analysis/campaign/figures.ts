/** Plays a case's trials, and names every figure. It knows no ruleset. */
import type { Scenario } from '../../scenario/resolve/scenario.js';
import type { Measure } from '../../sim/campaign-study.js';
import type { Histogram } from '../../sim/tally.js';
import { distribution } from '../../stats/distribution.js';
import { rate } from '../../stats/intervals.js';
import type { Estimate } from '../../stats/types.js';
import type { Session } from '../session.js';
import type { Planned } from './plan.js';
import type { CampaignFigure, CaseResult, Curve } from './results.js';

const STATISTICS = [
  ['mean', 'mean'],
  ['median', 'median'],
  ['p95', '95th percentile'],
] as const;

/** Without floating point's dust, which could tip a check at its very bound. */
const tidy = (value: number): number => Number(value.toPrecision(12));

const sizeOf = (histogram: Histogram): number => histogram.reduce((sum, [, count]) => sum + count, 0);

function rateOf(histogram: Histogram): Estimate {
  return rate(new Map(histogram).get(1) ?? 0, sizeOf(histogram));
}

function figuresOfMeasure({ id, label, kind, exact, step }: Measure, histogram: Histogram): CampaignFigure[] {
  const common = { exact: exact === undefined ? null : tidy(exact), ...(step && { step }) };
  const seen = histogram.length > 0;
  if (kind === 'rate')
    return [{ metric: id, label, rate: true, simulated: seen ? rateOf(histogram) : null, ...common }];
  const spread = seen ? distribution(histogram) : null;
  return STATISTICS.map(([part, words]) => ({
    metric: `${id}.${part}`,
    label: `${label}, ${words}`,
    rate: false,
    simulated: spread && { value: spread[part], ...spread.intervals[part] },
    ...common,
    ...(part !== 'mean' && { exact: null }),
  }));
}

/** Without histograms, it says what figures the case will have. */
export function figuresOf({ measures, worked }: Planned, histograms: readonly Histogram[] = []): CampaignFigure[] {
  return [
    ...measures.flatMap((measure, i) => figuresOfMeasure(measure, histograms[i] ?? [])),
    ...worked.map(({ id, label, rate, value }) => ({ metric: id, label, rate, simulated: null, exact: tidy(value) })),
  ];
}

function fifthPercentile(histogram: Histogram): number {
  let left = sizeOf(histogram) * 0.05;
  return (histogram.find(([, count]) => (left -= count) <= 0) ?? histogram[0])[0];
}

/** It stops at the first step that some trial did not reach, as a mean of the others would flatter the pace. */
function curveOf({ curve, measures }: Planned, histograms: readonly Histogram[], trials: number): Curve | null {
  const points = measures.flatMap(({ step, kind }, i): Curve['points'] => {
    if (!step || sizeOf(histograms[i]) < trials) return [];
    if (kind === 'rate') return [{ ...step, ...rateOf(histograms[i]) }];
    const { mean, intervals, p95 } = distribution(histograms[i]);
    return [{ ...step, value: mean, ...intervals.mean, p5: fifthPercentile(histograms[i]), p95 }];
  });
  const isRate = measures.some(({ step, kind }) => step && kind === 'rate');
  return curve && points.length > 0 ? { ...curve, rate: isRate, points } : null;
}

/** Every case and variant of a study has the same dice, so what differs between them is mostly the change itself. */
export async function playCase(
  session: Session,
  { ruleset, seed, battles: trials }: Scenario,
  planned: Planned,
  variant: string | null = null,
): Promise<CaseResult> {
  const { subject, name, study, about, plan, measures, references, notes } = planned;
  const job = { ruleset: ruleset.id, seed, key: name, study, plan, measures: measures.map(({ id }) => id) };
  const histograms = await session.playTrials({ kind: 'trials', ...job, from: 0, to: trials });
  return {
    subject,
    name,
    case: planned.label ?? null,
    variant,
    ruleset: ruleset.id,
    study,
    about,
    trials,
    figures: figuresOf(planned, histograms),
    distributions: measures.flatMap(({ id, label, kind, step }, i) =>
      kind === 'count' && !step && histograms[i].length > 0 ? [{ id, label, ...distribution(histograms[i]) }] : [],
    ),
    curve: curveOf(planned, histograms, trials),
    references,
    notes,
  };
}
