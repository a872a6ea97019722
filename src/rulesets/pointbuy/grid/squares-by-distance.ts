import { distanceFrom, type Body } from './bodies.js';
import { MOST_SQUARES, flood } from './flood.js';
import type { Gait } from './gait.js';

export const NO_SQUARE = -1;

/** By square: how little it has going for it apart from its distance to a foe. No two are equal. */
const costs = new Float64Array(MOST_SQUARES);

/** Rates the squares of the flood that was searched last: by room to move, and by distance from all the foes. */
export function rateSquares({ arena, size }: Gait, side: number, foes: readonly Body[]): void {
  for (let i = 0; i < flood.count; i++) {
    const square = flood.squares[i];
    const x = arena.xs[square];
    const y = arena.ys[square];
    let clearance = 0;
    for (let f = 0; f < foes.length; f++) clearance += Math.min(8, distanceFrom(x, y, size, foes[f]));
    const across = 2 * x + size - arena.width;
    const down = 2 * y + size - arena.height;
    costs[square] = (across * across + down * down - 40 * clearance) * MOST_SQUARES + arena.rank(square, size, side);
  }
}

function leastOf(measure: (square: number) => number): number {
  let best = NO_SQUARE;
  let least = Infinity;
  for (let i = 0; i < flood.count; i++) {
    const square = flood.squares[i];
    const value = measure(square);
    if (value > least || (value === least && costs[square] > costs[best])) continue;
    best = square;
    least = value;
  }
  return best;
}

/** Of all the squares that a mover can reach, the best one at each distance from a foe: the one with most room. */
export class SquaresByDistance {
  /** By distance: a square that sees the foe, or `NO_SQUARE`. */
  private readonly byDistance: number[] = [];
  closer = NO_SQUARE;
  safer = NO_SQUARE;
  /** The least and greatest distances on offer, or 0 if no square sees the foe. */
  readonly nearest: number;
  readonly farthest: number;

  /** Reads the flood that was searched last, and the costs that `rateSquares` has given it. */
  constructor(gait: Gait, foe: Body) {
    const { arena, size } = gait;
    const { xs, ys } = arena;
    const { squares, count } = flood;
    const { byDistance } = this;
    const view = arena.view(size, foe);
    for (let i = 0; i < count; i++) {
      const square = squares[i];
      if (view !== undefined && view[square] === 0) continue;
      const gap = distanceFrom(xs[square], ys[square], size, foe);
      while (byDistance.length <= gap) byDistance.push(NO_SQUARE);
      if (byDistance[gap] === NO_SQUARE || costs[square] < costs[byDistance[gap]]) byDistance[gap] = square;
    }
    this.farthest = Math.max(0, byDistance.length - 1);
    this.nearest = this.beyond(0);
  }

  /** For terrain, where distance is a poor guide: the square from which the way to the foe is shortest. */
  findCloser(gait: Gait, foe: Body, range: number): this {
    const steps = gait.approach(foe, range);
    this.closer = leastOf((square) => steps[square]);
    return this;
  }

  /** Finds the square that is longest to walk to from the foe, counting one out of its sight as farther. */
  findSafer(gait: Gait, foe: Body): this {
    const steps = gait.approach(foe, 1);
    const view = gait.arena.view(gait.size, foe);
    this.safer = leastOf((square) => -Math.min(steps[square], 30) - (view?.[square] === 0 ? 4 : 0));
    return this;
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
/** For each gait, and then each side, foe's size and limit: the best squares, by where the two Pokémon stand. */
const shelves = new WeakMap<Gait, Map<number, SquaresByDistance>[][]>();
const filled: Map<number, SquaresByDistance>[] = [];
let remembered = 0;

/** With two Pokémon in play, the best squares depend on few enough things to be remembered from battle to battle. */
export class DuelSquares {
  private readonly shelves: Map<number, SquaresByDistance>[][];

  constructor(
    private readonly gait: Gait,
    private readonly side: number,
    private readonly range: number,
  ) {
    this.shelves = shelves.get(gait) ?? [];
    shelves.set(gait, this.shelves);
  }

  of(mover: Body, foe: Body, limit: number): SquaresByDistance {
    const { arena } = this.gait;
    const shelf = ((this.shelves[(arena.open ? 0 : 32 * this.range) + 2 * foe.size + this.side] ??= [])[limit] ??=
      new Map());
    const key = arena.square(mover.x, mover.y) * arena.terrain.length + arena.square(foe.x, foe.y);
    return shelf.get(key) ?? this.remember(shelf, key, mover, foe, limit);
  }

  private remember(
    shelf: Map<number, SquaresByDistance>,
    key: number,
    mover: Body,
    foe: Body,
    limit: number,
  ): SquaresByDistance {
    if (++remembered > MOST_REMEMBERED) {
      for (const full of filled.splice(0)) full.clear();
      remembered = 1;
    }
    if (shelf.size === 0) filled.push(shelf);
    flood.search(this.gait, mover, [foe], limit);
    rateSquares(this.gait, this.side, []);
    const squares = new SquaresByDistance(this.gait, foe);
    if (!this.gait.arena.open) squares.findCloser(this.gait, foe, this.range).findSafer(this.gait, foe);
    shelf.set(key, squares);
    return squares;
  }
}
