/** Etheriel's point-buy ruleset. */
import { reversed, type Member, type Setup, type Side } from '../../sim/battle.js';
import type { Problem, Ruleset } from '../../sim/ruleset.js';
import { dexCompletions } from '../shared/completions.js';
import { catalogOf } from './catalog/additions.js';
import { powerNames } from './market/stock.js';
import { errorAt } from '../shared/problems.js';
import { MAX_TRAINERS_A_SIDE, type Build } from './build.js';
import { engine, layoutOf } from './engine.js';
import { fieldSchema, type Field } from './field.js';
import { isMirrored } from './grid/layout.js';
import { FieldError } from './grid/map.js';
import { market } from './market/index.js';
import { rulesSchema, type Rules } from './rules.js';
import { billOf } from './sheet/bill.js';
import { profileOf } from './sheet/profile.js';
import { isPortable, resolveSheet } from './sheet/resolve.js';
import { sheetSchema, type Sheet } from './sheet/schema.js';
import { fullSheet } from './sheet/to-sheet.js';
import { TEMPLATE } from './template.js';

const itemNames = (rules: Rules): string[] => Object.keys(rules.items);

/** Asks the engine, seating the build with an ally, a bench and every item, so that no option is missing. */
function optionNames(build: Build, rules: Rules): string[] {
  const member = (name: string): Member<Build> => ({
    name,
    build,
    tactics: { style: 'greedy', always: [], never: [] },
  });
  const side: Side<Build> = {
    name: 'Side',
    trainers: [
      { members: [member('First'), member('Bench')], items: itemNames(rules) },
      { members: [member('Ally')], items: [] },
    ],
  };
  const field = fieldSchema.parse({});
  const { seats } = engine.compile({ ruleset: 'pointbuy', rules, field, maxRounds: 1, sides: [side, side] });
  return seats[0].options.map(({ name }) => name);
}

function completions(rules: Rules): Record<string, readonly string[]> {
  const { effects, powers, traits, moveTypes } = catalogOf(rules);
  const names = (entries: ReadonlyMap<string, { name: string }>): string[] =>
    [...entries.values()].map(({ name }) => name).sort();
  const dex = dexCompletions(rules);
  return {
    ...dex,
    ...{ effects: names(effects), traits: names(traits), moveTypes: names(moveTypes) },
    attacks: dex.moves,
    powers: [...powers.keys()].flatMap((id) => powerNames(id, rules)).sort(),
    die: ['6', '8', '10', '12'],
    slot: ['main', 'secondary', 'encounter'],
  };
}

function checkSetup(setup: Setup<Rules, Field, Build>): Problem[] {
  const crowded = setup.sides.find(({ trainers }) => trainers.length > MAX_TRAINERS_A_SIDE);
  if (crowded) {
    const message = `${crowded.name} has ${crowded.trainers.length} Pokémon in play at once, and the limit is ${MAX_TRAINERS_A_SIDE}.`;
    return [errorAt(['teams', crowded.name], message, 'Put some on a bench.')];
  }
  try {
    layoutOf(setup);
    return [];
  } catch (error) {
    if (!(error instanceof FieldError)) throw error;
    return [errorAt(['field', error.key], error.message, error.hint)];
  }
}

function isEvenHanded(setup: Setup<Rules, Field, Build>): boolean {
  if (setup.field.map === null) return true;
  try {
    return isMirrored(layoutOf(setup), layoutOf(reversed(setup)), setup.sides[0].trainers.length);
  } catch (error) {
    if (!(error instanceof FieldError)) throw error;
    return false;
  }
}

export const pointbuy: Ruleset<Rules, Field, Sheet, Build> = {
  id: 'pointbuy',
  title: 'Point-buy',
  credit: 'Etheriel, "[Pokémon RP] Ruleset" (2009)',
  rules: rulesSchema,
  field: fieldSchema,
  sheet: sheetSchema,
  engine,
  template: TEMPLATE,
  resolve: resolveSheet,
  profile: profileOf,
  optionNames,
  completions,
  fullSheet,
  bill: billOf,
  spendsByRule: isPortable,
  market,
  takesLimits: true,
  itemNames,
  isEvenHanded,
  checkSetup,
  studies: async () => (await import('./campaign/studies.js')).studies,
};
