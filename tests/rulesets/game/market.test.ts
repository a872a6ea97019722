import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { audit, compare } from '../../../dist/index.js';
import { SeededDice } from '../../../src/sim/dice.js';
import { evenmatch, folder } from '../../support/cli.js';
import { loadScenario } from '../../support/host.js';
import { written } from './kit.js';

const SHOP = `
budget: 12
stats:
  hp: { default: 10, price: 1 }
  aim: { default: 0, max: 3, price: { first: 1, step: 1 } }
  save: { default: 6, min: 4, step: -1, price: 2 }
  blade: { options: { 1d6: 0, 1d8: 2 } }
upgrades:
  Mail: { price: 2, group: armour }
  Plate: { price: 4, group: armour }
  Visor: { price: 1, needs: Plate }
  Cursed: { price: -2 }
actions: { Hit: { damage: blade + aim } }`;
const shop = (scenario, files = {}) =>
  join(folder({ 'game.yaml': SHOP, 's.yaml': `ruleset: ./game.yaml\n${scenario}`, ...files }), 's.yaml');

describe("a game file's market", () => {
  it('bills flat, rising and optional prices, and names what is illegal', async () => {
    const { builds } = await loadScenario(
      shop('builds: { A: { aim: 2, save: 5+, blade: d8, upgrades: [Plate, Visor] }, B: {} }'),
    );
    expect(builds.get('A').bill.items.map(({ points }) => points)).toEqual([3, 2, 2, 4, 1]);
    const faults = /the most is 3[^]*needs "Plate"[^]*of the group "armour"[^]*over its budget/;
    const bad = 'builds:\n  A: { aim: 4 }\n  B: { upgrades: Visor }\n  C: { upgrades: [Mail, Plate] }\n  D: { hp: 30 }';
    await expect(loadScenario(shop(bad))).rejects.toThrow(faults);
  });

  it("reads a table's headings as the game's own stats", async () => {
    const game = 'stats: { hp: 1, def: 0, sv: 6, type: { options: [foot, horse] } }\nactions: { Hit: { damage: 1 } }';
    const table = 'Name;Def;Sv;Type;Cost\nA;2;4+;Horse;10\nB;;;;20\n';
    const { builds, warnings } = await loadScenario(shop('import: t.csv', { 'game.yaml': game, 't.csv': table }));
    expect([{ ...builds.get('A').sheet }, warnings]).toEqual([{ def: 2, sv: 4, type: 'horse', cost: 10 }, []]);
  });

  it.each(['Points', 'Pts', 'Price'])("takes a roster's %s for its cost", async (heading) => {
    const game = 'army: {}\nupgrades: { Flag: { price: 5 } }\nactions: { Hit: { damage: 1 } }\nstats: { hp: 1 }';
    const files = { 'game.yaml': game, 't.csv': `Unit,${heading},Upgrades\nA,10,Flag\nB,20,\n` };
    const { builds } = await loadScenario(shop('import: t.csv\nbuilds: { Host: { army: { A: 2, B: 1 } } }', files));
    expect([builds.get('B').sheet.cost, builds.get('Host').bill.total]).toEqual([20, 50]);
  });

  it('gives a Price to no stat that is named points', async () => {
    const files = {
      'game.yaml': 'stats: { hp: 1, points: 3 }\nactions: { Hit: { damage: points } }',
      't.csv': 'Name,Price\nA,4\nB,5\n',
    };
    expect({ ...(await loadScenario(shop('import: t.csv', files))).builds.get('A').sheet }).toEqual({ cost: 4 });
  });

  it('takes Points for the budget where sheets buy things', async () => {
    const { builds } = await loadScenario(shop('import: t.csv', { 't.csv': 'Name,Points,Aim\nA,20,1\nB,9,2\n' }));
    expect(builds.get('A').bill).toMatchObject({ budget: 20, total: 1 });
  });

  it("refits armies to a unit's new price, and says nothing of the unit itself", async () => {
    const game = 'army: { budget: 60 }\nactions: { Hit: { damage: 1 } }\nstats: { hp: 1 }';
    const builds = 'builds: { A: { cost: 20 }, B: { cost: 10 }, Host: { army: { A: 2, B: 2 } } }';
    const file = shop(`${builds}\nvariants: { Dear: { rules: { costs: { a: 40 } } } }`, { 'game.yaml': game });
    const { variants } = await compare(file, { battles: 20, workers: 1, matchup: 'Host vs B', playCheck: 'none' });
    expect(variants[1].refits.map(({ note }) => note)).toEqual([expect.stringMatching(/^Host .*: 2 × A to A\.$/)]);
  });

  it.each([
    ['sheets', () => shop('builds: { A: {}, B: {} }\nrules: { limits: { max: { aim: 1 }, apart: [[mail, cursed]] } }')],
    ['the d20 game', () => written('d20')],
    ['armies', () => written('wargame')],
  ])('makes up, alters and refits only legal %s', async (_, file) => {
    const { ruleset, rules } = await loadScenario(file());
    const { market } = ruleset;
    const [[bracket], shopping] = [market.classes(rules), { rules, dice: new SeededDice(1, 'market') }];
    const expectLegal = (build, most) => {
      const problems = [];
      const sheet = ruleset.sheet.parse(market.toSheet(build, rules));
      expect(ruleset.resolve('A', sheet, { rules, report: (each) => problems.push(each) })).toEqual(build);
      expect(problems).toEqual([]);
      expect(ruleset.bill(build, rules).total).toBeLessThanOrEqual(most);
    };
    const seen = new Set();
    for (let i = 0; i < 60; i++) {
      const build = market.sample(bracket, shopping);
      for (const each of [build, market.neighbour(build, bracket, shopping), market.extreme(bracket, shopping)])
        expectLegal(each, bracket.budget);
      expectLegal(market.prices.refit(build, 0.7 * bracket.budget, rules), 0.7 * bracket.budget);
      for (const purchase of market.prices.purchases(bracket, rules)) {
        const pair = market.prices.trial(purchase, build, shopping);
        if (pair) expect(pair.listed).toBe(purchase.listed);
        if (pair) seen.add(purchase.id);
      }
    }
    expect([...seen].sort()).toEqual([...new Set(market.prices.purchases(bracket, rules).map(({ id }) => id))].sort());
  });

  it('lets an audit find a planted cheap upgrade', async () => {
    const plant = (text) => text.replace('upgrades:\n', 'upgrades:\n  Giant Belt: { price: 2, adds: { might: 3 } }\n');
    const results = await audit(written('d20', plant), {
      quick: true,
      battles: 20_000,
      workers: 1,
      set: { fights: { '1v1': 1 } },
    });
    expect(results.prices.find(({ id }) => id === 'giant-belt').verdict).toBe('underpriced');
  });

  it('tells a game file from a scenario', async () => {
    await expect(loadScenario(join(dirname(shop('')), 'game.yaml'))).rejects.toThrow('This is a game file');
  });

  it.each(['d20', 'wargame'])("reports on init %s in the game's words", async (name) => {
    const args = ['--battles', '50', '--workers', '1', '--play-check', 'none', '--no-report'];
    const { code, out, err } = await evenmatch(dirname(written(name)), 'run', `${name}.yaml`, ...args);
    expect([code, out + err]).toEqual([0, expect.not.stringMatching(/pok[eé]mon|trainer|faint|forum|warning/i)]);
  });
});
