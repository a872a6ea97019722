import { describe, expect, it } from 'vitest';
import { Stat, WEATHERS } from '../../../src/rulesets/hitpool/build.js';
import { ABILITIES } from '../../../src/rulesets/hitpool/catalog/abilities.js';
import { CRITICAL, FACES, HIT, MISS, damage, including, landing, resolve, table, without } from './table.js';

const weatherOf = (game) => WEATHERS[game.battle.scene.weather];
const inWeather = (weather) => ({ field: { weather } });

const pinch =
  (moves, power, ...more) =>
  (ability) =>
    expect([161, 160].map((hp) => damage({ ability, moves, start: { hp } }, {}, HIT, ...more))).toEqual([
      power,
      power * 1.5,
    ]);
const mighty = (ability) =>
  expect(['Scratch', 'Water Gun'].map((moves) => damage({ ability, moves }, {}, HIT))).toEqual([60, 40]);
const paired = (partner) => (ability) =>
  expect([partner, 'none'].map((other) => damage({ ability, moves: 'Water Gun' }, { ability: other }, HIT))).toEqual([
    60, 40,
  ]);
const swift = (weather) => (ability) =>
  expect(['clear', weather].map((each) => table({}, { ability }, inWeather(each)).actor())).toEqual(['A', 'B']);
const inflicts =
  (...statuses) =>
  (ability) => {
    const got = FACES.map((face) => [face, ...table('Water Gun', { ability }).play('Water', face).has('A')]).filter(
      (row) => row.length > 1,
    );
    expect(got).toEqual([6, 12, 18].map((face, at) => [face, statuses[at % statuses.length]]));
  };
const absorbs = (move) => (ability) =>
  expect(
    table(move, { ability, start: { hp: 100 } })
      .play(move, HIT)
      .hp('B'),
  ).toBe(move === 'Water Gun' ? 120 : 130);
const clears = (ability) => {
  const game = table('Rain Dance', { ability }, inWeather('hail'));
  expect([weatherOf(game), weatherOf(game.play('Rain'))]).toEqual(['clear', 'clear']);
};
const summons = (weather) => (ability) => {
  const [move, other] = weather === 'rain' ? ['Sunny Day', 'sun'] : ['Rain Dance', 'rain'];
  const game = table([{ ability, moves: move }, {}]);
  expect([weatherOf(game), weatherOf(game.play(move).pass(8)), weatherOf(game.pass())]).toEqual([
    weather,
    other,
    weather,
  ]);
  expect([weatherOf(game.play('Switch').pass(8)), weatherOf(game.pass())]).toEqual([weather, 'clear']);
};
const traps =
  (held, ...free) =>
  (ability) => {
    const canSwitch = (sheet) => table([sheet, {}], { ability }).choices().includes('Switch to A2');
    expect([held, ...free].map(canSwitch)).toEqual([false, ...free.map(() => true)]);
  };
const armor = (ability) => expect(damage('Scratch', { ability }, CRITICAL)).toBe(40);
const stops = (move) => (ability) =>
  expect(['none', ability].map((each) => damage(move, { ability: each }, HIT) > 0)).toEqual([true, false]);
const keeps = (move, stat) => (ability) =>
  expect(['none', ability].map((each) => table(move, { ability: each }).play(move, HIT).stage('B', stat))).toEqual([
    -1, 0,
  ]);
const prevents =
  (move, ...rolls) =>
  (ability) =>
    expect(
      ['none', ability].map(
        (each) =>
          table({ ability: each }, move)
            .pass()
            .play(move, HIT, ...rolls)
            .has('A').length,
      ),
    ).toEqual([1, 0]);
const sleepless = (rests) => (ability) => {
  prevents('Spore')(ability);
  expect(
    table({ ability, moves: 'Rest', start: { hp: 1 } })
      .play('Rest')
      .lost('A') === 0,
  ).toBe(rests);
};
const protectsAll = (move) => (ability) => {
  const game = table([move, {}], [{}, { ability }], { field: { format: 'double' } }).play(move);
  expect(['A', 'A2', 'B', 'B2'].map(game.lost)).toEqual([0, 0, 0, 0]);
};
const idle = (ability) =>
  expect(resolve({ types: ['Normal'], level: 5, ability }).problems[0].message).toMatch(/does nothing here/);

const CASES = {
  Blaze: pinch('Ember', 40, 99),
  'Flash Fire'(ability) {
    const game = table('Incinerate', { ability, moves: 'Incinerate', level: 30 });
    const dealt = [1, 2].map(() => game.play('Incinerate', HIT).play('Incinerate', HIT).lost('A'));
    expect([...dealt, game.lost('B')]).toEqual([90, 270, 0]);
    const stacked = table('Incinerate', { ability, moves: 'Incinerate' });
    for (let hit = 0; hit < 5; hit++) stacked.play('Incinerate', HIT).pass();
    expect(stacked.pass().play('Incinerate', HIT).lost('A')).toBe(360);
  },
  Guts: (ability) =>
    expect(
      ['burn', 'toxic', undefined].map((status) => damage({ ability, moves: 'Scratch', start: { status } }, {}, HIT)),
    ).toEqual([60, 60, 40]),
  'Huge Power': mighty,
  Hustle(ability) {
    mighty(ability);
    expect(landing(() => table({ ability, moves: 'Scratch' }))).toEqual(without(2, 18));
  },
  Minus: paired('Plus'),
  Overgrow: pinch('Magical Leaf', 60),
  Plus: paired('Minus'),
  'Pure Power': mighty,
  Swarm: pinch('X-Scissor', 80),
  Torrent: pinch('Water Gun', 40),
  Chlorophyll: swift('sun'),
  'Compound Eyes': () =>
    expect(landing(() => table({ ability: 'Compoundeyes', moves: 'Scratch' }))).toEqual(including(5)),
  'Marvel Scale': (ability) => expect(damage('Scratch', { ability, start: { status: 'burn' } }, HIT)).toBe(30),
  'Sand Veil': (ability) =>
    expect(landing(() => table('Scratch', { ability }, inWeather('sandstorm')))).toEqual(without(10)),
  'Speed Boost': (ability) => expect(table({ ability }).pass(24).stage('A', Stat.speed)).toBe(10),
  'Swift Swim': swift('rain'),
  Intimidate: (ability) => expect(damage('Scratch', { ability }, HIT)).toBe(30),
  Pressure(ability) {
    const game = table('Cross Chop', { ability }, { rules: { pp: true } });
    for (let use = 0; use < 3; use++) game.play('Cross', MISS).pass();
    expect(game.choices()).toEqual(['Splash']);
    idle(ability);
  },
  'Rough Skin': (ability) =>
    expect(
      table('Scratch', { ability, start: { hp: 1 } })
        .play('Scratch', HIT)
        .lost('A'),
    ).toBe(40),
  'Liquid Ooze': (ability) =>
    expect(['A', 'B'].map(table('Absorb', { ability }).play('Absorb', HIT).lost)).toEqual([10, 0]),
  'Cute Charm': inflicts('Infatuation'),
  'Effect Spore': inflicts('Poison', 'Paralysis', 'Sleep'),
  'Flame Body': inflicts('Burn'),
  'Poison Point': inflicts('Poison'),
  Static: inflicts('Paralysis'),
  Synchronize: (ability) =>
    expect(['Toxic', 'Spore'].map((move) => table(move, { ability }).play(move, HIT).has('A'))).toEqual([
      ['Toxic'],
      [],
    ]),
  'Early Bird'(ability) {
    const wakes = (face) =>
      table({ ability, start: { status: 'sleep' } })
        .play('Splash', face)
        .has('A').length === 0;
    expect(FACES.filter(wakes)).toEqual([1, 2, 3, 5, 6, 7, 8, 11, 13, 14, 18]);
  },
  'Natural Cure': (ability) =>
    expect(
      table([{ ability, start: { status: 'burn' } }, {}])
        .play('Switch')
        .has('A'),
    ).toEqual([]),
  'Rain Dish': (ability) =>
    expect(
      table({ ability, start: { hp: 100 } }, {}, inWeather('rain'))
        .pass(2)
        .hp('A'),
    ).toBe(140),
  'Shed Skin'(ability) {
    const after = (roll) =>
      table({ ability, start: { status: 'burn' } })
        .pass()
        .play('Splash', roll);
    expect([after(50).has('A'), after(51).has('A'), after(51).pass(2).has('A')]).toEqual([[], ['Burn'], []]);
  },
  'Volt Absorb': absorbs('Shock Wave'),
  'Water Absorb': absorbs('Water Gun'),
  'Air Lock': clears,
  'Cloud Nine': clears,
  Drizzle: summons('rain'),
  Drought: summons('sun'),
  'Sand Stream': summons('sandstorm'),
  'Snow Warning': summons('hail'),
  'Arena Trap': traps({}, { types: ['Flying'] }, { ability: 'Levitate' }),
  'Magnet Pull': traps({ types: ['Steel'] }, {}),
  'Shadow Tag': traps({ types: ['Flying'] }),
  'Run Away': (ability) =>
    expect(
      ['none', ability].map((each) =>
        table({ ability: each }, { ability: 'Shadow Tag' }, { field: { wild: true } })
          .choices()
          .includes('Flee'),
      ),
    ).toEqual([false, true]),
  'Battle Armor': armor,
  Cacophony: stops('Echoed Voice'),
  'Clear Body': keeps('Leer', Stat.defense),
  Damp: protectsAll('Explosion'),
  'Hyper Cutter': keeps('Growl', Stat.attack),
  Immunity: prevents('Toxic'),
  'Inner Focus': (ability) => expect(table('Bite', { ability }).play('Bite', HIT, 1).actor()).toBe('B'),
  Insomnia: sleepless(true),
  'Keen Eye': keeps('Smokescreen', Stat.accuracy),
  Levitate: stops('Earthquake'),
  'Lightning Rod': protectsAll('Thunderbolt'),
  Limber: prevents('Glare'),
  'Magma Armor': prevents('Ice Beam', 1),
  Oblivious: prevents('Attract'),
  'Own Tempo': prevents('Confuse Ray'),
  'Rock Head': (ability) =>
    expect(
      ['none', ability].map((each) => table({ ability: each, moves: 'Take Down' }).play('Take', HIT).lost('A')),
    ).toEqual([23, 0]),
  'Shell Armor': armor,
  'Shield Dust': prevents('Ember', 1),
  Soundproof: stops('Hyper Voice'),
  Sturdy(ability) {
    const left = (moves, ...rolls) =>
      table({ moves, level: 70 }, { ability })
        .play(moves, ...rolls)
        .hp('B');
    expect([left('Scratch', HIT), left('Guillotine', CRITICAL), left('Fury Swipes', HIT, 1)]).toEqual([1, 1, 0]);
  },
  'Sticky Hold'(ability) {
    const dealt = (each) =>
      table('Knock Off', { ability: each, item: 'Choice Band', moves: 'Scratch' })
        .play('Knock', HIT)
        .play('Scratch', HIT)
        .lost('A');
    expect(['none', ability].map(dealt)).toEqual([40, 60]);
  },
  'Suction Cups': (ability) =>
    expect(
      ['none', ability].map((each) =>
        table('Roar', [{ ability: each }, {}])
          .play('Roar', HIT)
          .actor(),
      ),
    ).toEqual(['A', 'B']),
  'Vital Spirit': sleepless(false),
  'Water Veil': prevents('Will-O-Wisp'),
  'White Smoke': keeps('String Shot', Stat.speed),
  'Wonder Guard': (ability) =>
    expect(['Scratch', 'Karate Chop'].map((move) => damage(move, { ability }, HIT))).toEqual([0, 75]),
  'Color Change': (ability) =>
    expect(table('Water Gun', { ability }).play('Water', HIT).pass().play('Water', HIT).lost('B')).toBe(60),
  Forecast: idle,
  Illuminate: idle,
  Pickup: idle,
  Stench: idle,
  'Serene Grace': (ability) =>
    expect([15, 16].map((roll) => table({ ability, moves: 'Blaze Kick' }).play('Blaze', HIT, roll).has('B'))).toEqual([
      ['Burn'],
      [],
    ]),
  'Thick Fat': (ability) =>
    expect(['Ice Shard', 'Incinerate'].map((move) => damage(move, { ability }, HIT))).toEqual([30, 45]),
  Trace: (ability) => expect(damage({ ability, moves: 'Scratch' }, { ability: 'Huge Power' }, HIT)).toBe(60),
  Truant(ability) {
    const game = table({ ability }).pass(2);
    expect([game.actor(), game.pass().actor()]).toEqual(['B', 'A']);
  },
  'No Guard'(ability) {
    for (const move of ['Fly', 'Dig', 'Dive']) {
      const game = (face) => table(move, { ability, moves: 'Scratch' }).play(move).play('Scratch', face, MISS);
      expect(FACES.filter((face) => game(face).lost('A') > 0)).toEqual(without());
      expect(game(HIT).lost('A')).toBe(40);
    }
  },
};

describe('abilities', () => {
  it('are the 78 of the rulebook, and No Guard', () => {
    expect(Object.keys(CASES)).toEqual([...ABILITIES.keys()]);
    expect(ABILITIES.size).toBe(79);
  });
  for (const [ability, check] of Object.entries(CASES)) it(ability, () => void check(ability));
});
