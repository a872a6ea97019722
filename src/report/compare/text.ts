/** A comparison for the terminal and as CSV. */
import stringWidth from 'string-width';
import type { CompareResults, RulingResult, VariantResult } from '../../analysis/compare/results.js';
import { csv, type Cell } from '../kit/csv.js';
import { findingsText } from '../kit/findings.js';
import { withInterval } from '../kit/format.js';
import { figures } from '../kit/parts.js';
import { plain, table, wrap } from '../kit/terminal.js';
import { compareFindings } from './findings.js';
import { compareSummary, inPoints, shownKinds, unitOf } from './words.js';

/** As many tables as it takes for the variants' columns to fit. */
function sideBySide(results: CompareResults, width: number): string[] {
  const kinds = shownKinds(results);
  const tableOf = (variants: VariantResult[]): string =>
    table(
      [{ title: '' }, ...figures(...variants.map(({ name }) => name))],
      kinds.map((kind) => [
        kind.label,
        ...variants
          .map(({ metrics }) => metrics[kind.name])
          .map((each) => (each ? withInterval(each, unitOf(kind)) : '–')),
      ]),
    );
  const groups: VariantResult[][] = [];
  for (const variant of results.variants) {
    const last = groups.at(-1);
    if (last && stringWidth(tableOf([...last, variant]).split('\n')[1]) <= width) last.push(variant);
    else groups.push([variant]);
  }
  return groups.map(tableOf);
}

function rulingsTable(rulings: RulingResult[]): string[] {
  const rows = rulings
    .filter(({ changedRate }) => changedRate.value > 0)
    .map(({ variant, shift, changedRate }) => [
      variant,
      withInterval(inPoints(shift), 'number'),
      withInterval(changedRate),
    ]);
  return rows.length > 0 ? [table([{ title: 'Reading' }, ...figures('Shift in points', 'Battles changed')], rows)] : [];
}

export function compareText(results: CompareResults, { columns }: { columns: number }): string {
  const prose = Math.min(columns, 110);
  return [
    `${plain(results.title)}\n${wrap(compareSummary(results), prose)}`,
    findingsText(compareFindings(results), prose),
    ...(results.rulings ? rulingsTable(results.rulings) : sideBySide(results, columns)),
  ].join('\n\n');
}

const COLUMNS = [
  ...['variant', 'ruleset', 'metric', 'build', 'a', 'b', 'value', 'value.low', 'value.high', 'against'],
  ...['difference', 'difference.low', 'difference.high', 'p', 'significant', 'effectSize', 'verdict'],
  ...['general.low', 'general.high', 'general.significant'],
];

/** A row for each figure of each variant, with its difference from the base. */
export function compareCsv({ variants, differences }: CompareResults): string {
  const key = (...parts: (string | undefined)[]): string => JSON.stringify(parts);
  const found = new Map(differences.map((each) => [key(each.variant, each.metric, each.build, each.a, each.b), each]));
  const rows = variants.flatMap(({ name, ruleset, metrics, builds, matchups, shift, changedRate }) => {
    const own = [
      ...Object.entries({ ...metrics, shift, changedRate }).map(([metric, figure]) => ({ metric, figure })),
      ...builds.flatMap(({ name: build, score, rating, equilibriumShare }) =>
        Object.entries({ buildScore: score, rating, equilibriumShare }).map(([metric, figure]) => ({
          metric,
          build,
          figure,
        })),
      ),
      ...matchups.map(({ a, b, score }) => ({ metric: 'score', a, b, figure: score })),
    ];
    return own.map(({ metric, figure, ...rest }): Cell[] => {
      const { build, a, b }: { build?: string; a?: string; b?: string } = rest;
      const gap = found.get(key(name, metric, build, a, b));
      return [
        ...[name, ruleset, metric, build, a, b, figure?.value, figure?.low, figure?.high, gap?.against],
        ...[gap?.value, gap?.low, gap?.high, gap?.p, gap?.significant.toString(), gap?.effectSize, gap?.verdict],
        ...[gap?.general?.low, gap?.general?.high, gap?.general?.significant.toString()],
      ].map((cell) => cell ?? null);
    });
  });
  return csv(COLUMNS, rows);
}
