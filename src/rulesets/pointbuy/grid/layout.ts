import type { Field } from '../field.js';
import type { GridArena } from './arena.js';
import { Footprint, isFree, type Body } from './bodies.js';
import { gaitOf } from './gait.js';
import { FieldError, mappedGround, openGround, type ParsedMap } from './map.js';

/** A Pokémon that starts in play. */
interface Leader {
  name: string;
  size: number;
  ways: number;
}

/** Where a battle begins. */
export interface StartLayout {
  arena: GridArena;
  surroundings: string;
  /**
   * The leaders' squares, side 0's first. There are two arrangements when the sides cannot be centred exactly, and a
   * coin decides which side has the spare column behind it.
   */
  openings: Body[][];
}

const widest = (leaders: readonly Leader[]): number => Math.max(...leaders.map(({ size }) => size));
const tallest = (leaders: readonly Leader[]): number => leaders.reduce((sum, { size }) => sum + size, 0);

/** Two columns that face each other across the middle. */
function facing(arena: GridArena, sides: readonly Leader[][], distance: number): Body[][] {
  const spare = arena.width - (widest(sides[0]) + distance - 1 + widest(sides[1]));
  return [...new Set([spare >> 1, (spare + 1) >> 1])].map((margin) =>
    sides.flatMap((leaders, side) => {
      const front = margin + widest(sides[0]);
      let y = (arena.height - tallest(leaders)) >> 1;
      return leaders.map(
        ({ size }) => new Footprint(side === 0 ? front - size : front + distance - 1, (y += size) - size, size),
      );
    }),
  );
}

function marked({ arena, starts }: ParsedMap, sides: readonly Leader[][]): Body[] {
  return sides.flatMap((leaders, side) =>
    leaders.map(({ size }, i) => {
      // Those without a mark of their own crowd round the last.
      const square = starts[side].at(Math.min(i, starts[side].length - 1));
      if (square === undefined) {
        throw new FieldError('map', `The map has no "${'AB'[side]}".`, 'Mark where both sides start, or neither.');
      }
      return new Footprint(arena.xs[square], arena.ys[square], size);
    }),
  );
}

/** Moves each leader that does not fit where it was put to the nearest square where it does. */
function settle(arena: GridArena, wanted: Body[], sides: readonly Leader[][]): Body[] {
  const placed: Body[] = [];
  sides.flat().forEach(({ name, size, ways }, i) => {
    const { stops } = gaitOf(arena, size, ways);
    const body = wanted[i];
    const fits = (x: number, y: number): boolean =>
      arena.holds(x, y, size) && stops[arena.square(x, y)] === 1 && isFree(x, y, body, placed);
    if (!fits(body.x, body.y)) {
      const side = i < sides[0].length ? 0 : 1;
      const cost = (square: number): number =>
        (arena.xs[square] - body.x) ** 2 + (arena.ys[square] - body.y) ** 2 + arena.rank(square, size, side) / 1e5;
      const room = [...stops.keys()].filter((square) => fits(arena.xs[square], arena.ys[square]));
      if (room.length === 0) {
        throw new FieldError('map', `The map has no room for ${name}, of Size ${size}.`, 'Draw more open ground.');
      }
      const square = room.reduce((best, other) => (cost(other) < cost(best) ? other : best));
      [body.x, body.y] = [arena.xs[square], arena.ys[square]];
    }
    placed.push(body);
  });
  return placed;
}

/** `largest` is the greatest Size on either side, benches included. Throws a `FieldError`. */
export function layOut(field: Field, sides: readonly Leader[][], largest: number): StartLayout {
  const span = widest(sides[0]) + field.distance - 1 + widest(sides[1]);
  const ground =
    field.map === null
      ? openGround(Math.max(field.width, span, largest), Math.max(field.height, largest, ...sides.map(tallest)))
      : mappedGround(field.map, field.ledgeHeight);
  const { arena, starts } = ground;
  const unmarked = starts[0].length + starts[1].length === 0;
  if (unmarked && span > arena.width) {
    const message = `The sides cannot start ${field.distance} apart on a map ${arena.width} squares wide.`;
    throw new FieldError('distance', message, 'Lower the distance, or mark the starts on the map with "A" and "B".');
  }
  const wanted = unmarked ? facing(arena, sides, field.distance) : [marked(ground, sides)];
  return { arena, surroundings: field.surroundings, openings: wanted.map((bodies) => settle(arena, bodies, sides)) };
}

/** Whether `other`, the layout with the sides swapped, is `layout` seen in a mirror. `leaders` is the first side's number. */
export function isMirrored(layout: StartLayout, other: StartLayout, leaders: number): boolean {
  const { arena } = layout;
  const opposite = (square: number): number => arena.square(arena.width - 1 - arena.xs[square], arena.ys[square]);
  if (arena.terrain.some((kind, square) => kind !== arena.terrain[opposite(square)])) return false;
  const text = (openings: Body[][]): string =>
    openings
      .map((bodies) => bodies.map(({ x, y }) => [x, y]).join(' '))
      .sort()
      .join(';');
  const reflected = layout.openings.map((bodies) =>
    [...bodies.slice(leaders), ...bodies.slice(0, leaders)].map((body) => ({
      ...body,
      x: arena.width - body.size - body.x,
    })),
  );
  return text(reflected) === text(other.openings);
}
