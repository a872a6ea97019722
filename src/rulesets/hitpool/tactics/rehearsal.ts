/** Tries a move on a copy of the scene, with dice that show what is asked for, so that no move needs its own valuation. */
import { Purpose, streamsOf, type Dice } from '../../../sim/dice.js';
import type { Cast } from '../battle/cast.js';
import type { Fighter } from '../battle/fighter.js';
import type { Move } from '../battle/kit.js';
import { Scene } from '../battle/scene.js';
import { UNROLLED } from '../battle/strike.js';
import { rotate, switchIn } from '../battle/switching.js';
import { release, useMove } from '../battle/use.js';
import { MoveFlag } from '../build.js';
import { afterHit } from '../catalog/declared-volatile.js';
import { Volatile } from '../catalog/statuses.js';

const STREAMS_A_SEAT = streamsOf(1);

export class MoveRehearsal implements Dice {
  readonly scene: Scene;
  /** The turns that the last move spent charging. */
  charged = 0;
  private face = 1;
  private lucky = false;

  constructor(cast: Cast) {
    this.scene = new Scene(cast, { dice: this });
  }

  roll(sides: number, stream: number): number {
    const purpose = stream % STREAMS_A_SEAT;
    if (purpose === Purpose.accuracy) return this.face;
    if (purpose === Purpose.status) return this.lucky ? 1 : sides;
    return purpose === Purpose.defense ? 1 : (sides + 1) >> 1;
  }

  /** `lucky` lands every side effect. `incoming` is the damage a turn that Bide can expect to take. */
  play(real: Scene, actor: Fighter, move: Move, slot: number, face: number, lucky: boolean, incoming: number): Scene {
    const { scene } = this;
    const user = scene.fighters[actor.seat];
    scene.copyFrom(real);
    this.face = face;
    this.lucky = lucky;
    this.charged = 0;
    user.actedIn = scene.round;
    if (user.item.boosts >= 0 && move.index !== user.kit.struggle) {
      user.volatiles |= Volatile.chosen;
      user.chosenMove = move.index;
    }
    useMove(scene, user, move, slot, UNROLLED);
    if ((move.flags & MoveFlag.charges) !== 0 && (user.volatiles & Volatile.locked) !== 0) {
      this.charged = user.lockedTurns;
      afterHit(user, Math.round(incoming * this.charged));
      release(scene, user, move, slot, UNROLLED);
    }
    return scene;
  }

  /** The scene once `coming` has taken a place by a switch, or by a rotation. */
  swap(real: Scene, leaving: Fighter, coming: Fighter, rotates: boolean, passes = false): Scene {
    const { scene } = this;
    const from = scene.fighters[leaving.seat];
    const to = scene.fighters[coming.seat];
    scene.copyFrom(real);
    if (rotates) rotate(scene, from, to);
    else switchIn(scene, from, to, passes);
    return scene;
  }
}
