/** What results say of practice: the lessons of `learned` sides, and the play check. */
import type { Habit } from '../../sim/battle.js';
import type { Estimate } from '../../stats/types.js';
import type { Example } from '../run/results.js';

export const PLAY_CHECKS = ['findings', 'all', 'none'] as const;
export type PlayCheckScope = (typeof PLAY_CHECKS)[number];

/** Practice that finds nothing in fewer battles than this does not show that there is nothing to find. */
export const TELLING_PRACTICE = 10_000;

/** The first side's score when the second has practised against it, and when it has against the second. */
export interface PlayRange {
  low: number;
  high: number;
}

export interface NamedMatchup {
  a: string;
  b: string;
  /** The variant of a comparison, or the point of a sweep. */
  where?: string;
}

export interface LessonResult {
  /** The battles that it practised for. */
  practice: number;
  /** False if nothing that it learned beat `greedy`, which it then plays. */
  kept: boolean;
  /** The habits that gain most, first. */
  habits: Habit[];
}

/** A matchup in which a side plays `learned`. */
export interface MatchupLessons extends NamedMatchup {
  /** Null for a side that does not practise. */
  sides: { a: LessonResult | null; b: LessonResult | null };
  /** The matchup's first battles, played as `greedy` and then with the lessons. Scores are `a`'s. */
  battles: number;
  before: { score: Estimate; timeoutRate: Estimate };
  after: { score: Estimate; timeoutRate: Estimate };
}

/** One side after it has practised against the other's tactics. */
export interface PractisedSide extends LessonResult {
  /** In its own score, on the same dice. */
  gain: Estimate;
  timeoutRate: Estimate;
  /** A battle that practice turned in its favour. Null unless the gain is beyond chance. */
  turned: (Example & { before: Example['outcome'] }) | null;
}

export interface CheckedMatchup extends NamedMatchup {
  /** The battles that each side was given to practise, and those on which its gain was measured. */
  practice: number;
  battles: number;
  /** Of `a`, as the scenario's tactics play it. */
  score: Estimate;
  timeoutRate: Estimate;
  /** Null if the practice was too short to tell, and found nothing. */
  playRange: PlayRange | null;
  sides: { a: PractisedSide; b: PractisedSide };
}

export interface PlayCheck {
  scope: PlayCheckScope;
  /** The most important first. */
  matchups: CheckedMatchup[];
  /** How many of the matchups that the findings rest on have no play range. */
  unchecked: number;
  /** Why the check stopped, if a plug-in failed in it. */
  failure?: string;
}

export interface PracticeResults {
  /** Only where a side plays `learned`. */
  lessons?: MatchupLessons[];
  /** Absent for a game that is one function, which has no play to check. */
  playCheck?: PlayCheck;
}

export const hasGained = ({ gain }: Pick<PractisedSide, 'gain'>): boolean => gain.low > 0;
