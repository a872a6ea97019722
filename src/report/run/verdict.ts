/** Who has the better of one matchup, said no more firmly than its interval allows. */
import type { MatchupResult } from '../../analysis/run/results.js';
import type { Estimate } from '../../stats/types.js';
import { complement, surelyAbove } from '../kit/estimates.js';
import { stated, finding, type Finding, type Statement } from '../kit/findings.js';
import { counted, rounded } from '../kit/format.js';

/** Scores within this of 50% are even. */
export const EVEN = 0.05;
/** A score above this against its own class makes a build too strong. */
export const TOO_STRONG = 0.6;
/** A score above this makes a matchup lopsided. */
export const LOPSIDED = 0.8;
/** A share of timeouts above this is a stall. */
export const STALLS = 0.01;

export type Outcomes = Pick<MatchupResult, 'a' | 'b' | 'battles' | 'wins' | 'losses' | 'draws' | 'timeouts' | 'score'>;

export function matchupAnchor(index: number): string {
  return `matchup-${index + 1}`;
}

export function matchupName({ a, b }: Pick<Outcomes, 'a' | 'b'>): string {
  return `${a} vs ${b}`;
}

/** A matchup as the side with the higher score sees it. */
export function favourite({ a, b, score }: Outcomes): { side: 'a' | 'b'; name: string; foe: string; score: Estimate } {
  return score.value >= 0.5
    ? { side: 'a', name: a, foe: b, score }
    : { side: 'b', name: b, foe: a, score: complement(score) };
}

export function isEven({ low, high }: Estimate): boolean {
  return low >= 0.5 - EVEN && high <= 0.5 + EVEN;
}

/** A figure of `bothOrders` says so, as it stands beside the matchup's own and differs from it. */
export function verdict(matchup: Outcomes, bothOrders = false): Finding {
  const { a, b, battles, timeouts, draws } = matchup;
  const { name, foe, score } = favourite(matchup);
  const scores = rounded(score);
  const [verb, unit] = draws + timeouts > 0 ? ['scoring', ''] : ['winning', ' of battles'];
  const end = bothOrders ? ' over both orders.' : '.';
  const lead = (claim: string): Statement =>
    stated`${name} ${claim} ${foe}, ${verb} ${rounded(score, 'percent', [0.5])}${unit}${end}`;
  if (timeouts === battles) {
    const which = battles === 1 ? 'the one battle' : `all ${counted(battles, 'battle')}`;
    return finding('problem', 'No result', `Neither ${a} nor ${b} won: ${which} ran out of rounds.`);
  }
  if (a === b)
    return finding('note', 'Mirror', stated`${a} against itself: the first side scores ${rounded(matchup.score)}.`);
  if (timeouts > battles / 2) return finding('problem', 'Unfinished', `${a} and ${b} mostly run out of rounds.`);
  if (surelyAbove(score, LOPSIDED)) return finding('caution', 'Lopsided', lead('overwhelms'));
  if (isEven(score))
    return finding('good', 'Even', stated`${a} and ${b} are evenly matched: ${name} scores ${scores}${end}`);
  if (surelyAbove(score, 0.5)) return finding('note', 'Favourite', lead('has the better of'));
  const unsure = `${counted(battles, 'battle')} cannot tell ${a} and ${b} apart.`;
  return finding('note', 'Unclear', unsure, [`${name} scores ${scores.full}.`]);
}
