/** The level-tier forum ruleset. */
import type { Setup } from '../../sim/battle.js';
import type { Problem, Profile, Ruleset } from '../../sim/ruleset.js';
import { dexCompletions } from '../shared/completions.js';
import { levelMarket } from '../shared/level-market.js';
import { errorAt } from '../shared/problems.js';
import type { Build } from './build.js';
import { engine } from './engine.js';
import { fieldSchema, rulesSchema, type Field, type Rules } from './rules.js';
import { coverage } from './sheet/honour.js';
import { scoreMove } from './sheet/move-score.js';
import { resolveSheet, sheetSchema, type Sheet } from './sheet/resolve.js';
import { TEMPLATE } from './template.js';

function profile({ species, level, types, hp, item, moves, start }: Build): Profile {
  const hurt = [...(start.hp < hp ? [`${start.hp} HP`] : []), ...(start.status ? [start.status] : [])];
  return {
    class: `level ${level}`,
    lines: [
      [species, types.join('/'), `${hp} HP`, ...(item ? [item] : [])].join(', '),
      moves.map(({ name }) => name).join(', ') || 'Struggle',
      ...(hurt.length > 0 ? [`Starts with ${hurt.join(' and ')}`] : []),
    ],
  };
}

function checkSetup({ sides }: Setup<Rules, Field, Build>): Problem[] {
  return sides
    .filter(({ trainers }) => trainers.length > 1)
    .map(({ name, trainers }) => {
      const message = `${name} has ${trainers.length} Pokémon in play at once, but these rules are for one against one.`;
      return errorAt(['teams', name], message, 'Write the team as a plain list, which is one trainer with a bench.');
    });
}

export const tiered: Ruleset<Rules, Field, Sheet, Build> = {
  id: 'tiered',
  title: 'Level tiers',
  credit: 'Jay of WCC and Pokemon Gakun Elementum, "Battle Rules", as posted on Unova Legends',
  rules: rulesSchema,
  field: fieldSchema,
  sheet: sheetSchema,
  engine,
  template: TEMPLATE,
  resolve: resolveSheet,
  profile,
  optionNames: ({ moves }) => [...moves.map(({ name }) => name), 'Struggle', 'Switch'],
  completions: dexCompletions,
  market: levelMarket<Rules, Field, Sheet, Build>({
    sheet: sheetSchema,
    resolve: resolveSheet,
    toSheet: ({ sheet }) => sheet,
    score: scoreMove,
    choices: { item: () => ['Leftovers', 'none'] },
  }),
  coverage,
  itemNames: () => [],
  isEvenHanded: ({ field }) => field.first === 'roll',
  checkSetup,
  studies: async () => (await import('./campaign/studies.js')).studies,
};
