/** Something on the grid: its top-left square and the squares along its side. */
export interface Body {
  x: number;
  y: number;
  readonly size: number;
}

/** A body and no more. Object literals share V8's shapes, so one fraction in any `x` would make all these doubles. */
export class Footprint implements Body {
  constructor(
    public x: number,
    public y: number,
    readonly size: number,
  ) {}
}

/** `Math.max` for small integers without a branch, which on a grid the processor would often guess wrong. */
export function greater(a: number, b: number): number {
  const lead = (a - b) | 0;
  return (a - (lead & (lead >> 31))) | 0;
}

export function lesser(a: number, b: number): number {
  const lead = (a - b) | 0;
  return (b + (lead & (lead >> 31))) | 0;
}

/** The squares between two stretches of one axis; negative if they overlap. */
function between(start: number, length: number, otherStart: number, otherLength: number): number {
  const ahead = (start - otherStart) | 0;
  return greater((ahead - otherLength) | 0, (0 - ahead - length) | 0);
}

/** Squares from a footprint to a body, between their nearest squares; a diagonal counts 1, and an overlap is 0. */
export function distanceFrom(x: number, y: number, size: number, to: Body): number {
  const gap = greater(between(x, size, to.x, to.size), between(y, size, to.y, to.size));
  return gap < 0 ? 0 : (gap + 1) | 0;
}

export function distance(a: Body, b: Body): number {
  return distanceFrom(a.x, a.y, a.size, b);
}

export function adjacent(a: Body, b: Body): boolean {
  return distance(a, b) === 1;
}

/** The square of the straight line between two centres, in half squares: the smaller, the more direct a route. */
export function spread(x: number, y: number, size: number, to: Body): number {
  const across = 2 * (x - to.x) + size - to.size;
  const down = 2 * (y - to.y) + size - to.size;
  return across * across + down * down;
}

export function isFree(x: number, y: number, mover: Body, bodies: readonly Body[]): boolean {
  for (let i = 0; i < bodies.length; i++)
    if (bodies[i] !== mover && distanceFrom(x, y, mover.size, bodies[i]) === 0) return false;
  return true;
}
