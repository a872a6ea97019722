import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { costScenario } from '../../../src/analysis/cost/cost.js';
import { RANKS } from '../../../src/rulesets/pokerole/build.js';
import { pokerole } from '../../../src/rulesets/pokerole/index.js';
import { loadScenario } from '../../support/host.js';
import { SeededDice } from '../../../src/sim/dice.js';
import { scratchFolder } from '../../support/scratch.js';

const rules = pokerole.rules.parse({});
const load = (sheet) => loadScenario({ ruleset: 'pokerole', builds: { It: sheet } }, { purpose: 'cost' });
const buildOf = async (sheet) => (await load(sheet)).builds.get('It').build;
const costOf = async (sheet) => costScenario(await load(sheet)).builds[0];
const pikachu = (keys) => ({ species: 'Pikachu', rank: 'Amateur', moves: ['Thunder Shock'], ...keys });

describe('sheets', () => {
  it('derives a species and its moves, and says that they are approximate', async () => {
    const build = await buildOf(pikachu({ moves: ['Thunder', { name: 'Spark', power: '5' }] }));
    expect(build.limits).toEqual({ strength: 4, dexterity: 5, vitality: 3, special: 4, insight: 4 });
    expect(build.moves).toMatchObject([
      { power: 4, reducedAccuracy: 2, effects: [{ status: 'paralysis', chanceDice: 3 }] },
      { power: 5 },
    ]);
    expect(pokerole.profile(build, rules).lines.at(-1)).toMatch(/^Approximate/);
    const { warnings } = await loadScenario(parse(pokerole.template));
    expect(warnings.map(({ message }) => message)).toEqual([expect.stringContaining('approximate')]);
  });

  it('bills each kind of points apart', async () => {
    const { items, legal } = await costOf(
      pikachu({ attributes: { dexterity: '5' }, social: { cute: 2 }, skills: { channel: 3 } }),
    );
    expect([legal, ...items.map(({ points, currency }) => `${points} ${currency}`)]).toEqual([
      true,
      '3 attribute points',
      '1 social points',
      '3 skill points',
    ]);
  });

  it.each([
    [{ attributes: { dexterity: 5, strength: 4 } }, /5 attribute points, and Amateur rank has 4/],
    [{ skills: { brawl: 4 } }, /Brawl is 4, above its limit of 3/],
    [{ rank: 'Master', attributes: { dexterity: 6 } }, /above its limit of 5/],
    [{ rank: 'Champion', attributes: { dexterity: 8 } }, /above its limit of 7/],
    [{ moves: ['Spark', 'Slam', 'Growl', 'Thunder', 'Agility'] }, /5 moves/],
  ])('refuses %j', async (keys, problem) => {
    expect((await costOf(pikachu(keys))).problems).toEqual([expect.stringMatching(problem)]);
  });

  it('lets a Champion pass a limit, and gives a Master more HP and Will', async () => {
    expect((await costOf(pikachu({ rank: 'Champion', attributes: { dexterity: 7 } }))).legal).toBe(true);
    const line = async (rank) => pokerole.profile(await buildOf(pikachu({ rank })), rules).lines[0];
    expect([await line('Pro'), await line('Master')]).toEqual(['Electric, 5 HP, Will 4', 'Electric, 7 HP, Will 6']);
  });

  it.each([
    [3, 'Starter', 5],
    [4, 'Beginner', 13],
    [38, 'Amateur', 20],
    [39, 'Ace', 26],
    [85, 'Pro', 31],
  ])('at level %i is %s and spends %i points', async (level, rank, total) => {
    expect(await costOf({ species: 'Squirtle', level })).toMatchObject({ class: `${rank} rank`, total, legal: true });
  });

  it('takes Gigantamax as Showdown writes it', async () => {
    expect((await buildOf({ species: 'Lapras', level: 50, gigantamax: true })).dynamax).toBe('gigantamax');
  });

  it('names what it cannot honour', async () => {
    const { warnings } = await load({
      species: 'Ditto',
      level: 20,
      moves: ['Transform'],
      ability: 'Imposter',
      item: 'Eject Button',
    });
    expect(warnings.map(({ message }) => message).join()).toMatch(
      /(?=.*Transform is left out)(?=.*Imposter)(?=.*Eject Button)/,
    );
  });
});

describe('the market', () => {
  const { market } = pokerole;
  const shop = { rules, dice: new SeededDice(1, 'market') };

  it.each(RANKS)('makes legal %s builds whose sheets give them back', async (rank) => {
    let build = market.sample({ rank }, shop);
    for (let step = 0; step < 12; step++) build = market.neighbour(build, { rank }, shop) ?? build;
    expect((await load(market.toSheet(build, rules))).builds.get('It')).toMatchObject({ build, illegal: [] });
  });

  it('adds to a sheet that is kept, and says what hangs on derived pools', async () => {
    const anchor = {
      build: await buildOf(pikachu({ attributes: { strength: 4 }, skills: { allure: 2 } })),
      keep: 'everything',
    };
    let build = market.sample({ rank: 'Ace' }, shop, anchor);
    for (let step = 0; step < 100; step++) build = market.neighbour(build, { rank: 'Ace' }, shop, anchor) ?? build;
    expect([build.attributes.strength, build.skills.allure, build.moves[0].name]).toEqual([4, 2, 'Thunder Shock']);
    expect(market.caveats([build], rules)[0]).toMatch(/accuracy pools of .*Thunder Shock/);
  });
});

describe("a user's copy of the data set", () => {
  const root = scratchFolder();
  afterAll(() => rmSync(root, { recursive: true }));
  const write = (file, data) => {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), JSON.stringify(data, null, 1));
    return join(root, file);
  };
  const numbers = ['Strength', 'Dexterity', 'Vitality', 'Special', 'Insight'].flatMap((name) => [
    [name, '3'],
    [`Max${name}`, 6],
  ]);
  const Moves = ['Vice Grip', 'Vice Grip', 'No Such Move'].map((Name) => ({ Learned: 'starter', Name }));
  const fox = { Type1: 'Ice', Type2: '', BaseHP: '7', ...Object.fromEntries(numbers), Moves };
  const grip = {
    Type: 'Normal',
    Category: 'Physical',
    Power: '6',
    Accuracy1: 'Tough/cute',
    Accuracy2: 'BRAWL',
    Target: 'Foe',
  };
  const scenario = (data) =>
    write('game.json', {
      ruleset: 'pokerole',
      data,
      builds: { 'Vulpix-Alola': { level: 1 }, Twin: { species: 'Vulpix (Alolan Form)', level: 1 } },
    });
  write('set/v2.0/Pokedex/Vulpix (Alolan Form).json', fox);
  write('set/v2.0/Moves/Vice Grip.json', {
    ...grip,
    AddedEffects: { Ailments: [{ Type: 'Infaturate', ChanceDice: '2' }] },
  });

  it.each(['set', 'set/v2.0'])('is read from %s, and folded into the sheets', async (data) => {
    const { builds, document, warnings } = await loadScenario(scenario(data));
    const { build } = builds.get('Twin');
    expect([build.baseHp, build.attributes.vitality, build.derived, warnings]).toEqual([7, 3, false, []]);
    expect(build.moves).toMatchObject([
      {
        name: 'Vise Grip',
        power: 6,
        accuracy: { stats: ['tough', 'cute'] },
        effects: [{ status: 'in love', chanceDice: 2 }],
      },
    ]);
    expect(document).not.toHaveProperty('data');
    expect((await loadScenario(document)).builds.get('Twin').build).toEqual(build);
  });

  const blank = { Type: 'Normal', Category: 'Support', Power: 0, Accuracy1: 'Insight', Target: 'Foe' };
  const attack = { ...blank, Category: 'Physical', Power: 2, Damage1: 'Strength' };
  const lowers = (Affects) => ({ StatChanges: [{ Stats: ['Def'], Stages: Affects === 'User' ? 2 : -2, Affects }] });
  const withData = async (build) => {
    const { builds, document, warnings } = await loadScenario(
      write('one.json', { ruleset: 'pokerole', data: 'set', builds: { It: build } }),
      { purpose: 'cost' },
    );
    const it = builds.get('It').build;
    expect((await loadScenario(document, { purpose: 'cost' })).builds.get('It').build.moves).toEqual(it.moves);
    return { ...it, said: warnings.map(({ message }) => message).join() };
  };
  const MOVES = [
    ['Obstruct', { ...blank, Target: 'User', AddedEffects: lowers('Targets') }, { shield: true, effects: [] }],
    ['Return', { ...attack, Power: 0, Damage2: 'Happiness' }, { power: 3 }],
    ['Memento', { ...blank, AddedEffects: lowers('Targets') }, { userFaints: true }],
    ['Growl', blank, { effects: [{ stat: 'strength', change: -1 }] }],
    ['Barrier', { ...blank, Effect: 'Increase Defense.', AddedEffects: lowers('User') }, { target: 'user' }],
    ['Tail Slap', { ...attack, Target: 'User' }, { target: 'foe' }],
    [
      'Wrap',
      { ...attack, Attributes: { BlockDamagePool: 4 }, AddedEffects: { Ailments: [{ Type: 'Block' }] } },
      { binds: 4 },
    ],
  ];
  for (const [name, file] of MOVES) write(`set/v2.0/Moves/${name}.json`, file);
  write('set/v2.0/Moves/Pound.json', { ...attack, Effect: 'Twice as strong on a Tuesday.' });
  write('set/v2.0/Pokedex/Lycanroc (Midday Form).json', fox);
  write('set/v2.0/Pokedex/Entei.json', { ...fox, Moves: [{ Learned: 'Master', Name: 'Vice Grip' }] });

  it.each(MOVES)('has %s play as it is meant to', async (name, _, move) => {
    expect(await withData({ types: ['Bug'], moves: [name] })).toMatchObject({ moves: [move], said: '' });
  });

  it('names a move whose words say more than its numbers', async () => {
    expect((await withData({ types: ['Bug'], moves: ['Pound'] })).said).toMatch(/Pound is played only in part/);
  });

  it('finds a default forme, and moves for a species that learns none by its rank', async () => {
    expect(await withData({ species: 'Lycanroc', level: 1 })).toMatchObject({ species: 'Lycanroc', baseHp: 7 });
    const { moves, said } = await withData({ species: 'Entei', level: 100 });
    expect([moves[0].name, said]).toEqual(['Vise Grip', expect.stringMatching(/Master rank/)]);
  });

  it('is refused if it is the third edition, missing or faulty', async () => {
    write('new/v3.0/Pokedex/Vulpix.json', fox);
    write('renamed/Pokedex/Vulpix (Alolan Form).json', { ...fox, Moves: [{ Learned: 'Rookie', Name: 'Bite' }] });
    write('faulty/Pokedex/Vulpix (Alolan Form).json', { ...fox, BaseHP: 'many' });
    for (const data of ['new', 'new/v3.0', 'renamed'])
      await expect(loadScenario(scenario(data))).rejects.toThrow(/v3\.0 data/);
    await expect(loadScenario(scenario('nowhere'))).rejects.toThrow(/no folder/);
    await expect(loadScenario(scenario('faulty'))).rejects.toThrow(/Form\)\.json:4/);
  });
});
