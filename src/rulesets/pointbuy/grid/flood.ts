import { STRIP, bitOf, bitsBetween, lowestBit, originOf, stripOf, type Bitboard } from './bitboard.js';
import type { Body } from './bodies.js';
import { DIRECTIONS, Way, type Gait } from './gait.js';

const MOST_WORDS = 1 << 12;

/** Where the mover has got to, where it may set foot, and what `listFresh` has given. */
const reached = new Int32Array(MOST_WORDS);
const open = new Int32Array(MOST_WORDS);
const listed = new Int32Array(MOST_WORDS);
/** The squares on which the mover can end its move, its own among them. Only the flood's rows are written. */
export const ends: Bitboard = new Int32Array(MOST_WORDS);

/** Takes out every top-left square at which the mover would come within `margin` of one of the bodies. */
function keepOff(board: Bitboard, { arena, size }: Gait, mover: Body, bodies: readonly Body[], margin: number): void {
  for (let i = 0; i < bodies.length; i++) {
    const body = bodies[i];
    if (body === mover) continue;
    const top = Math.max(0, body.y - size + 1 - margin);
    const bottom = Math.min(arena.height - 1, body.y + body.size - 1 + margin);
    for (let strip = 0; strip < arena.strips; strip++) {
      const x = body.x - originOf(strip);
      const clear = ~bitsBetween(x - size + 1 - margin, x + body.size - 1 + margin);
      const word = arena.word(strip, 0);
      for (let y = top; y <= bottom; y++) board[word + y] &= clear;
    }
  }
}

function openUp(gait: Gait, mover: Body, bodies: readonly Body[]): void {
  for (let word = gait.arena.words - 1; word >= 0; word--) open[word] = -1;
  if ((gait.ways & Way.dig) === 0) keepOff(open, gait, mover, bodies, 0);
}

/** Copies the edge columns of each strip to the spare bits of its neighbours. */
function stitch({ arena }: Gait, top: number, bottom: number): void {
  for (let strip = 1; strip < arena.strips; strip++) {
    for (let y = top; y <= bottom; y++) {
      const west = arena.word(strip - 1, y);
      const east = arena.word(strip, y);
      reached[east] |= (reached[west] >> STRIP) & 1;
      reached[west] |= (reached[east] & 2) << STRIP;
    }
  }
}

/** Takes one step in every direction from all that has been reached, into these words of one strip. */
function step(entries: Int32Array, first: number, last: number): void {
  let above = 0;
  let level = reached[first];
  for (let word = first; word <= last; word++) {
    const below = reached[word + 1];
    const at = word * DIRECTIONS;
    const entered =
      ((above << 1) & entries[at]) |
      (above & entries[at + 1]) |
      ((above >> 1) & entries[at + 2]) |
      ((level << 1) & entries[at + 3]) |
      ((level >> 1) & entries[at + 5]) |
      ((below << 1) & entries[at + 6]) |
      (below & entries[at + 7]) |
      ((below >> 1) & entries[at + 8]);
    reached[word] = level | (entered & open[word]);
    above = level;
    level = below;
  }
}

/** Finds where a mover can go. There is one for the whole thread, so read `ends` before the next search. */
class Flood {
  /** The rows that it has spread to. */
  top = 0;
  bottom = 0;
  private steps = 0;

  search(gait: Gait, mover: Body, bodies: readonly Body[], limit: number): this {
    this.begin(gait, mover, bodies);
    return this.extend(gait, mover, bodies, limit);
  }

  /** Takes the last search, which was for the same mover and bodies, on to a greater limit. */
  extend(gait: Gait, mover: Body, bodies: readonly Body[], limit: number): this {
    const { arena, stopBits } = gait;
    this.spread(gait, limit);
    const { top, bottom } = this;
    for (let strip = 0; strip < arena.strips; strip++) {
      const last = arena.word(strip, bottom);
      for (let word = arena.word(strip, top); word <= last; word++) ends[word] = reached[word] & stopBits[word];
    }
    if (gait.ways & Way.teleport) this.teleport(gait, mover, limit);
    if (gait.ways & (Way.dig | Way.teleport)) keepOff(ends, gait, mover, bodies, 0);
    return this;
  }

  /** A search whose routes may end next to one of the hazards, but not go on from there. The mover starts next to none. */
  searchAround(gait: Gait, mover: Body, bodies: readonly Body[], limit: number, hazards: readonly Body[]): this {
    this.begin(gait, mover, bodies);
    keepOff(open, gait, mover, hazards, 1);
    this.spread(gait, limit - 1);
    openUp(gait, mover, bodies);
    return this.extend(gait, mover, bodies, limit);
  }

  includes({ arena }: Gait, square: number): boolean {
    const x = arena.xs[square];
    const y = arena.ys[square];
    return y >= this.top && y <= this.bottom && (ends[arena.word(stripOf(x), y)] & bitOf(x)) !== 0;
  }

  /** Writes the squares of `ends` that have not been listed since the search began, and returns their number. */
  listFresh({ arena }: Gait, out: Int32Array): number {
    let count = 0;
    for (let strip = 0; strip < arena.strips; strip++) {
      for (let y = this.top; y <= this.bottom; y++) {
        const word = arena.word(strip, y);
        const first = arena.square(originOf(strip), y);
        for (let bits = ends[word] & ~listed[word]; bits !== 0; bits &= bits - 1)
          out[count++] = first + lowestBit(bits);
        listed[word] = ends[word];
      }
    }
    return count;
  }

  private begin(gait: Gait, mover: Body, bodies: readonly Body[]): void {
    const { arena } = gait;
    for (let word = arena.words - 1; word >= 0; word--) reached[word] = listed[word] = 0;
    reached[arena.word(stripOf(mover.x), mover.y)] = bitOf(mover.x);
    openUp(gait, mover, bodies);
    this.top = this.bottom = mover.y;
    this.steps = 0;
  }

  private spread(gait: Gait, limit: number): void {
    const { arena, entries, size } = gait;
    for (; this.steps < limit; this.steps++) {
      if (arena.strips > 1) stitch(gait, this.top, this.bottom);
      if (this.top > 0) this.top--;
      if (this.bottom + size < arena.height) this.bottom++;
      for (let strip = 0; strip < arena.strips; strip++)
        step(entries, arena.word(strip, this.top), arena.word(strip, this.bottom));
    }
  }

  private teleport({ arena, size, stopBits }: Gait, mover: Body, limit: number): void {
    const view = arena.view(size, mover);
    for (let strip = 0; strip < arena.strips; strip++) {
      const x = mover.x - originOf(strip);
      const near = bitsBetween(x - limit, x + limit);
      for (let word = arena.word(strip, this.top); word <= arena.word(strip, this.bottom); word++)
        ends[word] |= near & stopBits[word] & view[word];
    }
  }
}

export const flood = new Flood();
