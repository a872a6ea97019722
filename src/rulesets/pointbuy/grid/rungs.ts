import { distanceFrom, type Body } from './bodies.js';
import { flood } from './flood.js';
import type { Gait } from './gait.js';

export const NO_SQUARE = -1;
const NO_SQUARES: readonly number[] = [];

/** Of all the squares that a mover can reach, the best one at each distance from a foe: the one with most room. */
export class Rungs {
  /** By distance: a square that sees the foe, or `NO_SQUARE`. */
  private readonly byDistance: number[] = [];
  /** Every square that it can reach; kept only where terrain makes distance a poor guide. */
  readonly squares: readonly number[];
  /** The least and greatest distances on offer, or 0 if no square sees the foe. */
  readonly nearest: number;
  readonly farthest: number;

  /** Reads the flood that was searched last. */
  constructor(gait: Gait, side: number, foe: Body, otherFoes: readonly Body[]) {
    const { arena, size } = gait;
    const best: number[] = [];
    for (let i = 0; i < flood.count; i++) {
      const square = flood.squares[i];
      const x = arena.xs[square];
      const y = arena.ys[square];
      if (!arena.sees(x, y, size, foe)) continue;
      let clearance = 8;
      for (const other of otherFoes)
        if (other !== foe) clearance = Math.min(clearance, distanceFrom(x, y, size, other));
      const offCentre = (2 * x + size - arena.width) ** 2 + (2 * y + size - arena.height) ** 2;
      const cost = offCentre - 60 * clearance + arena.rank(square, size, side) / 1e5;
      const gap = distanceFrom(x, y, size, foe);
      while (best.length <= gap) {
        best.push(Infinity);
        this.byDistance.push(NO_SQUARE);
      }
      if (cost >= best[gap]) continue;
      best[gap] = cost;
      this.byDistance[gap] = square;
    }
    this.farthest = Math.max(0, best.length - 1);
    this.nearest = this.beyond(0);
    this.squares = arena.open ? NO_SQUARES : Array.from(flood.squares.subarray(0, flood.count));
  }

  at(distance: number): number {
    return distance < this.byDistance.length ? this.byDistance[distance] : NO_SQUARE;
  }

  /** The greatest distance on offer that is no greater than this, or 0. */
  within(distance: number): number {
    let gap = Math.min(distance, this.farthest);
    while (gap > 0 && this.byDistance[gap] === NO_SQUARE) gap--;
    return gap;
  }

  /** The least distance on offer that is greater than this, or 0. */
  beyond(distance: number): number {
    for (let gap = distance + 1; gap <= this.farthest; gap++) if (this.byDistance[gap] !== NO_SQUARE) return gap;
    return 0;
  }
}

const MOST_REMEMBERED = 60_000;
/** For each gait, and then each side, foe's size and limit: the rungs by the two Pokémon's squares. */
const shelves = new WeakMap<Gait, Map<number, Rungs>[][]>();
const filled: Map<number, Rungs>[] = [];
let remembered = 0;

/** With two Pokémon in play, the rungs depend on few enough things to be remembered from battle to battle. */
export class DuelRungs {
  private readonly shelves: Map<number, Rungs>[][];

  constructor(
    private readonly gait: Gait,
    private readonly side: number,
  ) {
    this.shelves = shelves.get(gait) ?? [];
    shelves.set(gait, this.shelves);
  }

  of(mover: Body, foe: Body, limit: number): Rungs {
    const { arena } = this.gait;
    const shelf = ((this.shelves[2 * foe.size + this.side] ??= [])[limit] ??= new Map());
    const key = arena.square(mover.x, mover.y) * arena.terrain.length + arena.square(foe.x, foe.y);
    return shelf.get(key) ?? this.remember(shelf, key, mover, foe, limit);
  }

  private remember(shelf: Map<number, Rungs>, key: number, mover: Body, foe: Body, limit: number): Rungs {
    if (++remembered > MOST_REMEMBERED) {
      for (const full of filled.splice(0)) full.clear();
      remembered = 1;
    }
    if (shelf.size === 0) filled.push(shelf);
    flood.search(this.gait, mover, [foe], limit);
    const rungs = new Rungs(this.gait, this.side, foe, []);
    shelf.set(key, rungs);
    return rungs;
  }
}
