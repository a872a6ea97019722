import { fold } from '../../../sim/fingerprint.js';
import { Phase } from '../battle/actions.js';
import type { Fighter } from '../battle/fighter.js';
import type { Scene } from '../battle/scene.js';

function foldFighter(out: Int32Array, fighter: Fighter): void {
  const { hp, will, painIgnored, actions, evasions, clashes } = fighter;
  fold(out, hp | (will << 11) | (painIgnored << 17) | (actions << 20) | (evasions << 24) | (clashes << 28));
  fold(out, fighter.used | ((fighter.bound + 1) << 26));
  fold(out, fighter.marks | (fighter.status << 14) | (fighter.dynamaxFor << 26));
  if (fighter.status !== 0) fold(out, fighter.disabledMove | (fighter.dousing << 25));
  if ((fighter.shieldStreak | fighter.rampages | (fighter.charged + 1)) !== 0)
    fold(out, fighter.rampages | ((fighter.charged + 1) << 5) | (fighter.shieldStreak << 10));
  if (!fighter.changed) return;
  const { rises, falls } = fighter;
  for (let stat = 0; stat < rises.length; stat++)
    if ((rises[stat] | falls[stat]) !== 0) fold(out, stat | (rises[stat] << 8) | (falls[stat] << 16));
}

/** Everything that `legal` and `estimate` look at in a duel. Larger battles seldom meet a situation twice. */
export function describeSituation(scene: Scene, phase: number, out: Int32Array): boolean {
  const { fighters, parties, physicalBarrier, specialBarrier } = scene;
  if (fighters.length > 2 || phase === Phase.trainer) return false;
  const inHand = phase === Phase.react || phase === Phase.again;
  out[0] =
    phase |
    (scene.passes << 3) |
    (parties[0].dynamaxed ? 32 : 0) |
    (parties[1].dynamaxed ? 64 : 0) |
    (phase === Phase.declare && parties[0].haste > parties[1].haste ? 128 : 0) |
    (fighters[0].lastMove < 0 ? 256 : 0) |
    (fighters[1].lastMove < 0 ? 512 : 0) |
    (inHand
      ? (scene.maxMove ? 1024 : 0) | (scene.critical ? 2048 : 0) | (scene.move.index << 12) | (scene.net << 17)
      : 0);
  out[1] =
    physicalBarrier[0] |
    (physicalBarrier[1] << 5) |
    (specialBarrier[0] << 10) |
    (specialBarrier[1] << 15) |
    (scene.weatherKey() << 20);
  out[2] = out[3] = 0;
  foldFighter(out, fighters[0]);
  foldFighter(out, fighters[1]);
  return true;
}
