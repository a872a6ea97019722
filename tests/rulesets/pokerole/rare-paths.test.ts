/** Rules that hold for an ordinary attack on one foe must hold on every rarer path too. */
import { describe, expect, it } from 'vitest';
import { loadScenario } from '../../support/host.js';
import { Outcome } from '../../../src/sim/battle.js';
import { d6, move, of, support, table } from './table.js';

const only = (keys) => ({ moves: [move('Hit', keys), move('Jab')] });
const using = (...effects) => ({ moves: [support('Hex', { effects }), move('Hit'), move('Ray', SPECIAL)] });
const SPECIAL = { category: 'special' };
const under = (weather, keys) => ({ field: { weather }, ...keys });
const statsOf = (game, seat) => game.battle.scene.fighters[seat].stats;

/** A with its ally C, against B. */
const withAlly = (a, c = {}) =>
  table(a, {}, { sheets: { C: c }, teams: { Pair: { together: ['A', 'C'] } }, matchups: [['Pair', 'B']] });
/** A against B and C together. */
const againstTwo = (a, b = {}) =>
  table(a, b, { sheets: { C: {} }, teams: { Pair: { together: ['B', 'C'] } }, matchups: [['A', 'Pair']] });

describe('a move with several targets', () => {
  it('may be evaded by an ally', async () => {
    const game = (await withAlly(only({ target: 'area' }))).do('Hit', of(2, 6));
    expect(game.actor()).toBe('C');
    expect(game.do('Evade', of(2, 5)).do('take the hit', of(3, 3)).hp()).toEqual([10, 10, 7]);
  });

  it('may be clashed by an ally', async () => {
    const game = (await withAlly(only({ target: 'area' }))).do('Hit', of(2, 6));
    expect(game.do('Clash', of(2, 4)).do('take the hit', of(3, 3)).hp()).toEqual([9, 9, 7]);
  });

  it('is evaded by a greedy ally that it would hurt, and taken by one that is immune', async () => {
    const quake = only({ target: 'area', power: 8 });
    const idle = { attributes: { insight: 1 }, moves: [support('Idle', { target: 'user' })] };
    const reaction = async (ally) => (await withAlly(quake, ally)).do('Hit', of(1, 6)).do('Reroll').favourite();
    expect([await reaction(idle), await reaction({ ...idle, types: ['Ghost'] })]).toEqual(['Evade', 'take the hit']);
  });

  it('reaches the rest after its user faints', async () => {
    const game = await withAlly({ ...only({ target: 'area' }), start: { hp: 1 } });
    expect(game.do('Hit', of(3, 6)).do('Clash', of(1, 4)).do('take the hit', of(3, 3)).hp()).toEqual([0, 9, 9]);
  });

  it("stops when its user's side has nobody left", async () => {
    const game = await againstTwo({ ...only({ target: 'all foes' }), start: { hp: 1 } });
    game.do('Hit', of(3, 6)).do('Clash', of(1, 4));
    expect([game.hp(), game.battle.outcome()]).toEqual([[0, 9, 10], Outcome.loss]);
  });

  it('cannot be evaded or clashed if it is aimed at the battlefield', async () => {
    expect((await table(only({ target: 'battlefield' }))).do('Hit', of(1, 6), of(2, 3)).hp()).toEqual([10, 8]);
  });

  it("aimed at the battlefield, blocks the foe and leaves its user's stats alone", async () => {
    const web = support('Web', { target: 'battlefield', blocks: true, effects: [{ stat: 'dexterity', change: -1 }] });
    const game = (await table({ moves: [web] }, {}, { bench: {} })).do('Web', of(1, 6));
    expect([statsOf(game, 0)[1], statsOf(game, 1)[1]]).toEqual([3, 2]);
    expect(game.choices()).not.toContain('switch to C');
  });

  it('heals its user once', async () => {
    const game = await againstTwo({ ...only({ target: 'all foes', heal: 'basic' }), start: { hp: 6 }, baseHp: 9 });
    expect(game.hit('Hit', of(1, 6), of(1, 3), of(1, 3)).hp()).toEqual([9, 9, 9]);
  });
});

describe('a change to an attribute', () => {
  const tough = { attributes: { vitality: 4 } };
  const sap = (stat, change) => using({ stat, change });

  it.each(['Hit', 'Ray'])('lowers the defense against %s with Vitality', async (name) => {
    const game = (await table(sap('vitality', -3), tough)).hit('Hex', of(1, 6)).do('pass');
    expect(game.hit(name, of(2, 6), of(4, 4)).hp()[1]).toBe(8);
  });

  it('raises the defenses with Vitality', async () => {
    const game = (await table(using({ stat: 'vitality', change: 2, on: 'user' }))).do('Hex', of(1, 6));
    expect(game.hit('Hit', of(1, 6), of(1, 1)).hp()[0]).toBe(9);
  });

  it.each([
    ['insight', 4],
    ['vitality', 3],
  ])('to %s leaves %i dice against a Special Defense that is Insight', async (stat, dice) => {
    const game = await table(sap(stat, -1), {}, { rules: { specialDefense: 'insight' } });
    expect(game.hit('Hex', of(1, 6)).do('pass').hit('Ray', of(2, 6), of(1, dice)).hp()[1]).toBe(9);
  });

  it('is worth a move to greedy when it lowers Vitality', async () => {
    const game = await table(sap('vitality', -5), { baseHp: 20, attributes: { vitality: 6 } });
    expect(game.do('Reroll').favourite()).toBe('Hex on B');
  });

  it('does not add to paralysis', async () => {
    const numb = { attributes: { dexterity: 6 }, start: { status: 'paralysis' } };
    const game = (await table(sap('dexterity', -1), numb)).hit('Hex', of(1, 6));
    expect(statsOf(game, 1)[1]).toBe(4);
  });

  it('may make the other attribute of an accuracy pool the better', async () => {
    const game = await table(sap('dexterity', -2), only({ accuracy: 'dexterity/strength + brawl' }));
    expect(game.hit('Hex', of(1, 6)).hit('Hit', of(1, 6), of(1, 3)).hp()[0]).toBe(9);
  });
});

describe('weather', () => {
  it.each([
    ['Rock', 0, 0],
    ['Rock', 2, 2],
    ['Psychic', 0, 1],
    ['Psychic', 2, 3],
  ])('Strong Winds: a Flying move on %s with %i successes deals %i', async (type, successes, damage) => {
    const game = await table(only({ type: 'Flying' }), { types: [type] }, under('Strong Winds'));
    expect(game.hit('Hit', of(1, 6), of(successes, 3)).hp()[1]).toBe(10 - damage);
  });

  it.each([
    ['Rain', 'Fire', 2],
    ['Sunny', 'Water', 2],
    ['Strong Winds', 'Flying', 4],
  ])('%s makes a %s move of set damage 3 deal %i', async (weather, type, damage) => {
    const game = await table(only({ type, setDamage: 3 }), {}, under(weather));
    expect(game.hit('Hit', of(1, 6)).hp()[1]).toBe(10 - damage);
  });

  it("Harsh Sun adds two dice to Flame Body's burn", async () => {
    const game = await table({}, { ability: 'Flame Body' }, under('Harsh Sun'));
    expect(game.hit('Hit', of(1, 6), of(1, 3), ...[1, 1, 1, 1, 6].map(d6)).statuses(0)).toEqual(['burn']);
  });

  it('a move that the weather forbids does not break the ice', async () => {
    const game = await table({ ...only({ type: 'Fire' }), start: { status: 'frozen' } }, {}, under('Typhoon'));
    expect(game.endRound(of(1, 3)).statuses(0)).toEqual(['frozen']);
  });

  it('adds its power to an attack on the ice', async () => {
    const game = await table({ ...only({ type: 'Water', power: 3 }), start: { status: 'frozen' } }, {}, under('Rain'));
    expect(game.endRound(of(5, 5)).statuses(0)).toEqual([]);
  });

  it('Strong Winds stops the block of a move, but not its forced switch', async () => {
    const game = await table(only({ blocks: true, forcesSwitch: true }), {}, under('Strong Winds', { bench: {} }));
    expect(game.hit('Hit', of(1, 6), of(1, 3), [[1, 1]]).log).toContain('C takes the place of B.');
  });
});

describe('statuses', () => {
  it.each([
    ['burn', { types: ['Fire'] }, 'none'],
    ['paralysis', { ability: 'Limber' }, 'none'],
    ['frozen', {}, 'Sunny'],
  ])('a starting %s is kept off by %o in weather %s, with a warning', async (status, keys, weather) => {
    const build = { types: ['Normal'], moves: [move('Hit')], start: { status }, ...keys };
    expect((await table(build, {}, under(weather))).statuses(0)).toEqual([]);
    const { warnings } = await loadScenario(
      under(weather, { ruleset: 'pokerole', builds: { A: build }, matchups: [['A', 'A']] }),
    );
    expect(warnings.map(({ message }) => message).join()).toContain(`starts without the status "${status}"`);
  });

  it('confusion takes a success from putting out a burn', async () => {
    const game = (await table(using({ status: 'confused' }), { start: { status: 'burn' } })).hit('Hex', of(1, 6));
    expect(game.do('Cure Burn', of(3, 3)).log.at(-1)).toContain('making 2 of 4');
  });

  it('a disabled move stays so on the bench, for five rounds', async () => {
    const game = await table(using({ status: 'disabled' }), {}, { bench: {} });
    game.do('pass').do('Hit', of(0, 6)).hit('Hex', of(1, 6)).do('switch to C');
    const disabled = [1, 2, 3, 4, 5].map(() => game.endRound().statuses(1).length);
    expect(disabled).toEqual([1, 1, 1, 1, 0]);
  });

  it('lethal poison counts though the weather alone would have made it faint', async () => {
    const dying = { baseHp: 1, attributes: { vitality: 1 }, start: { status: 'bad poison', hp: 1 } };
    const rules = { lethalDamage: true, statuses: { poisonDamage: 2 } };
    expect((await table(dying, {}, under('Hail', { rules }))).endRound().log).toContain('A dies of its wounds.');
  });

  it('lethal damage equal to total HP kills one that has been healed', async () => {
    const rest = { moves: [support('Rest', { heal: 'complete' })] };
    const game = await table(
      { moves: ['Hit', 'Jab'].map((name) => move(name, { lethal: true, setDamage: 5 })) },
      rest,
      {
        rules: { lethalDamage: true },
      },
    );
    expect(game.hit('Hit', of(1, 6)).do('Rest', of(2, 6)).hit('Jab', of(2, 6)).log).toContain('B dies of its wounds.');
  });
});

describe('other paths', () => {
  it('Destiny Bond takes one whose clash made its user faint', async () => {
    const bonded = { start: { hp: 1 }, moves: [support('Bond', { destinyBond: true }), move('Hit')] };
    const game = (await table(bonded)).do('Bond', of(3, 6)).do('pass').do('Hit', of(4, 6)).do('Clash', of(2, 4));
    expect(game.battle.outcome()).toBe(Outcome.draw);
  });

  it('a barrier takes 1 from set damage', async () => {
    const game = await table({ moves: [support('Wall', { physicalBarrier: true })] }, only({ setDamage: 3 }));
    expect(game.do('Wall', of(1, 6)).hit('Hit', of(1, 6)).hp()[0]).toBe(8);
  });

  it('a successive move heals once a round', async () => {
    const game = await table(only({ successive: 5, heal: 'basic' }));
    expect(game.hit('Hit', of(1, 6), of(1, 3)).actor()).toBe('B');
  });

  it('a successive move is charged only once', async () => {
    const game = (await table(only({ successive: 2, charge: true }))).do('Hit').do('pass');
    expect(game.hit('Hit', of(2, 6), of(1, 3)).hit('Hit', of(3, 6), of(1, 3)).hp()[1]).toBe(8);
  });

  it('a reaction that only ignoring pain could make work is offered', async () => {
    const game = (await table({}, { start: { hp: 5 } })).do('Hit', of(5, 6));
    expect(game.do('Ignore Pain').do('Evade', of(5, 5)).hp()[1]).toBe(5);
  });
});

describe('two abilities that change the field', () => {
  const willed = (ability, insight, keys) => ({ ability, attributes: { insight }, ...keys });

  it('leave the terrain to the one with more Will', async () => {
    const { log } = await table(willed('Electric Surge', 5), willed('Misty Surge', 1));
    expect(log.filter((line) => /Surge|terrain/.test(line))).toEqual([
      'A has Electric Surge.',
      'The terrain does not change.',
    ]);
  });

  it('give the weather back to the one that stays', async () => {
    const ailing = willed('Drizzle', 5, { start: { hp: 1, status: 'poison' } });
    const game = await table(willed('Drought', 1), ailing, { bench: {}, teams: { Team: { together: ['B', 'C'] } } });
    expect(game.endRound().log.findLast((line) => line.startsWith('The weather'))).toMatch(/now: Sun/);
  });
});

it('spares a Soundproof singer its own Perish Song', async () => {
  const game = (await table({ ability: 'Soundproof', moves: ['Perish Song'] })).hit('Perish Song', of(1, 2));
  for (let round = 0; round < 4; round++) game.endRound();
  expect(game.hp()).toEqual([10, 0]);
});
