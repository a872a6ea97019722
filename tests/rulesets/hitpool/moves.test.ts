import { describe, expect, it } from 'vitest';
import { Stat } from '../../../src/rulesets/hitpool/build.js';
import { CRITICAL, FACES, GLANCE, HIT, MISS, damage, landing, table } from './table.js';

const hurt = (moves, hp = 100) => ({ moves, start: { hp } });
const ill = (status, moves = []) => ({ moves, start: { status } });
const like = (species, moves = []) => ({ species, moves, baseStats: { spe: moves.length > 0 ? 100 : 1 } });
const stages = (game, name) => Object.values(Stat).map((stat) => game.stage(name, stat));

describe("the rulebook's kinds of move", () => {
  it.each([
    ['Future Sight', 180],
    ['Razor Wind', 120],
    ['Doom Desire', 210],
  ])('%s is rolled at once and lands two rounds later', (move, dealt) => {
    const game = table(move).play(move, CRITICAL).pass(4);
    expect([game.lost('B'), game.pass().lost('B')]).toEqual([0, dealt]);
  });
  it.each([
    ['Dig', 'Earthquake', 150, []],
    ['Fly', 'Thunder', 165, [99]],
    ['Dive', 'Surf', 135, []],
  ])('%s dodges all but %s', (move, reach, dealt, more) => {
    expect(table(move, 'Swift').play(move).play('Swift', HIT, HIT).lost('A')).toBe(0);
    expect(
      table(move, reach)
        .play(move)
        .play(reach, HIT, ...more, MISS)
        .lost('A'),
    ).toBe(dealt);
  });
  it('Lock-On gives a plain hit for two turns, even in the sky', () => {
    const game = table('Lock-On, Scratch', 'Fly')
      .play('Lock', HIT)
      .play('Fly')
      .play('Scratch', MISS)
      .play('Scratch')
      .pass();
    expect([game.lost('B'), game.play('Scratch', MISS).lost('B')]).toEqual([80, 80]);
  });
  it('Focus Energy adds a critical face a use, and 18 for the second 16', () => {
    const criticals = (uses) =>
      FACES.filter((face) => {
        const game = table('Focus Energy, Scratch');
        for (let use = 0; use < uses; use++) game.play('Focus').pass();
        return game.play('Scratch', face).lost('B') === 60;
      });
    expect([criticals(1), criticals(6)]).toEqual([
      [2, 6, 12],
      [2, 4, 6, 8, 10, 12, 16, 18],
    ]);
  });
  it('a face both critical and missing misses', () => {
    expect(
      table('Focus Energy, Scratch', 'Double Team').play('Focus').play('Double').play('Scratch', 2).lost('B'),
    ).toBe(0);
  });
  it('a never-miss move keeps its criticals and glances', () => {
    expect([MISS, CRITICAL, GLANCE].map((face) => damage('Aerial Ace', {}, face))).toEqual([60, 90, 45]);
  });
  it('a one-hit KO lands on 6 and 12', () => expect(landing(() => table('Guillotine'), 'Guillotine')).toEqual([6, 12]));
  it('draining heals half of what was really lost', () => {
    expect([400, 15].map((hp) => table(hurt('Mega Drain'), hurt([], hp)).play('Mega', HIT).hp('A'))).toEqual([
      120, 108,
    ]);
  });
  it('a multi-hit move has one d20, and its steps count once', () => {
    expect([1, 2, 3, 4, 5, 6].map((roll) => damage('Fury Attack', ill('poison'), HIT, [roll, 6]))).toEqual([
      40, 40, 55, 55, 70, 85,
    ]);
  });
  it('Rage grows with each hit taken, to 100', () => {
    const game = table('Rage', 'Rapid Spin');
    expect(game.play('Rage', MISS).play('Rapid', HIT).play('Rage', HIT).lost('B')).toBe(30);
    for (let hit = 0; hit < 10; hit++) game.play('Rapid', HIT).play('Rage', MISS);
    expect(game.pass().play('Rage', HIT).lost('B')).toBe(130);
  });
  it('Bide returns double after two turns', () => {
    expect(
      ['A', 'B'].map(table('Bide', 'Scratch').play('Bide').play('Scratch', HIT).play('Scratch', HIT, HIT).lost),
    ).toEqual([80, 160]);
  });
  it("Snatch takes the foe's next self-targeting move", () => {
    const game = table('Snatch', 'Howl').play('Snatch').play('Howl');
    expect([game.stage('A', Stat.attack), game.stage('B', Stat.attack)]).toEqual([1, 0]);
  });
  it('each side effect has its own d100', () => {
    const game = table('Fire Fang').play('Fire', HIT, 11, 10);
    expect([game.has('B'), game.actor()]).toEqual([[], 'A']);
  });
});

describe('attacks that follow the games', () => {
  it.each([
    ['Return', {}, {}, 28],
    ['Frustration', {}, {}, 74],
    ['Dragon Rage', { level: 60 }, {}, 40],
    ['Seismic Toss', {}, {}, 30],
    ['Super Fang', {}, {}, 200],
    ['Endeavor', hurt([]), {}, 300],
    ['Final Gambit', hurt([]), {}, 100],
    ['Flail', hurt([], 10), {}, 200],
    ['Reversal', hurt([], 100), {}, 120],
    ['Eruption', hurt([], 200), {}, 75],
    ['Water Spout', {}, {}, 150],
    ['Wring Out', {}, {}, 120],
    ['Crush Grip', {}, {}, 120],
    ['Grass Knot', {}, like('Snorlax'), 120],
    ['Low Kick', {}, like('Rattata'), 30],
    ['Heavy Slam', like('Snorlax', ['Splash']), like('Rattata'), 120],
    ['Heat Crash', {}, {}, 40],
    ['Triple Kick', {}, {}, 90],
    ['Acrobatics', {}, {}, 110],
    ['Facade', ill('poison'), {}, 140],
    ['Hex', {}, { ...ill('burn'), types: ['Water'] }, 130],
    ['Venoshock', {}, ill('toxic'), 130],
    ['Smelling Salts', {}, ill('paralysis'), 140],
    ['Wake-Up Slap', {}, ill('sleep'), 210],
    ['Dream Eater', {}, ill('sleep'), 100],
    ['Synchronoise', {}, {}, 120],
    ['Brine', {}, hurt([], 200), 330],
    ['False Swipe', {}, hurt([], 5), 399],
    ['Hold Back', {}, hurt([], 5), 399],
    ['Knock Off', {}, { item: 'Lum Berry' }, 98],
    ['Flying Press', {}, { types: ['Grass'] }, 120],
    ['Thousand Arrows', {}, { types: ['Flying'] }, 90],
  ])('%s', (moves, a, b, lost) => expect(damage({ ...a, moves }, b, HIT)).toBe(lost));

  it.each([
    ['Magnitude', [20, HIT], 150],
    ['Present', [3, HIT], 40],
    ['Psywave', [101, HIT], 45],
    ['Freeze-Dry', [HIT, 99], 70],
  ])('%s rolls for it', (move, rolls, lost) => expect(damage(move, {}, ...rolls)).toBe(lost));
  it.each(['Dream Eater', 'Snore', 'Counter', 'Spit Up', 'Endeavor'])('%s can fail', (move) =>
    expect(damage(move, {})).toBe(0),
  );
  it.each([
    ['Counter', 'Scratch', 80],
    ['Mirror Coat', 'Water Gun', 80],
    ['Metal Burst', 'Scratch', 60],
    ['Avalanche', 'Scratch', 120],
    ['Revenge', 'Scratch', 180],
    ['Payback', 'Scratch', 100],
  ])('%s answers %s', (move, first, lost) => {
    expect(table(first, move).play(first, HIT).play(move, HIT).lost('A')).toBe(lost);
  });
  it.each([
    ['Fury Cutter', 120],
    ['Echoed Voice', 120],
  ])('%s grows', (move, lost) => expect(table(move).play(move, HIT).pass().play(move, HIT).lost('B')).toBe(lost));
  it.each([
    ['Rollout', 90],
    ['Ice Ball', 90],
    ['Uproar', 180],
  ])('%s goes on unasked', (move, lost) =>
    expect(table(move).play(move, HIT).play('Splash', HIT).lost('B')).toBe(lost),
  );
  it.each([
    ['Stored Power', 40],
    ['Spit Up', 100],
  ])('%s uses what was stored', (move, lost) => {
    expect(table(`Stockpile, ${move}`).play('Stock').pass().play(move, HIT).lost('B')).toBe(
      move === 'Spit Up' ? lost : lost + 20,
    );
  });
  it.each([
    ['Assurance', 'Scratch', 160],
    ['Round', 'Round', 180],
    ['Fusion Bolt', 'Fusion Flare', 300],
  ])("%s follows an ally's %s", (move, first, lost) => {
    expect(
      table([first, move], [{}, {}], { field: { format: 'double' } })
        .play(first, HIT)
        .play(move, HIT)
        .lost('B'),
    ).toBe(lost);
  });
  it('Outrage ends in confusion', () =>
    expect(table('Outrage').play('Outrage', HIT, [1, 2]).play('Splash', HIT).has('A')).toEqual(['Confusion']));
  it('Fake Out works only on the first turn', () =>
    expect(table('Fake Out').play('Fake', HIT).play('Fake').lost('B')).toBe(40));
  it('Hyper Beam must recharge', () => expect(table('Hyper Beam').play('Hyper', HIT).pass().actor()).toBe('B'));
  it('Explosion costs its user, hit or miss', () => expect(table('Explosion').play('Explosion', MISS).hp('A')).toBe(0));
  it('Jump Kick crashes', () => expect(table('Jump Kick').play('Jump', MISS).lost('A')).toBe(200));
  it('Snore is used asleep', () => expect(damage(ill('sleep', 'Snore'), {}, HIT, 99)).toBe(50));
  it('Solar Beam charges, except in sun', () => {
    expect(table('Solar Beam').play('Solar').play('Splash', HIT).lost('B')).toBe(120);
    expect(
      table('Solar Beam', {}, { field: { weather: 'sun' } })
        .play('Solar', HIT)
        .lost('B'),
    ).toBe(120);
  });
  it('Weather Ball', () =>
    expect(
      table('Weather Ball', {}, { field: { weather: 'rain' } })
        .play('Weather', HIT)
        .lost('B'),
    ).toBe(150));
  it('Tri Attack', () => expect(table('Tri Attack').play('Tri', HIT, 20, [3, 3]).has('B')).toEqual(['Paralysis']));
  it('Thief', () => expect(table(ill('burn', 'Thief'), { item: 'Lum Berry' }).play('Thief', HIT).has('A')).toEqual([]));
  it('Pluck', () => expect(table(ill('burn', 'Pluck'), { item: 'Lum Berry' }).play('Pluck', HIT).has('A')).toEqual([]));
  it('Rapid Spin', () => expect(table('Wrap', 'Rapid Spin').play('Wrap', HIT).play('Rapid', HIT).has('B')).toEqual([]));
  it('Thousand Waves', () => expect(table('Thousand Waves').play('Thousand', HIT).has('B')).toEqual(['Trapped']));
  it('Smack Down ends a flight', () =>
    expect(table('Fly', 'Smack Down').play('Fly').play('Smack', HIT).actor()).toBe('A'));
  it('U-turn and Baton Pass switch, and the second hands on stages', () => {
    const after = (move, ...rolls) =>
      table([`Howl, ${move}`, {}])
        .play('Howl')
        .pass()
        .play(move, ...rolls)
        .play('Switch')
        .stage('A2', Stat.attack);
    expect([after('U-turn', HIT), after('Baton Pass')]).toEqual([0, 1]);
  });
});

describe('status moves that follow the games', () => {
  it.each([
    ['Recover', 300],
    ['Roost', 300],
    ['Moonlight', 300],
    ['Aqua Ring', 150],
    ['Ingrain', 150],
    ['Wish', 300],
  ])('%s heals', (move, hp) => expect(table(hurt(move)).play(move).pass(3).hp('A')).toBe(hp));
  it('Pain Split', () => expect(table(hurt('Pain Split')).play('Pain', HIT).hp('A')).toBe(250));
  it('Swallow', () =>
    expect(
      table(hurt(['Stockpile', 'Swallow']))
        .play('Stock')
        .pass()
        .play('Swallow')
        .hp('A'),
    ).toBe(200));
  it.each(['Refresh', 'Heal Bell', 'Aromatherapy'])('%s cures', (move) =>
    expect(table(ill('burn', move)).play(move).has('A')).toEqual([]),
  );
  it('Psycho Shift', () =>
    expect(['A', 'B'].map(table(ill('burn', 'Psycho Shift')).play('Psycho', HIT).has)).toEqual([[], ['Burn']]));
  it.each([
    ['Curse', [], 'A', [1, 1, 0, 0, 0, 0, -1]],
    ['Belly Drum', [], 'A', [1, 0, 0, 0, 0, 0, 0]],
    ['Acupressure', [7], 'A', [0, 0, 0, 0, 0, 0, 1]],
    ['Shell Smash', [], 'A', [1, -1, 1, -1, 0, 0, 1]],
    ['Close Combat', [HIT], 'A', [0, -1, 0, -1, 0, 0, 0]],
    ['Defog', [HIT], 'B', [0, 0, 0, 0, 0, -1, 0]],
    ['Captivate', [HIT], 'B', [0, 0, -1, 0, 0, 0, 0]],
    ['Parting Shot', [HIT], 'B', [-1, 0, -1, 0, 0, 0, 0]],
  ])('%s moves stages', (move, rolls, name, expected) =>
    expect(stages(table(move).play(move, ...rolls), name)).toEqual(expected),
  );
  it.each([
    ['Haze', [], 0, 0],
    ['Clear Smog', [HIT], 0, 0],
    ['Psych Up', [HIT], 1, 1],
    ['Topsy-Turvy', [HIT], -1, 0],
    ['Power Swap', [HIT], 0, 1],
    ['Heart Swap', [HIT], 0, 1],
  ])('%s answers Howl', (move, rolls, a, b) => {
    const game = table('Howl', move)
      .play('Howl')
      .play(move, ...rolls);
    expect([game.stage('A', Stat.attack), game.stage('B', Stat.attack)]).toEqual([a, b]);
  });
  it('Charge', () => expect(table('Charge, Shock Wave').play('Charge').pass().play('Shock', HIT).lost('B')).toBe(120));
  it('Trick', () =>
    expect(
      table('Trick, Scratch', { item: 'Choice Band' }).play('Trick', HIT).pass().play('Scratch', HIT).lost('B'),
    ).toBe(60));
});

describe('moves that need the right company', () => {
  const double = { field: { format: 'double' } };
  it('Punishment', () => expect(table('Howl', 'Punishment').play('Howl').play('Punish', HIT).lost('A')).toBe(80));
  it('Retaliate', () => {
    const game = table([hurt([], 1), 'Retaliate'], 'Scratch')
      .pass()
      .play('Scratch', HIT)
      .play('Switch');
    expect(game.play('Retaliate', HIT).lost('B')).toBe(140);
  });
  it('Skull Bash', () => expect(table('Skull Bash').play('Skull').stage('A', Stat.defense)).toBe(1));
  it('Phantom Force', () =>
    expect(table('Phantom Force', 'Swift').play('Phantom').play('Swift', HIT, MISS).lost('A')).toBe(0));
  it('Fell Stinger', () =>
    expect(table('Fell Stinger', hurt([], 1)).play('Fell', HIT).stage('A', Stat.attack)).toBe(1));
  it('Defense Curl doubles Rollout', () =>
    expect(table('Defense Curl, Rollout').play('Defense').pass().play('Rollout', HIT).lost('B')).toBe(60));
  it('Incinerate', () =>
    expect(
      table('Incinerate, Glare', { item: 'Lum Berry' }).play('Incinerate', HIT).pass().play('Glare', HIT).has('B'),
    ).toEqual(['Paralysis']));
  it('Flame Burst', () => expect(table(['Flame Burst', {}], [{}, {}], double).play('Flame', HIT).lost('B2')).toBe(25));
  it('Heal Pulse', () =>
    expect(
      table(['Heal Pulse', hurt([])], [{}, {}], double)
        .play('Heal', HIT)
        .hp('A2'),
    ).toBe(300));
  it.each([
    ['Venom Drench', [HIT], 'B', [-1, 0, -1, 0, 0, 0, -1]],
    ['Rototiller', [], 'A', [1, 0, 1, 0, 0, 0, 0]],
    ['Flower Shield', [], 'A', [0, 1, 0, 0, 0, 0, 0]],
    ['Magnetic Flux', [], 'A', [0, 1, 0, 1, 0, 0, 0]],
    ['Growth', [], 'A', [1, 0, 1, 0, 0, 0, 0]],
  ])('%s', (moves, rolls, name, expected) => {
    const game = table({ moves, types: ['Grass'], ability: 'Plus' }, ill('poison'));
    expect(stages(game.play(moves, ...rolls), name)).toEqual(expected);
  });
  it('Guard Swap', () =>
    expect(table('Harden', 'Guard Swap').play('Harden').play('Guard', HIT).stage('B', Stat.defense)).toBe(1));
});
