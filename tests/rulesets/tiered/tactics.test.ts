import { describe, expect, it } from 'vitest';
import { tiered } from '../../../src/rulesets/tiered/index.js';
import { Branches } from '../../../src/rulesets/tiered/tactics/branches.js';
import { Purpose, SeededDice } from '../../../src/sim/dice.js';
import { Match } from '../../../src/sim/match.js';
import { scoreOf } from '../../../src/stats/intervals.js';
import { describeTactics } from '../../support/tactics.js';
import { playHere } from '../../support/tactics-trials.js';
import { mon, setupOf, table } from './table.js';

describeTactics(tiered, { builds: 12, battles: 120 });

describe('greedy', () => {
  const foe = (more = {}) => mon('Strength', more);
  it.each([
    ['a sure knockout', mon(['Thunder', 'Double-Edge', 'Tackle']), foe({ start: { hp: 20 } }), 'Tackle'],
    ['a long shot when nothing else can win', mon(['Strength', 'Fissure'], { start: { hp: 10 } }), foe(), 'Fissure'],
    [
      'a draw over a loss',
      mon(['Strength', 'Explosion'], { start: { hp: 10 } }),
      foe({ start: { hp: 100 } }),
      'Explosion',
    ],
    ['Hyper Beam to finish', mon(['Strength', 'Hyper Beam']), foe({ start: { hp: 60 } }), 'Hyper Beam'],
    ['no Hyper Beam to open', mon(['Strength', 'Hyper Beam']), foe({ start: { hp: 140 } }), 'Strength'],
    ['Leech Seed early', mon(['Strength', 'Leech Seed']), foe(), 'Leech Seed'],
    ['no status that cannot hold', mon(['Tackle', 'Toxic']), foe({ types: ['Poison'] }), 'Tackle'],
    ['no poison for a foe with Facade', mon(['Strength', 'Toxic']), mon('Facade'), 'Strength'],
    ['no hit that would be returned', mon(['Strength', 'Swift'], { start: { hp: 70 } }), mon('Counter'), 'Swift'],
    ['Fake Out first', mon(['Strength', 'Fake Out']), foe(), 'Fake Out'],
    [
      'a switch out of a hopeless fight',
      [mon('Tackle'), mon('Crunch')],
      mon('Surf', { types: ['Ghost'] }),
      'Switch to A1',
    ],
  ])('takes %s', (_, own, other, choice) => {
    const game = table(own, other);
    if (Array.isArray(own)) game.play('Tackle', 'Surf');
    expect(game.greedy()).toBe(choice);
  });

  /** The choices of side A in a battle that greedy plays for both. */
  function choicesOf(game) {
    const choices = [];
    while (game.battle.toAct() >= 0) {
      if (game.battle.toAct() === 0) choices.push(game.greedy());
      game.play(game.greedy());
    }
    return choices;
  }

  it.each([
    ['Strength', 'Tackle'],
    ['Strength', 'Splash'],
    ['Chip Away', 'Pound'],
    ['Brine', 'Tackle'],
  ])('goes on with %s, and not %s, in a fight that it will lose to a healer', (strong, weak) => {
    for (const first of ['a', 'b']) {
      const doomed = mon([weak, strong], { start: { status: 'bad poison' } });
      const game = table(doomed, mon(['Recover', 'Surf']), { field: { first } });
      expect(new Set(choicesOf(game))).toEqual(new Set([strong]));
      expect(game.hp()[0]).toBe(0);
    }
  });

  it('does not spend a turn recharging in front of a foe that can heal', () => {
    const starmie = { types: ['Water', 'Psychic'], level: 20, item: 'Leftovers' };
    const moves = ['Giga Impact', 'Recover', 'Surf', 'Ice Beam'];
    expect(table(mon([...moves, 'Iron Tail'], starmie), mon(moves, starmie)).greedy()).not.toBe('Giga Impact');
  });

  it.each([[['Yawn', 'Strength']], [['Yawn', 'Tackle', 'Slack Off']], [['Yawn', 'Tackle', 'Leech Seed']]])(
    'holds its own in a mirror of %j against any other way to play',
    async (moves) => {
      const rivals = [{ style: 'simple' }, { style: 'search' }, { always: ['Yawn'] }, { never: ['Yawn'] }];
      for (const rival of rivals) {
        let total = 0;
        for (const first of ['a', 'b']) {
          const setup = setupOf(mon(moves), mon(moves), { field: { first } });
          Object.assign(setup.sides[1].trainers[0].members[0].tactics, rival);
          total += scoreOf((await playHere(tiered.engine, [setup], 1, 'yawn'))[0]);
        }
        expect(total / 2, JSON.stringify(rival)).toBeGreaterThanOrEqual(0.5);
      }
    },
  );

  describe('in a team fight', () => {
    it('spends a last turn on the damage that the next one needs, and not on a gamble', () => {
      const doomed = mon(['Strength', 'Swagger'], { start: { hp: 10 } });
      const finisher = mon('Strength', { start: { hp: 50 } });
      const foes = [foe({ start: { hp: 70 } }), foe({ start: { hp: 10 }, types: ['Grass'] })];
      expect(table([doomed, finisher], foes).greedy()).toBe('Strength');
    });

    it('may switch its lead at once, but not twice in a row', () => {
      const game = table([mon('Tackle'), mon('Crunch')], [mon('Surf', { types: ['Ghost'] }), mon('Surf')]);
      expect(table([mon('Tackle'), mon('Crunch')], mon('Surf', { types: ['Ghost'] })).greedy()).toBe('Switch to A1');
      game.play('Switch to A1', 'Switch to B1', 'Switch to A', 'Switch to B');
      expect(game.greedy()).toBe('Tackle');
    });

    it('keeps back the only one that can hurt the last foe', () => {
      const hurt = { start: { hp: 50 } };
      const own = [mon('Splash', { start: { hp: 1 } }), mon('Crunch', hurt), mon('Strength', hurt)];
      const foes = [foe({ start: { hp: 60 } }), foe({ start: { hp: 100 }, types: ['Ghost'] })];
      expect(
        table(own, foes, { field: { first: 'b' } })
          .play('Strength')
          .greedy(),
      ).toBe('Send in A2');
    });

    it('follows every way that the dice can fall, at its chance', () => {
      const { scene } = table(mon(['Thunder', 'Fissure'])).battle;
      const dice = new Branches(scene.fighters.map(({ kit }) => kit));
      const ways = [];
      dice.open();
      do {
        const able = dice.roll(2, Purpose.status) === 1;
        ways.push([able ? dice.roll(6, Purpose.accuracy) : 0, Math.round(12 * dice.chance)]);
      } while (dice.next());
      expect(ways.join(' ')).toBe('2,4 5,1 6,1 0,6');
    });
  });

  it.each([
    [3, 150],
    [9, 8],
  ])('plays the same fights of %i a side whatever it remembers of earlier ones', (size, battles) => {
    const teams = [
      [mon(['U-turn', 'Thunder Wave']), mon(['Retaliate', 'Wish', 'Toxic']), mon(['Blizzard', 'Hypnosis'])],
      [mon(['Future Sight', 'Surf']), mon(['Thunder', 'Knock Off'], { item: 'Leftovers' }), mon(['Roar', 'Crunch'])],
    ];
    const setup = setupOf(...teams.map((team) => Array.from({ length: size }, (_, at) => team[at % 3])));
    const dice = new SeededDice(1, 'memory');
    const ends = (remember) => {
      const match = new Match(tiered.engine, setup, dice, { remember });
      return Array.from({ length: battles }, (_, number) => {
        dice.start(number);
        match.play();
        return [match.battle.round(), ...match.matchup.seats.map((_, seat) => match.battle.hp(seat))].join();
      });
    };
    expect(ends(true)).toEqual(ends(false));
  });
});
