import { describe, expect, it } from 'vitest';
import { Outcome } from '../../../src/sim/battle.js';
import { d6, move, of, support, table } from './table.js';

const only = (keys) => ({ moves: [move('Hit', keys), move('Jab')] });
const giving = (status, chanceDice) => only({ category: 'support', effects: [{ status, chanceDice }] });
const having = (status, keys) => ({ start: { status }, ...keys });

describe('statuses', () => {
  it.each([
    ['burn', 1],
    ['burn 2', 2],
    ['burn 3', 3],
    ['poison', 1],
    ['bad poison', 1],
  ])('%s deals %i a round', async (status, damage) => {
    expect((await table(having(status))).endRound().hp()).toEqual([10 - damage, 10]);
  });

  it('hurt all at once, so that both may faint', async () => {
    const dying = { start: { hp: 1, status: 'poison' } };
    expect((await table(dying, dying)).endRound().battle.outcome()).toBe(Outcome.draw);
  });

  it.each([
    ['burn', 'Fire'],
    ['paralysis', 'Electric'],
    ['frozen', 'Ice'],
    ['poison', 'Steel'],
    ['bad poison', 'Poison'],
  ])('%s spares %s', async (status, type) => {
    expect((await table(giving(status))).hit('Hit', of(1, 6)).statuses(1)).toEqual([status]);
    expect((await table(giving(status), { types: [type] })).hit('Hit', of(1, 6)).statuses(1)).toEqual([]);
  });

  it('a burn is put out by four successes in all', async () => {
    const game = (await table(having('burn'))).do('Cure Burn', of(3, 3)).do('pass');
    expect(game.statuses(0)).toEqual(['burn']);
    expect(game.do('Cure Burn', of(1, 3)).statuses(0)).toEqual([]);
  });

  it('paralysis takes 2 Dexterity', async () => {
    expect((await table(having('paralysis'))).hit('Hit', of(1, 4), of(1, 3)).hp()[1]).toBe(9);
  });

  it('ice is worn down, or broken by a super-effective move', async () => {
    const game = await table(having('frozen'));
    expect([game.actor(), game.endRound(of(3, 3)).statuses(0)]).toEqual(['B', ['frozen']]);
    expect(game.endRound(of(2, 3)).statuses(0)).toEqual([]);
    expect((await table(having('frozen', only({ type: 'Rock' })))).endRound().statuses(0)).toEqual([]);
  });

  it('sleep ends at five Insight successes, each roll an action', async () => {
    const game = (await table(having('sleep'), {}, { opening: [of(2, 2)] })).do('pass', of(2, 2)).do('pass', of(1, 2));
    expect(game.do('pass').hit('Hit', of(3, 6)).hp()[1]).toBe(10);
  });

  it('confusion takes a success and hurts on a failure, unless lifted, for five rounds', async () => {
    const game = await table(having('confused'), {}, { opening: [of(1, 2)] });
    expect(game.do('Hit', of(1, 6)).hp()).toEqual([9, 10]);
    expect(game.endRound(of(2, 2)).hit('Hit', of(1, 6), of(1, 3)).hp()).toEqual([9, 9]);
    expect(game.endRound(of(0, 2)).endRound(of(0, 2)).endRound(of(0, 2)).endRound().statuses(0)).toEqual([]);
  });

  it('confusion does not hurt through Magic Guard', async () => {
    const game = await table({ ...having('confused'), ability: 'Magic Guard' }, {}, { opening: [of(1, 2)] });
    expect(game.do('Hit', of(1, 6)).hp()).toEqual([10, 10]);
  });

  it('love halves damage, and needs another gender', async () => {
    const game = (await table({ gender: 'f', ...giving('in love') }, { gender: 'm' })).hit('Hit', of(1, 6));
    expect(game.hit('Hit', of(1, 6), of(3, 3)).hp()[0]).toBe(9);
    expect(
      (await table({ gender: 'm', ...giving('in love') }, { gender: 'm' })).hit('Hit', of(1, 6)).statuses(1),
    ).toEqual([]);
  });

  it('a flinch costs the next action', async () => {
    const game = (await table(giving('flinch'))).hit('Hit', of(1, 6));
    expect([game.actor(), game.do('pass').hit('Hit', of(1, 6)).hp()[0]]).toEqual(['A', 10]);
  });

  it('the last move used is disabled', async () => {
    const game = (await table(giving('disabled'))).do('Jab', of(0, 6)).do('Jab', of(0, 6)).hit('Hit', of(2, 6));
    expect(game.endRound().do('pass').choices().slice(0, 2)).toEqual(['Hit on A', 'Struggle on A']);
  });
});

describe('weathers and terrains', () => {
  const under = (weather, a, b) => table(a, b, { field: { weather } });

  it.each([
    ['Sunny', 'Fire', 4, 2],
    ['Sunny', 'Water', 3, 1],
    ['Harsh Sun', 'Fire', 4, 2],
    ['Rain', 'Water', 4, 2],
    ['Rain', 'Fire', 3, 1],
    ['Typhoon', 'Water', 4, 2],
    ['Strong Winds', 'Flying', 3, 3],
    ['Electric Poles', 'Electric', 4, 2],
  ])('%s gives %s %i dice, and %i damage from two successes', async (weather, type, dice, damage) => {
    expect((await under(weather, only({ type }))).hit('Hit', of(1, 6), of(2, dice)).hp()[1]).toBe(10 - damage);
  });

  it.each([
    ['Harsh Sun', 'Water'],
    ['Typhoon', 'Fire'],
  ])('%s forbids %s', async (weather, type) => {
    expect((await under(weather, only({ type }))).choices()[0]).toBe('Jab on B');
  });

  it.each([
    ['Sunny', 'frozen'],
    ['Harsh Sun', 'frozen'],
    ['Typhoon', 'burn'],
  ])('%s prevents %s', async (weather, status) => {
    expect((await under(weather, giving(status))).hit('Hit', of(1, 6)).statuses(1)).toEqual([]);
  });

  it.each([
    ['Sunny', 5],
    ['none', 3],
    ['Rain', 1],
    ['Sandstorm', 1],
    ['Hail', 1],
    ['Typhoon', 0],
  ])('%s lets sunlight heal %i', async (weather, hp) => {
    const game = await under(weather, { start: { hp: 2 }, moves: [support('Bask', { heal: 'basic', sunHeal: true })] });
    expect(game.do('Bask', of(2, 6)).hp()[0]).toBe(2 + hp);
  });

  it.each([
    ['Harsh Sun', 10],
    ['Typhoon', 10],
    ['Strong Winds', 10],
    ['Rain', 9],
  ])('hail called up in %s leaves %i HP', async (weather, hp) => {
    const game = await under(weather, { moves: [support('Call', { weather: 'Hail' })] });
    expect(game.do('Call', of(1, 6)).endRound().hp()[1]).toBe(hp);
  });

  it.each([
    ['Sandstorm', 'Rock', 'special'],
    ['Hail', 'Ice', 'physical'],
  ])('%s spares and hardens %s', async (weather, type, category) => {
    const game = await under(weather, only({ type: 'Dark', category }), { types: [type] });
    expect(game.hit('Hit', of(1, 6), of(2, 2)).endRound().hp()).toEqual([9, 8]);
  });

  it('harsh sun fans burns, and rain puts them out', async () => {
    expect((await under('Harsh Sun', giving('burn', 1))).hit('Hit', of(1, 6), d6(1), d6(1), d6(6)).statuses(1)).toEqual(
      ['burn'],
    );
    expect((await under('Rain', having('burn 3'))).do('Cure Burn', of(1, 3)).statuses(0)).toEqual([]);
  });

  it('strong winds shelter Flying, and blow barriers away', async () => {
    const game = await under('Strong Winds', only({ type: 'Ice' }), { types: ['Flying'] });
    expect(game.hit('Hit', of(1, 6), of(2, 3)).hp()[1]).toBe(8);
    for (const [weather, hp] of [
      ['Strong Winds', 8],
      ['none', 9],
    ]) {
      const walled = await under(weather, { moves: [support('Wall', { target: 'user', physicalBarrier: true })] });
      expect(walled.do('Wall', of(1, 6)).hit('Hit', of(1, 6), of(2, 3)).hp()[0]).toBe(hp);
    }
  });

  it('fog takes a success', async () => {
    expect((await under('Fog')).do('Hit', of(1, 6)).hp()).toEqual([10, 10]);
  });

  it('mud stops escapes', async () => {
    const game = await under('Muddy', { tactics: { always: ['Run Away'] } });
    expect(game.do('pass').do('pass').choices()).toEqual(['do nothing']);
  });

  it('fire burns on a six', async () => {
    const game = (await under('On Fire!')).endRound(...[1, 6, 1, 5, 5, 5].map(d6));
    expect([game.statuses(0), game.statuses(1)]).toEqual([['burn'], []]);
  });

  it('electric poles spare a recharge', async () => {
    expect(
      (await under('Electric Poles', only({ recharge: true }))).hit('Hit', of(1, 6), of(1, 3)).endRound().actor(),
    ).toBe('A');
  });
});
