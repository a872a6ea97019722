/** Whether a run's findings would survive better play. */
import type { CheckedMatchup } from '../../analysis/play/results.js';
import type { MatchupResult, RunResults } from '../../analysis/run/results.js';
import type { Finding } from '../kit/findings.js';
import { percent } from '../kit/format.js';
import { dependingOnPlay, rangeText, sureGain } from '../kit/play-findings.js';
import type { ReplayCommand } from '../kit/play-sections.js';
import { matchupFlag } from './matchup.js';
import { sum, type SideView } from './profile.js';

/** What a finding says of one side's mean score over some matchups. With no bound, it only gives the score. */
export interface Claim {
  views: readonly SideView[];
  above?: number;
  below?: number;
}

export interface Claiming extends Finding {
  claims: Claim[];
}

const keyOf = ({ a, b }: Pick<MatchupResult, 'a' | 'b'>): string => JSON.stringify([a, b]);
const ordersOf = ({ matchup, other }: SideView): MatchupResult[] => (other ? [matchup, other] : [matchup]);

/** Each in both its orders. The closest come first, as play can move them most. */
export function restsOn({ claims }: Claiming): MatchupResult[][] {
  const margin = ({ score }: SideView): number => Math.abs(score.value - 0.5);
  const views = claims.flatMap((claim) => claim.views.toSorted((x, y) => margin(x) - margin(y)));
  return [...new Map(views.map((view) => [view.index, ordersOf(view)])).values()];
}

export const isChecked = (told: Claiming): boolean =>
  restsOn(told).every((orders) => orders.every((each) => each.playRange));

/** A claim's score, and how far it falls if its foes practise or rises if it does. What was not checked stays as played. */
function reachOf({ views }: Claim, checked: Map<string, CheckedMatchup>): { score: number; low: number; high: number } {
  const gain = (own: boolean): number =>
    sum(views, (view) => {
      const sides = (view.side === 'a') === own ? (['a', 'b'] as const) : (['b', 'a'] as const);
      const gains = ordersOf(view).map((order, i) => sureGain(checked.get(keyOf(order))?.sides[sides[i]]));
      return sum(gains, Number) / gains.length;
    }) / views.length;
  const score = sum(views, (view) => view.score.value) / views.length;
  return { score, low: Math.max(0, score - gain(false)), high: Math.min(1, score + gain(true)) };
}

/** The findings, with those that practice overturned no longer stated as facts. */
export function underPlay<Told extends Claiming>(findings: Told[], { playCheck }: RunResults): Told[] {
  const checked = new Map(playCheck?.matchups.map((matchup) => [keyOf(matchup), matchup]));
  return findings.map((told) => {
    const reaches = told.claims.map((claim) => {
      const [{ matchup, side, foe }, ...more] = claim.views;
      const against = more.length === 0 ? ` against ${foe}` : '';
      return {
        ...claim,
        ...reachOf(claim, checked),
        name: matchup[side],
        foe: more.length === 0 ? foe : undefined,
        against,
      };
    });
    const breaches = reaches.flatMap(({ name, foe, against, score, low, high, above = -1, below = 2 }) => [
      ...(low < score && low <= above
        ? [
            {
              size: score - low,
              why: `If ${foe ? `${foe} practises` : 'its foes practise'}, ${name} scores ${percent(low, [above])}.`,
            },
          ]
        : []),
      ...(high > score && high >= below
        ? [{ size: high - score, why: `If ${name} practises, it scores ${percent(high, [below])}${against}.` }]
        : []),
    ]);
    const worst = breaches.sort((x, y) => y.size - x.size).at(0);
    if (worst) return dependingOnPlay(told, worst.why);
    if (reaches.length === 0 || !isChecked(told)) return told;
    const [first] = reaches;
    const detail = `Checked against better play: it leaves ${first.name} at ${rangeText(first)}${first.against}.`;
    return { ...told, details: [...told.details, detail] };
  });
}

export const replayCommand: ReplayCommand = ({ matchup, side }, battle) =>
  `evenmatch replay scenario.yaml ${matchupFlag(matchup)} --battle ${battle} --practised ${side} --practice ${matchup.practice}`;
