import type { Histogram, HpTally } from './tally.js';

/** Larger values are counted as this one. */
const LARGEST = 1 << 20;

/** How often each whole number has come up. */
export class Counts {
  private readonly counts = [0];
  /** What counting values as `LARGEST` has left out of their sum, and of the sum of their squares. */
  private readonly excess = [0, 0];

  add(amount: number): void {
    const value = Math.round(amount);
    if (value < this.counts.length) this.counts[value]++;
    else this.grow(value);
  }

  histogram(): Histogram {
    const histogram: Histogram = [];
    const { counts } = this;
    for (let value = 0; value < counts.length; value++) if (counts[value] > 0) histogram.push([value, counts[value]]);
    return histogram;
  }

  moments(): [sum: number, squares: number] {
    let [sum, squares] = this.excess;
    const { counts } = this;
    for (let value = 1; value < counts.length; value++) {
      sum += counts[value] * value;
      squares += counts[value] * value * value;
    }
    return [sum, squares];
  }

  private grow(value: number): void {
    const counted = Math.min(value, LARGEST);
    this.excess[0] += value - counted;
    this.excess[1] += value * value - counted * counted;
    while (this.counts.length <= counted) this.counts.push(0);
    this.counts[counted]++;
  }
}

export class HpCounts {
  readonly dealt = new Counts();
  readonly taken = new Counts();
  readonly left = new Counts();

  add(dealt: number, taken: number, left: number): void {
    this.dealt.add(dealt);
    this.taken.add(taken);
    this.left.add(left);
  }

  tally(): HpTally {
    return { damageDealt: this.dealt.histogram(), damageTaken: this.taken.histogram(), hpLeft: this.left.histogram() };
  }
}
