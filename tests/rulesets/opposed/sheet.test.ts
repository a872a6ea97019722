import { describe, expect, it } from 'vitest';
import { dexOf } from '../../../src/dex/dex.js';
import { opposed } from '../../../src/rulesets/opposed/index.js';
import { loadScenario } from '../../support/host.js';
import { Outcome } from '../../../src/sim/battle.js';
import { SeededDice } from '../../../src/sim/dice.js';
import { Match } from '../../../src/sim/match.js';
import { resolve } from './table.js';

const rules = opposed.rules.parse({});

describe('a sheet', () => {
  it.each([
    ['Croagunk', 3, 'Bold', [16, 8, 8, 9, 8, 8]],
    ['Teddiursa', 2, 'Jolly', [15, 8, 7, 6, 7, 7]],
  ])('gives %s the stats that its forum posted', (name, level, nature, stats) => {
    expect(Object.values(resolve(name, { level, nature }).build.stats)).toEqual(stats);
  });

  it('is told of everything that has no rule', () => {
    const moves = ['Dream Eater', 'Hypnosis', 'Explosion'];
    const sheet = { level: 30, moves, ability: 'Levitate', item: 'Light Clay', start: { status: 'burn' } };
    expect(resolve('Gastly', sheet).messages).toEqual([
      'Gastly never uses Hypnosis: status moves have no rule here.',
      "Gastly's ability, Levitate, has no rule here and does nothing.",
      "Gastly's held item, Light Clay, has no rule here and does nothing.",
      "Gastly's status, burn, has no rule here and does nothing.",
    ]);
    expect(resolve('Squirtle', { level: 5, moves: ['Tackle'], ability: 'none' }).problems).toEqual([]);
  });

  it('is told once for the whole scenario that attacks lose their effects, and its profile says which', async () => {
    const builds = { Charmander: ['Ember'], Gastly: ['Lick', 'Shadow Ball'], Squirtle: ['Tackle'] };
    const sheets = Object.entries(builds).map(([name, moves]) => [name, { level: 12, moves }]);
    const { warnings } = await loadScenario({ ruleset: 'opposed', builds: Object.fromEntries(sheets) });
    expect(warnings.map(({ message }) => message)).toEqual([expect.stringContaining('only by type and category')]);
    const { lines } = opposed.profile(resolve(...sheets[1]).build);
    expect(lines.at(-1)).toBe('The effects of Lick and Shadow Ball have no rule here');
  });

  it('without moves gets attacks that it has learned by its level', () => {
    const names = resolve('Squirtle', { level: 10 }).build.attacks.map(({ name }) => name);
    expect(names).toEqual(expect.arrayContaining(['Tackle', 'Water Gun']));
    expect(names).not.toContain('Hydro Pump');
  });

  it('refuses more HP than the maximum, and an unknown nature', () => {
    expect(resolve('Squirtle', { level: 5, start: { hp: 99 } }).messages[0]).toMatch(/maximum is 20/);
    expect(resolve('Squirtle', { level: 5, nature: 'Jolley' }).problems[0].hint).toBe('Did you mean "Jolly"?');
  });

  it('keeps the move Counter apart from the counter-attack', () => {
    const { build } = resolve('Wobbuffet', { level: 5, moves: ['Counter'] });
    expect(opposed.optionNames(build, rules)).toEqual(['Counter (move)', 'Counter', 'Switch']);
  });

  it('cannot fight two against one', async () => {
    const teams = { Pair: { together: ['Squirtle', 'Squirtle'] }, Solo: ['Squirtle'] };
    const scenario = { ruleset: 'opposed', builds: { Squirtle: { level: 5 } }, teams };
    await expect(loadScenario(scenario)).rejects.toThrow('only one against one');
  });
});

describe('the whole dex', () => {
  it('plays every species and every move to an end', () => {
    const { species, moves } = dexOf(6);
    const dice = new SeededDice(1, 'dex');
    const side = (build) => ({
      name: 'Side',
      trainers: [{ items: [], members: [{ name: 'It', build, tactics: { style: 'greedy', always: [], never: [] } }] }],
    });
    expect(species.all.length).toBeGreaterThan(moves.all.length);
    species.names.forEach((name, i) => {
      const level = dice.roll(100, 0);
      const foe = resolve(species.names.at(-1 - i), { level, moves: [moves.names[i % moves.all.length]] });
      const sides = [side(resolve(name, { level }).build), side(foe.build)];
      const match = new Match(opposed.engine, { ruleset: 'opposed', rules, field: {}, maxRounds: 30, sides }, dice);
      match.play();
      expect(match.battle.outcome()).not.toBe(Outcome.ongoing);
    });
  });
});

describe('the market', () => {
  const { market } = opposed;
  const shop = { rules, dice: new SeededDice(1, 'market') };

  it('makes legal builds, which come back from their sheets', () => {
    let build = market.sample({ level: 15 }, shop);
    for (let i = 0; i < 100; i++) {
      build = market.neighbour(build, { level: 15 }, shop) ?? build;
      const again = resolve('Renamed', market.toSheet(build, rules));
      expect(again.build).toEqual(build);
      expect(again.messages).toEqual([]);
    }
  });

  it('keeps what an anchor has', () => {
    const { build } = resolve('Squirtle', { level: 12, nature: 'Bold', aim: 7, moves: ['Tackle'] });
    const anchor = { build, keep: 'everything' };
    let made = market.sample({ level: 12 }, shop, anchor);
    for (let i = 0; i < 30; i++) made = market.neighbour(made, { level: 12 }, shop, anchor) ?? made;
    expect(made).toMatchObject({ species: 'Squirtle', nature: 'Bold', aim: 7 });
    expect(made.attacks[0].name).toBe('Tackle');
    expect(made.attacks.length).toBeGreaterThan(1);
  });
});
