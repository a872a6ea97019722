// Uses the workbench in headless Chromium, as a person would.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { describeWithChromium } from './browser.js';
import { evenmatch, folder } from './cli.js';

function userOf(page) {
  // A dialog comes last in the page, and covers the rest.
  const button = (name) => page.getByRole('button', { name, exact: true }).last();
  const user = {
    page,
    press: (name) => button(name).click(),
    tab: (name) => page.getByRole('tab', { name }).click(),
    field: (name) => page.getByLabel(name, { exact: true }).first(),
    sees: (text) => page.getByText(text).locator('visible=true').first().waitFor(),
    finished: () =>
      page
        .getByRole('button', { name: /^Read the report/ })
        .first()
        .waitFor(),
    async type(name, text) {
      await user.field(name).fill(text);
      await user.field(name).press('Enter');
    },
    async paste(text) {
      if (await button('Open').isVisible()) await user.press('Open');
      await user.field('Text to open').fill(text);
      await user.press('Open the text');
    },
    async drop(files) {
      const dataTransfer = await page.evaluateHandle(
        (all) => {
          const transfer = new DataTransfer();
          for (const [name, bytes] of all) transfer.items.add(new File([new Uint8Array(bytes)], name));
          return transfer;
        },
        Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]),
      );
      await page.dispatchEvent('body', 'drop', { dataTransfer });
    },
    async download(name) {
      const [file] = await Promise.all([page.waitForEvent('download'), user.press(name)]);
      return readFileSync(await file.path());
    },
    async shared(take) {
      await user.press('Share');
      const taken = await take();
      await user.press('Close');
      return taken;
    },
    scenario: () => user.shared(async () => String(await user.download('Download the scenario'))),
    async expectAccessible() {
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run({ iframes: false }));
      const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
      expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
      const spill = await page.$$eval('html, .panel', (all) => all.map((each) => each.scrollWidth - each.clientWidth));
      expect(Math.max(...spill)).toBeLessThanOrEqual(0);
    },
  };
  return user;
}

/**
 * `define` is given `visit(options)`, which opens a workbench that was made with `files`, from the disk or if `served`
 * from loopback. After each test there must have been no other request, and nothing on the console.
 */
export function describeWorkbench(name, files, define) {
  describeWithChromium(name, (browser) => {
    let [file, server] = [];
    const [contexts, problems] = [[], []];
    beforeAll(async () => {
      const cwd = folder(files);
      expect(await evenmatch(cwd, 'workbench', ...Object.keys(files).slice(0, 1))).toMatchObject({ code: 0, err: '' });
      file = join(cwd, 'reports/workbench.html');
      server = createServer((_, response) => response.setHeader('content-type', 'text/html').end(readFileSync(file)));
      await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    });
    afterAll(() => void server?.close());
    afterEach(async () => {
      for (const context of contexts.splice(0)) await context.close();
      expect(problems.splice(0)).toEqual([]);
    });

    define(async ({ served, width = 1280, colorScheme = 'light', fragment = '', before, beside } = {}) => {
      const url = served ? `http://127.0.0.1:${server.address().port}/` : pathToFileURL(file).href;
      const context =
        beside?.page.context() ??
        (await browser().newContext({ viewport: { width, height: 800 }, colorScheme, reducedMotion: 'reduce' }));
      contexts.push(context);
      const page = await context.newPage();
      page.setDefaultTimeout(60_000);
      page.on('request', (request) => {
        if (request.url() !== url && !request.url().startsWith('blob:')) problems.push(`request: ${request.url()}`);
      });
      page.on('console', (message) => problems.push(`${message.type()}: ${message.text()}`));
      page.on('pageerror', (error) => problems.push(error.message));
      if (before) await page.addInitScript(before);
      await page.goto(url + fragment);
      await page.getByRole('main').waitFor();
      return userOf(page);
    });
  });
}
