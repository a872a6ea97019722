/** What moves are worth if they land. That hangs on little and costs much to work out, so it is kept. */
import type { Fighter } from '../battle/fighter.js';
import type { KitMove } from '../battle/kit.js';
import { criticalDice } from '../battle/pools.js';
import type { Scene } from '../battle/scene.js';
import { Notebook } from './notebook.js';
import { hitLoss } from './odds.js';
import { VITALS_BITS, portraitOf } from './portrait.js';
import { sideWorth } from './worth.js';

/** So many fill a line of the processor's cache. */
export const MOVES_A_PAGE = 7;

const notebook = new Notebook(Float32Array, 16, 2 * MOVES_A_PAGE);
/** In pairs: the worth of a hit, and what a critical one adds. */
export const landings = notebook.notes;

export function writeLanding(
  scene: Scene,
  user: Fighter,
  move: KitMove,
  target: Fighter,
  foe: Fighter,
  extra: number,
  at: number,
): void {
  const opposed = target.side !== user.side;
  const sign = opposed ? 1 : -1;
  const loss = move.damaging ? hitLoss(scene, user, move, target, extra) : 0;
  landings[at] =
    sign * loss + (opposed || !move.damaging ? sideWorth(scene, user, move, target, opposed ? target : foe, loss) : 0);
  landings[at + 1] =
    loss > 0 && target.kit.takesCriticals
      ? sign * (hitLoss(scene, user, move, target, extra + criticalDice(scene, user)) - loss)
      : 0;
}

/** Where in `landings` the moves from `first` on are, against one target and with `extra` damage dice. */
export function openLandings(
  scene: Scene,
  user: Fighter,
  first: number,
  target: Fighter,
  foe: Fighter,
  extra: number,
): number {
  const one = portraitOf(scene, user);
  const other = portraitOf(scene, target === user ? foe : target);
  return notebook.openPair(one, other, one.vitals | (extra << VITALS_BITS), other.vitals | (first << VITALS_BITS));
}

/** The moves whose worth against this target hangs on more than a page's key, as bits. */
export const unkeptMoves = ({ kit, side, seat }: Fighter, target: Fighter): number =>
  // What support does for an ally hangs on a third Pokémon, the foe.
  target.side === side && target.seat !== seat ? kit.situational | kit.supports : kit.situational;
