/** A whole search for the game at the top, from nothing: of one rulebook, or of several that are to be compared. */
import { dequal } from 'dequal';
import { power } from '../../sim/math.js';
import { Climber } from './climb.js';
import type { Evaluator } from './evaluator.js';
import { Goods } from './goods.js';
import type { League } from './league.js';
import { bestAnswers, FULL_WORK, openLeague } from './search.js';
import type { Space } from './space.js';
import { finalistsFor, Top } from './top.js';
import { Verdicts, type Judged } from './verdicts.js';

/** The shares of the work that go on the league, and about what goes on the finalists and on the purchases. */
const [LEAGUE, FINALISTS, PURCHASES] = [0.75, 0.2, 0.12];
/** Where the legs of a league end, as shares of it. After each but the last, the leagues swap so many of their best. */
const [LEGS, SWAPPED] = [[0.35, 0.6, 0.8, 0.92, 1], 10];

/** The share of the work that goes on each outsider, and the least with which one finds anything. */
const [OUTSIDER, LEAST_FOR_OUTSIDER] = [0.09, 0.09 * 0.9 * FULL_WORK];

export interface SurveySize {
  /** For each rulebook, against that of `optimize`. */
  effort: number;
  /** For each finalist. */
  battles: number;
  /** The work that will follow, for the time left. */
  later?: number;
  /** Shown with the progress. */
  stage?: string;
}

export interface Survey {
  league: League;
  top: Top;
  verdicts: Judged[];
}

/** What one league has found, as the other's rules allow it. */
function lent(from: League, to: League): unknown[] {
  const [giver, taker] = [from.climber, to.climber];
  const alike =
    giver.evaluator.ground.ruleset.id === taker.evaluator.ground.ruleset.id &&
    dequal(giver.space.buildClass, taker.space.buildClass);
  const goods = new Goods(taker);
  return alike && from !== to
    ? from.builds
        .slice(0, SWAPPED)
        .map((build) => goods.refitted(build))
        .filter((build) => build !== undefined)
    : [];
}

/** A league's model is blind to what it once judged wrongly, so a search that knows nothing of it answers the mix too. */
async function hearOutsider(league: League, work: number): Promise<void> {
  const { evaluator, space } = league.climber;
  const outsider = new Climber(evaluator, space, league.climber.freshKey());
  await league.adopt(await bestAnswers(outsider, league.mix, work));
}

/** The leagues swap builds as they go, or two rulebooks would differ most by which ideas each search happened on. */
export async function survey(
  rulebooks: readonly { evaluator: Evaluator; space: Space }[],
  { effort, battles, later = 0, stage }: SurveySize,
): Promise<Survey[]> {
  const work = FULL_WORK * effort;
  // These shrink more slowly than the league does.
  const [finalists, purchases] = [FINALISTS, PURCHASES].map((share) => share / power(effort, 1 / 3));
  const outsider = OUTSIDER * work < LEAST_FOR_OUTSIDER ? 0 : OUTSIDER;
  let left = rulebooks.length * (LEAGUE + (LEGS.length - 1) * outsider + finalists + purchases) * work;
  const tell = (share: number, step: string): void => {
    rulebooks[0].evaluator.expect(left + later, stage ?? step);
    left -= share * work;
  };
  tell(0, 'Searching');
  const leagues: League[] = [];
  for (const { evaluator, space } of rulebooks) leagues.push(await openLeague(new Climber(evaluator, space, 'search')));
  for (const [leg, end] of LEGS.entries()) {
    const share = LEAGUE * (end - (LEGS[leg - 1] ?? 0));
    for (const league of leagues) {
      tell(share + (leg > 0 ? outsider : 0), 'Searching');
      if (leg > 0 && outsider > 0) await hearOutsider(league, outsider * work);
      if (leg > 0 && leagues.length > 1) await league.admit(leagues.flatMap((other) => lent(other, league)));
      await league.run(share * work);
    }
  }
  const surveys: Survey[] = [];
  for (const league of leagues) {
    tell(finalists, 'Scoring the finalists');
    const top = await Top.of(league, finalistsFor(effort), battles, Math.ceil(battles / 8));
    tell(purchases, 'Trying each purchase');
    const onLeft = (more: number): void =>
      rulebooks[0].evaluator.expect(left + later + more, stage ?? 'Trying each purchase');
    surveys.push({ league, top, verdicts: await new Verdicts(top, effort).judgeAll(undefined, onLeft) });
  }
  return surveys;
}
