/**
 * Charts that any report can use. Users' names are only ever values, looked up by number: Vega reads dots and
 * brackets in a field's name, and keeps the members of a scale's domain as keys of an object.
 */
import type { TopLevelSpec } from 'vega-lite';
import type { Distribution, Estimate } from '../../stats/types.js';
import { figureOf, sizeOf } from './estimates.js';
import { count, percent, withInterval, rounded, type Unit } from './format.js';
import { SHAPES } from './theme.js';

/** A tooltip: a `title`, then labelled lines. The labels are never users' text. */
export type Tip = Record<string, string>;

export const TOOLTIP = { expr: 'datum.tip' };

/** Encodes the number in `series` by the theme's colours or shapes, to go with `legend`. */
export const BY_SERIES = {
  field: 'series',
  type: 'nominal' as const,
  scale: { domain: SHAPES.map((_, i) => i) },
  legend: null,
};

export const AXIS_FORMATS = {
  percent: { format: '~%' },
  points: { labelExpr: "format(100 * datum.value, '~f')" },
  number: {},
};

type Quantity = { field: string; type: 'quantitative'; axis: object; scale?: object };
type RowAxis = { field: 'row'; type: 'ordinal'; axis: object };
type Layer = Extract<TopLevelSpec, { layer: unknown }>['layer'][number];

/** An axis of numbers. */
export function quantity(field: string, axis: object, scale?: object): Quantity {
  return { field, type: 'quantitative', ...(scale && { scale }), axis };
}

/** An axis of rows, named by the chart's parameter `labels`. */
export function rowAxis(more: object = {}): RowAxis {
  return {
    field: 'row',
    type: 'ordinal',
    axis: { title: null, labelExpr: 'labels[datum.value]', labelPadding: 10, ...more },
  };
}

/** The layers of a row's estimate: its interval as a whisker, and its value as a point. */
export function estimateLayers(x: Quantity, y: RowAxis): Layer[] {
  const span = { y, x: { ...x, field: 'low' }, x2: { field: 'high' } };
  return [
    { mark: { type: 'rule', style: 'whisker', tooltip: TOOLTIP }, encoding: span },
    { mark: { type: 'point', tooltip: TOOLTIP }, encoding: { y, x, color: BY_SERIES, shape: BY_SERIES } },
  ];
}

/** A mark that prints each row's `short` to the right of the chart. */
export const ROW_FIGURE = { type: 'text', align: 'left', x: { expr: 'width + 12' }, tooltip: TOOLTIP } as const;

export interface IntervalRow {
  label: string;
  estimate: Estimate;
  series?: number;
  tip?: Tip;
}

export interface IntervalOptions {
  unit: Unit;
  /** Where the bars start, marked by a dashed line. */
  reference: number;
  domain?: [number, number];
}

/** A row for each estimate, in the order given: a bar from the reference, the interval, and the figure. */
export function intervalChart(rows: readonly IntervalRow[], options: IntervalOptions): TopLevelSpec {
  const { unit, reference, domain } = options;
  const values = rows.map(({ label, estimate, series = 0, tip }, row) => ({
    row,
    series,
    ...estimate,
    short: rounded(estimate, unit).short,
    tip: { title: label, ...(tip ?? { Estimate: withInterval(estimate, unit) }) },
  }));
  const ticks = domain
    ? { values: [0, 1, 2, 3, 4].map((i) => domain[0] + ((domain[1] - domain[0]) * i) / 4) }
    : { tickCount: 4 };
  const y = rowAxis();
  const scale = domain ? { domain } : { zero: false };
  const x = quantity(
    'value',
    { title: null, orient: 'top', labelFlush: false, ...ticks, ...AXIS_FORMATS[unit] },
    scale,
  );
  return {
    height: rows.length * (rows.length > 30 ? 20 : 28),
    params: [{ name: 'labels', value: rows.map(({ label }) => label) }],
    data: { values },
    layer: [
      {
        mark: { type: 'bar', height: 12, opacity: 0.3, tooltip: TOOLTIP },
        encoding: { y, x, x2: { datum: reference }, color: BY_SERIES },
      },
      { data: { values: [{ value: reference }] }, mark: { type: 'rule', style: 'reference' }, encoding: { x } },
      ...estimateLayers(x, y),
      { mark: ROW_FIGURE, encoding: { y, text: { field: 'short' } } },
    ],
  };
}

export interface HistogramRow {
  label: string;
  distribution: Distribution;
  series?: number;
}

const MAX_BINS = 60;
/** The pixels above each histogram that hold its two lines of text. */
const HEADING = 46;

function binned({ histogram }: Distribution, width: number): Map<number, number> {
  const bins = new Map<number, number>();
  for (const [value, times] of histogram) {
    const start = Math.floor(value / width) * width;
    bins.set(start, (bins.get(start) ?? 0) + times);
  }
  return bins;
}

/** Histograms one above another on one axis, each as tall as its own commonest value. `of` names what was counted. */
export function histogramChart(rows: readonly HistogramRow[], axis: string, of: string): TopLevelSpec {
  const least = Math.min(0, ...rows.map(({ distribution }) => distribution.histogram[0]?.[0] ?? 0));
  const most = Math.max(4, ...rows.map(({ distribution }) => distribution.histogram.at(-1)?.[0] ?? 0));
  const width = Math.ceil((most - least + 1) / MAX_BINS);
  const tall = rows.length === 1 ? 134 : rows.length === 2 ? 46 : 30;
  const step = HEADING + tall;

  const bars = rows.flatMap(({ label, distribution, series = 0 }, row) => {
    const bins = binned(distribution, width);
    const peak = Math.max(...bins.values());
    const total = sizeOf(distribution);
    return [...bins].map(([start, times]) => ({
      series,
      from: start - 0.5 + width * 0.06,
      to: start - 0.5 + width * 0.94,
      top: (row + 1) * step - Math.max(1, (tall * times) / peak),
      bottom: (row + 1) * step,
      tip: {
        title: label,
        [axis]: width === 1 ? String(start) : `${start} to ${start + width - 1}`,
        Seen: `${percent(times / total)} of ${of} (${count(times)})`,
      },
    }));
  });
  const headings = rows.map(({ label, distribution }, row) => ({
    label,
    note: `mean ${rounded(figureOf(distribution), 'number').short}, median ${distribution.median}`,
    top: row * step + 18,
    bottom: (row + 1) * step,
    tip: {
      title: label,
      Mean: withInterval(figureOf(distribution), 'number'),
      Median: withInterval(figureOf(distribution, 'median'), 'number'),
      '95th percentile': withInterval(figureOf(distribution, 'p95'), 'number'),
    },
  }));

  const ticks = { format: 'd', tickMinStep: 1, tickCount: Math.min(8, most) };
  const domain = [least - 0.5, most + width - 0.5];
  const x = quantity('from', { title: axis, grid: false, ...ticks }, { domain, nice: false, zero: false });
  const pixels = (field: string) => ({ field, type: 'quantitative', scale: null, axis: null }) as const;
  const text = { type: 'text', align: 'left', x: 0, limit: { expr: 'width' }, tooltip: TOOLTIP } as const;
  return {
    height: rows.length * step,
    data: { values: headings },
    layer: [
      { mark: { type: 'rule', style: 'baseline' }, encoding: { y: pixels('bottom') } },
      {
        data: { values: bars },
        mark: { type: 'rect', tooltip: TOOLTIP },
        encoding: { x, x2: { field: 'to' }, y: pixels('top'), y2: { field: 'bottom' }, color: BY_SERIES },
      },
      { mark: { ...text, fontWeight: 600 }, encoding: { y: pixels('top'), text: { field: 'label' } } },
      { mark: { ...text, style: 'note', dy: 15 }, encoding: { y: pixels('top'), text: { field: 'note' } } },
    ],
  };
}
