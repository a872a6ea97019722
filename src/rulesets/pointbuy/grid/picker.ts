import { MOST_SQUARES, NO_SQUARE, UNREACHABLE } from './arena.js';
import { bitsBetween, highestBit, lowestBit, originOf } from './bitboard.js';
import { distanceFrom, greater, lesser, type Body } from './bodies.js';
import { ends, flood } from './flood.js';
import type { Gait } from './gait.js';

/** Of all the squares that a mover can reach, the best for each purpose against one foe. */
export interface Squares {
  /** The least and greatest distances on offer, or 0 if no square sees the foe. */
  readonly nearest: number;
  readonly farthest: number;
  /** Whether `at` has a square for a distance between those two. */
  offers(distance: number): boolean;
  /** Of the squares at a distance that see the foe, the one with most room; or `NO_SQUARE`. */
  at(distance: number): number;
  /** For terrain, where distance is a poor guide: the square from which the way into range is shortest. */
  closer(range: number): number;
  /** The square that is longest to walk to from the foe, counting one out of its sight as farther. */
  safer(): number;
}

/** The greatest distance on offer that is no greater than this, or 0. */
export function within(squares: Squares, distance: number): number {
  for (let gap = Math.min(distance, squares.farthest); gap > 0 && gap >= squares.nearest; gap--)
    if (squares.offers(gap)) return gap;
  return 0;
}

/** The least distance on offer that is greater than this, or 0. */
export function beyond(squares: Squares, distance: number): number {
  for (let gap = Math.max(distance + 1, squares.nearest); gap <= squares.farthest; gap++)
    if (squares.offers(gap)) return gap;
  return 0;
}

const UNKNOWN = -2;
/** More than any cost, distance or count of steps. */
const WORST = 0x7fffffff;
/** The squares from a foe that count as room, and what each is worth against the square of a half step off centre. */
const [MOST_CLEARANCE, PER_CLEARANCE] = [8, 40];
/** The steps from a foe that count as safety, and what being out of its sight adds to them. */
const [MOST_SAFETY, HIDDEN] = [30, 4];
/** What a foe in range counts for, against a square of its distance. */
const COVERED = 1000;

// Shared by every picker in the thread, as the flood is.
/** By distance: what `at` has found. */
const found = new Int32Array(MOST_SQUARES);
/** The squares that tie for best so far. */
const tied = new Int32Array(MOST_SQUARES);
/** By square: what the foes in range of it count for. All 0 between uses. */
const coverage = new Int32Array(MOST_SQUARES);

/** Picks squares for one Pokémon out of the flood that was searched last. Only the squares in question are rated. */
export class Picker implements Squares {
  nearest = 0;
  farthest = 0;
  private foe: Body;

  /** `crowd` is those that it likes to keep clear of, all else being equal. */
  constructor(
    mover: Body,
    private readonly gait: Gait,
    private readonly side: number,
    private readonly crowd: readonly Body[],
  ) {
    this.foe = mover;
  }

  against(foe: Body): this {
    const { arena, size } = this.gait;
    const view = arena.view(size, foe);
    let nearest = WORST;
    let farthest = 0;
    for (let strip = 0; strip < arena.strips; strip++) {
      // The columns in which the mover would be level with the foe.
      const left = foe.x - size + 1 - originOf(strip);
      const right = left + size + foe.size - 2;
      const westward = bitsBetween(0, right);
      const word = arena.word(strip, 0);
      for (let y = flood.top; y <= flood.bottom; y++) {
        const bits = ends[word + y] & view[word + y];
        if (bits === 0) continue;
        const down = greater(foe.y - size + 1 - y, y - foe.y - foe.size + 1);
        farthest = greater(greater(farthest, down), greater(left - lowestBit(bits), highestBit(bits) - right));
        if (down >= nearest) continue;
        if (bits & westward) nearest = Math.min(nearest, greater(down, left - highestBit(bits & westward)));
        if (bits & ~westward) nearest = Math.min(nearest, greater(down, lowestBit(bits & ~westward) - right));
      }
    }
    for (let gap = nearest; gap <= farthest; gap++) found[gap] = UNKNOWN;
    this.foe = foe;
    this.nearest = farthest === 0 ? 0 : nearest;
    this.farthest = farthest;
    return this;
  }

  offers(distance: number): boolean {
    return this.at(distance) !== NO_SQUARE;
  }

  at(distance: number): number {
    if (distance < this.nearest || distance > this.farthest) return NO_SQUARE;
    if (found[distance] === UNKNOWN) found[distance] = this.roomiest(this.listRing(distance));
    return found[distance];
  }

  closer(range: number): number {
    const { foe, nearest } = this;
    const { arena, size } = this.gait;
    const steps = this.gait.approach(foe, range);
    let least = nearest === 0 ? UNREACHABLE : steps[this.at(nearest)];
    // No square is fewer steps out of range than its distance says.
    const margin = range + least;
    const bottom = Math.min(flood.bottom, foe.y + foe.size - 1 + margin);
    let ties = 0;
    for (let strip = 0; strip < arena.strips; strip++) {
      const origin = originOf(strip);
      const near = bitsBetween(foe.x - size + 1 - margin - origin, foe.x + foe.size - 1 + margin - origin);
      for (let y = Math.max(flood.top, foe.y - size + 1 - margin); y <= bottom; y++) {
        const first = arena.square(origin, y);
        for (let bits = ends[arena.word(strip, y)] & near; bits !== 0; bits &= bits - 1) {
          const square = first + lowestBit(bits);
          if (steps[square] > least) continue;
          if (steps[square] < least) ties = 0;
          least = steps[square];
          tied[ties++] = square;
        }
      }
    }
    return this.roomiest(ties);
  }

  safer(): number {
    const { arena, size } = this.gait;
    const steps = this.gait.approach(this.foe, 1);
    const view = arena.view(size, this.foe);
    let most = -1;
    let ties = 0;
    for (let strip = 0; strip < arena.strips; strip++) {
      for (let y = flood.top; y <= flood.bottom; y++) {
        const word = arena.word(strip, y);
        const first = arena.square(originOf(strip), y);
        const hidden = ~view[word];
        for (let bits = ends[word]; bits !== 0; bits &= bits - 1) {
          const bit = lowestBit(bits);
          const safety = Math.min(steps[first + bit], MOST_SAFETY) + HIDDEN * ((hidden >> bit) & 1);
          if (safety < most) continue;
          if (safety > most) ties = 0;
          most = safety;
          tied[ties++] = first + bit;
        }
      }
    }
    return this.roomiest(ties);
  }

  /** The square with the most of the crowd in range, and then the farthest from them; `NO_SQUARE` if none has two. */
  covering(range: number): number {
    const { crowd, gait, side } = this;
    let count = 0;
    for (let i = 0; i < crowd.length; i++) count = this.cover(crowd[i], range, count);
    let best = NO_SQUARE;
    let most = 2 * COVERED * MOST_SQUARES;
    for (let i = 0; i < count; i++) {
      const square = tied[i];
      const worth = coverage[square] * MOST_SQUARES;
      coverage[square] = 0;
      if (worth <= most || worth - gait.arena.rank(square, gait.size, side) <= most) continue;
      most = worth - gait.arena.rank(square, gait.size, side);
      best = square;
    }
    return best;
  }

  /** Adds a foe to `coverage`, and to the first `count` of `tied` the squares that had none. Returns the new count. */
  private cover(foe: Body, range: number, count: number): number {
    const { arena, size } = this.gait;
    const view = arena.view(size, foe);
    const top = Math.max(flood.top, foe.y - size + 1 - range);
    const bottom = Math.min(flood.bottom, foe.y + foe.size - 1 + range);
    for (let strip = 0; strip < arena.strips; strip++) {
      const origin = originOf(strip);
      const inRange = bitsBetween(foe.x - size + 1 - range - origin, foe.x + foe.size - 1 + range - origin);
      for (let y = top; y <= bottom; y++) {
        const word = arena.word(strip, y);
        for (let bits = ends[word] & view[word] & inRange; bits !== 0; bits &= bits - 1) {
          const x = origin + lowestBit(bits);
          const square = arena.square(x, y);
          if (coverage[square] === 0) tied[count++] = square;
          coverage[square] += COVERED + distanceFrom(x, y, size, foe);
        }
      }
    }
    return count;
  }

  /** Writes to `tied` the squares at a distance that see the foe, and returns their number. */
  private listRing(distance: number): number {
    const { foe } = this;
    const { arena, size } = this.gait;
    const view = arena.view(size, foe);
    const top = foe.y - size + 1 - distance;
    const bottom = foe.y + foe.size - 1 + distance;
    const last = Math.min(bottom, flood.bottom);
    let count = 0;
    for (let strip = 0; strip < arena.strips; strip++) {
      const left = foe.x - size + 1 - distance - originOf(strip);
      const right = foe.x + foe.size - 1 + distance - originOf(strip);
      const across = bitsBetween(left, right);
      const sides = across & ~bitsBetween(left + 1, right - 1);
      for (let y = Math.max(top, flood.top); y <= last; y++) {
        const word = arena.word(strip, y);
        const first = arena.square(originOf(strip), y);
        const ring = y === top || y === bottom ? across : sides;
        for (let bits = ends[word] & view[word] & ring; bits !== 0; bits &= bits - 1)
          tied[count++] = first + lowestBit(bits);
      }
    }
    return count;
  }

  /** Of the first `count` in `tied`, the square with most room to move and most distance from the crowd. */
  private roomiest(count: number): number {
    if (count <= 1) return count === 1 ? tied[0] : NO_SQUARE;
    const { crowd, side } = this;
    const { arena, size } = this.gait;
    let best = NO_SQUARE;
    let least = WORST;
    for (let i = 0; i < count; i++) {
      const square = tied[i];
      const x = arena.xs[square];
      const y = arena.ys[square];
      let clearance = 0;
      for (let f = 0; f < crowd.length; f++) clearance += lesser(MOST_CLEARANCE, distanceFrom(x, y, size, crowd[f]));
      const across = 2 * x + size - arena.width;
      const down = 2 * y + size - arena.height;
      const room = across * across + down * down - PER_CLEARANCE * clearance;
      const cost = room * MOST_SQUARES + arena.rank(square, size, side);
      if (cost >= least) continue;
      least = cost;
      best = square;
    }
    return best;
  }
}
