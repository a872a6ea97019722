/** Something on the grid: its top-left square and the squares along its side. */
export interface Body {
  x: number;
  y: number;
  readonly size: number;
}

/** `Math.max` for small integers without a branch, which on a grid the processor would often guess wrong. */
export function greater(a: number, b: number): number {
  return (a - ((a - b) & ((a - b) >> 31))) | 0;
}

export function lesser(a: number, b: number): number {
  return (b + ((a - b) & ((a - b) >> 31))) | 0;
}

/** Squares from a footprint to a body, between their nearest squares; a diagonal counts 1, and an overlap is 0. */
export function distanceFrom(x: number, y: number, size: number, to: Body): number {
  // Between their centres, in half squares.
  const across = Math.abs(2 * (x - to.x) + size - to.size);
  const down = Math.abs(2 * (y - to.y) + size - to.size);
  const gap = (greater(across, down) - size - to.size) >> 1;
  return gap < 0 ? 0 : gap + 1;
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
  for (const body of bodies) if (body !== mover && distanceFrom(x, y, mover.size, body) === 0) return false;
  return true;
}
