import { describe, expect, it } from 'vitest';
import { load, loadInput, pairs, refusals } from '../toy.js';

const THREE = 'builds:\n  Grunt: { attacks: [{ name: Bite, damage: 1 }] }\n  Mr. Mime: {}\n  Boss: {}\n';

describe('a scenario', () => {
  it('has the documented defaults, and plays every pair', () => {
    const scenario = load(THREE);
    expect(scenario).toMatchObject({ title: 'game', seed: 1, battles: 100_000, precision: null, maxRounds: 100 });
    expect(scenario.tactics).toEqual({ style: 'greedy', always: [], never: [] });
    expect(pairs(scenario)).toEqual(['Grunt v Mr. Mime', 'Grunt v Boss', 'Mr. Mime v Boss']);
    const [first, second] = scenario.matchups;
    expect(first.sides[0]).toBe(second.sides[0]);
    expect(first.rules).toBe(second.rules);
  });

  it('plays the mirror of a lone build', () => {
    expect(pairs(load('builds: { A: {} }'))).toEqual(['A v A']);
  });

  it('keeps any name, in its order, and its document gives the same scenario', () => {
    const scenario = load('builds:\n  __proto__: { hp: 3 }\n  151: {}\n  007: {}\n  constructor: {}\n');
    expect([...scenario.builds.keys()]).toEqual(['__proto__', '151', '007', 'constructor']);
    const again = loadInput(JSON.parse(JSON.stringify(scenario.document)));
    expect(again.matchups).toEqual(scenario.matchups);
    expect(JSON.stringify(again.document)).toBe(JSON.stringify(scenario.document));
  });

  it('reports all of its problems at once, in the order of the file', () => {
    const yaml = [
      'batles: 10',
      'tactics: gredy',
      'field: { distance: 99 }',
      'builds:',
      '  A: { hpp: 20, budget: 15 }',
      '  B:',
      '    species: Missingno',
      '  C: { hp: 1.5, traits: Blaze, attacks: [{ name: Bite }, { nam: Cut, damage: 1 }] }',
      'matchups:',
      '  - [A, Bb]',
      '  - [A]',
    ];
    expect(refusals(yaml.join('\n'))).toEqual([
      'game.yaml:1:1: Unknown key "batles". Did you mean "battles"?',
      'game.yaml:2:1: "tactics" must be random, simple, greedy, search or learned, but it is "gredy". Did you mean "greedy"?',
      'game.yaml:3:10: "field.distance" must be at most 50, but it is 99.',
      expect.stringMatching(/^game.yaml:5:3: A costs 20 points, which is 5 over its budget of 15. Spend 5 less/),
      'game.yaml:5:8: A: Unknown key "hpp". Did you mean "hp"?',
      'game.yaml:7:5: B: No such.',
      'game.yaml:8:8: C: "hp" must be a whole number, but it is 1.5.',
      'game.yaml:8:17: C: "traits" must be a list, such as [A, B], but it is "Blaze". Write it as [Blaze].',
      'game.yaml:8:42: C: "attacks.Bite.damage" is missing. Add it: a number.',
      'game.yaml:8:60: C: Unknown key "nam" in item 2 of "attacks". Did you mean "name"?',
      'game.yaml:10:9: There is no build or team named "Bb". Did you mean "B"?',
      expect.stringMatching(/^game.yaml:11:5: A matchup must be a pair of names, but this has 1/),
    ]);
  });

  it('explains a value that may take several forms by the nearest', () => {
    expect(refusals(`rules: { costs: { leech: { first: 1, stepp: 2 } } }\n${THREE}`)).toEqual([
      'game.yaml:1:38: Unknown key "stepp" in "rules.costs.leech". Did you mean "step"?',
    ]);
    expect(refusals(`rules: { costs: { leech: lots } }\n${THREE}`)[0]).toMatch(/must be a number or a block/);
  });

  it("takes a ruleset's own words however they are written", () => {
    expect(load(`rules: { ties: DEFENDER }\n${THREE}`).rules.ties).toBe('defender');
  });

  it('refuses one with no builds, and asks the ruleset about each matchup', () => {
    expect(refusals('seed: 1')[0]).toMatch(/no builds/);
    expect(refusals(`field:\n  distance: 13\n${THREE}`)).toEqual(['game.yaml:2:3: Unlucky.']);
  });
});

describe('illegal builds', () => {
  const yaml = 'builds:\n  A: { hp: 501 }\n  B: { hp: 20, budget: 19 }\n';

  it('are refused for play, and listed for cost', () => {
    expect(refusals(yaml)).toHaveLength(2);
    const { builds } = load(yaml, { purpose: 'cost' });
    expect(builds.get('A').illegal).toMatchObject([{ line: 2, column: 8, message: 'A: Too much HP.' }]);
    expect(builds.get('B').illegal).toHaveLength(1);
  });

  it('do not include an overspent one if the scenario allows it', () => {
    expect(refusals(`${yaml}overBudget: allow`)).toEqual(['game.yaml:2:8: A: Too much HP.']);
  });
});

describe('tactics', () => {
  it("lets a build's own win over the scenario's and the flag", () => {
    const yaml = 'builds:\n  A: { tactics: simple }\n  B: { tactics: { budget: 2k } }\n  C: {}\n';
    const tactics = [...load(yaml, { tactics: 'search' }).builds.values()].map((entry) => entry.tactics);
    expect(tactics).toMatchObject([{ style: 'simple' }, { style: 'search', budget: 2000 }, { style: 'search' }]);
  });

  it('refuses a name that no build it applies to has', () => {
    expect(refusals(`tactics: { never: [Bight] }\n${THREE}`, { set: ['builds.Boss.tactics.always=[Bite]'] })).toEqual([
      expect.stringMatching(/^`set` .*Boss has nothing named "Bite"/),
      expect.stringMatching(/^game.yaml:1:20: No build .* "Bight"/),
    ]);
    expect(refusals(`tactics: { always: [Bite], never: [bite] }\n${THREE}`)[0]).toMatch(/both/);
  });
});

describe('teams and matchups', () => {
  const shape = (side) => side.trainers.map(({ members, items }) => [members.map(({ name }) => name), items]);

  it('reads benches, trainers and bags, and numbers repeats', () => {
    const scenario = load(`${THREE}  Grunt 2: {}
teams:
  Solo: [grunt, MR MIME]
  Mob: { together: [Grunt, [Grunt, Grunt 2], { bench: [Grunt], items: [potion, Potion] }] }
  Medic: { bench: [Boss], items: [full-heal] }`);
    expect(pairs(scenario)).toEqual(['Solo v Mob', 'Solo v Medic', 'Mob v Medic']);
    expect(shape(scenario.sides.get('Solo').side)).toEqual([[['Grunt', 'Mr. Mime'], []]]);
    expect(shape(scenario.sides.get('Medic').side)).toEqual([[['Boss'], ['Full Heal']]]);
    expect(shape(scenario.sides.get('Mob').side)).toEqual([
      [['Grunt'], []],
      [['Grunt 3', 'Grunt 2'], []],
      [['Grunt 4'], ['Potion', 'Potion']],
    ]);
    expect(scenario.sides.get('Mob').builds).toEqual(['Grunt', 'Grunt', 'Grunt 2', 'Grunt']);
  });

  it('refuses faulty teams', () => {
    const teams =
      'teams:\n  Boss: [Grunt]\n  T: { togther: [Grunt] }\n  U: []\n  V: { bench: [Grunt], items: [Potoin] }';
    expect(refusals(THREE + teams)).toEqual([
      expect.stringMatching(/:6:3: .*both a team and a build/),
      expect.stringMatching(/:7:8: .*Did you mean "together"/),
      expect.stringMatching(/:8:3: .*at least one build/),
      expect.stringMatching(/:9:32: .*Did you mean "Potion"/),
    ]);
  });

  it("picks a matchup in the scenario's own order, and records the choice", () => {
    const scenario = load(THREE, { matchups: ['boss VS. mr mime', 'Boss vs Boss'] });
    expect(pairs(scenario)).toEqual(['Mr. Mime v Boss', 'Boss v Boss']);
    expect(pairs(loadInput(scenario.document))).toEqual(pairs(scenario));
    expect(pairs(load('builds: { Spy vs Spy: {}, Z: {} }', { matchups: ['Spy vs Spy vs Z'] }))).toEqual([
      'Spy vs Spy v Z',
    ]);
  });

  it('prefers an exact name, and refuses one that could be two', () => {
    const builds = 'builds: { A+: {}, A-: {} }\n';
    expect(pairs(load(`${builds}matchups: [[A-, A+]]`))).toEqual(['A- v A+']);
    expect(refusals(`${builds}matchups: [[a, A+]]`)[0]).toMatch(/could be "A\+" or "A-"/);
  });

  it('plays a repeated matchup once, and says so', () => {
    const scenario = load(`${THREE}matchups: [[Boss, Grunt], Boss vs Grunt]`);
    expect(pairs(scenario)).toEqual(['Boss v Grunt']);
    expect(scenario.warnings[0].message).toMatch(/listed twice/);
  });
});
