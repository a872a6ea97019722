// The workbench in Chromium, beside the command line in the same run.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { executablePath } from '../../tests/support/chromium.js';
import { at, median, show } from '../kit.mjs';

const [EDITS, REPEATS] = [7, 3];
const folder = mkdtempSync(join(tmpdir(), 'evenmatch-bench-'));
const evenmatch = (...args) => execFileSync(process.execPath, [at('dist/cli/main.js'), ...args], { stdio: 'pipe' });

async function open(browser, scenario) {
  const file = join(folder, 'workbench.html');
  evenmatch('workbench', scenario, '--out', file);
  const page = await browser.newPage({ viewport: { width: 1360, height: 820 } });
  page.setDefaultTimeout(600_000);
  await page.goto(pathToFileURL(file).href);
  await page.locator('.score').first().waitFor();
  await page.evaluate(() => {
    globalThis.longest = 0;
    new PerformanceObserver((tasks) => {
      for (const { duration } of tasks.getEntries()) globalThis.longest = Math.max(globalThis.longest, duration);
    }).observe({ type: 'longtask' });
  });
  return { page, size: statSync(file).size };
}

/** The milliseconds from a click to figures that are no longer dimmed. */
function timeEdit(label) {
  const { document, MutationObserver } = globalThis;
  return new Promise((resolve) => {
    const [started, figures] = [performance.now(), document.querySelector('.figures')];
    const told = () => figures.classList.contains('stale') || resolve(performance.now() - started);
    new MutationObserver(told).observe(figures, { attributeFilter: ['class'] });
    document.querySelector(`[aria-label="${label}"]`).click();
  });
}

async function responsiveness(browser, name, label) {
  const { page, size } = await open(browser, at(`scenarios/${name}.yaml`));
  const times = [];
  for (let edit = 0; edit < EDITS; edit++) {
    await page.waitForTimeout(1600);
    times.push(await page.evaluate(timeEdit, label));
  }
  const [slowest, longest] = [Math.max(...times), await page.evaluate(() => globalThis.longest)];
  show(`${name}: first figure after an edit, median of ${EDITS}, ms`, median(times).toFixed(0));
  show('  the slowest, ms', slowest.toFixed(0), name === 'duel' ? 1000 : undefined, slowest <= 1000);
  show('  the longest freeze, ms', longest || 'under 50', 100, longest <= 100);
  await page.close();
  return size;
}

/** Both are timed from their start to their last battle. The command line does not check the play, as the page does later. */
async function rate(browser, name, battles) {
  const scenario = join(folder, 'rate.yaml');
  const text = readFileSync(at(`scenarios/${name}.yaml`), 'utf8').replace(/^battles:.*\n/m, '');
  writeFileSync(scenario, `${text}battles: ${battles}\n`);
  const file = join(folder, 'rate.html');
  evenmatch('workbench', scenario, '--out', file);
  const ratios = [];
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    let started = performance.now();
    evenmatch('run', scenario, '--no-report', '--play-check', 'none');
    const terminal = performance.now() - started;
    const page = await browser.newPage();
    started = performance.now();
    await page.goto(pathToFileURL(file).href);
    const isDone = () => /^(Checking|All )/.test(globalThis.document.querySelector('.status')?.textContent);
    await page.waitForFunction(isDone, null, { polling: 100, timeout: 0 });
    ratios.push(terminal / (performance.now() - started));
    await page.close();
  }
  show(`${name}: battles a second, against the command line`, median(ratios).toFixed(2), 0.7, median(ratios) >= 0.7);
}

export default async function workbench() {
  const browser = await chromium.launch({ executablePath });
  try {
    const size = await responsiveness(browser, 'duel', 'Raise Level');
    await responsiveness(browser, 'examples', 'Raise HP');
    await rate(browser, 'duel', '3M');
    await rate(browser, 'examples', '15k');
    show('The file, MB', (size / 1e6).toFixed(1), 6, size < 6e6);
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
}
