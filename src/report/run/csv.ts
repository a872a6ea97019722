import type { MatchupResult, RunResults, SideResult } from '../../analysis/run/results.js';
import type { Distribution } from '../../stats/types.js';
import { csv, estimateFields, fieldsCsv, type CsvField } from '../kit/csv.js';
import { figureOf } from '../kit/estimates.js';

function distributionFields(name: string, distribution: Distribution | undefined): CsvField[] {
  if (!distribution) return [];
  return (['mean', 'median', 'p95'] as const).flatMap((figure) =>
    estimateFields(`${name}.${figure}`, figureOf(distribution, figure)),
  );
}

function sideFields(prefix: string, side: SideResult, results: RunResults): CsvField[] {
  return [
    ...(['damageDealt', 'damageTaken', 'hpLeft'] as const).flatMap((name) =>
      distributionFields(prefix + name, side[name]),
    ),
    ...(['faintRate', 'oneShotRate', 'faintedBeforeActingRate'] as const).flatMap((name) =>
      side[name] ? estimateFields(prefix + name, side[name]) : [],
    ),
    ...results.eventKinds.flatMap(({ id }) => estimateFields(`${prefix}events.${id}`, side.eventRates[id])),
  ];
}

function fields(matchup: MatchupResult, results: RunResults): CsvField[] {
  return [
    ...(['a', 'b', 'battles', 'wins', 'losses', 'draws', 'timeouts', 'turns'] as const).map((name): CsvField => [
      name,
      matchup[name] ?? null,
    ]),
    ...(['winRate', 'score', 'drawRate', 'timeoutRate'] as const).flatMap((name) =>
      estimateFields(name, matchup[name]),
    ),
    ...distributionFields('rounds', matchup.rounds),
    ...distributionFields('posts', matchup.posts),
    ...sideFields('', matchup.sides.a, results),
    ...sideFields('b.', matchup.sides.b, results),
    ['playRange.low', matchup.playRange?.low ?? null],
    ['playRange.high', matchup.playRange?.high ?? null],
  ];
}

/** One row a matchup. Metrics are from `a`'s side, unless their name begins with `b.`. */
export function runCsv(results: RunResults): string {
  const rows = results.matchups.map((matchup) => fields(matchup, results));
  return rows.length > 0 ? fieldsCsv(rows) : csv(['a', 'b'], []);
}
