import type { CompareResults } from '../../analysis/compare/results.js';
import { csv, type Cell } from '../kit/csv.js';
import { strongestCsv } from './strongest/csv.js';

const COLUMNS = [
  ...['variant', 'ruleset', 'metric', 'build', 'a', 'b', 'value', 'value.low', 'value.high', 'against'],
  ...['difference', 'difference.low', 'difference.high', 'p', 'significant', 'effectSize', 'verdict'],
  ...['general.low', 'general.high', 'general.significant'],
];

/** A row for each figure of each variant, with its difference from the base. */
export function compareCsv({ variants, differences, strongest }: CompareResults): string {
  if (strongest) return strongestCsv(strongest);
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
