/** The figures that `checks`, `sweep`, `compare` and CSV share, and how each is read from a tally. */
import { isMeasured } from '../scenario/resolve/metric-names.js';
import type { Engine } from '../sim/battle.js';
import { eventMeasure, mergeHistograms, sideMeasure, type Histogram, type Tally } from '../sim/tally.js';
import type { Words } from '../sim/words.js';
import { distribution } from '../stats/distribution.js';
import { meanCount, meanScore, rate, score, scoreVariance, Z, type Record3 } from '../stats/intervals.js';
import type { Estimate } from '../stats/types.js';
import { detailOf } from './run/matchup-result.js';

export { isRate } from '../scenario/resolve/metric-names.js';

const DISTRIBUTIONS = {
  rounds: 'the round in which a battle ends',
  posts: 'the forum posts that a battle takes',
  damageDealt: 'the HP that a side or member takes from its foes in a battle',
  damageTaken: 'the HP that a side or member loses in a battle',
  hpLeft: 'the HP that a side or member ends with',
};

/** The figures that can be named in a scenario or on the command line. */
export function listMetrics(engine: Engine, words?: Words): { name: string; meaning: string }[] {
  const metrics = [
    ['winRate', 'The share of battles won.'],
    ['score', 'The same, counting draws and timeouts as half.'],
    ['drawRate', 'The share of battles that end with no winner, timeouts apart.'],
    ['timeoutRate', 'The share of battles that reach maxRounds.'],
    ...Object.entries({ ...DISTRIBUTIONS, ...(words && { posts: 'the turns that a battle takes' }) }).flatMap(
      ([name, what]) => [
        [`${name}.mean`, `The mean of ${what}.`],
        [`${name}.median`, 'Its median.'],
        [`${name}.p95`, 'Its 95th percentile.'],
      ],
    ),
    [
      'faintRate',
      `The share of battles in which the member, or any of the side, ${words ? `is ${words.out}` : 'faints'}.`,
    ],
    ['oneShotRate', 'The same, from full HP by one hit.'],
    ['faintedBeforeActingRate', 'The same, before it has acted.'],
    ...engine.events.map(({ id, label }) => [`events.${id}`, `${label}, per battle.`]),
  ];
  return metrics.flatMap(([name, meaning]) => (isMeasured(engine, name) ? [{ name, meaning }] : []));
}

/** Whose figure it is: side `a` (0) or `b` (1), or the member in one of that side's seats. */
export interface Viewpoint {
  side: 0 | 1;
  /** Numbered through side `a`'s members, then side `b`'s. */
  seat?: number;
}

export interface Reading extends Estimate {
  battles: number;
  /**
   * Of one battle, so that the squared standard error is `variance / battles`. It is never 0 for a rate. For a median
   * or percentile it is only what the interval's width implies.
   */
  variance: number;
}

const SIDE_A: Viewpoint = { side: 0 };
const OUTCOMES = ['winRate', 'score', 'drawRate', 'timeoutRate'];
const FAINTS = new Map([
  ['faintRate', ['faint', 'fainted'] as const],
  ['oneShotRate', ['oneShot', 'oneShot'] as const],
  ['faintedBeforeActingRate', ['faintedBeforeActing', 'faintedBeforeActing'] as const],
]);

/** Whether battles must be played with `detail` to give it. */
export function needsDetail(metric: string): boolean {
  return !OUTCOMES.includes(metric);
}

/** The share of battles at or below a median or percentile; nothing for any other metric. */
export function quantileOf(metric: string): number | undefined {
  if (metric.startsWith('events.')) return undefined;
  return metric.endsWith('.median') ? 0.5 : metric.endsWith('.p95') ? 0.95 : undefined;
}

function recordOf({ battles, wins, losses }: Tally, { side }: Viewpoint): Record3 {
  return side === 0 ? { battles, wins, losses } : { battles, wins: losses, losses: wins };
}

/** The battles that a rate other than `score` counts. */
function countOf(tally: Tally, metric: string, view: Viewpoint): number | undefined {
  if (metric === 'winRate') return recordOf(tally, view).wins;
  if (metric === 'drawRate') return tally.draws;
  if (metric === 'timeoutRate') return tally.timeouts;
  const keys = FAINTS.get(metric);
  if (!keys) return undefined;
  const { sums, members } = detailOf(tally);
  return view.seat === undefined ? sums[sideMeasure(keys[0], view.side)] : members[view.seat][keys[1]];
}

/** The histogram behind a metric such as `rounds.mean`. */
export function histogramOf(tally: Tally, metric: string, { side, seat }: Viewpoint = SIDE_A): Histogram {
  const detail = detailOf(tally);
  const [name] = metric.split('.');
  if (name === 'rounds' || name === 'posts') return detail[name];
  if (name !== 'damageDealt' && name !== 'damageTaken' && name !== 'hpLeft') throw new Error(`No metric ${metric}.`);
  return (seat === undefined ? detail.sides[side] : detail.members[seat])[name];
}

/** The sum over battles of a rate or mean, and the sum of its square. */
export function sumsOf(
  { events }: Pick<Engine, 'events'>,
  tally: Tally,
  metric: string,
  view: Viewpoint = SIDE_A,
): [sum: number, squares: number] {
  const count = countOf(tally, metric, view);
  if (count !== undefined) return [count, count];
  if (metric === 'score') {
    const [{ wins }, halves] = [recordOf(tally, view), tally.draws + tally.timeouts];
    return [wins + halves / 2, wins + halves / 4];
  }
  const event = events.findIndex(({ id }) => metric === `events.${id}`);
  if (event >= 0) {
    const measure = eventMeasure(event, view.side);
    return [detailOf(tally).sums[measure], detailOf(tally).squares[measure]];
  }
  let [sum, squares] = [0, 0];
  for (const [value, times] of histogramOf(tally, metric, view)) {
    sum += value * times;
    squares += value * value * times;
  }
  return [sum, squares];
}

function readQuantile(histogram: Histogram, quantile: number, battles: number): Reading {
  const figure = quantile === 0.5 ? 'median' : 'p95';
  const spread = distribution(histogram);
  const { low, high } = spread.intervals[figure];
  return { value: spread[figure], low, high, battles, variance: battles * ((high - low) / 2 / Z) ** 2 };
}

/** Any of `listMetrics`, as `run` reports it. For a member, outcomes and events are its side's. */
export function readMetric(
  engine: Pick<Engine, 'events'>,
  tally: Tally,
  metric: string,
  view: Viewpoint = SIDE_A,
): Reading {
  const { battles } = tally;
  const count = countOf(tally, metric, view);
  if (count !== undefined) {
    const smoothed = (count + 2) / (battles + 4);
    return { ...rate(count, battles), battles, variance: smoothed * (1 - smoothed) };
  }
  if (metric === 'score') {
    const record = recordOf(tally, view);
    return { ...score(record), battles, variance: scoreVariance(record) * battles };
  }
  const quantile = quantileOf(metric);
  if (quantile !== undefined) return readQuantile(histogramOf(tally, metric, view), quantile, battles);
  const [sum, squares] = sumsOf(engine, tally, metric, view);
  const variance = Math.max(0, squares - (sum * sum) / battles) / Math.max(1, battles - 1);
  return { ...meanCount(sum, squares, battles), battles, variance };
}

/** A metric over several matchups, each counting equally however many battles it had. */
export function readAverage(
  engine: Pick<Engine, 'events'>,
  parts: readonly { tally: Tally; view: Viewpoint }[],
  metric: string,
): Reading {
  const readings = parts.map(({ tally, view }) => readMetric(engine, tally, metric, view));
  if (parts.length === 1) return readings[0];
  const mean = (of: (reading: Reading) => number): number =>
    readings.reduce((sum, each) => sum + of(each), 0) / readings.length;
  const battles = parts.reduce((sum, { tally }) => sum + tally.battles, 0);
  const quantile = quantileOf(metric);
  if (quantile !== undefined) {
    const fewest = parts.reduce((least, { tally }) => Math.min(least, tally.battles), Infinity);
    const scaled = parts.map(({ tally, view }): Histogram =>
      histogramOf(tally, metric, view).map(([value, times]) => [value, (times * fewest) / tally.battles]),
    );
    return readQuantile(scaled.reduce(mergeHistograms), quantile, battles);
  }
  const variance = (battles * mean((each) => each.variance / each.battles)) / parts.length;
  if (metric === 'score')
    return { ...meanScore(parts.map(({ tally, view }) => recordOf(tally, view))), battles, variance };
  // Each end's distances add in squares, which keeps a rate's interval lopsided near 0 and 1.
  const reach = (end: 'low' | 'high'): number =>
    Math.sqrt(mean((each) => (each[end] - each.value) ** 2) / parts.length);
  const value = mean((each) => each.value);
  return { value, low: value - reach('low'), high: value + reach('high'), battles, variance };
}

/** The share of battles in which a count was `value` or less. */
export function shareAtMost(histogram: Histogram, value: number): number {
  let [below, all] = [0, 0];
  for (const [each, times] of histogram) {
    all += times;
    if (each <= value) below += times;
  }
  return below / all;
}
