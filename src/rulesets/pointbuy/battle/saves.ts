import { Purpose } from '../../../sim/dice.js';
import { Reaction } from '../catalog/hooks.js';
import { ONGOING_DAMAGE, statusIndex } from '../catalog/statuses.js';
import { NONE, type Fighter } from './fighter.js';
import type { Scene } from './scene.js';

/** Saves being rolled: the saving phase, or the one that Aromatherapy allows. It stops when a reroll is offered. */
export class Saves {
  /** The status in hand, and the face rolled against it; 0 before it is rolled. */
  status = 0;
  face = 0;
  /** An extra save costs nothing if it fails. */
  extra = false;
  private seat = NONE;
  /** The statuses that it has yet to save against. */
  private remaining = 0;

  constructor(private readonly scene: Scene) {}

  copyFrom(other: Saves): void {
    this.status = other.status;
    this.face = other.face;
    this.extra = other.extra;
    this.seat = other.seat;
    this.remaining = other.remaining;
  }

  /** Returns whether anyone has a save to make. */
  beginPhase(): boolean {
    const { inPlay } = this.scene;
    let statuses = 0;
    for (let i = 0; i < inPlay.length; i++) statuses |= inPlay[i].statuses;
    if (statuses === 0) return false;
    this.extra = false;
    this.seat = NONE;
    this.remaining = this.face = 0;
    return true;
  }

  /** Makes ready to roll nothing, unless a power asks for a save. */
  clear(): void {
    this.extra = true;
    this.remaining = this.face = 0;
  }

  beginExtra(fighter: Fighter, status: number): void {
    this.seat = fighter.seat;
    this.remaining = status;
  }

  /** Plays on, and returns false if it has stopped for a decision. */
  resume(): boolean {
    const { fighters } = this.scene;
    for (;;) {
      while (this.remaining !== 0) if (!this.save(fighters[this.seat])) return false;
      if (this.extra || ++this.seat === fighters.length) return true;
      if (fighters[this.seat].inPlay) this.remaining = fighters[this.seat].statuses;
    }
  }

  roll(fighter: Fighter): void {
    this.face = this.scene.dice.roll(fighter.kit.die, fighter.streams + Purpose.save);
  }

  private succeeds(fighter: Fighter): boolean {
    return this.face + fighter.kit.save >= fighter.volatility[statusIndex(this.status)];
  }

  private save(fighter: Fighter): boolean {
    const { scene } = this;
    const status = (this.status = this.remaining & -this.remaining);
    if (this.face === 0) {
      this.roll(fighter);
      scene.luck?.rolledSave(fighter, status, this.succeeds(fighter));
      if (!this.succeeds(fighter) && scene.offer(fighter, Reaction.rerollSave)) return false;
    }
    const saved = this.succeeds(fighter);
    scene.narrator?.saved(fighter, status, this.face, saved);
    this.remaining &= ~status;
    this.face = 0;
    if (saved) fighter.statuses &= ~status;
    else if (!this.extra) {
      fighter.volatility[statusIndex(status)] -= scene.rules.volatilityDrop;
      if (status === ONGOING_DAMAGE) {
        const source = fighter.ongoingSource === NONE ? undefined : scene.fighters[fighter.ongoingSource];
        scene.hurt(fighter, fighter.ongoing, source, 'Ongoing Damage');
      }
    }
    return true;
  }
}
