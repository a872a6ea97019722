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
  const forward = side === 0 ? 1 : -1;
  let { x, y } = target;
  const path = [arena.square(x, y)];
  let gap = distance(target, from);
  for (let step = 0; step < Math.abs(squares); step++) {
    gap += Math.sign(squares);
    let best: { x: number; y: number; drift: number } | undefined;
    for (let i = 0; i < 9; i++) {
      const [toX, toY] = [x + forward * ((i % 3) - 1), y + Math.floor(i / 3) - 1];
      if (distanceFrom(toX, toY, size, from) !== gap) continue;
      const open = arena.holds(toX, toY, size) && isFree(toX, toY, target, bodies);
      const to = arena.square(toX, toY);
      const uphill =
        open && !flies && arena.relief > 0 && arena.elevation(toX, toY, size) > arena.elevation(x, y, size);
      const blocked = !open || uphill || !stops[to] || !exits[arena.square(x, y)].includes(to);
      const drift = 2 * Math.abs((toX - target.x) * lineY - (toY - target.y) * lineX) + (blocked ? 1 : 0);
      if (best === undefined || drift < best.drift) best = { x: toX, y: toY, drift };
    }
    // An odd drift marks a blocked square.
    if (best === undefined || best.drift % 2 === 1) break;
    ({ x, y } = best);
    path.push(arena.square(x, y));
  }
  return path;
}
