import { describe, expect, it } from 'vitest';
import { Outcome } from '../../../src/sim/battle.js';
import { scripted, setupOf, tallyOf } from './kit.js';

/** A game in which only the first side acts. */
const solo = (keys, rest = '') => `
stats: { hp: 100, power: 3, blade: 2d6+1, size: { options: [small, large] }, mana: 2, move: 0 }
turns: { first: listed }
actions:
  Act: { when: side == 1, ${keys} }
${rest}`;
const hpOf = ({ battle }) => [battle.hp(0), battle.hp(1)];

describe('formulas', () => {
  const tables = `
formulas: { twice: 2 * power, gap: power - target.power }
tables: { steps: { 1: 10, 4: 20, 7+: 30 }, gaps: { 1 to 2: 5, 5 - 6: 9, else: 1 }, grid: { small: { large: 5, else: 6 }, else: 7 } }`;
  it.each([
    ['1d6+2', [4], 6],
    ['2d20kh1', [3, 17], 17],
    ['4d6kl3', [6, 1, 2, 3], 6],
    ['d6!', [6, 6, 2], 14],
    ['d1!', Array(21).fill(1), 21],
    ['count(2d6! >= 5)', [6, 5, 1], 2],
    ['count(2d6!! >= 5)', [6, 5, 1], 1],
    ['count(3d6 + 2 - 1 >= 4) + count(blade > 6)', [2, 3, 6, 5, 6], 3],
    ['count(3d6r1 < 3.5) + 10 * count(3d6 <= 2.5)', [1, 3, 4, 2, 1, 2, 3], 22],
    ['count(3d6 == 2) + 10 * count(3d6 != 2) + count(2d6 == 2.5)', [2, 2, 3, 1, 2, 3, 2, 3], 22],
    ['count(2d6 > 6) + count(2d6 < 1) + count(2d6 >= -9)', [6, 6, 1, 1, 1, 6], 2],
    ['2d6r2', [2, 1, 3], 4],
    ['(power)d(power + 1)r(1)', [1, 4, 2, 2], 8],
    ['power d6', [1, 2, 3], 6],
    ['d%', [77], 77],
    ['d6!=3', [6], 1],
    ['highest(3d6, 2) + lowest(2d6) + highest(1d6, 2)', [1, 6, 4, 5, 2, 6], 6],
    ['blade + dice(blade)', [1, 2, 3, 4], 11],
    ['7 / 2', [], 3],
    ['0.1 * 30 + 5 / 0', [], 3],
    ['-5', [], 0],
    ['not power > 5 and (1 or 0)', [], 1],
    ["if(target.size == 'large', 9, 1)", [], 9],
    ['twice + target.twice + target.gap', [], 18],
    ['steps(0) + steps(4) + steps(9)', [], 60],
    ['gaps(2) + gaps(3) + gaps(6) + gaps(7) + gaps(0)', [], 17],
    ['((power > 2) == true) + (0 == (power > 5))', [], 2],
    ['(power > 4) == (target.power < 4)', [], 1],
    ['grid(size, target.size) + grid(target.size, size)', [], 12],
    ['clamp(9, 2, 6) × 2 − round + foes + allies', [], 12],
  ])('%s', (formula, faces, damage) => {
    const played = scripted(solo(`damage: "${formula}"`, tables), faces, { b: [{ power: 5, size: 'Large' }] });
    expect(100 - played.battle.hp(1)).toBe(damage);
  });

  it('keeps the faces of named dice, and rolls a "with" afresh', () => {
    const keys = 'with: { x: d4 }, let: { pool: 3d6 }, damage: count(pool == 6) + pool + x + x';
    expect(hpOf(scripted(solo(keys), [6, 6, 1, 1, 2]))).toEqual([100, 82]);
  });
});

describe('rules', () => {
  const attack =
    'roll: d20 + power, against: 10, criticalIf: natural == 20, hit: { damage: margin }, critical: { damage: 50 }, miss: { damage: 1, to: self }';
  it.each([
    [9, [100, 98]],
    [6, [99, 100]],
    [20, [100, 50]],
  ])('a roll of %i', (face, hp) => expect(hpOf(scripted(solo(attack), [face]))).toEqual(hp));

  it('never takes the dice of a bonus for the natural roll', () => {
    const game = solo(
      'roll: power + d20, against: 0, hit: { damage: natural }',
      'upgrades: { Luck: { adds: { power: d4 } } }',
    );
    expect(hpOf(scripted(game, [2, 17], { a: [{ upgrades: 'luck' }] }))).toEqual([100, 83]);
  });

  it.each([
    ['let: { die: d20 }, roll: die + power', [17]],
    ['let: { die: d20 }, roll: die + d4 + count(die > 3)', [17, 2]],
    ['let: { die: d20, sum: die + power }, roll: sum + 1', [17]],
    ['let: { edge: power }, roll: edge + d20', [17]],
    ['let: { a: d20, b: d20 }, roll: "max(a, b) + power"', [4, 17]],
    ['roll: "min(d20, d20) + power"', [19, 17]],
    ['with: { swing: d20 + power }, roll: "max(swing, swing)"', [4, 17]],
    ['let: { least: 19 }, roll: "max(d20, least) + 10"', [17]],
    ['let: { lucky: d6 > 3 }, roll: 2 * lucky + d20', [5, 17]],
    ['roll: 0d4 + 5 + d20', [17]],
    ['roll: "if(d6 > 3, d20, d12) + 1"', [5, 17]],
  ])('finds the natural roll of %s', (roll, faces) =>
    expect(hpOf(scripted(solo(`${roll}, against: 0, hit: { damage: natural }`), faces))).toEqual([100, 83]),
  );

  const always = (status) => `statuses: { Odd: ${status} }\ntriggers: { Begin: { on: start, apply: Odd } }`;
  const thrice = (keys, rest) => solo(keys, rest).replace('first: listed', 'first: listed, phases: { act: 3 }');

  it.each([
    [1, 97],
    [-1, 99],
  ])('spends a stat with the %i that a status adds', (more, hp) => {
    const { ruleset, setup } = setupOf(thrice('spend: { mana: 1 }, damage: 1', always(`{ adds: { mana: ${more} } }`)));
    return tallyOf({ ruleset, seed: 1 }, setup, 1).then(({ detail }) =>
      expect(detail.members[0].options[0].uses).toBe(100 - hp),
    );
  });

  it('keeps no bonus for good when a stat is set from itself', () => {
    const game = solo('do: [{ set: { power: power + 1 } }, { damage: power }]', always('{ adds: { power: 10 } }'));
    expect(hpOf(scripted(game, [1]))).toEqual([100, 86]);
  });

  it('lets a used action keep its sort of target', () => {
    const rest = `  Mend: { when: false, target: self, heal: 3 }\n  Blast: { when: false, targets: all, damage: 5 }`;
    const game = solo('do: [{ to: self, damage: 9 }, { use: [Blast, Mend] }]', rest);
    const { battle } = scripted(game, [], { b: [{}, {}], choices: ['Act on B'] });
    expect([0, 1, 2].map((seat) => battle.hp(seat))).toEqual([94, 95, 95]);
  });

  it.each([
    ['attacked', 'roll: 9, against: 1, hit: { damage: 2 }', [0, 100]],
    ['hurt', 'do: [{ damage: 2 }, { damage: 2 }]', [0, 98]],
    ['turnEnd', 'do: [{ to: self, damage: 500 }, { damage: 2 }]', [0, 98]],
  ])('stops an action only if a trigger fells its actor: %s', (moment, keys, hp) => {
    const rest = `triggers: { Smite: { on: ${moment}, when: side == 2, damage: 500 }, Idle: { on: kill, tally: Kills } }`;
    expect(hpOf(scripted(solo(keys, rest), []))).toEqual(hp);
  });

  it('takes a used action once for each of several targets', () => {
    const game = solo('targets: all, use: Blast', '  Blast: { when: false, targets: all, damage: 5 }');
    const { battle } = scripted(game, [], { b: [{}, {}], choices: ['Act on B'] });
    expect([1, 2].map((seat) => battle.hp(seat))).toEqual([95, 95]);
  });

  it('stops an action whose actor falls as it leaves', () => {
    const rest = 'field: { behind: 9 }\ntriggers: { Parting: { on: foeLeaves, damage: 500 } }';
    expect(hpOf(scripted(solo('advance: -5, do: { damage: 30 }', rest), []))).toEqual([0, 100]);
  });

  it('ends the turn of one who is stunned in it', () => {
    const rest = 'statuses: { Held: { skip: true } }\ntriggers: { Shock: { on: hurt, apply: Held } }';
    expect(hpOf(scripted(thrice('damage: 1', rest), []))).toEqual([100, 99]);
  });

  it('lets one who falls gain a status, but not count as its own ally', () => {
    const rest = (keys) => `statuses: { Dying: {} }\ntriggers: { Fall: { on: down, when: not dying, ${keys} } }`;
    const end = (keys) => scripted(solo('damage: 500', rest(keys)), [], { rounds: 3 }).battle;
    expect([end('to: allies, heal: 2').round(), end('to: self, do: [{ apply: Dying }, { heal: 1 }]').round()]).toEqual([
      1, 2,
    ]);
  });

  it('tests morale by the models that are lost, when all act at once', () => {
    const game = `
stats: { models: 6 }
turns: { order: together }
actions: { Fire: { when: side == 1, damage: 4 } }
triggers: { Break: { on: hurt, when: lost == 4 and models == 2, to: self, end: flee } }`;
    expect(scripted(game, [1, 1]).battle.outcome()).toBe(Outcome.win);
  });

  it.each([
    ['self.size', 96],
    [`"if(power > 0, 'silver', 'steel')"`, 100],
  ])('works out the kind %s', (kind, hp) => {
    const takes = kind.includes('silver') ? 'silver: 0' : 'small: 0.5';
    const game = solo(`damage: 8, kind: ${kind}`, `upgrades: { Hide: { takes: { ${takes} } } }`);
    expect(hpOf(scripted(game, [], { b: [{ upgrades: 'hide' }] }))).toEqual([100, hp]);
  });

  it('lets a roll with no "hit" be read afterwards', () =>
    expect(hpOf(scripted(solo('do: [{ roll: d20, against: 9 }, { damage: margin }]'), [12]))).toEqual([100, 97]));

  it('gives a step the "to" of the step that holds it', () => {
    const { battle } = scripted(solo('to: foes, do: { if: power > 0, end: flee }'), []);
    expect(battle.outcome()).toBe(Outcome.win);
  });

  it.each([
    ['{ first: listed }', []],
    ['{ order: together }', Array(12).fill(1)],
  ])('ends a status of 0 turns with the turn in which it is given, under %s', (turns, faces) => {
    const game = `
stats: { hp: 20 }
turns: ${turns}
statuses: { Held: { turns: 0, skip: true } }
actions: { Act: { damage: 1, do: { if: side == 1, apply: Held } } }`;
    expect(hpOf(scripted(game, faces, { rounds: 4 }))).toEqual([16, 16]);
  });

  it('rolls plain initiative once a side, however many units it has', () => {
    const game = (initiative) =>
      `stats: { hp: 1, wits: 0 }\nturns: { order: sides, initiative: ${initiative} }\nactions: { Act: { end: win, damage: 0 } }`;
    const outcome = (initiative, faces, choices) =>
      scripted(game(initiative), faces, { a: [{}], b: [{}, {}], choices }).battle.outcome();
    expect([outcome('d6', [4, 3], ['Act on B']), outcome('d6 + wits', [4, 3, 5])]).toEqual([Outcome.win, Outcome.loss]);
  });

  it('takes dice on a sheet only for a stat whose default is dice', () => {
    const game = (usual) => solo('damage: power').replace('power: 3', `power: ${usual}`);
    expect(() => scripted(game('3'), [], { a: [{ power: 'D3' }] })).toThrow(/make that 0d6\+1/);
    expect(hpOf(scripted(game('0d6+1'), []))).toEqual([100, 99]);
    expect(hpOf(scripted(game('0d6+1'), [3], { a: [{ power: 'D3' }] }))).toEqual([100, 97]);
  });

  it('makes no option of an action that is only used by another', () => {
    const { ruleset, setup } = setupOf(solo('repeat: 2, use: Blow', '  Blow: { when: false, damage: 1 }'));
    expect(ruleset.engine.compile(setup).seats[0].options.map(({ name }) => name)).toEqual(['Act']);
  });

  it('lets a reaction turn a hit, while it can pay', () => {
    const game = solo(attack, 'triggers: { Shield: { on: attacked, spend: { mana: 2 }, add: { against: 5 } } }');
    expect(hpOf(scripted(game, [9, 9], { rounds: 2 }))).toEqual([99, 98]);
  });

  it('takes bonuses, then armour, then resistance', () => {
    const rest = `
upgrades: { Scales: { takes: { fire: 0.5 }, adds: { hp: 10 } } }
triggers:
  Fury: { on: dealing, add: { amount: 3 } }
  Plate: { on: taking, add: { amount: -4 } }`;
    const played = scripted(solo('damage: 10, kind: fire, do: { heal: dealt, to: self }', rest), [], {
      b: [{ upgrades: 'scales' }],
    });
    expect(hpOf(played)).toEqual([100, 106]);
    expect(played.lines).toContain('B takes 4 fire damage instead of 10, leaving 106 HP.');
  });

  it('wastes damage that may not spill, and heals no lost model', () => {
    const game = solo(
      'do: [{ repeat: 2, damage: 5, spill: false }, { damage: 4 }, { heal: 9 }, { damage: target.models + target.lost, to: self }]',
    );
    expect(hpOf(scripted(game, [], { b: [{ hp: 3, models: 5 }] }))).toEqual([95, 6]);
  });

  it('never lets a trigger set itself off', () => {
    expect(hpOf(scripted(solo('damage: 5', 'triggers: { Thorns: { on: hurt, damage: 1 } }'), []))).toEqual([99, 95]);
  });

  it('lets one who heals as it falls stay in', () => {
    const game = solo('damage: 500', 'triggers: { Grit: { on: down, uses: 1, heal: 1, to: self } }');
    const { battle } = scripted(game, [], { rounds: 3 });
    expect([battle.round(), battle.outcome()]).toEqual([2, Outcome.win]);
  });

  it('costs turns until a status is saved against or runs out', () => {
    const game = `
stats: { hp: 20 }
turns: { first: listed }
statuses: { Held: { turns: 3, skip: true, save: d6 == 6 } }
actions: { Act: { damage: 1, do: { if: side == 1 and round == 1, apply: Held } } }`;
    expect(hpOf(scripted(game, [1, 6], { rounds: 5 }))).toEqual([17, 15]);
    expect(hpOf(scripted(game, [1, 1], { rounds: 5 }))).toEqual([18, 15]);
  });

  it('stops a move at the foe, and punishes one who leaves', () => {
    const game = `
stats: { hp: 20, move: 0 }
field: { distance: 4 }
turns: { first: listed }
actions: { Stab: { range: 0, damage: 1 } }
triggers: { Parting: { on: foeLeaves, damage: 5 } }`;
    const played = scripted(game, [], { a: [{ move: 6 }], rounds: 2, choices: ['advance 4', 'fall back 4'] });
    expect(hpOf(played)).toEqual([14, 19]);
  });

  it('lets both fall when all act at once, and scores a battle that runs out', () => {
    const game = 'stats: { models: 3 }\nturns: { order: together }\nactions: { Fire: { damage: models } }';
    expect(scripted(game, [1, 1]).battle.outcome()).toBe(Outcome.draw);
    expect(scripted(solo('damage: 1', 'ends: { rounds: 2 }'), [], { rounds: 9 }).battle.outcome()).toBe(Outcome.win);
  });

  it('fails with a reason when repeats are nested without end', () => {
    expect(() => scripted(solo('repeat: 1000, do: { repeat: 1000, damage: 0 }'), [])).toThrow(
      /more than 20000 repeats/,
    );
  });
});

describe('the derived greedy', () => {
  const uses = async (actions, rest = '') => {
    const game = `stats: { hp: 40, aim: 0 }\nactions:\n  Hit: { if: d10 + aim > 5, damage: 6 }\n  ${actions}\n${rest}`;
    const { ruleset, setup } = setupOf(game, [{}], [{}], 100);
    return (await tallyOf({ ruleset, seed: 1 }, setup, 50)).detail.members[0].options[1].uses / 50;
  };

  it.each([
    ['a better attack', 'Smash: { uses: 2, if: d10 > 7, damage: 15 }', ''],
    ['a long stun', 'Daze: { uses: 1, apply: Out }', 'statuses: { Out: { turns: 3, skip: true } }'],
    [
      'a poison',
      'Bite: { uses: 1, apply: Ill }',
      'statuses: { Ill: {} }\ntriggers: { Rot: { on: turnStart, when: ill, damage: 2 } }',
    ],
    ['a lasting bonus', 'Focus: { uses: 1, target: self, add: { aim: 4 } }', ''],
    ['a large heal', 'Mend: { uses: 1, target: self, heal: 12 }', ''],
  ])('takes %s', async (_, action, rest) => expect(await uses(action, rest)).toBeGreaterThan(0.9));

  it.each([
    ['a worse attack', 'Swipe: { if: d10 > 9, damage: 15 }', ''],
    ['a status that does nothing', 'Glare: { apply: Seen }', 'statuses: { Seen: {} }'],
    ['a stun of no turns', 'Daze: { damage: 2, apply: Out }', 'statuses: { Out: { turns: 0, skip: true } }'],
    ['an attack that hurts it more', 'Dive: { damage: 4, do: { damage: 5, to: self } }', ''],
  ])('passes over %s', async (_, action, rest) => expect(await uses(action, rest)).toBeLessThan(0.6));
});
