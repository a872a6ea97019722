/** A change, and why it was made, in the words of errata. */
import type { Cause, Price, PriceChange, RebalanceResults, Setting } from '../../analysis/rebalance/results.js';
import { list, rounded } from '../kit/format.js';

export const round = (points: number): string => String(Number(points.toFixed(2)));

export const isRising = (setting: Setting): setting is Exclude<Price, number> =>
  typeof setting === 'object' && setting !== null && !Array.isArray(setting);

/** As "2/3", if it is a plain fraction. */
function fractionOf(share: number): [number, number] | undefined {
  const parts = [2, 3, 4, 5, 6, 8, 10].find((n) => Math.abs(share * n - Math.round(share * n)) < 1e-6);
  return share > 0 && share < 1 && parts ? [Math.round(share * parts), parts] : undefined;
}

/** One side of a change: its `from` or its `to`. */
export function settingText(setting: Setting, { kind, rule }: Pick<PriceChange, 'kind' | 'rule'>): string {
  if (kind === 'limit') {
    if (rule.startsWith('limits.max')) return setting === null ? 'no cap' : `at most ${setting} bought`;
    return setting === null ? 'allowed' : rule === 'limits.banned' ? 'banned' : 'not together';
  }
  if (isRising(setting)) return `${[0, 1, 2].map((n) => round(setting.first + n * setting.step)).join(', ')}, …`;
  if (typeof setting !== 'number') return setting === true ? 'yes' : setting === false ? 'no' : String(setting);
  const fraction = fractionOf(setting);
  if (kind === 'multiplier') return `×${fraction?.join('/') ?? round(setting)}`;
  if (kind === 'hp' && fraction) return `${fraction[0]} for ${fraction[1]} HP`;
  return kind === 'stat' || kind === 'hp' ? `${round(setting)} each` : round(setting);
}

export function changeText(change: PriceChange): string {
  const { name, kind, from, to, meaning } = change;
  const [was, is] = [from, to].map((setting) => settingText(setting, change));
  if (kind === 'limit' && from === null) return `${name}: ${is}`;
  if (kind === 'multiplier') return `${name}: ${is} of its full cost (was ${was})`;
  if (kind !== 'rule') return `${name}: ${is} (was ${was})`;
  return `${name}: ${meaning?.replace(/\.$/, '')}${typeof to === 'number' ? `. Now ${is} (was ${was})` : ''}`;
}

export const FAULTS: Record<Cause['fault'], string> = {
  'must-have': 'a must-have',
  pair: 'a broken pair',
  crutch: 'leaned on',
  stall: 'used to stall',
  trap: 'a trap',
};

export function causeText({ fault, figure, before, after }: Cause): string {
  const why = {
    'must-have': 'Every strong build needed it',
    pair: 'Every strong build needed both',
    crutch: 'Many strong builds leaned on it',
    stall: 'Strong builds stalled with it',
    trap: 'No strong build could afford it',
  }[fault];
  if (figure === 'timeoutRate')
    return `${why}; their unfinished battles go from ${rounded(before).words} to ${rounded(after).words}.`;
  return `${why}; builds with ${fault === 'pair' ? 'both' : 'it'} go from ${rounded(before).words} to ${rounded(after).words} against their rivals.`;
}

/** The scenario's builds that the changes leave illegal, each with its remedy. */
export function illegalSheets({ builds }: RebalanceResults): string[] {
  return builds.flatMap(({ name, budget, after, legal, edit }) => {
    const over = budget !== null && after > budget + 1e-9;
    if (legal ?? !over) return [];
    return `${name} (${over ? `${round(after)} of ${budget}` : 'breaks a rule'})${edit ? `: ${edit}` : ''}`;
  });
}

/** What must be said first if fresh searches saw no clear gain; nothing if they did. */
export function doubtOf({ classes, changes }: RebalanceResults): string | undefined {
  const verdicts = classes.flatMap(({ outcome }) => outcome?.verdict ?? []);
  const any = (...some: string[]): boolean => verdicts.some((verdict) => some.includes(verdict));
  if (changes.length === 0 || verdicts.length === 0 || (any('gain') && !any('mixed', 'loss'))) return undefined;
  const these = changes.length === 1 ? 'this change' : `these ${changes.length} changes`;
  if (!any('mixed', 'loss')) return `No clear gain: fresh searches found the game no better for ${these}.`;
  return any('gain', 'mixed')
    ? `No clear gain: fresh searches found that ${these} made some things better and others worse.`
    : `No gain: fresh searches found the game worse for ${these}.`;
}

export const classesText = ({ classes }: RebalanceResults): string => list(classes.map((each) => each.class));
