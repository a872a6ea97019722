import { describe, expect, it } from 'vitest';
import { duel, fight, landed } from './table.js';

describe('move types', () => {
  // Whether it can cross a wall, a ledge, water and a Pokémon, and stop on water.
  it.each([
    ['none', [false, false, false, false, false]],
    ['Climb', [false, true, false, false, false]],
    ['Dig', [true, true, false, true, false]],
    ['Fly', [false, true, true, false, true]],
    ['Levitate', [false, false, true, false, true]],
    ['Surf', [false, false, true, false, true]],
    ['Teleport', [false, true, true, true, false]],
  ])('%s: crosses what it should', (type, expected) => {
    const red = { moveTypes: type === 'none' ? [] : [type] };
    const crosses = ['A#.B', 'A=.B', 'A~.B', 'AB.'].map((map) => duel(red, {}, { map }).canMoveTo('C1'));
    expect([...crosses, duel(red, {}, { map: 'A~.B' }).canMoveTo('B1')]).toEqual(expected);
  });

  it('let Teleport past a wall only to a square in sight', () => {
    expect(duel({ move: 1, moveTypes: ['Teleport'] }, {}, { map: 'A#B\n...' }).canMoveTo('B2')).toBe(true);
  });

  it('end in an empty space', () => {
    for (const type of ['Dig', 'Teleport']) {
      const t = duel({ moveTypes: [type] }, {}, { map: '#AB.' });
      expect([t.canMoveTo('A1'), t.canMoveTo('C1')]).toEqual([false, false]);
    }
  });
});

describe('movement', () => {
  const open = { map: 'A.........\n..........\n.........B' };

  it('covers Move squares, with diagonals as one', () => {
    expect(['E3', 'F1'].map(duel({}, {}, open).canMoveTo)).toEqual([true, false]);
  });

  it('comes before or after the action, on the first turn alone', () => {
    const start = () => fight({}, {}, open).initiative(8, 1);
    expect(start().do('Red: wait, then move to C1').at('Red')).toBe('C1');
    expect(() => start().do('Red: move to B1').do('Red: wait, then move to C1')).toThrow('cannot');
    expect(start().do('Red: wait').canMoveTo('B1')).toBe(false);
  });

  it('can be doubled, for the action and all initiative', () => {
    const t = fight({}, {}, open).initiative(8, 1).do('Red: double move to I1');
    expect([t.at('Red'), t.left('Red'), t.next]).toEqual(['I1', 0, 'Blue']);
  });

  it('slips between Pokémon but not round the corner of a wall', () => {
    expect(fight({}, {}, { cyan: {}, map: 'AB\nB.' }).initiative(3, 2, 1).canMoveTo('B2')).toBe(true);
    expect(duel({ move: 1 }, {}, { map: 'A#B\n...' }).canMoveTo('B2')).toBe(false);
  });
});

describe('size, range and sight', () => {
  it.each([1, 2, 3, 4])('Size %i reaches from its nearest square and must fit whole', (size) => {
    const map = ['A....B', ...Array(3).fill('......')].join('\n');
    const options = (range) => duel({ size, die: 12, range }, {}, { map }).options;
    expect(options(6 - size)).toContain('Hit on Blue');
    expect(options(5 - size)).toEqual(['wait']);
    const gap = (rows) =>
      [0, 1, 2, 3].map((y) => (y === 0 ? 'A...' : '....') + (y < rows ? '.' : '#') + (y === 3 ? '....B' : '.....'));
    const passes = (rows) => duel({ size, die: 12, move: 8 }, {}, { map: gap(rows).join('\n') }).canMoveTo('F1');
    expect([passes(size), passes(size - 1)]).toEqual([true, false]);
  });

  it('is blocked by a wall, and not by a ledge or water', () => {
    const sees = (map) => duel({ range: 2 }, {}, { map }).options.includes('Hit on Blue');
    expect(['A#B', 'A=B', 'A~B'].map(sees)).toEqual([false, true, true]);
  });

  it('starts the sides 8 apart on the middle row, with a coin for the spare column', () => {
    const t = fight({}, {}, { map: null });
    expect([t.at('Red'), t.at('Blue')]).toEqual(['D8', 'L8']);
    const odd = (coin) => fight({}, {}, { map: null, field: { distance: 1 }, dice: [[coin, 2]] }).at('Red');
    expect([odd(1), odd(2)]).toEqual(['G8', 'H8']);
  });
});

describe('several targets', () => {
  const both = (red, cyan, map = 'BAB') => fight({ targets: 2, ...red }, {}, { cyan, map }).initiative(3, 2, 1);

  it('have a roll to hit and a volatility each, and share one damage roll', () => {
    const t = both({ effects: ['Charm'] }, { types: ['Rock'] }).do('Red: Hit on Blue and Cyan', 4, 4, 5, 5, 4, 2, 7);
    expect([t.hp('Blue'), t.hp('Cyan')]).toEqual([16, 18]);
    expect([t.statuses('Blue'), t.statuses('Cyan')]).toEqual([{ Charm: 2 }, { Charm: 7 }]);
  });

  it('are pushed farthest first and pulled nearest first', () => {
    const shoved = (effect) => {
      const t = both({ effects: [effect], range: 4 }, {}, 'A.BB.').do('Red: Hit on Blue and Cyan', 4, 4, 4, 4, 1);
      return [t.at('Blue'), t.at('Cyan')];
    };
    expect(shoved('Push 1')).toEqual(['D1', 'E1']);
    expect(shoved('Pull 1')).toEqual(['B1', 'C1']);
  });

  it('never include an ally', () => {
    const t = fight({ targets: 2 }, {}, { pink: {}, map: 'BAA' }).initiative(3, 2, 1);
    expect(t.options).toEqual(['Hit on Blue', 'wait']);
  });
});

describe('interception', () => {
  const start = (red, blue, map = 'A.BB') => fight({ range: 5, ...red }, blue, { cyan: {}, map }).initiative(3, 2, 1);
  const aimed = (red, blue) => start(red, blue).do('Red: Hit on Cyan');
  const hp = (t) => [t.hp('Blue'), t.hp('Cyan')];

  it('succeeds on a tie, and the interceptor takes the hit by its own type', () => {
    expect(hp(aimed({}, { types: ['Rock'] }).do('Blue: Intercept', 4, 4, 4))).toEqual([18, 20]);
  });

  it('gives way to a fresh roll on the target if it fails or is declined', () => {
    expect(hp(aimed().do('Blue: Intercept', 5, 4, 2, 2, 3))).toEqual([20, 17]);
    expect(hp(aimed().do('Blue: decline', 2, 2, 3))).toEqual([20, 17]);
  });

  it('takes all of Swipes', () => {
    expect(hp(aimed({ effects: ['Swipes'], damage: 2 }).do('Blue: Intercept', 4, 4, 2, 3))).toEqual([15, 20]);
  });

  it('needs a waking Pokémon in the way', () => {
    expect(hp(start({}, { start: { status: 'Sleep' } }).do('Red: Hit on Cyan', 4, 4, 3))).toEqual([20, 17]);
    expect(hp(start({}, {}, '..B.\nA..B').do('Red: Hit on Cyan', 4, 4, 3))).toEqual([20, 17]);
    expect(hp(landed(start(), 3))).toEqual([17, 20]);
  });
});
