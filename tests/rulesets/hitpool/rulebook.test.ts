import { describe, expect, it } from 'vitest';
import { Stat } from '../../../src/rulesets/hitpool/build.js';
import { hitpool } from '../../../src/rulesets/hitpool/index.js';
import {
  CRITICAL,
  FACES,
  GLANCE,
  HIT,
  LANDING,
  MISS,
  damage,
  including,
  landing,
  resolve,
  table,
  without,
} from './table.js';

const hpAt = (level, rules?) => resolve({ species: 'Gyarados', level, moves: ['Tackle'] }, rules).build.hp;
const repeat = (game, times, ...play) => {
  for (let i = 0; i < times; i++) game.play(...play).pass();
  return game;
};

describe('the worked numbers', () => {
  it('gives 80 HP at level 1, and 20 at each tenth level', () => {
    expect([1, 5, 9, 10].map((level) => hpAt(level))).toEqual([80, 120, 160, 180]);
    expect(hpAt(10, { hp: { tenthLevelGain: 'extra' } })).toBe(190);
  });
  it('leaves a level 5 Pokémon 80 HP after Scratch and 20 after Earthquake', () => {
    expect(table({ level: 5, moves: 'Scratch' }, { level: 5 }).play('Scratch', HIT).hp('B')).toBe(80);
    expect(table({ level: 5, moves: 'Earthquake' }, { level: 5 }).play('Earthquake', HIT).hp('B')).toBe(20);
  });
  it('deals 50, 75 or 38 with Tackle, by the face', () => {
    expect(FACES.map((face) => damage('Tackle', {}, face))).toEqual([
      0, 50, 38, 50, 0, 75, 0, 50, 0, 50, 38, 75, 0, 50, 0, 50, 0, 50, 0, 50,
    ]);
  });
  it("doubles for every ten levels, and only the higher Pokémon's attacks", () => {
    expect([20, 39, 40, 50, 60].map((level) => damage({ level, moves: 'Scratch' }, {}, HIT))).toEqual([
      40, 40, 80, 160, 320,
    ]);
  });
  it('applies the net effectiveness once, or once a type', () => {
    const types = [['Fire'], ['Fire', 'Rock'], ['Grass'], ['Grass', 'Dragon'], ['Fire', 'Grass']];
    expect(types.map((each) => damage('Water Gun', { types: each }, HIT))).toEqual([60, 60, 20, 20, 40]);
    const rules = { damage: { typeSteps: 'per-type' } };
    expect(types.map((each) => table('Water Gun', { types: each }, { rules }).play('Water', HIT).lost('B'))).toEqual([
      60, 90, 20, 10, 30,
    ]);
    expect(damage('Tackle', { types: ['Ghost'] }, HIT)).toBe(0);
  });
});

describe('slips in the text', () => {
  it('the burned Megahorn deals 260, not 270', () => {
    expect(damage({ moves: 'Megahorn', start: { status: 'burn' } }, { types: ['Psychic'] }, CRITICAL)).toBe(260);
  });
  it('a level 40 Gyarados has 510 HP, not 490, and so loses 51 to Rough Skin', () => {
    const game = () =>
      table(
        { species: 'Gyarados', level: 40, moves: ['Tackle', 'Hyper Beam'] },
        { species: 'Sharpedo', level: 40, ability: 'Rough Skin' },
      ).pass();
    expect(hpAt(40)).toBe(510);
    expect(game().play('Tackle', HIT).lost('A')).toBe(51);
    expect(game().play('Hyper Beam', HIT).lost('A')).toBe(0);
  });
  it('"0-10" on a d100 is 10%', () => {
    expect([10, 11].map((roll) => table('Blaze Kick').play('Blaze', GLANCE, [roll, 100]).has('B'))).toEqual([
      ['Burn'],
      [],
    ]);
  });
});

describe('stages', () => {
  it.each([
    ['Swords Dance', 'Scratch', 50],
    ['Nasty Plot', 'Water Gun', 50],
    ['Nasty Plot', 'Scratch', 40],
  ])('%s needs no die, and %s then deals %i', (boost, attack, dealt) => {
    expect(table(`${boost}, ${attack}`).play(boost).pass().play(attack, HIT).lost('B')).toBe(dealt);
  });
  it('lowers damage by Defense and Sp. Defense, not below 0', () => {
    expect(table('Scratch', 'Harden').pass().play('Harden').play('Scratch', HIT).lost('B')).toBe(30);
    expect(table('Water Gun', 'Amnesia').pass().play('Amnesia').play('Water', HIT).lost('B')).toBe(30);
    expect(repeat(table('Scratch', 'Harden').pass(), 5, 'Harden').pass().play('Scratch', HIT).lost('B')).toBe(0);
  });
  it('stops at six, and moves as in the games under the other reading', () => {
    expect(repeat(table('Howl'), 8, 'Howl').stage('A', Stat.attack)).toBe(6);
    expect(
      table('Swords Dance', {}, { rules: { stages: { perUse: 'games' } } })
        .play('Swords')
        .stage('A', Stat.attack),
    ).toBe(2);
  });
  it('adds and removes faces in order', () => {
    expect(landing(() => repeat(table('Scratch, Hone Claws'), 3, 'Hone'))).toEqual(including(1, 5, 9));
    expect(landing(() => repeat(table('Scratch, Sweet Scent'), 1, 'Sweet', HIT))).toEqual(including(1));
    expect(landing(() => repeat(table('Scratch', 'Sand Attack').pass(), 2, 'Sand', HIT).pass())).toEqual(without(2, 8));
    expect(landing(() => repeat(table('Scratch', 'Double Team').pass(), 7, 'Double').pass())).toEqual([
      3, 4, 6, 11, 12, 20,
    ]);
  });
  it('changes the order of the next round by Speed, and tosses a coin for a tie', () => {
    expect(table({ spe: 70 }, 'Agility').pass().play('Agility').actor()).toBe('B');
    expect([1, 2].map((coin) => table({ spe: 65 }, {}, { opening: [[coin, 2]] }).actor())).toEqual(['A', 'B']);
  });
});

describe('the other readings', () => {
  it('STAB', () =>
    expect(
      table('Scratch', {}, { rules: { damage: { stab: 1.5 } } })
        .play('Scratch', HIT)
        .lost('B'),
    ).toBe(60));
  it("a move's own accuracy", () => {
    expect(
      [75, 76].map((roll) =>
        table('Slam', {}, { rules: { moveAccuracy: true } })
          .play('Slam', HIT, roll)
          .lost('B'),
      ),
    ).toEqual([80, 0]);
  });
  it('priority', () => {
    expect(table({}, 'Quick Attack').actor()).toBe('A');
    const game = table('Vital Throw', 'Quick Attack', { rules: { priority: true } });
    expect(game.choices()).toEqual(['Quick Attack on A', 'Wait']);
    expect(game.play('Wait').play('Vital Throw').lost('B')).toBe(0);
    expect(game.play('Splash', MISS).lost('B')).toBe(105);
  });
});

describe('sheets', () => {
  it('honours 90% or more of the damaging moves', () => {
    const [{ total, unsupported }] = hitpool.coverage(hitpool.rules.parse({}));
    expect(1 - unsupported.length / total).toBeGreaterThanOrEqual(0.9);
  });
  it('names and leaves out what it cannot honour', () => {
    const { build, problems } = resolve({
      species: 'Absol',
      level: 50,
      ability: 'Super Luck',
      item: 'Leftovers',
      moves: ['Sucker Punch', 'Focus Punch', 'Bite'],
    });
    expect(build).toMatchObject({ ability: null, item: null, moves: [{ name: 'Bite' }] });
    for (const name of ['Super Luck', 'Leftovers', 'Sucker Punch', 'Focus Punch'])
      expect(problems.map(({ message }) => message).join()).toMatch(new RegExp(`A's [^.]*${name}`));
  });
  it("fills in the species' first ability and moves that it has learned", () => {
    const { build, problems } = resolve({ species: 'Charmander', level: 8 });
    expect([build.ability, problems]).toEqual(['Blaze', []]);
    expect(build.moves.map(({ name }) => name).sort()).toEqual(['Ember', 'Growl', 'Scratch']);
  });
  it('refuses misspellings and impossible starts', () => {
    const { problems } = resolve({
      species: 'Pikachu',
      level: 5,
      ability: 'Statik',
      start: { hp: 121, status: 'sleepy' },
    });
    expect(problems.filter(({ severity }) => severity === 'error').map(({ path }) => path.join('.'))).toEqual([
      'ability',
      'start.hp',
      'start.status',
    ]);
  });
  it('plays a homebrew move', () => {
    expect(damage({ moves: { name: 'Zap', type: 'Electric', power: 33 } }, { types: ['Water'] }, HIT)).toBe(50);
    expect(landing(() => table('Scratch'))).toEqual(LANDING);
  });
});
