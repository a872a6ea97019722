/** The moves, abilities and held items that have a rule of their own, on scripted dice. */
import { describe, expect, it } from 'vitest';
import { dexOf } from '../../../src/dex/dex.js';
import { ITEM_NAMES } from '../../../src/rulesets/pokerole/catalog/items.js';
import { RULE_NAMES } from '../../../src/rulesets/pokerole/catalog/moves/index.js';
import { d6, move, of, table } from './table.js';

/** The dex's move, with the 6 dice of accuracy that Hit has. */
const named = (name, keys) => ({ name, accuracy: 'dexterity + brawl', reducedAccuracy: 0, priority: 0, ...keys });
const knowing = (name, keys) => ({ moves: [named(name, keys), move('Hit')] });
const only = (keys) => ({ moves: [move('Hit', keys), move('Jab')] });
const under = (weather) => ({ field: { weather } });
const fighter = (game, seat) => game.battle.scene.fighters[seat];
const [STRENGTH, DEXTERITY, DEFENSE] = [0, 1, 11];
const withAlly = (a, c = {}) =>
  table(a, {}, { sheets: { C: c }, teams: { Pair: { together: ['A', 'C'] } }, matchups: [['Pair', 'B']] });
const [ONE, TWO] = [of(1, 6), of(2, 6)];

it('names only what the dex has', () => {
  const { moves, items } = dexOf(9);
  expect(RULE_NAMES.filter((name) => moves.get(name)?.name !== name)).toEqual([]);
  expect(ITEM_NAMES.filter((name) => items.get(name) !== name)).toEqual([]);
});

describe('a damage pool', () => {
  // Strength and Special are 3, against defenses of 2.
  it.each([
    ['Low Kick', {}, { weight: 120 }, 4],
    ['Heavy Slam', { weight: 400 }, {}, 6],
    ['Eruption', { start: { hp: 7 } }, {}, 4],
    ['Flail', { start: { hp: 7 } }, {}, 5],
    ['Gyro Ball', {}, { attributes: { dexterity: 5 } }, 4],
    ['Foul Play', {}, { attributes: { strength: 6 } }, 7],
    ['Seismic Toss', { attributes: { strength: 9 } }, {}, 3],
    ['Acrobatics', { item: 'Shed Shell' }, {}, 3],
    ['Hex', {}, { start: { status: 'poison' } }, 5],
    ['Facade', { start: { status: 'poison' } }, {}, 7],
    ['Frost Breath', {}, {}, 5],
    ['Tackle', { ability: 'Technician' }, {}, 4],
    ['Tackle', { ability: 'Adaptability', types: ['Normal'] }, {}, 5],
    ['Tackle', { ability: 'Pixilate' }, { types: ['Ghost'] }, 4],
    ['Tackle', { ability: 'Scrappy' }, { types: ['Ghost'] }, 3],
    ['Tackle', { ability: 'Guts', start: { status: 'poison' } }, {}, 5],
    ['Tackle', { item: 'Silk Scarf' }, {}, 4],
    ['Tackle', { item: 'Choice Band' }, {}, 2],
    ['Strength', { item: 'Choice Band' }, {}, 6],
  ])('of %s from %j at %j has %i dice', async (name, a, b, dice) => {
    const game = await table({ ...knowing(name), ...a }, b, { initiative: [6, 1] });
    expect(game.hit(name, ONE, of(2, dice)).hp()[1]).toBeLessThan(10);
  });

  it('of Weather Ball follows the weather in type and dice', async () => {
    const game = await table(knowing('Weather Ball'), { types: ['Fire'] }, under('Rain'));
    expect(game.hit('Weather Ball', ONE, of(2, 6)).hp()[1]).toBe(7);
  });

  it('of Counter is the blow taken and 2', async () => {
    const game = await table(knowing('Counter'));
    expect(game.choices()).not.toContain('Counter on B');
    expect(game.do('pass').hit('Hit', ONE, of(1, 3)).hit('Counter', ONE, of(4, 7)).hp()[1]).toBe(7);
  });

  it('of Rollout grows with each hit', async () => {
    const game = (await table(knowing('Rollout'))).hit('Rollout', ONE, of(1, 2));
    expect(game.hit('Rollout', TWO, of(3, 3)).hp()[1]).toBe(6);
  });

  it('of Stomping Tantrum grows after a miss', async () => {
    const game = (await table(knowing('Stomping Tantrum'))).do('Hit', of(0, 6)).do('pass');
    expect(game.hit('Stomping', TWO, of(1, 6)).hp()[1]).toBe(9);
  });
});

describe('shields', () => {
  it('Protect takes 3 from the damage, not from the dice', async () => {
    const game = (await table(knowing('Protect'), only({ power: 4 }))).do('Protect', ONE);
    expect(game.hit('Hit', ONE, of(5, 5)).hp()[0]).toBe(8);
  });

  it("Obstruct lowers the attacker's Defense", async () => {
    const game = (await table(knowing('Obstruct'))).do('Obstruct', ONE).hit('Hit', ONE);
    expect([0, 1].map((seat) => fighter(game, seat).stats[DEFENSE])).toEqual([2, 0]);
  });

  it('Wide Guard covers an ally', async () => {
    const game = (await withAlly(knowing('Wide Guard'))).do('Wide Guard', ONE).do('pass');
    expect(game.hit('Hit on C', ONE, of(3, 3)).hp()).toEqual([10, 10, 10]);
  });

  it('a Substitute costs 2 HP and takes a hit', async () => {
    const game = (await table(knowing('Substitute'))).do('Substitute', ONE).hit('Hit', ONE, of(3, 3));
    expect([game.hp()[0], game.do('pass').hit('Jab', TWO, of(1, 3)).hp()[0]]).toEqual([8, 7]);
  });
});

describe('moves', () => {
  it('Fake Out works only in the first round', async () => {
    const game = await table(knowing('Fake Out'));
    expect([game.choices()[0], game.endRound().choices()[0]]).toEqual(['Fake Out on B', 'Hit on B']);
  });

  it('Sucker Punch needs a foe that has attacked', async () => {
    expect((await table(knowing('Sucker Punch'))).hit('Sucker', ONE).hp()[1]).toBe(10);
    const game = (await table(knowing('Sucker Punch'))).do('pass').do('Hit', of(0, 6));
    expect(game.hit('Sucker', ONE, of(1, 4)).hp()[1]).toBe(8);
  });

  it('Trick Room turns the order round for the three rounds after its own', async () => {
    const game = (await table(knowing('Trick Room'))).do('Trick Room', ONE);
    expect([1, 2, 3, 4].map(() => game.endRound().actor())).toEqual(['B', 'B', 'B', 'A']);
  });

  it('Tailwind adds 2 Dexterity for four rounds', async () => {
    const game = (await table(knowing('Tailwind'))).do('Tailwind', ONE);
    expect([1, 2, 3, 4].map(() => fighter(game.endRound(), 0).stats[DEXTERITY])).toEqual([5, 5, 5, 3]);
  });

  it.each([
    ['U-turn', 4, 'C'],
    ['Volt Switch', 4, 'A'],
  ])('after %s of %i dice, the next to act is %s', async (name, dice, next) => {
    const game = (await table({}, knowing(name), { bench: {} })).do('Hit', of(0, 6)).hit(name, ONE, of(1, dice));
    expect(game.do('switch to C').do('Jab', of(0, 6)).actor()).toBe(next);
  });

  it('Follow Me draws an attack, and Helping Hand adds 2 dice to both rolls', async () => {
    const drawn = (await withAlly(knowing('Follow Me'))).do('Follow Me', ONE).do('pass');
    expect(drawn.hit('Hit on C', ONE, of(2, 3)).hp()).toEqual([8, 10, 10]);
    const helped = (await withAlly(knowing('Helping Hand'))).do('Helping Hand on C', ONE);
    expect(helped.hit('Hit on B', of(1, 8), of(5, 5)).hp()[2]).toBe(5);
  });

  it('Taunt bars support moves, and Encore all but what was used', async () => {
    const taunted = (await table(knowing('Taunt'), knowing('Growl'))).hit('Taunt', ONE);
    expect(taunted.choices()[0]).toBe('Hit on A');
    const held = (await table(knowing('Encore'))).do('pass').do('Jab', of(0, 6)).hit('Encore', ONE).endRound();
    expect(held.do('pass').choices().slice(0, 2)).toEqual(['Jab on A', 'pass']);
  });

  it('Leech Seed costs Will and feeds its user', async () => {
    const game = (await table({ ...knowing('Leech Seed'), start: { hp: 8 } })).hit('Leech Seed', ONE);
    expect([game.endRound(of(1, 1)).hp(), fighter(game, 0).will]).toEqual([[9, 9], 3]);
  });

  it("Pluck eats its target's berry", async () => {
    const game = await table({ ...knowing('Pluck'), start: { hp: 6 } }, { item: 'Sitrus Berry' });
    expect(game.hit('Pluck', ONE, of(1, 3)).hp()).toEqual([8, 9]);
  });

  it('Wrap blocks and hurts', async () => {
    const game = (await table(knowing('Wrap'), {}, { bench: {} })).hit('Wrap', ONE, of(1, 2));
    expect(game.choices()).not.toContain('switch to C');
    expect(game.endRound(of(2, 2)).hp()[1]).toBe(7);
  });

  it.each([
    ['Wish', 9],
    ['Life Dew', 7],
  ])('%s leaves %i HP at the end of the round', async (name, hp) => {
    expect((await table({ ...knowing(name), start: { hp: 6 } })).do(name, ONE).endRound().hp()[0]).toBe(hp);
  });

  it('Rest sleeps through the next round, without a roll', async () => {
    const game = (await table({ ...knowing('Rest'), start: { hp: 6 } })).do('Rest', ONE);
    expect([game.endRound().statuses(0), game.endRound().statuses(0)]).toEqual([['sleep'], []]);
  });

  it.each([
    ['Sunny', 0],
    ['none', 1],
    ['Rain', 2],
  ])('in weather %s Solar Beam charges %i times', async (weather, charges) => {
    const game = await table(knowing('Solar Beam'), {}, under(weather));
    for (let left = charges; left > 0; left--) game.do('Solar Beam').do('pass');
    expect(game.hit('Solar Beam', of(charges + 1, 6), of(1, 6)).hp()[1]).toBe(9);
  });

  it('Fly is out of range, except in mud', async () => {
    expect((await table(knowing('Fly'))).do('Fly').hit('Hit', ONE).hp()[0]).toBe(10);
    expect((await table(knowing('Fly'), {}, under('Muddy'))).do('Fly').hit('Hit', ONE, of(1, 3)).hp()[0]).toBe(9);
  });

  it.each([
    ['Stealth Rock', 'Flying', 9],
    ['Spikes', 'Flying', 10],
    ['Spikes', 'Normal', 9],
  ])('%s leaves a %s newcomer %i HP', async (name, type, hp) => {
    const game = (await table(knowing(name), {}, { bench: { types: [type] } })).do(name, ONE);
    expect(game.do('switch to C').hp()[2]).toBe(hp);
  });

  it('Thousand Arrows meets what lies beneath an immunity', async () => {
    const game = await table(knowing('Thousand Arrows'), { types: ['Flying', 'Steel'] });
    expect(game.hit('Thousand', ONE, of(1, 4)).hp()[1]).toBe(8);
  });

  it("Curse is a Ghost's alone", async () => {
    expect(fighter((await table(knowing('Curse'))).do('Curse', ONE), 0).stats[STRENGTH]).toBe(4);
    const game = (await table({ ...knowing('Curse'), types: ['Ghost'] })).hit('Curse', ONE, of(2, 5));
    expect(game.do('Hit', ONE).hp()).toEqual([8, 10]);
  });
});

describe('abilities', () => {
  it('Intimidate and weather last while their holder is in play', async () => {
    const game = await table({}, { ability: 'Intimidate' }, { bench: { ability: 'Sand Stream' } });
    expect(fighter(game, 0).stats[STRENGTH]).toBe(2);
    expect(fighter(game.do('pass').do('switch to C'), 0).stats[STRENGTH]).toBe(3);
    for (let round = 0; round < 5; round++) game.endRound();
    expect(game.do('pass').do('switch to B').endRound().hp()[0]).toBe(5);
  });

  it.each([
    [{ ability: 'Defiant' }, 4],
    [{ ability: 'Contrary' }, 4],
    [{ ability: 'Inner Focus' }, 3],
    [{ ability: 'Flower Veil' }, 3],
    [{ ability: 'Mirror Armor' }, 3],
    [{ item: 'White Herb' }, 3],
  ])('Intimidate leaves %j with Strength %i', async (a, strength) => {
    expect(fighter(await table(a, { ability: 'Intimidate' }), 0).stats[STRENGTH]).toBe(strength);
  });

  it('Unburden follows a knocked-off item, and Chlorophyll the sun', async () => {
    const game = await table(knowing('Knock Off'), { ability: 'Unburden', item: 'Leftovers' });
    expect(fighter(game.hit('Knock Off', ONE, of(1, 3)), 1).stats[DEXTERITY]).toBe(5);
    const sunny = (await table(knowing('Sunny Day'), { ability: 'Chlorophyll' })).do('Sunny Day', ONE);
    expect(fighter(sunny, 1).stats[DEXTERITY]).toBe(5);
  });

  it('Pressure halves Will', async () => {
    expect(fighter(await table({}, { ability: 'Pressure' }), 0).will).toBe(2);
  });

  it('Rough Skin and Cursed Body answer a hit', async () => {
    expect((await table({}, { ability: 'Rough Skin' })).hit('Hit', ONE, of(1, 3), of(1, 1)).hp()).toEqual([9, 9]);
    const game = (await table({}, { ability: 'Cursed Body' })).hit('Hit', ONE, of(1, 3), d6(6), d6(1), d6(1));
    expect(game.endRound().choices()[0]).toBe('Jab on B');
  });

  it('Regenerator heals on the bench', async () => {
    const game = await table({}, { ability: 'Regenerator', start: { hp: 3 } }, { bench: {} });
    expect(game.do('pass').do('switch to C').hp()[1]).toBe(7);
  });
});

describe('against set damage', () => {
  it.each([
    [3, {}, { ability: 'Multiscale' }, 8],
    [3, {}, { ability: 'Disguise' }, 10],
    [12, {}, { ability: 'Sturdy' }, 1],
    [12, {}, { item: 'Focus Sash' }, 1],
    [5, {}, { item: 'Sitrus Berry' }, 7],
    [5, { ability: 'Unnerve' }, { item: 'Sitrus Berry' }, 5],
    [3, {}, { item: 'Chople Berry', types: ['Normal'] }, 8],
  ])('of %i from %j, %j is left with %i HP', async (setDamage, a, b, hp) => {
    expect((await table({ ...only({ setDamage, type: 'Fighting' }), ...a }, b)).hit('Hit', ONE).hp()[1]).toBe(hp);
  });
});

it('Leftovers heals three times', async () => {
  const game = await table({ item: 'Leftovers', start: { hp: 2 } });
  expect([1, 2, 3, 4].map(() => game.endRound().hp()[0])).toEqual([3, 4, 5, 5]);
});

it.each([
  [true, 10],
  [false, 9],
])('with painOnVitality %s, one success on Vitality in pain leaves %i HP', async (painOnVitality, hp) => {
  const hurt = { ...only({ accuracy: 'vitality + brawl', setDamage: 1 }), start: { hp: 3 } };
  expect((await table(hurt, {}, { rules: { painOnVitality } })).hit('Hit', of(1, 5)).hp()[1]).toBe(hp);
});

it('a trainer in the fray strikes a blow a round', async () => {
  const game = await table({ tactics: { always: ['Enter the Fray'] } });
  const misses = [of(0, 6), of(0, 6)];
  game.do('pass').do('pass').do('Enter the Fray', misses[0]).do('pass', misses[1]).do('pass');
  expect(game.do('strike a blow', of(1, 4), of(0, 6)).hp()[1]).toBe(9);
});
