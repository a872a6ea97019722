import { Footprint } from './bodies.js';
import type { Gait } from './gait.js';
import { StepTables, UNKNOWN } from './step-tables.js';

/** `Gait.stepsToRange` on terrain, for one range and size of target. One search from a target serves every square. */
export class Approach {
  /** By the target's square, and then the mover's. */
  private readonly tables: StepTables;

  constructor(
    private readonly gait: Gait,
    private readonly size: number,
    private readonly range: number,
  ) {
    this.tables = new StepTables(gait.stops.length);
  }

  steps(from: number, target: number): number {
    const steps = this.tables.at(target, from);
    return steps === UNKNOWN ? this.table(target)[from] : steps;
  }

  /** By the mover's square. */
  table(target: number): Int16Array {
    const { gait, tables } = this;
    if (!tables.has(target)) {
      gait.addTable(tables, target);
      gait.writeSteps(this.goals(target), tables.of(target));
    }
    return tables.of(target);
  }

  /** The squares from which a target can be attacked. */
  private goals(square: number): number[] {
    const { gait, range } = this;
    const { arena, size } = gait;
    const target = new Footprint(arena.xs[square], arena.ys[square], this.size);
    const goals: number[] = [];
    const right = Math.min(arena.width, target.x + target.size + range);
    const bottom = Math.min(arena.height, target.y + target.size + range);
    for (let y = Math.max(0, target.y - size + 1 - range); y < bottom; y++) {
      for (let x = Math.max(0, target.x - size + 1 - range); x < right; x++)
        if (gait.strikes(x, y, target, range)) goals.push(arena.square(x, y));
    }
    return goals;
  }
}
