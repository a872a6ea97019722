/** Variants side by side. */
import { sum } from 'simple-statistics';
import { rate, score } from '../../stats/intervals.js';
import { rootMeanSquare } from '../../stats/paired.js';
import { rankAgreement } from '../../stats/rank-agreement.js';
import type { Distribution } from '../../stats/types.js';
import type { Session } from '../session.js';
import { draftDifferences, judge, type RawDifference } from './differences.js';
import { changesOf, provenanceOfAll, type Entrant } from './entrants.js';
import { lanesOf, playRoster } from './play.js';
import { isProbed, LEVEL_GAPS, playProbes, probeBattles, probeLevel, PROBES, type ExperimentRecord } from './probes.js';
import type { CompareResults, RatedBuild, RulingResult, VariantResult } from './results.js';
import type { Flip } from './rulings.js';
import { rateBuilds } from './standings.js';
import { isPaired, lengthOf, yardsticksFor, type Measured, type Yardstick } from './yardsticks.js';

export const DEFAULT_MARGIN = 0.02;

export interface Comparison {
  /** The base first. */
  entrants: readonly Entrant[];
  margin?: number;
  /** Leaves out the experiments on first moves, skill, types and levels. */
  quick?: boolean;
  /** The rulings that the entrants flip, if that is what they are. */
  flips?: readonly Flip[];
  /** Besides the base's own. */
  warnings?: readonly string[];
}

function variantResult(
  variant: Measured,
  sticks: Yardstick[],
  builds: RatedBuild[],
  drafts?: RawDifference[],
): VariantResult {
  const { entrant, setups, tallies, battles } = variant;
  const { name, scenario, refits, unfielded } = entrant;
  const readings = sticks.map((stick) => [stick.name, stick.read(variant)] as const);
  const moves = drafts?.filter(({ what }) => what.a !== undefined).map(({ gap }) => gap) ?? [];
  const paired = isPaired(variant);
  const lengthIn = (unit: 'rounds' | 'posts'): Distribution => {
    const pooled = lengthOf(variant, unit);
    // The pooled interval would count the gaps between matchups as chance.
    const { low, high } = readings.find(([key]) => key === `${unit}.mean`)?.[1] ?? pooled.intervals.mean;
    return { ...pooled, intervals: { ...pooled.intervals, mean: { low, high } } };
  };
  return {
    name,
    ruleset: scenario.ruleset.id,
    credit: scenario.ruleset.credit,
    tactics: scenario.tactics,
    changes: changesOf(entrant.overlay),
    paired,
    battles,
    metrics: Object.fromEntries(readings.flatMap(([key, value]) => (value === undefined ? [] : [[key, value]]))),
    rounds: lengthIn('rounds'),
    posts: scenario.ruleset.engine.outcomesOnly ? null : lengthIn('posts'),
    levelCurve: LEVEL_GAPS.flatMap((gap) => {
      const probe = variant.probes.get(`levelGapScore.${gap}`);
      return probe ? [{ gap, score: score(probe) }] : [];
    }),
    builds: builds.toSorted((x, y) => y.score.value - x.score.value),
    matchups: setups.map(({ sides: [a, b] }, i) => ({ a: a.name, b: b.name, score: score(tallies[i]) })),
    shift: moves.length > 0 ? rootMeanSquare(moves) : null,
    changedRate: drafts && paired ? rate(sum(tallies.map(({ changed }) => changed)), battles * setups.length) : null,
    refits,
    unfielded,
  };
}

function agreementOf(
  variants: VariantResult[],
  builds: RatedBuild[][],
  everyPair: boolean,
): CompareResults['agreement'] {
  const scores = builds.map((own) => own.map((build) => build.score));
  if (scores[0].length < 3) return [];
  return variants.flatMap(({ name, changedRate }, i) =>
    variants.slice(0, everyPair ? i : Math.min(1, i)).map(({ name: against }, j) => ({
      variant: name,
      against,
      tau: j === 0 && changedRate?.value === 0 ? { value: 1, low: 1, high: 1 } : rankAgreement(scores[j], scores[i]),
    })),
  );
}

function rankRulings(flips: readonly Flip[], variants: VariantResult[]): RulingResult[] {
  return flips
    .flatMap((flip, i) => {
      const { shift, changedRate } = variants[i + 1];
      return shift && changedRate ? [{ ...flip, shift, changedRate }] : [];
    })
    .sort((x, y) => y.shift.value - x.shift.value || y.changedRate.value - x.changedRate.value);
}

export async function compareIn(session: Pick<Session, 'play' | 'expect'>, plan: Comparison): Promise<CompareResults> {
  const { entrants, flips, margin = DEFAULT_MARGIN } = plan;
  const { lanes, sameRoster, leftOut } = lanesOf(entrants);
  const { scenario } = entrants[0];
  const probeless = !entrants.some((entrant) => isProbed(entrant.scenario));
  const level = plan.quick || flips || probeless ? null : probeLevel(scenario);
  const main = sum(lanes.map(({ battles, setups, reversed }) => battles * (setups.length + reversed.length)));
  const extra = level === null ? 0 : Math.round(PROBES * sum(lanes.map(probeBattles)));
  session.expect(main + extra);
  const played = await playRoster(session, lanes);
  session.expect(extra, 'First moves, skill, types and levels');
  const probes = level === null ? [] : await playProbes(session, lanes, level);
  const measured = played.map((lane, i): Measured => ({
    ...lane,
    probes: probes.at(i) ?? new Map<string, ExperimentRecord>(),
  }));

  const sticks = yardsticksFor(measured);
  const [base, ...others] = measured;
  const drafts = others.map((other) => draftDifferences(base, other, { sticks, margin, sameRoster }));
  const builds = measured.map(rateBuilds);
  const variants = measured.map((each, i) => variantResult(each, sticks, builds[i], i > 0 ? drafts[i - 1] : undefined));
  const extraBattles = sum(probes.flatMap((own) => [...own.values()].map(({ battles }) => battles)));

  return {
    ...provenanceOfAll(entrants, plan.warnings),
    // The flag makes the same variants again.
    ...(flips && { scenario: scenario.document }),
    command: 'compare',
    flags: [
      ...(flips ? ['--rulings'] : plan.quick ? ['--quick'] : []),
      ...(margin === DEFAULT_MARGIN ? [] : [`--margin ${margin}`]),
    ],
    battles: main + extraBattles,
    extraBattles,
    margin,
    sameRoster,
    leftOut: leftOut.map(({ sides: [a, b] }) => ({ a: a.name, b: b.name })),
    probeLevel: level,
    metricKinds: sticks.map(({ name, label, unit, meaning }) => ({ name, label, unit, meaning })),
    variants,
    differences: judge(drafts.flat()),
    agreement: sameRoster ? agreementOf(variants, builds, !flips) : [],
    ...(flips && { rulings: rankRulings(flips, variants) }),
  };
}
