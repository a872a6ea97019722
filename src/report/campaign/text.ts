import type { CampaignResults } from '../../analysis/campaign/results.js';
import { prose, sideBySide, figureTable, reportText, type TextCell } from '../kit/text.js';
import { campaignFindings } from './findings.js';
import { CHECK_COLUMNS, checkRow, groupsOf, notesOf, rowsOf, summaryOf, caseFigure, type StudyCases } from './words.js';

function studyText(group: StudyCases, columns: number): string {
  const rows = rowsOf(group).map((row): [string, TextCell[]] => [
    row.label,
    group.cases.map((each) => caseFigure(each, row)),
  ]);
  const heading = `${prose(group.name, columns, '== ')}\n${prose(group.cases[0].about, columns)}`;
  const notes = notesOf(group).map((note) => prose(note, columns));
  return [heading, ...sideBySide(group.labels, rows, columns), notes.join('\n')].filter(Boolean).join('\n\n');
}

export function campaignText(results: CampaignResults, { columns }: { columns: number }): string {
  const blocks = [
    ...groupsOf(results).map((group) => studyText(group, columns)),
    figureTable(CHECK_COLUMNS, results.checks.map(checkRow), columns),
  ];
  return `${reportText([results.title, summaryOf(results)], campaignFindings(results), blocks, columns)}\n`;
}
