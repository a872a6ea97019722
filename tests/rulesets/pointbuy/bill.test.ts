import { describe, expect, it } from 'vitest';
import { pointbuy } from '../../../src/rulesets/pointbuy/index.js';
import { totalOf } from '../../../src/rulesets/pointbuy/sheet/bill.js';
import { toSheet } from '../../../src/rulesets/pointbuy/sheet/to-sheet.js';
import { homebrew, readScenario, resolve, rulebook, tackle } from '../../fixtures/pointbuy-sheets.js';

const examples = Object.entries(readScenario('examples').builds);
const example = (name) => resolve(new Map(examples).get(name), { name });
const points = (bill) => bill.items.map((item) => item.points);
const extra = (keys, rules = rulebook) =>
  resolve(homebrew(keys), { rules }).bill.total - resolve(homebrew(), { rules }).bill.total;
const attack = (keys) => extra({ attacks: [{ ...tackle, ...keys }] });

describe("the rulebook's examples", () => {
  it('are legal, at these costs, with weaknesses as printed', () => {
    const all = examples.map(([name]) => example(name));
    expect(all.map(({ bill }) => bill.budget)).toEqual([15, 35, 55, 15, 35, 55, 15, 35, 55]);
    expect(all.map(({ bill }) => bill.total)).toEqual([15, 35, 53, 14, 34, 55, 15, 35, 55]);
    expect(all.flatMap(({ problems }) => problems)).toEqual([]);
    expect(all.map(({ build }) => totalOf(build, rulebook))).toEqual(all.map(({ bill }) => bill.total));
  });

  it('cost more with the true chart', () => {
    const totals = examples.map(([name, sheet]) => resolve({ ...sheet, chart: {} }, { name }).bill.total);
    expect(totals).toEqual([15, 35, 54, 14, 34, 55, 18, 38, 58]);
  });

  it('are itemised', () => {
    expect(points(example('Charmander').bill)).toEqual([2, 1, 1, 1, 1, 6, 3]);
    expect(points(example('Lairon').bill)).toEqual([6, 11, 3, 1, 1, -2, 6, 7, 2]);
  });

  it('put Budew and Roselia on budget if Water Sport costs 3', () => {
    const rules = pointbuy.rules.parse({ costs: { 'mud-sport': 3 } });
    const totals = ['Budew', 'Roselia'].map((name) => totalOf(example(name).build, rules));
    expect(totals).toEqual([15, 35]);
  });

  it.each(examples)('%s comes back from its minimal sheet', (name) => {
    const { build } = example(name);
    expect(resolve(toSheet(build, rulebook)).build).toEqual(build);
  });
});

describe('prices', () => {
  it.each(
    Object.entries({
      Sableye: -10,
      Smoochum: 4,
      Shellder: -2,
      Cloyster: 1,
      Riolu: -1,
      Lucario: -12,
      Beldum: -10,
      Wurmple: 0,
      Swinub: 1,
    }),
  )('typing grants %s %i', (species, granted) => {
    expect(resolve({ species, attacks: [tackle] }).bill.total + granted).toBe(0);
  });

  it('rise with each step', () => {
    expect([{ hp: 27 }, { defense: 3 }, { save: 2 }, { agility: 4 }, { move: 6 }].map((keys) => extra(keys))).toEqual([
      7, 6, 3, 10, 3,
    ]);
    expect([{ damage: '4d4' }, { range: 5 }, { effects: ['Push 3'] }].map(attack)).toEqual([6, 4, 6]);
  });

  it('leave STAB out of the accuracy bought', () => {
    expect([{}, { accuracy: 1 }, { accuracy: 3 }, { accuracy: 3, type: 'Fire' }].map(attack)).toEqual([0, 0, 3, 6]);
  });

  it('floor an attack with a drawback at 1, before targets', () => {
    expect(attack({ effects: ['Blunt'] })).toBe(1);
    expect(attack({ effects: ['Delayed'], damage: '3d4', targets: 3 })).toBe(3);
    expect(attack({ effects: ['Delayed', 'Sleep'], damage: '3d4' })).toBe(3);
  });

  it('discount after targets, rounding up', () => {
    const second = (slot) => extra({ attacks: [tackle, { name: 'Swift', slot, damage: '3d4', targets: 3 }] });
    expect(['secondary', 'encounter'].map(second)).toEqual([5, 3]);
  });

  it('sell a power under any name of its family', () => {
    const power = (keys) => extra({ powers: [keys] });
    expect(['Harden', 'iron defense', 'Softboiled', { name: 'Swords Dance', encounter: true }].map(power)).toEqual([
      2, 2, 2, 2,
    ]);
    const wish = { name: 'Wish', damage: '3d4', range: 2, targets: 3 };
    expect([wish, { ...wish, encounter: true }].map(power)).toEqual([17, 9]);
  });

  it('follow the house rules', () => {
    const rules = pointbuy.rules.parse({ costs: { hp: 2, defense: { first: 2, step: 3 }, 'rough-skin': 5, leech: 1 } });
    const bought = [
      { hp: 23 },
      { defense: 3 },
      { traits: ['Rough Skin'] },
      { attacks: [{ ...tackle, effects: ['Leech'] }] },
    ];
    expect(bought.map((keys) => extra(keys, rules))).toEqual([6, 15, 5, 1]);
  });
});
