import type { CampaignResults } from '../../analysis/campaign/results.js';
import { csv } from '../kit/csv.js';
import { findingsText } from '../kit/findings.js';
import { table, wrap } from '../kit/terminal.js';
import { campaignFindings, cellText, CHECK_COLUMNS, checkRow, groupsOf, notesOf, rowsOf, summaryOf, type Group } from './words.js';

/** Cases side by side, in as many tables as the width calls for. */
function groupText(group: Group, columns: number): string {
  const rows = rowsOf(group);
  const tableOf = (from: number, to: number): string =>
    table(
      [{ title: '' }, ...group.labels.slice(from, to).map((title) => ({ title, align: 'right' as const }))],
      rows.map((row) => [row.label, ...group.cases.slice(from, to).map((each) => cellText(each, row))]),
    );
  const fits = (text: string): boolean => text.split('\n').every((line) => line.length <= columns);
  const tables: string[] = [];
  for (let [from, to] = [0, 1]; from < group.cases.length; from = to++) {
    while (to < group.cases.length && fits(tableOf(from, to + 1))) to++;
    tables.push(tableOf(from, to));
  }
  const notes = notesOf(group).map((note) => wrap(note, columns));
  return [`${wrap(group.name, columns, '== ')}\n${wrap(group.cases[0].about, columns)}`, ...tables, notes.join('\n')]
    .filter(Boolean)
    .join('\n\n');
}

export function campaignText(results: CampaignResults, { columns }: { columns: number }): string {
  const parts = [
    `${wrap(results.title, columns)}\n${wrap(summaryOf(results), columns)}`,
    ...groupsOf(results).map((group) => groupText(group, columns)),
    results.checks.length > 0 && table(CHECK_COLUMNS, results.checks.map(checkRow)),
    findingsText(campaignFindings(results).warnings, columns),
    'Ranges in brackets are 95% intervals.',
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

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
