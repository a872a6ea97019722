import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { listRules } from '../../src/analysis/rules/rules.js';
import { rulesetOf } from '../../src/rulesets/plugins/ruleset.js';
import { editText } from '../../src/scenario/resolve/edit-text.js';
import { SeededDice } from '../../src/sim/dice.js';

const GEAR = Array.from({ length: 20 }, (_, i) => `gear-${i}`);
const costs = Object.fromEntries(GEAR.map((id) => [id, 1]));
const toggled = (gear, id) => ({ gear: GEAR.filter((each) => gear.includes(each) !== (each === id)) });
const game = {
  sheet: z.object({ gear: z.array(z.string()) }),
  rules: { costs },
  bill: ({ gear }, rules) => ({ items: [], total: gear.reduce((sum, id) => sum + rules.costs[id], 0), budget: null }),
  market: {
    classes: () => [{}],
    describeClass: () => 'any',
    sample: (_, { dice }) => ({ gear: GEAR.filter(() => dice.roll(4, 0) > 1) }),
    neighbour: ({ gear }, _, { dice }) => toggled(gear, GEAR[dice.roll(GEAR.length, 0) - 1]),
    prices: {
      purchases: () => GEAR.map((id, i) => ({ id, name: `Thing ${i}` })),
      next: (build) => GEAR.map((id) => ({ purchase: { id }, with: { gear: [...build.gear, id] } })),
    },
  },
  engine: { events: [], statuses: [], compile() {} },
};
const load = (changes = {}) => rulesetOf({ ...game, ...changes }, './game.js', { fingerprint: 'limits' });

function shopAt(rules) {
  const dice = new SeededDice(1, 'plug-in');
  dice.start(0);
  return { rules, dice };
}

describe('a plug-in with prices', () => {
  it('has the same rules and samples as ever without limits', async () => {
    const { rules, market } = await load();
    expect(rules.parse({})).toStrictEqual({ costs });
    expect(market.sample({}, shopAt({ costs }))).toEqual(game.market.sample({}, shopAt({ costs })));
  });

  it('obeys limits that nearly every sample of its own breaks', async () => {
    const { rules, market } = await load();
    const banned = GEAR.slice(0, 10);
    const shop = shopAt(rules.parse({ limits: { banned, apart: [['Thing 10', 'gear-11']] } }));
    for (let i = 0; i < 20; i++) {
      const build = market.sample({}, shop);
      const near = market.neighbour(build, {}, shop);
      for (const { gear } of [build, near, ...market.prices.next(build, shop.rules).map((pair) => pair.with)]) {
        expect(gear.filter((id) => banned.includes(id))).toEqual([]);
        expect(gear.includes('gear-10') && gear.includes('gear-11')).toBe(false);
      }
    }
  });

  it('finds the line of a sheet that breaks one', async () => {
    const ruleset = await load();
    const problems = [];
    const rules = ruleset.rules.parse({ limits: { banned: ['gear-3'] } });
    ruleset.resolve('A', { gear: ['gear-1', 'gear-3'] }, { rules, report: (one) => problems.push(one) });
    expect(problems).toMatchObject([{ severity: 'illegal', path: ['gear', 1] }]);
  });

  it('says so when none of its builds is legal', async () => {
    const market = { ...game.market, sample: () => ({ gear: GEAR }), neighbour: () => undefined };
    const ruleset = await load({ market });
    const shop = shopAt(ruleset.rules.parse({ limits: { banned: ['gear-3'] } }));
    expect(() => ruleset.market.sample({}, shop)).toThrow(/no legal build.*gear-3/);
  });

  it('takes limits through a schema that makes its rules afresh', async () => {
    const ruleset = await load({ rules: z.object({ each: z.number().default(1) }).transform(() => ({ costs })) });
    expect(ruleset.rules.parse({ limits: { banned: ['Gear 3'] } }).limits.banned).toEqual(['gear-3']);
    expect(listRules(ruleset).rules.map(({ path }) => path)).toContain('rules.limits.banned');
  });

  it('has its edits told from its bills', async () => {
    const bill = (build) => ({ items: Object.entries(build).map(([label, points]) => ({ label, points })) });
    const [before, after] = [
      { 'HP 26': 6, Luck: 3, Sword: 1, Hat: 1 },
      { 'HP 24': 4, Luck: 2, Ring: 1, Hat: 1 },
    ];
    expect(editText(await load({ bill }), before, after, {})).toBe(
      'HP 26 to 24; Luck from 3 to 2 points; drops Sword; gains Ring',
    );
  });

  it('keeps a "limits" rule of its own', async () => {
    const ruleset = await load({ rules: { costs, limits: 3 } });
    expect(ruleset.takesLimits).toBeUndefined();
    expect(ruleset.rules.parse({}).limits).toBe(3);
  });
});
