import { distanceFrom, isFree, type Body } from './bodies.js';
import { Way, type Gait } from './gait.js';

export const MOST_SQUARES = 1 << 14;
const NOBODY: readonly Body[] = [];

/** The squares on which a mover can end a move. There is one for the whole thread, so read it before the next search. */
class Flood {
  count = 0;
  /** The first `count` are the result, the mover's own among them. */
  readonly squares = new Int32Array(MOST_SQUARES);
  /** By square: the fewest steps to it. */
  readonly steps = new Int32Array(MOST_SQUARES);
  private readonly visited = new Int32Array(MOST_SQUARES);
  private readonly queue = new Int32Array(MOST_SQUARES);
  private stamp = 0;

  /** `hazards` are bodies out of whose adjacent squares the route must not step. */
  search(gait: Gait, mover: Body, bodies: readonly Body[], limit: number, hazards = NOBODY): this {
    const { visited, queue, steps } = this;
    const { arena, exits, stops } = gait;
    if (this.stamp === 0x7fffffff) [this.stamp] = visited.fill(0);
    const stamp = ++this.stamp;
    const digs = (gait.ways & Way.dig) !== 0;
    if (!digs) for (const body of bodies) if (body !== mover) this.block(gait, body);

    let tail = 0;
    this.count = 0;
    const start = (queue[tail++] = arena.square(mover.x, mover.y));
    visited[start] = stamp;
    steps[start] = 0;
    for (let head = 0; head < tail; head++) {
      const square = queue[head];
      if (stops[square] && (!digs || isFree(arena.xs[square], arena.ys[square], mover, bodies))) {
        this.squares[this.count++] = square;
      }
      if (steps[square] === limit || (hazards.length > 0 && this.touches(gait, square, hazards))) continue;
      const next = exits[square];
      for (let i = 0; i < next.length; i++) {
        if (visited[next[i]] === stamp) continue;
        visited[next[i]] = stamp;
        steps[next[i]] = steps[square] + 1;
        queue[tail++] = next[i];
      }
    }
    if (gait.ways & Way.teleport) this.teleport(gait, mover, bodies, limit);
    return this;
  }

  includes(square: number): boolean {
    return this.squares.subarray(0, this.count).includes(square);
  }

  /** Marks as visited every top-left square at which the mover would overlap a body. */
  private block({ arena, size }: Gait, body: Body): void {
    for (let y = Math.max(0, body.y - size + 1); y < body.y + body.size; y++) {
      for (let x = Math.max(0, body.x - size + 1); x < body.x + body.size; x++) {
        this.visited[arena.square(x, y)] = this.stamp;
      }
    }
  }

  private touches({ arena, size }: Gait, square: number, hazards: readonly Body[]): boolean {
    for (const hazard of hazards) if (distanceFrom(arena.xs[square], arena.ys[square], size, hazard) <= 1) return true;
    return false;
  }

  private teleport({ arena, size, stops }: Gait, mover: Body, bodies: readonly Body[], limit: number): void {
    for (let y = Math.max(0, mover.y - limit); y <= Math.min(arena.height - size, mover.y + limit); y++) {
      for (let x = Math.max(0, mover.x - limit); x <= Math.min(arena.width - size, mover.x + limit); x++) {
        const square = arena.square(x, y);
        if (!stops[square] || !isFree(x, y, mover, bodies) || !arena.sees(x, y, size, mover)) continue;
        if (this.visited[square] !== this.stamp) this.squares[this.count++] = square;
        this.steps[square] = Math.max(Math.abs(x - mover.x), Math.abs(y - mover.y));
      }
    }
  }
}

export const flood = new Flood();
