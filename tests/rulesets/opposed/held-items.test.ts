import { describe, expect, it } from 'vitest';
import { mon, resolve, Table } from './table.js';

const duel = (a = {}, b = {}, rules = {}) => new Table({ A: mon({ spe: 11 }, a) }, { B: mon({}, b) }, rules);

describe('held items', () => {
  // 17 + 5 aim against 2 is a margin of 20.
  it.each([
    ['none', 20],
    ['Life Orb', 26],
    ['Silk Scarf', 24],
    ['Charcoal', 20],
    ['Muscle Band', 22],
    ['Wise Glasses', 20],
    ['Expert Belt', 20],
    ['Choice Band', 25],
  ])('%s makes a hit of 20 deal %i', (item, damage) => expect(duel({ item }).attack(17, 2).hp('B')).toBe(50 - damage));

  it('Life Orb costs a tenth for each hit, but never the last HP', () => {
    expect(duel({ item: 'Life Orb' }).attack(17, 2).hp('A')).toBe(45);
    expect(duel({ item: 'Life Orb' }).miss().hp('A')).toBe(50);
    expect(
      duel({ item: 'Life Orb', start: { hp: 3 } })
        .attack(17, 2)
        .hp('A'),
    ).toBe(1);
  });

  it("Leftovers and Black Sludge act after their holder's attack turn", () => {
    const table = duel({}, { item: 'Leftovers' }).attack(17, 2);
    expect([table.hp('B'), table.miss().hp('B')]).toEqual([30, 33]);
    expect(duel({ item: 'Black Sludge' }).miss().hp('A')).toBe(44);
  });

  it('a berry is eaten once, at half HP', () => {
    const table = duel({}, { item: 'Sitrus Berry' });
    expect([1, 2, 3].map(() => table.attack(12, 2).miss().hp('B'))).toEqual([35, 32, 17]);
  });

  it("a type's berry halves one super-effective hit", () => {
    const table = duel({ moves: ['Water Gun'] }, { item: 'Passho Berry' });
    expect([1, 2].map(() => table.attack(7, 2).miss().hp('B'))).toEqual([40, 20]);
  });

  it('Focus Sash leaves 1 HP from full', () => {
    const table = duel({ aim: 60 }, { item: 'Focus Sash' }).attack(10, 10);
    expect([table.hp('B'), table.miss().attack(10, 10).next]).toEqual([1, 'win']);
  });

  it('a Choice item keeps its holder to one move, in attack and in defence', () => {
    const table = duel({ item: 'Choice Scarf', moves: ['Tackle', 'Ember'] })
      .take('Ember')
      .take('defend', 2, 19);
    expect(table.take('Tackle').options).toEqual(['defend', 'counter with Ember']);
    expect([table.take('defend', 2, 19).options, table.favourite]).toEqual([['Ember'], 'Ember']);
  });

  it('greedy attacks with the move that its item strengthens', () =>
    expect(duel({ item: 'Black Glasses', moves: ['Tackle', 'Bite'] }).favourite).toBe('Bite'));

  it('warns of one that has no rule, and of all under the other reading', () => {
    expect(resolve('A', mon({}, { item: 'leftovers' })).messages).toEqual([]);
    expect(resolve('A', mon({}, { item: 'Light Clay' })).messages).toHaveLength(1);
    expect(resolve('A', mon({}, { item: 'Leftovers' }), { heldItems: false }).messages).toHaveLength(1);
    expect(duel({ item: 'Life Orb' }, {}, { heldItems: false }).attack(17, 2).hp('B')).toBe(30);
  });
});

it('aim grows with level only under that reading, and never on a sheet that gives its own', () => {
  const aim = (sheet, rules) => resolve('A', mon({}, { level: 29, ...sheet }), rules).build.aim;
  expect([aim({}, {}), aim({}, { levelsPerAim: 10 }), aim({ aim: 3 }, { levelsPerAim: 10 })]).toEqual([5, 7, 3]);
});
