import { UNREACHABLE } from './arena.js';
import { Footprint } from './bodies.js';
import type { Gait } from './gait.js';

const UNKNOWN = -1;

/**
 * `Gait.stepsToRange` from one square, for a target that may go to any other. One search from the chaser serves every
 * square that the target thinks of going to.
 */
export class Chase {
  /** By the target's square. */
  private readonly steps: Int16Array;

  constructor(
    private readonly gait: Gait,
    private readonly from: number,
    private readonly size: number,
    private readonly range: number,
  ) {
    this.steps = new Int16Array(gait.stops.length).fill(UNKNOWN);
  }

  stepsTo(square: number): number {
    return this.steps[square] === UNKNOWN ? this.measure(square) : this.steps[square];
  }

  private measure(square: number): number {
    const { gait, from, range } = this;
    const { arena, size } = gait;
    const target = new Footprint(arena.xs[square], arena.ys[square], this.size);
    const routes = gait.routesFrom(from);
    const right = Math.min(arena.width, target.x + target.size + range);
    const bottom = Math.min(arena.height, target.y + target.size + range);
    let least = UNREACHABLE;
    for (let y = Math.max(0, target.y - size + 1 - range); y < bottom; y++) {
      for (let x = Math.max(0, target.x - size + 1 - range); x < right; x++) {
        if (routes[arena.square(x, y)] < least && gait.strikes(x, y, target, range)) least = routes[arena.square(x, y)];
      }
    }
    return (this.steps[square] = least);
  }
}
