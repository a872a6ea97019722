import type { Body } from './bodies.js';
import { crosses, isClear } from './sight.js';

export const Terrain = { ground: 0, wall: 1, water: 2, ledge: 3 } as const;
/** How each kind of terrain is drawn. */
export const TERRAIN_MARKS = '.#~=';

const [UNKNOWN, SEEN, HIDDEN] = [0, 1, 2];

/** The ground that a battle is fought on. Squares are numbered row by row. */
export class GridArena {
  /** True if it is all plain ground. */
  readonly open: boolean;
  /** Squares by which its ledges stand above the ground; 0 if it has none. */
  readonly relief: number;
  readonly xs: Uint8Array;
  readonly ys: Uint8Array;
  /** Whether each pair of squares is in sight; absent without walls. */
  private readonly sight: Uint8Array | undefined;
  private readonly views: Uint8Array[][] = [];

  constructor(
    readonly width: number,
    readonly height: number,
    readonly terrain: Uint8Array,
    ledgeHeight = 0,
  ) {
    this.relief = terrain.includes(Terrain.ledge) ? ledgeHeight : 0;
    this.open = terrain.every((kind) => kind === Terrain.ground);
    this.xs = terrain.map((_, square) => square % width);
    this.ys = terrain.map((_, square) => Math.floor(square / width));
    this.sight = terrain.includes(Terrain.wall) ? new Uint8Array(terrain.length ** 2) : undefined;
  }

  square(x: number, y: number): number {
    return y * this.width + x;
  }

  holds(x: number, y: number, size: number): boolean {
    return x >= 0 && y >= 0 && x + size <= this.width && y + size <= this.height;
  }

  /** How high a footprint stands: any ledge under it holds it up. */
  elevation(x: number, y: number, size: number): number {
    for (let i = 0; i < size * size; i++)
      if (this.terrain[this.square(x + (i % size), y + Math.floor(i / size))] === Terrain.ledge) return this.relief;
    return 0;
  }

  /** As on a chessboard, but with rows counted from the top. */
  label(x: number, y: number): string {
    return `${x < 26 ? '' : String.fromCharCode(64 + Math.floor(x / 26))}${String.fromCharCode(65 + (x % 26))}${y + 1}`;
  }

  /** Breaks ties between squares alike for both sides, as if side 1 saw the arena in a mirror. Lower comes first. */
  rank(square: number, size: number, side: number): number {
    const x = this.xs[square];
    return this.ys[square] * this.width + (side === 0 ? x : this.width - size - x);
  }

  /** Whether any square of a footprint sees any square of a body. */
  sees(x: number, y: number, size: number, to: Body): boolean {
    return this.sight === undefined || this.view(size, to)?.[this.square(x, y)] === 1;
  }

  /** By top-left square: whether a footprint there sees a body. Nothing if there are no walls. */
  view(size: number, of: Body): Uint8Array | undefined {
    if (this.sight === undefined) return undefined;
    const views = (this.views[size * 16 + of.size] ??= []);
    return (views[this.square(of.x, of.y)] ??= this.terrain.map((_, square) => {
      const [x, y] = [this.xs[square], this.ys[square]];
      return Number(this.holds(x, y, size) && this.anyLine(x, y, size, of, undefined));
    }));
  }

  /** Whether every line of sight from one body to another passes through a third. */
  screens(screen: Body, from: Body, to: Body): boolean {
    return !this.anyLine(from.x, from.y, from.size, to, screen);
  }

  private anyLine(x: number, y: number, size: number, to: Body, screen: Body | undefined): boolean {
    for (let x0 = x; x0 < x + size; x0++) {
      for (let y0 = y; y0 < y + size; y0++) {
        for (let x1 = to.x; x1 < to.x + to.size; x1++) {
          for (let y1 = to.y; y1 < to.y + to.size; y1++) {
            if (this.clear(x0, y0, x1, y1) && !(screen && crosses(x0, y0, x1, y1, screen))) return true;
          }
        }
      }
    }
    return false;
  }

  private clear(x0: number, y0: number, x1: number, y1: number): boolean {
    if (this.sight === undefined) return true;
    const pair = this.square(x0, y0) * this.terrain.length + this.square(x1, y1);
    if (this.sight[pair] === UNKNOWN) {
      const wall = (x: number, y: number): boolean => this.terrain[this.square(x, y)] === Terrain.wall;
      this.sight[pair] = isClear(x0, y0, x1, y1, wall) ? SEEN : HIDDEN;
    }
    return this.sight[pair] === SEEN;
  }
}
