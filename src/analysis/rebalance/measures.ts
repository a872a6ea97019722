/** How a price list does among typical builds. */
import { mean, sampleVariance } from 'simple-statistics';
import { pick } from '../../sim/market.js';
import { power } from '../../sim/math.js';
import { scoreOf, Z } from '../../stats/intervals.js';
import type { Estimate } from '../../stats/types.js';
import type { PriceRow } from '../audit/results.js';
import type { Evaluator } from '../optimize/evaluator.js';
import { samples, sidesOf, type Space } from '../optimize/space.js';

const FOES = 24;
const BATTLES = 4;

function rootOf(square: number, variance: number): Estimate {
  const root = (value: number): number => Math.sqrt(Math.max(0, value));
  const margin = Z * Math.sqrt(variance);
  return { value: root(square), low: root(square - margin), high: root(square + margin) };
}

/** The root-mean-square gap between listed and fair price. The audit's own noise is left in, so it errs high. */
export function gapOf(rows: readonly PriceRow[]): Estimate | null {
  const gaps = rows.flatMap(({ listed, fair }) =>
    fair && listed !== null ? [{ gap: fair.value - listed, error: (fair.high - fair.low) / 2 / Z }] : [],
  );
  if (gaps.length === 0) return null;
  const variance = mean(gaps.map(({ gap, error }) => 4 * gap ** 2 * error ** 2 + 2 * power(error, 4))) / gaps.length;
  return rootOf(mean(gaps.map(({ gap }) => gap ** 2)), variance);
}

/** Each build is scored twice, on other dice and foes. What the two scores share is the build's own. */
export function spreadOf(scores: readonly (readonly [number, number])[]): Estimate {
  const centre = mean(scores.flat());
  const products = scores.map(([a, b]) => (a - centre) * (b - centre));
  return rootOf(mean(products), sampleVariance(products) / products.length);
}

export async function measureSpread(evaluator: Evaluator, space: Space, builds: number): Promise<Estimate> {
  const shop = evaluator.shop('spread');
  const sides = sidesOf(evaluator, space, samples(space, builds, shop));
  const pairs = sides.flatMap((side) => Array.from({ length: FOES }, () => [side, pick(shop.dice, sides)] as const));
  const scores = (await evaluator.pairs(pairs, BATTLES, 'spread')).map(scoreOf);
  const half = (at: number): number => mean(scores.slice((at * FOES) / 2, ((at + 1) * FOES) / 2));
  return spreadOf(sides.map((_, i) => [half(2 * i), half(2 * i + 1)]));
}
