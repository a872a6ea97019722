import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { SPEND_TURN } from '../../../src/rulesets/tiered/engine.js';
import { Outcome } from '../../../src/sim/battle.js';
import { mon, resolve, table, times } from './table.js';

const TABLES = JSON.parse(
  readFileSync(new URL('../../fixtures/reference/tiered.tables.json', import.meta.url), 'utf8'),
);
const S = 'Splash';
const hurt = (moves, hp, more = {}) => mon(moves, { start: { hp }, ...more });
const typed = (...types) => mon(S, { types });

function dealt(level, power, foe = typed('Normal'), options = {}) {
  const user = mon([{ name: 'Blow', type: 'Fire', power }], { level });
  const { hp } = table(user, { ...foe, level: 100 }, options).play('Blow');
  return 320 - hp()[1];
}

describe('the tables', () => {
  it('has all 260 rows of HP and damage', () => {
    for (const [level, hp] of TABLES.hp) expect(resolve(mon(S, { level })).build.hp).toBe(hp);
    for (const { levels, rows } of TABLES.damage)
      for (const [power, damage] of rows) expect(levels.map((level) => dealt(level, power))).toEqual([damage, damage]);
    expect(TABLES.hp.length + TABLES.damage.flatMap(({ rows }) => rows).length).toBe(260);
  });

  it.each(TABLES.type)('levels %i to %i add or take %i for type', (from, to, step) => {
    for (const level of [from, to]) {
      expect(dealt(level, 150, typed('Grass')) - dealt(level, 150)).toBe(step);
      expect(dealt(level, 150) - dealt(level, 150, typed('Water'))).toBe(step);
    }
  });

  it('rounds an unlisted power', () => expect([14, 18, 130].map((power) => dealt(50, power))).toEqual([12, 13, 58]));

  it('counts type once, by the net effectiveness, and never goes below 0', () => {
    expect(dealt(50, 100, typed('Grass', 'Bug'))).toBe(71);
    expect(dealt(50, 100, typed('Grass', 'Bug'), { rules: { typeCounts: 'twice' } })).toBe(96);
    expect(dealt(50, 100, typed('Grass', 'Water'))).toBe(46);
    expect(dealt(50, 10, typed('Water'))).toBe(0);
    expect(table(mon('Double-Edge'), typed('Ghost')).play('Double-Edge').hp()).toEqual([170, 170]);
  });
});

describe('turns', () => {
  it('rolls for the first move, again if equal', () => {
    const { battle } = table(mon(S), mon(S), { field: { first: 'roll' }, rolls: [[3, 6], 3, 2, 5] });
    expect(battle.toAct()).toBe(1);
  });

  it('alternates whatever the priority, and times out after the last round', () => {
    const { battle, play } = table(mon(S), mon('Quick Attack'), { maxRounds: 2 });
    play(S, 'Quick Attack', S);
    expect([battle.round(), battle.outcome()]).toEqual([2, Outcome.ongoing]);
    play('Quick Attack');
    expect(battle.outcome()).toBe(Outcome.timeout);
  });

  it('rolls for accuracy 70 or less and for one-hit KOs, and for nothing else', () => {
    expect(
      table(mon('Thunder'))
        .play(['Thunder', [4, 6]], S, ['Thunder', 5])
        .hp()[1],
    ).toBe(116);
    expect(table(mon('Iron Tail')).play('Iron Tail').hp()[1]).toBe(124);
    expect(table(mon('Sing')).play(['Sing', 4]).statuses(1)).toEqual([]);
    expect(
      table(mon('Fissure', { level: 1 }))
        .play(['Fissure', 5], S, ['Fissure', 6])
        .hp()[1],
    ).toBe(0);
    expect(table(mon('Fissure'), typed('Flying')).play('Fissure').hp()[1]).toBe(170);
  });

  it('spends PP on a miss but not on a lost turn, and then Struggles, even against a Ghost', () => {
    const user = mon([{ name: 'Thunder', pp: 1 }], { start: { status: 'paralysis' } });
    const game = table(user, typed('Ghost')).play(['Thunder', 2], S, ['Thunder', 1, 1], S);
    expect(game.legal()).toEqual(['Struggle']);
    expect(game.play(['Struggle', 1]).hp()).toEqual([149, 144]);
  });

  it('lets the trainer spend a turn', () => {
    const { battle, hp } = table(mon('Tackle', { start: { status: 'burn' } }));
    battle.apply(SPEND_TURN);
    expect([battle.toAct(), ...hp()]).toEqual([1, 160, 170]);
  });
});

describe('recoil', () => {
  const shares = { 'Flare Blitz': 10, 'Take Down': 14, 'Double-Edge': 12, 'Brave Bird': 12, 'Wild Charge': 14 };
  const more = { 'Volt Tackle': 10, 'Wood Hammer': 10, 'Head Smash': 10, 'Head Charge': 12, Submission: 10 };
  it.each(Object.entries({ ...shares, ...more }))('%s costs 1/%i of maximum HP', (move, share) => {
    expect(table(hurt(move, 100)).play(move).hp()[0]).toBe(100 - Math.floor(170 / share));
  });

  it.each([
    ['current-hp', 92],
    ['damage', 96],
  ])('may be read as a share of %s', (recoilOf, left) => {
    expect(table(hurt('Double-Edge', 100), mon(S), { rules: { recoilOf } }).play('Double-Edge').hp()[0]).toBe(left);
  });

  it('draws if both faint', () => {
    expect(table(hurt('Take Down', 5), hurt(S, 5)).play('Take Down').battle.outcome()).toBe(Outcome.draw);
  });
});

describe('statuses', () => {
  it.each(['Will-O-Wisp', 'Poison Powder'])("%s takes 10 after each of the victim's turns", (move) => {
    const game = table(mon([move, 'Spore'])).play(move);
    expect(game.hp()[1]).toBe(170);
    expect(game.play(S, 'Spore', S).hp()[1]).toBe(150);
    expect(game.statuses(1)).toHaveLength(1);
  });

  it('takes exactly eight turns with bad poison', () => {
    const game = table(mon(['Toxic', S])).play('Toxic');
    const left = times(7, 0).map(() => game.play(S, S).hp()[1]);
    expect([...left, game.play(S).hp()[1]]).toEqual([149, 128, 107, 85, 64, 43, 22, 0]);
  });

  it.each([
    ['Will-O-Wisp', 'Fire', 0],
    ['Toxic', 'Steel', 0],
    ['Poison Gas', 'Poison', 0],
    ['Leech Seed', 'Grass', 0],
    ['Thunder Wave', 'Ground', 0],
    ['Thunder Wave', 'Electric', 1],
    ['Glare', 'Ghost', 1],
    ['Confuse Ray', 'Normal', 1],
  ])('%s on a %s type gives %i', (move, type, count) => {
    expect(table(mon(move), typed(type)).play(move).statuses(1)).toHaveLength(count);
  });

  it('loses three turns to sleep, which is not renewed but may come again at once', () => {
    const game = table(mon('Spore'), mon('Tackle')).play('Spore', 'Spore', 'Spore');
    expect(game.statuses(1)).toEqual([]);
    expect(game.play(...times(3, 'Spore'), 'Spore').hp()[0]).toBe(170);
    expect(
      table(mon(['Spore', S]), mon('Tackle'))
        .play('Spore', S, S, S, 'Tackle')
        .hp()[0],
    ).toBe(144);
  });

  it.each([
    ['Thunder Wave', 4],
    ['Attract', 5],
  ])('%s is flipped for %i turns', (move, turns) => {
    const game = table(mon([move, S]), mon('Tackle')).play(move, ['Tackle', [1, 2]], S);
    expect(game.play(...times(turns - 1, ['Tackle', 2], S), 'Tackle').hp()[0]).toBe(118);
  });

  it('may keep paralysis for the whole battle', () => {
    const game = table(mon('Glare'), mon(S), { rules: { paralysisTurns: 'battle' } });
    expect(game.play(...times(9, 'Glare', [S, 2])).statuses(1)).toEqual(['paralysis']);
  });

  it.each([
    ['male', 0],
    ['none', 0],
    ['female', 1],
  ])('a male attracts gender %s: %i', (gender, count) => {
    const game = table(mon('Attract', { gender: 'male' }), mon(S, { gender }));
    expect(game.play('Attract').statuses(1)).toHaveLength(count);
  });

  it('deals half the table damage, before type, on a failed confusion flip', () => {
    const [a, b] = [mon(['Confuse Ray', S]), mon(['Brick Break', S])];
    const steps = ['Confuse Ray', ['Brick Break', 2], S, [S, 2]];
    expect(
      table(a, b)
        .play(...steps)
        .hp(),
    ).toEqual([170, 152]);
    expect(
      table(a, b, { rules: { confusionHurts: 'foe' } })
        .play(...steps)
        .hp(),
    ).toEqual([152, 170]);
  });

  it('fumbles a move of rolled power as one of its mean power', () => {
    const game = table(mon(['Confuse Ray', S]), mon('Magnitude')).play('Confuse Ray', ['Magnitude', 2]);
    expect(game.hp()).toEqual([170, 153]);
  });

  it('flips for confusion only once paralysis lets the turn go ahead', () => {
    const game = table(mon('Swagger'), mon('Tackle', { start: { status: 'par' } }));
    expect(game.play('Swagger', ['Tackle', 2], 'Swagger', ['Tackle', 1, 2]).hp()).toEqual([170, 157]);
  });

  it('applies only side effects that are certain, unless they are rolled', () => {
    expect(table(mon('Scald')).play('Scald').statuses(1)).toEqual([]);
    expect(table(mon('Zap Cannon')).play(['Zap Cannon', 6]).statuses(1)).toEqual(['paralysis']);
    const rolled = table(mon(['Scald', 'Ice Beam']), mon(S), { rules: { sideEffects: 'rolled' } });
    expect(rolled.play('Ice Beam', S, ['Scald', [31, 100]], S, ['Scald', 30]).statuses(1)).toEqual(['burn']);
  });

  it('goes through poison, Leech Seed and Leftovers, stopping at a faint', () => {
    const victim = (hp) => mon(S, { item: 'Leftovers', start: { hp, status: 'poison' } });
    const after = (hp) => table(hurt('Leech Seed', 100), victim(hp)).play('Leech Seed', S).hp();
    expect([100, 12, 10].map(after)).toEqual([
      [115, 80],
      [115, 0],
      [100, 0],
    ]);
  });

  it('skips them if the turn ended the battle', () => {
    const game = table(mon('Tackle', { start: { hp: 5, status: 'burn' } }), hurt(S, 5));
    expect(game.play('Tackle').battle.outcome()).toBe(Outcome.win);
  });
});

describe('healing and weather', () => {
  const healers = [
    'Recover',
    'Roost',
    'Slack Off',
    'Soft-Boiled',
    'Milk Drink',
    'Heal Order',
    'Moonlight',
    'Morning Sun',
  ];
  it.each(healers)('%s restores 40, whatever the weather', (move) => {
    expect(
      table(hurt(move, 100), mon(S), { field: { weather: 'sun' } })
        .play(move)
        .hp()[0],
    ).toBe(140);
    expect(table(hurt(move, 160)).play(move).hp()[0]).toBe(170);
  });

  it.each([
    [S, 40],
    ['Sunny Day', 60],
    ['Rain Dance', 20],
    ['Hail', 20],
    ['Sandstorm', 20],
  ])('after %s Synthesis restores %i', (move, hp) =>
    expect(
      table(hurt([move, 'Synthesis'], 1))
        .play(move, S, 'Synthesis')
        .hp(),
    ).toEqual([1 + hp, 170]),
  );

  it('clears the weather after five turns', () => {
    const game = table(hurt(['Sunny Day', 'Synthesis', S], 1)).play('Sunny Day', ...times(7, S));
    expect(game.play('Synthesis', S, 'Synthesis').hp()[0]).toBe(101);
  });

  it('restores 40 and sleeps three turns with Rest', () => {
    const game = table(mon('Rest', { start: { hp: 50, status: 'burn' } })).play('Rest', S, S, S);
    expect([game.hp()[0], game.battle.toAct(), game.statuses(0)]).toEqual([90, 1, []]);
  });
});

describe('teams', () => {
  it('takes the turn to switch, which ends confusion and Leech Seed but not poison', () => {
    const game = table([mon(S, { start: { status: 'poison' } }), mon(S)], mon(['Leech Seed', 'Confuse Ray']));
    game.play(S, 'Leech Seed', S, 'Confuse Ray', 'Switch to A1');
    expect([game.battle.toAct(), game.statuses(0), game.hp()]).toEqual([2, ['poison'], [135, 170, 170]]);
  });

  it('replaces for free, and the seeds feed whoever comes in', () => {
    const game = table([hurt('Leech Seed', 1), hurt('Tackle', 100)], mon('Tackle'));
    game.play('Leech Seed', 'Tackle', 'Send in A1', 'Tackle', 'Tackle');
    expect([game.battle.round(), game.hp()]).toEqual([3, [0, 89, 114]]);
  });
});
