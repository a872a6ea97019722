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
const MOVES_A_PAGE = 7;

const notebook = new Notebook(Float32Array, 16, 2 * MOVES_A_PAGE);
/** In pairs: the worth of a hit, and what a critical one adds. */
export const landings = notebook.notes;

function writeLanding(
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

/** Where in `landings` a move's worth against one target is, with `extra` damage dice. */
export function landingOf(
  scene: Scene,
  user: Fighter,
  move: KitMove,
  target: Fighter,
  foe: Fighter,
  extra: number,
): number {
  const one = portraitOf(scene, user);
  const other = portraitOf(scene, target === user ? foe : target);
  const leaf = (move.index / MOVES_A_PAGE) | 0;
  const page = notebook.openPair(one, other, one.vitals | (extra << VITALS_BITS), other.vitals | (leaf << VITALS_BITS));
  const at = page + (move.index - leaf * MOVES_A_PAGE) * 2;
  // What support does for an ally hangs on a third Pokémon, the foe.
  const fleeting = move.situational || (target.side === user.side && target !== user && !move.damaging);
  if (fleeting || Number.isNaN(landings[at])) writeLanding(scene, user, move, target, foe, extra, at);
  return at;
}
