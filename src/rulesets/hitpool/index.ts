/** The hit-pool forum ruleset. */
import { dexOf } from '../../dex/dex.js';
import { isDamaging, isStatus } from '../../dex/move.js';
import { reversed } from '../../sim/battle.js';
import type { Coverage, Profile, Ruleset } from '../../sim/ruleset.js';
import { dexCompletions } from '../shared/completions.js';
import { coverageOf } from '../shared/coverage.js';
import { levelMarket } from '../shared/level-market.js';
import { hordeSide, ACTION_OPTIONS } from './battle/cast.js';
import type { Build } from './build.js';
import { ABILITIES } from './catalog/abilities.js';
import { BAG_ITEMS, ITEMS } from './catalog/items.js';
import { engine } from './engine.js';
import { fieldSchema, rulesSchema, type Field, type Rules } from './rules.js';
import { checkSetup } from './sheet/formats.js';
import { scoreMove } from './sheet/move-score.js';
import { resolveSheet, sheetSchema, type Sheet } from './sheet/resolve.js';
import { whyUnsupported } from './sheet/support.js';
import { TEMPLATE } from './template.js';

function profile({ species, level, types, hp, speed, ability, item, moves }: Build): Profile {
  const extras = [ability, item].filter((extra) => extra !== null);
  return {
    class: `level ${level}`,
    lines: [
      [species, types.join('/'), `${hp} HP`, `Speed ${speed}`, ...extras].join(', '),
      moves.map(({ name }) => name).join(', ') || 'Struggle',
    ],
  };
}

function coverage(rules: Rules): Coverage[] {
  const { moves, abilities } = dexOf(rules.generation);
  return [
    coverageOf('damaging moves', moves.all.filter(isDamaging), whyUnsupported),
    coverageOf('status moves', moves.all.filter(isStatus), whyUnsupported),
    coverageOf('abilities', abilities.all, (name) =>
      ABILITIES.has(name) ? undefined : 'the rulebook does not list it',
    ),
  ];
}

const market = levelMarket<Rules, Field, Sheet, Build>({
  sheet: sheetSchema,
  resolve: resolveSheet,
  toSheet: (build) => build.sheet,
  score: (move, _, level) => scoreMove(move, level),
  choices: {
    ability(species) {
      const listed = species.abilities.filter((name) => ABILITIES.has(name));
      return listed.length > 0 ? listed : ['none'];
    },
    item: () => ['none', 'Chesto Berry', 'Lum Berry', 'Choice Band', 'Choice Specs', 'Choice Scarf', 'Sitrus Berry'],
  },
});

export const hitpool: Ruleset<Rules, Field, Sheet, Build> = {
  id: 'hitpool',
  title: 'Hit pool',
  credit: 'SHR and Nin10, the battle system of a Pokémon forum roleplay (2014)',
  rules: rulesSchema,
  field: fieldSchema,
  sheet: sheetSchema,
  engine,
  template: TEMPLATE,
  resolve: resolveSheet,
  profile,
  optionNames: (build) => [...build.moves.map(({ name }) => name), 'Struggle', ...ACTION_OPTIONS],
  completions: (rules) => ({ ...dexCompletions(rules), ability: [...ABILITIES.keys()], item: [...ITEMS.keys()] }),
  market,
  coverage,
  itemNames: () => [...BAG_ITEMS.keys()],
  isEvenHanded: (setup) => setup.field.format !== 'horde' || hordeSide(setup) !== hordeSide(reversed(setup)),
  checkSetup,
  studies: async () => (await import('./campaign/studies.js')).studies,
};
