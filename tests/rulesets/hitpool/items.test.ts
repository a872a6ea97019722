import { describe, expect, it } from 'vitest';
import { Stat } from '../../../src/rulesets/hitpool/build.js';
import { Outcome } from '../../../src/sim/battle.js';
import { HIT, table } from './table.js';

const DOUBLE = { field: { format: 'double' } };

describe('held berries', () => {
  it.each([
    ['Oran Berry', 240, 210],
    ['Sitrus Berry', 240, 300],
    ['Sitrus Berry', 241, 201],
    ['Figy Berry', 240, 250],
  ])('%s, hit for 40 at %i of 400 HP, leaves %i', (item, hp, left) =>
    expect(table('Scratch', { item, start: { hp } }).play('Scratch', HIT).hp('B')).toBe(left),
  );

  it('raise a stat at a quarter of HP, once', () => {
    const game = table('Scratch', { item: 'Liechi Berry', start: { hp: 140 } });
    expect(game.play('Scratch', HIT).pass().play('Scratch', HIT).stage('B', Stat.attack)).toBe(1);
  });

  it('cure their own status only', () => {
    const after = (item) => table('Thunder Wave', { item }).play('Thunder Wave', HIT).has('B');
    expect([after('Cheri Berry'), after('Pecha Berry')]).toEqual([[], ['Paralysis']]);
  });

  it('go to Bug Bite before their holder can eat them', () => {
    const game = table({ moves: 'Bug Bite', start: { hp: 250 } }, { item: 'Sitrus Berry', start: { hp: 240 } });
    expect([game.play('Bug Bite', HIT).hp('A'), game.hp('B')]).toEqual([350, 180]);
  });
});

describe("a trainer's items", () => {
  it('take the turn, are used up, and reach the bench', () => {
    const game = table([{}, { start: { hp: 100 } }], {}, { items: ['Super Potion', 'X Attack'] });
    expect(game.play('Super Potion on A2').hp('A2')).toBe(150);
    expect(game.pass().play('X Attack').stage('A', Stat.attack)).toBe(1);
    expect(game.pass().choices()).toEqual(['Splash', 'Switch to A2']);
  });

  it('do not end Rest, but for the two berries', () => {
    const game = table({ moves: 'Rest', start: { hp: 9 } }, {}, { items: ['Awakening', 'Full Heal', 'Chesto Berry'] });
    expect(game.play('Rest').pass().choices()).toEqual(['Rest', 'Splash', 'Chesto Berry']);
  });

  it('revive one that then keeps the battle going', () => {
    const game = table([{ start: { hp: 1 } }, { start: { hp: 1 } }], 'Scratch', { items: ['Revive'] });
    game.pass().play('Scratch', HIT).play('Switch to A2');
    expect(game.favourite()).toBe('Revive on A');
    expect(game.play('Revive on A').play('Scratch', HIT).choices()).toEqual(['Switch to A']);
    expect(game.hp('A')).toBe(200);
  });

  it('are given by greedy when they gain more than an attack', () => {
    const favourite = (hp, item) =>
      table({ moves: 'Scratch', start: { hp } }, 'Scratch', { items: [item] }).favourite();
    expect(favourite(100, 'Hyper Potion')).toBe('Hyper Potion');
    expect([favourite(390, 'Hyper Potion'), favourite(300, 'Oran Berry')]).toEqual(['Scratch on B', 'Scratch on B']);
  });
});

describe('aiming at an ally', () => {
  const ally = { ability: 'Volt Absorb', start: { hp: 100 }, moves: 'Scratch' };

  it('feeds its ability', () =>
    expect(table(['Shock Wave', ally], [{}, {}], DOUBLE).play('Shock Wave on A2', HIT).hp('A2')).toBe(130));

  it('is offered only where it could help', () => {
    const choices = table(['Scratch, Swagger, Toxic', { ability: 'Guts' }], [{}, {}], DOUBLE).choices();
    expect(choices.filter((choice) => choice.endsWith('A2'))).toEqual(['Swagger on A2', 'Toxic on A2']);
  });

  it('is what greedy does when the foes are immune, and not when they are weak', () => {
    const against = (foe) => table(['Shock Wave', ally], [foe, foe], DOUBLE).favourite();
    expect(against({ types: ['Ground'], moves: 'Scratch' })).toBe('Shock Wave on A2');
    expect(against({ types: ['Water'], moves: 'Scratch' })).toMatch(/on B/);
  });
});

it.each([
  ['no-winner', Outcome.draw],
  ['loss', Outcome.win],
])('Roar ends a wild battle with nobody fainted, under drivenOff: %s', (drivenOff, outcome) => {
  const game = table('Roar', {}, { field: { wild: true }, rules: { drivenOff } }).play('Roar', HIT);
  expect([game.battle.outcome(), game.lost('A'), game.lost('B')]).toEqual([outcome, 0, 0]);
});
