/** The game at the top: the finalists of a league, and their mix on dice that the search never saw. */
import { quantile } from 'simple-statistics';
import { power } from '../../sim/math.js';
import type { Estimate } from '../../stats/types.js';
import type { Climber } from './climb.js';
import { distinct, sidesOf } from './space.js';
import type { Foe, Measured } from './evaluator.js';
import type { League } from './league.js';
import { freshMixes } from './mix.js';
import { stripped } from './strip.js';

export interface Finalist extends Measured {
  build: unknown;
  share: Estimate;
}

/** How many finalists a search of some effort can afford to score. */
export const finalistsFor = (effort: number): number => Math.max(4, Math.min(48, Math.round(48 * power(effort, 0.2))));

export class Top {
  private constructor(
    readonly climber: Climber,
    /** The most played first. Their scores are against the mix. */
    readonly finalists: Finalist[],
    /** The finalists that have a share. */
    readonly foes: Foe[],
    /** Their shares, and then those that other dice could have given. */
    private readonly mixes: readonly number[][],
  ) {}

  /** `battles` is for each finalist. With `strip`, each first loses what does not help in so many. */
  static async of(league: League, count: number, battles: number, strip = 0): Promise<Top> {
    const { climber, mix } = league;
    const { evaluator, space } = climber;
    const chosen = league.builds.slice(0, count);
    for (let i = 0; strip > 0 && i < chosen.length; i++) chosen[i] = await stripped(climber, chosen[i], mix, strip);
    const builds = distinct(chosen);
    const texts = chosen.map((build) => JSON.stringify(build));
    const entrants = sidesOf(evaluator, space, builds).map((side, at) => ({
      side,
      weight: league.weights.reduce(
        (sum, weight, i) => sum + (texts[i] === JSON.stringify(builds[at]) ? weight : 0),
        0,
      ),
    }));
    const drawn = await freshMixes(evaluator, entrants, battles, league.softness, climber.freshKey());
    const order = [...builds.keys()].sort((a, b) => drawn[0][b] - drawn[0][a]);
    const mixes = drawn.map((shares) => order.map((i) => shares[i]));
    const sides = sidesOf(
      evaluator,
      space,
      order.map((i) => builds[i]),
    );
    const foes = sides.map((side, i) => ({ side, weight: mixes[0][i] })).filter(({ weight }) => weight > 0);
    const measured = await evaluator.measure(sides, foes, battles, climber.freshKey());
    const finalists = order.map((at, i) => ({
      build: builds[at],
      share: spreadOf(mixes, (shares) => shares[i]),
      ...measured[i],
    }));
    return new Top(climber, finalists, foes, mixes);
  }

  /** A figure of the mix, with how far the dice could have moved it. */
  estimate(figure: (shares: readonly number[]) => number): Estimate {
    return spreadOf(this.mixes, figure);
  }

  shareOf(counts: (finalist: Finalist) => boolean): Estimate {
    const counted = this.finalists.map(counts);
    return this.estimate((shares) =>
      Math.min(
        1,
        shares.reduce((sum, share, i) => sum + (counted[i] ? share : 0), 0),
      ),
    );
  }
}

function spreadOf(mixes: readonly number[][], figure: (shares: readonly number[]) => number): Estimate {
  const [value, ...others] = mixes.map(figure);
  return { value, low: Math.min(value, quantile(others, 0.025)), high: Math.max(value, quantile(others, 0.975)) };
}
