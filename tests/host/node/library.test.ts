import { execSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import * as library from '../../../src/index.js';
import { DUEL, evenmatch, firstOf, folder } from '../../support/cli.js';

const duel = parse(DUEL);

describe('an option that the library does not have', () => {
  it('is warned of, with the one that was meant', async () => {
    const warnings = [];
    const results = await library.run(duel, {
      batles: 5,
      workers: 1,
      ladder: undefined,
      onWarning: (each) => warnings.push(each),
    });
    expect(warnings).toEqual([
      { file: 'options', message: 'run has no option "batles", and ignores it.', hint: 'Did you mean "battles"?' },
    ]);
    expect([results.matchups[0].battles, results.warnings]).toEqual([200, [warnings[0].message]]);
  });

  it("is a warning of Node's when nobody listens", async () => {
    const [[warning]] = await Promise.all([once(process, 'warning'), library.cost(duel, { Set: [] })]);
    expect(warning.message).toContain('Did you mean "set"?');
  });
});

describe('a scenario with errors', () => {
  const faulty = `${DUEL}matchups: [[Wall, Blade], [Wall, Blade], [Wall, Nobody]]\nvariants: { long: { maxRounds: 9 } }\n`;

  it('still has its warnings printed', async () => {
    const cwd = folder({ 'duel.yaml': faulty });
    const { code, err } = await evenmatch(cwd, 'run', 'duel.yaml');
    expect([code, err]).toEqual([
      2,
      expect.stringMatching(/^duel.yaml:7:\d+: warning: Wall vs Blade is listed twice[^]*Nobody/),
    ]);
  });

  it.each(['run', 'compare', 'check', 'cost'])('still has its warnings told by %s', async (command) => {
    const cwd = folder({ 'duel.yaml': faulty });
    const warnings = [];
    const error = await library[command](join(cwd, 'duel.yaml'), { onWarning: (each) => warnings.push(each) }).catch(
      (thrown) => thrown,
    );
    expect([error.problems.length, warnings.length, error.warnings]).toEqual([1, 1, warnings]);
  });
});

describe('the size of a comparison', () => {
  it('is refused past its limit, before the variants are read', async () => {
    const many = (count, make) => Object.fromEntries(Array.from({ length: count }, (_, i) => [`n${i}`, make(i)]));
    const scenario = {
      ...duel,
      builds: many(50, () => duel.builds.Wall),
      variants: many(100, () => ({ maxRounds: 'wrong' })),
    };
    await expect(library.compare(scenario)).rejects.toThrow(
      '101 versions of 1,225 matchups are 123,725 to compare; the limit is 100,000',
    );
    scenario.builds = many(150, () => duel.builds.Wall);
    await expect(library.compare(scenario, { rulings: true })).rejects.toThrow('the limit is 100,000');
  });
});

describe('the command under "Run it again"', () => {
  const MAIN = fileURLToPath(new URL('../../../dist/cli/main.js', import.meta.url));
  const scenario = {
    ...duel,
    builds: { ...duel.builds, 'Mr. "$Mime"': { ...duel.builds.Wall, budget: 60, hp: 20 } },
    variants: { dear: { rules: { costs: { accuracy: 3 } } }, far: { field: { distance: 5 } } },
  };
  const shared = { seed: 7, tactics: 'simple', set: ['maxRounds=40'], battles: 60 };
  const forum = {
    ruleset: 'opposed',
    builds: { A: { species: 'Eevee', level: 9 }, B: { species: 'Vulpix', level: 9 } },
  };
  const catching = fileURLToPath(new URL('../../../scenarios/campaign-opposed.yaml', import.meta.url));

  it.each(
    firstOf(2, [
      ['run', scenario, { variant: 'dear', matchup: 'Mr. "$Mime" vs Wall' }],
      ['run', forum, { ruleset: 'hitpool', ladder: true }],
      ['compare', scenario, { variant: 'dear', quick: true, margin: '5%' }],
      [
        'sweep',
        scenario,
        { variant: 'dear', vary: 'rules.costs.accuracy=1,4', build: 'Mr. "$Mime"', metric: 'rounds.mean' },
      ],
      ['audit', scenario, { variant: 'far', build: 'Wall', against: 'Mr. "$Mime"', quick: true }],
      ['optimize', forum, { build: 'A', against: 'B', effort: 0.02 }],
      ['campaign', catching, { battles: 10 }],
    ]),
  )('repeats %s', async (command, input, own) => {
    const results = await library[command](input, { ...shared, ...own, workers: 1 });
    const page = library.toHtml(results);
    const cwd = folder({});
    writeFileSync(join(cwd, 'scenario.yaml'), Buffer.from(/yaml;base64,([^"]*)"/.exec(page)[1], 'base64'));
    const line = new RegExp(`>evenmatch (${command} scenario.yaml[^<]*)<`).exec(page)[1];
    const typed = line.replace(/&#(\d+);|&quot;/g, (_, code) => String.fromCharCode(code ?? 34));
    const again = execSync(`node "${MAIN}" ${typed} --workers 1 --no-report --json`, {
      cwd,
      stdio: 'pipe',
      maxBuffer: 1e8,
    });
    const figures = (each) => JSON.parse(JSON.stringify({ ...each, warnings: [], scenario: {}, request: {} }));
    expect(figures(JSON.parse(again))).toEqual(figures(results));
  });
});
