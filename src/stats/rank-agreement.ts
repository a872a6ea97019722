/** How far two rankings of the same things agree. */
import type { Estimate } from './types.js';

const apart = (x: Estimate, y: Estimate): boolean => x.low > y.high || y.low > x.high;

/**
 * Kendall's tau: 1 for the same order and -1 for the reverse. Its bounds let every pair whose intervals meet, in
 * either ranking, fall either way. A pair that is tied in both agrees.
 */
export function rankAgreement(first: readonly Estimate[], second: readonly Estimate[]): Estimate {
  let [pairs, value, sure, unsure] = [0, 0, 0, 0];
  for (let i = 0; i < first.length; i++) {
    for (let j = 0; j < i; j++) {
      const [x, y] = [first, second].map((ranking) => Math.sign(ranking[i].value - ranking[j].value));
      const agrees = x === y ? 1 : x * y;
      pairs++;
      value += agrees;
      if (apart(first[i], first[j]) && apart(second[i], second[j])) sure += agrees;
      else unsure++;
    }
  }
  return { value: value / pairs, low: (sure - unsure) / pairs, high: (sure + unsure) / pairs };
}
