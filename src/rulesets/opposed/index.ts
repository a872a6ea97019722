/** The forum ruleset of opposed d20 rolls. */
import { dexOf } from '../../dex/dex.js';
import { isDamaging, isStatus } from '../../dex/move.js';
import { membersOf, type Setup } from '../../sim/battle.js';
import type { Coverage, Problem, Ruleset } from '../../sim/ruleset.js';
import { suggest } from '../../sim/suggest.js';
import { dexCompletions } from '../shared/completions.js';
import { coverageOf } from '../shared/coverage.js';
import { levelMarket } from '../shared/level-market.js';
import { warningAt, errorAt } from '../shared/problems.js';
import { COUNTER, optionNameOf, SWITCH, type Build } from './build.js';
import { engine } from './engine.js';
import { HELD_ITEMS } from './held-items.js';
import { fieldSchema, rulesSchema, type Field, type Rules } from './rules.js';
import { hasEffect, profileOf, resolveSheet, scoreMove, sheetSchema, type Sheet } from './sheet.js';
import { TEMPLATE } from './template.js';

function coverage({ generation }: Rules): Coverage[] {
  const { moves, abilities } = dexOf(generation);
  const stripped = 'A move gives only its type and whether it is physical or special.';
  return [
    coverageOf('damaging moves', moves.all.filter(isDamaging), () => undefined),
    coverageOf('effects of damaging moves', moves.all.filter(hasEffect), () => stripped),
    coverageOf('status moves', moves.all.filter(isStatus), () => 'The rulebook has no rule for status moves.'),
    coverageOf('abilities', abilities.all, () => 'The rulebook has no rule for abilities.'),
  ];
}

/** This warning names no build and has one place, so that a scenario is told only once. */
const STRIPPED = warningAt(
  ['ruleset'],
  'Attacks count only by type and category: their other effects have no rule here.',
  '`evenmatch rules opposed --unsupported` lists the attacks that lose something.',
);

function checkSetup({ sides, rules }: Setup<Rules, Field, Build>): Problem[] {
  const { types } = dexOf(6);
  const crowded = sides.filter(({ trainers }) => trainers.length > 1);
  const stripped = membersOf(sides).some(({ build }) => build.attacks.some((attack) => attack.stripped));
  return [
    ...(stripped ? [STRIPPED] : []),
    ...crowded.map(({ name, trainers }) => {
      const message = `${name} has ${trainers.length} Pokémon in play at once, but this rulebook has only one against one.`;
      return errorAt(['teams', name], message, 'Write the team as a list, so that the rest wait on the bench.');
    }),
    ...rules.deathExemptTypes
      .filter((type) => !types.get(type))
      .map((type) =>
        errorAt(['rules', 'deathExemptTypes'], `There is no type called "${type}".`, suggest(type, types.names)),
      ),
  ];
}

export const opposed: Ruleset<Rules, Field, Sheet, Build> = {
  id: 'opposed',
  title: 'Opposed d20',
  credit: '"Battle System", the unsigned rules of a Pokémon role-playing forum',
  rules: rulesSchema,
  field: fieldSchema,
  sheet: sheetSchema,
  engine,
  template: TEMPLATE,
  resolve: resolveSheet,
  profile: profileOf,
  optionNames: ({ attacks }) => [...attacks.map(optionNameOf), COUNTER, SWITCH],
  completions: (rules) => ({ ...dexCompletions(rules), item: HELD_ITEMS.names }),
  itemNames: ({ items }) => Object.keys(items),
  market: levelMarket<Rules, Field, Sheet, Build>({
    sheet: sheetSchema,
    resolve: resolveSheet,
    toSheet: ({ sheet }) => sheet,
    score: scoreMove,
    choices: { nature: () => dexOf(6).natures.names },
    levels: [10, 30],
  }),
  coverage,
  checkSetup,
  studies: async () => (await import('./campaign/studies.js')).studies,
};
