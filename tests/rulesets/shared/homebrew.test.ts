import { describe, expect, it } from 'vitest';
import { homebrew, moveList, movesOf, realNameOf, speciesOf } from '../../../src/rulesets/shared/homebrew.js';
import { defaultMoves } from '../../../src/rulesets/shared/move-sets.js';

const OWN = {
  species: {
    Frostchu: { like: 'Pikachu', types: 'Ice', baseStats: { hp: 80 } },
    Blob: { types: ['Poison'], moves: ['Goo Shot', 'Tackle'] },
    Broken: { like: 'Pikchu' },
  },
  moves: {
    'Goo Shot': { type: 'poison', category: 'special', power: 60, status: 'poison', chance: '30%', drain: '1/3' },
    Tackle: { power: 99 },
  },
};

function lookUp(name, sheet = {}, entries = []) {
  const problems = [];
  const context = { rules: { generation: 6, homebrew: homebrew.parse(OWN) }, report: (it) => problems.push(it) };
  const species = speciesOf(name, sheet, context);
  const moves = species && entries.length > 0 ? movesOf(species, moveList.parse(entries), context) : undefined;
  return { species, moves, problems, rules: context.rules };
}

describe('homebrew', () => {
  it('changes only what differs from the species that it is like', () => {
    const { species } = lookUp('frostchu');
    expect(species).toMatchObject({ name: 'Frostchu', types: ['Ice'], baseStats: { hp: 80, spe: 90 }, weightKg: 6 });
  });

  it('takes a sheet with types and no species as its own species', () => {
    const { species, problems } = lookUp('Pikachu', { types: ['fire'] }, ['Surf']);
    expect([species.types, species.baseStats.spe, problems]).toEqual([['Fire'], 70, []]);
  });

  it("gives moves the dex's shape", () => {
    const entries = [
      'goo shot',
      'Tackle',
      { name: 'Nap Beam', like: 'Hyper Beam', type: 'Psychic' },
      { name: 'Flex', type: 'Fighting', selfBoosts: { atk: 2 } },
    ];
    const { moves, problems } = lookUp('Pikachu', {}, entries);
    expect(moves).toMatchObject([
      {
        name: 'Goo Shot',
        type: 'Poison',
        drain: [1, 3],
        sideEffects: [{ chance: 30, inflicts: 'poison' }],
        plain: false,
      },
      { type: 'Normal', power: 99 },
      { type: 'Psychic', power: 150, recharges: true },
      { category: 'Status', target: 'user', boosts: { atk: 2 } },
    ]);
    expect([moves.map(realNameOf), problems]).toEqual([[undefined, 'Tackle', 'Hyper Beam', undefined], []]);
  });

  it('says what is wrong, and where', () => {
    expect(lookUp('Frostchew').problems[0].hint).toBe('Did you mean "Frostchu"?');
    expect(lookUp('Broken').problems[0].message).toMatch(/^In rules.homebrew.species.Broken: There is no species/);
    expect(lookUp('Pikachu', {}, ['Goo Shoot', 'Ember', 'ember', { name: 'Zap', power: 9 }]).problems).toMatchObject([
      { path: ['moves', 0], hint: 'Did you mean "Goo Shot"?' },
      { severity: 'warning', message: 'Pikachu cannot learn Ember in generation 6.' },
      { message: 'Ember is listed twice.' },
      { message: 'The move "Zap" has no type.' },
    ]);
  });

  it('draws a default set from the moves that a species lists, best first', () => {
    const { species, rules } = lookUp('Blob');
    expect(defaultMoves(species, 5, rules, ({ power }) => power).map(({ name }) => name)).toEqual([
      'Tackle',
      'Goo Shot',
    ]);
  });
});
