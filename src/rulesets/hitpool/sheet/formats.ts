/** Whether two sides can meet in a format. */
import type { Setup } from '../../../sim/battle.js';
import type { Problem } from '../../../sim/ruleset.js';
import { errorAt } from '../../shared/problems.js';
import { hordeSide } from '../battle/cast.js';
import { WINGS } from '../battle/switching.js';
import type { Build } from '../build.js';
import type { Field, Rules } from '../rules.js';

/** What the side lacks, as the end of a sentence, and how to write one that fits. */
function misfit(setup: Setup<Rules, Field, Build>, side: 0 | 1): [needs: string, hint: string] | undefined {
  const { trainers } = setup.sides[side];
  const { format } = setup.field;
  const size = trainers.flatMap(({ members }) => members).length;
  if (format === 'single') return undefined;
  if (format === 'horde') {
    const { hordeSize } = setup.rules;
    if (side !== hordeSide(setup))
      return trainers.length === 1
        ? undefined
        : ['one Pokémon in play against the horde', 'List its Pokémon as [A, B].'];
    return size === hordeSize
      ? undefined
      : [`a side of exactly ${hordeSize} Pokémon`, `Add a team that lists ${hordeSize} builds; repeats are allowed.`];
  }
  const out = format === 'double' ? 2 : format === 'triple' ? 3 : 1 + WINGS;
  if (trainers.length === 1 ? size >= out : format !== 'rotation' && trainers.length === out) return undefined;
  const allies = format === 'rotation' ? '' : `, or ${out} trainers together`;
  return [
    `one trainer with at least ${out} Pokémon on each side${allies}`,
    `Under "teams", list ${out} or more builds for each side.`,
  ];
}

export function checkSetup(setup: Setup<Rules, Field, Build>): Problem[] {
  return ([0, 1] as const).flatMap((side): Problem[] => {
    const [needs, hint] = misfit(setup, side) ?? [];
    if (needs === undefined) return [];
    const message = `${setup.sides[side].name} does not fit a ${setup.field.format} battle, which needs ${needs}.`;
    return [errorAt(['field', 'format'], message, hint)];
  });
}
