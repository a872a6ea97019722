/** Straight lines between the centres of squares, in exact integer arithmetic. */
import type { Body } from './bodies.js';

/** Whether the line from the centre of (x0, y0) to that of (x1, y1) passes through the inside of a body. */
export function crosses(x0: number, y0: number, x1: number, y1: number, body: Body): boolean {
  const right = body.x + body.size;
  const bottom = body.y + body.size;
  if (Math.max(x0, x1) < body.x || Math.min(x0, x1) >= right) return false;
  if (Math.max(y0, y1) < body.y || Math.min(y0, y1) >= bottom) return false;
  // It does if the body's centre is nearer to the line than its farthest corner is to that centre, across the line.
  const dx = x1 - x0;
  const dy = y1 - y0;
  const offset = dx * (body.y + bottom - 2 * y0 - 1) - dy * (body.x + right - 2 * x0 - 1);
  return Math.abs(offset) < body.size * (Math.abs(dx) + Math.abs(dy));
}

/**
 * Whether the line meets none of the walls, which are 1 by square. It may graze one corner, but not slip between two
 * walls that touch at a corner.
 */
export function isClear(x0: number, y0: number, x1: number, y1: number, walls: Uint8Array, width: number): boolean {
  const across = Math.abs(x1 - x0);
  const down = Math.abs(y1 - y0);
  const stepX = x1 < x0 ? -1 : 1;
  const stepY = y1 < y0 ? -width : width;
  const end = y1 * width + x1;
  // Below 0 the line leaves its square by the side, above 0 by the top or bottom, and at 0 by the corner.
  let lead = down - across;
  for (let square = y0 * width + x0; square !== end;) {
    if (lead === 0 && walls[square + stepX] & walls[square + stepY]) return false;
    square += (lead <= 0 ? stepX : 0) + (lead >= 0 ? stepY : 0);
    lead += (lead <= 0 ? 2 * down : 0) - (lead >= 0 ? 2 * across : 0);
    if (walls[square]) return false;
  }
  return true;
}
