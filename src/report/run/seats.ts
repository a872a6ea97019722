/** A run's matchups as its findings see them: in both orders, where the game treats its first side differently. */
import type { MatchupResult, RunResults } from '../../analysis/run/results.js';
import { blend, complement, surelyAbove } from '../kit/estimates.js';
import { stated, finding, type Finding } from '../kit/findings.js';
import { withInterval, rounded } from '../kit/format.js';
import { EVEN, type Outcomes } from './verdict.js';

export interface Pairing {
  /** As written, and its place in the results' `matchups`. */
  matchup: MatchupResult;
  index: number;
  /** The same pair in the other order, where the order matters. */
  other?: MatchupResult;
  /** Of both orders, from the side that `matchup` lists first. */
  outcomes: Outcomes;
}

/** A smaller advantage is of no interest, however sure. */
const LEAST_ADVANTAGE = 0.005;

export function everyMatchup({ matchups, seats }: RunResults): MatchupResult[] {
  return [...matchups, ...(seats?.reversed ?? [])];
}

function together(one: MatchupResult, other: MatchupResult): Outcomes {
  return {
    a: one.a,
    b: one.b,
    battles: one.battles + other.battles,
    wins: one.wins + other.losses,
    losses: one.losses + other.wins,
    draws: one.draws + other.draws,
    timeouts: one.timeouts + other.timeouts,
    score: blend([one.score, complement(other.score)].map((score) => [score, 1])) ?? one.score,
  };
}

/** Where the order matters, a pair that is listed both ways round is one pairing. */
export function pairingsOf(results: RunResults): Pairing[] {
  const all = results.seats ? everyMatchup(results) : [];
  const places = new Map(all.map(({ a, b }, index) => [JSON.stringify([a, b]), index]));
  return results.matchups.flatMap((matchup, index): Pairing[] => {
    const place = places.get(JSON.stringify([matchup.b, matchup.a])) ?? index;
    if (place === index) return [{ matchup, index, outcomes: matchup }];
    return place < index ? [] : [{ matchup, index, other: all[place], outcomes: together(matchup, all[place]) }];
  });
}

/** Each matchup together with its other order, from the side that it lists first. */
export function overBothOrders(results: RunResults): Outcomes[] {
  const all = new Map(everyMatchup(results).map((matchup) => [JSON.stringify([matchup.a, matchup.b]), matchup]));
  return results.matchups.map((matchup) =>
    together(matchup, all.get(JSON.stringify([matchup.b, matchup.a])) ?? matchup),
  );
}

/** What each order of a pair gave, as a sentence. */
export function ordersText({ a, score }: MatchupResult, other: MatchupResult): string {
  const second = withInterval(complement(other.score), 'percent', [score.value]);
  return `${a} scores ${withInterval(score, 'percent', [1 - other.score.value])} when listed first, as written, and ${second} when second.`;
}

export function seatFindings({ seats }: RunResults): Finding[] {
  if (!seats) return [];
  const first = seats.firstSideScore.value >= 0.5;
  const score = first ? seats.firstSideScore : complement(seats.firstSideScore);
  if (!surelyAbove(score, 0.5 + LEAST_ADVANTAGE)) return [];
  const said = stated`The side listed ${first ? 'first' : 'second'} has an advantage: it scores ${rounded(score, 'percent', [0.5])}.`;
  const tone = surelyAbove(score, 0.5 + EVEN) ? 'caution' : 'note';
  const detail =
    'Every pair was played in both orders. The ranking and the findings use both, so they leave this advantage out. Each matchup’s own figures are as written, and include it.';
  return [finding(tone, first ? 'First side' : 'Second side', said, [detail])];
}
