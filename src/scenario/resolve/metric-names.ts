/** The names of the figures that every ruleset has. */
import type { Engine } from '../../sim/battle.js';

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

/** A game that is one function tells only its outcome, its rounds and its events. */
export function isMeasured({ outcomesOnly }: Pick<Engine, 'outcomesOnly'>, metric: string): boolean {
  return !outcomesOnly || /^(winRate|score|drawRate|timeoutRate|rounds\..*|events\..*)$/.test(metric);
}
