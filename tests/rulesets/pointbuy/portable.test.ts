import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dexOf } from '../../../src/dex/dex.js';
import { pointbuy } from '../../../src/rulesets/pointbuy/index.js';
import { toSheet } from '../../../src/rulesets/pointbuy/sheet/to-sheet.js';
import { resolve, rulebook } from '../../fixtures/pointbuy-sheets.js';

const filled = (sheet) => toSheet(resolve(sheet).build, rulebook);

function expectSound(sheet, rules = rulebook) {
  const { build, bill, problems } = resolve(sheet, { rules });
  const about = JSON.stringify(sheet);
  expect(
    problems.filter(({ severity }) => severity !== 'warning'),
    about,
  ).toEqual([]);
  expect([bill.budget, bill.total], about).toEqual([10 + sheet.level, 10 + sheet.level]);
  expect(build.attacks.length + build.powers.length, about).toBeLessThanOrEqual(
    sheet.moves?.length ? sheet.moves.length + 1 : 4,
  );
  return build;
}

describe('a portable sheet', () => {
  it('spends the whole budget legally for every species, at the lowest and highest levels', () => {
    for (const { name } of dexOf(4).species.all) for (const level of [1, 100]) expectSound({ species: name, level });
  });

  it.each([1, 4, 9])('does so at any level, with any moves, in generation %i', (generation) => {
    const dex = dexOf(generation);
    const rules = pointbuy.rules.parse({ generation });
    const sheets = fc.record({
      species: fc.constantFrom(...dex.species.names),
      level: fc.integer({ min: 1, max: 100 }),
      moves: fc.option(fc.array(fc.constantFrom(...dex.moves.names), { maxLength: 4 }), { nil: undefined, freq: 2 }),
    });
    const property = fc.property(sheets, (sheet) => {
      const build = expectSound(sheet, rules);
      expect(resolve(toSheet(build, rules), { rules }).build).toEqual(build);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it('takes names, types and effects from the moves', () => {
    const sheet = filled({
      species: 'Roserade',
      level: 45,
      moves: ['giga drain', 'Grass Whistle', 'Sludge Bomb', 'Synthesis'],
    });
    expect(sheet.attacks).toMatchObject([
      { name: 'Giga Drain', type: 'Grass', effects: ['Leech'] },
      { name: 'Grass Whistle', effects: ['Sleep', 'No Damage'] },
      { name: 'Sludge Bomb', slot: 'main', type: 'Poison', effects: ['Ongoing Damage'] },
    ]);
    expect(sheet.powers).toMatchObject([{ name: 'Synthesis' }]);
  });

  it('spreads points after the base stats', () => {
    const [chansey, shuckle, jolteon] = ['Chansey', 'Shuckle', 'Jolteon'].map((species) =>
      filled({ species, level: 45 }),
    );
    expect(chansey.hp).toBeGreaterThan(Math.max(shuckle.hp, jolteon.hp));
    expect(shuckle.defense).toBeGreaterThan(jolteon.defense);
    expect(jolteon.agility).toBeGreaterThan(chansey.agility);
  });

  it('names a move that it cannot express', () => {
    const { problems } = resolve({ species: 'Gengar', level: 40, moves: ['Shadow Ball', 'Trick Room', 'Explosion'] });
    expect(problems).toMatchObject([
      { severity: 'warning', path: ['moves', 1], message: expect.stringContaining('Trick Room') },
      { severity: 'warning', path: ['moves', 2], message: expect.stringContaining('Explosion') },
    ]);
  });

  it('says so when the budget cannot pay for the typing', () => {
    const { problems } = resolve({ species: 'Skarmory', level: 1 });
    expect(problems).toMatchObject([
      { severity: 'warning', path: ['level'], message: expect.stringContaining('Slow Start') },
    ]);
  });

  it('keeps what the sheet states', () => {
    const sheet = filled({ species: 'Pikachu', level: 30, hp: 21, agility: 1, traits: ['Limber'] });
    expect(sheet).toMatchObject({ budget: 40, hp: 21, agility: 1, traits: ['Limber'] });
  });
});
