import { beforeAll, expect, it } from 'vitest';
import { MAX_DETAILED } from '../../../src/report/run/page.js';
import { toHtml } from '../../../src/index.js';
import { describeInBrowser, expectCharts } from '../../support/browser.js';
import { run, runFile, sheet } from './runs.js';

const NAMES = ['</script>', 'Mr. Mime', "Farfetch'd", '<img src=x><!--', '__proto__', 'constructor'];
const HISTOGRAMS = [
  'Damage per hit',
  'Damage by attack',
  'Damage dealt per battle',
  'Damage taken per battle',
  'HP left',
  'Length',
];

const shown = (page) => page.locator('#matchup .verdict').textContent();
const nameOf = ({ a, b }) => `${a} vs ${b}`;

describeInBrowser('the report of a run', (visit) => {
  let examples;
  beforeAll(() => {
    examples = runFile('scenarios/examples.yaml', '--battles', '200');
  });

  it('draws the nine examples, opens the matchup that is picked, and follows the window', async () => {
    await visit(toHtml(examples), {}, async (page) => {
      expect(await expectCharts(page)).toEqual([
        'Against its own class',
        'Against all its opponents',
        'Win-rate matrix',
        'Points spent against score',
        ...HISTOGRAMS,
      ]);
      await page.selectOption('#matchup-list', '7');
      expect(await shown(page)).toBe(nameOf(examples.matchups[7]));
      expect(await page.locator('.story').first().textContent()).toContain(examples.matchups[7].a);

      // Each matchup has two cells, and a cell has its figure on top.
      const cell = page.locator('#matrix .mark-rect path').nth(2 * 20 + 1);
      await cell.click({ force: true });
      await expect.poll(() => shown(page)).toBe(nameOf(examples.matchups[20]));

      await page.emulateMedia({ colorScheme: 'dark' });
      await page.setViewportSize({ width: 375, height: 700 });
      await page.waitForFunction(() =>
        [...document.querySelectorAll('.chart')].every(
          (chart) => chart.dataset.drawn === 'dark' && chart.querySelector('svg')?.clientWidth < 375,
        ),
      );
    });
  });

  it('keeps odd names as text, and holds a scenario that gives the same numbers', async () => {
    const builds = Object.fromEntries(NAMES.map((name, i) => [name, sheet({ hp: 20 + i }, { name })]));
    const results = run({ title: '</title><b>', builds, battles: 50, seed: 7 });
    await visit(toHtml(results), {}, async (page) => {
      for (const section of ['#ranking', '#matrix', '#points']) {
        expect(await page.locator(`${section} svg text`).allTextContents()).toEqual(expect.arrayContaining(NAMES));
      }
      expect(await page.locator('h1').textContent()).toBe('</title><b>');
      expect(await page.locator('#matchup-list option').allTextContents()).toEqual(results.matchups.map(nameOf));
      await page.locator('#matrix .mark-rect path').nth(4).hover({ force: true });
      expect(await page.locator('.vg-tooltip h2').textContent()).toBe('</script> against <img src=x><!--');
      await page.selectOption('#matchup-list', '2');
      expect(await page.locator('img').count()).toBe(0);
      expect(run(await page.locator('#scenario').textContent()).matchups).toEqual(results.matchups);
    });
  });

  it('shows every member of a party against a boss, on a phone', async () => {
    const results = runFile('scenarios/boss.yaml', '--battles', '100');
    await visit(toHtml(results), { width: 375, colorScheme: 'dark' }, async (page) => {
      const labels = await page.locator('[aria-label="HP left"] text').allTextContents();
      const name = await shown(page);
      const matchup = results.matchups.find((played) => nameOf(played) === name);
      expect(labels).toEqual(expect.arrayContaining(matchup.members.map(({ name }) => name)));
    });
  });

  it('reads for one battle that times out', async () => {
    const wall = sheet({ hp: 100, budget: 200 });
    await visit(toHtml(run({ builds: { A: wall, B: wall }, battles: 1, maxRounds: 1 })), {}, async (page) => {
      const text = await page.locator('main').innerText();
      expect(text).toContain('the one battle ran out of rounds');
      expect(text).not.toMatch(/NaN|Infinity|undefined|null/);
    });
  });

  it('leaves prices out where there are none', async () => {
    const ranking = examples.ranking.map((standing) => ({ ...standing, points: null }));
    const builds = examples.builds.map((build) => ({ ...build, bill: null }));
    await visit(toHtml({ ...examples, ranking, builds }), {}, async (page) => {
      expect(await page.locator('main').innerText()).not.toMatch(/Points against score|Bill:|null|cheaper/);
    });
  });

  it('keeps the outcome of every matchup of a large run, and the detail of some', async () => {
    const builds = Object.fromEntries(Array.from({ length: 50 }, (_, i) => [`B${i}`, sheet({ hp: 20 + (i >> 2) })]));
    const html = toHtml(run({ builds, battles: 4 }));
    expect(html.length).toBeLessThan(7e6);
    await visit(html, {}, async (page) => {
      expect(await page.locator('#matchups .intro').textContent()).toContain(`${MAX_DETAILED} of the 1,225 matchups`);
      await page.selectOption('#matchup-filter', { label: 'B30' });
      const options = await page.locator('#matchup-list option').allTextContents();
      expect(options).toHaveLength(49);
      const label = options.find((option) => !option.endsWith('(in full)'));
      await page.selectOption('#matchup-list', { label });
      expect(await page.locator('#matchup .command').textContent()).toContain(`--matchup "${label}"`);
    });
  });
});
