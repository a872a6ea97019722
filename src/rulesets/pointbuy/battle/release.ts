/** Where trainers walk, and where the Pokémon that they send out appear. Trainers block nothing and nothing blocks them but terrain. */
import { distance, distanceFrom, isFree, spread, type Body } from '../grid/bodies.js';
import { flood } from '../grid/flood.js';
import { gaitOf } from '../grid/gait.js';
import { NO_SQUARE } from '../grid/squares-by-distance.js';
import { Placing } from './actions.js';
import type { Fighter } from './fighter.js';
import type { Scene } from './scene.js';

export interface Walker extends Body {
  readonly side: number;
}

/** The squares that a trainer can walk to this round, with the steps to each. */
function walks(scene: Scene, trainer: Walker): (Body & { steps: number; rank: number })[] {
  const { arena } = scene;
  flood.search(gaitOf(arena, 1, 0), trainer, [], scene.rules.trainerMove);
  const squares = flood.count > 0 ? flood.squares.subarray(0, flood.count) : [arena.square(trainer.x, trainer.y)];
  return Array.from(squares, (square) => ({
    x: arena.xs[square],
    y: arena.ys[square],
    size: 1,
    steps: flood.steps[square],
    rank: arena.rank(square, 1, trainer.side),
  }));
}

function recalls(scene: Scene, from: Body, fighter: Fighter): boolean {
  return distance(from, fighter) <= scene.rules.recallRange && scene.arena.sees(from.x, from.y, 1, fighter);
}

export function canRecall(scene: Scene, trainer: Walker, fighter: Fighter): boolean {
  return recalls(scene, trainer, fighter) || walks(scene, trainer).some((spot) => recalls(scene, spot, fighter));
}

/** A trainer who has fallen behind or lost sight of its Pokémon walks after it. */
export function follow(scene: Scene, trainer: Walker, fighter: Fighter): void {
  const { trainerMove } = scene.rules;
  if (distance(trainer, fighter) <= trainerMove && recalls(scene, trainer, fighter)) return;
  const gait = gaitOf(scene.arena, 1, 0);
  let least = Infinity;
  for (const { x, y, steps, rank } of walks(scene, trainer)) {
    const cost = gait.stepsToRange(x, y, fighter, Math.max(1, trainerMove >> 1)) * 100 + steps + rank / 1e5;
    if (cost < least) [least, trainer.x, trainer.y] = [cost, x, y];
  }
}

/** Walks the trainer to where it can make the release, and returns the newcomer's square, or `NO_SQUARE`. */
export function planRelease(
  scene: Scene,
  trainer: Walker,
  newcomer: Fighter,
  placing: number,
  recalled: Fighter | undefined,
  foes: readonly Body[],
): number {
  const { arena } = scene;
  const { size, gait } = newcomer;
  const costs = new Map<number, number>();
  const costOf = (x: number, y: number): number => {
    if (!gait.stops[arena.square(x, y)] || !isFree(x, y, newcomer, scene.inPlay)) return Infinity;
    let gap = 1000;
    for (const foe of foes) gap = Math.min(gap, distanceFrom(x, y, size, foe) + spread(x, y, size, foe) / 1e6);
    return (placing === Placing.back ? -gap : gap) + arena.rank(arena.square(x, y), size, trainer.side) / 1e12;
  };
  let [least, best] = [Infinity, NO_SQUARE];
  for (const spot of walks(scene, trainer)) {
    if (recalled && !recalls(scene, spot, recalled)) continue;
    const effort = placing === Placing.here ? spot.steps * 1e4 : (spot.steps + spot.rank / 1e5) / 1e13;
    for (let y = spot.y - size; y <= spot.y + 1; y++) {
      for (let x = spot.x - size; x <= spot.x + 1; x++) {
        if (!arena.holds(x, y, size) || distanceFrom(x, y, size, spot) !== 1) continue;
        const square = arena.square(x, y);
        const cost = costs.get(square) ?? costOf(x, y);
        costs.set(square, cost);
        if (cost + effort < least) [least, best, trainer.x, trainer.y] = [cost + effort, square, spot.x, spot.y];
      }
    }
  }
  return best;
}
