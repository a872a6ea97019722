import { adjacent } from '../grid/bodies.js';
import type { Fighter } from './fighter.js';

/** One target of the attack in progress, and how the attack is going against it. */
export class HitAttempt {
  /** Mold Breaker was declared against the target. */
  broken = false;
  /** The target is hit without a roll. */
  certain = false;
  hit = false;
  /** The target was hit, and no immunity stops the effects. */
  affected = false;
  /** The target stood next to the user when the damage was dealt. */
  adjacent = false;
  /** The dice up to the last that hits it. */
  dice = 0;
  lost = 0;
  /** With Swipes: whether each die hit. */
  private swiped = false;
  private readonly swipes: boolean[] = [];

  constructor(public target: Fighter) {}

  aimAt(target: Fighter): void {
    this.target = target;
    this.broken = this.certain = this.hit = this.affected = this.swiped = false;
    this.dice = this.lost = 0;
  }

  hitWith(dice: number): void {
    this.hit = true;
    this.dice = dice;
  }

  swipe(die: number, hit: boolean): void {
    this.swiped = true;
    this.swipes[die] = hit;
    if (hit) this.hitWith(die + 1);
  }

  counts(die: number): boolean {
    return !this.swiped || this.swipes[die];
  }

  noteDistance(user: Fighter): void {
    this.adjacent = this.target.kit.triggers > 0 && adjacent(user, this.target);
  }

  copyFrom(other: HitAttempt, fighters: readonly Fighter[]): void {
    this.target = fighters[other.target.seat];
    this.broken = other.broken;
    this.certain = other.certain;
    this.hit = other.hit;
    this.affected = other.affected;
    this.adjacent = other.adjacent;
    this.dice = other.dice;
    this.lost = other.lost;
    this.swiped = other.swiped;
    if (other.swiped) for (let die = 0; die < other.swipes.length; die++) this.swipes[die] = other.swipes[die];
  }
}
