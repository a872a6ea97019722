/** What a sweep measures when its metrics are a campaign's, as in `campaign.posts.mean`. */
import { Names } from '../../scenario/find-name.js';
import { refuse, atOption } from '../../scenario/input-error.js';
import type { Scenario } from '../../scenario/resolve/scenario.js';
import type { Session } from '../session.js';
import type { BattleSweep } from '../sweep/battles.js';
import type { PointMeasurer, SweepPlan } from '../sweep/grid.js';
import { judge, metricHint, readCampaignChecks } from './checks.js';
import { figuresOf, playCase } from './figures.js';
import { planCampaign, type Campaign } from './plan.js';
import { bestOf, type CaseResult } from './results.js';

export { LOADING } from './plan.js';

const PREFIX = 'campaign.';

export interface CampaignSweep {
  findMetric(name: string, option: string): string;
  plan(metrics: readonly string[]): BattleSweep;
  /** Makes a point whose studies cannot be planned one that cannot be played. */
  planned(resolve: SweepPlan['resolve']): SweepPlan['resolve'];
}

export async function campaignSweep(base: Scenario, varied: boolean): Promise<CampaignSweep> {
  const file = atOption('metric');
  const { cases } = await planCampaign(base, file, varied);
  const known = new Names(cases.flatMap((each) => figuresOf(each).map(({ metric }) => PREFIX + metric)));
  const campaigns = new WeakMap<Scenario, Campaign>();
  const campaignAt = async (point: Scenario): Promise<Campaign> => {
    const campaign =
      campaigns.get(point) ?? (await planCampaign(point, file, varied || point.ruleset.id !== base.ruleset.id));
    campaigns.set(point, campaign);
    return campaign;
  };

  const plan = (metrics: readonly string[]): BattleSweep => {
    const wanted = ({ metric }: { metric: string }): boolean => metrics.includes(PREFIX + metric);
    const series = metrics.flatMap((metric) =>
      cases.flatMap((each) =>
        figuresOf(each).flatMap((figure) =>
          PREFIX + figure.metric === metric ? [{ subject: each.subject, metric, rate: figure.rate }] : [],
        ),
      ),
    );
    const measureIn =
      (session: Session): PointMeasurer =>
      async (point, left) => {
        const campaign = await campaignAt(point);
        const bounded = readCampaignChecks(campaign);
        const needed = campaign.cases.filter(
          (each) => figuresOf(each).some(wanted) || bounded.some(({ subject }) => subject === each.subject),
        );
        session.expect(needed.length * point.battles * left);
        const played: CaseResult[] = [];
        for (const each of needed) played.push(await playCase(session, point, each));
        return {
          battles: needed.length * point.battles,
          figures: played.flatMap(({ subject, figures }) =>
            figures.filter(wanted).flatMap((figure) => {
              const estimate = bestOf(figure);
              return estimate ? [{ subject, metric: PREFIX + figure.metric, ...estimate }] : [];
            }),
          ),
          checks: judge(bounded, played).flatMap(({ subject, metric, min, max, figure, status }) =>
            figure ? [{ subject, metric, min, max, ...figure, status }] : [],
          ),
        };
      };
    const unjudged = base.checks.battles.length + base.checks.prices.length;
    const warning = `This sweep leaves ${unjudged} of the checks unjudged: those on battles and prices.`;
    return { series, measureIn, warning: unjudged > 0 ? warning : undefined };
  };

  return {
    plan,
    findMetric(name, option) {
      const hint = name.startsWith(PREFIX)
        ? metricHint(name.slice(PREFIX.length), cases)
        : "A sweep measures either battles or a campaign's studies.";
      return known.find(name) ?? refuse(atOption(option), `No study has the metric "${name}".`, hint);
    },
    planned: (resolve) => async (values) => {
      const changed = await resolve(values);
      readCampaignChecks(await campaignAt(changed.scenario));
      return changed;
    },
  };
}
