import { parse } from 'csv-parse/sync';
import { beforeAll, describe, expect, it } from 'vitest';
import { compare, toHtml, run } from '../../../src/index.js';
import { compareCsv } from '../../../src/report/compare/csv.js';
import { compareText } from '../../../src/report/compare/text.js';
import { describeInBrowser } from '../../support/browser.js';
import { Bulwark, compareHere, Dancer, differenceOf, DUEL, Striker, TRIO } from './kit.js';

const text = (results) => compareText(results, { columns: 110 }).replace(/\s+/g, ' ');
const sheet = (...moves) => ({ level: 15, moves });
const RULESETS = {
  ...{ ruleset: 'opposed', tactics: 'simple', battles: 600 },
  builds: { Charmander: sheet('Ember'), Squirtle: sheet('Water Gun'), Pidgey: sheet('Gust'), Chespin: sheet('Tackle') },
  variants: { tiered: { ruleset: 'tiered' } },
};

describe('compare', () => {
  const scenario = { ...TRIO, battles: 210, variants: { big: { builds: { Bulwark: { hp: 45 } } }, same: {} } };

  it('plays the battles that run does, whatever the workers, and again from its own results', async () => {
    const results = await compare(scenario, { workers: 2, quick: true });
    const { matchups } = await run(scenario, { variant: 'big', workers: 1 });
    expect(results.variants[1].matchups).toEqual(matchups.map(({ a, b, score }) => ({ a, b, score })));
    expect(await compareHere(results.scenario)).toEqual({ ...results, playCheck: undefined });
    expect(text(results)).toMatch(/big: .*Bulwark scores about \d+ points more.*same changes nothing/);
    const rows = parse(compareCsv(results), { bom: true, columns: true });
    const row = rows.find(
      ({ variant, metric, build }) => variant === 'big' && metric === 'buildScore' && build === 'Bulwark',
    );
    expect(Number(row.difference)).toBe(differenceOf(results, 'big', 'buildScore', 'Bulwark').value);
  });

  it('says how large a difference could be when it finds none', async () => {
    const results = await compareHere({ ...DUEL, battles: 200, variants: { again: { seed: 2 } } });
    expect(text(results)).toMatch(/again makes no difference larger than [\d.]+ points.*More battles/);
  });

  it('takes several scenarios, and plays what they have in common', async () => {
    const second = { ...DUEL, battles: 100, matchups: ['Striker vs Bulwark'], maxRounds: 2 };
    const results = await compareHere([{ ...TRIO, battles: 100 }, second]);
    expect(results.leftOut).toHaveLength(2);
    expect(differenceOf(results, 'file 2', 'timeoutRate')).toMatchObject({
      against: 'file 1',
      paired: true,
      verdict: 'matters',
    });
  });

  it('lets scenarios with nothing in common play their own', async () => {
    const results = await compareHere([
      { ...DUEL, battles: 100 },
      { ...DUEL, battles: 100, builds: { Dancer } },
    ]);
    expect(results.differences.filter(({ a, paired }) => a !== undefined || paired)).toEqual([]);
    expect(text(results)).toContain('no matchup in common');
  });

  it.each([
    [DUEL, {}, /nothing to compare/],
    [scenario, { battles: 5 }, /`battles`.*at least 20/],
    [scenario, { margin: 'big' }, /`margin`/],
    [scenario, { variant: 'bog' }, /no variant "bog"/],
    [{ ...DUEL, variants: { odd: { rules: { nosuch: 1 } } } }, {}, /In odd: .*nosuch/],
    [[DUEL, DUEL], { rulings: true }, /one scenario/],
  ])('refuses what it cannot do: %#', async (input, options, message) => {
    await expect(compare(input, options)).rejects.toThrow(message);
  });
});

let rulesets, rulings;
beforeAll(async () => {
  rulesets = await compareHere(RULESETS, { quick: false });
  rulings = await compare(
    { ...RULESETS, battles: 200, rules: { aimCountsToHit: false } },
    { rulings: true, workers: 1 },
  );
});

describe('across rulesets', () => {
  it('names the build that one cannot field, and compares the rest', () => {
    expect(rulesets.variants.map(({ name, builds }) => [name, builds.length])).toEqual([
      ['opposed', 3],
      ['tiered', 3],
    ]);
    expect(text(rulesets)).toContain('Chespin cannot be fielded in every variant');
    expect(rulesets.differences.some(({ paired }) => paired)).toBe(false);
  });

  it('measures types, levels and deaths, for a fraction of the battles', () => {
    const [opposed, tiered] = rulesets.variants;
    expect(opposed.metrics.typeAdvantageScore.low).toBeGreaterThan(0.5);
    expect(opposed.levelCurve.at(-1).score.low).toBeGreaterThan(opposed.levelCurve[0].score.value);
    expect(opposed.metrics['events.death'].low).toBeGreaterThan(0);
    expect(tiered.metrics).not.toHaveProperty(['events.death']);
    expect(rulesets.extraBattles).toBeLessThan((rulesets.battles - rulesets.extraBattles) / 3);
  });
});

it('ranks rulings by how much they change, and flips a house reading back', () => {
  const shifts = rulings.rulings.map(({ shift }) => shift.value);
  expect(shifts).toEqual(shifts.toSorted((a, b) => b - a));
  const aim = rulings.rulings.filter(({ path }) => path === 'rules.aimCountsToHit');
  expect(aim).toMatchObject([{ from: false, to: true }]);
  expect(aim[0].changedRate.low).toBeGreaterThan(0.2);
});

describeInBrowser('the comparison’s report', (visit) => {
  it('draws rulesets and rulings on a phone', async () => {
    await visit(toHtml(rulesets), { width: 390 });
    await visit(toHtml(rulings), { width: 390, colorScheme: 'dark' });
  });

  it('keeps names as text', async () => {
    const name = '</script><img src=x>';
    const builds = { [name]: Bulwark, constructor: Striker, Dancer };
    const variants = new Map([['__proto__', { builds: { [name]: { hp: 60 } } }]]);
    await visit(toHtml(await compareHere({ ...DUEL, battles: 200, builds, variants })), {}, async (page) => {
      expect(await page.locator('img').count()).toBe(0);
      expect(await page.locator('#findings').textContent()).toContain(`${name} scores`);
    });
  });
});
