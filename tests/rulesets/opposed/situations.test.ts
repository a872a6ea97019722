import { expect, it } from 'vitest';
import { opposed } from '../../../src/rulesets/opposed/index.js';
import { UNNUMBERED } from '../../../src/rulesets/opposed/tactics/situations.js';
import { NOBODY } from '../../../src/sim/battle.js';
import { SeededDice } from '../../../src/sim/dice.js';
import { Match } from '../../../src/sim/match.js';
import { favourites } from '../../../src/sim/styles/greedy.js';
import { mon, resolve } from './table.js';

const TYPES = ['Fire', 'Water', 'Grass', 'Ghost', 'Normal'];
const MOVES = ['Tackle', 'Scratch', 'Ember', 'Water Gun', 'Vine Whip', 'Lick', 'Growl'];
const HELD = ['Choice Band', 'Leftovers', 'Black Sludge', 'Sitrus Berry', 'Life Orb'];
const BAG = ['Potion', 'Super Potion', 'Max Potion', 'Revive'];

/** Sides of one to four, some with twins, items or orders. */
function madeUp(number) {
  const dice = new SeededDice(number, 'sides');
  const roll = (sides) => dice.roll(sides, 0);
  const pick = (list) => list[roll(list.length) - 1];
  const some = (list, count) => Array.from({ length: count }, () => pick(list));
  const rules = { fatigueGrows: roll(3) === 1 };
  const member = (name) => {
    const stats = { hp: 15 + roll(40), atk: 5 + roll(20), def: 5 + roll(20), spe: roll(3) };
    const held = roll(4) === 1 && { item: pick(HELD) };
    const sheet = mon(stats, { types: [pick(TYPES)], moves: [...new Set(some(MOVES, roll(3)))], ...held });
    const [always, never] = [roll(12) === 1 ? ['Potion'] : [], roll(12) === 1 ? [pick(MOVES)] : []];
    return { name, build: resolve(name, sheet, rules).build, tactics: { style: 'greedy', always, never } };
  };
  const side = (name) => {
    const members = ['A', 'B', 'C'].slice(0, roll(3)).map(member);
    if (roll(4) === 1) members.push({ ...members.at(-1), name: 'Twin' });
    return { name, trainers: [{ items: some(BAG, roll(4) - 1), members }] };
  };
  const sides = [side('Left'), side('Right')];
  return { ruleset: 'opposed', rules: opposed.rules.parse(rules), field: {}, maxRounds: 40, sides };
}

it('gives greedy the same favourites in situations of one number', () => {
  const faults = [];
  let repeats = 0;
  for (let number = 0; number < 60; number++) {
    const dice = new SeededDice(number, 'battles');
    const { battle, players } = new Match(opposed.engine, madeUp(number), dice);
    const known = new Map();
    for (let i = 0; i < 40; i++) {
      dice.start(i);
      battle.reset();
      for (let seat = battle.toAct(); seat !== NOBODY; seat = battle.toAct()) {
        const situation = battle.situationNumber();
        const best = favourites.subarray(0, players[seat].rank(battle, seat)).join();
        if (known.has(situation)) repeats++;
        if ((known.get(situation) ?? best) !== best) faults.push({ number, situation, best });
        if (situation !== UNNUMBERED) known.set(situation, best);
        battle.apply(players[seat].choose(battle, seat));
      }
    }
  }
  expect(faults).toEqual([]);
  expect(repeats).toBeGreaterThan(20_000);
});

it('remembers choices without changing them', () => {
  const play = (setup, remember) => {
    const dice = new SeededDice(1, 'battles');
    const match = new Match(opposed.engine, setup, dice, { remember });
    return Array.from({ length: 20 }, (_, number) => {
      dice.start(number);
      match.play();
      return [match.battle.round(), ...match.matchup.seats.map((_, seat) => match.battle.hp(seat))];
    });
  };
  for (let number = 0; number < 40; number++) expect(play(madeUp(number), true)).toEqual(play(madeUp(number), false));
});
