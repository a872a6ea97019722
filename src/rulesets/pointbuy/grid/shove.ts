import { NO_SQUARE } from './arena.js';
import { distance, distanceFrom, isFree, type Body } from './bodies.js';
import { Way, gaitOf, type Gait } from './gait.js';

/**
 * The squares over which Push (`squares` above 0) or Pull (below) takes a target, from the one that it is on. Each step
 * takes it farther or nearer, as close to the line between the two centres as it can; it stops when the straightest
 * such step is blocked.
 */
export function shovePath(
  gait: Gait,
  target: Body,
  side: number,
  from: Body,
  squares: number,
  bodies: readonly Body[],
): number[] {
  const { arena, size } = gait;
  // Nobody is pushed through a wall, whatever they can do of their own accord.
  const { exits, stops } = gaitOf(arena, size, gait.ways & ~(Way.dig | Way.teleport));
  const flies = (gait.ways & Way.fly) !== 0;
  const lineX = 2 * (target.x - from.x) + size - from.size;
  const lineY = 2 * (target.y - from.y) + size - from.size;
  const path = [arena.square(target.x, target.y)];
  let gap = distance(target, from);
  for (let step = 0; step < Math.abs(squares); step++) {
    gap += squares > 0 ? 1 : -1;
    const square = path[step];
    const x = arena.xs[square];
    const y = arena.ys[square];
    let best = NO_SQUARE;
    let least = Infinity;
    for (let toY = y - 1; toY <= y + 1; toY++) {
      for (let ahead = -1; ahead <= 1; ahead++) {
        const toX = side === 0 ? x + ahead : x - ahead;
        if (distanceFrom(toX, toY, size, from) !== gap) continue;
        const open = arena.holds(toX, toY, size) && isFree(toX, toY, target, bodies);
        const to = arena.square(toX, toY);
        const uphill =
          open && !flies && arena.relief > 0 && arena.elevation(toX, toY, size) > arena.elevation(x, y, size);
        const blocked = !open || uphill || !stops[to] || !exits[square].includes(to);
        const drift = 2 * Math.abs((toX - target.x) * lineY - (toY - target.y) * lineX) + (blocked ? 1 : 0);
        if (drift >= least) continue;
        least = drift;
        best = blocked ? NO_SQUARE : to;
      }
    }
    if (best === NO_SQUARE) break;
    path.push(best);
  }
  return path;
}
