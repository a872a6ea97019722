/** Made-up point-buy builds, in classes by budget and die. */
import { z } from 'zod';
import type { Market } from '../../../sim/market.js';
import type { Build } from '../build.js';
import type { Field } from '../field.js';
import type { Rules } from '../rules.js';
import { totalOf } from '../sheet/bill.js';
import { nameOf } from '../sheet/names.js';
import { dieSchema } from '../sheet/schema.js';
import { toSheet } from '../sheet/to-sheet.js';
import { neighbour } from './neighbour.js';
import { prices } from './prices.js';
import { sample } from './sample.js';
import { describeBracket, type Bracket } from './stock.js';

function features({ attacks, powers, traits, moveTypes }: Build, rules: Rules): string[] {
  const habits = [
    attacks.some(({ range }) => range > rules.baseline.range) && 'Range',
    attacks.some(({ targets }) => targets > 1) && 'Several targets',
    attacks.some(({ slot }) => slot === 'secondary') && 'Secondary attack',
    attacks.some(({ slot }) => slot === 'encounter') && 'Encounter attack',
  ];
  const names = [
    ...attacks.flatMap(({ effects }) => effects.map((id) => nameOf('effects', id, rules))),
    ...powers.map(({ id }) => nameOf('powers', id, rules)),
    ...traits.map((id) => nameOf('traits', id, rules)),
    ...moveTypes.map((id) => nameOf('moveTypes', id, rules)),
    ...habits.filter((habit) => habit !== false),
  ];
  return [...new Set(names)];
}

export const market: Market<Rules, Field, Build, Bracket> = {
  classSchema: z.strictObject({ budget: z.int().min(0).max(1000), die: dieSchema }),
  classes: ({ dieByStage }) => [
    { budget: 15, die: dieByStage.twoToGo },
    { budget: 35, die: dieByStage.oneToGo },
    { budget: 55, die: dieByStage.last },
  ],
  classOf: (build, rules) => ({
    budget: build.budget ?? Math.max(0, Math.ceil(totalOf(build, rules))),
    die: build.die,
  }),
  describeClass: describeBracket,
  sample,
  neighbour,
  features,
  toSheet,
  prices,
};
