import { describe, expect, it } from 'vitest';
import { SPEND_TURN } from '../../../src/rulesets/opposed/engine.js';
import { mon, Table } from './table.js';

const fast = (stats, sheet) => mon({ spe: 20, ...stats }, sheet);
const duel = (rules, a = fast(), b = mon()) => new Table({ A: a }, { B: b }, rules);

describe('an attack', () => {
  it('is made by the faster first, and a round is one each', () => {
    const table = duel({}, mon(), fast());
    expect([table.next, table.miss().next, table.battle.round()]).toEqual(['B', 'A', 1]);
    expect([table.miss().next, table.battle.round()]).toEqual(['B', 2]);
  });

  it('deals the margin with aim, plus the gap in stats', () => {
    expect(
      duel({}, fast({ atk: 14 }))
        .attack(12, 7)
        .hp('B'),
    ).toBe(50 - (12 + 5 - 7 + 4));
    expect(
      duel({}, fast({}, { aim: 8 }))
        .attack(12, 7)
        .hp('B'),
    ).toBe(50 - 13);
    expect(
      duel({}, fast(), mon({ def: 40 }))
        .attack(12, 7)
        .hp('B'),
    ).toBe(50);
  });

  it('misses on equal totals', () => {
    expect(
      duel({}, fast({ atk: 14 }))
        .attack(5, 10)
        .hp('B'),
    ).toBe(50);
    expect(
      duel({}, fast({ atk: 14 }))
        .attack(6, 10)
        .hp('B'),
    ).toBe(45);
  });

  it('can be decided by the bare rolls', () => {
    expect(duel({ aimCountsToHit: false }).attack(10, 10).hp('B')).toBe(50);
    expect(duel({ aimCountsToHit: false }).attack(11, 10).hp('B')).toBe(44);
  });

  it.each([
    [['Fire'], 'Water Gun', 22],
    [['Fire', 'Rock'], 'Water Gun', 44],
    [['Grass'], 'Water Gun', 5],
    [['Grass', 'Dragon'], 'Water Gun', 2],
    [['Ghost'], 'Tackle', 0],
  ])('against %s with %s deals %i, by type last and rounded down', (types, move, damage) => {
    const table = duel({}, fast({ spa: 13 }, { moves: [move] }), mon({ spd: 12 }, { types }));
    expect(table.attack(12, 7).hp('B')).toBe(50 - damage);
  });

  it('is told with every roll', () => {
    expect(duel().attack(20, 7).log).toEqual([
      'Round 1',
      'A attacks with Tackle.',
      "A rolls 20 + 5 aim against B's 7: a hit.",
      "A critical: A's attack rolls are now at +1.",
      'B takes 18 damage, from margin 18 + 0 for stats, and has 32 of 50 HP.',
    ]);
  });
});

describe('criticals and fumbles', () => {
  const sturdy = mon({ hp: 100 });

  it('count from the next roll on, and stack', () => {
    const table = duel({}, fast(), sturdy).attack(20, 15);
    expect(table.hp('B')).toBe(90);
    expect(table.miss().attack(20, 15).hp('B')).toBe(79);
    expect(table.miss().attack(10, 10).hp('B')).toBe(72);
    expect(table.events).toEqual(['A critical', 'A critical']);
  });

  it('can count once only', () => {
    const table = duel({ bonusesStack: false }, fast(), sturdy).attack(20, 15).miss().attack(20, 15).miss();
    expect(table.attack(10, 10).hp('B')).toBe(73);
  });

  it('are kept apart for attack and defence', () => {
    const table = duel().attack(2, 1);
    expect(table.attack(10, 10).hp('A')).toBe(45);
    expect(table.attack(10, 10).hp('B')).toBe(50 - 6 - 6);
  });

  it('are cleared by switching', () => {
    const table = new Table({ A: fast(), C: mon() }, { B: sturdy }).attack(20, 15).miss();
    table.take('switch to C').miss().take('switch to A').miss();
    expect(table.attack(10, 10).hp('B')).toBe(85);
  });
});

describe('equal Speed', () => {
  it("opens with an exchange, which is the winner's turn", () => {
    const table = duel({}, mon()).take('Tackle').take('Tackle', 7, 12);
    expect([table.hp('A'), table.hp('B'), table.next, table.battle.round()]).toEqual([40, 50, 'A', 1]);
    expect([table.miss().next, table.battle.round(), table.events]).toEqual(['B', 2, ['B speedTie']]);
  });

  it('rolls again on a tie, and every critical counts towards attack', () => {
    const table = duel({}, mon()).take('Tackle').take('Tackle', 20, 20, 20, 10);
    expect(table.hp('B')).toBe(35);
    expect(table.attack(10, 10).hp('A')).toBe(44);
    expect(table.attack(10, 10).hp('B')).toBe(28);
  });

  it('lets look-ahead forget the move that the other has named', () => {
    const table = duel({}, mon()).take('Tackle');
    table.battle.conceal();
    expect(table.take('Tackle').next).toBe('A');
  });
});

describe('a counter', () => {
  it('that is higher cancels the attack and hurts the attacker, and costs no turn', () => {
    const table = duel({}, fast(), mon({ atk: 13 })).counter(5, 12);
    expect([table.hp('A'), table.hp('B'), table.next]).toEqual([50 - (14 - 10 + 3), 50, 'B']);
    expect(table.events).toEqual(['B counter']);
  });

  it('that is lower doubles the damage, after rounding', () => {
    expect(duel().counter(10, 8).hp('B')).toBe(40);
    expect(
      duel({}, fast(), mon({}, { types: ['Rock'] }))
        .counter(10, 8)
        .hp('B'),
    ).toBe(46);
  });

  it('that is equal does nothing', () => {
    const table = duel({}, fast({ atk: 20 }), mon({ atk: 20 })).counter(7, 10);
    expect([table.hp('A'), table.hp('B'), table.events]).toEqual([50, 50, []]);
  });

  it('can be decided by the bare rolls', () => {
    expect(
      duel({ aimCountsToHit: false }, fast(), mon({ atk: 20 }))
        .counter(9, 10)
        .hp('A'),
    ).toBe(42);
  });

  it('uses and changes the defence bonus', () => {
    const table = duel().counter(17, 20).miss();
    expect(table.counter(7, 10).hp('A')).toBe(49);
  });

  it.each([
    [false, [50, 48, 46, 44]],
    [true, [50, 48, 44, 38]],
  ])('costs fatigue in a run (growing: %s), which a plain defence ends', (fatigueGrows, hps) => {
    const table = duel({ fatigueGrows });
    expect(hps.map(() => table.counter(7, 10).miss().hp('B'))).toEqual(hps);
    expect(table.miss().miss().counter(7, 10).hp('B')).toBe(hps[3]);
  });

  it('can cause fainting by fatigue, with no dice rolled', () => {
    expect(
      duel({}, fast(), mon({ hp: 2 }))
        .counter(7, 10)
        .miss()
        .counter().next,
    ).toBe('win');
  });
});

describe('death', () => {
  it.each([
    [17, ['Fire'], []],
    [18, ['Fire'], ['B death']],
    [19, ['Poison', 'Ghost'], []],
  ])('comes below -7, but not to a Ghost: a roll of %i against %s', (face, types, events) => {
    const table = duel({}, fast({}, { moves: ['Peck'] }), mon({ hp: 5 }, { types })).attack(face, 10);
    expect([table.next, table.events]).toEqual(['win', events]);
  });
});

describe('teams and items', () => {
  it('replaces a fainted Pokémon for free, and the newcomer attacks next', () => {
    const table = new Table({ A: fast() }, { B: mon({ hp: 5 }), C: mon(), D: mon() }).attack(10, 10);
    expect(table.options).toEqual(['send out C', 'send out D']);
    expect([table.take('send out D').next, table.battle.round()]).toEqual(['D', 1]);
  });

  it('does so after a counter too, in a new round', () => {
    const table = new Table({ A: fast({ hp: 2 }), C: mon() }, { B: mon() }).counter(5, 12).take('send out C');
    expect([table.next, table.battle.round(), table.miss().next]).toEqual(['C', 2, 'B']);
  });

  it.each([
    ['alternate', 'A'],
    ['by-speed', 'C'],
  ])('spends the turn on a switch, and by %s the next round is opened by %s', (turnOrder, first) => {
    const table = new Table({ A: fast() }, { B: mon(), C: mon({ spe: 30 }) }, { turnOrder });
    expect(table.miss().take('switch to C').next).toBe(first);
  });

  it.each([
    ['Potion', 30],
    ['Super Potion', 60],
    ['Sitrus Berry', 35],
    ['Hyper Potion', 100],
    ['Tonic', 17],
  ])('spends the turn on a %s, once', (item, hp) => {
    const a = { A: fast({ hp: 100 }, { start: { hp: 10 } }), items: [item] };
    const table = new Table(a, { B: mon() }, { items: { Tonic: { heal: 7 } } }).take(`${item} on A`);
    expect([table.hp('A'), table.next]).toEqual([hp, 'B']);
    expect(table.attack(10, 10).options).toEqual(['Tackle']);
  });

  it('revives the fainted, but not the dead', () => {
    const after = (face) =>
      new Table({ A: fast() }, { B: mon({ hp: 6 }), C: mon(), items: ['Revive'] }).attack(face, 10).take('send out C');
    expect(after(18).take('Revive on B').hp('B')).toBe(3);
    expect(after(19).options).toEqual(['Tackle']);
  });

  it('counts one that faints again after a Revive once', () => {
    const table = new Table({ A: fast() }, { B: mon({ hp: 2 }), C: mon({ hp: 2 }), items: ['Revive'] });
    table.attack(10, 10).take('send out C').take('Revive on B').attack(10, 10).take('send out B').miss().attack(10, 10);
    expect([table.next, table.recorder.detail().members[1].fainted]).toEqual(['win', 1]);
  });

  it('lets a turn be given up', () => {
    const table = duel();
    table.battle.apply(SPEND_TURN);
    expect([table.next, table.hp('B')]).toEqual(['B', 50]);
  });

  it('times out when neither can attack', () => {
    const idle = { moves: ['Splash'] };
    expect(new Table({ A: fast({}, idle) }, { B: mon({}, idle) }, {}, 1).take('wait').take('wait').next).toBe(
      'timeout',
    );
  });
});

describe('greedy', () => {
  it('weighs the gap in stats against the type', () => {
    const choice = (spa) => duel({}, fast({ atk: 20, spa }, { moves: ['Tackle', 'Water Gun'] })).favourite;
    expect([choice(12), choice(2)]).toEqual(['Water Gun', 'Tackle']);
  });

  it('counters when it is immune or any hit would finish it, and not when there is much to lose', () => {
    const choice = (a, b) => duel({}, a, b).take('Tackle').favourite;
    expect(choice(fast(), mon({}, { types: ['Ghost'] }))).toBe('counter with Tackle');
    expect(choice(fast({ atk: 30 }), mon({ hp: 10 }))).toBe('counter with Tackle');
    expect(choice(fast({ atk: 15 }), mon({ atk: 18 }))).toBe('defend');
  });

  it('heals only when that gains more than the turn that it costs', () => {
    const choice = (hp, atk) => new Table({ A: fast({}, { start: { hp } }), items: ['Potion'] }, { B: mon({ atk }) });
    expect([choice(10, 10), choice(48, 10), choice(10, 60)].map(({ favourite }) => favourite)).toEqual([
      'Potion on A',
      'Tackle',
      'Tackle',
    ]);
  });

  it('switches out of a hopeless match, but not straight back', () => {
    const team = { A: fast(), C: mon({}, { moves: ['Bite'] }) };
    const table = new Table(team, { B: mon({}, { types: ['Ghost'] }) });
    expect(table.favourite).toBe('switch to C');
    expect(table.take('switch to C').miss().favourite).toBe('Bite');
  });
});
