/** The charts of the whole field. */
import type { TopLevelSpec } from 'vega-lite';
import type { Standing } from '../../analysis/run/results.js';
import { BY_SERIES, TOOLTIP, quantity, type Tip } from '../kit/charts.js';
import { complement } from '../kit/estimates.js';
import { counted, rounded, roughPercent, withInterval } from '../kit/format.js';
import type { Pairing } from './seats.js';
import { matchupAnchor } from './verdict.js';

/** Up to this many builds, the matrix names its columns and prints its figures. */
export const SMALL_MATRIX = 24;
/** Up to this many, every point of the scatter is named. */
const NAMED_POINTS = 16;
const QUARTERS = [0, 0.25, 0.5, 0.75, 1];

export function standingTip({ class: kind, points, score, opponents, peerScore, peers }: Standing): Tip {
  return {
    Class: kind,
    ...(points !== null && { Points: String(points) }),
    Score: `${withInterval(score)} against ${counted(opponents, 'opponent')}`,
    ...(peerScore && { 'In its class': `${withInterval(peerScore)} against ${counted(peers, 'opponent')}` }),
  };
}

/** The score of each row against each column, both in the order of `names`. */
export function matrixChart(names: string[], pairings: readonly Pairing[]): TopLevelSpec {
  const places = new Map(names.map((name, i) => [name, i]));
  const small = names.length <= SMALL_MATRIX;
  // Lines of CSV take a third of the room of objects, which counts at twenty thousand cells.
  const lines = pairings.flatMap(({ outcomes: { a, b, score, wins, losses, draws, timeouts }, index }) => {
    const cell = (row: string, column: string, seen: typeof score, record: number[]): string =>
      [
        places.get(row),
        places.get(column),
        seen.value.toFixed(3),
        (rounded(seen).short.startsWith('≈') ? '≈' : '') + roughPercent(seen.value),
        withInterval(seen),
        [...record, draws, timeouts].join(' / '),
        matchupAnchor(index),
      ].join();
    const own = cell(a, b, score, [wins, losses]);
    return a === b ? [own] : [own, cell(b, a, complement(score), [losses, wins])];
  });
  const scale = { domain: names.map((_, i) => i) };
  const tooltip = {
    expr: `{title: names[datum.row] + ' against ' + names[datum.column], Score: datum.long,
      'Won / lost / drawn / timed out': datum.record}`,
  };
  const every = Math.ceil(names.length / 60) * 5;
  const turned = (yes: string, no: string): { expr: string } => ({
    expr: `narrow || ${names.length > 10} ? ${yes} : ${no}`,
  });
  const columnAxis = small
    ? {
        title: null,
        labelExpr: 'names[datum.value]',
        labelAngle: turned('-90', '0'),
        labelAlign: turned("'left'", "'center'"),
        labelBaseline: turned("'middle'", "'bottom'"),
        labelLimit: turned('96', `width / ${names.length} - 4`),
      }
    : {
        title: 'Opponent’s place in the ranking',
        labelExpr: 'datum.value + 1',
        labelAngle: 0,
        labelOverlap: true,
        labelSeparation: 8,
        values: scale.domain.filter((i) => i === 0 || (i + 1) % every === 0),
      };
  return {
    height: names.length * (names.length <= 12 ? 36 : small ? 26 : 12),
    params: [{ name: 'names', value: names }],
    data: {
      values: ['row,column,score,short,long,record,anchor', ...lines].join('\n'),
      format: { type: 'csv', parse: { row: 'number', column: 'number', score: 'number' } },
    },
    encoding: {
      y: {
        field: 'row',
        type: 'ordinal',
        scale,
        axis: small
          ? { title: null, labelExpr: 'names[datum.value]' }
          : { title: null, labelExpr: "(datum.value + 1) + '. ' + names[datum.value]", labelFontSize: 10 },
      },
      x: {
        field: 'column',
        type: 'ordinal',
        scale,
        axis: { orient: 'top', ...columnAxis },
      },
    },
    layer: [
      {
        mark: { type: 'rect', cursor: 'pointer', tooltip, ...(small && { style: 'tile' }) },
        encoding: {
          color: {
            field: 'score',
            type: 'quantitative',
            scale: { domain: QUARTERS, range: 'diverging', interpolate: 'rgb' },
            legend: null,
          },
        },
      },
      ...(small
        ? [
            {
              mark: {
                type: 'text' as const,
                cursor: 'pointer' as const,
                tooltip,
                fontSize: { expr: 'narrow ? 10 : 13' },
                text: {
                  expr: `width / ${names.length} < 19 ? '' : width / ${names.length} < 48 ? replace(datum.short, '≈', '') : datum.short + '%'`,
                },
              },
            },
          ]
        : []),
    ],
  };
}

const SCATTER_HEIGHT = 320;

/** Points spent against score. Standings without points are left out. */
export function pointsChart(ranking: readonly Standing[], seriesOf: (standing: Standing) => number): TopLevelSpec {
  const values = ranking.flatMap((standing) => {
    const { name, points, score } = standing;
    const tip = { title: name, ...standingTip(standing) };
    return points === null ? [] : [{ name, points, ...score, series: seriesOf(standing), tip }];
  });
  const least = Math.min(...values.map(({ points }) => points));
  const most = Math.max(...values.map(({ points }) => points));
  const span = Math.max(most - least, 4);

  // From the top down, a name that would cover the one above it moves below it.
  const labels: { name: string; points: number; value: number }[] = [];
  const named = values.filter((_, i) => values.length <= NAMED_POINTS || i < 3 || i >= values.length - 3);
  for (const { name, points, value } of named) {
    const above = labels.findLast((label) => Math.abs(label.points - points) < span * 0.3);
    labels.push({ name, points, value: Math.min(value, (above?.value ?? Infinity) - 13 / SCATTER_HEIGHT) });
  }

  const domain = [least - span * 0.08, { expr: `${most} + ${span} * (narrow ? 0.5 : 0.15)` }];
  const whole = { tickMinStep: 1, tickCount: 8, format: 'd' };
  const x = quantity('points', { title: 'Points spent', ...whole, grid: false }, { domain, nice: false, zero: false });
  const y = quantity('value', { title: 'Score against all', format: '%', values: QUARTERS }, { domain: [0, 1] });
  return {
    height: SCATTER_HEIGHT,
    data: { values },
    layer: [
      { data: { values: [{ value: 0.5 }] }, mark: { type: 'rule', style: 'reference' }, encoding: { y } },
      { mark: { type: 'rule', style: 'whisker' }, encoding: { x, y: { ...y, field: 'low' }, y2: { field: 'high' } } },
      { mark: { type: 'point', size: 100, tooltip: TOOLTIP }, encoding: { x, y, color: BY_SERIES, shape: BY_SERIES } },
      {
        data: { values: labels },
        mark: { type: 'text', align: 'left', dx: 9, limit: { expr: 'narrow ? 84 : 150' } },
        encoding: { x, y, text: { field: 'name' } },
      },
    ],
  };
}
