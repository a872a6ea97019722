import { PARALYSIS, SLEEP } from '../catalog/statuses.js';
import { adjacent } from '../grid/bodies.js';
import { flood } from '../grid/flood.js';
import type { Fighter } from './fighter.js';
import type { Scene } from './scene.js';

/** Whether a Pokémon's next turn this round is one on which it may move. */
export function mayStillMove(scene: Scene, fighter: Fighter): boolean {
  return (!fighter.hasMoved || scene.book.movesEveryTurn) && (fighter.statuses & (PARALYSIS | SLEEP)) === 0;
}

/** Its Move for a turn that begins where it stands. */
export function moveOf(scene: Scene, fighter: Fighter): number {
  let { move } = fighter.kit;
  const { trappers } = scene;
  for (let i = 0; i < trappers.length; i++) {
    if (trappers[i].inPlay && adjacent(trappers[i], fighter)) move = Math.min(move, trappers[i].kit.adjacentMove);
  }
  return move;
}

/** Puts a Pokémon on a square that is at most `limit` steps away, and hurts it for any Spikes that it cannot avoid. */
export function relocate(scene: Scene, mover: Fighter, square: number, limit: number): void {
  const { arena } = scene;
  if (scene.book.kinds.spikes !== 0 && square !== arena.square(mover.x, mover.y)) tread(scene, mover, square, limit);
  mover.x = arena.xs[square];
  mover.y = arena.ys[square];
}

function tread(scene: Scene, mover: Fighter, square: number, limit: number): void {
  for (const holder of scene.inPlay) {
    const boons = holder.boons & scene.book.kinds.spikes;
    if (boons === 0 || holder === mover) continue;
    if (adjacent(holder, mover) || !flood.search(mover.gait, mover, scene.inPlay, limit, [holder]).includes(square)) {
      scene.hurt(
        mover,
        scene.rollPool(holder, scene.book.sum(boons, scene.book.amounts.spikes), 'Spikes'),
        holder,
        'Spikes',
      );
    }
  }
}
