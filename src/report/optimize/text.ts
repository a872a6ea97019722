/** A search's results for the terminal and as CSV. */
import { Document, isPair, isScalar, visit } from 'yaml';
import type { FoundBuild, OptimizeResults } from '../../analysis/optimize/results.js';
import { csv, estimateFields, type Field } from '../kit/csv.js';
import { findingsText } from '../kit/findings.js';
import { withInterval } from '../kit/format.js';
import { fitTable, plain, wrap, type Column } from '../kit/terminal.js';
import { optimizeFindings, optimizeSummary } from './findings.js';

/** To be pasted under a scenario's `builds`, and indented for it. */
export function sheetYaml({ name, sheet }: Pick<FoundBuild, 'name' | 'sheet'>): string {
  const document = new Document(new Map([[name, sheet]]), { aliasDuplicateObjects: false });
  visit(document, {
    Collection(_, node, path) {
      const words = (node.items as unknown[]).every((item) => isScalar(isPair(item) ? item.value : item));
      if (words || path.length > 5) node.flow = true;
    },
  });
  return document.toString({ lineWidth: 0 }).trimEnd().replace(/^/gm, '  ');
}

export function optimizeText(results: OptimizeResults, { columns }: { columns: number }): string {
  const { builds, mode } = results;
  const heads: Column[] = [{ title: 'Build' }];
  if (mode === 'equilibrium') heads.push({ title: 'Share', align: 'right' });
  heads.push({ title: mode === 'equilibrium' ? 'Against the mix' : 'Score', align: 'right' });
  if (mode !== 'typical') heads.push({ title: 'Against typical', align: 'right', spare: 1 });
  const rows = builds.map(({ name, share, score, typicalScore }) => [
    name,
    ...[share, score, typicalScore].flatMap((each) => (each ? [withInterval(each)] : [])),
  ]);
  return [
    `${plain(results.title)}\n${wrap(optimizeSummary(results), columns)}`,
    findingsText(optimizeFindings(results), columns),
    fitTable(heads, rows, columns),
    'To play the first, paste this under "builds". The report has every sheet.',
    sheetYaml(builds[0]).split('\n').map(plain).join('\n'),
  ].join('\n\n');
}

export function optimizeCsv({ builds }: OptimizeResults): string {
  const rows = builds.map((build): Field[] => [
    ['name', build.name],
    ['total', build.bill?.total ?? null],
    ...(['score', 'share', 'typicalScore', 'timeoutRate'] as const).flatMap((key) => estimateFields(key, build[key])),
    ['features', build.features.join('; ')],
    ['sheet', JSON.stringify(build.sheet)],
  ]);
  return csv(
    rows[0].map(([column]) => column),
    rows.map((row) => row.map(([, cell]) => cell)),
  );
}
