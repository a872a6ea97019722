import type { TopLevelSpec } from 'vega-lite';
import type { VariantResult } from '../../analysis/compare/results.js';
import { BY_SERIES, TOOLTIP, quantity } from '../kit/charts.js';
import { counted, withInterval } from '../kit/format.js';

/** Score against a gap in levels, a line for each variant. */
export function levelChart(variants: readonly VariantResult[]): TopLevelSpec {
  const values = variants.flatMap(({ name, levelCurve }, series) =>
    levelCurve.map(({ gap, score }) => ({
      series,
      gap,
      ...score,
      tip: { title: name, Lead: counted(gap, 'level'), Score: withInterval(score) },
    })),
  );
  const gaps = [...new Set(values.map(({ gap }) => gap))];
  const scale = { nice: false, zero: true, padding: 8 };
  const x = quantity('gap', { title: 'Levels ahead', values: gaps, grid: false }, scale);
  const y = quantity('value', { title: null, format: '~%', tickCount: 5 }, { zero: false });
  return {
    height: 280,
    data: { values },
    layer: [
      { data: { values: [{ value: 0.5 }] }, mark: { type: 'rule', style: 'reference' }, encoding: { y } },
      {
        mark: { type: 'area', opacity: 0.15 },
        encoding: { x, y: { ...y, field: 'low' }, y2: { field: 'high' }, color: BY_SERIES },
      },
      { mark: { type: 'line' }, encoding: { x, y, color: BY_SERIES } },
      { mark: { type: 'point', tooltip: TOOLTIP }, encoding: { x, y, color: BY_SERIES, shape: BY_SERIES } },
    ],
  };
}
