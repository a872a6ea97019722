import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { rebalanceIn } from '../../../src/analysis/rebalance/rebalance.js';
import { cost, errataBbcode, errataMarkdown, houseRulesYaml, rebalance, toHtml } from '../../../src/index.js';
import { loadScenario, withSession } from '../../support/host.js';
import { folder } from '../../support/cli.js';
import { describeInBrowser } from '../../support/browser.js';

const attacks = [{ name: 'Drain', type: 'Normal', damage: '2d4', effects: ['Leech'] }];
const builds = { Sucker: { types: ['Normal'], die: 6, hp: 23, attacks } };
const PLANTED = {
  title: '[b]*x*<i>',
  ruleset: 'pointbuy',
  tactics: 'simple',
  field: { distance: 1 },
  pricing: { budget: 25, die: 6 },
  rules: { costs: { leech: 20, 'rough-skin': 7 } },
  builds,
  battles: 1e6,
};

describe('rebalance', () => {
  let results;
  beforeAll(async () => {
    const scenario = await loadScenario(PLANTED, { purpose: 'market' });
    // A short list of purchases, all in duels, keeps the audits quick.
    const { market } = scenario.ruleset;
    const purchases = (...given) =>
      market.prices.purchases(...given).filter(({ id }) => /^(hp|damage|leech)$/.test(id));
    const ruleset = {
      ...scenario.ruleset,
      market: { ...market, prices: { ...market.prices, purchases, teamShare: 0 } },
    };
    results = await withSession({ workers: 1 }, (session) =>
      rebalanceIn(session, { ...scenario, ruleset }, { effort: 0.001 }),
    );
  });

  it('mends a planted fault, by the verdict of fresh builds and dice', () => {
    const leech = results.changes.find(({ rule }) => rule === 'costs.leech');
    expect(leech.from).toBe(20);
    expect(leech.to).toBeLessThan(13);
    const [{ before, after }] = results.classes;
    expect(after.gap.value).toBeLessThan(before.gap.value / 2);
  });

  it('writes house rules that a scenario extends as they are', async () => {
    const cwd = folder({ 'house.yaml': houseRulesYaml(results) });
    writeFileSync(join(cwd, 'game.json'), JSON.stringify({ extends: 'house.yaml', builds }));
    expect((await cost(join(cwd, 'game.json'))).builds[0].total).toBe(results.builds[0].after);
    expect(results.builds[0].after).toBeLessThan(results.builds[0].before);
    expect(parse(houseRulesYaml(results))).toEqual(results.houseRules);
  });

  it('keeps text as text in the errata', () => {
    expect(errataMarkdown(results)).toContain('# Errata: \\[b\\]\\*x\\*&lt;i&gt;');
    expect(errataBbcode(results)).toContain('Errata: [\u200bb]*\u200bx*\u200b<i>');
    expect(errataBbcode(results)).toMatch(/\[\*\]Leech: \d+ \(was 20\)/);
  });

  it('refuses a ruleset without prices', async () => {
    await expect(rebalance({ ruleset: 'opposed' }, { workers: 1 })).rejects.toThrow(/no prices/);
  });

  describeInBrowser('its report', (visit) => {
    it('fits a phone', () =>
      visit(toHtml(results), { width: 380 }, async (page) => {
        expect(await page.textContent('h1')).toBe(PLANTED.title);
      }));
  });
});
