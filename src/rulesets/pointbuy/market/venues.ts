/** Where an audit's battles are fought when the scenario gives no field. */
import type { Shop, Venue } from '../../../sim/market.js';
import type { Build } from '../build.js';
import { fieldSchema, type Field } from '../field.js';
import type { Rules } from '../rules.js';
import { maxSizeOf } from '../sheet/species.js';

export const TERRAIN = 'Duels on terrain';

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

/** Every Size that its die allows is as likely, but not on a map, whose gaps may be too narrow to fight through. */
export function sized(build: Build, { map }: Field, { rules, dice }: Shop<Rules>): Build {
  return map === null ? { ...build, size: dice.roll(maxSizeOf(build.die, rules), 0) } : build;
}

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
      kind: TERRAIN,
      weight: 2 / 3,
      // Open ground takes longer, for its game of distance.
      slowness: 0.5,
    })),
  ];
}
