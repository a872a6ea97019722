/** The names of the figures that every ruleset has. */

const RATES = ['winRate', 'score', 'drawRate', 'timeoutRate', 'faintRate', 'oneShotRate', 'faintedBeforeActingRate'];
const COUNTS = ['rounds', 'posts', 'damageDealt', 'damageTaken', 'hpLeft'];

export const METRICS = [...RATES, ...COUNTS.flatMap((name) => [`${name}.mean`, `${name}.median`, `${name}.p95`])];

/** The counts whose distributions a baseline records. */
export const DRIFT_COUNTS = ['rounds', 'damageDealt', 'damageTaken'] as const;

/** What is watched for drift. A `shape` is the share of battles at or below each of a few recorded values. */
export const DRIFT_METRICS = [
  'winRate',
  'score',
  'drawRate',
  'timeoutRate',
  ...DRIFT_COUNTS.flatMap((name) => [`${name}.mean`, `${name}.shape`]),
];

/** Whether it is a share of battles, from 0 to 1. */
export function isRate(metric: string): boolean {
  return RATES.includes(metric) || metric.endsWith('.shape');
}
