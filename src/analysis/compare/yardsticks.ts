/** What is measured of each variant, and how each figure differs between two. */
import { mean, standardDeviation, sum } from 'simple-statistics';
import { isMeasured } from '../../scenario/resolve/metric-names.js';
import type { Engine, EventKind } from '../../sim/battle.js';
import { battleMeasure, eventMeasure, mergeHistograms, type BattleMeasure, type Tally } from '../../sim/tally.js';
import { aFighter } from '../../sim/words.js';
import { distribution } from '../../stats/distribution.js';
import { score, Z } from '../../stats/intervals.js';
import { estimateOf, type Figure } from '../../stats/jackknife.js';
import { batchedDifference, batchedFigure, differenceOfMeans, unseenIn } from '../../stats/paired.js';
import type { Batched, Moments } from '../../stats/paired.js';
import type { Distribution, Estimate } from '../../stats/types.js';
import { readAverage, sumsOf } from '../metrics.js';
import { detailOf } from '../run/matchup-result.js';
import type { BatchCounts } from './counts.js';
import type { PlayedLane, RosterTallies } from './play.js';
import { LEVEL_GAPS, type ExperimentRecord } from './probes.js';
import type { MetricKind } from './results.js';
import { fixturesOf, scoresOf } from './standings.js';

export interface Measured extends PlayedLane {
  probes: Map<string, ExperimentRecord>;
}

/** A difference before it is judged. */
export interface Gap extends Figure {
  /** Where it is not the figure's own. */
  interval?: Estimate;
  /** The battles that ended otherwise, where these are not the roster's. */
  changed?: number;
}

export interface Yardstick extends MetricKind {
  /** Null if it could not be measured, and nothing if the ruleset has no such thing. */
  read(variant: Measured): Estimate | null | undefined;
  /** Asked only of two that could both be read. */
  gap(base: Measured, other: Measured): Gap;
  /** Its value in each matchup, for a claim about the rules. */
  byMatchup?(variant: Measured): (number | null)[];
  /** The standard deviation of one battle, for a unit that is not a share. */
  spread?(variant: Measured): number;
}

const engineOf = ({ entrant }: PlayedLane): Engine => entrant.scenario.ruleset.engine;
const battlesIn = ({ battles, setups }: PlayedLane): number => battles * setups.length;
const kind = (name: string, label: string, meaning: string, unit: MetricKind['unit'] = 'share'): MetricKind => ({
  name,
  label,
  unit,
  meaning,
});

export const isPaired = ({ group }: PlayedLane): boolean => group === 0;

export function momentsOf(variant: PlayedLane, tally: Tally, metric: string, side: 0 | 1 = 0): Moments {
  const [total, squares] = sumsOf(engineOf(variant), tally, metric, { side });
  return { count: tally.battles, sum: total, squares };
}

export function lengthOf({ tallies }: PlayedLane, name: 'rounds' | 'posts'): Distribution {
  return distribution(tallies.map((tally) => detailOf(tally)[name]).reduce(mergeHistograms));
}

function average(variant: PlayedLane, metric: string): Estimate {
  const parts = variant.tallies.map((tally) => ({ tally, view: { side: 0 as const } }));
  const { value, low, high } = readAverage(engineOf(variant), parts, metric);
  return { value, low, high };
}

/** One number from every battle, whose gaps on shared dice are tallied exactly. */
function tallied(metric: MetricKind, measure: BattleMeasure): Yardstick {
  const moments = (variant: PlayedLane): Moments[] =>
    variant.tallies.map((tally) => momentsOf(variant, tally, metric.name));
  const gapSquares = (tally: Tally): number =>
    detailOf(tally).gapSquares[battleMeasure(measure)] / (measure === 'points' ? 4 : 1);
  return {
    ...metric,
    read: (variant) => average(variant, metric.name),
    gap: (base, other) =>
      differenceOfMeans(moments(base), moments(other), isPaired(other) ? other.tallies.map(gapSquares) : undefined),
    // Which side is listed first says nothing about the rules.
    ...(measure !== 'points' &&
      measure !== 'win' && { byMatchup: (variant) => moments(variant).map((each) => each.sum / each.count) }),
  };
}

function lengths(name: 'rounds' | 'posts', label: string, what: string): Yardstick[] {
  const spread = (variant: PlayedLane): number => lengthOf(variant, name).sd;
  const quantile = (metric: MetricKind): Yardstick => ({
    ...metric,
    spread,
    read: (variant) => average(variant, metric.name),
    // A quantile of whole numbers moves in steps, so its difference is bounded by the ends of the two intervals.
    gap(base, other) {
      const [was, is] = [average(base, metric.name), average(other, metric.name)];
      const interval = { value: is.value - was.value, low: is.low - was.high, high: is.high - was.low };
      const { value, low, high } = interval;
      return { value, error: (value > 0 ? value - low : high - value) / Z, degrees: battlesIn(base), interval };
    },
  });
  return [
    { ...tallied(kind(`${name}.mean`, `${label}, mean`, `The mean of ${what}.`, name), name), spread },
    quantile(kind(`${name}.median`, `${label}, median`, 'Half of all battles take no more.', name)),
    quantile(kind(`${name}.p95`, `${label}, 95th percentile`, 'One battle in twenty takes more.', name)),
  ];
}

/** Any figure of the roster's counts. Its error comes from leaving out each batch in turn. */
function batched(
  metric: MetricKind,
  of: (counts: readonly BatchCounts[], variant: PlayedLane) => number | null,
  rosterOf = (variant: PlayedLane): RosterTallies => variant,
): Yardstick {
  const figure = (variant: PlayedLane): Batched | null => {
    const { counts, without } = rosterOf(variant);
    const value = of(counts, variant);
    return value === null ? null : { value, without: without.map((sample) => of(sample, variant) ?? value) };
  };
  return {
    ...metric,
    read(variant) {
      const own = figure(variant);
      if (!own) return null;
      const { value, low, high } = estimateOf(batchedFigure(own, unseenIn(battlesIn(variant))));
      return { value, low: Math.max(0, low), high: metric.unit === 'share' ? Math.min(1, high) : high };
    },
    gap(base, other) {
      const [was, is] = [figure(base), figure(other)];
      if (!was || !is) throw new Error(`${metric.name} was not measured.`);
      return batchedFigure(batchedDifference(was, is), unseenIn(battlesIn(base)));
    },
  };
}

/** The mean over the matchups of a figure of each. A matchup in which it is not a number is left out. */
function averaged(
  metric: MetricKind,
  of: (counts: BatchCounts, variant: PlayedLane, matchup: number) => number,
): Yardstick {
  const each = (counts: readonly BatchCounts[], variant: PlayedLane): (number | null)[] =>
    counts.map((own, i) => of(own, variant, i)).map((value) => (Number.isNaN(value) ? null : value));
  const whole = (counts: readonly BatchCounts[], variant: PlayedLane): number | null => {
    const values = each(counts, variant).filter((value) => value !== null);
    return values.length > 0 ? mean(values) : null;
  };
  return { ...batched(metric, whole), byMatchup: (variant) => each(variant.counts, variant) };
}

function probed(metric: MetricKind): Yardstick {
  const moments = ({ battles, wins, losses }: ExperimentRecord): Moments[] => {
    const halves = battles - wins - losses;
    return [{ count: battles, sum: wins + halves / 2, squares: wins + halves / 4 }];
  };
  return {
    ...metric,
    read({ probes }) {
      const probe = probes.get(metric.name);
      return probe ? score(probe) : null;
    },
    gap(base, other) {
      const [was, is] = [base.probes.get(metric.name), other.probes.get(metric.name)];
      if (!was || !is) throw new Error(`${metric.name} was not measured.`);
      const gaps = isPaired(other) ? [is.gapSquares] : undefined;
      return { ...differenceOfMeans(moments(was), moments(is), gaps), changed: is.changed };
    },
  };
}

function event({ id, label }: EventKind): Yardstick {
  const indexIn = (variant: PlayedLane): number => engineOf(variant).events.findIndex((each) => each.id === id);
  const stick = averaged(
    kind(`events.${id}`, label, 'For one side in one battle.', 'count'),
    ({ events, battles }, variant) => events[indexIn(variant)] / 2 / battles,
  );
  return {
    ...stick,
    read: (variant) => (indexIn(variant) < 0 ? undefined : stick.read(variant)),
    spread(variant) {
      const measures = [0, 1].map((side) => eventMeasure(indexIn(variant), side));
      const moment = (key: 'sums' | 'squares'): number =>
        sum(variant.tallies.flatMap((tally) => measures.map((i) => detailOf(tally)[key][i]))) / 2 / battlesIn(variant);
      return Math.sqrt(Math.max(0, moment('squares') - moment('sums') ** 2));
    },
  };
}

/** `fighter` comes with its article. */
const fixedFor = (fighter: string, forum: boolean): Yardstick[] => [
  tallied(kind('score', 'First side’s score', 'Its wins, with draws and timeouts as half.'), 'points'),
  tallied(kind('winRate', 'First side wins', 'The share of battles that the side listed first wins.'), 'win'),
  ...lengths('rounds', 'Rounds', 'the round in which a battle ends'),
  ...(forum
    ? lengths('posts', 'Forum posts', 'the posts that a battle would take on a forum')
    : lengths('posts', 'Turns', 'the turns that a battle takes')),
  tallied(kind('timeoutRate', 'Timeouts', 'Battles that reach maxRounds.'), 'timeout'),
  tallied(kind('drawRate', 'Draws', 'Battles that end with no winner, timeouts apart.'), 'draw'),
  probed(kind('firstMoverScore', 'Moving first', 'The score of the side that moves first, when a build meets itself.')),
  probed(
    kind(
      'typeAdvantageScore',
      'A favourable type',
      'The score of Fire against Grass, Grass against Water and Water against Fire.',
    ),
  ),
  ...LEVEL_GAPS.map((gap) =>
    probed(
      kind(
        `levelGapScore.${gap}`,
        `${gap} level${gap === 1 ? '' : 's'} up`,
        `The score of ${fighter} against its twin of a lower level.`,
      ),
    ),
  ),
  probed(kind('skillScore', 'Playing well', 'The score of greedy against random play, when a build meets itself.')),
  averaged(
    kind('upsetRate', 'The weaker side wins', 'Battles won by the side that wins a matchup less often.'),
    ({ wins, losses, battles }, { setups }, i) =>
      setups[i].sides[0].name === setups[i].sides[1].name ? NaN : Math.min(wins, losses) / battles,
  ),
  averaged(
    kind('oneShotRate', 'One-hit knockouts', `The chance that a side loses ${fighter} from full HP to one hit.`),
    ({ oneShot, battles }) => oneShot / 2 / battles,
  ),
  averaged(
    kind('faintedBeforeActingRate', 'Out before acting', `The chance that a side loses ${fighter} that never acted.`),
    ({ faintedBeforeActing, battles }) => faintedBeforeActing / 2 / battles,
  ),
  averaged(
    kind('comebackRate', 'Comebacks', 'Battles won by a side that had trailed by a third of its HP.'),
    ({ comeback, battles }) => comeback / battles,
  ),
  averaged(
    kind('turnsLostRate', 'Turns lost', `The share of turns in which ${fighter} is unable to act.`),
    ({ turnsLost, turns }) => turnsLost / turns,
  ),
  averaged(kind('hitRate', 'Hit rate', 'The share of attacks that hit.'), ({ hits, misses }) => hits / (hits + misses)),
  averaged(
    kind('hitShare', 'Damage per hit', 'As a share of the target’s maximum HP, up to all of it.'),
    ({ hitPercents, damagingHits }) => hitPercents / 100 / damagingHits,
  ),
  batched(
    kind('scoreSpread', 'Spread of scores', 'The standard deviation of the builds’ scores: 0 is an even roster.'),
    (counts, { bothOrders }) => {
      const scores = scoresOf(fixturesOf(bothOrders.setups), counts);
      return scores.length > 2 ? standardDeviation(scores) : null;
    },
    ({ bothOrders }) => bothOrders,
  ),
];

/** What comes of the outcomes alone, besides the metrics that `run` has too. */
const OF_OUTCOMES = /^(upsetRate|scoreSpread)$/;

/** What an engine does not tell is tallied as 0, which is no figure. */
function whereMeasured(stick: Yardstick): Yardstick {
  const told = (variant: PlayedLane): boolean =>
    OF_OUTCOMES.test(stick.name) || isMeasured(engineOf(variant), stick.name);
  return { ...stick, read: (variant) => (told(variant) ? stick.read(variant) : null) };
}

/** Across rulesets the only event that means the same is a death. */
export function yardsticksFor(variants: readonly PlayedLane[]): Yardstick[] {
  const mixed = variants.some((variant) => engineOf(variant) !== engineOf(variants[0]));
  const events = variants.flatMap((variant) => engineOf(variant).events).filter(({ id }) => !mixed || id === 'death');
  const { words } = variants[0].entrant.scenario.ruleset;
  const fixed = fixedFor(words ? aFighter(words) : 'a Pokémon', !words);
  return [...fixed.map(whereMeasured), ...[...new Map(events.map((each) => [each.id, each])).values()].map(event)];
}
