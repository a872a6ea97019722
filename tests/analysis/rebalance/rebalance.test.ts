import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { beforeAll, describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { gapOf, spreadOf } from '../../../src/analysis/rebalance/measures.js';
import { laddersFor } from '../../../src/analysis/rebalance/remedies.js';
import { Rulebook } from '../../../src/analysis/rebalance/rulebook.js';
import { cost, errataBbcode, errataMarkdown, houseRulesYaml, rebalance, toHtml } from '../../../src/index.js';
import { rebalanceFindings } from '../../../src/report/rebalance/findings.js';
import { describeInBrowser } from '../../support/browser.js';
import { folder } from '../../support/cli.js';
import { loadScenario } from '../../support/host.js';

const ARMOURY = fileURLToPath(new URL('../../fixtures/plugins/armoury.yaml', import.meta.url));
const mended = (options = {}) => rebalance(ARMOURY, { quick: true, workers: 1, ...options });
const settings = ({ changes }) => Object.fromEntries(changes.map(({ rule, to }) => [rule, to]));

describe('rebalance, in a game with a planted must-have, trap and broken pair', () => {
  let results;
  beforeAll(async () => (results = await mended()));

  it('mends each with one change, the trap last', () => {
    expect(results.changes.map(({ cause }) => cause.fault).sort()).toEqual(['must-have', 'pair', 'trap']);
    expect(results.changes[2].rule).toBe('costs.anvil');
    const to = settings(results);
    expect(Math.abs(to['costs.amulet'] - 9)).toBeLessThanOrEqual(1);
    expect(to['costs.anvil']).toBeLessThanOrEqual(5);
    expect(to['limits.apart'].toSorted()).toEqual(['flint', 'powder']);
  });

  it('is borne out by fresh searches', () => {
    const [{ before, after, outcome }] = results.classes;
    const faults = ({ top }) => top.purchases.filter(({ verdict }) => /must|trap/.test(verdict)).length;
    expect([faults(before), faults(after), outcome.verdict]).toEqual([4, 0, 'gain']);
  });

  it('gives the build behind each change, and what the change bought', () => {
    const { build, before, after } = results.changes.find(({ rule }) => rule === 'costs.amulet').cause;
    expect(build.sheet.gear).toContain('amulet');
    expect(before.low).toBeGreaterThan(0.55);
    expect(after.value).toBeCloseTo(0.5, 1);
  });

  it('writes house rules that a scenario extends as they are', async () => {
    const house = houseRulesYaml(results);
    expect(parse(house)).toEqual(results.houseRules);
    const cwd = folder({ 'house.yaml': house.replace('./armoury.js', ARMOURY.replace('.yaml', '.js')) });
    const builds = { Priest: { hp: 58, gear: ['amulet'] }, Sapper: { hp: 20, gear: ['flint', 'powder'] } };
    writeFileSync(join(cwd, 'game.json'), JSON.stringify({ extends: 'house.yaml', builds }));
    const [priest, sapper] = (await cost(join(cwd, 'game.json'))).builds;
    expect([priest.total, sapper.legal]).toEqual([results.builds[0].after, false]);
  });

  it('shows the smallest edit that makes a sheet legal', () => {
    expect(results.builds[0]).toMatchObject({ legal: false, edit: expect.stringContaining('HP') });
    expect(errataMarkdown(results)).toMatch(/Sheets that must change\n\n- Priest/);
  });

  it('keeps text as text in the errata', () => {
    expect(errataMarkdown(results)).toContain('# Errata: \\[b\\]\\*x\\*&lt;i&gt;');
    expect(errataBbcode(results)).toContain('Errata: [\u200bb]*\u200bx*\u200b<i>');
    expect(errataBbcode(results)).toMatch(/\[\*\]Amulet: \d+ \(was 2\)/);
  });

  it('leads with the doubt, in the errata too, when fresh searches see no gain', () => {
    const classes = results.classes.map((each) => ({
      ...each,
      outcome: { ...each.outcome, verdict: 'no-clear-change' },
    }));
    const level = { ...results, classes };
    expect(rebalanceFindings(level)[0].headline).toMatch(/^No clear gain/);
    for (const write of [errataMarkdown, errataBbcode, houseRulesYaml]) {
      expect(write(level).split('\n').slice(0, 3).join()).toContain('No clear gain');
      expect(write(results)).not.toContain('No clear gain');
    }
  });

  describeInBrowser('its report', (visit) => {
    it('fits a phone', () =>
      visit(toHtml(results), { width: 380 }, async (page) => {
        expect(await page.textContent('h1')).toBe('[b]*x*<i>');
      }));
  });
});

describe('rebalance', () => {
  it('proposes nothing for a game that is fair', async () => {
    const results = await mended({ set: ['rules.blast=0', 'rules.costs.amulet=9', 'rules.costs.anvil=2'] });
    expect(results.changes).toEqual([]);
    expect(rebalanceFindings(results)[0].tone).toBe('good');
  });

  it('lists first what a house rule has favoured', async () => {
    const { changes } = await mended({ set: ['rules.blast=0', 'rules.costs.cloak=0'], changes: 2 });
    expect(changes.map(({ rule }) => rule)).toEqual(['costs.cloak', 'costs.amulet']);
  });

  it('bans a must-have whose price is locked, and stops at the changes allowed', async () => {
    expect(settings(await mended({ set: ['rules.blast=0'], lock: 'Amulet', changes: 1 }))).toEqual({
      'limits.banned': 'amulet',
    });
  });

  it("names what it cannot mend without making the scenario's builds illegal", async () => {
    const results = await mended({ set: ['rules.blast=0'], keepLegal: true });
    expect(Object.keys(settings(results))).toEqual(['costs.anvil']);
    expect(results.unmended).toMatchObject([{ id: 'amulet', fault: 'must-have' }]);
    expect(results.builds[0].legal).toBe(true);
  });

  it.each([
    [{ ruleset: 'opposed' }, {}, /no prices/],
    [ARMOURY, { lock: 'amulett' }, /Did you mean "amulet"/i],
    [ARMOURY, { changes: 0 }, /from 1 to 100/],
  ])('refuses %j with %j', async (scenario, options, message) => {
    await expect(rebalance(scenario, { workers: 1, ...options })).rejects.toThrow(message);
  });
});

describe("the changes open to point-buy's rulebook", () => {
  const bookOf = async (rules) => {
    const scenario = await loadScenario({ ruleset: 'pointbuy', rules }, { purpose: 'market' });
    return Rulebook.of(scenario, scenario.ruleset.market, { locked: [], keepLegal: false });
  };
  const ladders = (book, good, fault) => laddersFor(book, { level: 1, goods: [good], ...fault }, 35, 6);

  it('begin with a number that a house rule has moved', async () => {
    const [first] = ladders(
      await bookOf({ traits: { armor: { damage: 9 } } }),
      { id: 'armor', name: 'Armor' },
      { kind: 'crutch' },
    );
    expect(first.map(({ rule, to }) => `${rule}=${to}`).slice(0, 2)).toEqual([
      'traits.armor.damage=8',
      'traits.armor.damage=7',
    ]);
  });

  it("leave another purchase's numbers alone", async () => {
    const found = ladders(await bookOf({}), { id: 'damage', name: 'Damage' }, { kind: 'crutch' }).flat();
    expect(found.filter(({ rule }) => rule.includes('armor'))).toEqual([]);
  });

  it('cap a stat that is piled up', async () => {
    const [caps] = ladders(await bookOf({}), { id: 'agility', name: 'Agility' }, { kind: 'crutch', level: 4 });
    expect(caps.map(({ rule, to }) => `${rule}=${to}`)).toEqual([5, 4, 3].map((cap) => `limits.max.agility=${cap}`));
  });

  it('include the readings that name a purchase', async () => {
    const found = ladders(await bookOf({}), { id: 'endure', name: 'Endure' }, { kind: 'stall', figure: 'timeoutRate' });
    expect(found.flat()).toMatchObject([{ rule: 'endureAtOneHp', kind: 'rule', to: false }]);
  });

  it('deepen no refund', async () => {
    expect(
      ladders(await bookOf({}), { id: 'recoil', name: 'Recoil' }, { kind: 'trap' })
        .flat()
        .map(({ rule }) => rule),
    ).not.toContain('costs.recoil');
  });

  it("open no refund loop, and keep the list's own order", async () => {
    const book = await bookOf({ costs: { 'confuses-user': -3, 'own-tempo': 4 } });
    const allowed = (rule, to) => book.with({ rule, to, kind: 'trait' }) !== undefined;
    expect([allowed('costs.own-tempo', 3), allowed('costs.own-tempo', 2)]).toEqual([true, false]);
    expect([allowed('multipliers.encounter', 0.5), allowed('multipliers.encounter', 0.75)]).toEqual([true, false]);
    expect(allowed('costs.typing-weakness', -3)).toBe(false);
  });
});

describe('the measures among typical builds', () => {
  it('take the root mean square of the gaps that were measured', () => {
    const rows = [4, -6, null].map((fair) => ({
      listed: 1,
      fair: fair && { value: fair, low: fair - 0.1, high: fair + 0.1 },
    }));
    expect(gapOf(rows).value).toBeCloseTo(Math.sqrt(29));
  });

  it('leave luck out of the spread', () => {
    const luck = [-0.2, 0.2];
    const scores = [0.4, 0.6].flatMap((own) => luck.flatMap((a) => luck.map((b) => [own + a, own + b])));
    expect(spreadOf(scores).value).toBeCloseTo(0.1);
  });
});
