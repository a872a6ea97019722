/** Pokérole 2.0. */
import { dexOf } from '../../dex/dex.js';
import { isDamaging, isStatus, type Move as DexMove } from '../../dex/move.js';
import { membersOf, type Setup } from '../../sim/battle.js';
import type { Coverage, Problem, Ruleset } from '../../sim/ruleset.js';
import { dexCompletions } from '../shared/completions.js';
import { coverageOf } from '../shared/coverage.js';
import { errorAt, warningAt } from '../shared/problems.js';
import { NAMED_ACTIONS } from './battle/actions.js';
import { STRUGGLE, startStatusOf } from './battle/kit.js';
import { MAX_IN_PLAY, RANKS, type Build } from './build.js';
import { abilityNamed, isHonoured } from './catalog/abilities.js';
import { ITEM_NAMES } from './catalog/items.js';
import { engine } from './engine.js';
import { climateOf, fieldSchema, type Field } from './field.js';
import { market } from './market.js';
import { rulesSchema, type Rules } from './rules.js';
import { deriveMove } from './sheet/derive-move.js';
import { billOf } from './sheet/points.js';
import { resolveSheet } from './sheet/resolve.js';
import { sheetSchema, type Sheet } from './sheet/schema.js';
import { isApproximate, profileOf } from './sheet/to-sheet.js';
import { TEMPLATE } from './template.js';

function checkSetup({ sides, field }: Setup<Rules, Field, Build>): Problem[] {
  const problems: Problem[] = [];
  for (const { name, trainers } of sides.filter(({ trainers }) => trainers.length > MAX_IN_PLAY)) {
    const message = `${name} has ${trainers.length} Pokémon in play at once, and the limit is ${MAX_IN_PLAY}.`;
    problems.push(errorAt(['teams', name], message, 'Put some on a bench.'));
  }
  for (const { name, build } of membersOf(sides)) {
    const { status } = build.start;
    if (status === null || startStatusOf(build, climateOf(field)) !== 0) continue;
    const message = `${name} starts without the status "${status}": its type, its ability or the weather keeps that off.`;
    problems.push(warningAt(['builds', name, 'start', 'status'], message));
  }
  if (membersOf(sides).some(({ build }) => isApproximate(build))) {
    const message = "Species and moves that are derived from the dex are approximate, and may differ from the book's.";
    const hint = 'Override any number on a sheet, or name your copy of the community\'s data set with "data".';
    problems.push(warningAt(['ruleset'], message, hint));
  }
  return problems;
}

function coverage(rules: Rules): Coverage[] {
  const { moves, abilities, items } = dexOf(rules.generation);
  const all = moves.all.filter(({ name }) => name !== STRUGGLE);
  const whyNot = (source: DexMove): string | undefined => {
    const { move, lacks } = deriveMove(source);
    return lacks && `${move ? 'Played only in part' : 'Left out'}: ${lacks}.`;
  };
  return [
    coverageOf('damaging moves', all.filter(isDamaging), whyNot),
    coverageOf('support moves', all.filter(isStatus), whyNot),
    coverageOf('abilities', abilities.all, (name) => {
      const { lacks } = abilityNamed(name);
      return isHonoured(name) ? lacks && `Played only in part: ${lacks}.` : 'It has no rule here.';
    }),
    coverageOf('held items', items.all, (name) => (ITEM_NAMES.includes(name) ? undefined : 'It has no rule here.')),
  ];
}

export const pokerole: Ruleset<Rules, Field, Sheet, Build> = {
  id: 'pokerole',
  title: 'Pokérole 2.0',
  credit: 'The Pokérole Project, "Pokérole Core Book 2.0"',
  rules: rulesSchema,
  field: fieldSchema,
  sheet: sheetSchema,
  engine,
  template: TEMPLATE,
  readsData: true,
  resolve: resolveSheet,
  profile: profileOf,
  optionNames: ({ moves }) => [...moves.map(({ name }) => name), STRUGGLE, ...NAMED_ACTIONS.values()],
  completions: (rules) => ({ ...dexCompletions(rules), rank: RANKS }),
  bill: billOf,
  market,
  coverage,
  itemNames: (rules) => Object.keys(rules.items),
  checkSetup,
  studies: async () => (await import('./campaign/studies.js')).studies,
};
