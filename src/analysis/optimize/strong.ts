/** The strong builds of a class, for other analyses. */
import type { Market } from '../../sim/market.js';
import type { Session } from '../session.js';
import { Evaluator, type Ground } from './evaluator.js';
import { SelfPlay } from './search.js';

/** The mix at the top of the game and its nearest rivals, the most played first. `effort` is as for `optimize`. */
export async function strongBuilds(
  session: Session,
  ground: Ground,
  market: Market,
  buildClass: unknown,
  effort: number,
): Promise<unknown[]> {
  const space = { market, buildClass, tactics: ground.tactics };
  return (await new SelfPlay(new Evaluator(session, ground), space, effort).run(0)).finalists;
}
