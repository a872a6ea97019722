/** The parts of a sweep in words. */
import type { Judged, CheckStatus } from '../../analysis/check/bounds.js';
import { isRate } from '../../analysis/metrics.js';
import { rowOf, valueText, type Value } from '../../analysis/sweep/results.js';
import type { Axis, Crossing, SweptPoint, Solution, SweepPoint, SweepResults } from '../../analysis/sweep/results.js';
import type { Words } from '../../sim/words.js';
import { count, counted, list, withInterval, unitOf, exactly, rounded } from '../kit/format.js';
import type { Unit, Rounded } from '../kit/format.js';
import type { TableColumn } from '../kit/terminal.js';

export const STATUS: Record<CheckStatus, { word: string; sign: string }> = {
  pass: { word: 'pass', sign: '✓' },
  inconclusive: { word: 'too close to call', sign: '?' },
  fail: { word: 'fail', sign: '✗' },
};

const NAMES = new Map([
  ['oneShotRate', 'one-shot rate'],
  ['faintedBeforeActingRate', 'rate of fainting before acting'],
  ['rounds', 'number of rounds'],
  ['posts', 'number of posts'],
  ['hpLeft', 'HP left'],
]);
const ownNames = ({ out }: Words): Map<string, string> =>
  new Map([
    ...NAMES,
    ['faintRate', `rate of being ${out}`],
    ['faintedBeforeActingRate', `rate of being ${out} before acting`],
    ['posts', 'number of turns'],
  ]);
const STATISTICS = new Map([
  ['mean', 'mean'],
  ['median', 'median'],
  ['p95', '95th percentile of the'],
]);

/** "win rate", "mean number of rounds". */
export function metricText(metric: string, own: Words | undefined): string {
  const names = own ? ownNames(own) : NAMES;
  const [name, part] = metric.replace(/^campaign\./, '').split('.');
  const words = (key: string): string =>
    names.get(key) ?? key.replace(/[A-Z]|(?<=[a-z])\d/g, (c) => ` ${c.toLowerCase()}`);
  if (name === 'events') return `number of ${words(part)} events a battle`;
  if (part === undefined) return words(name);
  return STATISTICS.has(part) ? `${STATISTICS.get(part)} ${words(name)}` : metric;
}

/** The axis's label as a heading. */
export const axisTitle = ({ label }: Axis): string => label.replace(/^the p/, 'P');

export function checkName({ subject, metric, min, max }: Judged, own: Words | undefined): string {
  const unit = unitOf({ rate: isRate(metric) });
  const [least, most] = [min, max].map((end) => (end === null ? '' : exactly(end, unit)));
  const bounds = max === null ? `at least ${least}` : min ? `${least} to ${most}` : `at most ${most}`;
  return `${subject}: ${metricText(metric, own)} ${bounds}`;
}

export function checkFigure(check: Judged): Rounded {
  return rounded(check, unitOf({ rate: isRate(check.metric) }), [check.min ?? [], check.max ?? []].flat());
}

export function pointText(axes: readonly Axis[], { values }: SweepPoint): string {
  return axes.map(({ label }, i) => `${label} is ${valueText(values[i])}`).join(' and ');
}

/** The values of the second axis, or one row with none. */
export function rowsOf(axes: readonly Axis[]): (Value | undefined)[] {
  return axes.length > 1 ? axes[1].values : [undefined];
}

/** Some of the points, with neighbours run together: "Boss hp is 50 to 70 or 90". */
export function whereText({ axes, points }: SweepResults, chosen: (point: SweepPoint) => boolean): string {
  const rows = rowsOf(axes).flatMap((where) => {
    const runs: string[][] = [[]];
    for (const point of rowOf(points, where)) {
      if (chosen(point)) runs[runs.length - 1].push(valueText(point.values[0]));
      else runs.push([]);
    }
    const spans = runs.flatMap((run) =>
      run.length > 2 && axes[0].kind !== 'choices' ? [`${run[0]} to ${run.at(-1)}`] : run,
    );
    const second = where === undefined ? '' : ` and ${axes[1].label} is ${valueText(where)}`;
    const values = spans.length > 1 ? `${spans.slice(0, -1).join(', ')} or ${spans.at(-1)}` : spans[0];
    return spans.length > 0 ? [`${axes[0].label} is ${values}${second}`] : [];
  });
  return [...rows.slice(0, 4), ...(rows.length > 4 ? [`and in ${counted(rows.length - 4, 'more row')}`] : [])].join(
    '; ',
  );
}

export function sampleText({ at, figure }: SweptPoint, unit: Unit, target: number): string {
  return `${valueText(at)} gives ${withInterval(figure, unit, [target])}`;
}

/** "63.4 (62.8–64.1)", or for dice "between 3d4 and 4d4". */
export function crossingText({ value, low, high, bracket }: Crossing): string {
  const [from, to] = bracket.map(({ at }) => at);
  if (value === null) return `between ${valueText(from)} and ${valueText(to)}`;
  const width = (high ?? Number(to)) - (low ?? Number(from));
  const digits = width > 0 ? Math.min(8, Math.max(0, Math.ceil(-Math.log10(width / 4)))) : 2;
  const show = (figure: number): string => figure.toFixed(digits);
  if (low !== null && high !== null) return `${show(value)} (${show(low)}${low < 0 ? ' to ' : '–'}${show(high)})`;
  if (low !== null) return `${show(value)} (${show(low)} or more)`;
  return `${show(value)} (${high === null ? 'anywhere in the range' : `${show(high)} or less`})`;
}

/** A solution in a few words, for a list or a table. */
export function solutionText(
  { outcome, crossings, consistent, nearest }: Solution,
  unit: Unit,
  target: number,
): string {
  if (!nearest) return 'not measured';
  if (outcome === 'found') return list(crossings.filter(({ sure }) => sure).map(crossingText), 4);
  const guesses = crossings.length > 0 ? crossings.map(crossingText) : consistent.map(valueText);
  if (outcome === 'near') return `perhaps ${list(guesses, 6)}`;
  return `none; at the nearest, ${sampleText(nearest, unit, target)}`;
}

/** With several solutions: the heads and rows of a table of them. */
export function solutionTable({ until, axes, series }: SweepResults): [TableColumn[], string[][]] | undefined {
  const measured = series.find(({ metric }) => metric === until?.metric);
  if (!until || !measured || until.solutions.length < 2) return undefined;
  const heads = [...axes.slice(1).map(axisTitle), 'For', axisTitle(axes[0])].map((title) => ({ title }));
  const rows = until.solutions.map((solution) => [
    ...(solution.where === undefined ? [] : [valueText(solution.where)]),
    solution.subject,
    solutionText(solution, unitOf(measured), until.target),
  ]);
  return [heads, rows];
}

/** Whether it is unlike the other points, as a build was left out or played without paying a new price. */
export function isUnsound({ refits, unfielded }: SweepPoint): boolean {
  return unfielded.length > 0 || refits.some(({ outcome }) => outcome === 'impossible');
}

/** What happened to the builds at a point, or why it was not played. */
export function pointNotes({ problems, unfielded, refits, warnings }: SweepPoint): string[] {
  return [
    ...problems,
    ...unfielded.map(({ build, reason }) => `${build} cannot be fielded, and is left out: ${reason}`),
    ...refits.map(({ note }) => note),
    ...warnings,
  ];
}

export function sweepSummary({ axes, series, points, ruleset, seed }: SweepResults): string {
  const ranges = axes.map(({ path, kind, values }) => {
    const texts = values.map(valueText);
    return kind === 'choices' ? `${path} as ${list(texts, 6)}` : `${path} from ${texts[0]} to ${texts.at(-1)}`;
  });
  const under = axes.some(({ path }) => path === 'ruleset') ? '' : ` under ${ruleset}`;
  const battles = count(points.reduce((sum, point) => sum + point.battles, 0));
  const unit = series[0].metric.startsWith('campaign.') ? 'trials' : 'battles';
  return `${ranges.join(', and ')}: ${counted(points.length, 'point')} and ${battles} ${unit}${under}, seed ${seed}.`;
}
