import { describe, expect, it } from 'vitest';
import { LOADING, planCampaign } from '../../../src/analysis/campaign/plan.js';
import { readCampaignChecks } from '../../../src/analysis/campaign/checks.js';
import { campaign, sweep, toHtml } from '../../../src/index.js';
import { loadScenario } from '../../support/host.js';
import { campaignCsv } from '../../../src/report/campaign/csv.js';
import { evenmatch, folder } from '../../support/cli.js';
import { describeInBrowser, expectCharts } from '../../support/browser.js';

const NAME = '=<b>__proto__</b>';
const scenario = {
  ruleset: 'hitpool',
  tactics: 'simple',
  battles: 300,
  builds: { Charmander: { level: 5, moves: ['Scratch'] }, Caterpie: { level: 3, moves: ['Tackle'] } },
  campaign: {
    [NAME]: { study: 'growing', pokemon: 'Charmander', to: 8, mix: { story: 3, wild: { against: 'Caterpie' } } },
    Catch: { study: 'catching', wild: 'Caterpie', by: 'Charmander', balls: ['Poké Ball', 'Net Ball'] },
  },
  variants: { tiered: { ruleset: 'tiered' } },
  checks: [{ campaign: 'Catch', throwChance: { min: '75%' } }],
};
let played;
const results = () => (played ??= campaign(scenario, { workers: 1 }));

describe('campaign', () => {
  it('gives the same bytes whatever the workers, and from the scenario that it records', async () => {
    const first = await results();
    const again = await campaign(first.scenario, { workers: 2 });
    expect(JSON.stringify(again)).toBe(JSON.stringify(first));
  });

  it("plays variants, and says what another ruleset's lacks", async () => {
    const { cases, warnings } = await results();
    expect(cases.map(({ subject, ruleset }) => `${subject}/${ruleset}`)).toEqual([
      `${NAME}/hitpool`,
      'Catch: Poké Ball/hitpool',
      'Catch: Net Ball/hitpool',
      `${NAME}/tiered`,
    ]);
    expect(warnings.join()).toContain('has no study of "catching"');
  });

  it('judges a check on each case, and keeps names as text in CSV', async () => {
    expect((await results()).checks.map(({ status }) => status)).toEqual(['fail', 'pass']);
    expect(campaignCsv(await results())).toContain(`'${NAME},,tiered,tiered,300,postsNeeded,9,9,9,9`);
  });

  it('is measured by a sweep', async () => {
    const { points } = await sweep(scenario, {
      vary: 'rules.catching.poke=8..9',
      metric: 'campaign.throwChance',
      battles: 10,
      workers: 1,
    });
    expect(points.map(({ figures, status }) => [Math.round(figures[0].value * 12), status])).toEqual([
      [8, 'fail'],
      [9, 'pass'],
    ]);
  });

  it.each([
    [{ campaign: undefined }, 'no block of studies'],
    [{ campaign: { A: { study: 'attrition' } } }, 'has: catching, growing, friendship, finds'],
    [{ campaign: { A: { ...scenario.campaign.Catch, wild: 'Caterpee' } } }, 'Did you mean "Caterpie"?'],
    [{ campaign: { A: { ...scenario.campaign.Catch, balls: 'Grate Ball' } } }, 'Did you mean "Great Ball"?'],
    [{ campaign: { A: { ...scenario.campaign[NAME], to: 5 } } }, 'level 5 already'],
    [{ campaign: { A: { ...scenario.campaign[NAME], mix: { story: 0 } } } }, 'Nothing ever happens'],
    [{ checks: [{ campaign: 'Catch', throws: [1, 2] }] }, 'Write "throws.mean"'],
    [{ checks: [{ campaign: 'Cach', catchRate: [0, 1] }] }, 'no study named "Cach"'],
  ])('refuses %j', async (change, message) => {
    await expect(campaign({ ...scenario, variants: undefined, ...change })).rejects.toThrow(message);
  });

  it.each(['hitpool', 'opposed', 'tiered', 'pokerole', 'pointbuy'])('has an example for %s', async (id) => {
    const planned = await planCampaign(await loadScenario(`scenarios/campaign-${id}.yaml`, LOADING), { file: id });
    expect(readCampaignChecks(planned).length).toBeGreaterThan(0);
  });

  it('exits with 1 on a failed check, and with 2 and the line on bad input', async () => {
    const yaml =
      'ruleset: hitpool\nbattles: 20\ncampaign:\n  Road:\n    study: finds\n    encounterRate: 10%\nchecks: [{ campaign: Road, money.mean: [0, 100] }]\n';
    const cwd = folder({ 'a.yaml': yaml, 'b.yaml': yaml.replace('10%', 'often') });
    const [failed, bad] = await Promise.all(
      ['a.yaml', 'b.yaml'].map((file) => evenmatch(cwd, 'campaign', file, '--no-report', '--workers', '1')),
    );
    expect(failed).toMatchObject({ code: 1, out: expect.stringMatching(/money\.mean +0 to 100 +122 +fail/) });
    expect(bad).toMatchObject({ code: 2, err: expect.stringContaining('b.yaml:6:') });
  });
});

describeInBrowser('the campaign report', (visit) => {
  it("draws two rulesets' pace on one chart, on a phone too", async () => {
    await visit(toHtml(await results()), { width: 390 }, async (page) => {
      expect((await expectCharts(page)).filter((label) => label === 'Posts by level')).toHaveLength(1);
      expect(await page.textContent('#pace .legend')).toMatch(/<b>__proto__<\/b> \(hitpool\).*\(tiered\)/s);
    });
  });
});
