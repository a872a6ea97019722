/** Each variant's differences from the base, judged together. */
import { mean, sum } from 'simple-statistics';
import { hypot } from '../../sim/math.js';
import { holm } from '../../stats/holm.js';
import { estimateOf, pValue, type Figure } from '../../stats/jackknife.js';
import { betweenSamples, cohensH, differenceOfMeans, overPairs, type Moments } from '../../stats/paired.js';
import type { Estimate } from '../../stats/types.js';
import type { Difference, Tested, DifferenceVerdict } from './results.js';
import { fixturesOf } from './standings.js';
import { isPaired, momentsOf, type Gap, type Measured, type Yardstick } from './yardsticks.js';

const ALPHA = 0.05;
/** The margin of a length or a count is this many times that of a share, as a part of the base's figure. */
const RELATIVE = 5;
const FEWEST_MATCHUPS = 3;

/** A difference that has yet to be corrected for the number of others. */
export interface RawDifference {
  what: Pick<Difference, 'variant' | 'against' | 'metric' | 'a' | 'b' | 'build'>;
  size: Pick<Difference, 'from' | 'to' | 'paired' | 'effectSize' | 'margin'>;
  gap: Gap;
  general: Figure | null;
}

/** On the same dice, with no battle ending otherwise, the difference is not a sample of anything. */
function exactIfUnchanged(gap: Gap, other: Measured, changed: number): Gap {
  const same = isPaired(other) && (gap.changed ?? changed) === 0 && gap.value === 0;
  return same ? { value: 0, error: 0, degrees: gap.degrees, changed: 0 } : { ...gap, changed: undefined };
}

function generalOf(stick: Yardstick, base: Measured, other: Measured, sameRoster: boolean): Figure | null {
  const [was, is] = [stick.byMatchup?.(base), stick.byMatchup?.(other)];
  if (!was || !is) return null;
  const over = (values: (number | null)[], { setups }: Measured): Figure | null => {
    const pairs = values.flatMap((value, i) =>
      value === null ? [] : [{ value, names: setups[i].sides.map(({ name }) => name) }],
    );
    return pairs.length >= FEWEST_MATCHUPS ? overPairs(pairs) : null;
  };
  if (sameRoster) {
    const gaps = was.map((from, i) => (from === null || is[i] === null ? null : is[i] - from));
    return over(gaps, base);
  }
  const [first, second] = [over(was, base), over(is, other)];
  return first && second && betweenSamples(first, second);
}

export interface DifferenceTerms {
  sticks: readonly Yardstick[];
  margin: number;
  sameRoster: boolean;
}

/** Those of the whole roster, then of each build's score, then of each matchup's. */
export function draftDifferences(
  base: Measured,
  other: Measured,
  { sticks, margin, sameRoster }: DifferenceTerms,
): RawDifference[] {
  const names = { variant: other.entrant.name, against: base.entrant.name };
  const paired = isPaired(other);
  const changed = sum(other.tallies.map((tally) => tally.changed));
  const drafts = sticks.flatMap((stick): RawDifference[] => {
    const [from, to] = [stick.read(base)?.value, stick.read(other)?.value];
    if (from === undefined || to === undefined) return [];
    const gap = exactIfUnchanged(stick.gap(base, other), other, changed);
    const spread = stick.spread && hypot(stick.spread(base), stick.spread(other)) / Math.SQRT2;
    // Whole numbers that never vary are given the spread of rounding.
    const effectSize = spread === undefined ? cohensH(from, to) : gap.value / (spread || Math.sqrt(1 / 12));
    const own = stick.unit === 'share' ? margin : Math.max(margin, RELATIVE * margin * from);
    const general = generalOf(stick, base, other, sameRoster);
    // The matchups cannot tell more than their dice do.
    if (general) general.error = Math.max(general.error, gap.error);
    return [
      { what: { ...names, metric: stick.name }, size: { from, to, paired, effectSize, margin: own }, gap, general },
    ];
  });
  if (!sameRoster) return drafts;

  const scoreIn = (what: RawDifference['what'], bouts: { matchup: number; side: 0 | 1 }[]): RawDifference => {
    const [was, is] = [base, other].map((variant): Moments[] =>
      bouts.map(({ matchup, side }) => momentsOf(variant, variant.bothOrders.tallies[matchup], 'score', side)),
    );
    const [from, to] = [was, is].map((parts) => mean(parts.map((part) => part.sum / part.count)));
    const tallies = bouts.map(({ matchup }) => other.bothOrders.tallies[matchup]);
    const gap = differenceOfMeans(was, is, paired ? tallies.map(({ gapSquares }) => gapSquares / 4) : undefined);
    return {
      what,
      size: { from, to, paired, effectSize: cohensH(from, to), margin },
      gap: exactIfUnchanged(gap, other, sum(tallies.map((tally) => tally.changed))),
      general: null,
    };
  };
  const builds = [...fixturesOf(base.bothOrders.setups)].filter(([, bouts]) => bouts.length > 1);
  return [
    ...drafts,
    ...builds.map(([build, bouts]) => scoreIn({ ...names, metric: 'buildScore', build }, bouts)),
    ...base.setups.map(({ sides: [a, b] }, matchup) =>
      scoreIn({ ...names, metric: 'score', a: a.name, b: b.name }, [{ matchup, side: 0 }]),
    ),
  ];
}

function verdictOf({ low, high }: Estimate, significant: boolean, margin: number): DifferenceVerdict {
  const within = -margin < low && high < margin;
  if (!significant) return within ? 'no-difference' : 'unclear';
  return low >= margin || high <= -margin ? 'matters' : within ? 'too-small' : 'may-matter';
}

function testAll(gaps: readonly (Gap | null)[]): (Tested | null)[] {
  // What is exactly 0 could never be found significant, and need not count against the rest.
  const live = gaps.filter((gap): gap is Gap => gap !== null && (gap.value !== 0 || gap.error > 0));
  const adjusted = holm(live.map((gap) => pValue(gap, 0)));
  const byGap = new Map(live.map((gap, i) => [gap, adjusted[i]]));
  return gaps.map((gap) => {
    if (!gap) return null;
    const p = byGap.get(gap) ?? 1;
    return { ...(gap.interval ?? estimateOf(gap)), p, significant: p <= ALPHA };
  });
}

/** Holm's correction runs over every difference of every variant, and again over the claims about the rules. */
export function judge(drafts: readonly RawDifference[]): Difference[] {
  const [own, general] = [testAll(drafts.map(({ gap }) => gap)), testAll(drafts.map((draft) => draft.general))];
  return drafts.flatMap(({ what, size, gap }, i) => {
    const tested = own[i];
    if (!tested) return [];
    const verdict = gap.changed === 0 ? 'identical' : verdictOf(tested, tested.significant, size.margin);
    const claim = general[i] && { ...general[i], significant: general[i].significant && tested.significant };
    return [{ ...what, ...tested, standardError: gap.error, ...size, verdict, general: claim }];
  });
}
