/** Keeps `greedy` out of the circles that looking one turn ahead can lead two players round. */
import { Kind, indexOf, kindOf } from '../battle/actions.js';
import { NO_MOVE, type Fighter } from '../battle/fighter.js';
import type { Move } from '../battle/kit.js';
import type { Scene } from '../battle/scene.js';
import { Aim, MoveFlag, Weather } from '../build.js';
import { Status, Volatile } from '../catalog/statuses.js';
import { expectedBlow, expectedDamage } from './race.js';
import * as Weight from './weights.js';

const undoes = (answer: Move, move: Move): boolean =>
  move.raises ? answer.logic.hazes : answer.spec.weather !== Weather.clear;

/** Whether a foe has just used what undoes this move, such as Haze or another weather, so that it would only trade turns. */
export function wouldBeUndone(scene: Scene, me: Fighter, move: Move): boolean {
  if (!move.raises && move.spec.weather === Weather.clear) return false;
  return scene.foesOf(me).some(({ lastMove, kit }) => lastMove !== NO_MOVE && undoes(kit.moves[lastMove], move));
}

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
