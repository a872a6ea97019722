/** What practice adds to a comparison: the lessons of `learned` sides, and the play check. */
import { mean } from 'simple-statistics';
import { checkPlay, inTurns, type Candidate } from '../play/check.js';
import { lessonsOf } from '../play/lessons.js';
import type { MatchupLessons, PlayCheckScope, PracticeResults } from '../play/results.js';
import type { Session } from '../session.js';
import type { Entrant } from './entrants.js';
import { lanesOf } from './play.js';
import type { CompareResults } from './results.js';

/** A variant's findings are taken to rest on this many of its matchups. */
const MOST_BEHIND = 3;

/** A matchup is checked under a variant and the base together: first those that moved, and then the closest. */
function behind({ variants, differences, rulings, sameRoster }: CompareResults, all: Candidate[][]): Candidate[][] {
  const lists = variants.map(({ name, matchups, changedRate }, lane) => {
    const own = differences.filter(({ variant, a }) => variant === name && a !== undefined);
    const moved = own.map(({ verdict, value }) => (['matters', 'may-matter'].includes(verdict) ? Math.abs(value) : 0));
    // No finding is about a reading that moves no score.
    if (sameRoster && (lane === 0 || (rulings && !moved.some(Boolean)))) return { weight: 0, groups: [] };
    const margin = (at: number): number => Math.abs(matchups[at].score.value - 0.5);
    const order = [...matchups.keys()].sort((x, y) => (moved[y] ?? 0) - (moved[x] ?? 0) || margin(x) - margin(y));
    return {
      weight: (moved[order[0]] ?? 0) + (changedRate?.value === 0 ? -1 : 0),
      groups: order.slice(0, MOST_BEHIND).map((at) => (sameRoster ? [all[0][at], all[lane][at]] : [all[lane][at]])),
    };
  });
  return inTurns(
    lists.sort((x, y) => y.weight - x.weight).map(({ groups }) => groups),
    1,
  );
}

export async function practiceOfVariants(
  session: Session,
  entrants: readonly Entrant[],
  results: CompareResults,
  scope: PlayCheckScope,
): Promise<PracticeResults> {
  const { lanes } = lanesOf(entrants);
  const lessons: MatchupLessons[] = [];
  for (const { entrant, setups } of lanes)
    lessons.push(...(await lessonsOf(session, setups, entrant.scenario.seed, entrant.name)));
  const usual = mean(results.variants.map(({ rounds }) => rounds.mean + 1));
  const all = lanes.map(({ entrant, setups, battles }, lane) => {
    const { matchups, rounds } = results.variants[lane];
    const common = { game: entrant.scenario, where: entrant.name, battles, length: (rounds.mean + 1) / usual };
    return setups.map((setup, at): Candidate => ({ ...common, setup, score: matchups[at].score }));
  });
  const plan = { scope, behind: behind(results, all), others: all.flat(), work: session.work };
  return { ...(lessons.length > 0 && { lessons }), ...(await checkPlay(session, plan)) };
}
