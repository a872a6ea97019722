import { describe, expect, it } from 'vitest';
import { answered, duel, fight, landed } from './table.js';

const has = (trait, keys) => ({ traits: [trait], ...keys });
const twice = (red, blue) => fight(red, blue).initiative(8, 1);
const apart = { map: 'A.B' };

describe('traits', () => {
  it('STAB: +1 accuracy, which a sheet already includes', () => {
    const t = duel({ type: 'Dragon', accuracy: 1, also: {} }, has('Color Change'));
    expect([t.edge('Red: Hit on Blue'), t.edge('Red: Other on Blue')]).toEqual([1, 0]);
  });

  it('Armor: 1 less after type, but not below 1', () => {
    const hp = (type, face) => landed(duel({ type }, has('Armor')), face).hp('Blue');
    expect([hp('Normal', 3), hp('Ice', 3), hp('Normal', 1)]).toEqual([18, 15, 19]);
  });

  it.each([
    ['Blaze', 'Fire'],
    ['Overgrow', 'Grass'],
    ['Torrent', 'Water'],
  ])('%s: d6s for %s attacks at half HP', (trait, type) => {
    const hp = (keys, die) => landed(duel(has(trait, keys), { types: ['Normal'] }), die).hp('Blue');
    expect(hp({ type, start: { hp: 10 } }, [6, 6])).toBe(14);
    expect(hp({ type, start: { hp: 11 } }, [4, 4])).toBe(16);
    expect(hp({ start: { hp: 10 } }, [4, 4])).toBe(16);
  });

  it('Color Change: takes the type of an attack after its damage', () => {
    const t = landed(twice({ type: 'Ice' }, has('Color Change')), 4);
    expect([t.hp('Blue'), landed(t, 4).hp('Blue')]).toEqual([12, 10]);
  });

  it.each([
    ['Cute Charm', 'Charm'],
    ['Static', 'Paralysis'],
    ['Poison Point', 'Ongoing Damage'],
  ])("%s: a hit from any range brings %s, at the holder's bare die", (trait, status) => {
    const start = () => duel({ range: 2 }, has(trait, { die: 10, accuracy: 2 }), apart);
    expect(landed(start(), 1, [9, 10]).statuses('Red')).toEqual({ [status]: 9 });
    expect(start().do('Red: Hit on Blue', 1, 8).statuses('Red')).toEqual({});
  });

  it('Forewarn: changes nothing, as sheets are open', () => {
    expect(landed(duel(has('Forewarn')), 3).rest().log).toEqual(landed(duel(), 3).rest().log);
  });

  it('Guts: +1 accuracy with a status', () => {
    expect(duel(has('Guts')).edge('Red: Hit on Blue')).toBe(0);
    expect(duel(has('Guts', { start: { status: 'Paralysis' } })).edge('Red: Hit on Blue')).toBe(1);
  });

  it("Intimidate: -1 for an adjacent foe against the holder's allies", () => {
    const start = (map) => fight({ range: 3 }, has('Intimidate'), { cyan: {}, map }).initiative(3, 2, 1);
    const t = start('BAB');
    expect([t.edge('Red: Hit on Cyan'), t.edge('Red: Hit on Blue')]).toEqual([-1, 0]);
    expect(start('B.AB').edge('Red: Hit on Cyan')).toBe(0);
  });

  it('Mold Breaker: ignores an immunity, once', () => {
    const t = twice(has('Mold Breaker'), { types: ['Ghost'] })
      .do('Red: Hit on Blue')
      .do('Red: Mold Breaker', 8, 1, 3);
    expect(landed(t, 3).hp('Blue')).toBe(17);
  });

  it('No Guard: +1 each way when adjacent, for each holder', () => {
    const holder = has('No Guard', { range: 2 });
    const tables = [duel(holder), duel({}, holder), duel(holder, holder), duel(holder, holder, apart)];
    expect(tables.map((t) => t.edge('Red: Hit on Blue'))).toEqual([1, 1, 2, 0]);
  });

  it('Pressure: bars adjacent encounter powers, but not attacks', () => {
    const red = { powers: [{ name: 'Harden', encounter: true }], also: { slot: 'encounter' } };
    expect(duel(red, has('Pressure')).options).toEqual(['Hit on Blue', 'Other on Blue', 'wait']);
    expect(duel(red, has('Pressure'), apart).options).toContain('Harden');
    expect(duel(has('Pressure', red)).options).toContain('Harden');
  });

  it('Pure Power: raises the dice of one hit, on top of Blaze', () => {
    const t = twice({ traits: ['Pure Power', 'Blaze'], type: 'Fire', start: { hp: 5 } }, { types: ['Normal'] });
    landed(t).do('Red: Pure Power', [8, 8]);
    expect(landed(t, [6, 6]).hp('Blue')).toBe(6);
  });

  it('Rough Skin: 1 damage to an adjacent attacker, hit or miss', () => {
    expect(duel(has('Armor'), has('Rough Skin')).do('Red: Hit on Blue', 1, 8).hp('Red')).toBe(19);
    expect(landed(duel({ range: 2 }, has('Rough Skin'), apart), 1).hp('Red')).toBe(20);
  });

  it.each([
    ['Sand Veil', 'Ground'],
    ['Snow Cloak', 'Ice'],
  ])('%s: +1 defense after a %s attack, until its next turn', (trait, type) => {
    const t = duel(has(trait, { type, also: {} })).do('Red: Hit on Blue', 1, 8);
    expect(t.edge('Blue: Hit on Red')).toBe(-1);
    expect(t.rest().initiative(2, 1).do('Red: Other on Blue', 1, 8).edge('Blue: Hit on Red')).toBe(0);
  });

  it('Shadow Tag: Move 1 for a turn begun next to it', () => {
    const t = duel({}, has('Shadow Tag'));
    expect([t.canMoveTo('D1'), t.canMoveTo('C1')]).toEqual([true, false]);
    expect(() => t.do('Red: double move to B1')).toThrow('cannot');
    expect(t.do('Red: double move to C1').canMoveTo('J1')).toBe(true);
  });

  it('Shed Skin: rerolls one save, and keeps the second', () => {
    const t = landed(duel({ effects: ['Charm'] }, has('Shed Skin')), 1, 6).rest();
    expect(t.saves(5).do('Blue: Shed Skin', 1).statuses('Blue')).toEqual({ Charm: 5 });
    expect(t.initiative(2, 1).rest().saves(1).next).toBe('initiative');
  });

  it('Skill Link: one more die for Swipes', () => {
    const t = duel(has('Skill Link', { effects: ['Swipes'] }));
    expect(t.do('Red: Hit on Blue', 4, 4, 4, 4, 2, 3).hp('Blue')).toBe(15);
    expect(landed(duel(has('Skill Link')), 2).hp('Blue')).toBe(18);
  });

  it('Slow Start: initiative 1, with no roll', () => {
    expect(
      fight(has('Slow Start', { agility: 3 }))
        .initiative(5)
        .left('Red'),
    ).toBe(1);
  });

  it('Solid Rock: rerolls one defense roll', () => {
    const t = twice({}, has('Solid Rock')).do('Red: Hit on Blue', 4, 3).do('Blue: Solid Rock', 5);
    expect(landed(t, 2).hp('Blue')).toBe(18);
  });

  it('Speed Boost: rerolls one agility roll, and keeps the second', () => {
    const t = fight(has('Speed Boost')).initiative(3, 2).do('Red: Speed Boost', 1);
    expect([t.left('Red'), t.next]).toEqual([1, 'Blue']);
    expect(t.rest().initiative(1, 2).next).toBe('Blue');
  });

  it('Stall: lowers its own initiative in place of acting', () => {
    const t = fight(has('Stall')).initiative(8, 4).do('Red: Stall to 3');
    expect([t.next, t.left('Red')]).toEqual(['Blue', 3]);
  });

  it('Super Luck: rerolls one accuracy roll, before the defender chooses', () => {
    const t = twice(has('Super Luck'), has('Solid Rock')).do('Red: Hit on Blue', 1, 4).do('Red: Super Luck', 4);
    expect(t.do('Blue: decline', 3).hp('Blue')).toBe(17);
    expect(t.do('Red: Hit on Blue', 1, 4).next).toBe('Blue');
    const status = landed(duel(has('Super Luck', { effects: ['Charm'] })), 1, 2).do('Red: Super Luck', 7);
    expect(status.statuses('Blue')).toEqual({ Charm: 7 });
  });

  it('Synchronize: the attacker shares the status, with no chain', () => {
    const t = landed(duel(has('Synchronize', { effects: ['Paralysis'] }), has('Synchronize')), 1, 6);
    expect([t.statuses('Red'), t.statuses('Blue')]).toEqual([{ Paralysis: 6 }, { Paralysis: 6 }]);
    expect(landed(duel(has('Limber', { effects: ['Paralysis'] }), has('Synchronize')), 1, 6).statuses('Red')).toEqual(
      {},
    );
  });

  it('Synchronize: passes on nothing that was ignored', () => {
    const blue = has('Synchronize', { start: { status: 'Paralysis' } });
    const t = duel({ effects: ['Paralysis'] }, blue, { rules: { reapplying: 'ignore' } });
    expect(landed(t, 1, 6).statuses('Red')).toEqual({});
  });

  it("Synchronize and Immunity: hold against a homebrew effect's status", () => {
    const rules = { homebrew: { effects: { Venom: { cost: 2, inflict: 'Ongoing Damage', ongoing: 2 } } } };
    const stung = (trait) => duel({ type: 'Poison', effects: ['Venom'] }, has(trait), { rules });
    expect(landed(stung('Immunity'), 1).statuses('Blue')).toEqual({});
    expect(landed(stung('Synchronize'), 1, 6).statuses('Red')).toEqual({ 'Ongoing Damage': 6 });
  });

  it('Truant: one turn a round, even with Priority', () => {
    expect(landed(twice(has('Truant', { effects: ['Priority'] })), 1).left('Red')).toBe(0);
  });
});

describe('status-preventing traits', () => {
  it.each([
    ['Clear Body', 'Lower Defense', 'Normal'],
    ['Immunity', 'Ongoing Damage', 'Poison'],
    ['Inner Focus', 'Flinching', 'Normal'],
    ['Insomnia', 'Sleep', 'Normal'],
    ['Keen Eye', 'Lower Accuracy', 'Normal'],
    ['Limber', 'Paralysis', 'Normal'],
    ['Magma Armor', 'Freeze', 'Normal'],
    ['Oblivious', 'Charm', 'Normal'],
    ['Oblivious', 'Taunt', 'Normal'],
    ['Own Tempo', 'Confusion', 'Normal'],
    ['Sturdy', 'Push 1', 'Normal'],
    ['Sturdy', 'Pull 1', 'Normal'],
    ['Technician', 'Disable', 'Normal'],
    ['Water Veil', 'Ongoing Damage', 'Fire'],
  ])('%s: stops %s from a %s attack, but not the damage', (trait, effect, type) => {
    const blue = has(trait, { types: ['Normal'], range: 2 });
    const t = fight({ effects: [effect], type, range: 2 }, blue, { map: 'A.B.' }).initiative(4, 7);
    landed(t.do('Blue: Hit on Red', 1, 8), 4);
    expect([t.hp('Blue'), t.statuses('Blue'), t.left('Blue'), t.at('Blue')]).toEqual([16, {}, 3, 'C1']);
  });

  it.each(['Immunity', 'Water Veil'])('%s lets other Ongoing Damage through', (trait) => {
    const t = landed(duel({ effects: ['Ongoing Damage'] }, has(trait)), 4, 5);
    expect(t.statuses('Blue')).toEqual({ 'Ongoing Damage': 5 });
  });

  it('work against traits and drawbacks too', () => {
    expect(landed(duel(has('Immunity'), has('Poison Point')), 1).statuses('Red')).toEqual({});
    const t = duel({}, has('Own Tempo', { effects: ['Confuses User'] })).do('Red: wait');
    expect(answered(t, 1).statuses('Blue')).toEqual({});
  });
});
