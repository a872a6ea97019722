/** Keeps `greedy` out of the circles that looking one turn ahead can lead two players round. */
import { Kind, indexOf, kindOf } from '../battle/actions.js';
import { NO_MOVE, type Fighter } from '../battle/fighter.js';
import type { Scene } from '../battle/scene.js';
import { Aim, MoveFlag } from '../build.js';
import { Status, Volatile } from '../catalog/statuses.js';
import { expectedBlow, expectedDamage } from './race.js';
import * as Weight from './weights.js';

/** Whether a foe's last move was Haze, so that raising stages again would only trade turns. */
export const isHazed = (scene: Scene, me: Fighter): boolean =>
  scene.foesOf(me).some(({ lastMove, kit }) => lastMove !== NO_MOVE && kit.moves[lastMove].logic.hazes);

export const dragsOn = ({ round, lossIn }: Scene): boolean => round - Math.max(lossIn[0], lossIn[1]) > Weight.PATIENCE;

/** The most HP that one use of a move that is open to it can be expected to take from a foe in play. */
export function bestBlow(scene: Scene, user: Fighter, foes: readonly Fighter[]): number {
  const { moves, struggle } = user.kit;
  const open = (user.volatiles & Volatile.chosen) !== 0 ? [moves[user.chosenMove]] : moves.slice(0, struggle || 1);
  return Math.max(0, ...foes.flatMap((foe) => open.map((move) => expectedBlow(scene, user, foe, move))));
}

/**
 * Reweighs a turn in a team fight that has long had no knockout. `idle` is the worth of doing nothing.
 * One that can hurt a foe stays and does so, unless it has better to do; one that cannot makes way for one that can.
 */
export function pressOn(
  scene: Scene,
  me: Fighter,
  idle: number,
  actions: Int32Array,
  count: number,
  out: Float64Array,
): void {
  const foes = scene.foesOf(me);
  const own = bestBlow(scene, me, foes);
  const top = Math.max(idle, ...out.subarray(0, count));
  for (let i = 0; i < count; i++) {
    const action = actions[i];
    if (kindOf(action) === Kind.move) {
      const move = me.kit.moves[indexOf(action)];
      const blow = move.aim > Aim.around ? 0 : expectedDamage(scene, me, action);
      const survived = (move.flags & (MoveFlag.explodes | MoveFlag.sacrifices)) === 0;
      if (blow > 0 && survived) out[i] = Math.max(out[i], idle + Weight.SLIGHT * (1 + blow / me.maxHp));
    } else if (kindOf(action) === Kind.switch && out[i] > 2 * Weight.LOST && (me.status & Status.perish) === 0) {
      const other = bestBlow(scene, scene.fighters[indexOf(action)], foes);
      if (own < Weight.FEEBLE * other) out[i] = top + Weight.SLIGHT * (2 + other / me.maxHp);
      else if (own > 0) out[i] = Weight.LOST;
    }
  }
}
