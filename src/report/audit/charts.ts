/** The charts of an audit. */
import type { TopLevelSpec } from 'vega-lite';
import { labelOf, type ClassSummary, type PriceVerdict } from '../../analysis/audit/results.js';
import { BY_SERIES, TOOLTIP, rowAxis, estimateLayers, ROW_FIGURE, quantity, type Tip } from '../kit/charts.js';
import { withInterval } from '../kit/format.js';
import { price, scaled, verdictText, worth, fairOf, type Priced } from './words.js';

/** In the order of the theme's series. */
export const SHOWN: PriceVerdict[] = ['overpriced', 'underpriced', 'fair', 'unclear'];

function tipOf(row: Priced): Tip {
  const { listed, fair, hpEquivalent, bound } = row;
  const figures = {
    Listed: price(listed),
    Fair: worth(fair, bound),
    ...(hpEquivalent && { 'In HP': worth(hpEquivalent, bound) }),
  };
  return { title: labelOf(row), ...figures, Verdict: verdictText(row) };
}

/** A row for each purchase: a stroke at its listed price, and a bar from there to its fair one. */
export function priceChart(rows: readonly Priced[]): TopLevelSpec {
  const values = rows.map((each, row) => ({
    row,
    series: SHOWN.indexOf(each.verdict),
    listed: each.listed,
    ...each.fair,
    short: `${price(each.listed)} → ${fairOf(each).short}`,
    tip: tipOf(each),
  }));
  const y = rowAxis({ labelLimit: { expr: 'narrow ? 130 : 240' } });
  const x = quantity('value', { title: null, orient: 'top', tickCount: 6 });
  return {
    height: rows.length * 22,
    params: [{ name: 'labels', value: rows.map(labelOf) }],
    data: { values },
    layer: [
      {
        mark: { type: 'bar', height: 10, opacity: 0.3, tooltip: TOOLTIP },
        encoding: { y, x, x2: { field: 'listed' }, color: BY_SERIES },
      },
      {
        mark: { type: 'text', text: '|', fontWeight: 700, tooltip: TOOLTIP },
        encoding: { y, x: { ...x, field: 'listed' } },
      },
      ...estimateLayers(x, y),
      { mark: ROW_FIGURE, encoding: { y, text: { field: 'short' } } },
    ],
  };
}

/** Points with their intervals, joined up, and a dashed line through any `listed`. */
function curveChart(values: object[], axes: [x: string, y: string], xTicks?: number[]): TopLevelSpec {
  const scale = { zero: false, nice: false, padding: 14 };
  const x = quantity('x', { title: axes[0], format: 'd', grid: false, ...(xTicks && { values: xTicks }) }, scale);
  const y = quantity('value', { title: axes[1], tickCount: 4 });
  return {
    height: 150,
    data: { values },
    layer: [
      ...(xTicks
        ? [{ mark: { type: 'line', style: 'reference' }, encoding: { x, y: { ...y, field: 'listed' } } } as const]
        : []),
      { mark: { type: 'line', opacity: 0.4 }, encoding: { x, y } },
      { mark: { type: 'rule', style: 'whisker' }, encoding: { x, y: { ...y, field: 'low' }, y2: { field: 'high' } } },
      { mark: { type: 'point', tooltip: TOOLTIP }, encoding: { x, y } },
    ],
  };
}

export function stepChart(rows: readonly Priced[]): TopLevelSpec {
  const values = rows.map((row) => ({ x: row.step ?? 1, listed: row.listed, ...row.fair, tip: tipOf(row) }));
  return curveChart(
    values,
    ['Step', 'Points'],
    values.map(({ x }) => x),
  );
}

export function hpChart({ hpCurve }: ClassSummary): TopLevelSpec {
  const values = hpCurve.map(({ hp, scoreGain }) => {
    const gain = scaled(scoreGain, 100);
    return {
      x: hp,
      ...gain,
      tip: { title: `${hp > 0 ? '+' : ''}${hp} HP`, 'Score, in 100': withInterval(scoreGain, 'points') },
    };
  });
  return curveChart(values, ['Extra HP', 'Change in score, in 100']);
}
