// What every report promises, drawn from the results that release 0.1.0 stored.
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { compare, run, toHtml } from '../../src/index.js';
import { stored } from '../release/release.js';
import { describeInBrowser, expectCharts } from '../support/browser.js';

const fixture = (file) => fileURLToPath(new URL(`../fixtures/${file}`, import.meta.url));
const few = { battles: 500, workers: 1 };
const foldAll = (page) => page.$$eval('main details', (folds) => folds.forEach((fold) => (fold.open = false)));

it.each(['run', 'run-teams', 'audit', 'optimize', 'rebalance', 'compare', 'sweep-until', 'check-failed', 'campaign'])(
  'the headlines of %s have no interval in their words',
  (name) => {
    const [findings] = /<section id="findings">.*?<\/section>/s.exec(toHtml(stored(name)));
    const headlines = findings.match(/<h3>.*?<\/h3>/gs).map((markup) => markup.replace(/<[^>]*>/g, ''));
    expect(headlines.filter((headline) => /\(-?[\d.]+(–| to )|\d\.\d\d%/.test(headline))).toEqual([]);
  },
);

it('a comparison has no figure of turns for a game that records none', async () => {
  const scenario = { extends: fixture('release-0.1.0/inputs/arms.yaml'), variants: { long: { maxRounds: 200 } } };
  const page = toHtml(await compare(scenario, { ...few, quick: true })).replace(/<script>.*?<\/script>/gs, '');
  expect(page).toContain('Rounds, mean');
  expect(page).not.toMatch(/Forum posts|One-hit knockouts|Comebacks/);
});

describeInBrowser('a report on a phone', (visit) => {
  it('is a few screens long, and unfolds a section for a link and the intervals for a tap', async () => {
    await visit(toHtml(stored('pointbuy-optimize')), { width: 380 }, async (page) => {
      await foldAll(page);
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThan(4 * 800);
      await page.locator('.findings .figure').first().click();
      expect(await page.locator('.findings details[open]').innerText()).toMatch(/95% interval: [\d.]+% \([\d.]+–/);

      await page.evaluate(() => (location.hash = 'foes'));
      const figure = page.locator('#foes .figure').first();
      const interval = () => figure.evaluate((element) => getComputedStyle(element, '::after').content);
      expect(await interval()).toBe('none');
      await figure.click();
      expect(await interval()).toMatch(/\d–\d/);
    });
  });

  it('credits the seat, not the build, and shows only what a plug-in measured', async () => {
    const builds = { Red: { armies: 20 }, Green: { armies: 20 }, Blue: { armies: 20 } };
    const results = await run({ ruleset: fixture('plugins/risk.js'), builds }, { ...few, battles: 2000 });
    await visit(toHtml(results), { width: 380 }, async (page) => {
      const text = await page.locator('main').innerText();
      expect(text).toMatch(/\w+ and \w+ are evenly matched: [^.]* over both orders/);
      expect(text).not.toMatch(/has the better of|\bHP\b|\t–|Hit rate/);
    });
  });

  it('draws no chart of damage for an engine that records none', async () => {
    await visit(toHtml(await run(fixture('release-0.1.0/inputs/arms.yaml'), few)), { width: 380 }, async (page) => {
      expect(await expectCharts(page)).toEqual(['HP left', 'Length']);
      expect(await page.locator('main').innerText()).not.toMatch(/forum posts|One-shot|\t–/);
    });
  });
});
