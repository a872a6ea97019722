import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { rebalance, toHtml } from '../../../dist/index.js';
import { rosterFindings } from '../../../dist/report/roster/findings.js';
import { describeInBrowser } from '../../support/browser.js';
import { firstOf } from '../../support/cli.js';

const game = (name) => fileURLToPath(new URL(`../../fixtures/${name}.js`, import.meta.url));
const [ARMIES, DUELS] = [game('known-costs'), game('known-values')];
const SMALL = { battles: 2000, workers: 1 };
const POWERS = [1, 3.3, 10];

const roster = (powers, sheet = () => ({ cost: 20 })) =>
  Object.fromEntries(powers.map((power, i) => [`Unit ${i + 1}`, { power, ...sheet(i) }]));
const total = (values) => values.reduce((sum, value) => sum + value, 0);
const said = (results) =>
  rosterFindings(results)
    .map(({ headline }) => headline)
    .join('\n');

function expectFair({ units }, worths) {
  expect(total(units.map(({ to }) => to))).toBeCloseTo(20 * units.length, 6);
  units.forEach(({ fair }, i) => {
    const known = (20 * units.length * worths[i]) / total(worths);
    expect(Math.abs(fair.value / known - 1)).toBeLessThan(0.05);
    // Twice the 95% interval, so that no harmless change to the dice fails this.
    expect(Math.abs(fair.value - known)).toBeLessThan(fair.high - fair.low);
  });
}

describe('rebalance by cost', () => {
  it('finds costs that differ tenfold, in battles with little luck that favour the first side', async () => {
    const scenario = { ruleset: ARMIES, rules: { law: 'steady', luck: 0.1, first: 1.05 }, builds: roster(POWERS) };
    const results = await rebalance(scenario, { by: 'cost', ...SMALL, budget: 250 });
    expect(results).toMatchObject({ method: 'armies', settled: true, counters: [] });
    expectFair(results, POWERS);
  });

  it.runIf(process.env.SLOW)('says that a unit which never wins has no fair cost, and prices the rest', async () => {
    const scenario = { ruleset: ARMIES, rules: { sharpness: 8 }, builds: roster([0, 1, 2]) };
    const results = await rebalance(scenario, { by: 'cost', ...SMALL, battles: 600, budget: 80 });
    const [useless, one, two] = results.units;
    expect([useless.beyond, one.beyond, two.beyond]).toEqual(['weak', null, null]);
    expect(two.fair.value / one.fair.value).toBeCloseTo(2, 0.5);
    expect(said(results)).toContain('Unit 1 is too weak at any cost');
  });

  it('follows the odds of a duel in a game without teams, and says so', async () => {
    const results = await rebalance(
      { ruleset: DUELS, builds: roster(POWERS) },
      { by: 'cost', ...SMALL, battles: '40k' },
    );
    expectFair(results, POWERS);
    expect(said(results)).toContain('This game has no teams');
  });

  it('lets a game that spends the points itself do so, on any number of workers', async () => {
    const scenario = { ruleset: DUELS, rules: { spent: true, sharpness: 8 }, builds: roster(POWERS) };
    const results = await rebalance(scenario, { by: 'cost', ...SMALL });
    expect(results.method).toBe('sheets');
    expectFair(results, POWERS);
    expect(await rebalance(scenario, { by: 'cost', ...SMALL, workers: 2 })).toEqual(results);
  });
});

describe('rebalance by another number', () => {
  it.runIf(process.env.SLOW)('goes below 0 where the sheets do', async () => {
    const scenario = { ruleset: DUELS, rules: { sharpness: 6 }, builds: roster([1, 1.2 ** 3, 1.2 ** 6], () => ({})) };
    const { units } = await rebalance(scenario, { by: 'bonus', ...SMALL });
    [3, 0, -3].forEach((known, i) => expect(Math.abs(units[i].fair.value - known)).toBeLessThan(0.2));
  });

  it('gives whole levels under a built-in ruleset', async () => {
    const builds = { Low: { species: 'Squirtle', Level: 8 }, High: { species: 'Squirtle', level: 16 } };
    const { units } = await rebalance({ ruleset: 'opposed', builds }, { by: 'Lv', ...SMALL, battles: 400 });
    expect(units.map(({ from, to }) => [from, to])).toEqual([
      [8, 12],
      [16, 12],
    ]);
  });

  it.each(
    firstOf(2, [
      [{ by: 'levle' }, 'Did you mean "level"?'],
      [{ by: 'colour' }, 'makes no clear difference to who wins'],
      [{ by: 'cost', lock: 'hp' }, 'This cannot be used with'],
      [{ by: 'cost', armies: 'big' }, 'single or mixed'],
    ]),
  )('refuses %o', async (options, message) => {
    await expect(rebalance({ ruleset: DUELS, builds: roster(POWERS) }, { ...SMALL, ...options })).rejects.toThrow(
      message,
    );
  });
});

describeInBrowser("a roster's report", (visit) => {
  it('names counters in a circle, and keeps names as text', async () => {
    const names = ['<b>Pike</b>', '__proto__', 'Bow, "long"'];
    const builds = Object.fromEntries(names.map((name, i) => [name, { power: 1 + i, suit: i + 1, cost: 20 }]));
    const scenario = { ruleset: ARMIES, rules: { sharpness: 8, edge: 1.15 }, builds };
    const results = await rebalance(scenario, { by: 'cost', ...SMALL, budget: 200 });
    expectFair(results, [1, 2, 3]);
    expect(
      results.counters.map(({ winner, loser }) => (names.indexOf(winner) + 1) % 3 === names.indexOf(loser)),
    ).toEqual([true, true, true]);
    await visit(toHtml(JSON.parse(JSON.stringify(results))), { width: 390 }, async (page) => {
      expect(await page.innerText('#findings')).toMatch(/No cost can make these even: .*<b>Pike<\/b> beats __proto__/);
    });
  });
});
