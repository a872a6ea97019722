import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { auditClass, auditIn } from '../../../src/analysis/audit/index.js';
import { withSession, loadScenario } from '../../support/host.js';
import { toHtml } from '../../../src/index.js';
import { auditCsv } from '../../../src/report/audit/csv.js';
import { auditText } from '../../../src/report/audit/text.js';
import { pointbuy } from '../../../src/rulesets/pointbuy/index.js';
import { SeededDice } from '../../../src/sim/dice.js';
import { purchaseKey } from '../../../src/sim/market.js';
import { describeInBrowser } from '../../support/browser.js';

const REFERENCE = 'tests/fixtures/reference/pricing/bulwark';
const CLASS = { budget: 35, die: 8 };
const { market } = pointbuy;
const { prices } = market;
const rules = pointbuy.rules.parse({});

/** The real market with only some of its rows, which keeps the test short. */
function narrowed(keep) {
  const purchases = (...all) => prices.purchases(...all).filter(keep);
  const next = (...all) => prices.next(...all).filter(({ purchase }) => keep(purchase));
  return { ...pointbuy, market: { ...market, prices: { ...prices, purchases, next } } };
}

const exact = JSON.parse(readFileSync(`${REFERENCE}.hp.json`, 'utf8'));

let next;
beforeAll(async () => {
  const scenario = await loadScenario(`${REFERENCE}.yaml`, { purpose: 'market', battles: 4000 });
  const ruleset = narrowed(({ id }) => exact.some((each) => each.id === id));
  const question = { build: 'bulwark', against: ['striker'] };
  next = await withSession({}, (session) => auditIn(session, { ...scenario, ruleset }, question));
}, 300_000);

describe("one build's next purchases", () => {
  it('agree with the exact worths', () => {
    for (const { id, hpEquivalent } of exact) {
      const row = next.prices.find((each) => each.id === id);
      if (id === 'save') expect(row).toMatchObject({ verdict: 'not-measured', hpEquivalent: null });
      else {
        const { value, low, high } = row.hpEquivalent;
        expect(Math.abs(value - hpEquivalent), id).toBeLessThan(0.4 + (high - low) / 2);
        expect(high - low, id).toBeLessThan(Math.max(2.5, 0.25 * Math.abs(hpEquivalent)));
      }
    }
  });

  it('are told in the terminal and as CSV', () => {
    expect(auditText(next)).toMatch(/Bulwark's next points is (Confusion|Flinching)/);
    expect(auditCsv(next).trim().split('\n')).toHaveLength(next.prices.length + 1);
  });
});

describeInBrowser('the report of next purchases', (visit) => {
  it('draws on a phone', () => visit(toHtml(next), { width: 375 }));
});

describe('the market', () => {
  it('has a trial for every row, and holdings that add up to the bill', () => {
    const rows = prices.purchases(CLASS, rules).filter(({ unmeasurable }) => !unmeasurable);
    const untried = new Set(rows.map(purchaseKey));
    expect(untried.size).toBe(rows.length);
    const shop = { rules, dice: new SeededDice(1, 'trials') };
    for (let i = 0; i < 60; i++) {
      const build = market.sample(CLASS, shop);
      const before = JSON.stringify(build);
      for (const purchase of rows) {
        const trial = prices.trial(purchase, build, shop);
        if (!trial) continue;
        untried.delete(purchaseKey(purchase));
        expect(JSON.stringify(trial.with), purchase.id).not.toBe(JSON.stringify(trial.without));
      }
      expect(JSON.stringify(build)).toBe(before);

      const held = prices.holdings(build, rules).map(({ purchase, amount }) => {
        const row = rows.find((each) => purchaseKey(each) === purchaseKey(purchase));
        return amount * row?.listed;
      });
      const total = held.reduce((sum, points) => sum + points, 0);
      const simple = build.attacks.length === 1 && !build.powers.some(({ id }) => id === 'recover');
      if (simple && !Number.isNaN(total)) expect(total).toBe(pointbuy.bill(build, rules).total);
    }
    expect([...untried]).toEqual([]);
  });

  it('has rows and trials for the steps of extreme builds, and for one that breaks the rules of sense', async () => {
    const attack = { name: 'Ice Beam', type: 'Ice', damage: '3d4', range: 8, effects: ['Confuses User'] };
    const sheet = { species: 'Slowpoke', agility: 6, traits: ['Own Tempo'], attacks: [attack] };
    const { builds } = await loadScenario({ ruleset: 'pointbuy', builds: { Speedster: sheet } });
    const { build } = builds.get('Speedster');
    const shop = { rules, dice: new SeededDice(1, 'trials') };
    const tried = prices.purchases(CLASS, rules, [build]).filter((row) => prices.trial(row, build, shop));
    const steps = (wanted) => tried.filter(({ id }) => id === wanted).map(({ step }) => step);
    expect(steps('agility')).toEqual([1, 2, 3, 4, 5, 6, 7]);
    expect(steps('range')).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
    expect(steps('flinching')).toHaveLength(1);
  });

  it('measures Tripping against large foes, a second target in teams, and no step past a cap', async () => {
    const house = { ruleset: 'pointbuy', rules: { limits: { max: { damage: 2 } } }, battles: 4000, maxRounds: 30 };
    const scenario = await loadScenario(house, { purpose: 'market' });
    const kept = ['hp', 'damage', 'tripping', 'targets'];
    const ruleset = narrowed(({ id, slot = 'main' }) => kept.includes(id) && slot === 'main');
    const found = await withSession({ workers: 1 }, (session) =>
      auditIn(session, { ...scenario, ruleset, pricing: [{ budget: 55, die: 10 }] }),
    );
    const row = Object.fromEntries(found.prices.map((each) => [each.id + (each.step ?? ''), each]));
    expect(found.classes[0].situations.map(({ name }) => name)).toContain('Fights with a bench');
    // Against Size 1 alone it could only lose a die.
    expect(row.tripping.situations[0].fair.value).toBeGreaterThan(row.tripping.situations[1].fair.value);
    expect(new Set(found.classes[0].population.sheets.map(({ sheet }) => sheet.size ?? 1))).toEqual(new Set([1, 2, 3]));
    expect(row.targets.situational.fights).toEqual(['Team fights']);
    expect([row.damage2.banned, row.damage3.banned]).toEqual([undefined, true]);
  }, 300_000);

  it('gives away planted faults', async () => {
    const house = { ruleset: 'pointbuy', rules: { costs: { leech: 20, flinching: 0 } }, field: { distance: 1 } };
    const scenario = await loadScenario({ ...house, battles: 2000, maxRounds: 30 }, { purpose: 'market' });
    const kept = ['hp', 'damage', 'leech', 'flinching', 'forewarn'];
    const ruleset = narrowed(({ id, slot = 'main', step = 1 }) => kept.includes(id) && slot === 'main' && step < 3);
    const found = await withSession({}, (session) =>
      auditClass(session, { ...scenario, ruleset }, CLASS, { pairs: false }),
    );
    const verdicts = Object.fromEntries(found.prices.map(({ id, verdict }) => [id, verdict]));
    expect(verdicts).toMatchObject({ leech: 'overpriced', flinching: 'underpriced', forewarn: 'not-measured' });
  }, 300_000);
});
