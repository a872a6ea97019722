/** A search's results for the terminal. */
import type { OptimizeResults } from '../../analysis/optimize/results.js';
import { rounded } from '../kit/format.js';
import { playRangesText } from '../kit/play-sections.js';
import { plain, type TableColumn } from '../kit/terminal.js';
import { figureTable, reportText } from '../kit/text.js';
import { optimizeFindings, optimizeSummary } from './findings.js';
import { sheetYaml } from './sheet.js';

const MOST_ROWS = 8;

export function optimizeText(results: OptimizeResults, { columns }: { columns: number }): string {
  const { builds, mode } = results;
  const heads: TableColumn[] = [{ title: 'Build' }];
  if (mode === 'equilibrium') heads.push({ title: 'Share', align: 'right' });
  heads.push({ title: mode === 'equilibrium' ? 'Against the mix' : 'Score', align: 'right' });
  if (mode !== 'typical') heads.push({ title: 'Against typical', align: 'right', spare: 1 });
  const rows = builds
    .slice(0, MOST_ROWS)
    .map(({ name, share, score, typicalScore }) => [
      name,
      ...[share, score, typicalScore].flatMap((each) => (each ? [rounded(each)] : [])),
    ]);
  const blocks = [
    figureTable(heads, rows, columns),
    builds.length > MOST_ROWS && `And ${builds.length - MOST_ROWS} more finalists.`,
    playRangesText(results, columns),
    'To play the first, paste this under "builds". The report has every sheet.',
    sheetYaml(builds[0]).split('\n').map(plain).join('\n'),
  ];
  return reportText([results.title, optimizeSummary(results)], optimizeFindings(results), blocks, columns);
}
