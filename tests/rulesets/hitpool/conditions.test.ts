import { describe, expect, it } from 'vitest';
import { Outcome } from '../../../src/sim/battle.js';
import { CRITICAL, FACES, HIT, MISS, damage, landing, table, without } from './table.js';

const having = (status, moves = 'Scratch', more = {}) => ({ moves, start: { status }, ...more });
/** What `name` has lost after each of some idle rounds. */
const losses = (game, name, rounds) => Array.from({ length: rounds }, () => game.pass(2).lost(name));

describe('major statuses', () => {
  it('a status move lands on hits and criticals, not glances', () => {
    expect(FACES.filter((face) => table('Glare').play('Glare', face).has('B').length > 0)).toEqual(without(3, 11));
  });
  it.each([
    ['Will-O-Wisp', 'Fire'],
    ['Toxic', 'Steel'],
    ['Poison Powder', 'Poison'],
    ['Glare', 'Electric'],
    ['Thunder Wave', 'Ground'],
    ['Leech Seed', 'Grass'],
  ])('%s does nothing to a %s type', (move, type) => {
    expect(
      table(move, { types: [type] })
        .play(move, HIT)
        .has('B'),
    ).toEqual([]);
  });
  it('holds one at a time', () => expect(table('Glare', having('burn')).play('Glare', HIT).has('B')).toEqual(['Burn']));
  it('Burn', () => {
    expect(losses(table(having('burn')), 'A', 2)).toEqual([10, 20]);
    expect([damage(having('burn'), {}, HIT), damage(having('burn', 'Water Gun'), {}, HIT)]).toEqual([30, 40]);
  });
  it('Poison', () => {
    expect(losses(table(having('poison')), 'A', 2)).toEqual([10, 20]);
    expect([damage('Scratch', having('poison'), HIT), damage('Scratch', having('toxic'), HIT)]).toEqual([50, 40]);
  });
  it('Toxic grows, and starts again after a switch', () => {
    const game = table([having('toxic'), {}]);
    expect(losses(game, 'A', 3)).toEqual([10, 25, 45]);
    expect(game.play('Switch').pass().play('Switch').pass().lost('A')).toBe(55);
  });
  it('Freeze takes two dice, ends with Fire, and cannot come in sun', () => {
    expect(table(having('freeze')).play('Scratch', 4).has('A')).toEqual(['Freeze']);
    expect([5, 10, 15, 20].map((face) => damage(having('freeze'), {}, face, HIT))).toEqual([40, 40, 40, 40]);
    expect(table('Ember', having('freeze')).play('Ember', HIT, 99).has('B')).toEqual([]);
    expect(
      ['clear', 'sun'].map((weather) => table('Ice Beam', {}, { field: { weather } }).play('Ice', HIT, 1).has('B')),
    ).toEqual([['Freeze'], []]);
  });
  it('Paralysis', () => {
    expect(landing(() => table(having('paralysis', 'Scratch', { spe: 200 })))).toEqual(without(16, 18, 20));
    expect(table(having('paralysis')).actor()).toBe('B');
    expect(
      FACES.filter(
        (face) =>
          table(having('paralysis', 'Howl', { spe: 200 }))
            .play('Howl', face)
            .stage('A', 0) === 0,
      ),
    ).toEqual([16, 18, 20]);
  });
  it('Sleep attacks with its waking face, and takes five turns at most', () => {
    expect(FACES.filter((face) => table(having('sleep')).play('Scratch', face).has('A').length === 0)).toEqual([
      1, 2, 5, 6, 10, 11,
    ]);
    expect(damage(having('sleep'), {}, CRITICAL)).toBe(60);
    const game = table(having('sleep'));
    for (let turn = 0; turn < 5; turn++) game.play('Scratch', HIT).pass();
    expect([game.lost('B'), game.play('Scratch', HIT).lost('B')]).toEqual([0, 40]);
  });
  it('Rest takes two turns, unless a berry ends it', () => {
    const game = table({ moves: ['Rest', 'Scratch'], start: { hp: 1, status: 'burn' } })
      .play('Rest')
      .pass();
    expect(game.play('Scratch').pass().play('Scratch').pass().play('Scratch', HIT).lost('B')).toBe(40);
    expect(game.lost('A')).toBe(0);
    for (const item of ['Chesto Berry', 'Lum Berry'])
      expect(
        table({ moves: 'Rest', item, start: { hp: 1 } })
          .play('Rest')
          .has('A'),
      ).toEqual([]);
  });
  it('Yawn', () => expect(table('Yawn').play('Yawn', HIT).pass(3).has('B')).toEqual(['Sleep']));
});

describe('volatile conditions', () => {
  it('Confusion', () => {
    expect(FACES.filter((face) => table(having('confusion')).play('Scratch', face).lost('A') === 10)).toEqual([
      8, 10, 16,
    ]);
    expect(landing(() => table(having('confusion')))).toEqual(without(8, 10, 16));
    expect(
      table([having('confusion'), {}])
        .play('Switch')
        .has('A'),
    ).toEqual([]);
    const fading = table('Confuse Ray', {}, { rules: { statuses: { confusionEnds: 'games' } } });
    expect(fading.play('Confuse', HIT, [1, 4]).play('Splash', HIT).pass(2).has('B')).toEqual([]);
  });
  it('Leech Seed saps and does not heal', () => {
    const game = table({ moves: 'Leech Seed', start: { hp: 100 } })
      .play('Leech', HIT)
      .pass();
    expect([game.lost('B'), game.hp('A')]).toEqual([10, 100]);
  });
  it('Curse ends when its user faints', () => {
    const cursed = table([{ types: ['Ghost'], moves: 'Curse', start: { hp: 230 } }, {}], 'Night Shade')
      .play('Curse', HIT)
      .pass();
    expect([cursed.hp('A'), cursed.lost('B')]).toEqual([30, 10]);
    expect(cursed.pass().play('Night', HIT).has('B')).toEqual([]);
  });
  it('Flinch takes the next action, even in the next round', () => {
    expect(table({}, 'Bite').pass().play('Bite', HIT, 30).actor()).toBe('B');
    expect(
      table({}, 'Bite', { rules: { statuses: { flinchCarriesOver: false } } })
        .pass()
        .play('Bite', HIT, 30)
        .actor(),
    ).toBe('A');
  });
  it.each([
    ['Foresight', 'Ghost', 'Scratch', 40],
    ['Miracle Eye', 'Dark', 'Psycho Cut', 70],
  ])('%s lets a %s type be hit, whatever its evasion', (move, type, attack, dealt) => {
    expect(
      table(`${move}, ${attack}`, { types: [type], moves: 'Double Team' })
        .play(move, HIT)
        .play('Double')
        .play(attack, 2)
        .lost('B'),
    ).toBe(dealt);
  });
  it('Infatuation', () => {
    expect(landing(() => table('Attract', 'Scratch').play('Attract', HIT), 'Scratch', 'A')).toEqual(without(2, 8, 14));
    expect(table(['Attract', {}]).play('Attract', HIT).pass().play('Switch').has('B')).toEqual([]);
    expect(table({ moves: 'Attract', gender: 'male' }, { gender: 'male' }).play('Attract', HIT).has('B')).toEqual([]);
  });
  it('Wrap takes 5 HP for four rounds, and bars a switch', () => {
    const game = table('Wrap', [{}, {}]).play('Wrap', HIT);
    expect(game.choices()).toEqual(['Splash']);
    expect(losses(game, 'B', 5)).toEqual([20, 25, 30, 35, 35]);
  });
  it('Mean Look holds until its user leaves', () => {
    const game = table(['Mean Look', {}], [{}, {}]).play('Mean', HIT);
    expect(game.choices()).toEqual(['Splash']);
    expect(game.pass().play('Switch').choices()).toContain('Switch to B2');
  });
  it('Perish Song', () => {
    const game = table('Perish Song').play('Perish').pass(6);
    expect([game.battle.outcome(), game.pass().battle.outcome()]).toEqual([Outcome.ongoing, Outcome.draw]);
  });
  it('Taunt', () => {
    const game = table('Taunt', 'Scratch').play('Taunt', HIT);
    for (let turn = 0; turn < 3; turn++)
      expect([game.choices(), game.play('Scratch', MISS).pass()][0]).toEqual(['Scratch on A']);
    expect(game.choices()).toContain('Splash');
  });
  it('Torment makes a Choice holder Struggle every other turn', () => {
    const game = table('Torment', { moves: 'Scratch', item: 'Choice Band' })
      .play('Torment', HIT)
      .play('Scratch', HIT)
      .pass();
    expect([game.lost('A'), game.choices()]).toEqual([60, ['Struggle on A']]);
    expect(game.play('Struggle', HIT).pass().choices()).toEqual(['Scratch on A']);
  });
  it('Encore', () => {
    const game = table('Encore', 'Scratch').pass(2).play('Encore', HIT);
    for (let turn = 0; turn < 4; turn++) expect([game.choices(), game.pass(2)][0]).toEqual(['Splash']);
    expect(game.choices()).toHaveLength(2);
  });
});

describe('weather and items', () => {
  it.each([
    ['Rain Dance', 60],
    ['Sunny Day', 20],
  ])('%s makes Water Gun deal %i', (move, dealt) => {
    expect(table(`${move}, Water Gun`).play(move).pass().play('Water', HIT).lost('B')).toBe(dealt);
  });
  it.each([
    ['Sandstorm', 'Rock'],
    ['Hail', 'Ice'],
  ])('%s takes a sixteenth for five rounds, but not from a %s type', (move, type) => {
    const game = table({ moves: move, types: [type] }).play(move);
    expect([...losses(game, 'B', 6), game.lost('A')]).toEqual([25, 50, 75, 100, 125, 125, 0]);
  });
  it('Choice Specs and Choice Scarf', () => {
    expect(damage({ moves: 'Water Gun', item: 'Choice Specs' }, {}, HIT)).toBe(60);
    expect(table({ spe: 90 }, { item: 'Choice Scarf' }).actor()).toBe('B');
  });
  it("a berry from the trainer's bag takes the turn", () => {
    const game = table(having('burn'), {}, { items: ['Lum Berry'] }).play('Lum');
    expect([game.has('A'), game.actor()]).toEqual([[], 'B']);
  });
});
