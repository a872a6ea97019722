import { describe, expect, it } from 'vitest';
import { answered, duel, fight, landed } from './table.js';

/** Red hits Blue for 2 with an effect, at volatility 5. */
const inflicted = (effect, blue, options) => landed(duel({ effects: [effect] }, blue, options), 2, 5);

describe('effects', () => {
  it('Charm: -2 against the charmer alone', () => {
    const t = fight({ effects: ['Charm'] }, {}, { pink: {}, map: 'ABA' }).initiative(3, 1, 2);
    expect(landed(t, 2, 5).statuses('Blue')).toEqual({ Charm: 5 });
    expect([t.edge('Blue: Hit on Red'), t.edge('Blue: Hit on Pink')]).toEqual([-2, 0]);
  });

  it('Taunt: -2 against all but the taunter, until the taunter leaves', () => {
    const t = fight({ effects: ['Taunt'], hp: 1 }, {}, { pink: {}, map: 'ABA' }).initiative(3, 1, 2);
    landed(t, 2, 5);
    expect([t.edge('Blue: Hit on Red'), t.edge('Blue: Hit on Pink')]).toEqual([0, -2]);
    expect(answered(t, 1).statuses('Blue')).toEqual({});
  });

  it('Confusion: a coin may turn the attack on its user, who still rolls to hit', () => {
    const after = (...dice) => inflicted('Confusion').do('Blue: Hit on Red', ...dice);
    expect(after([1, 2], 4, 4, 3).hp('Blue')).toBe(15);
    expect(after([1, 2], 4, 5).hp('Blue')).toBe(18);
    expect(after([2, 2], 4, 4, 3).hp('Red')).toBe(17);
    expect(inflicted('Confusion', { powers: ['Harden'] }).do('Blue: Harden').next).toBe('saves');
  });

  it('Disable: bars the move used last, and does nothing if there is none', () => {
    const t = fight({ effects: ['Disable'] }, { also: {} }).initiative(2, 5);
    landed(t.do('Blue: Hit on Red', 1, 8), 2, 5);
    expect(t.options).toEqual(['Other on Red', 'wait']);
    expect(landed(duel({ effects: ['Disable'] }), 2).statuses('Blue')).toEqual({});
  });

  it('Flinching: takes 4 initiative, for this round alone', () => {
    const t = landed(fight({ effects: ['Flinching'] }).initiative(8, 7), 1);
    expect(t.left('Blue')).toBe(3);
    expect(landed(t, 1).initiative(1, 3).left('Blue')).toBe(3);
  });

  it('Freeze: initiative falls to 1, and starts there with no roll', () => {
    const t = landed(fight({ effects: ['Freeze'] }).initiative(8, 7), 1, 5);
    expect(t.left('Blue')).toBe(1);
    expect(t.rest().saves(1).initiative(3).left('Blue')).toBe(1);
  });

  it('Lower Accuracy: -1 to hit and to volatility', () => {
    const t = inflicted('Lower Accuracy', { effects: ['Charm'] });
    expect(t.edge('Blue: Hit on Red')).toBe(-1);
    expect(answered(t, 1, 5).statuses('Red')).toEqual({ Charm: 4 });
  });

  it('Lower Defense: -1, which does not stack', () => {
    const t = landed(fight({ effects: ['Lower Defense'], agility: 2 }).initiative(8, 1), 1, 5);
    expect(landed(t, 1, 5).edge('Red: Hit on Blue')).toBe(1);
  });

  it('Ongoing Damage: half the damage, rounded down, on each failed save', () => {
    const t = landed(duel({ effects: ['Ongoing Damage'], damage: 2 }), 4, 3, 5);
    expect(t.rest().saves(4).hp('Blue')).toBe(10);
    expect(t.initiative(2, 1).rest().saves(4).hp('Blue')).toBe(10);
    expect(landed(duel({ effects: ['Ongoing Damage'] }), 1).statuses('Blue')).toEqual({});
  });

  it('Paralysis: no moving, but it can attack', () => {
    const t = inflicted('Paralysis');
    expect([t.canMoveTo('G1'), t.options]).toEqual([false, ['Hit on Red', 'wait']]);
  });

  it('Push: moves the target away, and stops harmlessly at a wall', () => {
    expect(landed(duel({ effects: ['Push 2'] }), 1).at('Blue')).toBe('H1');
    const t = landed(duel({ effects: ['Push 3'] }, {}, { map: 'AB.#.' }), 1);
    expect([t.at('Blue'), t.hp('Blue')]).toEqual(['C1', 19]);
    expect(landed(duel({ effects: ['Push 1'] }, {}, { map: 'A..\n.B.\n...' }), 1).at('Blue')).toBe('C3');
  });

  it('Pull: moves the target nearer, until it is adjacent', () => {
    const pulled = (effect) => landed(duel({ effects: [effect], range: 4 }, {}, { map: 'A...B' }), 1).at('Blue');
    expect([pulled('Pull 2'), pulled('Pull 5')]).toEqual(['C1', 'B1']);
  });

  it('Sleep: turns are lost, and damage does not wake', () => {
    const t = landed(fight({ effects: ['Sleep'], also: {} }).initiative(8, 7), 1, 5);
    t.do('Red: Other on Blue', 4, 4, 2);
    expect([t.next, t.statuses('Blue')]).toEqual(['saves', { Sleep: 5 }]);
  });
});

describe('characteristics', () => {
  it('Blunt: leaves 1 HP', () => {
    expect(landed(duel({ effects: ['Blunt'] }, { hp: 3 }), 4).hp('Blue')).toBe(1);
  });

  it('Confuses User: hit or miss, at its own accuracy roll', () => {
    const t = duel({ effects: ['Confuses User'], accuracy: 2 }).do('Red: Hit on Blue', 1, 8, 3);
    expect(t.statuses('Red')).toEqual({ Confusion: 5 });
  });

  it('Delayed: takes a turn to charge, and moving or waiting loses the charge', () => {
    const charged = () =>
      duel({ effects: ['Delayed'] })
        .do('Red: charge Hit')
        .rest()
        .initiative(6, 1);
    expect(duel({ effects: ['Delayed'] }).options).toEqual(['charge Hit', 'wait']);
    expect(() => duel({ effects: ['Delayed'] }).do('Red: charge Hit, then move to D1')).toThrow();
    expect(landed(charged(), 3).hp('Blue')).toBe(17);
    expect(charged().do('Red: move to D1').options).toEqual(['charge Hit', 'wait']);
    expect(charged().do('Red: wait').options).toEqual(['charge Hit', 'wait']);
  });

  it('Delayed with Sleeping Target Only: cannot be charged until a foe sleeps', () => {
    const red = { effects: ['Delayed', 'Sleeping Target Only'] };
    expect(duel(red).options).toEqual(['wait']);
    expect(duel(red, { start: { status: 'Sleep' } }).options).toEqual(['charge Hit', 'wait']);
  });

  it('Exhausting: hit or miss, it must recharge before anything else', () => {
    const t = duel({ effects: ['Exhausting'], powers: ['Harden'] }).do('Red: Hit on Blue', 1, 8);
    t.rest().initiative(6, 1);
    expect([t.options, t.canMoveTo('D1')]).toEqual([['recharge'], false]);
    expect(t.do('Red: recharge, then move to D1').options).toContain('Harden');
  });

  it('Leech: half the HP taken, rounded down, up to the maximum', () => {
    const leech = (hp, blue) => landed(duel({ effects: ['Leech'], damage: 2, start: { hp } }, blue), 4, 3).hp('Red');
    expect([leech(10), leech(19), leech(10, { hp: 2 })]).toEqual([13, 20, 11]);
  });

  it('No Damage: rolls no dice, even after Sharpen', () => {
    const t = fight({ effects: ['No Damage', 'Charm'], powers: ['Sharpen'] }).initiative(8, 1);
    landed(t.do('Red: Sharpen'), 6);
    expect([t.hp('Blue'), t.statuses('Blue')]).toEqual([20, { Charm: 6 }]);
  });

  it('Priority: the turn costs 3, hit or miss', () => {
    expect(
      fight({ effects: ['Priority'] })
        .initiative(4, 2)
        .do('Red: Hit on Blue', 1, 8)
        .left('Red'),
    ).toBe(1);
  });

  it('Recoil: half the damage, past Armor', () => {
    expect(landed(duel({ effects: ['Recoil'], damage: 2, traits: ['Armor'] }), 4, 3).hp('Red')).toBe(17);
  });

  it('Sleeping Target Only: needs a sleeper', () => {
    const red = { effects: ['Sleeping Target Only'] };
    expect(duel(red).options).toEqual(['wait']);
    expect(duel(red, { start: { status: 'Sleep' } }).options).toContain('Hit on Blue');
  });

  it('Swipes: a roll to hit for each die, with Armor and effects once', () => {
    const t = duel({ effects: ['Swipes', 'Charm'], damage: 3 }, { traits: ['Armor'] });
    expect(t.do('Red: Hit on Blue', 5, 5, 1, 2, 6, 3, 4, 2, 7).hp('Blue')).toBe(15);
  });

  it('Tripping: a die fewer against Size 1 and one more from Size 3', () => {
    const map = 'AB...\n.....\n.....\n.....';
    const trip = (size, ...dice) =>
      landed(duel({ effects: ['Tripping'], damage: 2 }, { size, die: 12 }, { map }), ...dice);
    const tables = [trip(1, 2), trip(2, 2, 2), trip(3, 2, 2, 2), trip(4, 2, 2, 2)];
    expect(tables.map((t) => t.hp('Blue'))).toEqual([18, 16, 14, 14]);
    expect(landed(duel({ effects: ['Tripping', 'Charm'] }), 5).statuses('Blue')).toEqual({ Charm: 5 });
  });
});
