/** Made-up point-buy builds, in classes by budget and die. */
import { z } from 'zod';
import type { Market } from '../../../sim/market.js';
import type { Build } from '../build.js';
import type { Field } from '../field.js';
import type { Rules } from '../rules.js';
import { totalOf } from '../sheet/bill.js';
import { dieSchema } from '../sheet/schema.js';
import { toSheet } from '../sheet/to-sheet.js';
import { archetype, descriptors, features } from './describe.js';
import { extreme, leap, neighbour, trimmed } from './neighbour.js';
import { prices } from './prices.js';
import { sample } from './sample.js';
import { describeBracket, type Bracket } from './stock.js';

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
  extreme,
  leap,
  trimmed,
  descriptors,
  archetype,
  features,
  toSheet,
  prices,
};
