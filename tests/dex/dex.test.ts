import { describe, expect, it } from 'vitest';
import { dexOf } from '../../src/dex/dex.js';

const species = (generation, name) => dexOf(generation).species.get(name);
const move = (generation, name) => dexOf(generation).moves.get(name);
const learns = (generation, who, what) => dexOf(generation).canLearn(species(generation, who), move(generation, what));

describe('the dex', () => {
  it.each([151, 251, 386, 493, 649, 721, 807, 898, 1025].map((count, at) => [at + 1, count]))(
    'has in generation %i all %i species, each with a move at level 1',
    (generation, count) => {
      const dex = dexOf(generation);
      const numbers = new Set(dex.species.all.map((one) => one.number));
      expect([numbers.size, Math.max(...numbers)]).toEqual([count, count]);
      expect(dex.species.all.filter((one) => dex.movesByLevel(one, 1).length === 0).map((one) => one.name)).toEqual([]);
    },
  );

  it('finds names however they are written, and nothing else', () => {
    expect(species(6, 'FLABEBE').name).toBe('Flab\u00e9b\u00e9');
    expect(species(4, 'Nidoran♀').name).toBe('Nidoran-F');
    expect(species(4, "farfetch'd").number).toBe(83);
    expect(move(4, 'Faint Attack').name).toBe('Feint Attack');
    for (const name of ['constructor', '__proto__', '', 'Snivy']) expect(species(4, name)).toBeUndefined();
    expect(() => dexOf(10)).toThrow(/1 to 9/);
  });

  it("keeps each generation's types and chart", () => {
    expect([1, 4, 6, 9].map((generation) => dexOf(generation).types.all.length)).toEqual([15, 17, 18, 18]);
    expect([4, 6].map((generation) => species(generation, 'Clefairy').types)).toEqual([['Normal'], ['Fairy']]);
    expect([4, 6].map((generation) => dexOf(generation).effectiveness('Dark', ['Steel']))).toEqual([0.5, 1]);
    expect(dexOf(4).effectiveness('Ground', ['Fire', 'Flying'])).toBe(0);
    expect(dexOf(4).effectiveness('Rock', ['Fire', 'Flying'])).toBe(4);
  });

  it('counts stages within the generation', () => {
    expect(species(3, 'Roselia')).toMatchObject({ stage: 1, stagesLeft: 0 });
    expect(species(4, 'Roselia')).toMatchObject({ stage: 2, stagesLeft: 1, evolution: { from: 'Budew' } });
    expect(species(6, 'Charizard-Mega-X')).toMatchObject({ stage: 3, mega: true });
    expect(species(4, 'Charmeleon').evolution).toEqual({ from: 'Charmander', method: 'level', level: 16 });
    expect(['Mew', 'Giratina-Origin', 'Dragonite'].map((name) => species(4, name).legendary)).toEqual([
      true,
      true,
      false,
    ]);
  });

  it('tells plain moves from those that only look it', () => {
    expect(move(6, 'Tackle')).toMatchObject({ plain: true, scripted: false, power: 50 });
    for (const name of ['Dream Eater', 'Fake Out', 'Focus Punch', 'Sucker Punch'])
      expect(move(6, name)).toMatchObject({ plain: false, scripted: true });
    expect(move(6, 'Swift').accuracy).toBeNull();
    expect(move(6, 'Hidden Power').type).toBe('Normal');
  });

  it.each([
    ['Ember', { target: 'foe', sideEffects: [{ chance: 10, inflicts: 'burn' }] }],
    ['Fire Spin', { inflicts: 'bound' }],
    ['Substitute', { target: 'user', inflicts: 'other' }],
    ['Overheat', { selfBoosts: { spa: -2 } }],
    ['Scale Shot', { hits: [2, 5], selfBoosts: { def: -1, spe: 1 } }],
    ['Double Kick', { hits: [2, 2], contact: true }],
    ['Explosion', { target: 'all others', userFaints: 'always' }],
    ['Memento', { userFaints: 'if it lands', boosts: { atk: -2, spa: -2 } }],
    ['Hyper Beam', { recharges: true }],
    ['Outrage', { target: 'random foe', rampages: true }],
    ['Steel Beam', { hpCost: 'half' }],
    ['Rain Dance', { target: 'field', weather: 'rain' }],
    ['Spikes', { target: 'foe side', changesField: true }],
  ])('decodes the facts of %s', (name, facts) => {
    expect(move(9, name)).toMatchObject(facts);
  });

  it.each([
    [6, 1],
    [7, 2],
    [9, 2],
  ])("gives Diamond Storm's rise once in generation %i, as a side effect", (generation, def) => {
    const { sideEffects, selfBoosts } = move(generation, 'Diamond Storm');
    expect([sideEffects, selfBoosts]).toEqual([[{ chance: 50, selfBoosts: { def } }], undefined]);
  });

  it.each([1, 2, 3, 4, 5, 6, 7, 8, 9])('has a word for the target of every move of generation %i', (generation) => {
    expect(dexOf(generation).moves.all.filter(({ target }) => !target)).toEqual([]);
  });

  it('knows what is learned, and when', () => {
    expect(learns(4, 'Beldum', 'Iron Head')).toBe(true);
    expect(learns(4, 'Beldum', 'Tackle')).toBe(false);
    expect(learns(4, 'Roserade', 'Water Sport')).toBe(true);
    expect(learns(4, 'Smeargle', 'Spore')).toBe(true);
    expect(learns(8, 'Pidgey', 'Gust')).toBe(true);
    const learnset = dexOf(4).learnset(species(4, 'Charmander'));
    expect(['Ember', 'Dig'].map((name) => learnset.get(move(4, name)))).toEqual([7, null]);
  });
});
