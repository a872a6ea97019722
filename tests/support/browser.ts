// Opens reports in headless Chromium, with the network off.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { executablePath } from './chromium.js';
import { scratchFolder } from './scratch.js';

/** Unfolds the page, waits for every chart on it, checks that each has marks, and returns their labels. */
export async function expectCharts(page) {
  await page.$$eval('main details', (folds) => folds.forEach((fold) => (fold.open = true)));
  await page.waitForFunction(() => !document.querySelector('.chart:not([data-drawn])'));
  const charts = await page.$$eval('.chart', (elements) =>
    elements.map((element) => {
      const canvas = element.querySelector('canvas');
      // Only marks have a hue: a canvas with nothing but axes is grey.
      const copy = canvas && new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
      copy?.drawImage(canvas, 0, 0);
      const pixels = copy?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
      let marks = 0;
      for (let i = 0; i < pixels.length; i += 4) {
        if (pixels[i + 3] === 255 && Math.abs(pixels[i] - pixels[i + 2]) > 40) marks++;
      }
      // Guides and labels are rules and text, which a chart without data would still have.
      for (const mark of element.querySelectorAll('.role-mark:not(.mark-rule, .mark-text) > *')) {
        const { width, height } = mark.getBBox();
        if (width > 0 && height > 0) marks++;
      }
      return { label: element.ariaLabel, marks, broken: /NaN|undefined/.test(element.innerHTML) };
    }),
  );
  expect(charts.length).toBeGreaterThan(0);
  expect(charts.filter(({ marks, broken }) => marks === 0 || broken)).toEqual([]);
  return charts.map(({ label }) => label);
}

/** A `describe` whose tests share one browser, which `define` is given a way to get. */
export function describeWithChromium(name, define) {
  if (!executablePath) {
    const message = `${name}: chromium is not on PATH`;
    if (process.env.CI) it(name, () => expect.fail(message));
    else {
      console.warn(`Skipped ${message}`);
      it.skip(message);
    }
    return;
  }
  describe(name, () => {
    let browser;
    beforeAll(async () => {
      browser = await chromium.launch({ executablePath });
    });
    afterAll(() => browser?.close());
    define(() => browser);
  });
}

/**
 * A `describe` whose tests share one browser. `define` is given `visit(html, options, inspect)`, which opens a report
 * and asserts, before and after `inspect(page)`, that every chart has marks and that the page fits its window, with no
 * requests and nothing on the console.
 */
export function describeInBrowser(name, define) {
  describeWithChromium(name, (browser) => {
    let folder;
    beforeAll(() => void (folder = scratchFolder()));
    afterAll(() => rmSync(folder, { recursive: true, force: true }));

    define(async (html, { width = 1200, colorScheme = 'light' } = {}, inspect = async () => {}) => {
      const file = join(folder, 'report.html');
      writeFileSync(file, html);
      const url = pathToFileURL(file).href;
      const page = await browser().newPage({ viewport: { width, height: 800 }, colorScheme, offline: true });
      const problems = [];
      page.on('request', (request) => request.url() === url || problems.push(`request: ${request.url()}`));
      page.on('console', (message) => problems.push(`${message.type()}: ${message.text()}`));
      page.on('pageerror', (error) => problems.push(error.message));
      const check = async () => {
        await expectCharts(page);
        expect(problems).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
      };
      try {
        await page.goto(url);
        await check();
        await inspect(page);
        await check();
      } finally {
        await page.close();
      }
    });
  });
}
