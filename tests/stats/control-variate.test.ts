import { mean, sampleVariance } from 'simple-statistics';
import { expect, it } from 'vitest';
import { SeededDice } from '../../src/sim/dice.js';
import { ControlVariate } from '../../src/stats/control-variate.js';

/** Short series of a skewed companion and a value of mean 3 that has so much of it. */
function adjusted(share, length) {
  const dice = new SeededDice(1, 'control');
  return Array.from({ length: 40_000 / length }, () => {
    const control = new ControlVariate(new ControlVariate());
    return Array.from({ length }, () => {
      const companion = dice.roll(10, 0) === 1 ? 9 : -1;
      return control.adjust(3 + share * companion + dice.roll(3, 1) - 2, companion);
    });
  });
}

it.each([0, 0.5, 1])('keeps the mean even of short series, when the companion counts for %d', (share) => {
  const means = adjusted(share, 10).map(mean);
  expect(Math.abs(mean(means) - 3)).toBeLessThan(3 * Math.sqrt(sampleVariance(means) / means.length));
});

it.each([0, 0.5, 1])('learns to leave only the noise that the companion does not explain, at %d', (share) => {
  const late = adjusted(share, 1000).flatMap((series) => series.slice(200));
  expect(sampleVariance(late)).toBeLessThan(1.05 * (2 / 3));
});
