/** Each side of the roster against the rest: its score, rating and place in the equilibrium. */
import { mean } from 'simple-statistics';
import type { Setup } from '../../sim/battle.js';
import { equilibrium } from '../../stats/equilibrium.js';
import { meanScore, scoreOf } from '../../stats/intervals.js';
import { estimateOf } from '../../stats/jackknife.js';
import { batchedFigure } from '../../stats/paired.js';
import { ratings, type PairScore } from '../../stats/ratings.js';
import type { Estimate } from '../../stats/types.js';
import type { BatchCounts } from './counts.js';
import type { PlayedLane } from './play.js';
import type { RatedBuild } from './results.js';

const MOST_IN_EQUILIBRIUM = 24;

/** For each side, the matchups in which it meets another, and which side of them it is. */
export type Fixtures = Map<string, { matchup: number; side: 0 | 1 }[]>;

export function fixturesOf(setups: readonly Setup[]): Fixtures {
  const fixtures: Fixtures = new Map();
  setups.forEach(({ sides }, matchup) => {
    if (sides[0].name === sides[1].name) return;
    for (const side of [0, 1] as const) {
      fixtures.set(sides[side].name, [...(fixtures.get(sides[side].name) ?? []), { matchup, side }]);
    }
  });
  return fixtures;
}

export function scoresOf(fixtures: Fixtures, counts: readonly BatchCounts[]): number[] {
  return [...fixtures.values()].map((own) =>
    mean(own.map(({ matchup, side }) => Math.abs(side - scoreOf(counts[matchup])))),
  );
}

function mixOf(count: number, bouts: readonly PairScore[]): number[] | null {
  if (count > MOST_IN_EQUILIBRIUM) return null;
  const scores = Array.from({ length: count }, (_, i) =>
    Array.from({ length: count }, (_, j) => (i === j ? 0.5 : NaN)),
  );
  for (const { a, b, score } of bouts) {
    scores[a][b] = Number.isNaN(scores[a][b]) ? score : (scores[a][b] + score) / 2;
    scores[b][a] = 1 - scores[a][b];
  }
  return scores.flat().some(Number.isNaN) ? null : equilibrium(scores);
}

/** In the order of `fixturesOf`. */
export function rateBuilds({ bothOrders: { setups, counts, without } }: PlayedLane): RatedBuild[] {
  const fixtures = fixturesOf(setups);
  if (fixtures.size === 0) return [];
  const numbers = new Map([...fixtures.keys()].map((name, i) => [name, i]));
  const boutsOf = (sample: readonly BatchCounts[]): PairScore[] =>
    setups.flatMap(({ sides }, i) => {
      const [a, b] = sides.map(({ name }) => numbers.get(name));
      return a === undefined || b === undefined || a === b ? [] : [{ a, b, score: scoreOf(sample[i]) }];
    });
  const estimates = (fit: typeof ratings): Estimate[] | undefined => {
    const whole = fit(fixtures.size, boutsOf(counts));
    const rest = whole ? without.map((sample) => fit(fixtures.size, boutsOf(sample)) ?? whole) : [];
    return whole?.map((value, i) => estimateOf(batchedFigure({ value, without: rest.map((each) => each[i]) })));
  };
  const [rated, mix] = [estimates(ratings), estimates(mixOf)];
  return [...fixtures].map(([name, own], i) => {
    const records = own.map(({ matchup, side }) => {
      const { battles, wins, losses } = counts[matchup];
      return side === 0 ? { battles, wins, losses } : { battles, wins: losses, losses: wins };
    });
    return {
      name,
      score: meanScore(records),
      rating: rated?.[i] ?? null,
      equilibriumShare: mix ? { ...mix[i], low: Math.max(0, mix[i].low), high: Math.min(1, mix[i].high) } : null,
    };
  });
}
