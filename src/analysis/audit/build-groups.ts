/** The builds that a purchase suits best. */
import { Sample } from '../../stats/jackknife.js';
import type { PriceRow } from './results.js';
import type { Situation } from './situations.js';
import { worthOf, type Valuation } from './valuation.js';

const LEAST_BUILDS = 25;
/** Standard errors taken off when choosing, so that a small group does not win by luck. */
const CAUTION = 1.5;

/** The best of many looks good by luck, so half of the cases choose and the other half measure. */
export class BuildGroups {
  private readonly halves = new Map<string, [choosing: Sample, measuring: Sample]>();

  add(number: number, kinds: readonly string[], gain: number): void {
    for (const kind of kinds) {
      const halves = this.halves.get(kind) ?? [new Sample(), new Sample()];
      this.halves.set(kind, halves);
      halves[number % 2].add(number, gain);
    }
  }

  best(valuation: Valuation, currency: string | undefined, { battles, turn }: Situation): PriceRow['suited'] {
    const merit = (sample: Sample): number =>
      sample.mean() - CAUTION * Math.sqrt((sample.variance() + 1 / (battles * sample.count)) / sample.count);
    const [best] = [...this.halves]
      .filter(([, halves]) => halves.every(({ count }) => count >= LEAST_BUILDS))
      .sort(([, a], [, b]) => merit(b[0]) - merit(a[0]));
    const [curves, factor] = [valuation.yardstick.curvesIn([0]), valuation.factor(currency)];
    if (!best || !curves || !factor) return null;
    const [hands, [, sample]] = best;
    const gain = { without: (omit: number) => sample.mean(omit), cases: sample.count, unseen: turn / sample.count };
    const hpEquivalent = valuation.yardstick.inHp ? worthOf(gain, curves) : null;
    return { hands, hpEquivalent, fair: worthOf(gain, curves, factor) };
  }
}
