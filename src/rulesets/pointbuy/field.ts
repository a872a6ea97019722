import { z } from 'zod';
import { group, rule, ruling, whole } from '../shared/rule.js';
import { TYPES } from './battle/types.js';

export const fieldSchema = group({
  distance: ruling(z.int().min(1).max(100), 8, 'Squares between the sides at the start; 1 is adjacent.', [
    1,
    'The rulebook gives no arena: start face to face.',
  ]),
  width: whole(15, 'Squares across open ground. It is widened if the sides would not fit.', 1, 120),
  height: whole(15, 'Squares from top to bottom of open ground. It grows if a side would not fit.', 1, 120),
  map: rule(
    z.string().nullable(),
    null,
    'Terrain, a row to a line: "." ground, "#" wall, "~" water, "=" ledge, and "A" and "B" where the sides start.',
  ),
  ledgeHeight: ruling(z.int().min(0).max(20), 0, "Squares by which a map's ledges stand above the ground.", [
    2,
    "A ledge is above a small Pokémon's melee attacks, and to be pushed off it is a fall.",
  ]),
  surroundings: rule<string>(z.enum(TYPES), 'Normal', 'The type that Camouflage gives.'),
});
export type Field = z.output<typeof fieldSchema>;
