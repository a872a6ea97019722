/** The builds that a purchase suits best. */
import type { RisingCurve } from '../../stats/curve.js';
import { estimateOf, jackknife, Sample } from '../../stats/jackknife.js';
import type { PriceRow } from './results.js';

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

  best(curves: readonly RisingCurve[], factor: readonly number[], battlesACase: number): PriceRow['suited'] {
    const merit = (sample: Sample): number =>
      sample.mean() - CAUTION * Math.sqrt((sample.variance() + 1 / (battlesACase * sample.count)) / sample.count);
    const [best] = [...this.halves]
      .filter(([, halves]) => halves.every(({ count }) => count >= LEAST_BUILDS))
      .sort(([, a], [, b]) => merit(b[0]) - merit(a[0]));
    if (!best || curves.some(({ flat }) => flat)) return null;
    const [hands, [, sample]] = best;
    const unseen = curves[0].inverse(1 / (sample.count * battlesACase));
    const hp = (omit: number): number => curves[omit].inverse(sample.mean(omit));
    return {
      hands,
      hpEquivalent: estimateOf(jackknife(hp, sample.count, unseen)),
      fair: estimateOf(jackknife((omit) => factor[omit] * hp(omit), sample.count, unseen * factor[0])),
    };
  }
}
