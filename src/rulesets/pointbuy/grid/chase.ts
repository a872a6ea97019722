import { UNREACHABLE } from './arena.js';
import { Footprint } from './bodies.js';
import type { Gait } from './gait.js';
import { StepTables, UNKNOWN } from './step-tables.js';

/**
 * `Gait.stepsToRange` for a target of one size that may go to any square. One search from the chaser serves every
 * square that the target thinks of going to.
 */
export class Chase {
  /** By the chaser's square, and then the target's. */
  private readonly tables: StepTables;

  constructor(
    private readonly gait: Gait,
    private readonly size: number,
    private readonly range: number,
  ) {
    this.tables = new StepTables(gait.stops.length);
  }

  steps(from: number, square: number): number {
    const steps = this.tables.at(from, square);
    return steps === UNKNOWN ? this.measure(from, square) : steps;
  }

  private measure(from: number, square: number): number {
    const { gait, range, tables } = this;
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
    if (!tables.has(from)) gait.addTable(tables, from);
    tables.set(from, square, least);
    return least;
  }
}
