import type { CampaignResults } from '../../analysis/campaign/results.js';
import { csv } from '../kit/csv.js';

/** A row for each figure of each case. */
export function campaignCsv({ cases }: CampaignResults): string {
  return csv(
    ['study', 'case', 'variant', 'ruleset', 'trials', 'metric', 'value', 'low', 'high', 'exact'],
    cases.flatMap((each) =>
      each.figures.map(({ metric, simulated, exact }) => [
        ...[each.name, each.case, each.variant, each.ruleset, each.trials, metric],
        ...[simulated?.value ?? exact, simulated?.low ?? exact, simulated?.high ?? exact, exact],
      ]),
    ),
  );
}
