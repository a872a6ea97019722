/** What the `learned` sides of some matchups have learned, and what difference it makes. */
import type { Lesson, Setup } from '../../sim/battle.js';
import { matchupKey } from '../../sim/jobs.js';
import { practiceIn, unpractised } from '../../sim/practice/practise.js';
import { rate, score } from '../../stats/intervals.js';
import type { Session } from '../session.js';
import type { LessonResult, MatchupLessons } from './results.js';

/** Enough to show a great change, and never more than the practice itself. */
const MOST_BATTLES = 2000;

export function lessonResult({ battles, policy, habits }: Lesson): LessonResult {
  return { practice: battles, kept: policy !== undefined, habits };
}

export async function lessonsOf(
  session: Session,
  setups: readonly Setup[],
  seed: number,
  where?: string,
): Promise<MatchupLessons[]> {
  const due = setups.filter((setup) => practiceIn(setup) > 0);
  if (due.length === 0) return [];
  const practised = await session.practise(due, seed);
  const contests = practised.map((setup, i) => {
    const to = Math.min(MOST_BATTLES, practiceIn(due[i]));
    return { key: matchupKey(setup), arms: [unpractised(due[i]), setup], from: 0, to };
  });
  const played = await session.play(contests, seed, false);
  return practised.map(({ sides }, i) => {
    const [a, b] = sides.map(({ lesson }) => (lesson ? lessonResult(lesson) : null));
    const [before, after] = played[i].map((tally) => ({
      score: score(tally),
      timeoutRate: rate(tally.timeouts, tally.battles),
    }));
    const names = { a: sides[0].name, b: sides[1].name, ...(where !== undefined && { where }) };
    return { ...names, sides: { a, b }, battles: contests[i].to, before, after };
  });
}
