import { describe, expect, it } from 'vitest';
import { answered, duel, fight, landed } from './table.js';

/** Red uses a power, and it is Blue's turn. */
const used = (name, blue, red, options) => duel({ powers: [name], ...red }, blue, options).do(`Red: ${name}`);
/** Red uses a power and has two more turns. */
const prepared = (name, red) =>
  fight({ powers: [name], agility: 2, ...red })
    .initiative(8, 1)
    .do(`Red: ${name}`);
const withPink = (red, pink, map = 'AAB\n...') => fight(red, {}, { pink, map }).initiative(3, 2, 1);

describe('powers', () => {
  it('Aromatherapy: an extra save, which costs nothing if it fails', () => {
    const cure = (face) => {
      const t = fight({ powers: ['Aromatherapy'] }, { effects: ['Ongoing Damage'] }).initiative(1, 2);
      answered(t, 4, 6).do("Red: Aromatherapy on Red's Ongoing Damage", face);
      return [t.hp('Red'), t.statuses('Red')];
    };
    expect(cure(6)).toEqual([16, {}]);
    expect(cure(5)).toEqual([16, { 'Ongoing Damage': 6 }]);
  });

  it("Assist: uses an adjacent ally's move, but no encounter move", () => {
    const [red, pink] = [{ powers: ['Assist'] }, { damage: 2, range: 3, also: { slot: 'encounter', range: 3 } }];
    expect(withPink(red, pink).options).toEqual(['Assist: Hit on Blue', 'wait']);
    expect(withPink(red, pink).do('Red: Assist: Hit on Blue', 4, 4, 3, 3).hp('Blue')).toBe(14);
    expect(withPink(red, pink, 'A.AB').options).toEqual(['wait']);
  });

  it('Camouflage: takes the type of the surroundings', () => {
    expect(answered(used('Camouflage', { type: 'Fighting' }), 3).hp('Red')).toBe(14);
    expect(answered(used('Camouflage', {}, {}, { field: { surroundings: 'Rock' } }), 4).hp('Red')).toBe(18);
  });

  it('Conversion: takes any one type, with its chart and STAB', () => {
    const t = duel({ powers: ['Conversion'], type: 'Ghost' }).do('Red: Conversion to Ghost');
    expect(answered(t, 4).hp('Red')).toBe(20);
    expect(t.initiative(2, 1).edge('Red: Hit on Blue')).toBe(1);
  });

  it('Counter: returns the first damage, even from a fainting user', () => {
    const t = fight({ powers: ['Counter'] }, { traits: ['Armor'] })
      .initiative(2, 1)
      .do('Red: Counter');
    answered(t.do('Blue: wait').initiative(1, 8), 3);
    answered(t, 4);
    expect([t.hp('Red'), t.hp('Blue')]).toEqual([13, 17]);
    expect(answered(used('Counter', { hp: 2 }, { hp: 2 }), 4).next).toBe('draw');
  });

  it('Detect: the next attack misses, and only that one', () => {
    const t = used('Detect').do('Blue: Hit on Red').initiative(1, 2);
    expect(answered(t, 3).hp('Red')).toBe(17);
  });

  it('Endure: every attack leaves 1 HP until its next turn', () => {
    const t = answered(answered(used('Endure', {}, { hp: 2 }), 4).initiative(2, 5), 4);
    expect(t.hp('Red')).toBe(1);
    expect(answered(t.do('Red: wait'), 1).next).toBe('loss');
  });

  it.each([
    ['Hail', 'Ice'],
    ['Sandstorm', 'Ground'],
    ['Sandstorm', 'Rock'],
    ['Sandstorm', 'Steel'],
  ])('%s: 1d4 at the start of the next turn to all but %s types', (name, type) => {
    const t = used(name, { types: [type] }, { traits: ['Armor'] })
      .rest()
      .initiative(2, 1, [3, 4]);
    expect([t.hp('Red'), t.hp('Blue')]).toEqual([17, 20]);
    expect(t.rest().initiative(2, 1).hp('Red')).toBe(17);
  });

  it('Harden: +2 defense, across rounds, until its next turn', () => {
    const t = used('Harden').rest().initiative(2, 5);
    expect(t.edge('Blue: Hit on Red')).toBe(-2);
    expect(t.do('Blue: wait').do('Red: wait').edge('Blue: Hit on Red')).toBe(0);
  });

  it("Helping Hand: two more dice for an adjacent ally's next attack", () => {
    const t = withPink({ powers: ['Helping Hand'] }, {}).do('Red: Helping Hand on Pink');
    expect(t.do('Pink: Hit on Blue', 4, 4, 1, 2, 3).hp('Blue')).toBe(14);
    expect(withPink({ powers: ['Helping Hand'] }, {}, 'A.AB').options).toEqual(['wait']);
  });

  it('Lock-On: +2 to hit with the next attack, and nothing to volatility', () => {
    const t = prepared('Lock-On', { effects: ['Charm'] });
    expect(t.edge('Red: Hit on Blue')).toBe(2);
    expect(landed(t, 1, 5).statuses('Blue')).toEqual({ Charm: 5 });
    expect(t.edge('Red: Hit on Blue')).toBe(0);
  });

  it("Mimic: uses a foe's last move, and needs one", () => {
    expect(duel({ powers: ['Mimic'] }).options).toEqual(['Hit on Blue', 'wait']);
    const t = fight({ powers: ['Mimic'] }, { damage: 2 })
      .initiative(1, 2)
      .do('Blue: Hit on Red', 1, 8);
    expect(t.do('Red: Mimic: Hit on Blue', 4, 4, 3, 3).hp('Blue')).toBe(14);
  });

  it.each([
    ['Mud Sport', 'Electric', -1],
    ['Water Sport', 'Fire', -1],
    ['Rain Dance', 'Water', 1],
    ['Sunny Day', 'Fire', 1],
  ])("%s: changes everyone's %s accuracy by %i until the end of the next turn", (name, type, change) => {
    const t = used(name, { type, also: {} }, { type });
    expect([t.edge('Blue: Hit on Red'), t.edge('Blue: Other on Red')]).toEqual([change, 0]);
    expect(t.rest().initiative(2, 1).edge('Red: Hit on Blue')).toBe(change);
    expect(t.do('Red: wait').edge('Blue: Hit on Red')).toBe(0);
  });

  it('Recover: one roll heals each target, up to its maximum', () => {
    const red = { powers: [{ name: 'Recover', damage: 2, range: 1, targets: 2 }], start: { hp: 5 } };
    const t = withPink(red, { start: { hp: 18 } }).do('Red: Recover on Red and Pink', [4, 4], 3);
    expect([t.hp('Red'), t.hp('Pink')]).toEqual([12, 20]);
  });

  it('Sharpen: two more dice, lost on a miss or at the end of the next turn', () => {
    expect(landed(prepared('Sharpen'), 1, 2, 3).hp('Blue')).toBe(14);
    expect(landed(prepared('Sharpen').do('Red: Hit on Blue', 1, 8), 1).hp('Blue')).toBe(19);
    expect(landed(prepared('Sharpen').do('Red: wait'), 1).hp('Blue')).toBe(19);
  });

  it('Spikes: 1d4 for leaving an adjacent square, and nothing for entering one', () => {
    expect(used('Spikes').do('Blue: move to J1', [3, 4]).hp('Blue')).toBe(17);
    expect(used('Spikes', {}, {}, { map: 'A..B' }).do('Blue: move to B1').hp('Blue')).toBe(20);
  });

  it.each([
    ['pushed past them', 'Push 4', 'AB....\n...A..', 'F1', [3], 17],
    ['pulled past them', 'Pull 5', 'A.....B\n...A...', 'B1', [3], 17],
    ['pushed up to them', 'Push 1', 'AB....\n...A..', 'C1', [], 20],
  ])('Spikes: one %s has no way round', (_, effect, map, end, dice, hp) => {
    const red = { effects: [effect, 'No Damage'], range: 6 };
    const t = fight(red, { moveTypes: ['Teleport'] }, { pink: { powers: ['Spikes'] }, map }).initiative(2, 3, 1);
    t.do('Pink: Spikes').do('Red: Hit on Blue', 8, 1, ...dice);
    expect([t.at('Blue'), t.hp('Blue')]).toEqual([end, hp]);
  });

  it('Spikes: one pushed along three squares beside them takes 1d4, once', () => {
    const red = { effects: ['Push 6', 'No Damage'] };
    const map = '..........\n..........\nAB........\n....A.....\n..........';
    const taken = [1, 2, 3, 4].map((face) => {
      const t = fight(red, {}, { pink: { powers: ['Spikes'] }, map }).initiative(2, 3, 1);
      t.do('Pink: Spikes').do('Red: Hit on Blue', 8, 1, face);
      return [t.at('Blue'), 20 - t.hp('Blue')];
    });
    expect(taken).toEqual([1, 2, 3, 4].map((face) => ['H3', face]));
  });

  it('Spikes: a walker cannot take two routes to avoid two of them', () => {
    const [spiker, map] = [{ powers: ['Spikes'] }, '...A...\n.......\nB..#...\n.......\n...A...'];
    const t = fight(spiker, { move: 8 }, { pink: spiker, map })
      .initiative(3, 2, 1)
      .do('Red: Spikes')
      .do('Pink: Spikes');
    expect(t.do('Blue: move to G3', 3).hp('Blue')).toBe(17);
  });

  it('can be bought for one use a battle', () => {
    expect(prepared('Harden', { powers: [{ name: 'Harden', encounter: true }] }).options).not.toContain('Harden');
  });
});
