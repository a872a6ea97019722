/** Prices in a game without teams: if each duel costs the loser its points, neither build expects to gain. */
import { exp, log } from '../../sim/math.js';
import { fitLogistic, type Observation } from '../../stats/logistic.js';
import type { Bout, Pair } from './bouts.js';
import { FAINT_PRIOR, RATIOS, type Design } from './design.js';
import { hopeless, keepingMean, troopAt } from './prices.js';
import type { Sheets } from './sheets.js';

/** Odds longer than this cannot be told from never. */
const LEAST_SCORE = 0.002;

export function duelDesign(sheets: Sheets, start: readonly number[]): Design {
  const draw = ([a, b]: Pair): Bout => [[troopAt(sheets, a, 1, start[a])], [troopAt(sheets, b, 1, start[b])]];
  return {
    scale: RATIOS,
    leastSpread: 1,
    draw,
    handicap: draw,
    read(played) {
      const observations = played.map(({ bout: [[a], [b]], tally }): Observation => ({
        terms: [
          [a.unit, 1],
          [b.unit, -1],
        ],
        record: tally,
      }));
      const fit = fitLogistic(
        observations,
        start.map(() => FAINT_PRIOR),
      );
      const pricesOf = (strengths: readonly number[]): number[] => keepingMean(strengths.map(exp), start, sheets);
      const errors = (): number[] => fit.errorsOf((each) => pricesOf(each).map(log), { diceOnly: true });
      return { values: pricesOf(fit.coefficients), errors, steepness: 1 };
    },
    beyond: (played) => hopeless(played, start.length, LEAST_SCORE),
    par: ([a, b], prices) => prices[a] / (prices[a] + prices[b]),
  };
}
