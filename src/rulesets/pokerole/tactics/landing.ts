/** What moves are worth if they land. That hangs on little and costs much to work out, so it is kept. */
import type { Fighter } from '../battle/fighter.js';
import type { KitMove } from '../battle/kit.js';
import { criticalDice } from '../battle/pools.js';
import type { Scene } from '../battle/scene.js';
import { hitLoss } from './odds.js';
import { describePairing } from './situation.js';
import { sideWorth } from './worth.js';

/** A newer pairing takes an older one's slot, which has room for the first few moves. */
const SLOT_BITS = 14;
const KEPT_MOVES = 8;
const SCRATCH = 2 * (KEPT_MOVES << SLOT_BITS);

/** In pairs: the worth of a hit, and what a critical one adds. */
export const landings = new Float32Array(SCRATCH + 2);
/** For each slot: two words of fingerprint, and the moves that it holds. */
const keys = new Int32Array(3 << SLOT_BITS);
const pairing = new Int32Array(4);
let slot = 0;

/** Finds what is known of a user and its foe as they stand. This must come before `landingOf`. */
export function pair(scene: Scene, user: Fighter, foe: Fighter): void {
  describePairing(scene, user, foe, pairing);
  slot = Math.imul(pairing[2] ^ pairing[3], 0x9e3779b1) >>> (32 - SLOT_BITS);
  if (keys[3 * slot] === pairing[2] && keys[3 * slot + 1] === pairing[3]) return;
  keys[3 * slot] = pairing[2];
  keys[3 * slot + 1] = pairing[3];
  keys[3 * slot + 2] = 0;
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
  const kept =
    extra === 0 &&
    target === (move.hostile ? foe : user) &&
    move.index < KEPT_MOVES &&
    !move.situational &&
    !user.kit.unforeseeable &&
    !foe.kit.unforeseeable;
  const at = kept ? 2 * (slot * KEPT_MOVES + move.index) : SCRATCH;
  if (kept && keys[3 * slot + 2] & move.bit) return at;
  const opposed = target.side !== user.side;
  const sign = opposed ? 1 : -1;
  const loss = move.damaging ? hitLoss(scene, user, move, target, extra) : 0;
  const plain =
    sign * loss + (opposed || !move.damaging ? sideWorth(scene, user, move, target, opposed ? target : foe, loss) : 0);
  landings[at] = plain;
  landings[at + 1] =
    loss > 0 && target.kit.takesCriticals
      ? sign * (hitLoss(scene, user, move, target, extra + criticalDice(scene, user)) - loss)
      : 0;
  if (kept) keys[3 * slot + 2] |= move.bit;
  return at;
}
