import { FRACTION } from '../../../sim/fraction.js';
import { diceAgainst } from './damage.js';
import type { Fighter } from './fighter.js';
import type { Move } from './move.js';
import type { Scene } from './scene.js';

/** What an attack comes to against the target that it was last aimed at, as far as only their types can change it. */
export class AttackTerms {
  edge = 0;
  /** Not 0 if a trait or the weather may change that edge. */
  edgeVaries = 0;
  dice = 0;
  multiplier = FRACTION;
  /** How many things happen besides plain damage, after a miss and after a hit. */
  missExtras = 0;
  hitExtras = 0;
  private aimedAt = -1;

  aim(scene: Scene, user: Fighter, move: Move, target: Fighter): void {
    const key = (target.seat << 16) + (target.typing << 8) + user.typing + 0x101;
    if (key === this.aimedAt) return;
    this.aimedAt = key;
    this.reckon(scene, user, move, target);
  }

  private reckon(scene: Scene, user: Fighter, move: Move, target: Fighter): void {
    this.edge = scene.plainEdge(user, move, target);
    this.edgeVaries = scene.edgeVaries(user, move);
    this.dice = diceAgainst(user, move, target, 0);
    this.multiplier = target.chart[move.type];
    this.missExtras = move.useExtras + user.kit.afterAttacking.length + target.kit.triggers;
    this.hitExtras = this.missExtras + move.hitExtras;
  }
}
