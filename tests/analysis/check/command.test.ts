import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { baselineText, parseBaseline } from '../../../src/analysis/check/baseline.js';
import { check, toHtml } from '../../../src/index.js';
import { checkAnnotations } from '../../../src/report/check/annotations.js';
import { checkJunit, checkMarkdown } from '../../../src/report/check/ci.js';
import { checkText } from '../../../src/report/check/text.js';
import { DUEL, evenmatch, folder } from '../../support/cli.js';
import { describeInBrowser } from '../../support/browser.js';
import { duel, sheet } from './duel.js';

const FORMAT_1 = readFileSync(new URL('../../fixtures/baseline-format-1.json', import.meta.url), 'utf8');
const ODD = '<b>&"a|b" 5%0A, ::x\n::error::*y*\u0001\u001b\r\0\u0085\u202e\u2066##[z]';
const ODD_AS_TEXT = '<b>&"a|b" 5%0A, ::x ::error::*y* ##[z]';
const baseline = join(folder({}), 'baseline.json');
const options = { baseline, workers: 1 };
const builds = { [ODD]: sheet(30, '2d4'), Blade: sheet(22, '3d4'), ['__proto__']: sheet(25, '2d4') };
await check(duel({ builds }), { ...options, update: true, tolerance: '10%' });
const drifted = await check(
  duel({ builds: { Blade: builds.Blade, [ODD]: sheet(30, '5d4'), New: builds.Blade } }),
  options,
);

afterEach(() => vi.unstubAllEnvs());

describe('a baseline', () => {
  it('in format 1 opens, and is written back as it was', () => {
    expect(baselineText(parseBaseline(FORMAT_1, 'b.json'))).toBe(FORMAT_1);
  });

  it.each([
    ['', /it is empty/],
    [FORMAT_1.slice(0, -20), /not whole JSON/],
    [FORMAT_1.replace('  "version"', '<<<<<<< HEAD\n  "version"'), /b.json:4: .*merge conflict/],
    [FORMAT_1.replace('  "version"', '  // Ours.\n  "version"'), /b.json:4: .*not whole JSON/],
    [FORMAT_1.replace('"version": ', '"version": v'), /b.json:4: .*not whole JSON/],
    [`# Ours.\n${FORMAT_1}`, /b.json:1: .*not whole JSON/],
    ['['.repeat(100_000), /not whole JSON/],
    [FORMAT_1.replace('"format": 1', '"format": 2'), /newer/],
    [FORMAT_1.replace('"winRate": 0.', '"winRate": 7.'), /b.json:\d+:\d+: .*winRate/],
    [FORMAT_1.replace('"drawRate": 0', '"drawRate": 0.5'), /does not agree/],
    ['{ "format": 1, "matchups": [] }', /not a baseline/],
  ])('is refused when damaged (%#)', (text, message) => expect(() => parseBaseline(text, 'b.json')).toThrow(message));

  it('must be there, and be of this scenario', async () => {
    await expect(check(duel(), { baseline: `${baseline}x` })).rejects.toThrow(/no such baseline/);
    await expect(check(duel(), options)).rejects.toThrow(/none of the matchups/);
    await expect(check(duel())).rejects.toThrow(/nothing to check/);
  });

  it('holds with the builds in another order and another seed', async () => {
    const results = await check(
      duel({ builds: Object.fromEntries(Object.entries(builds).reverse()), seed: 5 }),
      options,
    );
    expect(results).toMatchObject({
      ok: true,
      tolerance: 0.1,
      counts: { pass: 30 },
      scenarios: [{ added: [], changes: [] }],
    });
  });

  it('is left as it was by an update that is stopped', async () => {
    const [before, controller] = [readFileSync(baseline, 'utf8'), new AbortController()];
    const stopped = check(duel(), {
      ...options,
      update: true,
      signal: controller.signal,
      onProgress: () => controller.abort(),
    });
    await expect(stopped).rejects.toThrow();
    expect(readFileSync(baseline, 'utf8')).toBe(before);
  });

  it('says what changed, and which matchups came and went', () => {
    const path = `builds.${JSON.stringify(ODD)}.attacks.Hit.damage`;
    expect(drifted.checks[0]).toMatchObject({ status: 'fail', subject: `${ODD} vs Blade`, causes: [path] });
    const [{ changes, added, removed }] = drifted.scenarios;
    expect(changes).toContainEqual({ path, before: '2d4', now: '5d4' });
    expect([added, removed]).toEqual([
      ['Blade vs New', `${ODD} vs New`],
      [`${ODD} vs __proto__`, 'Blade vs __proto__'],
    ]);
  });
});

describe('names stay text', () => {
  it.each([checkAnnotations, checkJunit, checkMarkdown, checkText])('with no control character in %o', (render) => {
    const text = render(drifted);
    expect(text).toContain('5%');
    expect(text).not.toMatch(/(?!\n)[\p{Cc}\p{Bidi_Control}]|&#(9|10|13);/u);
    if (render !== checkAnnotations) expect(text).not.toMatch(/^\s*::|##\[/m);
  });

  it('in annotations', () => {
    const lines = checkAnnotations(drifted, { files: ['a,b.yaml'] })
      .trimEnd()
      .split('\n');
    expect(lines.map((line) => /^::\w+ /.exec(line)[0].trim())).toEqual([
      '::error',
      '::warning',
      '::warning',
      '::notice',
    ]);
    const [, title, message] = /^::error file=a%2Cb.yaml,title=([^:,]*)::(.*)$/.exec(lines[0]);
    expect(decodeURIComponent(title)).toBe(`${ODD_AS_TEXT} is stronger`);
    expect(decodeURIComponent(message)).toContain(`\n${ODD_AS_TEXT} is stronger: `);
  });

  it('in a log, however its lines are wrapped', () => {
    for (let columns = 10; columns < 60; columns++) expect(checkText(drifted, { columns })).not.toMatch(/^\s*::/m);
  });

  it('in Markdown', () => {
    expect(checkMarkdown(drifted)).toContain(
      '\n| &lt;b&gt;&amp;"a\\|b" 5%0A, \\:\\:x \\:\\:error\\:\\:\\*y\\* \\#\\#\\[z\\] vs Blade | score |',
    );
  });
});

describeInBrowser("the gate's report", (visit) => {
  it('draws before and after, and its XML parses', () =>
    visit(toHtml(drifted), { width: 390 }, async (page) => {
      expect(await page.locator('#drift .chart').count()).toBe(4);
      const names = await page.evaluate((xml) => {
        const parsed = new DOMParser().parseFromString(xml, 'text/xml');
        return [...parsed.querySelectorAll('parsererror, failure')].map((node) =>
          node.parentElement.getAttribute('name'),
        );
      }, checkJunit(drifted));
      expect(names).toHaveLength(drifted.counts.fail);
      expect(names).toContain(`${ODD_AS_TEXT} vs Blade: winRate drift`);
    }));
});

describe('the command', () => {
  const quietly = ['--no-report', '--workers', '1'];

  it('fails with a line, files for CI, and a replay that shows it', async () => {
    const cwd = folder({ 'duel.yaml': `${DUEL}checks:\n  - { matchup: [Wall, Blade], winRate: [0.99, 1] }\n` });
    vi.stubEnv('GITHUB_ACTIONS', 'true');
    vi.stubEnv('GITHUB_STEP_SUMMARY', join(cwd, 'step.md'));
    writeFileSync(join(cwd, 'step.md'), 'Earlier\n');
    const { code, out } = await evenmatch(
      cwd,
      'check',
      'duel.yaml',
      '--seed',
      '7',
      '--junit',
      'j.xml',
      '--markdown',
      'm.md',
      ...quietly,
    );
    expect(code).toBe(1);
    expect(out).toMatch(/^::error file=duel.yaml,line=8,/m);
    const [junit, markdown, step] = ['j.xml', 'm.md', 'step.md'].map((name) => readFileSync(join(cwd, name), 'utf8'));
    expect(junit).toContain('tests="1" failures="1"');
    expect(step).toBe(`Earlier\n${markdown}\n`);
    const [, battle] = /evenmatch replay duel.yaml --matchup "Wall vs Blade" --battle (\d+) --seed 7/.exec(out);
    const replay = await evenmatch(cwd, 'replay', 'duel.yaml', '--battle', battle, '--seed', '7', '--json', '-');
    expect(JSON.parse(replay.out).outcome).toBe('loss');
  });

  it.each([
    'duel.yaml --baseline duel.yaml --update',
    'duel.yaml --baseline duel.yaml --update --force',
    'plugged.yaml --baseline game.js --update --force',
    'duel.yaml --baseline b.json --json b.json --force',
  ])('overwrites no input: %s', async (line) => {
    const files = {
      'duel.yaml': DUEL,
      'b.json': FORMAT_1,
      'plugged.yaml': 'ruleset: ./game.js\nbuilds: { A: {}, B: {} }\n',
      'game.js': 'export default () => ({ winner: "a", rounds: 1 });\n',
    };
    const cwd = folder(files);
    expect(await evenmatch(cwd, 'check', ...line.split(' '), ...quietly)).toMatchObject({
      code: 2,
      err: expect.stringContaining('would overwrite'),
    });
    for (const [name, text] of Object.entries(files)) expect(readFileSync(join(cwd, name), 'utf8')).toBe(text);
  });
});
