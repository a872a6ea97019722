import { describe, expect, it } from 'vitest';
import { Table, answered, duel, fight, landed, mon } from './table.js';

describe('a round', () => {
  it('gives turns to the highest initiative, at 4 a turn, with ties to whoever has had fewer', () => {
    const t = fight({ agility: 2 }).initiative(6, 4);
    const order = [];
    while (t.next !== 'initiative') {
      order.push(t.next);
      t.do(`${t.next}: wait`);
    }
    expect(order).toEqual(['Red', 'Blue', 'Red']);
  });

  it('tosses a fresh coin for each other tie', () => {
    const t = fight().initiative(5, 5, [2, 2]).do('Blue: wait');
    expect(t.do('Red: wait', [1, 2]).next).toBe('Red');
  });

  it('lets accuracy win a tie, with no automatic hits', () => {
    expect(duel({ accuracy: 3 }, { defense: 1 }).edge('Red: Hit on Blue')).toBe(2);
    expect(duel({}, { defense: 8 }).do('Red: Hit on Blue', 8, 1).hp('Blue')).toBe(20);
  });

  it('spends an encounter attack on a miss', () => {
    const t = fight({ also: { slot: 'encounter' } }).initiative(8, 1);
    expect(t.do('Red: Other on Blue', 1, 8).options).toEqual(['Hit on Blue', 'wait']);
  });

  it('ends in a save against each status: a tie saves, and a failure lowers the volatility', () => {
    const t = landed(duel({ effects: ['Charm', 'Paralysis'], accuracy: 1 }, { save: 2 }), 1, 5, 5);
    expect(t.rest().saves(4, 3).statuses('Blue')).toEqual({ Paralysis: 5 });
  });
});

describe('the end', () => {
  it('is a win, a loss or, if both fall in one action, a draw', () => {
    expect(landed(duel({}, { hp: 4 }), 4).next).toBe('win');
    expect(answered(duel({ hp: 4 }).do('Red: wait'), 4).next).toBe('loss');
    expect(landed(duel({ hp: 2, effects: ['Recoil'] }, { hp: 4 }), 4).next).toBe('draw');
  });

  it('is a draw if both fall in one saving phase', () => {
    const t = landed(duel({ hp: 1, effects: ['Ongoing Damage'] }, { hp: 5, traits: ['Synchronize'] }), 4, 8);
    expect(t.rest().saves(1, 1).next).toBe('draw');
  });

  it('is a timeout after the last round, whoever has more HP', () => {
    expect(landed(duel({}, {}, { maxRounds: 1 }), 4).do('Blue: wait').next).toBe('timeout');
  });

  it('waits for the last Pokémon of a side, and the fainted lose their turns', () => {
    const t = landed(fight({}, { hp: 1 }, { cyan: {}, map: 'BAB' }).initiative(3, 2, 1), 1);
    expect([t.next, t.canMoveTo('B1')]).toEqual(['Cyan', false]);
  });
});

describe('trainers', () => {
  const rules = { items: { Potion: { heal: 8 }, Antidote: { cure: ['Paralysis'] } } };
  const match = (red, blue = { Blue: mon() }, map = '.....AB...') =>
    new Table([[red], [blue]], { rules, field: { map } });
  const pair = (red) => ({ Red: mon(red), Pink: mon() });

  it('switch for their action; the newcomer appears beside them and acts that round', () => {
    const t = match(pair()).do('Red: send out Pink here').initiative(2, 1);
    expect([t.next, t.at('Pink')]).toEqual(['Pink', 'F1']);
  });

  it('may walk 5 squares first', () => {
    const t = match(pair(), undefined, '.A..........B').do('Red: send out Pink forward');
    expect(t.at('Pink')).toBe('G1');
  });

  it('keep HP and statuses on the bench, with no saves', () => {
    const t = match(pair({ start: { hp: 9, status: 'Paralysis' } }));
    const before = t.statuses('Red');
    t.do('Red: send out Pink here').initiative(2, 1).do('Pink: wait').do('Blue: wait').do('Pink: command');
    expect([t.next, t.hp('Red'), t.statuses('Red')]).toEqual(['initiative', 9, before]);
  });

  it('must replace a fainted Pokémon in the next trainer phase', () => {
    const t = answered(
      match(pair({ hp: 1 }))
        .do('Red: command')
        .initiative(1, 2),
      1,
    );
    expect(t.options).toEqual(['here', 'forward', 'back'].map((where) => `send out Pink ${where}`));
    expect(t.simple).toBe('send out Pink here');
  });

  it('cannot recall one that must recharge', () => {
    const t = match(pair({ effects: ['Exhausting'] }))
      .do('Red: command')
      .initiative(2, 1);
    expect(landed(t, 1).do('Blue: wait').next).toBe('initiative');
  });

  it('cannot recall one that is more than 10 squares from anywhere they can walk to', () => {
    const next = (square) => {
      const t = match(pair({ move: 9 }), undefined, `.A${'.'.repeat(18)}B`)
        .do('Red: command')
        .initiative(2, 1);
      return t.do(`Red: double move to ${square}`).do('Blue: wait').next;
    };
    expect([next('P1'), next('Q1')]).toEqual(['Red', 'initiative']);
  });

  it('use up items that heal or cure, one a round', () => {
    const t = match({ Red: mon({ start: { hp: 5, status: 'Paralysis' } }), items: ['Potion', 'Antidote'] });
    t.do('Red: Antidote on Red').initiative(2, 1).do('Red: wait').do('Blue: wait');
    expect([t.statuses('Red'), t.options]).toEqual([{}, ['command', 'Potion on Red']]);
    expect(t.do('Red: Potion on Red').hp('Red')).toBe(13);
  });

  it('give sealed orders, carried out together', () => {
    const hurt = () => mon({ start: { hp: 5 } });
    const t = match({ Red: hurt(), items: ['Potion'] }, { Blue: hurt(), items: ['Potion'] }).do('Red: Potion on Red');
    expect([t.hp('Red'), t.afterConcealing('command')]).toEqual([5, 'Red']);
    expect(t.do('Blue: command').hp('Red')).toBe(13);
  });
});

describe('the simple style', () => {
  const gap = (squares) => ({ map: `A${'.'.repeat(squares - 1)}B` });

  it('uses the first attack on the nearest foe, and no power', () => {
    const t = fight({ range: 5, also: { damage: 4 }, powers: ['Sharpen'] }, {}, { cyan: {}, map: 'B..A.B' });
    expect(t.initiative(3, 2, 1).simple).toBe('Hit on Cyan');
  });

  it('passes over an attack that only repeats a status, unless there is no other', () => {
    const [red, blue] = [{ effects: ['No Damage', 'Paralysis'] }, { start: { status: 'Paralysis' } }];
    const tables = [duel({ ...red, also: {} }), duel({ ...red, also: {} }, blue), duel(red, blue)];
    expect(tables.map((t) => t.simple)).toEqual(['Hit on Blue', 'Other on Blue', 'Hit on Blue']);
  });

  it('goes the fewest squares into range, double moves if it must, and waits if it may not move', () => {
    const choices = [4, 6, 7, 14].map((squares) => duel({ range: 2 }, {}, gap(squares)).simple);
    expect(choices).toEqual(['move to C1', 'move to E1', 'double move to F1', 'double move to I1']);
    expect(
      fight({ also: { range: 9 } }, {}, gap(4))
        .initiative(8, 1)
        .do('Red: wait').simple,
    ).toBe('wait');
  });

  it('releases a charge, and makes no reroll or switch', () => {
    expect(
      fight({ effects: ['Delayed'] })
        .initiative(8, 1)
        .do('Red: charge Hit').simple,
    ).toBe('Hit on Blue');
    expect(duel({ traits: ['Super Luck'] }).do('Red: Hit on Blue', 1, 8).simple).toBe('decline');
    expect(new Table([[{ Red: mon(), Pink: mon() }], [{ Blue: mon() }]]).simple).toBe('command');
  });
});
