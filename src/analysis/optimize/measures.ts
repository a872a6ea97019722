/** The figures by which the game at the top is described, and one rulebook judged against another. */
import type { Market } from '../../sim/market.js';
import { hypot, power } from '../../sim/math.js';
import type { Estimate } from '../../stats/types.js';
import type { Ground } from './evaluator.js';
import type { Archetype, PurchaseVerdict, TopMeasures } from './results.js';
import type { Finalist, Top } from './top.js';
import { verdictOf, type Judged } from './verdicts.js';

/** Two builds that need next to nothing have little in common, however alike they are. */
const FEWEST_CHOICES = 4;

export function shownOf(
  { ruleset, rules }: Pick<Ground, 'ruleset' | 'rules'>,
  market: Market,
  build: unknown,
  name: string,
): Archetype['example'] {
  return {
    name,
    sheet: market.toSheet(build, rules),
    lines: ruleset.profile(build, rules).lines,
    bill: ruleset.bill?.(build, rules) ?? null,
    features: market.features(build, rules),
  };
}

/** Where the market has no words for a build's sort, its first few choices stand for it. */
export function archetypeOf(market: Market, build: unknown, rules: unknown): string {
  const features = market.features(build, rules);
  const named = features.length > 4 ? [...features.slice(0, 3), 'more'] : features;
  const chosen = named.length > 1 ? `${named.slice(0, -1).join(', ')} and ${named.at(-1)}` : named.at(0);
  return market.archetype?.(build, rules) ?? (chosen === undefined ? 'plain builds' : `builds with ${chosen}`);
}

/** The timeouts of some finalists, by their shares. The dice move both the shares and each one's rate. */
function timeoutsOf(top: Top, counts: (finalist: Finalist) => boolean): Estimate {
  const meanOf = (end: keyof Estimate): Estimate =>
    top.estimate((shares) => {
      const weights = top.finalists.map((finalist, i) => (counts(finalist) ? shares[i] + 1e-9 : 0));
      const total = weights.reduce((sum, weight) => sum + weight, 0);
      return top.finalists.reduce((sum, { timeoutRate }, i) => sum + (weights[i] / total) * timeoutRate[end], 0);
    });
  return { value: meanOf('value').value, low: meanOf('low').low, high: meanOf('high').high };
}

export function measuresOf(top: Top, verdicts: readonly Judged[], nameOf?: (at: number) => string): TopMeasures {
  const { finalists, climber } = top;
  const { ground } = climber.evaluator;
  const { market } = climber.space;
  const sorts = new Map(finalists.map((each) => [each, archetypeOf(market, each.build, ground.rules)]));
  const played = finalists.filter(({ share }) => share.value > 0).map((each) => sorts.get(each) ?? '');
  const archetypes = [...new Set(played)].map((name): Archetype => {
    const ofSort = (finalist: Finalist): boolean => sorts.get(finalist) === name;
    const at = finalists.findIndex(ofSort);
    const example = shownOf(ground, market, finalists[at].build, nameOf?.(at) ?? `Finalist ${at + 1}`);
    return { name, share: top.shareOf(ofSort), timeoutRate: timeoutsOf(top, ofSort), example };
  });
  const choices = finalists.map(({ build }) => market.features(build, ground.rules));
  const overlaps = choices.map((own) =>
    choices.map((other) => {
      const either = Math.max(FEWEST_CHOICES, new Set([...own, ...other]).size);
      return own.filter((choice) => other.includes(choice)).length / either;
    }),
  );
  return {
    archetypes: archetypes.sort((a, b) => b.share.value - a.share.value),
    concentration: top.estimate((shares) =>
      overlaps.reduce(
        (sum, row, i) => sum + shares[i] * row.reduce((part, overlap, j) => part + shares[j] * overlap, 0),
        0,
      ),
    ),
    timeoutRate: timeoutsOf(top, () => true),
    purchases: verdicts.map(verdictOf),
  };
}

export type TopMeasure = 'mustHaves' | 'traps' | 'concentration' | 'timeoutRate';
export type Trend = 'better' | 'worse' | 'level';

export interface TopComparison {
  trends: Record<TopMeasure, Trend>;
  /** `gain` and `loss` mean that something moved that way and nothing the other. */
  verdict: 'gain' | 'mixed' | 'loss' | 'no-clear-change';
}

/** How far two searches of one rulebook can differ by luck at full effort, in a rate and as a share of the purchases; and how fast that grows with less. */
const LUCK = { rate: 0.12, purchases: 0.04, growth: 1 / 3 };

export const having = (purchases: readonly PurchaseVerdict[], verdict: PurchaseVerdict['verdict']): PurchaseVerdict[] =>
  purchases.filter((purchase) => purchase.verdict === verdict);

export function compareTops(before: TopMeasures, after: TopMeasures, effort: number): TopComparison {
  const [rateLuck, countLuck] = [LUCK.rate, LUCK.purchases].map(
    (luck) => luck / power(Math.min(1, effort), LUCK.growth),
  );
  const trendOf = (fall: number, luck: number): Trend => (fall > luck ? 'better' : fall < -luck ? 'worse' : 'level');
  const rate = (key: 'concentration' | 'timeoutRate'): Trend => {
    const [was, is] = [before[key], after[key]];
    return trendOf(was.value - is.value, Math.max(rateLuck, hypot(was.high - was.low, is.high - is.low) / 2));
  };
  // What is unclear on one side may be the same on both, so only a move to or from viable counts.
  const count = (verdict: PurchaseVerdict['verdict'], luck: number): Trend => {
    const mended = (from: TopMeasures, to: TopMeasures): number =>
      having(from.purchases, verdict).filter(
        ({ id }) =>
          !to.purchases.some((each) => each.id === id && (each.verdict === verdict || each.verdict === 'unclear')),
      ).length;
    return trendOf(mended(before, after) - mended(after, before), luck);
  };
  const trends = {
    mustHaves: count('must-have', 0),
    traps: count('trap', Math.floor(countLuck * before.purchases.length)),
    concentration: rate('concentration'),
    timeoutRate: rate('timeoutRate'),
  };
  const [better, worse] = ['better', 'worse'].map((trend) => Object.values(trends).some((each) => each === trend));
  return { trends, verdict: better ? (worse ? 'mixed' : 'gain') : worse ? 'loss' : 'no-clear-change' };
}
