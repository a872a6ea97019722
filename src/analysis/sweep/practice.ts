/** What practice adds to a sweep: the lessons of `learned` sides, and the play check of the answers to `until`. */
import type { Scenario } from '../../scenario/resolve/scenario.js';
import type { Setup } from '../../sim/battle.js';
import { matchupKey } from '../../sim/jobs.js';
import { checkPlay, inTurns, type Candidate } from '../play/check.js';
import { lessonsOf } from '../play/lessons.js';
import type { MatchupLessons, PlayCheckScope, PracticeResults } from '../play/results.js';
import type { Session } from '../session.js';
import { answerPlace, placeText, type SweepResults } from './results.js';

export interface PracticePlan {
  scope: PlayCheckScope;
  /** Of the points that were played, by their `placeText`. */
  scenarios: ReadonlyMap<string, Scenario>;
  /** The matchups that a subject's figures are read from, or all subjects'. */
  setupsOf(scenario: Scenario, subject?: string): Setup[];
}

export async function practiceOfPoints(
  session: Session,
  { axes, points, until }: Pick<SweepResults, 'axes' | 'points' | 'until'>,
  { scope, scenarios, setupsOf }: PracticePlan,
): Promise<PracticeResults> {
  const lessons: MatchupLessons[] = [];
  for (const where of points.map(({ values }) => placeText(axes, values))) {
    const scenario = scenarios.get(where);
    if (scenario) lessons.push(...(await lessonsOf(session, setupsOf(scenario), scenario.seed, where)));
  }
  const known = new Map<string, Candidate>();
  const lists = (until?.solutions ?? []).map((solution) => {
    const where = answerPlace(axes, solution);
    const game = where === undefined ? undefined : scenarios.get(where);
    if (!game) return [];
    return setupsOf(game, solution.subject).map((setup) => {
      const key = where + matchupKey(setup);
      const candidate = known.get(key) ?? { game, setup, where, battles: game.battles };
      known.set(key, candidate);
      return [candidate];
    });
  });
  const checked = await checkPlay(session, { scope, behind: inTurns(lists, 1), work: session.work });
  return { ...(lessons.length > 0 && { lessons }), ...checked };
}
