/** A run's scores while its battles are still coming in, and how they differ from an earlier scenario's. */
import { sum } from 'simple-statistics';
import type { Scenario } from '../../scenario/resolve/scenario.js';
import { inBothOrders } from '../../scenario/resolve/seats.js';
import { costOf } from '../../sim/dispatch.js';
import { fold } from '../../sim/fingerprint.js';
import { matchupKey, type Contest } from '../../sim/jobs.js';
import { hypot } from '../../sim/math.js';
import type { Tally } from '../../sim/tally.js';
import { rate, score, Z } from '../../stats/intervals.js';
import { normalTail } from '../../stats/normal.js';
import { firstLook } from '../../stats/precision.js';
import type { Estimate } from '../../stats/types.js';
import type { Session } from '../session.js';
import { rank, summariseBuilds } from './ranking.js';

export interface PreviewRow {
  /** A matchup's two sides, or the one that is ranked. */
  names: string[];
  score: Estimate;
  /** Of a matchup. */
  timeoutRate?: Estimate;
  /** Equal for two rows whose battles are the same ones. */
  fingerprint: string;
}

export interface Preview {
  matchups: PreviewRow[];
  /** Best first. */
  ranking: PreviewRow[];
  battles: { done: number; total: number };
}

/** The work of the first look, in plain duels, and the fewest battles that a look adds to a matchup. */
const [FIRST_LOOK, FEWEST] = [200, 4];
/** What a look should take. Where the looks fall changes no tally, so they may go by the clock. */
const LOOK_MILLISECONDS = 700;
const MOST_GROWTH = 4;
/** A change is judged afresh at every look, and the chance of a false alarm is shared among about so many. */
const [FALSE_ALARM, LOOKS] = [0.05, 10];

function fingerprintOf(text: string): string {
  const words = new Int32Array(4);
  for (let at = 0; at < text.length; at++) fold(words, text.charCodeAt(at));
  return words.subarray(2).join();
}

/** One matchup's battles, which two versions of a scenario share if an edit has not touched it. */
interface Series {
  contest: Contest;
  seed: number;
  fingerprint: string;
  reached: number;
  tally?: Tally;
}

async function seriesOf(session: Session, scenario: Scenario, known: Map<string, Series>): Promise<Series[]> {
  const { seed, precision } = scenario;
  const to = precision === null ? scenario.battles : firstLook(precision);
  const setups = await session.practise(inBothOrders(scenario), seed);
  const ground = fingerprintOf(JSON.stringify([seed, to, { ...setups[0], sides: undefined }]));
  return setups.map((setup) => {
    const fingerprint = fingerprintOf(ground + JSON.stringify(setup.sides));
    const contest = { key: matchupKey(setup), arms: [setup], from: 0, to };
    const series = known.get(fingerprint) ?? {
      contest,
      seed,
      fingerprint,
      reached: session.reach(contest, seed, true),
    };
    known.set(fingerprint, series);
    return series;
  });
}

function previewOf(scenario: Scenario, all: readonly Series[]): Preview {
  const played = all.flatMap(({ contest, fingerprint, tally }) => {
    const [a, b] = contest.arms[0].sides;
    return tally ? { a: a.name, b: b.name, fingerprint, ...tally } : [];
  });
  const written = played.slice(0, scenario.matchups.length);
  const reversed = scenario.reversed ? played.slice(written.length) : undefined;
  const printOf = (name: string): string =>
    fingerprintOf(played.flatMap(({ a, b, fingerprint }) => (a === name || b === name ? fingerprint : [])).join());
  return {
    matchups: written.map((row) => ({
      names: [row.a, row.b],
      score: score(row),
      timeoutRate: rate(row.timeouts, row.battles),
      fingerprint: row.fingerprint,
    })),
    ranking: rank(scenario, summariseBuilds(scenario), written, reversed).map(({ name, score }) => ({
      names: [name],
      score,
      fingerprint: printOf(name),
    })),
    battles: { done: sum(played.map(({ battles }) => battles)), total: sum(all.map(({ contest }) => contest.to)) },
  };
}

/** Plays the runs of some scenarios side by side, calling `show` after each look. The session must have a cache. */
export async function previewIn(
  session: Session,
  scenarios: readonly Scenario[],
  show: (previews: Preview[]) => void,
): Promise<void> {
  const known = new Map<string, Series>();
  const runs: Series[][] = [];
  for (const scenario of scenarios) runs.push(await seriesOf(session, scenario, known));
  let open = [...known.values()];
  for (
    let size = FIRST_LOOK / costOf(open[0].contest.arms);
    open.length > 0;
    open = open.filter(({ reached, contest }) => reached < contest.to)
  ) {
    // Those that have had fewest catch up first.
    const least = open.reduce((fewest, { reached }) => Math.min(fewest, reached), Infinity);
    const behind = open.filter(({ reached }) => reached <= 2 * least).length;
    const level = least + Math.max(FEWEST, Math.ceil(size / behind));
    const due = open.filter(({ reached, tally }) => reached < level || !tally);
    for (const series of due) series.reached = Math.max(series.reached, Math.min(level, series.contest.to));
    const started = performance.now();
    for (const seed of new Set(due.map((series) => series.seed))) {
      const own = due.filter((series) => series.seed === seed);
      const wave = own.map(({ contest, reached }) => ({ ...contest, to: reached }));
      (await session.play(wave, seed, true)).forEach(([tally], at) => (own[at].tally = tally));
    }
    size *= Math.min(MOST_GROWTH, LOOK_MILLISECONDS / (performance.now() - started + 1));
    show(scenarios.map((scenario, at) => previewOf(scenario, runs[at])));
  }
}

export interface Shift {
  before: Estimate;
  gap: Estimate;
  /** `same`: the edit touched none of its battles. */
  verdict: 'same' | 'real' | 'unclear';
}

/** For each row, how it has moved; nothing for one that is new. The two are taken as unrelated, which errs towards `unclear`. */
export function shiftsOf(before: readonly PreviewRow[], after: readonly PreviewRow[]): (Shift | undefined)[] {
  const earlier = new Map(before.map((row) => [JSON.stringify(row.names), row]));
  const pairs = after.map((row) => [earlier.get(JSON.stringify(row.names)), row] as const);
  const touched = pairs.filter(([was, is]) => was && was.fingerprint !== is.fingerprint).length;
  return pairs.map(([was, is]) => {
    if (!was) return undefined;
    if (was.fingerprint === is.fingerprint)
      return { before: is.score, gap: { value: 0, low: 0, high: 0 }, verdict: 'same' };
    // Newcombe's interval, which keeps its coverage near 0 and 1.
    const [a, b] = [was.score, is.score];
    const value = b.value - a.value;
    const [down, up] = [hypot(b.value - b.low, a.high - a.value), hypot(b.high - b.value, a.value - a.low)];
    const errors = Math.abs(value) / ((value > 0 ? down : up) / Z);
    const real = 2 * normalTail(errors) < FALSE_ALARM / (touched * LOOKS);
    return { before: a, gap: { value, low: value - down, high: value + up }, verdict: real ? 'real' : 'unclear' };
  });
}
