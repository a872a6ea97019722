/** Checks with a `campaign` key. */
import { Names } from '../../scenario/find-name.js';
import { Problems } from '../../scenario/input-error.js';
import { readBound, type Bound } from '../../scenario/resolve/checks.js';
import { readName } from '../../scenario/resolve/teams.js';
import { statusOf } from '../check/bounds.js';
import { figuresOf } from './figures.js';
import type { Campaign, Planned } from './plan.js';
import { bestOf, type CampaignCheck, type CaseResult } from './results.js';

export type Bounded = Bound & { subject: string; rate: boolean };

/** What to tell someone whose metric none of these cases has. */
export function metricHint(name: string, cases: readonly Planned[]): string {
  const known = new Names(cases.flatMap((each) => figuresOf(each).map(({ metric }) => metric)));
  return known.find(`${name}.mean`) ? `Write "${name}.mean", "${name}.median" or "${name}.p95".` : known.hint(name);
}

/** A check on a study is one on each of its cases. One on a study that this ruleset passed over is passed over too. */
export function readCampaignChecks({ scenario, cases }: Campaign): Bounded[] {
  const problems = new Problems();
  const written = scenario.campaign?.kind === 'map' ? [...scenario.campaign.entries.keys()] : [];
  const known = new Names([...written, ...cases.flatMap(({ name, label }) => (label ? [`${name}: ${label}`] : []))]);
  const bounded = scenario.checks.campaigns.flatMap((check) => {
    const node = check.entries.get('campaign');
    const found = node && readName(node, known, 'study', problems);
    const about = cases.filter(({ name, label }) => found === name || found === `${name}: ${label}`);
    const bounds = [...check.entries].filter(([key]) => key !== 'campaign');
    if (bounds.length === 0)
      problems.error(
        check.place,
        'This check puts no bounds on anything.',
        'Add a metric, as in "catchRate: [0.5, 1]".',
      );
    return about.flatMap((each) =>
      bounds.flatMap(([metric, ends]): Bounded[] => {
        const figure = figuresOf(each).find((candidate) => candidate.metric === metric);
        if (!figure)
          problems.error(ends.place, `${each.subject} has no metric "${metric}".`, metricHint(metric, [each]));
        const bound = figure && readBound(metric, ends, figure.rate, problems);
        return figure && bound ? [{ ...bound, subject: each.subject, rate: figure.rate }] : [];
      }),
    );
  });
  problems.throwIfAny();
  return bounded;
}

/** Judges those that are about the cases played. */
export function judge(bounded: readonly Bounded[], played: readonly CaseResult[]): CampaignCheck[] {
  return bounded.flatMap(({ subject, metric, rate, min, max }): CampaignCheck[] => {
    const figures = played.find((each) => each.subject === subject)?.figures ?? [];
    const found = figures.find((each) => each.metric === metric);
    if (!found) return [];
    const figure = bestOf(found);
    return [{ subject, metric, rate, min, max, figure, status: figure ? statusOf(figure, { min, max }) : 'fail' }];
  });
}
