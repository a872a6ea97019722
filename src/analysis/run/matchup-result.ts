/** Turns a matchup's tally into rates and distributions. */
import { Outcome, type Engine, type Option, type Seat, type Setup } from '../../sim/battle.js';
import {
  eventMeasure,
  mergeHistograms,
  sideMeasure,
  type Detail,
  type Histogram,
  type HpTally,
  type MemberTally,
  type OptionTally,
  type Tally,
} from '../../sim/tally.js';
import { distribution } from '../../stats/distribution.js';
import { meanCount, rate, score, share } from '../../stats/intervals.js';
import type { Distribution, Estimate } from '../../stats/types.js';
import { outcomeName } from '../replay/replay.js';
import type * as Results from './results.js';

export function detailOf(tally: Tally): Detail {
  if (tally.detail === undefined) throw new Error('These battles were played without detail.');
  return tally.detail;
}

const distributionOrNull = (histogram: Histogram): Distribution | null =>
  histogram.length > 0 ? distribution(histogram) : null;
const hitRate = (hits: number, misses: number): Estimate | null =>
  hits + misses > 0 ? rate(hits, hits + misses) : null;

function hpResult({ damageDealt, damageTaken, hpLeft }: HpTally): Results.HpResult {
  return {
    damageDealt: distribution(damageDealt),
    damageTaken: distribution(damageTaken),
    hpLeft: distribution(hpLeft),
  };
}

function faintRates(battles: number, fainted: number, oneShot: number, beforeActing: number): Results.FaintRates {
  return {
    faintRate: rate(fainted, battles),
    oneShotRate: rate(oneShot, battles),
    faintedBeforeActingRate: rate(beforeActing, battles),
  };
}

function optionResult({ name, kind }: Option, tally: OptionTally, battles: number): Results.OptionResult {
  const { uses, hits, misses } = tally;
  return {
    name,
    kind,
    uses,
    usesPerBattle: meanCount(uses, tally.useSquares, battles),
    usedRate: rate(tally.battles, battles),
    hits,
    misses,
    hitRate: hitRate(hits, misses),
    damage: distributionOrNull(tally.damage),
  };
}

function memberResult(engine: Engine, seat: Seat, tally: MemberTally, battles: number): Results.MemberResult {
  const { fainted, oneShot, faintedBeforeActing, turns, options } = tally;
  const total = (key: 'hits' | 'misses'): number => options.reduce((sum, option) => sum + option[key], 0);
  const statuses = engine.statuses.flatMap((name, i) => {
    const part = tally.statusTurns[i];
    const sums = {
      part,
      whole: turns,
      partSquares: tally.statusSquares[i],
      wholeSquares: tally.turnSquares,
      products: tally.statusProducts[i],
    };
    return part > 0 ? [{ name, turns: part, uptime: share(sums, battles) }] : [];
  });
  return {
    name: seat.name,
    side: seat.side === 0 ? 'a' : 'b',
    maxHp: seat.maxHp,
    fainted,
    oneShot,
    faintedBeforeActing,
    turns,
    ...faintRates(battles, fainted, oneShot, faintedBeforeActing),
    ...hpResult(tally),
    hitRate: hitRate(total('hits'), total('misses')),
    damagePerHit: distributionOrNull(options.map(({ damage }) => damage).reduce(mergeHistograms, [])),
    statuses,
    options: seat.options.map((option, i) => optionResult(option, options[i], battles)),
  };
}

function sideResult(
  engine: Engine,
  { sums, squares, sides }: Detail,
  side: number,
  battles: number,
): Results.SideResult {
  const [fainted, oneShot, beforeActing] = (['faint', 'oneShot', 'faintedBeforeActing'] as const).map(
    (name) => sums[sideMeasure(name, side)],
  );
  const perBattle = (measure: number): Estimate => meanCount(sums[measure], squares[measure], battles);
  const eventRates = Object.fromEntries(
    engine.events.map(({ id }, event) => [id, perBattle(eventMeasure(event, side))]),
  );
  if (engine.outcomesOnly) return { eventRates };
  return { ...faintRates(battles, fainted, oneShot, beforeActing), ...hpResult(sides[side]), eventRates };
}

function examples(tally: Tally, median: number): Results.MatchupResult['examples'] {
  const nearest = (outcome: number): Results.Example | null => {
    const candidates = detailOf(tally).firsts.filter((first) => first[0] === outcome);
    const best = candidates.sort((a, b) => Math.abs(a[1] - median) - Math.abs(b[1] - median)).at(0);
    return best ? { battle: best[2] + 1, outcome: outcomeName(outcome), rounds: best[1] } : null;
  };
  const counts = [tally.wins, tally.losses, tally.draws, tally.timeouts];
  const typical = nearest(counts.indexOf(Math.max(...counts)));
  if (typical === null) throw new Error('No battle was played.');
  return { typical, upset: nearest(tally.wins >= tally.losses ? Outcome.loss : Outcome.win) };
}

export function matchupResult(engine: Engine, setup: Setup, tally: Tally): Results.MatchupResult {
  const { battles, wins, losses, draws, timeouts } = tally;
  const detail = detailOf(tally);
  const rounds = distribution(detail.rounds);
  const bySide = (event: number): [number, number] => [
    detail.sums[eventMeasure(event, 0)],
    detail.sums[eventMeasure(event, 1)],
  ];
  return {
    a: setup.sides[0].name,
    b: setup.sides[1].name,
    battles,
    wins,
    losses,
    draws,
    timeouts,
    turns: engine.outcomesOnly ? undefined : detail.members.reduce((sum, { turns }) => sum + turns, 0),
    winRate: rate(wins, battles),
    score: score(tally),
    playRange: null,
    drawRate: rate(draws, battles),
    timeoutRate: rate(timeouts, battles),
    rounds,
    posts: engine.outcomesOnly ? undefined : distribution(detail.posts),
    events: Object.fromEntries(engine.events.map(({ id }, event) => [id, bySide(event)])),
    sides: { a: sideResult(engine, detail, 0, battles), b: sideResult(engine, detail, 1, battles) },
    members: (engine.outcomesOnly ? [] : engine.compile(setup).seats).map((seat, i) =>
      memberResult(engine, seat, detail.members[i], battles),
    ),
    examples: examples(tally, rounds.median),
  };
}
