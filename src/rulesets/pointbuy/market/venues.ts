/** Where an audit's battles are fought when the scenario gives no field. */
import type { Venue } from '../../../sim/market.js';
import { fieldSchema, type Field } from '../field.js';

const DISTANCES = [
  [1, 2],
  [4, 2],
  [8, 3],
  [12, 1],
];

/** Each is the same from both ends, and can be crossed on foot. */
const MAPS = {
  'A river with two fords': `
    ....~~~....
    ...........
    ....~~~....
    .A..~~~..B.
    ....~~~....
    ...........
    ....~~~....`,
  Ruins: `
    ...........
    ...#...#...
    ...#.#.#...
    .A...#...B.
    ...#.#.#...
    ...#...#...
    ...........`,
  Crags: `
    ...........
    ..==...==..
    ....===....
    .A..===..B.
    ....===....
    ..==...==..
    ...........`,
};

export function fields(): Venue<Field>[] {
  return [
    ...DISTANCES.map(([distance, weight]) => ({
      name: `Open ground, ${distance} apart`,
      field: fieldSchema.parse({ distance }),
      kind: 'Duels on open ground',
      weight,
    })),
    ...Object.entries(MAPS).map(([name, map]) => ({
      name,
      field: fieldSchema.parse({ map }),
      kind: 'Duels on terrain',
      weight: 2 / 3,
      slowness: 1.5,
    })),
  ];
}
