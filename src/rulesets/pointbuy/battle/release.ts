/** Where trainers walk, and where the Pokémon that they send out appear. Trainers block nothing and nothing blocks them but terrain. */
import { MOST_SQUARES, NO_SQUARE } from '../grid/arena.js';
import { distance, distanceFrom, isFree, spread, type Body } from '../grid/bodies.js';
import type { Gait, Walk } from '../grid/gait.js';
import { Placing } from './actions.js';
import type { Fighter } from './fighter.js';
import type { Scene } from './scene.js';

export interface Walker extends Body {
  readonly side: number;
  readonly gait: Gait;
}

/** By square: what `planRelease` holds against it for the newcomer, or NaN if it has yet to look. */
const costs = new Float64Array(MOST_SQUARES);

/** The squares that a trainer can walk to this round, nearest first. */
function walks({ arena, rules }: Scene, { gait, x, y }: Walker): readonly Walk[] {
  return gait.walksFrom(arena.square(x, y), rules.trainerMove);
}

function rankOf({ arena }: Scene, { x, y }: Walk, side: number): number {
  return arena.rank(arena.square(x, y), 1, side);
}

function recalls(scene: Scene, x: number, y: number, fighter: Fighter): boolean {
  return distanceFrom(x, y, 1, fighter) <= scene.rules.recallRange && scene.arena.sees(x, y, 1, fighter);
}

export function canRecall(scene: Scene, trainer: Walker, fighter: Fighter): boolean {
  if (recalls(scene, trainer.x, trainer.y, fighter)) return true;
  for (const { x, y } of walks(scene, trainer)) if (recalls(scene, x, y, fighter)) return true;
  return false;
}

/** A trainer who has fallen behind or lost sight of its Pokémon walks after it. */
export function follow(scene: Scene, trainer: Walker, fighter: Fighter): void {
  const { trainerMove } = scene.rules;
  if (distance(trainer, fighter) <= trainerMove && recalls(scene, trainer.x, trainer.y, fighter)) return;
  let least = Infinity;
  for (const walk of walks(scene, trainer)) {
    if (walk.steps > least) break;
    const short = trainer.gait.stepsToRange(walk.x, walk.y, fighter, Math.max(1, trainerMove >> 1));
    const cost = short * 100 + walk.steps + rankOf(scene, walk, trainer.side) / 1e5;
    if (cost >= least) continue;
    least = cost;
    trainer.x = walk.x;
    trainer.y = walk.y;
  }
}

function placeCost(scene: Scene, newcomer: Fighter, square: number, placing: number, foes: readonly Body[]): number {
  const { arena } = scene;
  const { size } = newcomer;
  const x = arena.xs[square];
  const y = arena.ys[square];
  if (!newcomer.gait.stops[square] || !isFree(x, y, newcomer, scene.inPlay)) return Infinity;
  let gap = 1000;
  for (const foe of foes) gap = Math.min(gap, distanceFrom(x, y, size, foe) + spread(x, y, size, foe) / 1e6);
  return (placing === Placing.back ? -gap : gap) + arena.rank(square, size, newcomer.side) / 1e12;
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
  const { size } = newcomer;
  costs.fill(NaN, 0, arena.terrain.length);
  let least = Infinity;
  let best = NO_SQUARE;
  for (const spot of walks(scene, trainer)) {
    const stays = placing === Placing.here;
    const effort = stays ? spot.steps * 1e4 : (spot.steps + rankOf(scene, spot, trainer.side) / 1e5) / 1e13;
    if (stays && effort > least) break;
    if (recalled && !recalls(scene, spot.x, spot.y, recalled)) continue;
    for (let y = spot.y - size; y <= spot.y + 1; y++) {
      // Round the trainer, and not over it.
      const stride = y === spot.y - size || y === spot.y + 1 ? 1 : size + 1;
      for (let x = spot.x - size; x <= spot.x + 1; x += stride) {
        if (!arena.holds(x, y, size)) continue;
        const square = arena.square(x, y);
        if (Number.isNaN(costs[square])) costs[square] = placeCost(scene, newcomer, square, placing, foes);
        if (costs[square] + effort >= least) continue;
        least = costs[square] + effort;
        best = square;
        trainer.x = spot.x;
        trainer.y = spot.y;
      }
    }
  }
  return best;
}
