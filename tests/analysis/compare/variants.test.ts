import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { loadScenario, readSource } from '../../support/host.js';
import { resolveChange } from '../../../src/scenario/resolve/change.js';
import { withOverrides } from '../../../src/scenario/import/overrides.js';
import { TRIO } from './kit.js';
import { scratchFolder } from '../../support/scratch.js';

const EXAMPLES = { extends: 'scenarios/examples.yaml' };
const change = (scenario, set) => {
  const source = readSource(scenario);
  return resolveChange(source, withOverrides(source, { set }));
};
const hpOf = (scenario, name) => scenario.builds.get(name).build.hp;

describe('a variant', () => {
  const variants = { 'Big one': { builds: { Bulwark: { hp: 40 }, Dancer: null }, maxRounds: 7 } };

  it('is laid over the scenario, nulls and all, with the flags on top', async () => {
    const scenario = await loadScenario({ ...TRIO, variants }, { variant: 'big ONE', set: ['maxRounds=9'] });
    expect([...scenario.builds.keys()]).toEqual(['Bulwark', 'Striker']);
    expect([hpOf(scenario, 'Bulwark'), scenario.maxRounds]).toEqual([40, 9]);
  });

  it('leaves the scenario alone unless it is asked for', async () => {
    expect(hpOf(await loadScenario({ ...TRIO, variants }), 'Bulwark')).toBe(30);
  });

  it.each([
    [variants, 'Big on', /no variant "Big on".*Big one/],
    [undefined, 'a', /has no "variants"/],
    [['a'], 'a', /"variants" must be a block/],
    [{ a: 3 }, 'a', /A variant must be a block/],
    [{ a: { variants: { b: {} } } }, 'a', /variants of its own/],
    [{ a: { rules: { nosuch: 1 } } }, 'a', /nosuch/],
    [{ a: { builds: { Bulwark: { hpp: 1 } } } }, 'a', /hpp/],
  ])('is refused when it is wrong: %j', async (written, variant, message) => {
    await expect(loadScenario({ ...TRIO, variants: written }, { variant })).rejects.toThrow(message);
  });

  it('may extend a file beside its own', async () => {
    const folder = scratchFolder();
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, 'short.yaml'), 'maxRounds: 3\n');
    writeFileSync(join(folder, 'main.json'), JSON.stringify({ ...TRIO, variants: { a: { extends: 'short.yaml' } } }));
    expect((await loadScenario(join(folder, 'main.json'), { variant: 'a' })).maxRounds).toBe(3);
  });
});

describe('a changed price', () => {
  it('is paid in HP, and by a trim when there is too little', async () => {
    const { scenario, refits } = await change(EXAMPLES, { 'rules.costs.leech': 7 });
    expect(refits.map(({ build, outcome }) => [build, outcome])).toEqual([
      ['Budew', 'refitted'],
      ['Roselia', 'refitted'],
      ['Roserade', 'refitted'],
    ]);
    expect(refits[1]).toMatchObject({ was: 34, total: 34, note: expect.stringContaining('refitted: HP 24 to 21.') });
    expect([hpOf(scenario, 'Budew'), hpOf(scenario, 'Roselia')]).toEqual([20, 21]);
    expect(hpOf(await loadScenario(scenario.document), 'Roselia')).toBe(21);
  });

  it('starts from the builds as a scenario’s own prices left them', async () => {
    const house = { ...EXAMPLES, overBudget: 'refit', rules: { costs: { leech: 6 } } };
    const { scenario, refits } = await change(house, { 'rules.costs.leech': 4 });
    expect(hpOf(scenario, 'Roselia')).toBe(24);
    expect(refits.map(({ outcome }) => outcome)).toEqual(['refitted', 'refitted', 'refitted']);
  });

  it('obeys overBudget', async () => {
    const { scenario, refits } = await change({ ...EXAMPLES, overBudget: 'allow' }, { 'rules.costs.leech': 7 });
    expect([hpOf(scenario, 'Roselia'), refits[1].outcome]).toEqual([24, 'kept']);
    await expect(change({ ...EXAMPLES, overBudget: 'error' }, { 'rules.costs.leech': 7 })).rejects.toThrow(
      /over its budget/,
    );
  });
});

describe('a change to what builds cost or may buy', () => {
  const attacks = [
    { name: 'Slash', damage: 4 },
    { name: 'Bite', damage: 3 },
  ];
  const body = { types: ['Normal'], die: 8, attacks };
  const builds = { A: { ...body, hp: 26, traits: ['Insomnia'], budget: 17 }, B: body };
  const game = { ruleset: 'pointbuy', builds };
  const notes = ({ refits }) => refits.map(({ note }) => note.replace(/ would .* refitted/, ''));
  const homebrew = (cost) => ({ traits: { Mending: { cost, when: 'hit', heal: 1 } } });

  it.each([
    [{ 'rules.multipliers.secondary': 1 }, ['A: HP 26 to 25.', 'B: HP 20 to 21; Bite: Damage 3d4 to 2d4.']],
    [{ 'rules.limits.banned': ['Insomnia'] }, ['A: HP 26 to 27; drops Insomnia.']],
    [{ 'rules.baseline.hp': 30 }, ['A: HP 26 to 36.']],
    [{ 'rules.baseline.move': 3 }, []],
    [{ 'rules.turnCost': 5 }, []],
  ])('%j is followed, in a variant and under overBudget: refit', async (set, expected) => {
    const changed = await change(game, set);
    expect(notes(changed)).toEqual(expected);
    const alone = await loadScenario({ ...game, overBudget: 'refit' }, { set });
    for (const name of ['A', 'B'])
      expect(alone.builds.get(name).build).toEqual(changed.scenario.builds.get(name).build);
  });

  it.each([
    [{ banned: ['Insomina'] }, /Item 1 of "rules.limits.banned".*Did you mean "insomnia"/],
    [{ ban: ['sleep'] }, /Did you mean "banned"/],
    [{ apart: ['sleep', 'swipes'] }, /two purchases in brackets/],
  ])('is refused when it is wrong: %j', async (limits, message) => {
    await expect(change(game, { 'rules.limits': limits })).rejects.toThrow(message);
  });

  it('follows the cost of homebrew', async () => {
    const own = {
      ...game,
      rules: { homebrew: homebrew(2) },
      builds: { A: { ...body, hp: 26, traits: ['Mending'] }, B: body },
    };
    expect(notes(await change(own, { 'rules.homebrew': homebrew(5) }))).toEqual(['A: HP 26 to 23.']);
    expect(hpOf(await loadScenario({ ...own, overBudget: 'refit' }, { set: { 'rules.costs.hp': 2 } }), 'A')).toBe(23);
  });

  it('leaves alone a sheet that was written for it', async () => {
    const set = { 'rules.baseline.hp': 30, 'builds.A.hp': 35 };
    expect(hpOf((await change(game, set)).scenario, 'A')).toBe(35);
    expect(hpOf(await loadScenario({ ...game, overBudget: 'refit' }, { set }), 'A')).toBe(35);
    await expect(change(game, { ...set, 'builds.A.hp': 50 })).rejects.toThrow(/over its budget/);
  });

  it('mends nothing that was illegal before, and nothing under overBudget: allow', async () => {
    const three = { ...game, builds: { ...builds, C: body } };
    const banned = { 'rules.limits.banned': ['insomnia'] };
    const { unfielded, refits } = await change({ ...three, overBudget: 'allow' }, banned);
    expect([unfielded.map(({ build }) => build), refits]).toEqual([['A'], []]);
    const twice = { ...banned, 'builds.B.traits': ['Limber', 'Limber'] };
    await expect(change(three, twice)).rejects.toThrow(/bought twice/);
    await expect(loadScenario({ ...three, overBudget: 'refit' }, { set: twice })).rejects.toThrow(/bought twice/);
  });
});

describe('a build that cannot be fielded', () => {
  const builds = { Pikachu: { level: 10 }, Eevee: { level: 10 }, Chespin: { level: 10 } };

  it('is named, and leaves with its teams and matchups', async () => {
    const teams = { A: ['Pikachu'], B: ['Eevee'], C: ['Eevee', 'Chespin'] };
    const { scenario, unfielded } = await change({ ruleset: 'opposed', builds, teams }, { ruleset: 'tiered' });
    expect(unfielded).toEqual([{ build: 'Chespin', reason: expect.stringContaining('Chespin') }]);
    expect(scenario.matchups.map(({ sides }) => sides.map(({ name }) => name))).toEqual([['A', 'B']]);
  });

  it('is an error if no matchup is left', async () => {
    const scenario = { ruleset: 'opposed', builds, matchups: ['Eevee vs Chespin'] };
    await expect(change(scenario, { ruleset: 'tiered' })).rejects.toThrow(/No matchup is left[^]*Chespin/);
  });
});
