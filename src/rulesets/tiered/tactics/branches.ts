/** Dice that take an action down each of the ways that it can go, one after another. */
import { Purpose, streamsOf, type Dice } from '../../../sim/dice.js';
import { FRACTION } from '../../../sim/fraction.js';
import type { Kit } from '../battle/kit.js';
import { Weight } from './weights.js';

const STREAMS_A_SEAT = streamsOf(1);

export class Branches implements Dice {
  /** The chance of the rolls since `rewind`. */
  chance = FRACTION;
  private rolls = 0;
  /** By roll: the lowest of the like faces that it shows, and the lowest of the next such run, or 0. */
  private readonly path: number[] = [];
  private readonly onward: number[] = [];

  constructor(private readonly kits: readonly Kit[]) {}

  /** Goes to the first way. */
  open(): void {
    if (this.path.length > 0) this.path.length = 0;
    this.rewind();
  }

  /** Goes to the next way, once the action has been played down this one, and says whether there is any. */
  next(): boolean {
    const { path, onward } = this;
    while (path.length > 0 && onward[path.length - 1] === 0) path.pop();
    if (path.length === 0) return false;
    this.rewind();
    path[path.length - 1] = onward[path.length - 1];
    return true;
  }

  roll(sides: number, stream: number): number {
    const at = this.rolls++;
    if (at >= Weight.lookahead.rolls) return (sides + 1) >> 1;
    if (at === this.path.length) this.path.push(1);
    const low = this.path[at];
    const high = Math.min(sides, this.lastLike(low, sides, stream));
    this.onward[at] = high < sides ? high + 1 : 0;
    this.chance *= (high - low + 1) / sides;
    return (low + high) >> 1;
  }

  private rewind(): void {
    this.rolls = 0;
    this.chance = 1;
  }

  /** The highest face that does the same as `face`, or is taken to. */
  private lastLike(face: number, sides: number, stream: number): number {
    const purpose = stream % STREAMS_A_SEAT;
    if (purpose === Purpose.status) return face < sides ? sides - 1 : sides;
    if (purpose === Purpose.save) return sides;
    const forSideEffect = purpose === Purpose.other && sides === 100;
    if (purpose !== Purpose.accuracy && !forSideEffect) return face - 1 + Math.ceil(sides / Weight.lookahead.faces);
    let last = sides;
    for (const { needs, sideEffects } of this.kits[Math.floor(stream / STREAMS_A_SEAT)].techniques) {
      if (forSideEffect) for (const { chance } of sideEffects) last = chance < face ? last : Math.min(last, chance);
      else if (needs > face) last = Math.min(last, needs - 1);
    }
    return last;
  }
}
