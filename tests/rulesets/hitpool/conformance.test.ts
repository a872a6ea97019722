import { describe, expect, it } from 'vitest';
import { dexOf } from '../../../src/dex/dex.js';
import { ABILITIES } from '../../../src/rulesets/hitpool/catalog/abilities.js';
import { BAG_ITEMS, ITEMS } from '../../../src/rulesets/hitpool/catalog/items.js';
import { hitpool } from '../../../src/rulesets/hitpool/index.js';
import { whyUnsupported } from '../../../src/rulesets/hitpool/sheet/support.js';
import { conformanceChecks } from '../../../src/sim/conformance.js';
import { SeededDice } from '../../../src/sim/dice.js';
import { shuffled } from '../../support/conformance.js';
import { setupOf } from './table.js';

const dex = dexOf(6);
const dice = new SeededDice(1, 'hitpool');
const covered = dex.moves.all.filter((move) => whyUnsupported(move) === undefined).map(({ name }) => name);
const cycle = (list) => {
  const order = shuffled(dice, list);
  let next = 0;
  return () => order[next++ % order.length];
};
const [species, move, ability, item] = [
  dex.species.names,
  covered,
  [...ABILITIES.keys()],
  [...ITEMS.keys(), ...Array(5).fill('none')],
].map(cycle);
const bagged = cycle([...BAG_ITEMS.keys()]);
const sheet = () => ({
  species: species(),
  level: 30,
  ability: ability(),
  item: item(),
  moves: [move(), move(), move(), move()],
});
const team = (size) => Array.from({ length: size }, sheet);

const OTHER_READINGS = {
  priority: true,
  pp: true,
  moveAccuracy: true,
  stages: { perUse: 'games' },
  damage: { typeSteps: 'per-type', stab: 1.5 },
  statuses: { confusionEnds: 'games', flinchCarriesOver: false },
};
const FORMATS = [
  ['single', 1, 1],
  ['single', 3, 2],
  ['double', 3, 3],
  ['triple', 4, 3],
  ['rotation', 4, 3],
  ['horde', 2, 5],
];

/** Enough sheets for every species and every covered move to take part. */
const setups = [];
for (let seated = 0; seated < dex.species.names.length;) {
  const [format, a, b] = FORMATS[setups.length % FORMATS.length];
  const rules = setups.length % 5 === 0 ? OTHER_READINGS : {};
  const field = { format, wild: setups.length % 11 === 0 };
  setups.push(
    setupOf(team(a), team(b), {
      rules,
      field,
      maxRounds: 12,
      items: setups.length % 7 <= 2 ? ['Revive', bagged(), bagged()] : [],
    }),
  );
  seated += a + b;
}

describe('every species and every covered move', () => {
  it('takes part', () => {
    const builds = setups.flatMap(({ sides }) =>
      sides.flatMap(({ trainers }) => trainers[0].members.map(({ build }) => build)),
    );
    expect(new Set(builds.map((build) => build.species)).size).toBe(dex.species.names.length);
    expect(new Set(builds.flatMap((build) => build.sheet.moves)).size).toBe(covered.length);
  });

  const checks = conformanceChecks(hitpool.engine, setups, { battles: 1, fairnessBattles: 0, styles: ['random'] });
  for (const { name, run } of checks) it(name, run);
});

describe('each format in each style', () => {
  const options = { battles: 1, fairnessBattles: 0, styles: ['simple', 'greedy'] };
  for (const { name, run } of conformanceChecks(hitpool.engine, setups.slice(0, 7), options)) it(name, run);
});

describe('the sides', () => {
  const options = { battles: 1, fairnessBattles: 100, styles: ['simple'] };
  for (const { name, run } of conformanceChecks(hitpool.engine, setups.slice(0, 5), options).slice(-2)) it(name, run);
});
