import { describe, expect, it } from 'vitest';
import { SPEND_TURN } from '../../../src/rulesets/pokerole/engine.js';
import { Outcome } from '../../../src/sim/battle.js';
import { d6, move, of, support, table } from './table.js';

const only = (keys) => ({ moves: [move('Hit', keys), move('Jab')] });

describe('the order of a round', () => {
  it('follows initiative, then Dexterity, then a coin', async () => {
    expect((await table({}, { skills: { alert: 4 } })).actor()).toBe('B');
    expect((await table({}, { attributes: { dexterity: 6 } })).actor()).toBe('B');
    expect((await table({}, {}, { initiative: [3, 3, [1, 2]] })).actor()).toBe('A');
    expect((await table({}, {}, { initiative: [3, 3, [2, 2]] })).actor()).toBe('B');
  });

  it('puts a declared priority move first, and holds its user to it', async () => {
    const game = (await table(only({ priority: 1 }), only({ priority: 2 }))).do('declare Hit').do('declare Hit');
    expect(game.actor()).toBe('B');
    expect(game.choices()).toEqual(['Hit on A', 'Reroll']);
  });

  it('allows each move once, needs one more success each action, and ends when all pass', async () => {
    const game = (await table()).do('Hit', of(0, 6)).do('pass');
    expect(game.choices()).not.toContain('Hit on B');
    expect(game.do('Jab', of(1, 6)).hp()).toEqual([10, 10]);
    game.do('pass').do('pass');
    expect([game.battle.round(), game.choices()[0]]).toEqual([2, 'Hit on B']);
  });

  it('stops at five actions', async () => {
    const game = await table();
    for (let i = 0; i < 5; i++) {
      game.battle.apply(SPEND_TURN);
      game.do('pass');
    }
    expect(game.battle.round()).toBe(2);
  });

  it('limits several targets by rank, with one accuracy roll', async () => {
    const starter = { rank: 'Starter', skills: {}, ...only({ target: 'all foes' }) };
    const teams = { Three: { together: ['B', 'C', 'D'] } };
    const game = await table(starter, {}, { sheets: { C: {}, D: {} }, teams, matchups: [['A', 'Three']] });
    expect(game.hit('Hit on C', of(1, 3), of(2, 3), of(3, 3)).hp()).toEqual([10, 10, 8, 7]);
  });
});

describe('damage', () => {
  it.each([
    ['is the successes', {}, {}, [of(1, 6), of(2, 3)], 2],
    ['is 1 with no successes', {}, {}, [of(1, 6), of(0, 3)], 1],
    ['gains two dice on a critical', {}, {}, [of(4, 6), of(5, 5)], 5],
    ['is critical sooner for a high-critical move', { highCritical: true }, {}, [of(3, 6), of(5, 5)], 5],
    ['counts reduced accuracy against a critical', { reducedAccuracy: 1 }, {}, [of(4, 6), of(3, 3)], 3],
    ['gains a die for STAB', { type: 'Psychic' }, { types: ['Normal'] }, [of(1, 6), of(4, 4)], 4],
    ['gains 1 for each weak type', { type: 'Ice' }, { types: ['Grass', 'Flying'] }, [of(1, 6), of(1, 3)], 3],
    ['gains nothing from a weakness with no successes', { type: 'Ice' }, { types: ['Grass'] }, [of(1, 6), of(0, 3)], 1],
    ['can be resisted to 0', {}, { types: ['Rock'] }, [of(1, 6), of(1, 3)], 0],
    ['is 0 when resisted with no successes', {}, { types: ['Rock'] }, [of(1, 6), of(0, 3)], 0],
    ['meets immunity before the minimum', {}, { types: ['Ghost'] }, [of(1, 6)], 0],
    ['is 1 from an empty pool', { power: 0 }, { baseHp: 5, attributes: { vitality: 5 } }, [of(1, 6)], 1],
    ['can be set', { setDamage: 2 }, {}, [of(1, 6)], 2],
    ['can ignore defense', { ignoresDefense: true }, {}, [of(1, 6), of(5, 5)], 5],
  ])('%s', async (_, keys, target, rolls, damage) => {
    expect((await table(only(keys), target)).hit('Hit', ...rolls).hp()[1]).toBe(10 - damage);
  });

  it('gives Struggle no STAB, and lets it hit a Ghost', async () => {
    const game = await table({ types: ['Normal'] }, { types: ['Ghost'] });
    expect(game.hit('Struggle', of(1, 6), of(1, 1)).hp()).toEqual([10, 9]);
  });

  it('counts a death only where lethal damage is played', async () => {
    for (const lethalDamage of [true, false]) {
      const game = await table(only({ lethal: true, setDamage: 10 }), {}, { rules: { lethalDamage } });
      expect(game.hit('Hit', of(1, 6)).log.at(-1)).toBe(lethalDamage ? 'B dies of its wounds.' : 'B faints.');
    }
  });
});

describe('pain and Will', () => {
  it.each([
    [6, 0],
    [5, 1],
    [2, 1],
    [1, 2],
  ])('at %i of 10 HP takes %i from accuracy and damage', async (hp, pain) => {
    expect((await table({ start: { hp } })).hit('Hit', of(pain, 6)).hp()[1]).toBe(10);
    expect((await table({ start: { hp } })).hit('Hit', of(pain + 1, 6), of(3, 3)).hp()[1]).toBe(7 + pain);
  });

  it('follows damage from a clash', async () => {
    const game = (await table({}, { start: { hp: 6 } })).do('Hit', of(1, 6)).do('Clash with Hit', of(1, 4));
    expect(game.hit('Jab', of(2, 6)).hp()).toEqual([9, 5]);
  });

  it.each(['Disguise', 'Sturdy'])('is not added to through %s by a clash', async (ability) => {
    const game = await table({ ability, start: { hp: ability === 'Sturdy' ? 1 : 10 } }, {});
    const before = game.hp()[0];
    expect(game.do('Hit', of(3, 6)).do('Clash with Hit', of(3, 4)).hp()).toEqual([before, 9]);
  });

  it('ignores a pain penalty for good, and rerolls a failure for a round', async () => {
    const game = (await table({ start: { hp: 5 } })).do('Ignore Pain').do('Reroll');
    expect(game.hit('Hit', of(0, 6), of(1, 1), of(2, 3), of(1, 1)).hp()[1]).toBe(7);
    expect(game.endRound().hit('Hit', of(1, 6), of(2, 3)).hp()[1]).toBe(5);
  });

  it('never offers the last point, which causes fainting', async () => {
    const game = await table({ attributes: { insight: 1 } });
    const out = new Int32Array(8);
    const reroll = out[game.battle.legal(out) - 1];
    game.do('Reroll').endRound().do('Reroll').endRound();
    expect(game.choices()).not.toContain('Reroll');
    game.battle.apply(reroll);
    expect(game.battle.outcome()).toBe(Outcome.loss);
  });
});

describe('reactions', () => {
  it('evades by matching the accuracy, once a round, as an action', async () => {
    const game = (await table()).do('Hit', of(2, 6)).do('Evade', of(2, 5)).do('Hit', of(1, 6)).do('Jab', of(2, 6));
    expect(game.hp()).toEqual([10, 10]);
    expect(game.choices()).not.toContain('Evade');
    expect((await table()).do('Hit', of(2, 6)).do('Evade', of(1, 5), of(3, 3)).hp()).toEqual([10, 7]);
  });

  it('clashes for 1 each, using up a move', async () => {
    const game = await table(only({ category: 'special' }), { attributes: { special: 5 } });
    expect(game.do('Hit', of(2, 6)).do('Clash with Jab', of(2, 6)).hp()).toEqual([9, 9]);
    expect(game.choices()).not.toContain('Jab on A');
  });

  it.each([
    [{ neverFail: true }, ['Clash with Hit', 'Clash with Jab']],
    [{ category: 'support' }, ['Evade']],
    [{ setDamage: 1 }, ['Evade']],
    [{ ignoresDefense: true }, ['Evade']],
  ])('against %j are %j', async (keys, expected) => {
    expect((await table(only(keys))).do('Hit', of(1, 6)).choices().slice(1, -1)).toEqual(expected);
  });

  it('are not allowed against a social move', async () => {
    expect((await table(only({ accuracy: 'cute + allure' }))).do('Hit', of(1, 1), of(2, 3)).hp()).toEqual([10, 8]);
  });

  it('include more evasions after Double Team', async () => {
    const game = await table({ moves: [support('Blur', { doubleTeam: true })] });
    game.do('Blur', of(1, 6)).do('Hit', of(1, 6)).do('Evade', of(1, 5)).do('pass').do('Jab', of(2, 6));
    expect(game.do('Evade', of(2, 5)).hp()).toEqual([10, 10]);
  });
});

describe('kinds of move', () => {
  it('keeps only the largest change to a stat, beside that of an ability', async () => {
    const boost = (name, change) => support(name, { target: 'user', effects: [{ stat: 'strength', change }] });
    const game = await table({ moves: [boost('Two', 2), boost('One', 1), move('Hit')] }, { ability: 'Intimidate' });
    game.do('Two', of(1, 6)).do('pass').do('One', of(2, 6)).do('pass');
    expect(game.hit('Hit', of(3, 6), of(4, 4)).hp()[1]).toBe(6);
  });

  it('heals 3 or 5, once a round', async () => {
    const moves = [support('Basic', { heal: 'basic' }), support('Complete', { heal: 'complete' })];
    const game = (await table({ start: { hp: 2 }, moves })).do('Basic', of(2, 6)).do('pass');
    expect([game.hp()[0], game.choices().includes('Complete on A')]).toEqual([5, false]);
    expect(game.endRound().do('Complete', of(2, 6)).hp()[0]).toBe(10);
  });

  it('shields against one hit, less surely each round in a row', async () => {
    const game = await table({ moves: [support('Guard', { shield: true })] });
    expect(game.do('Guard', of(1, 6)).hit('Hit', of(1, 6)).hp()[0]).toBe(9);
    expect(game.endRound().do('Guard', of(2, 6)).hit('Hit', of(1, 6), of(3, 3)).hp()[0]).toBe(6);
  });

  it('rolls recoil from the damage successes', async () => {
    expect((await table(only({ recoil: true }))).hit('Hit', of(1, 6), of(3, 3), of(2, 3)).hp()).toEqual([8, 7]);
  });

  it('makes successive actions in one turn', async () => {
    const game = (await table(only({ successive: 2 }))).hit('Hit', of(1, 6), of(1, 3)).hit('Hit', of(2, 6), of(1, 3));
    expect([game.hp()[1], game.actor()]).toEqual([8, 'B']);
  });

  it('spends an action on charging, and on recharging', async () => {
    expect((await table(only({ charge: true }))).do('Hit').do('pass').hit('Hit', of(1, 6)).hp()[1]).toBe(10);
    expect((await table(only({ recharge: true }))).hit('Hit', of(1, 6), of(1, 3)).endRound().actor()).toBe('B');
  });

  it('confuses after a rampage', async () => {
    const game = await table(only({ rampage: true }));
    game.do('Hit', of(0, 6)).do('pass').do('Hit', of(0, 6)).do('pass').do('Hit', of(0, 6));
    expect(game.statuses(0)).toEqual(['confused']);
  });
});

describe('teams and trainers', () => {
  it('keeps a newcomer from evading or attacking until the next round', async () => {
    const game = (await table({}, {}, { bench: {} })).do('pass').do('switch to C').do('Hit', of(1, 6), of(2, 3));
    expect([game.hp(), game.actor()]).toEqual([[10, 10, 8], 'A']);
  });

  it('replaces one that fainted for the next round', async () => {
    const game = (await table({}, { start: { hp: 1 } }, { bench: {} }))
      .hit('Hit', of(1, 6), of(1, 3))
      .do('switch to C');
    expect([game.battle.round(), game.choices()[0]]).toEqual([2, 'Hit on C']);
  });

  it('finds cover against ranged moves', async () => {
    const game = await table(only({ ranged: true }), {}, { field: { cover: 2 } });
    game.do('pass').do('pass').do('do nothing').do('Search for Cover', of(1, 4));
    expect(game.hit('Hit', of(1, 6), of(1, 1)).do('pass').hit('Jab', of(2, 6), of(3, 3)).hp()[1]).toBe(6);
  });

  it('loses by running away', async () => {
    const game = (await table({ tactics: { always: ['Run Away'] } })).do('pass').do('pass');
    expect(game.do('Run Away', of(2, 4), of(1, 3)).battle.outcome()).toBe(Outcome.loss);
  });

  it('gives no orders from the fray', async () => {
    const game = (await table({ tactics: { always: ['Enter the Fray'] } })).do('pass').do('pass');
    expect(game.do('Enter the Fray', of(0, 6)).actor()).toBe('B');
  });
});

describe('abilities', () => {
  it('boost in a pinch, grant immunity, set weather and punish contact', async () => {
    const blaze = await table({ ability: 'Blaze', start: { hp: 5 }, ...only({ type: 'Fire' }) });
    expect(blaze.hit('Hit', of(2, 6), of(4, 4)).hp()[1]).toBe(6);
    expect((await table(only({ type: 'Ground' }), { ability: 'Levitate' })).hit('Hit', of(1, 6)).hp()[1]).toBe(10);
    expect((await table({ ability: 'Snow Warning' })).endRound().hp()).toEqual([9, 9]);
    const shocked = (await table({}, { ability: 'Static' })).hit('Hit', of(1, 6), of(1, 3), d6(1), d6(6), d6(2));
    expect(shocked.statuses(0)).toEqual(['paralysis']);
  });
});

describe('Dynamax', () => {
  it.each([
    [true, 16],
    ['gigantamax', 22],
  ])('%s gives %i HP for three rounds', async (dynamax, hp) => {
    const game = (await table({ dynamax })).do('Dynamax').endRound().endRound();
    expect(game.hp()[0]).toBe(hp);
    expect(game.endRound().hp()[0]).toBe(10);
    expect(game.choices()).not.toContain('Dynamax');
  });

  it('gives one Max Move a round', async () => {
    const game = (await table({ dynamax: true })).do('Dynamax').hit('Max Hit', of(1, 6), of(5, 5)).do('pass');
    expect([game.hp()[1], game.choices().includes('Max Jab on B')]).toEqual([5, false]);
  });

  it.each([
    { oneHitKnockout: true },
    { byWeight: 'target' },
    { category: 'support', forcesSwitch: true },
    { category: 'support', effects: [{ status: 'flinch' }] },
  ])('is immune to %j', async (keys) => {
    const game = (await table(only(keys), { dynamax: true }, { bench: {} })).do('pass').do('Dynamax').do('pass');
    game.hit('Hit', of(1, 6));
    expect([game.hp()[1], game.actor(), game.log.join().includes('flinch')]).toEqual([16, 'B', false]);
  });

  it('is immune to Destiny Bond', async () => {
    for (const grown of [true, false]) {
      const game = await table(
        { start: { hp: 2 }, moves: [support('Bond', { target: 'user', destinyBond: true })] },
        { dynamax: true },
      );
      game.do('Bond', of(2, 6));
      if (grown) game.do('Dynamax');
      expect(game.hit('Hit', of(1, 6), of(2, 3)).battle.outcome()).toBe(grown ? Outcome.loss : Outcome.draw);
    }
  });
});

describe('the other readings', () => {
  const under = (rules, a, b) => table(a, b, { rules });

  it('change the damage roll', async () => {
    const wise = await under({ specialDefense: 'insight' }, only({ category: 'special' }), {
      attributes: { insight: 4 },
    });
    expect(wise.hit('Hit', of(1, 6), of(1, 1)).hp()[1]).toBe(9);
    expect((await under({ painOnDamage: false }, { start: { hp: 5 } })).hit('Hit', of(2, 6), of(3, 3)).hp()[1]).toBe(7);
    const tough = await under({ leastDamageDice: 1 }, only({ type: 'Bug' }), { attributes: { vitality: 6 } });
    expect(tough.hit('Hit', of(1, 6), of(1, 1)).hp()[1]).toBe(12);
  });

  it('change reactions', async () => {
    const typed = await under({ clashIgnoresTypes: false }, { types: ['Ghost'], ...only({ type: 'Bug' }) });
    expect(typed.do('Hit', of(1, 6)).do('Clash', of(1, 4)).hp()).toEqual([10, 8]);
    const free = (await under({ reactionsPerRound: 5, reactionsAreActions: false })).do('Hit', of(1, 6));
    expect(free.do('Evade', of(1, 5)).hit('Hit', of(1, 6), of(2, 3)).hp()).toEqual([8, 10]);
    expect(free.do('Jab', of(2, 6)).choices()).toContain('Evade');
  });
});

describe('greedy', () => {
  const calm = { attributes: { insight: 1 }, start: { hp: 6 } };

  it('spends Will on pain first, and then on rerolls', async () => {
    const game = await table({ start: { hp: 5 } });
    expect(game.favourite()).toBe('Ignore Pain');
    expect(game.do('Ignore Pain').favourite()).toBe('Reroll');
  });

  it('evades or clashes with a heavy blow, and takes a harmless one', async () => {
    const facing = async (b) =>
      (await table(only({ power: 8 }), { ...calm, ...b })).do('Hit', of(1, 6)).do('Reroll').favourite();
    expect(await facing({ skills: { brawl: 3, evasion: 5 } })).toBe('Evade');
    expect(await facing({ skills: { brawl: 3, clash: 5 }, attributes: { dexterity: 1 } })).toMatch(/^Clash/);
    expect(await facing({ types: ['Ghost'] })).toBe('take the hit');
  });

  it('settles a tie between moves by name, whatever their order', async () => {
    for (const names of [
      ['Hit', 'Jab'],
      ['Jab', 'Hit'],
    ]) {
      const game = await table({ moves: names.map((name) => move(name)) });
      expect(game.do('Reroll').favourite()).toBe('Hit on B');
    }
  });

  it('saves Will for a heal only where little damage gets through', async () => {
    const moves = [move('Hit'), support('Mend', { heal: 'complete', target: 'user' })];
    const opening = async (attributes) => (await table({ attributes, moves }, { attributes })).favourite();
    expect(await opening({ strength: 6 })).toBe('Reroll');
    expect(await opening({ vitality: 9, dexterity: 1 })).not.toBe('Reroll');
  });

  it('does not charge a move with the last action of a round', async () => {
    const moves = [move('Hit'), move('Beam', { power: 6, charge: true })];
    const game = await table({ moves }, {}, { rules: { actionsPerRound: 1, reactionsAreActions: false } });
    expect(game.do('Reroll').favourite()).toBe('Hit on B');
  });

  it('passes rather than hurt itself in confusion', async () => {
    const game = await table({ start: { status: 'confused' }, skills: {} }, {}, { opening: [of(0, 2)] });
    game.battle.apply(SPEND_TURN);
    expect(game.do('pass').do('Reroll').favourite()).toBe('pass');
  });
});
