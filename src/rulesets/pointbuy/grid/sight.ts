/** Straight lines between the centres of squares, in exact integer arithmetic. */
import type { Body } from './bodies.js';

/** Whether the line from the centre of (x0, y0) to that of (x1, y1) passes through the inside of a body. */
export function crosses(x0: number, y0: number, x1: number, y1: number, body: Body): boolean {
  const [right, bottom] = [body.x + body.size, body.y + body.size];
  if (Math.max(x0, x1) < body.x || Math.min(x0, x1) >= right) return false;
  if (Math.max(y0, y1) < body.y || Math.min(y0, y1) >= bottom) return false;
  // It does if the body's centre is nearer to the line than its farthest corner is to that centre, across the line.
  const [dx, dy] = [x1 - x0, y1 - y0];
  const offset = dx * (body.y + bottom - 2 * y0 - 1) - dy * (body.x + right - 2 * x0 - 1);
  return Math.abs(offset) < body.size * (Math.abs(dx) + Math.abs(dy));
}

/** Whether the line meets no wall. It may graze one corner, but not slip between two walls that touch at a corner. */
export function isClear(
  x0: number,
  y0: number,
  x1: number,
  y1: number,
  wall: (x: number, y: number) => boolean,
): boolean {
  const [across, down] = [Math.abs(x1 - x0), Math.abs(y1 - y0)];
  const [stepX, stepY] = [Math.sign(x1 - x0), Math.sign(y1 - y0)];
  let [x, y] = [x0, y0];
  while (x !== x1 || y !== y1) {
    const lead = (2 * Math.abs(x - x0) + 1) * down - (2 * Math.abs(y - y0) + 1) * across;
    if (lead === 0 && wall(x + stepX, y) && wall(x, y + stepY)) return false;
    if (lead <= 0) x += stepX;
    if (lead >= 0) y += stepY;
    if (wall(x, y)) return false;
  }
  return true;
}
