import type { BuildCost, CostResults } from '../../analysis/cost/cost.js';
import { placeText, causeText, type Located } from '../../scenario/input-error.js';
import { grouped } from '../../scenario/limits.js';
import { placeWithFlag } from '../kit/flags.js';
import { plain, table, wrap, type TableColumn } from '../kit/terminal.js';

const amount = (points: number | null): string => (points === null ? '-' : grouped(points));

function verdict({ legal, total, budget }: BuildCost): string {
  if (!legal) return 'illegal';
  return total !== null && budget !== null && total > budget ? 'over budget, allowed' : 'legal';
}

function billText(build: BuildCost): string {
  const currencies = build.items.some((item) => item.currency !== undefined);
  const columns: TableColumn[] = [{ title: `${build.name} (${build.class})` }, { title: 'Points', align: 'right' }];
  const rows = build.items.map((item) => [`  ${item.label}`, amount(item.points), item.currency ?? '']);
  return table(currencies ? [...columns, { title: 'Kind' }] : columns, [...rows, ['Total', amount(build.total)]]);
}

/** Each bill, then a line for each build, then what is illegal. `illegal` replaces the results' own problems, which have no places. */
export function costText(results: CostResults, options: { columns: number; illegal?: Located[] }): string {
  const { builds } = results;
  const priced = builds.filter((build) => build.total !== null);
  const summary = table(
    [
      { title: 'Build' },
      ...['Total', 'Budget', 'Left'].map((title): TableColumn => ({ title, align: 'right' })),
      { title: 'Verdict' },
    ],
    builds.map((build) => {
      const { name, total, budget } = build;
      const left = total === null || budget === null ? null : budget - total;
      return [name, amount(total), amount(budget), amount(left), verdict(build)];
    }),
  );
  const problems =
    options.illegal?.map((problem) => `${placeText(placeWithFlag(problem))}: ${causeText(problem)}`) ??
    builds.flatMap((build) => build.problems);
  return [
    plain(`${results.title} (${results.ruleset})`),
    ...(priced.length > 0 ? priced.map(billText) : ['This ruleset has no prices, so builds are only checked.']),
    summary,
    problems.map((problem) => wrap(problem, options.columns, '- ')).join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');
}
