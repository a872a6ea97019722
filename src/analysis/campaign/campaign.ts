/** The rules outside battle, for a scenario and each of its variants. */
import { Names } from '../../scenario/find-name.js';
import { refuse, atOption } from '../../scenario/input-error.js';
import { toData } from '../../scenario/parse/tree.js';
import { provenanceOf } from '../provenance.js';
import type { Session } from '../session.js';
import { judge, readCampaignChecks } from './checks.js';
import { playCase } from './figures.js';
import type { Campaign, Planned } from './plan.js';
import type { CampaignResults, CaseResult } from './results.js';

export interface Variation extends Campaign {
  name: string;
  /** The keys that, laid over the scenario, give it. */
  overlay: Record<string, unknown>;
}

function chosen(campaigns: readonly Campaign[], only: readonly string[]): string[] {
  const known = new Names(campaigns.flatMap(({ cases }) => cases.map(({ name }) => name)));
  return only.map(
    (name) => known.find(name) ?? refuse(atOption('study'), `There is no study named "${name}".`, known.hint(name)),
  );
}

/** Checks are judged on the scenario itself. A variant's case is left out if the variant has not touched it. */
export async function campaignIn(
  session: Session,
  base: Campaign,
  variations: readonly Variation[],
  only: readonly string[],
): Promise<CampaignResults> {
  const all = [base, ...variations];
  const names = chosen(all, only);
  const bounded = readCampaignChecks(base);
  const print = ({ scenario }: Campaign, each: Planned): string =>
    JSON.stringify([scenario.ruleset.id, scenario.seed, each]);
  const usual = new Set(base.cases.map((each) => print(base, each)));
  const work = [
    ...base.cases.map((each) => ({ each, scenario: base.scenario, variant: null })),
    ...variations.flatMap((variation) =>
      variation.cases
        .filter((each) => !usual.has(print(variation, each)))
        .map((each) => ({ each, scenario: variation.scenario, variant: variation.name })),
    ),
  ].filter(({ each }) => names.length === 0 || names.includes(each.name));

  const cases: CaseResult[] = [];
  session.expect(work.reduce((sum, { scenario }) => sum + scenario.battles, 0));
  for (const { each, scenario, variant } of work) cases.push(await playCase(session, scenario, each, variant));

  const warnings = all.flatMap((each) => [...each.scenario.warnings, ...each.warnings]);
  const provenance = provenanceOf({ ...base.scenario, warnings });
  const variants = Object.fromEntries(variations.map(({ name, overlay }) => [name, overlay]));
  const own = cases.filter(({ variant }) => variant === null);
  return {
    ...provenance,
    credit: [...new Set(all.map(({ scenario }) => scenario.ruleset.credit))].join('; '),
    scenario: { ...provenance.scenario, campaign: toData(base.kept), ...(variations.length > 0 && { variants }) },
    command: 'campaign',
    only: names,
    cases,
    checks: judge(bounded, own),
  };
}
