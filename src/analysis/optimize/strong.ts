/** The strong builds of a class, for other analyses. */
import type { Market } from '../../sim/market.js';
import type { Session } from '../session.js';
import { Climber } from './climb.js';
import { Evaluator, type Ground } from './evaluator.js';
import { FULL_WORK, openLeague } from './search.js';
import { finalistsFor } from './top.js';

/** The mix at the top of the game and its nearest rivals, the most played first. `effort` is as for `optimize`. */
export async function strongBuilds(
  session: Session,
  ground: Ground,
  market: Market,
  buildClass: unknown,
  effort: number,
): Promise<unknown[]> {
  const space = { market, buildClass, tactics: ground.tactics };
  const league = await openLeague(new Climber(new Evaluator(session, ground), space, 'search'));
  await league.run((FULL_WORK * effort) / 2);
  return league.builds.slice(0, 2 * finalistsFor(effort));
}
