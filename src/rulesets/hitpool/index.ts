/** The hit-pool forum ruleset. */
import { dexOf } from '../../dex/dex.js';
import { reversed } from '../../sim/battle.js';
import type { Coverage, Profile, Ruleset } from '../../sim/ruleset.js';
import { levelMarket } from '../shared/level-market.js';
import { hordeSide } from './battle/cast.js';
import { ACTION_OPTIONS } from './battle/cast.js';
import type { Build } from './build.js';
import { ABILITIES } from './catalog/abilities.js';
import { ITEMS } from './catalog/items.js';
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

function coverageOf(kind: string, all: { name: string; reason: string | undefined }[]): Coverage {
  const unsupported = all.flatMap(({ name, reason }) => (reason === undefined ? [] : [{ name, reason }]));
  return { kind, total: all.length, unsupported };
}

function coverage(rules: Rules): Coverage[] {
  const dex = dexOf(rules.generation);
  const moves = dex.moves.all.map((move) => ({ ...move, reason: whyUnsupported(move) }));
  const [attacks, others] = [false, true].map((status) =>
    moves.filter((move) => (move.category === 'Status') === status),
  );
  const unlisted = 'the rulebook does not list it';
  const abilities = dex.abilities.all.map((name) => ({ name, reason: ABILITIES.has(name) ? undefined : unlisted }));
  return [
    coverageOf('damaging moves', attacks),
    coverageOf('status moves', others),
    coverageOf('abilities', abilities),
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
    item: () => ['none', ...ITEMS.keys()],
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
  market,
  coverage,
  itemNames: () => [...ITEMS.values()].flatMap(({ name, cures }) => (cures === 0 ? [] : [name])),
  isEvenHanded: (setup) => setup.field.format !== 'horde' || hordeSide(setup) !== hordeSide(reversed(setup)),
  checkSetup,
  studies: async () => (await import('./campaign/studies.js')).studies,
};
