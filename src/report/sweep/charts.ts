/** A sweep's curves and heat maps. As in every chart, users' text is looked up by number. */
import type { TopLevelSpec } from 'vega-lite';
import { figureAt, isNumeric, sameValue, valueText } from '../../analysis/sweep/results.js';
import type { Axis, Series, SweepPoint, SweepResults, Value } from '../../analysis/sweep/results.js';
import { BY_SERIES, TOOLTIP, quantity } from '../kit/charts.js';
import { roughPercent, withInterval, amount, capital, exactly, unitOf } from '../kit/format.js';
import { axisTitle, metricText, isUnsound, pointNotes, pointText, STATUS } from './words.js';

const placeOn = (axis: Axis, value: Value | undefined): number =>
  axis.values.findIndex((each) => sameValue(each, value));

export const FLAGS = new Map([
  ['✗', 'a point that was not played'],
  ['!', 'a point at which a build could not be refitted or fielded'],
]);

export function flagOf(point: SweepPoint): string {
  return point.problems.length > 0 ? '✗' : isUnsound(point) ? '!' : '';
}

export function targetOf({ until }: SweepResults, metric: string): number | undefined {
  return until?.metric === metric ? until.target : undefined;
}

/** Up to six series of one metric along the only axis: lines in their bands, or for choices, points on whiskers. */
export function curveChart(results: SweepResults, shown: readonly Series[]): TopLevelSpec {
  const { axes, points } = results;
  const [axis] = axes;
  const [{ metric, rate }] = shown;
  const numeric = isNumeric(axis);
  const joined = axis.kind !== 'choices';
  const xOf = (value: Value): number => (numeric ? Number(value) : placeOn(axis, value));
  const values = shown.flatMap((each, series) => {
    // A line stops at a point that was not played.
    let piece = 0;
    const aside = joined ? 0 : (series - (shown.length - 1) / 2) * 0.1;
    return points.flatMap((point) => {
      const figure = figureAt(point, each);
      if (!figure) piece++;
      const tip = figure && {
        title: each.subject,
        When: pointText(axes, point),
        Figure: withInterval(figure, unitOf(each)),
        ...(point.status && { Checks: STATUS[point.status].word }),
      };
      return figure ? [{ series, piece, x: xOf(point.values[0]) + aside, ...figure, tip }] : [];
    });
  });
  const ends = [axis.values[0], axis.values[axis.values.length - 1]].map(xOf);
  const ticks = numeric
    ? { format: '~f', tickCount: { expr: 'narrow ? 5 : 10' }, ...(axis.kind === 'whole' && { tickMinStep: 1 }) }
    : { values: axis.values.map(xOf), labelExpr: 'labels[datum.value]', labelOverlap: true, labelFlush: false };
  const scale = { domain: numeric ? ends : [ends[0] - 0.5, ends[1] + 0.5], nice: false, zero: false, padding: 10 };
  const x = quantity('x', { title: null, grid: false, labelPadding: 20, ...ticks }, scale);
  const title = capital(metricText(metric, results.words));
  const y = quantity('value', { title, tickCount: 6, ...(rate && { format: '~%' }) }, { zero: false });
  const spread = { x, y: { ...y, field: 'low' }, y2: { field: 'high' }, color: BY_SERIES };
  const detail = { field: 'piece', type: 'nominal' } as const;
  const target = targetOf(results, metric);
  const goal = target === undefined ? [] : [{ value: target, text: `target ${exactly(target, unitOf({ rate }))}` }];
  const now = axis.current === undefined ? NaN : xOf(axis.current);
  const written = now >= ends[0] && now <= ends[1] ? [{ x: now }] : [];
  const flagged = points
    .filter((point) => flagOf(point) !== '')
    .map((point) => ({
      x: xOf(point.values[0]),
      flag: flagOf(point),
      tip: { title: pointText(axes, point), Note: pointNotes(point).join(' ') },
    }));
  const note = { type: 'text', style: 'note' } as const;
  const guides = [
    { data: { values: goal }, mark: { type: 'rule', style: 'reference' }, encoding: { y } },
    {
      data: { values: goal },
      mark: { ...note, x: 2, dy: -8, align: 'left' },
      encoding: { y, text: { field: 'text' } },
    },
    { data: { values: written }, mark: { type: 'rule', style: 'reference' }, encoding: { x } },
    { data: { values: written }, mark: { ...note, y: -8, text: 'as written' }, encoding: { x } },
    {
      data: { values: flagged },
      mark: {
        ...note,
        y: { expr: 'height + 9' },
        text: { expr: 'datum.flag' },
        fontSize: 14,
        fontWeight: 700,
        tooltip: TOOLTIP,
      },
      encoding: { x },
    },
  ] as const;
  return {
    height: 300,
    params: [
      { name: 'labels', value: axis.values.map(valueText) },
      { name: 'across', value: axisTitle(axis) },
    ],
    data: { values },
    layer: [
      ...guides.filter(({ data }) => data.values.length > 0),
      ...(joined
        ? ([
            { mark: { type: 'area', opacity: 0.22 }, encoding: { ...spread, detail } },
            { mark: { type: 'line', strokeWidth: 2 }, encoding: { x, y, color: BY_SERIES, detail } },
          ] as const)
        : []),
      { mark: { type: 'rule', strokeWidth: joined ? 1 : 2, opacity: joined ? 0.4 : 1 }, encoding: spread },
      {
        mark: { type: 'point', size: points.length > 25 ? 30 : 60, tooltip: TOOLTIP },
        encoding: { x, y, color: BY_SERIES, shape: BY_SERIES },
      },
      {
        data: { values: [{}] },
        mark: {
          ...note,
          fontSize: 12,
          x: { expr: 'width / 2' },
          y: { expr: 'height + 46' },
          text: { expr: 'across' },
          limit: { expr: 'width' },
        },
      },
    ],
  };
}

/** The figures at the two ends of a heat map's colours. The middle is the target, an even match, or halfway. */
function heatEnds(results: SweepResults, series: Series): [number, number] {
  const values = results.points.flatMap((point) => figureAt(point, series)?.value ?? []);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const even = series.metric === 'winRate' || series.metric === 'score' ? 0.5 : (least + most) / 2;
  const middle = targetOf(results, series.metric) ?? even;
  const reach = Math.max(middle - least, most - middle) || 1;
  return [middle - reach, middle + reach];
}

/** One series over both axes, with a sign in each cell for its checks. */
export function heatChart(results: SweepResults, series: Series): TopLevelSpec {
  const { axes, points } = results;
  const values = points
    .filter(({ added }) => !added)
    .map((point) => {
      const figure = figureAt(point, series);
      const text = figure ? (series.rate ? roughPercent(figure.value) : amount(figure.value)) : '';
      return {
        column: placeOn(axes[0], point.values[0]),
        row: placeOn(axes[1], point.values[1]),
        value: figure?.value ?? null,
        text: text + (flagOf(point) || (point.status === 'pass' ? STATUS.pass.sign : '')),
        tip: {
          title: pointText(axes, point),
          Figure: figure ? withInterval(figure, unitOf(series)) : `Not played. ${point.problems.join(' ')}`,
          ...(point.status && { Checks: STATUS[point.status].word }),
        },
      };
    });
  const [across, down] = axes.map((axis) => axis.values.map((_, i) => i));
  const x = {
    field: 'column',
    type: 'ordinal',
    scale: { domain: across },
    axis: { title: null, labelExpr: 'columns[datum.value]', labelAngle: 0, labelOverlap: true, labelSeparation: 4 },
  } as const;
  const y = {
    field: 'row',
    type: 'ordinal',
    scale: { domain: down.toReversed() },
    axis: { title: null, labelExpr: 'rows[datum.value]' },
  } as const;
  const scale = { domain: heatEnds(results, series), range: 'diverging', interpolate: 'rgb' } as const;
  const note = { type: 'text', style: 'note', fontSize: 12, limit: { expr: 'width' } } as const;
  const once = { values: [{}] };
  return {
    height: down.length * (down.length > 15 ? 20 : 38),
    params: [
      { name: 'columns', value: axes[0].values.map(valueText) },
      { name: 'rows', value: axes[1].values.map(valueText) },
      { name: 'titles', value: axes.map(axisTitle) },
    ],
    data: { values },
    layer: [
      {
        transform: [{ filter: 'datum.value !== null' }],
        mark: { type: 'rect', style: 'tile', tooltip: TOOLTIP },
        encoding: { x, y, color: { field: 'value', type: 'quantitative', scale, legend: null } },
      },
      {
        mark: {
          type: 'text',
          fontSize: { expr: 'narrow ? 10 : 12' },
          text: { expr: `width / ${across.length} < (narrow ? 22 : 28) ? '' : datum.text` },
          tooltip: TOOLTIP,
        },
        encoding: { x, y },
      },
      {
        data: once,
        mark: { ...note, x: { expr: 'width / 2' }, y: { expr: 'height + 34' }, text: { expr: 'titles[0]' } },
      },
      { data: once, mark: { ...note, x: 0, y: -10, align: 'left', text: { expr: "'↓ ' + titles[1]" } } },
    ],
  };
}
