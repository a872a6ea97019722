import { bitOf, stripOf, type Bitboard } from './bitboard.js';
import type { Body } from './bodies.js';
import { crosses, isClear } from './sight.js';

export const Terrain = { ground: 0, wall: 1, water: 2, ledge: 3 } as const;
/** How each kind of terrain is drawn. */
export const TERRAIN_MARKS = '.#~=';

export const MOST_SQUARES = 1 << 14;
export const NO_SQUARE = -1;
/** More steps than any route has. */
export const UNREACHABLE = 9999;

/** The ground that a battle is fought on. Squares are numbered row by row. */
export class GridArena {
  /** True if it is all plain ground. */
  readonly open: boolean;
  /** Squares by which its ledges stand above the ground; 0 if it has none. */
  readonly relief: number;
  readonly xs: Uint8Array;
  readonly ys: Uint8Array;
  /** The strips and the words of one of its bitboards. */
  readonly strips: number;
  readonly words: number;
  /** 1 for each square that is a wall; absent without any. */
  private readonly walls: Uint8Array | undefined;
  private readonly everywhere: Bitboard;
  /** By the two sizes, and then the square of the body that is seen. */
  private readonly views: (Bitboard | undefined)[][] = [];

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
    this.strips = stripOf(width - 1) + 1;
    this.words = this.strips * (height + 2);
    this.walls = terrain.includes(Terrain.wall) ? terrain.map((kind) => Number(kind === Terrain.wall)) : undefined;
    this.everywhere = new Int32Array(this.words).fill(-1);
  }

  /** Where a row of a strip is in a bitboard. */
  word(strip: number, y: number): number {
    return strip * (this.height + 2) + y + 1;
  }

  /** The squares that pass a test. */
  bitboard(has: (x: number, y: number) => boolean): Bitboard {
    const board = new Int32Array(this.words);
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) if (has(x, y)) board[this.word(stripOf(x), y)] |= bitOf(x);
    }
    return board;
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
    return this.walls === undefined || (this.view(size, to)[this.word(stripOf(x), y)] & bitOf(x)) !== 0;
  }

  /** The same without working out the body's whole view, for a place where nobody may ever stand. */
  glimpses(x: number, y: number, size: number, to: Body): boolean {
    return this.anyLine(x, y, size, to, undefined);
  }

  /** The top-left squares at which a footprint sees a body. */
  view(size: number, of: Body): Bitboard {
    if (this.walls === undefined) return this.everywhere;
    return this.views[size * 16 + of.size]?.[this.square(of.x, of.y)] ?? this.survey(size, of);
  }

  /** Whether every line of sight from one body to another passes through a third. */
  screens(screen: Body, from: Body, to: Body): boolean {
    return !this.anyLine(from.x, from.y, from.size, to, screen);
  }

  private survey(size: number, of: Body): Bitboard {
    const views = (this.views[size * 16 + of.size] ??= Array.from(this.terrain, () => undefined));
    const view = this.bitboard((x, y) => this.holds(x, y, size) && this.glimpses(x, y, size, of));
    return (views[this.square(of.x, of.y)] = view);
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
    return this.walls === undefined || isClear(x0, y0, x1, y1, this.walls, this.width);
  }
}
