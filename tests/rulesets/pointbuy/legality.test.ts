import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { dexOf } from '../../../src/dex/dex.js';
import { loadRuleset } from '../../../src/rulesets/registry.js';
import { pointbuy } from '../../../src/rulesets/pointbuy/index.js';
import { homebrew, readScenario, resolve, tackle } from '../../fixtures/pointbuy-sheets.js';

const found = (sheet, options) =>
  resolve(sheet, options).problems.map(({ severity, path }) => `${severity} ${path.join('.')}`.trim());
const main = (keys) => ({ attacks: [{ ...tackle, ...keys }] });
const second = (keys) => ({
  attacks: [
    { ...tackle, damage: '3d4' },
    { name: 'Swift', slot: 'secondary', ...keys },
  ],
});

describe('a homebrew sheet', () => {
  it.each([
    [{}, []],
    [{ size: 2 }, []],
    [{ size: 3 }, ['illegal size']],
    [{ die: 7 }, ['illegal die']],
    [{ die: undefined }, ['error']],
    [{ hp: 19, defense: -1, move: 3 }, ['illegal hp', 'illegal defense', 'illegal move']],
    [{ attacks: [] }, ['illegal attacks']],
    [main({ slot: 'encounter' }), ['illegal attacks']],
    [second({ slot: 'main' }), ['illegal attacks.1.slot']],
    [second({ damage: '3d4' }), []],
    [second({ damage: '3d4', targets: 2 }), ['illegal attacks.1']],
    [second({ damage: '9d4', slot: 'encounter' }), []],
    [second({ name: 'TACKLE' }), ['illegal attacks.1.name']],
    [main({ targets: 2 }), ['illegal attacks.0.targets']],
    [main({ accuracy: 0 }), ['illegal attacks.0.accuracy']],
    [main({ range: 0 }), ['illegal attacks.0.range']],
    [main({ damage: '2d6' }), ['error attacks.0.damage']],
    [main({ effects: ['Sleep', 'sleep'] }), ['illegal attacks.0.effects.1']],
    [main({ effects: ['Push 1', 'Pull 1'] }), ['illegal attacks.0.effects.1']],
    [main({ effects: ['Sleep 2'] }), ['error attacks.0.effects.0']],
    [main({ effects: ['Sleep', 'No Damage'] }), []],
    [main({ effects: ['Sleep', 'No Damage', 'Recoil'] }), ['warning attacks.0.effects.2']],
    [main({ effects: ['Sleep', 'No Damage'], damage: '2d4' }), ['warning attacks.0.damage']],
    [main({ name: 'Leek Slap' }), []],
    [main({ name: 'Leek Slap', type: undefined }), ['error attacks.0']],
    [{ ...main({ effects: ['Confuses User'] }), traits: ['Own Tempo'] }, ['warning attacks.0.effects.0']],
    [{ traits: ['Armor', 'Intimidate', 'Cute Charm', 'Normal STAB'] }, []],
    [{ traits: ['Normal STAB', 'Blaze'] }, ['illegal traits.1']],
    [{ traits: ['Fire STAB'] }, ['illegal traits.0']],
    [{ traits: ['Stall', 'stall'] }, ['illegal traits.1']],
    [{ traits: ['Slow Start', 'Truant'] }, ['illegal traits.1']],
    [{ moveTypes: ['Dig', 'Surf'] }, ['illegal moveTypes.1']],
    [{ powers: ['Harden', 'Harden'] }, ['illegal powers.1.name']],
    [{ powers: [{ name: 'Harden', range: 2 }] }, ['error powers.0.range']],
    [{ powers: [{ name: 'Recover', damage: '2d4', targets: 2 }] }, ['illegal powers.0.targets']],
    [{ chart: { constructor: 2 } }, ['error chart.constructor']],
    [{ chart: { Fire: 3 } }, ['error chart.Fire']],
    [{ start: { hp: 21 } }, ['error start.hp']],
    [{ start: { status: 'Hiccups' } }, ['error start.status']],
    [{ start: { hp: 5, status: 'sleep' } }, []],
  ])('with %j has the problems %j', (keys, problems) => {
    expect(found(homebrew(keys))).toEqual(problems);
  });
});

describe('a species', () => {
  const beldum = (keys) => ({ species: 'Beldum', attacks: [{ name: 'Take Down' }], ...keys });

  it.each([
    [{ traits: ['Armor', 'Clear Body', 'Sturdy'], moveTypes: [] }, []],
    [{ traits: ['Intimidate', 'Pressure'] }, ['illegal traits.0', 'illegal traits.1']],
    [{ moveTypes: ['Dig'] }, ['illegal moveTypes.0']],
    [{ die: 8 }, ['illegal die']],
    [{ attacks: [tackle], powers: ['Recover'] }, ['warning attacks.0.name', 'warning powers.0.name']],
  ])('with %j has the problems %j', (keys, problems) => {
    expect(found(beldum(keys))).toEqual(problems);
  });

  it('gets its die from the stages that it has left', () => {
    const dieOf = (species) => resolve({ species, attacks: [tackle] }).build.die;
    expect(['Bulbasaur', 'Drifloon', 'Absol', 'Mew'].map(dieOf)).toEqual([6, 8, 10, 12]);
    // Appendix A lists 57, and leaves out Turtwig.
    const starters = dexOf(4).species.all.filter(({ name }) => dieOf(name) === 6);
    expect(new Set(starters.map(({ baseSpecies }) => baseSpecies)).size).toBe(58);
    expect(starters.map(({ name }) => name)).toContain('Turtwig');
  });

  it('is suggested when misspelt, and placed when it is from a later game', () => {
    const hint = (name) => resolve({ attacks: [tackle] }, { name }).problems[0].hint;
    expect(hint('Pikachoo')).toContain('Did you mean "Pikachu"?');
    expect(hint('Greninja')).toContain('rules.generation to 6');
  });
});

describe('writing a sheet', () => {
  it('allows any case, spacing and sign', () => {
    const tidy = homebrew({
      types: ['Fire', 'Rock'],
      defense: 2,
      chart: { Water: 0.5 },
      traits: ['Rough Skin'],
      ...main({ damage: '3d4', effects: ['Push 2', 'Flinching'] }),
    });
    const loose = {
      types: 'fire / ROCK',
      die: 'D8',
      defense: '+2',
      chart: { water: '×½' },
      traits: 'rough-skin',
      attacks: [{ name: 'Tackle', slot: 'Main', damage: '3 D4', effects: [{ push: 2 }, 'flinch'] }],
    };
    expect(resolve(loose).problems).toEqual([]);
    expect(resolve(loose).build).toEqual(resolve(tidy).build);
  });

  it('points at a value that cannot be read', () => {
    const { error } = pointbuy.sheet.safeParse(homebrew(main({ damage: 'lots' })));
    expect(error.issues).toMatchObject([{ path: ['attacks', 0, 'damage'], message: expect.stringContaining('3d4') }]);
  });
});

describe('the scenarios that ship', () => {
  it.each([['rooftop'], ['boss'], ['template']])('%s has legal builds within budget', async (file) => {
    const ruleset = await loadRuleset('pointbuy');
    const scenario = file === 'template' ? parse(ruleset.template) : readScenario(file);
    const rules = ruleset.rules.parse(scenario.rules ?? {});
    expect(ruleset.field.safeParse(scenario.field ?? {}).error).toBeUndefined();
    for (const [name, sheet] of Object.entries(scenario.builds)) {
      const { bill, problems } = resolve(sheet, { name, rules });
      expect(problems, name).toEqual([]);
      expect(bill.total, name).toBeLessThanOrEqual(bill.budget);
    }
  });
});
