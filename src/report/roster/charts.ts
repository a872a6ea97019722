/** The charts of a roster. */
import type { TopLevelSpec } from 'vega-lite';
import type { RosterResults } from '../../analysis/roster/results.js';
import { BY_SERIES, estimateLayers, quantity, ROW_FIGURE, rowAxis, TOOLTIP } from '../kit/charts.js';
import { complement } from '../kit/estimates.js';
import { roughPercent, withInterval } from '../kit/format.js';
import { fairCell, valueText } from './words.js';

/** A row for each build, highest first: where it was, and where it is fair. */
export function valuesChart({ units }: RosterResults): TopLevelSpec {
  const ranked = units.toSorted((a, b) => b.fair.value - a.fair.value);
  const top = 2 * Math.max(...units.map(({ fair, from }) => Math.max(Math.abs(fair.value), Math.abs(from ?? 0))));
  const values = ranked.map((unit, row) => ({
    row,
    series: 0,
    value: unit.fair.value,
    // One build of which nothing is known must not squash the rest.
    low: Math.max(-top, unit.fair.low),
    high: Math.min(top, unit.fair.high),
    from: unit.from,
    short: valueText(unit.to),
    tip: { title: unit.name, Was: valueText(unit.from), Fair: fairCell(unit), New: valueText(unit.to) },
  }));
  const earlier = values.filter(({ from }) => from !== null).map((each) => ({ ...each, series: 1 }));
  const [x, y] = [quantity('value', { title: null, orient: 'top', labelFlush: false, tickCount: 5 }), rowAxis()];
  const was = { y, x: { ...x, field: 'from' } };
  return {
    height: units.length * (units.length > 30 ? 20 : 28),
    params: [{ name: 'labels', value: ranked.map(({ name }) => name) }],
    data: { values },
    layer: [
      {
        data: { values: earlier },
        mark: { type: 'rule', style: 'reference' },
        encoding: { ...was, x2: { field: 'value' } },
      },
      {
        data: { values: earlier },
        mark: { type: 'point', tooltip: TOOLTIP },
        encoding: { ...was, color: BY_SERIES, shape: BY_SERIES },
      },
      ...estimateLayers(x, y),
      { mark: ROW_FIGURE, encoding: { y, text: { field: 'short' } } },
    ],
  };
}

/** The score of each row against each column. */
export function matchupsChart({ units, matchups }: RosterResults, when: 'before' | 'after'): TopLevelSpec {
  const labels = units.map(({ name }) => name);
  const values = matchups.flatMap(({ a, b, [when]: score }) =>
    (score
      ? ([
          [a, b, score],
          [b, a, complement(score)],
        ] as const)
      : []
    ).map(([own, foe, seen]) => ({
      row: labels.indexOf(own),
      column: labels.indexOf(foe),
      score: seen.value,
      short: roughPercent(seen.value),
      tip: { title: `${own} against ${foe}`, Score: withInterval(seen) },
    })),
  );
  const scale = { domain: labels.map((_, i) => i) };
  const turned = { orient: 'top', labelAngle: -90, labelAlign: 'left', labelBaseline: 'middle', labelLimit: 96 };
  const text = { expr: `width / ${labels.length} < 19 ? '' : datum.short` };
  return {
    height: labels.length * (labels.length <= 12 ? 32 : 22),
    params: [{ name: 'labels', value: labels }],
    data: { values },
    encoding: { y: { ...rowAxis(), scale }, x: { ...rowAxis(turned), field: 'column', scale } },
    layer: [
      {
        mark: { type: 'rect', style: 'tile', tooltip: TOOLTIP },
        encoding: {
          color: {
            field: 'score',
            type: 'quantitative',
            scale: { domain: [0, 0.25, 0.5, 0.75, 1], range: 'diverging', interpolate: 'rgb' },
            legend: null,
          },
        },
      },
      { mark: { type: 'text', text, fontSize: { expr: 'narrow ? 10 : 12' }, tooltip: TOOLTIP } },
    ],
  };
}
