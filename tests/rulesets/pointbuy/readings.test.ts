import { describe, expect, it } from 'vitest';
import { readFileSync } from 'node:fs';
import { CATALOG } from '../../../src/rulesets/pointbuy/catalog/index.js';
import { pointbuy } from '../../../src/rulesets/pointbuy/index.js';
import { homebrew, resolve, tackle } from '../../fixtures/pointbuy-sheets.js';
import { answered, duel, fight, landed, mon, Table } from './table.js';

const legal = (keys, rules) =>
  !resolve(homebrew(keys), { rules: pointbuy.rules.parse(rules) }).problems.some(
    ({ severity }) => severity !== 'warning',
  );
const twice = (red, blue, rules) => fight(red, blue, { rules }).initiative(8, 1);

/** For each rule: something to observe, what it is by default, and what it is under each other reading. */
const READINGS = {
  maxAttacks: [
    (rules) => legal({ attacks: [tackle, ...[...'ABCD'].map((name) => ({ name, type: 'Normal' }))] }, rules),
    true,
    [4, false],
  ],
  repeatMoves: [(rules) => legal({ attacks: [tackle, { ...tackle, slot: 'encounter' }] }, rules), false, [true, true]],
  idleDrawbacks: [
    (rules) => legal({ attacks: [{ ...tackle, effects: ['No Damage', 'Recoil', 'Charm'] }] }, rules),
    true,
    [false, false],
  ],
  commanding: [
    (rules) =>
      ['Potion', 'Pink'].map((word) => {
        const sides = [[{ items: ['Potion'], Red: mon({ start: { hp: 5 } }), Pink: mon() }], [{ Blue: mon() }]];
        const table = new Table(sides, {
          rules: { ...rules, items: { Potion: { heal: 8 } } },
          field: { map: '..AB..' },
        });
        return table.do(`Red: ${table.options.find((option) => option.includes(word))}`).initiative(2, 1).next;
      }),
    ['Red', 'Pink'],
    ['items', ['Blue', 'Pink']],
    ['strict', ['Blue', 'Blue']],
  ],
  movement: [
    (rules) =>
      ['Red: wait', 'Red: wait, then move to D1'].map((first) => twice({}, {}, rules).do(first).canMoveTo('C1')),
    [false, false],
    ['any-turn', [true, false]],
    ['every-turn', [true, true]],
  ],
  naturalRolls: [
    (rules) => [
      duel({ effects: ['No Damage', 'Push 1'] }, { defense: 9 }, { rules })
        .do('Red: Hit on Blue', 8, 1)
        .at('Blue'),
      duel({ effects: ['No Damage', 'Push 1'] }, {}, { rules })
        .do('Red: Hit on Blue', 1, 1)
        .at('Blue'),
    ],
    ['F1', 'G1'],
    [true, ['G1', 'F1']],
  ],
  resistRounding: [
    (rules) => [1, 3].map((face) => landed(duel({ type: 'Fire' }, {}, { rules }), face).hp('Blue')),
    [19, 19],
    ['up', [19, 18]],
  ],
  immunityBlocksEffects: [
    (rules) => landed(duel({ effects: ['Push 1'] }, { types: ['Ghost'] }, { rules }), 4).at('Blue'),
    'F1',
    [false, 'G1'],
  ],
  swipesShareDefense: [
    (rules) => {
      const dice = rules.swipesShareDefense ? [3, 4, 4, 2] : [3, 4, 4, 5];
      return duel({ effects: ['Swipes'], damage: 2 }, {}, { rules })
        .do('Red: Hit on Blue', ...dice)
        .hp('Blue');
    },
    20,
    [true, 18],
  ],
  reapplying: [
    (rules) =>
      [2, 7].map(
        (face) => landed(landed(twice({ effects: ['Charm'] }, {}, rules), 1, 5), 1, face).statuses('Blue').Charm,
      ),
    [5, 7],
    ['ignore', [5, 5]],
  ],
  traitVolatility: [
    (rules) => landed(duel({}, { traits: ['Static'], accuracy: 2 }, { rules }), 1, 5).statuses('Red').Paralysis,
    5,
    ['main-attack', 7],
  ],
  confusionRollsToHit: [
    (rules) => {
      const dice = rules.confusionRollsToHit === false ? [3] : [3, 4];
      return duel({ start: { status: 'Confusion' } }, {}, { rules })
        .do('Red: Hit on Blue', [1, 2], ...dice)
        .hp('Red');
    },
    20,
    [false, 17],
  ],
  flinchCarriesOver: [
    (rules) =>
      answered(duel({}, { effects: ['Flinching'] }, { rules }).do('Red: wait'), 1)
        .initiative(7, 1)
        .left('Red'),
    7,
    [true, 3],
  ],
  damageWakes: [
    (rules) => landed(duel({}, { start: { status: 'Sleep' } }, { rules }), 1).next,
    'saves',
    [true, 'Blue'],
  ],
  copiesEncounterMoves: [
    (rules) => {
      const t = duel({ also: { slot: 'encounter' } }, { powers: ['Mimic'] }, { rules });
      return t.do('Red: Other on Blue', 1, 8).options.includes('Mimic: Other on Red');
    },
    false,
    [true, true],
  ],
  endureAtOneHp: [
    (rules) => answered(duel({ hp: 1, powers: ['Endure'] }, {}, { rules }).do('Red: Endure'), 4).hp('Red'),
    1,
    [false, 0],
  ],
  poisonPointHp: [
    (rules) => {
      const t = duel({ hp: 39, start: { hp: 20 } }, { hp: 24, traits: ['Poison Point'] }, { rules });
      return 20 - landed(t, 1, 8).rest().saves(1).hp('Red');
    },
    4,
    ['attacker-current', 2],
    ['holder-maximum', 3],
  ],
  pressureBarsAttacks: [
    (rules) =>
      duel({ also: { slot: 'encounter' } }, { traits: ['Pressure'] }, { rules }).options.includes('Other on Blue'),
    true,
    [true, false],
  ],
  flyEscapesMelee: [
    (rules) =>
      [{}, { range: 2 }, { moveTypes: ['Fly'] }].map((red) =>
        duel(red, { moveTypes: ['Fly'] }, { rules }).options.includes('Hit on Blue'),
      ),
    [true, true, true],
    [true, [false, true, true]],
  ],
  interceptors: [
    (rules) => {
      const t = fight({ range: 2 }, {}, { pink: {}, map: 'AAB', rules }).initiative(3, 1, 2);
      return t.do('Red: Hit on Blue', ...(rules.interceptors ? [] : [1, 8])).options.includes('Intercept');
    },
    false,
    ['anyone', true],
  ],
};

describe('the readings of a ruling', () => {
  it.each(Object.entries(READINGS))('%s', (rule, [observe, usual, ...others]) => {
    expect(observe({})).toEqual(usual);
    for (const [value, expected] of others) expect(observe({ [rule]: value })).toEqual(expected);
  });
});

describe('these tests', () => {
  it('try every other reading of every ruling', () => {
    const { shape } = pointbuy.rules.in.def.innerType;
    const offered = Object.entries(shape).flatMap(([rule, schema]) =>
      (schema.meta()?.otherReadings ?? []).map(({ value }) => `${rule}: ${value}`),
    );
    const tried = Object.entries(READINGS).flatMap(([rule, [, , ...others]]) =>
      others.map(([value]) => `${rule}: ${value}`),
    );
    expect(tried.sort()).toEqual(offered.sort());
  });

  it.each([
    ['effects', 'effects', 13 + 11],
    ['powers', 'powers', 17],
    ['traits', 'traits', 28 + 12],
    ['moveTypes', 'grid', 6],
  ])('name all the %s of the catalog', (kind, file, count) => {
    const source = readFileSync(new URL(`${file}.test.ts`, import.meta.url), 'utf8');
    // A test names an entry at the start of its title, or of its row in a table.
    const named = (name) => new RegExp(`it\\(['"]${name}: |^ +\\['${name}', `, 'm').test(source);
    const names = [...CATALOG[kind].values()].map(({ name }) => name);
    expect(names.filter((name) => !named(name))).toEqual([]);
    expect(names).toHaveLength(count);
  });
});
