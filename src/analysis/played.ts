/** What earlier sessions have played. A battle depends only on its setup, dice and number, so this changes no result. */
import { LRUCache } from 'lru-cache';
import type { Lesson } from '../sim/battle.js';
import type { Dispatch } from '../sim/dispatch.js';
import type { Contest } from '../sim/jobs.js';
import { mergeTallies, type Tally } from '../sim/tally.js';

/** A contest's first battles. */
interface Opening {
  battles: number;
  tallies: Tally[];
}

/** In characters of the keys, which hold whole setups and so stand for the size of what is kept. */
const ROOM = 40_000_000;
const bounds = { maxSize: ROOM, sizeCalculation: (_: unknown, key: string): number => key.length };

const keyOf = ({ key, arms }: Pick<Contest, 'key' | 'arms'>, { seed, detail }: Dispatch): string =>
  JSON.stringify([seed, detail, key, arms]);

export class Played {
  /** By seed and setup. */
  readonly lessons = new LRUCache<string, (Lesson | null)[]>({ max: 200 });
  private readonly openings = new LRUCache<string, Opening[]>(bounds);

  /** How many of the contest's battles, from the first, need not be played again. */
  reach(contest: Contest, how: Dispatch): number {
    return this.longest(keyOf(contest, how), contest)?.battles ?? 0;
  }

  /** The contests' tallies, with `dispatch` playing only what is missing. */
  async play(
    contests: readonly Contest[],
    how: Dispatch,
    dispatch: (due: readonly Contest[]) => Promise<Tally[][]>,
  ): Promise<Tally[][]> {
    const parts = contests.map((contest) => {
      const key = keyOf(contest, how);
      const known = this.longest(key, contest);
      how.onPlayed?.((known?.battles ?? 0) * contest.arms.length);
      return { key, known, whole: contest.from === 0, rest: { ...contest, from: known?.battles ?? contest.from } };
    });
    const due = parts.filter(({ rest }) => rest.from < rest.to);
    const fresh = await dispatch(due.map(({ rest }) => rest));
    let next = 0;
    return parts.map(({ key, known, whole, rest }) => {
      if (known?.battles === rest.to) return known.tallies;
      const tallies = fresh[next++].map((tally, arm) => (known ? mergeTallies(known.tallies[arm], tally) : tally));
      const others = this.openings.get(key)?.filter((opening) => opening !== known) ?? [];
      if (whole) this.openings.set(key, [...others, { battles: rest.to, tallies }]);
      return tallies;
    });
  }

  private longest(key: string, { from, to }: Contest): Opening | undefined {
    const fitting = this.openings.get(key)?.filter(({ battles }) => from === 0 && battles <= to);
    return fitting?.sort((a, b) => b.battles - a.battles)[0];
  }
}
