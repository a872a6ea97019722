import { TERRAIN_MARKS } from '../grid/arena.js';
import type { Body } from '../grid/bodies.js';
import type { Fighter } from './fighter.js';
import type { Scene } from './scene.js';

/** The arena as rows of text: side 0 in capitals, side 1 in small letters, and a trainer as `@`. */
export function drawMap(scene: Scene, trainers: readonly Body[], nameOf: (fighter: Fighter) => string): string[] {
  const { arena } = scene;
  const marks = Array.from(arena.terrain, (kind) => TERRAIN_MARKS[kind]);
  const stamp = ({ x, y, size }: Body, mark: string): void => {
    for (let i = 0; i < size * size; i++) marks[arena.square(x + (i % size), y + Math.floor(i / size))] = mark;
  };
  for (const trainer of trainers) stamp(trainer, '@');
  const key = scene.inPlay.map((fighter) => {
    const mark = String.fromCharCode((fighter.side === 0 ? 65 : 97) + fighter.kit.place.trainer);
    stamp(fighter, mark);
    return `${mark} ${nameOf(fighter)}`;
  });
  const cell = arena.width > 26 ? 3 : 2;
  const row = (label: string, cells: string[]): string =>
    label.padStart(3) + cells.map((text) => text.padStart(cell)).join('');
  const columns = Array.from({ length: arena.width }, (_, x) => arena.label(x, 0).slice(0, -1));
  const rows = Array.from({ length: arena.height }, (_, y) =>
    row(`${y + 1}`, marks.slice(y * arena.width, (y + 1) * arena.width)),
  );
  return [row('', columns), ...rows, `    ${[...key, '@ a trainer'].join(', ')}`];
}
