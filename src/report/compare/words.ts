/** A comparison's figures and differences in words. */
import type {
  CompareResults,
  Difference,
  MetricKind,
  VariantResult,
  DifferenceVerdict,
} from '../../analysis/compare/results.js';
import type { Estimate } from '../../stats/types.js';
import { stated, type Statement } from '../kit/findings.js';
import { counted, roundedUp, rounded, amount, type Unit, type Rounded } from '../kit/format.js';

export const VERDICTS: Record<DifferenceVerdict, string> = {
  identical: 'identical',
  matters: 'matters',
  'may-matter': 'real, may matter',
  'too-small': 'real, too small to matter',
  'no-difference': 'none that matters',
  unclear: 'unclear',
};

/** What is said of a figure that rose, and of one that fell. `#` stands for the size. */
const PHRASES = new Map([
  ['rounds.mean', ['battles last # longer', 'battles end # sooner']],
  ['timeoutRate', ['timeouts rise by #', 'timeouts fall by #']],
  ['drawRate', ['draws rise by #', 'draws fall by #']],
  ['firstMoverScore', ['moving first is worth # more', 'moving first is worth # less']],
  ['typeAdvantageScore', ['a favourable type is worth # more', 'a favourable type is worth # less']],
  ['levelGapScore.5', ['five levels are worth # more', 'five levels are worth # less']],
  ['skillScore', ['playing well is worth # more', 'playing well is worth # less']],
  ['upsetRate', ['upsets rise by #', 'upsets fall by #']],
  ['oneShotRate', ['one-hit knockouts rise by #', 'one-hit knockouts fall by #']],
  ['comebackRate', ['comebacks rise by #', 'comebacks fall by #']],
  ['turnsLostRate', ['lost turns rise by #', 'lost turns fall by #']],
  ['hitRate', ['the hit rate rises by #', 'the hit rate falls by #']],
  ['hitShare', ['a hit takes # more of its target’s HP', 'a hit takes # less of its target’s HP']],
  ['scoreSpread', ['the builds’ scores spread # further apart', 'the builds’ scores draw # closer']],
  ['events.death', ['deaths rise by #', 'deaths fall by #']],
]);

export const metricUnit = ({ unit }: Pick<MetricKind, 'unit'>): Unit => (unit === 'share' ? 'percent' : 'number');
export const isOfRoster = ({ a, build }: Difference): boolean => a === undefined && build === undefined;
export const isTold = ({ metric }: Difference): boolean => PHRASES.has(metric);
export const mayMatter = ({ verdict }: Difference): boolean => verdict === 'matters' || verdict === 'may-matter';
export const reachOf = ({ low, high }: Estimate): number => Math.max(Math.abs(low), Math.abs(high));
export const bySize = (x: Difference, y: Difference): number => Math.abs(y.value) - Math.abs(x.value);

export function kindOf({ metricKinds }: CompareResults, { metric }: Difference): MetricKind {
  return (
    metricKinds.find(({ name }) => name === metric) ?? { name: metric, label: 'Score', unit: 'share', meaning: '' }
  );
}

type HasUnit = Pick<MetricKind, 'unit'>;

/** A size with its unit: "4 points", "0.8 rounds". */
export function withUnit(size: string, { unit }: HasUnit): string {
  const noun = unit === 'share' ? 'points' : unit === 'count' ? 'a battle' : unit;
  return `${size} ${size === '1' ? noun.replace(/s$/, '') : noun}`;
}

/** The most that a difference could be. */
export const reachText = (gap: Estimate, kind: HasUnit): string =>
  withUnit(roundedUp(reachOf(gap) * (kind.unit === 'share' ? 100 : 1)), kind);

/** A difference, in points for a share, and told apart from the size at which it would matter. */
export function gapOf(gap: Estimate & { margin: number }, { unit }: HasUnit, sign = '+'): Rounded {
  const figure = rounded(gap, unit === 'share' ? 'points' : 'number', [gap.margin, -gap.margin]);
  const signed = (text: string): string => (gap.value > 0 ? text.replace(/\d/, `${sign}$&`) : text);
  return { ...figure, short: signed(figure.short), full: signed(figure.full) };
}

/** The figures before and after, which look alike only if the difference is not real. */
export function endsOf({ from, to, significant }: Difference, kind: HasUnit): string[] {
  return [from, to].map((value) => amount(value, metricUnit(kind), significant ? [from, to] : []));
}

export function subjectOf(difference: Difference, kind: MetricKind): string {
  const { a, b, build } = difference;
  return build === undefined ? (a === undefined ? kind.label : `${a} against ${b}`) : `${build}’s score`;
}

/** A headline: "big: battles last 1.2 rounds longer." */
export function statementOf(lead: string, difference: Difference, kind: MetricKind): Statement {
  const { value, low, high, a, b, build, metric } = difference;
  const size = gapOf(value > 0 ? difference : { ...difference, value: -value, low: -high, high: -low }, kind, '');
  const unit = withUnit(size.words, kind).slice(size.words.length);
  const name = build ?? a;
  const [before, after] =
    name === undefined
      ? (PHRASES.get(metric)?.[value > 0 ? 0 : 1].split('#') ?? [
          `${kind.label} ${value > 0 ? 'rises' : 'falls'} by `,
          '',
        ])
      : [`${name} scores `, ` ${value > 0 ? 'more' : 'less'}${build === undefined ? ` against ${b}` : ''}`];
  return stated`${lead}: ${before}${size}${unit}${after}.`;
}

/** "Comebacks: from 4% to 9%, by +5.1 (4.8–5.4) points." */
export function evidenceOf(difference: Difference, kind: MetricKind): string {
  const change = withUnit(gapOf(difference, kind).full, kind);
  return `${subjectOf(difference, kind)}: from ${endsOf(difference, kind).join(' to ')}, by ${change}.`;
}

/** The values that a variant's figure differs from by enough to matter, so that they never print alike. */
export function toldApart({ differences }: CompareResults, { name }: MetricKind, variant: string): number[] {
  const notable = differences.filter((each) => each.metric === name && isOfRoster(each) && mayMatter(each));
  return notable.flatMap((each) => (each.variant === variant ? each.from : each.against === variant ? each.to : []));
}

/** The metrics worth a row. The first side's score is one only where that side is the same throughout. */
export function shownKinds(results: CompareResults): MetricKind[] {
  const { metricKinds, variants, differences } = results;
  const oneSided = variants.every(({ matchups }) => matchups.every(({ a }) => a === matchups[0].a));
  const moved = new Set(differences.filter(mayMatter).map(({ metric }) => metric));
  // A game that records no turn gives 0 for whatever is counted from turns.
  const turnless = variants.every(({ posts }) => !posts?.mean);
  return metricKinds.filter(({ name }) => {
    if (turnless && /^(posts\.|oneShot|faintedBefore|comeback)/.test(name)) return false;
    if (variants.every(({ metrics }) => !metrics[name])) return false;
    if (name === 'score' || name === 'winRate') return oneSided;
    return !name.startsWith('events.') || name === 'events.death' || moved.has(name);
  });
}

export function compareSummary({ battles, variants, rulings, sameRoster, seed }: CompareResults): string {
  const rulesets = [...new Set(variants.map(({ ruleset }) => ruleset))];
  return [
    counted(battles, 'battle'),
    rulings
      ? counted(rulings.length, 'other reading')
      : `${variants[0].name} and ${counted(variants.length - 1, 'variant')}`,
    sameRoster && counted(variants[0].matchups.length, 'matchup'),
    rulesets.length === 1 ? `${rulesets[0]} rules` : counted(rulesets.length, 'ruleset'),
    `seed ${seed}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

export const pairsIn = ({ builds }: VariantResult): number => (builds.length * (builds.length - 1)) / 2;

/** Kendall's tau as the number of pairs that are in the same order. A tie in one ranking is a half. */
export function sameOrder({ value, low, high }: Estimate, pairs: number): Estimate {
  const of = (tau: number): number => Math.round((1 + tau) * pairs) / 2;
  return { value: of(value), low: of(low), high: of(high) };
}
