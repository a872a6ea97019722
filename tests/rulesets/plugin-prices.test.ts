import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { audit, cost, optimize } from '../../dist/index.js';
import { conformance } from '../../dist/testing.js';
import { firstOf, folder } from '../support/cli.js';
import { filesIn } from '../support/docs-files.js';

const files = filesIn('reference/plugins.md');
const scenario = (from = '', to = '') => {
  const cwd = folder(files);
  writeFileSync(join(cwd, 'brawl.js'), files['brawl.js'].replace(from, to));
  return join(cwd, 'brawl.yaml');
};

describe('a game of one function with prices', () => {
  it('bills its sheets, and holds them to its limits', async () => {
    const { builds } = await cost(scenario(), { set: ['builds.Guard.skill=2', 'builds.Brute.skill=5'] });
    expect(builds[0]).toMatchObject({ total: 20, legal: true });
    expect(builds[1].problems.join()).toContain('Its skill is 5, and the limit is 4.');
  });

  it('has its cheap purchase found by an audit', async () => {
    const { prices } = await audit(scenario(), { battles: 1000, workers: 1 });
    expect(prices.find(({ id }) => id === 'shield').verdict).toBe('underpriced');
  });

  it('has builds made up within a budget and limits', async () => {
    const set = ['rules.limits.banned=[shield]', 'builds.Guard=null'];
    const { builds } = await optimize(scenario(), { budget: 9, effort: 0.01, battles: 50, workers: 1, set });
    for (const { sheet, bill } of builds) expect([sheet.shield, bill.total <= 9]).toEqual([false, true]);
  });

  it.runIf(process.env.SLOW)('conforms', async () => {
    for (const { run } of await conformance(scenario())) await run();
  });

  it.each(
    firstOf(1, [
      ['shield: 1', 'sheild: 1', 'Did you mean "shield"?'],
      ['budget: 20,', '', 'it needs a "budget"'],
      ['hp: 1,', 'hp: 0,', 'No budget would limit "hp"'],
    ]),
  )('is refused with %s as "%s"', async (from, to, message) => {
    await expect(cost(scenario(from, to))).rejects.toThrow(message);
  });
});
