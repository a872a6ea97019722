import { Approach } from './approach.js';
import { MOST_SQUARES, Terrain, UNREACHABLE, type GridArena } from './arena.js';
import { bitOf, stripOf, type Bitboard } from './bitboard.js';
import { Footprint, distanceFrom, type Body } from './bodies.js';
import { Chase } from './chase.js';
import type { StepTables } from './step-tables.js';

/** The move types, as bits. */
export const Way = { climb: 1, dig: 2, fly: 4, levitate: 8, surf: 16, teleport: 32 } as const;

/** For each kind of terrain, the ways that can stop on it and those that can cross it. Anyone can use the ground. */
const STOPS = [-1, 0, Way.surf | Way.levitate | Way.fly, Way.climb | Way.fly];
const CROSSES = [-1, Way.dig, STOPS[Terrain.water], STOPS[Terrain.ledge] | Way.dig];
const WALKING = 64;

/** The squares of all the tables that one gait keeps, and how many of those a `Walk` is as large as. */
const [MOST_KEPT, WALK_SIZE] = [2_000_000, 28];

/** The squares that a step can come from, in reading order; the middle one is never used. */
export const DIRECTIONS = 9;

/** A square that can be walked to, and the fewest steps to it. */
export class Walk {
  constructor(
    readonly x: number,
    readonly y: number,
    readonly steps: number,
  ) {}
}

/** The squares that `Gait.spread` has come to, in order. */
const queue = new Int32Array(MOST_SQUARES);
let gaitsMade = 0;

/** Where a Pokémon of one size, with one set of move types, can go in an arena when nobody is in its way. */
export class Gait {
  /** Sets it apart from every other in the thread. */
  readonly id = ++gaitsMade;
  /** By top-left square: whether the whole footprint can stop there. */
  readonly stops: Uint8Array;
  readonly stopBits: Bitboard;
  /** By top-left square: the squares that one step leads to. */
  readonly exits: number[][];
  /** The same steps, by a bitboard's word and then by the direction that they come from: the squares that they enter. */
  readonly entries: Int32Array;
  /** By the target's size and the range. */
  private readonly approaches: (Approach | undefined)[][] = [];
  private readonly chases: (Chase | undefined)[][] = [];
  /** Those of their tables that hold anything. */
  private readonly filled: StepTables[] = [];
  private routes: (Int16Array | undefined)[] = [];
  /** By limit and square. */
  private walks: (Walk[] | undefined)[][] = [];
  private kept = 0;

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
    this.stopBits = arena.bitboard((x, y) => this.stops[arena.square(x, y)] === 1);
    this.entries = new Int32Array(arena.words * DIRECTIONS);
    this.exits.forEach((exits, from) => {
      for (const to of exits) {
        const [x, y] = [arena.xs[to], arena.ys[to]];
        const direction = 3 * (arena.ys[from] - y + 1) + arena.xs[from] - x + 1;
        this.entries[arena.word(stripOf(x), y) * DIRECTIONS + direction] |= bitOf(x);
      }
    });
  }

  /** The fewest steps from a square until a target is within range and in sight. */
  stepsToRange(x: number, y: number, target: Body, range: number): number {
    const { arena } = this;
    if (!arena.open)
      return this.approachTo(target.size, range).steps(arena.square(x, y), arena.square(target.x, target.y));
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
    return this.approachTo(target.size, range).table(this.arena.square(target.x, target.y));
  }

  approachTo(targetSize: number, range: number): Approach {
    return ((this.approaches[targetSize] ??= [])[range] ??= new Approach(this, targetSize, range));
  }

  chase(targetSize: number, range: number): Chase {
    return ((this.chases[targetSize] ??= [])[range] ??= new Chase(this, targetSize, range));
  }

  /** Makes room for one more table, and adds it. */
  addTable(tables: StepTables, owner: number): void {
    this.makeRoom(this.stops.length);
    if (!this.filled.includes(tables)) this.filled.push(tables);
    tables.add(owner);
  }

  /** By square: the fewest steps to it from another, or squares of one teleport. */
  routesFrom(from: number): Int16Array {
    return this.routes[from] ?? this.learnRoutes(from);
  }

  /** Whether it can stop on a square within range of a target, and attack from there. */
  strikes(x: number, y: number, target: Body, range: number): boolean {
    const { arena, size } = this;
    if (!this.stops[arena.square(x, y)] || distanceFrom(x, y, size, target) === 0) return false;
    return this.spansHeight(x, y, target, range) && arena.glimpses(x, y, size, target);
  }

  /** Where a walk from a square can end, nearest first; on the square itself if nowhere else. */
  walksFrom(square: number, limit: number): readonly Walk[] {
    return this.walks[limit]?.[square] ?? this.learnWalks(square, limit);
  }

  /** Writes the steps between each square and the nearest of some goals. Any route can be gone both ways. */
  writeSteps(goals: number[], steps: Int16Array): void {
    steps.fill(UNREACHABLE);
    this.spread(goals, UNREACHABLE, steps);
    if (this.ways & Way.teleport) this.shortenByTeleport(steps, goals);
  }

  private learnRoutes(from: number): Int16Array {
    this.makeRoom(this.stops.length);
    const steps = new Int16Array(this.stops.length);
    this.writeSteps([from], steps);
    return (this.routes[from] = steps);
  }

  private learnWalks(from: number, limit: number): Walk[] {
    const { xs, ys } = this.arena;
    const steps = new Int16Array(this.stops.length).fill(UNREACHABLE);
    const stops = [...queue.subarray(0, this.spread([from], limit, steps))].filter((square) => this.stops[square]);
    const walks = (stops.length > 0 ? stops : [from]).map((to) => new Walk(xs[to], ys[to], steps[to]));
    this.makeRoom(WALK_SIZE * walks.length);
    return ((this.walks[limit] ??= Array.from(this.stops, () => undefined))[from] = walks);
  }

  private makeRoom(squares: number): void {
    this.kept += squares;
    if (this.kept <= MOST_KEPT) return;
    for (const tables of this.filled.splice(0)) tables.clear();
    this.routes = [];
    this.walks = [];
    this.kept = squares;
  }

  /** Writes the steps from the nearest of some squares to all within a limit, and returns how many those are. */
  private spread(starts: readonly number[], limit: number, steps: Int16Array): number {
    let count = 0;
    for (const start of starts) steps[(queue[count++] = start)] = 0;
    for (let head = 0; head < count && steps[queue[head]] < limit; head++) {
      const exits = this.exits[queue[head]];
      const further = steps[queue[head]] + 1;
      for (let i = 0; i < exits.length; i++)
        if (steps[exits[i]] === UNREACHABLE) steps[(queue[count++] = exits[i])] = further;
    }
    return count;
  }

  private shortenByTeleport(steps: Int16Array, goals: number[]): void {
    const { arena, size, stops } = this;
    for (const goal of goals) {
      const landing = new Footprint(arena.xs[goal], arena.ys[goal], size);
      for (let square = 0; square < stops.length; square++) {
        const x = arena.xs[square];
        const y = arena.ys[square];
        const hop = Math.max(Math.abs(x - landing.x), Math.abs(y - landing.y));
        if (stops[square] && hop < steps[square] && arena.sees(x, y, size, landing)) steps[square] = hop;
      }
    }
  }
}

const gaits = new WeakMap<GridArena, Map<number, Gait>>();

export function gaitOf(arena: GridArena, size: number, allWays: number): Gait {
  // On open ground only the ways past another Pokémon make a difference.
  const ways = arena.open ? allWays & (Way.dig | Way.teleport) : allWays;
  let known = gaits.get(arena);
  if (known === undefined) gaits.set(arena, (known = new Map<number, Gait>()));
  let gait = known.get(size * WALKING + ways);
  if (gait === undefined) known.set(size * WALKING + ways, (gait = new Gait(arena, size, ways)));
  return gait;
}
