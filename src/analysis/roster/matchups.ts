/** Every pair of builds at some values, on fresh dice, and the counters that no values would mend. */
import { hypot } from '../../sim/math.js';
import { mergeTallies, type Tally } from '../../sim/tally.js';
import { score } from '../../stats/intervals.js';
import type { Estimate } from '../../stats/types.js';
import { pairsOf, type Arena, type Bout, type Pair } from './bouts.js';
import type { Design } from './design.js';

/** A matchup is even enough within this of a half. */
export const EVEN = 0.05;
/** Armies of so many sizes stand for a matchup. */
const BOUTS = 24;
const MOST_SUSPECTS = 100;
/** A suspect gets this share of the battles that each build had. */
const SUSPECT_SHARE = 0.25;
const STRETCH = 1.5;
const MOST_CIRCLES = 5;

export interface Meeting {
  pair: Pair;
  tally: Tally;
  score: Estimate;
}

/** A score as the share of the points taken, where each win takes the loser's and `par` is the score that is even. */
function againstPar({ value, low, high }: Estimate, par = 0.5): Estimate {
  const share = (each: number): number => (each * (1 - par)) / (each * (1 - par) + (1 - each) * par);
  return { value: share(value), low: share(low), high: share(high) };
}

async function meet(
  arena: Arena,
  design: Design,
  values: readonly number[],
  {
    pairs,
    battles,
    stage,
    draw,
  }: { pairs: readonly Pair[]; battles: number; stage: string; draw: (pair: Pair) => Bout },
): Promise<Meeting[]> {
  const bouts = Math.min(BOUTS, Math.ceil(battles / 8));
  const drawn = pairs.flatMap((pair) => Array.from({ length: bouts }, () => draw(pair)));
  const tallies = new Map<string, Tally>();
  for (const { bout, tally } of await arena.play(drawn, 2 * Math.ceil(battles / bouts / 2), stage)) {
    const id = bout.map(([{ unit }]) => unit).join();
    const known = tallies.get(id);
    tallies.set(id, known ? mergeTallies(known, tally) : tally);
  }
  return pairs.flatMap((pair) => {
    const tally = tallies.get(pair.join());
    return tally ? { pair, tally, score: againstPar(score(tally), design.par?.(pair, values)) } : [];
  });
}

/** `battles` is for each build. */
export function meetAll(
  arena: Arena,
  design: Design,
  values: readonly number[],
  battles: number,
  stage: string,
): Promise<Meeting[]> {
  const draw = (pair: Pair): Bout => design.draw(pair, values, 0, arena.dice);
  return meet(arena, design, values, {
    pairs: pairsOf(values.length),
    battles: battles / (values.length - 1),
    stage,
    draw,
  });
}

/** The mean of a build's scores. Their errors add in squares, as each matchup has dice of its own. */
export function standingOf(unit: number, meetings: readonly Meeting[]): Estimate {
  const own = meetings.flatMap(({ pair, score: { value, low, high } }) =>
    pair[0] === unit
      ? [[value, value - low, high - value]]
      : pair[1] === unit
        ? [[1 - value, high - value, value - low]]
        : [],
  );
  const value = own.reduce((total, [each]) => total + each, 0) / own.length;
  const [below, above] = [1, 2].map((end) => hypot(...own.map((each) => each[end])) / own.length);
  return { value, low: value - below, high: value + above };
}

/** The most uneven matchups are played again with the winner handicapped. In each that is returned, the winner is first. */
export async function countersAmong(
  arena: Arena,
  design: Design,
  values: readonly number[],
  meetings: readonly Meeting[],
  battles: number,
): Promise<Meeting[]> {
  const lean = ({ score: { value } }: Meeting): number => Math.abs(value - 0.5);
  const suspects = meetings
    .filter((each) => lean(each) > EVEN)
    .sort((a, b) => lean(b) - lean(a))
    .slice(0, MOST_SUSPECTS);
  const pairs = suspects.map(({ pair: [a, b], score: { value } }): Pair => (value > 0.5 ? [a, b] : [b, a]));
  const draw = (pair: Pair): Bout => design.handicap(pair, values, arena.dice);
  const again = await meet(arena, design, values, {
    pairs,
    battles: SUSPECT_SHARE * battles,
    stage: 'Looking for counters',
    draw,
  });
  // The interval is stretched, as many are tried.
  const surely = ({ score: { value, low } }: Meeting): boolean => value - STRETCH * (value - low) > 0.5 + EVEN / 2;
  return suspects.flatMap((suspect, at) => {
    const { value, low, high } = suspect.score;
    const seen = value > 0.5 ? suspect.score : { value: 1 - value, low: 1 - high, high: 1 - low };
    return surely(again[at]) ? { ...suspect, pair: pairs[at], score: seen } : [];
  });
}

/** The shortest circle through each counter in turn, unless an earlier circle has it. */
export function circlesOf(counters: readonly Pair[]): number[][] {
  const circles: number[][] = [];
  for (const [winner, loser] of counters) {
    if (circles.some((circle) => circle.includes(winner) && circle.includes(loser))) continue;
    const paths = new Map([[loser, [loser]]]);
    for (const [unit, path] of paths)
      for (const [from, to] of counters) if (from === unit && !paths.has(to)) paths.set(to, [...path, to]);
    const back = paths.get(winner);
    if (back) circles.push([winner, ...back.slice(0, -1)]);
  }
  return circles.slice(0, MOST_CIRCLES);
}
