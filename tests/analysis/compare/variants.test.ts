import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { loadScenario, readSource } from '../../support/host.js';
import { resolveChange } from '../../../src/scenario/resolve/change.js';
import { withOverrides } from '../../../src/scenario/import/overrides.js';
import { TRIO } from './kit.js';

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
    const folder = mkdtempSync(join(tmpdir(), 'evenmatch-'));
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
    expect(refits[1]).toMatchObject({ was: 34, total: 34, note: expect.stringContaining('from HP 24 to HP 21') });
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
