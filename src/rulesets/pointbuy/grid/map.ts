import { GridArena, TERRAIN_MARKS } from './arena.js';

const LARGEST_MAP = 64;

/** A field that cannot be fought on. */
export class FieldError extends Error {
  constructor(
    readonly key: 'map' | 'distance',
    message: string,
    readonly hint: string,
  ) {
    super(message);
  }
}

export interface ParsedMap {
  arena: GridArena;
  /** For each side, the squares marked as its starts, in reading order. */
  starts: [number[], number[]];
}

/** Spaces between the marks are for the eye alone. */
function readMap(map: string, ledgeHeight: number): ParsedMap {
  const rows = map
    .split('\n')
    .map((row) => [...row.replace(/\s/g, '')])
    .filter((row) => row.length > 0);
  const width = rows.at(0)?.length ?? 0;
  if (width === 0) throw new FieldError('map', 'The map is empty.', 'Draw it a row to a line, after "map: |".');
  if (Math.max(width, rows.length) > LARGEST_MAP) {
    const hint = `A map can be up to ${LARGEST_MAP} squares each way. Write it after "map: |" to keep its lines apart.`;
    throw new FieldError('map', `The map is ${width} by ${rows.length} squares.`, hint);
  }
  const starts: ParsedMap['starts'] = [[], []];
  const terrain = new Uint8Array(width * rows.length);
  rows.forEach((row, y) => {
    if (row.length !== width) {
      const message = `Row ${y + 1} of the map has ${row.length} squares, but the first has ${width}.`;
      throw new FieldError('map', message, 'Make every row the same length.');
    }
    row.forEach((mark, x) => {
      const side = 'AB'.indexOf(mark.toUpperCase());
      if (side >= 0) starts[side].push(y * width + x);
      else if (TERRAIN_MARKS.includes(mark)) terrain[y * width + x] = TERRAIN_MARKS.indexOf(mark);
      else {
        const hint = 'Use "." for ground, "#" for a wall, "~" for water, "=" for a ledge, and "A" and "B" for starts.';
        throw new FieldError('map', `Row ${y + 1} of the map has a "${mark}", which is no kind of square.`, hint);
      }
    });
  });
  return { arena: new GridArena(width, rows.length, terrain, ledgeHeight), starts };
}

const MOST_GROUNDS = 64;
/** Routes and lines of sight are remembered by arena, so equal fields share one. */
const grounds = new Map<string, ParsedMap>();

function remember(key: string, make: () => ParsedMap): ParsedMap {
  if (grounds.size > MOST_GROUNDS) grounds.clear();
  const ground = grounds.get(key) ?? make();
  grounds.set(key, ground);
  return ground;
}

export function mappedGround(map: string, ledgeHeight: number): ParsedMap {
  return remember(`map ${ledgeHeight} ${map}`, () => readMap(map, ledgeHeight));
}

export function openGround(width: number, height: number): ParsedMap {
  return remember(`${width}x${height}`, () => ({
    arena: new GridArena(width, height, new Uint8Array(width * height)),
    starts: [[], []],
  }));
}
