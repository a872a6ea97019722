import { describe, expect, it } from 'vitest';
import { SPEND_TURN } from '../../../src/rulesets/hitpool/engine.js';
import { hitpool } from '../../../src/rulesets/hitpool/index.js';
import { Outcome } from '../../../src/sim/battle.js';
import { SeededDice } from '../../../src/sim/dice.js';
import { Match } from '../../../src/sim/match.js';
import { CRITICAL, HIT, MISS, setupOf, table } from './table.js';

const as = (format) => ({ field: { format } });
const idlers = (count) => Array.from({ length: count }, () => ({}));

describe('formats', () => {
  it('single: a switch takes the action and clears stages, and a replacement is free', () => {
    const game = table(['Howl', { start: { hp: 1 } }], 'Scratch')
      .play('Howl')
      .pass()
      .play('Switch to A2');
    expect([game.actor(), game.stage('A', 0)]).toEqual(['B', 0]);
    expect(game.play('Scratch', HIT).choices()).toEqual(['Switch to A']);
    expect([game.play('Switch').actor(), game.battle.round()]).toEqual(['A', 3]);
  });
  it('double: a die for each target, allies included', () => {
    const game = table(['Earthquake', 'Scratch'], idlers(2), as('double')).play('Earthquake', HIT, MISS, CRITICAL);
    expect(['A2', 'B', 'B2'].map(game.lost)).toEqual([100, 0, 150]);
    expect(game.choices()).toEqual(['Scratch on B', 'Scratch on B2', 'Splash']);
  });
  it('triple: two or three dice from a corner, three or five from the centre', () => {
    const game = () => table(['Swift, Surf', 'Swift, Surf', {}], idlers(3), as('triple'));
    const struck = (played) => ['A', 'A2', 'A3', 'B', 'B2', 'B3'].filter((name) => played.lost(name) > 0);
    expect(struck(game().play('Swift', HIT, HIT))).toEqual(['B2', 'B3']);
    expect(struck(game().play('Surf', HIT, HIT, HIT))).toEqual(['A2', 'B2', 'B3']);
    expect(struck(game().pass().play('Swift', HIT, HIT, HIT))).toEqual(['B', 'B2', 'B3']);
    expect(struck(game().pass().play('Surf', HIT, HIT, HIT, HIT, HIT))).toEqual(['A', 'A3', 'B', 'B2', 'B3']);
  });
  it('rotation: rotating is free, once a turn, and keeps stages', () => {
    const game = table(['Howl', 'Scratch', {}, {}], idlers(3), as('rotation')).play('Howl').pass();
    expect(game.choices()).toEqual(['Howl', 'Splash', 'Switch to A4', 'Rotate to A2', 'Rotate to A3']);
    expect(game.play('Rotate to A2').choices()).toEqual(['Scratch on B', 'Splash']);
    expect([game.play('Scratch', HIT).lost('B'), game.stage('A', 0)]).toEqual([40, 1]);
  });
  it('horde: one against five, who all act', () => {
    const game = table('Swift', Array(5).fill('Scratch'), as('horde')).play('Swift', HIT, HIT, HIT, HIT, HIT);
    for (let foe = 0; foe < 5; foe++) game.play('Scratch', HIT);
    expect(['A', 'B', 'B5'].map(game.lost)).toEqual([200, 60, 60]);
  });
  it.each(['double', 'triple', 'rotation', 'horde'])('%s refuses lone Pokémon', (format) => {
    const lone = [{ species: 'Eevee', level: 5 }];
    expect(hitpool.checkSetup(setupOf(lone, lone, as(format)))[0].message).toContain(`does not fit a ${format} battle`);
  });
  it('only a wild battle can be fled, or ended by Roar', () => {
    const wild = { field: { wild: true } };
    expect(table({}).choices()).toEqual(['Splash']);
    expect(table({}, {}, wild).play('Flee').battle.outcome()).toBe(Outcome.loss);
    expect(table('Teleport', {}, wild).play('Teleport').battle.outcome()).toBe(Outcome.loss);
    expect(table('Roar', {}, wild).play('Roar', HIT).battle.outcome()).toBe(Outcome.draw);
  });
  it('a turn can be spent on something else', () => {
    const game = table({});
    game.battle.apply(SPEND_TURN);
    expect(game.actor()).toBe('B');
  });
  it.each([
    ['two healers', { species: 'Chansey', level: 50, moves: ['Pound', 'Soft-Boiled'] }],
    ['two that cannot hurt each other', { species: 'Gastly', level: 5, moves: ['Tackle'] }],
  ])('%s time out', (_, sheet) => {
    const match = new Match(hitpool.engine, setupOf([sheet], [sheet]), new SeededDice(1, 'timeout'));
    match.play();
    expect(match.battle.outcome()).toBe(Outcome.timeout);
  });
});

describe('greedy', () => {
  it('takes a sure knockout over a stronger move', () =>
    expect(table('Strength, Swift', { moves: 'Strength', start: { hp: 40 } }).favourite()).toBe('Swift'));
  it('heals when low', () =>
    expect(table({ moves: ['Scratch', 'Recover'], start: { hp: 50 } }, 'Scratch').favourite()).toBe('Recover'));
  it('does not explode for nothing', () =>
    expect(table('Scratch, Explosion', 'Scratch').favourite()).toBe('Scratch on B'));
  it('spares its ally', () =>
    expect(
      table(
        ['Earthquake, Rock Slide', { moves: 'Strength', start: { hp: 90 } }],
        ['Scratch', 'Scratch'],
        as('double'),
      ).favourite(),
    ).toBe('Rock Slide'));
  it('switches when it cannot hurt the foe', () =>
    expect(table(['Scratch', 'Bite'], { types: ['Ghost'], moves: 'Ember' }).favourite()).toBe('Switch to A2'));
});
