/** Rules of the rulebook, on the rarer paths that must obey them as an ordinary attack does. */
import { describe, expect, it } from 'vitest';
import { dexOf } from '../../../src/dex/dex.js';
import { Stat, WEATHERS } from '../../../src/rulesets/hitpool/build.js';
import { whyUnsupported } from '../../../src/rulesets/hitpool/sheet/support.js';
import { CRITICAL, FACES, GLANCE, HIT, MISS, damage, landing, table, without } from './table.js';

const double = { field: { format: 'double' } };
const rotation = { field: { format: 'rotation' } };
const weatherOf = (game) => WEATHERS[game.battle.scene.weather];
const lands = (move, face) =>
  !table({ moves: move, types: ['Ghost'] })
    .play(move.name ?? move, face)
    .log.some((line) => line.endsWith('a miss.'));

describe("the rulebook's words come before the games' data", () => {
  it('every move that shifts a stat can be played', () =>
    expect(
      dexOf(6)
        .moves.all.filter((move) => move.boosts && whyUnsupported(move))
        .map(({ name }) => name),
    ).toEqual([]));
  it('Minimize takes a face from the pool', () =>
    expect(landing(() => table('Minimize', 'Scratch').play('Minimize'), 'Scratch', 'A')).toEqual(without(2)));
  it.each([
    ['Draining Kiss', 125],
    ['Oblivion Wing', 140],
    [{ name: 'Copy', like: 'Draining Kiss' }, 125],
    [{ name: 'Feast', like: 'Absorb', drain: 1 }, 120],
  ])('draining heals half unless homebrew says otherwise: %j', (moves, hp) =>
    expect(
      table({ moves, start: { hp: 100 } })
        .play(moves.name ?? moves, HIT)
        .hp('A'),
    ).toBe(hp),
  );
  it.each(['Yawn', 'Mean Look', 'Block', 'Confide', 'Play Nice', 'Defog', 'Foresight', 'Miracle Eye', 'Curse', 'Roar'])(
    '%s rolls the normal pool',
    (move) => expect(FACES.filter((face) => lands(move, face))).toEqual(without(3, 11)),
  );
  it.each(['Lock-On', 'Psych Up', { name: 'Sure', like: 'Growl', accuracy: 'always' }])('%j cannot miss', (move) =>
    expect(lands(move, MISS)).toBe(true),
  );
  it('only the die makes a critical hit', () =>
    expect([HIT, GLANCE, CRITICAL].map((face) => damage('Frost Breath', {}, face))).toEqual([60, 45, 90]));
  it('Psyshock is not physical', () =>
    expect(
      table({ moves: 'Harden', start: { status: 'poison' } }, 'Psyshock')
        .play('Harden')
        .pass()
        .play('Harden')
        .play('Psyshock', HIT)
        .lost('A'),
    ).toBe(80 + 2 * 10));
  it('Levitate stops every Ground move', () => {
    expect(damage('Thousand Arrows', { ability: 'Levitate' }, HIT)).toBe(0);
    expect(
      table('Smack Down, Earthquake', { ability: 'Levitate' }).play('Smack', HIT).pass().play('Earth', HIT).lost('B'),
    ).toBe(50);
  });
  it("Rock Head stops Struggle's recoil", () => {
    const lost = (ability) => table('Taunt', { ability }).play('Taunt', HIT).play('Struggle', HIT).lost('B');
    expect(['none', 'Rock Head'].map(lost)).toEqual([100, 0]);
  });
  it.each(['Wrap', 'Thousand Waves'])('Shield Dust stops the hold of %s', (move) =>
    expect(table(move, { ability: 'Shield Dust' }).play(move, HIT).has('B')).toEqual([]),
  );
});

describe('moves of several turns', () => {
  it.each(['Uproar', 'Thrash', 'Rollout'])('Truant loafs after one turn of %s', (moves) => {
    const game = table({ ability: 'Truant', moves }).play(moves, HIT);
    const dealt = game.lost('B');
    expect([game.pass(2).actor(), game.lost('B'), game.has('A')]).toEqual(['A', dealt, []]);
    expect(game.play(moves, HIT).lost('B')).toBe(2 * dealt);
  });
  it('Truant loafs after U-turn, though it comes back in the same round', () => {
    const game = table([{ ability: 'Truant', moves: 'U-turn' }, { start: { hp: 1 } }], 'Scratch');
    game.play('U-turn', HIT).play('Switch to A2').play('Scratch', HIT).play('Switch to A');
    expect([game.actor(), game.log.at(-1)]).toEqual(['B', 'A loafs around.']);
    expect(game.pass().actor()).toBe('A');
  });
  it('Torment breaks off Uproar, and lets none go on', () => {
    expect(table('Uproar', 'Torment').play('Uproar', HIT).play('Torment', HIT).choices()).toEqual(['Splash']);
    expect(table('Torment', 'Uproar').play('Torment', HIT).play('Uproar', HIT).pass().choices()).toEqual(['Splash']);
  });
  it('Torment lets a charged move go off', () =>
    expect(table('Solar Beam', 'Torment').play('Solar').play('Torment', HIT, HIT).lost('B')).toBe(120));
  it('Taunt breaks off Geomancy', () =>
    expect(table('Geomancy', 'Taunt').play('Geomancy').play('Taunt', HIT).choices()).toEqual(['Struggle on B']));
  it('Taunt stops a move put off to the end of the round', () =>
    expect(
      table('Roar, Scratch', 'Taunt', { rules: { priority: true } })
        .play('Roar')
        .play('Taunt', HIT)
        .choices(),
    ).toEqual(['Scratch on B']));
});

describe('Clear Body and its kin', () => {
  it.each([
    ['White Smoke', 'Overheat', Stat.spAttack, [HIT]],
    ['Clear Body', 'Curse', Stat.speed, []],
    ['Clear Body', 'Shell Smash', Stat.defense, []],
    ['Hyper Cutter', 'Superpower', Stat.attack, [HIT]],
  ])("%s stops its holder's own %s", (ability, moves, stat, rolls) =>
    expect(
      table({ ability, moves })
        .play(moves, ...rolls)
        .stage('A', stat),
    ).toBe(0),
  );
  it.each([['Haze'], ['Clear Smog', HIT], ['Topsy-Turvy', HIT], ['Power Swap', HIT]])(
    'keep a boost from %s',
    (move, ...rolls) =>
      expect(
        table({ ability: 'Clear Body', moves: 'Howl' }, move)
          .play('Howl')
          .play(move, ...rolls)
          .stage('A', Stat.attack),
      ).toBe(1),
  );
  it('take no reduction from Baton Pass', () => {
    const game = table(['Curse, Baton Pass', { ability: 'Clear Body' }])
      .play('Curse')
      .pass()
      .play('Baton')
      .play('Switch');
    expect([game.stage('A2', Stat.attack), game.stage('A2', Stat.speed)]).toEqual([1, 0]);
  });
  it("stop a status's reduction", () => {
    const ill = (status) => ({ ability: 'Clear Body', moves: 'Scratch', start: { status } });
    expect([
      damage(ill('burn'), {}, HIT),
      damage('Scratch', ill('poison'), HIT),
      table(ill('paralysis')).actor(),
    ]).toEqual([40, 40, 'A']);
  });
});

describe('Wonder Guard', () => {
  const guard = (moves = []) => ({ ability: 'Wonder Guard', moves });
  it('stops Bide', () =>
    expect(table('Bide', guard('Scratch')).play('Bide').play('Scratch', HIT).play('Scratch', HIT, HIT).lost('B')).toBe(
      0,
    ));
  it('stops Struggle', () => expect(table(guard('Taunt')).play('Taunt', HIT).play('Struggle', HIT).lost('A')).toBe(0));
  it('stops Pain Split', () => expect(damage({ moves: 'Pain Split', start: { hp: 1 } }, guard(), HIT)).toBe(0));
  it("stops Flame Burst's sparks", () =>
    expect(table(['Flame Burst', {}], [{}, guard()], double).play('Flame', HIT).lost('B2')).toBe(0));
  it('stops Rough Skin and recoil', () =>
    expect(table(guard('Take Down'), { ability: 'Rough Skin' }).play('Take', HIT).lost('A')).toBe(0));
});

describe('Rest', () => {
  const rested = (sheet, foe = {}) => table([{ moves: 'Rest', start: { hp: 100 }, ...sheet }, {}], foe).play('Rest');
  it('outlasts Wake-Up Slap', () => expect(rested({}, 'Wake-Up Slap').play('Wake', HIT).has('A')).toEqual(['Sleep']));
  it('outlasts Natural Cure', () =>
    expect(rested({ ability: 'Natural Cure' }).pass().play('Switch').has('A')).toEqual(['Sleep']));
  it('counts a turn lost to a flinch', () =>
    expect(rested({}, 'Bite').play('Bite', HIT, 1).pass(4).has('A')).toEqual([]));
});

describe('Fly, Dig and Dive', () => {
  it('dodge a delayed attack as it arrives', () =>
    expect(table('Future Sight', 'Dig').play('Future', HIT).pass(4).play('Dig').lost('B')).toBe(0));
  it("dodge Flame Burst's sparks", () =>
    expect(
      table(['Flame Burst', {}], [{}, { moves: 'Dig', spe: 200 }], double)
        .play('Dig')
        .play('Flame', HIT)
        .lost('B2'),
    ).toBe(0));
  it('are no refuge from No Guard, as greedy knows', () => {
    const favourite = (ability) => table('Fly, Wing Attack', { ability, moves: 'Strength' }).favourite();
    expect(['none', 'No Guard'].map(favourite)).toEqual(['Fly on B', 'Wing Attack on B']);
  });
});

describe('other paths', () => {
  it('Present must land to heal', () =>
    expect(
      [HIT, MISS].map((face) =>
        table('Present', { start: { hp: 100 } })
          .play('Present', 1, face)
          .hp('B'),
      ),
    ).toEqual([200, 100]));
  it('Shell Armor blunts a delayed critical hit that was rolled against another', () =>
    expect(
      table('Future Sight', [{}, { ability: 'Shell Armor' }])
        .play('Future', CRITICAL)
        .play('Switch')
        .pass(4)
        .lost('B2'),
    ).toBe(120));
  it('a trapped Pokémon cannot leave by a move', () => {
    const trapped = (moves) => table([moves, {}], { ability: 'Shadow Tag', moves: 'Roar' });
    expect([
      trapped('U-turn').play('U-turn', HIT).actor(),
      trapped('Baton Pass').play('Baton').actor(),
      trapped({}).pass().play('Roar', HIT).actor(),
    ]).toEqual(['B', 'B', 'A']);
  });
  it('Cute Charm ends when its holder is driven out', () =>
    expect(
      table('Dragon Tail', [{ ability: 'Cute Charm' }, {}])
        .play('Dragon', CRITICAL)
        .has('A'),
    ).toEqual([]));
  it('Own Tempo refuses confusion from Baton Pass', () =>
    expect(
      table([{ moves: 'Baton Pass', start: { status: 'confusion' } }, { ability: 'Own Tempo' }])
        .play('Baton', HIT)
        .play('Switch')
        .has('A2'),
    ).toEqual([]));
  it('Soundproof hears neither Heal Bell nor Uproar', () => {
    expect(
      table(['Heal Bell', { ability: 'Soundproof', start: { status: 'burn' } }])
        .play('Heal')
        .has('A2'),
    ).toEqual(['Burn']);
    expect(
      table(['Uproar', { ability: 'Soundproof', moves: 'Rest', start: { hp: 1 } }], [{}, {}], double)
        .play('Uproar', HIT)
        .play('Rest')
        .has('A2'),
    ).toEqual(['Sleep']);
  });
  it('Synchronize answers Psycho Shift', () =>
    expect(
      table({ moves: 'Psycho Shift', start: { status: 'burn' } }, { ability: 'Synchronize' })
        .play('Psycho', HIT)
        .has('A'),
    ).toEqual(['Burn']));
  it('one that rotates forward may put off a move to the end of the round', () =>
    expect(
      table([{}, 'Vital Throw', {}], [{}, {}, {}], { ...rotation, rules: { priority: true } })
        .play('Rotate to A2')
        .play('Vital')
        .play('Splash', HIT)
        .lost('B'),
    ).toBe(105));
});

describe("an ability's weather", () => {
  it("does not return after a move's once its holder has gone", () => {
    const game = table([{ ability: 'Sand Stream' }, {}], 'Sunny Day')
      .pass()
      .play('Sunny')
      .pass(2)
      .play('Switch')
      .pass(3);
    expect([weatherOf(game), weatherOf(game.pass(2))]).toEqual(['sun', 'clear']);
  });
  it("returns after another's has ended, if its holder is still in battle", () => {
    const game = table({ ability: 'Drizzle' }, [{ ability: 'Drought' }, {}])
      .pass()
      .play('Switch');
    expect([weatherOf(game.pass(7)), weatherOf(game.pass())]).toEqual(['sun', 'rain']);
  });
  it('lingers when it is the clear sky of Cloud Nine', () => {
    const game = table([{ ability: 'Cloud Nine' }, {}], { ability: 'Drizzle' }).play('Switch');
    expect([weatherOf(game.pass(8)), weatherOf(game.pass())]).toEqual(['clear', 'rain']);
  });
  it('starts when its holder rotates forward, and lasts while that is on a wing', () => {
    const game = table([{}, { ability: 'Sand Stream' }, {}], [{}, {}, {}], rotation);
    expect(weatherOf(game)).toBe('clear');
    expect(game.play('Rotate to A2').pass(2).play('Rotate to A3').pass(14).lost('B')).toBe(8 * 25);
  });
  it('like Intimidate, is set off once however often its holder rotates', () => {
    const game = table([{}, { ability: 'Intimidate' }, {}], [{}, {}, {}], rotation);
    for (const name of ['A2', 'A3', 'A2']) game.play(`Rotate to ${name}`).pass(2);
    expect(game.stage('B', Stat.attack)).toBe(-1);
  });
});
