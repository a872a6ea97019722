import { Terrain, type GridArena } from './arena.js';
import { distanceFrom, type Body } from './bodies.js';

/** The move types, as bits. */
export const Way = { climb: 1, dig: 2, fly: 4, levitate: 8, surf: 16, teleport: 32 } as const;

/** For each kind of terrain, the ways that can stop on it and those that can cross it. Anyone can use the ground. */
const STOPS = [-1, 0, Way.surf | Way.levitate | Way.fly, Way.climb | Way.fly];
const CROSSES = [-1, Way.dig, STOPS[Terrain.water], STOPS[Terrain.ledge] | Way.dig];
const WALKING = 64;

/** More steps than any route has. */
const UNREACHABLE = 9999;

/** Where a Pokémon of one size, with one set of move types, can go in an arena when nobody is in its way. */
export class Gait {
  /** By top-left square: whether the whole footprint can stop there. */
  readonly stops: Uint8Array;
  /** By top-left square: the squares that one step leads to. */
  readonly exits: number[][];
  private readonly approaches = new Map<number, Int16Array>();

  constructor(
    readonly arena: GridArena,
    readonly size: number,
    readonly ways: number,
  ) {
    this.stops = this.where((kind) => (STOPS[kind] & (ways | WALKING)) !== 0);
    const crossable = this.where((kind) => (CROSSES[kind] & (ways | WALKING)) !== 0);
    const unwalled = this.where((kind) => kind !== Terrain.wall || (ways & Way.dig) !== 0);
    this.exits = Array.from(arena.terrain, (_, square) => {
      const [x, y] = [arena.xs[square], arena.ys[square]];
      const exits: number[] = [];
      for (let toY = y - 1; toY <= y + 1; toY++) {
        for (let toX = x - 1; toX <= x + 1; toX++) {
          const to = arena.square(toX, toY);
          if (to === square || !arena.holds(toX, toY, size) || !crossable[to]) continue;
          // A diagonal may not cut a wall's corner.
          if (unwalled[arena.square(toX, y)] && unwalled[arena.square(x, toY)]) exits.push(to);
        }
      }
      return exits;
    });
  }

  /** The fewest steps from a square until a target is within range and in sight. */
  stepsToRange(x: number, y: number, target: Body, range: number): number {
    if (!this.arena.open) return this.approach(target, range)[this.arena.square(x, y)];
    const steps = distanceFrom(x, y, this.size, target) - range;
    return steps > 0 ? steps : 0;
  }

  /** Whether a range spans the height between a square and a target. A body is as tall as it is wide. */
  spansHeight(x: number, y: number, target: Body, range: number): boolean {
    const { arena, size } = this;
    // A flier attacks from whatever height it likes.
    if (arena.relief <= range || (this.ways & Way.fly) !== 0) return true;
    const rise = arena.elevation(target.x, target.y, target.size) - arena.elevation(x, y, size);
    return Math.abs(rise) - (rise > 0 ? size : target.size) < range;
  }

  private where(allows: (kind: number) => boolean): Uint8Array {
    const { arena, size } = this;
    return arena.terrain.map((_, square) => {
      if (!arena.holds(arena.xs[square], arena.ys[square], size)) return 0;
      for (let i = 0; i < size * size; i++) {
        if (!allows(arena.terrain[square + Math.floor(i / size) * arena.width + (i % size)])) return 0;
      }
      return 1;
    });
  }

  /** `stepsToRange` for every square at once. */
  approach(target: Body, range: number): Int16Array {
    const key = (this.arena.square(target.x, target.y) * 16 + target.size) * 256 + Math.min(range, 255);
    let steps = this.approaches.get(key);
    if (steps === undefined) {
      if (this.approaches.size * this.stops.length > 4e6) this.approaches.clear();
      this.approaches.set(key, (steps = this.measureApproach(target, range)));
    }
    return steps;
  }

  private measureApproach(target: Body, range: number): Int16Array {
    const { arena, size } = this;
    const steps = new Int16Array(this.stops.length).fill(UNREACHABLE);
    const goals: number[] = [];
    this.stops.forEach((stops, square) => {
      const [x, y] = [arena.xs[square], arena.ys[square]];
      const gap = distanceFrom(x, y, size, target);
      const inRange = stops && gap >= 1 && gap <= range && this.spansHeight(x, y, target, range);
      if (inRange && arena.sees(x, y, size, target)) goals.push(square);
    });
    const queue = [...goals];
    for (const goal of goals) steps[goal] = 0;
    for (const square of queue) {
      for (const next of this.exits[square]) {
        if (steps[next] !== UNREACHABLE) continue;
        steps[next] = steps[square] + 1;
        queue.push(next);
      }
    }
    if (this.ways & Way.teleport) this.shortenByTeleport(steps, goals);
    return steps;
  }

  private shortenByTeleport(steps: Int16Array, goals: number[]): void {
    const { arena, size } = this;
    for (const goal of goals) {
      const landing = { x: arena.xs[goal], y: arena.ys[goal], size };
      this.stops.forEach((stops, square) => {
        const [x, y] = [arena.xs[square], arena.ys[square]];
        const hop = Math.max(Math.abs(x - landing.x), Math.abs(y - landing.y));
        if (stops && hop < steps[square] && arena.sees(x, y, size, landing)) steps[square] = hop;
      });
    }
  }
}

const gaits = new WeakMap<GridArena, Map<number, Gait>>();

export function gaitOf(arena: GridArena, size: number, ways: number): Gait {
  const known = gaits.get(arena) ?? new Map<number, Gait>();
  gaits.set(arena, known);
  const gait = known.get(size * WALKING + ways) ?? new Gait(arena, size, ways);
  known.set(size * WALKING + ways, gait);
  return gait;
}
