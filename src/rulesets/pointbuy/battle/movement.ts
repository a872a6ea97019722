import { PARALYSIS, SLEEP } from '../catalog/statuses.js';
import { adjacent, distanceFrom } from '../grid/bodies.js';
import { flood } from '../grid/flood.js';
import { Way } from '../grid/gait.js';
import type { Fighter } from './fighter.js';
import type { Scene } from './scene.js';

/** Whether a Pokémon's next turn this round is one on which it may move. */
export function mayStillMove(scene: Scene, fighter: Fighter): boolean {
  return (!fighter.hasMoved || scene.book.movesEveryTurn) && (fighter.statuses & (PARALYSIS | SLEEP)) === 0;
}

/** A Pokémon's Move for a turn that begins where it stands. */
export function moveOf(scene: Scene, fighter: Fighter): number {
  let { move } = fighter.kit;
  const { trappers } = scene;
  for (let i = 0; i < trappers.length; i++) {
    if (trappers[i].inPlay && adjacent(trappers[i], fighter)) move = Math.min(move, trappers[i].kit.adjacentMove);
  }
  return move;
}

const hasSpikes = (scene: Scene, holder: Fighter, mover: Fighter): boolean =>
  holder !== mover && (holder.boons & scene.book.kinds.spikes) !== 0;

export function spikesAreOut({ book, inPlay }: Scene): boolean {
  const { spikes } = book.kinds;
  if (spikes !== 0) for (let i = 0; i < inPlay.length; i++) if (inPlay[i].boons & spikes) return true;
  return false;
}

export const spikesDice = ({ book }: Scene, holder: Fighter): number => book.sum(holder.boons, book.amounts.spikes);

/** The holders whose Spikes hurt a Pokémon that is forced along these squares. */
export function spikesAlong(scene: Scene, mover: Fighter, path: readonly number[]): Fighter[] {
  const { xs, ys } = scene.arena;
  const beside = (holder: Fighter, at: number): boolean => distanceFrom(xs[at], ys[at], mover.size, holder) === 1;
  const left = path.slice(0, -1);
  return scene.inPlay.filter((holder) => hasSpikes(scene, holder, mover) && left.some((at) => beside(holder, at)));
}

/** The holders whose Spikes hurt a Pokémon that picks its own way. One route must keep clear of all the others. */
export function spikesOnWay(scene: Scene, mover: Fighter, square: number, limit: number): Fighter[] {
  const avoided: Fighter[] = [];
  const met: Fighter[] = [];
  for (const holder of scene.inPlay) {
    if (!hasSpikes(scene, holder, mover)) continue;
    const avoidable =
      !adjacent(holder, mover) &&
      flood.searchAround(mover.gait, mover, scene.inPlay, limit, [...avoided, holder]).includes(mover.gait, square);
    (avoidable ? avoided : met).push(holder);
  }
  return met;
}

function tread(scene: Scene, mover: Fighter, holders: readonly Fighter[]): void {
  for (const holder of holders)
    scene.hurt(mover, scene.rollPool(holder, spikesDice(scene, holder), 'Spikes'), holder, 'Spikes');
}

function put({ arena }: Scene, mover: Fighter, square: number): void {
  mover.x = arena.xs[square];
  mover.y = arena.ys[square];
}

/** A Pokémon goes of its own accord to a square that is at most `limit` steps away. */
export function relocate(scene: Scene, mover: Fighter, square: number, limit: number): void {
  if (spikesAreOut(scene) && square !== scene.arena.square(mover.x, mover.y))
    tread(scene, mover, spikesOnWay(scene, mover, square, limit));
  put(scene, mover, square);
}

/** The damage dice for the falls of a Pokémon that is forced along these squares. */
export function fallDice({ arena, rules }: Scene, { kit, size }: Fighter, path: readonly number[]): number {
  if (arena.relief === 0 || (kit.ways & (Way.fly | Way.levitate)) !== 0) return 0;
  const heights = path.map((square) => arena.elevation(arena.xs[square], arena.ys[square], size));
  return rules.fallDice * heights.reduce((drop, height, at) => drop + Math.max(0, (heights[at - 1] ?? 0) - height), 0);
}

/** A Pokémon is pushed or pulled along a path that begins at its own square. */
export function forceAlong(scene: Scene, mover: Fighter, path: readonly number[], by: Fighter): void {
  if (scene.book.kinds.spikes !== 0) tread(scene, mover, spikesAlong(scene, mover, path));
  const dice = fallDice(scene, mover, path);
  if (dice > 0) scene.hurt(mover, scene.rollPool(by, dice, 'the fall'), by, 'the fall');
  put(scene, mover, path[path.length - 1]);
}
