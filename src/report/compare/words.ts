/** A comparison's figures and differences in words. */
import type {
  CompareResults,
  Difference,
  MetricKind,
  VariantResult,
  DifferenceVerdict,
} from '../../analysis/compare/results.js';
import type { Estimate } from '../../stats/types.js';
import { counted, decimal, estimateParts, percent, type Unit } from '../kit/format.js';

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

export const unitOf = ({ unit }: Pick<MetricKind, 'unit'>): Unit => (unit === 'share' ? 'percent' : 'number');
export const isOfRoster = ({ a, build }: Difference): boolean => a === undefined && build === undefined;
export const isTold = ({ metric }: Difference): boolean => PHRASES.has(metric);
export const mayMatter = ({ verdict }: Difference): boolean => verdict === 'matters' || verdict === 'may-matter';
export const reachOf = ({ low, high }: Estimate): number => Math.max(Math.abs(low), Math.abs(high));
export const bySize = (x: Difference, y: Difference): number => Math.abs(y.value) - Math.abs(x.value);

export function inPoints({ value, low, high }: Estimate): Estimate {
  return { value: 100 * value, low: 100 * low, high: 100 * high };
}

export function kindOf({ metricKinds }: CompareResults, { metric }: Difference): MetricKind {
  return (
    metricKinds.find(({ name }) => name === metric) ?? { name: metric, label: 'Score', unit: 'share', meaning: '' }
  );
}

/** "4.2 points", "0.8 rounds". */
export function sizeText(size: number, { unit }: Pick<MetricKind, 'unit'>): string {
  if (unit === 'share') return `${decimal(100 * Math.abs(size))} points`;
  return unit === 'count' ? `${decimal(Math.abs(size), 2)} a battle` : `${decimal(Math.abs(size))} ${unit}`;
}

/** "+4.2" and "3.9 to 4.5", in points for a share. */
export function signedParts(gap: Estimate, kind: Pick<MetricKind, 'unit'>): { value: string; interval: string } {
  const { value, interval } = estimateParts(kind.unit === 'share' ? inPoints(gap) : gap, 'number');
  return { value: gap.value > 0 ? `+${value}` : value, interval };
}

export function signedText(gap: Estimate, kind: Pick<MetricKind, 'unit'>): string {
  const { value, interval } = signedParts(gap, kind);
  return `${value}${kind.unit === 'share' ? ' points' : ''} (${interval})`;
}

export function figureText(value: number, { unit }: Pick<MetricKind, 'unit'>): string {
  return unit === 'share' ? percent(value, 1) : decimal(value, unit === 'count' ? 2 : 1);
}

export function subjectOf(difference: Difference, kind: MetricKind): string {
  const { a, b, build } = difference;
  return build === undefined ? (a === undefined ? kind.label : `${a} against ${b}`) : `${build}’s score`;
}

/** For a headline: "battles last 1.2 rounds longer". */
export function phraseOf(difference: Difference, kind: MetricKind): string {
  const { value, a, b, build, metric } = difference;
  const size = sizeText(value, kind);
  const more = `${size} ${value > 0 ? 'more' : 'less'}`;
  if (build !== undefined) return `${build} scores ${more}`;
  if (a !== undefined) return `${a} scores ${more} against ${b}`;
  return PHRASES.get(metric)?.[value > 0 ? 0 : 1].replace('#', size) ?? `${kind.label} changes by ${size}`;
}

/** "Comebacks: from 4.0% to 9.1%, +5.1 points (4.8–5.4)." */
export function evidenceOf(difference: Difference, kind: MetricKind): string {
  const [from, to] = [difference.from, difference.to].map((value) => figureText(value, kind));
  return `${subjectOf(difference, kind)}: from ${from} to ${to}, ${signedText(difference, kind)}.`;
}

/** The metrics worth a row. The first side's score is one only where that side is the same throughout. */
export function shownKinds(results: CompareResults): MetricKind[] {
  const { metricKinds, variants, differences } = results;
  const oneSided = variants.every(({ matchups }) => matchups.every(({ a }) => a === matchups[0].a));
  const moved = new Set(differences.filter(mayMatter).map(({ metric }) => metric));
  return metricKinds.filter(({ name }) => {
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
