/** Plays the battles of a baseline. */
import { LIMITS } from '../../scenario/limits.js';
import { DRIFT_COUNTS } from '../../scenario/resolve/metric-names.js';
import type { Scenario } from '../../scenario/resolve/scenario.js';
import type { Engine, Setup } from '../../sim/battle.js';
import { matchupKey } from '../../sim/jobs.js';
import { mergeTallies, type Tally } from '../../sim/tally.js';
import { widestVariance } from '../../stats/sequential.js';
import { histogramOf, readMetric, shareAtMost } from '../metrics.js';
import type { RecordedMatchup, RecordedScenario, Spread } from './baseline.js';
import { DRIFT_RATES, toleranceOf, type Allowance } from './drift.js';
import type { GateSession } from './gate.js';
import { byText, simulatedOf } from './simulated.js';

/** A baseline's standard errors are this many times smaller than their tolerances. */
const FINER = 12;
const PERCENTILES = [0.1, 0.5, 0.9];
/** A mean with a long tail gets at most this many times the battles of an even win rate. */
const LONG_TAIL = 4;

const rounded = (value: number, digits: number): number => Number(value.toFixed(digits));

function spreadOf(engine: Engine, tally: Tally, name: string): Spread {
  const { value, variance } = readMetric(engine, tally, `${name}.mean`);
  const histogram = histogramOf(tally, name);
  const marks = PERCENTILES.map((percentile) => {
    let seen = 0;
    return histogram.find(([, times]) => (seen += times) >= percentile * tally.battles)?.[0] ?? 0;
  });
  return {
    mean: rounded(value, 4),
    sd: rounded(Math.sqrt(variance), 3),
    atMost: [...new Set(marks)].map((mark) => [mark, rounded(shareAtMost(histogram, mark), 4)]),
  };
}

function recordOf(engine: Engine, { sides }: Setup, tally: Tally): RecordedMatchup {
  const [winRate, score, drawRate, timeoutRate] = DRIFT_RATES.map((metric) =>
    rounded(readMetric(engine, tally, metric).value, 6),
  );
  const [rounds, damageDealt, damageTaken] = DRIFT_COUNTS.map((name) => spreadOf(engine, tally, name));
  const [a, b] = sides.map(({ name }) => name);
  const outcomes = { a, b, battles: tally.battles, winRate, score, drawRate, timeoutRate, rounds };
  return engine.outcomesOnly ? outcomes : { ...outcomes, damageDealt, damageTaken };
}

function battlesNeeded(record: RecordedMatchup, allowance: Allowance): number {
  const size = (variance: number, tolerance: number | null): number =>
    tolerance === null ? 0 : variance * (FINER / tolerance) ** 2;
  const rates = DRIFT_RATES.map((metric) => {
    const tolerance = toleranceOf(allowance, metric);
    return size(widestVariance(record[metric] - (tolerance ?? 0), record[metric] + (tolerance ?? 0)), tolerance);
  });
  const counts = DRIFT_COUNTS.flatMap((name) => {
    const spread = record[name];
    if (!spread) return [];
    const { mean, sd } = spread;
    const most = allowance.tolerances.has(`${name}.mean`) ? Infinity : size(LONG_TAIL / 4, allowance.tolerance);
    return [
      Math.min(most, size(sd ** 2, toleranceOf(allowance, `${name}.mean`, mean))),
      size(0.25, toleranceOf(allowance, `${name}.shape`)),
    ];
  });
  return Math.min(LIMITS.battles, Math.ceil(Math.max(...rates, ...counts) / 100) * 100);
}

/** Plays `battles` of each matchup or, without it, as many as a first few show that the tolerance needs. */
export async function recordScenario(
  player: GateSession,
  name: string,
  scenario: Scenario,
  tolerance: number,
  battles?: number,
): Promise<RecordedScenario> {
  const { seed, matchups, checks, ruleset } = scenario;
  const allowance = { tolerance, tolerances: checks.tolerances };
  const first = battles ?? Math.max(500, Math.ceil(1 / tolerance ** 2));
  // On dice of its own, since the gate counts the baseline's error as independent of its own.
  const contests = matchups.map((setup) => ({
    key: `baseline ${matchupKey(setup)}`,
    arms: [setup],
    from: 0,
    to: first,
  }));
  player.expect(first * matchups.length, 'Recording');
  const tallies = (await player.play(contests, seed, true)).map(([tally]) => tally);
  const records = (): RecordedMatchup[] => matchups.map((setup, at) => recordOf(ruleset.engine, setup, tallies[at]));

  const more = records()
    .map((record, at) => ({ ...contests[at], at, from: first, to: battles ?? battlesNeeded(record, allowance) }))
    .filter(({ to }) => to > first);
  if (more.length > 0) {
    const played = await player.play(more, seed, true);
    more.forEach(({ at }, i) => (tallies[at] = mergeTallies(tallies[at], played[i][0])));
  }
  const sorted = records().sort((x, y) => byText(x.a, y.a) || byText(x.b, y.b));
  return { name, seed, simulated: simulatedOf(scenario), matchups: sorted };
}
