/** Fingerprints of what `greedy` looks at, so that it need not weigh the same thing twice. */
import { fold } from '../../../sim/fingerprint.js';
import { Phase } from '../battle/actions.js';
import { OPENED, type Fighter } from '../battle/fighter.js';
import { canReact, clashersLeft, evasionsLeft } from '../battle/pools.js';
import type { Scene } from '../battle/scene.js';
import { DISABLED } from '../catalog/statuses.js';

/** How it stands, apart from what it has spent this round. */
function foldCondition(out: Int32Array, fighter: Fighter): void {
  const { status } = fighter;
  fold(
    out,
    fighter.hp | (fighter.pain << 11) | ((fighter.marks & ~OPENED) << 16) | (fighter.dynamaxFor > 0 ? 1 << 30 : 0),
  );
  if (status !== 0) fold(out, status | (fighter.dousing << 12));
  if (status & DISABLED) fold(out, fighter.disabledMove);
  if ((fighter.shieldStreak | fighter.rampages | (fighter.charged + 1)) !== 0)
    fold(out, ~(fighter.rampages | ((fighter.charged + 1) << 5) | (fighter.shieldStreak << 10)));
  if (!fighter.changed) return;
  const { rises, falls } = fighter;
  for (let stat = 0; stat < rises.length; stat++)
    if ((rises[stat] | falls[stat]) !== 0) fold(out, stat | (rises[stat] << 8) | (falls[stat] << 16) | (1 << 31));
}

function fieldKey(scene: Scene, side: number): number {
  const { physicalBarrier: physical, specialBarrier: special } = scene;
  if ((physical[0] | physical[1] | special[0] | special[1] | scene.weatherFor) === 0) return 0;
  const barriers = (at: number): number => Math.sign(physical[at]) + 2 * Math.sign(special[at]);
  return barriers(side) | (barriers(1 - side) << 2) | (scene.weatherKey() << 4);
}

/** Everything that a move's worth against one foe hangs on, in the last two words. */
export function describePairing(scene: Scene, user: Fighter, foe: Fighter, out: Int32Array): void {
  const guards = !canReact(scene, foe)
    ? 0
    : (evasionsLeft(scene, foe) > 0 ? 1 : 0) | (clashersLeft(scene, foe) !== 0 ? 2 : 0);
  out[2] = scene.stage.id;
  out[3] = user.seat | (foe.seat << 16);
  fold(
    out,
    guards |
      (foe.lastMove < 0 ? 4 : 0) |
      (user.lastMove < 0 ? 8 : 0) |
      (user.actions << 4) |
      (fieldKey(scene, user.side) << 10),
  );
  foldCondition(out, user);
  foldCondition(out, foe);
}

/** More Will than this makes no difference to a choice. */
const AMPLE_WILL = 3;

/** Everything that `legal` and `estimate` look at in a duel. Larger battles seldom meet a situation twice. */
export function describeSituation(scene: Scene, phase: number, actor: Fighter, out: Int32Array): boolean {
  const { fighters, parties } = scene;
  if (fighters.length > 2 || phase === Phase.trainer) return false;
  const foe = fighters[1 - actor.seat];
  const inHand = phase === Phase.react || phase === Phase.again;
  out[0] =
    phase |
    (scene.passes > 0 ? 8 : 0) |
    (actor.marks & OPENED ? 16 : 0) |
    (parties[actor.seat].dynamaxed ? 32 : 0) |
    (actor.painIgnored > 0 ? 64 : 0) |
    (phase === Phase.declare && parties[0].haste > parties[1].haste ? 128 : 0) |
    (actor.lastMove < 0 ? 256 : 0) |
    (foe.lastMove < 0 ? 512 : 0) |
    (inHand
      ? (scene.maxMove ? 1024 : 0) | (scene.critical ? 2048 : 0) | (scene.move.index << 12) | (scene.net << 17)
      : 0);
  out[1] =
    actor.actions |
    (actor.evasions << 4) |
    (actor.clashes << 9) |
    (foe.actions << 14) |
    (foe.evasions << 18) |
    (foe.clashes << 23);
  out[2] = actor.used | ((actor.bound + 1) << 26);
  out[3] = foe.used | ((foe.bound + 1) << 26);
  const will = actor.kit.heals === 0 ? Math.min(actor.will, AMPLE_WILL) : actor.will;
  fold(out, will | (foe.kit.heals === 0 ? 0 : foe.will << 6) | (fieldKey(scene, actor.side) << 12));
  foldCondition(out, actor);
  foldCondition(out, foe);
  return true;
}
