/** What a sweep shows, in plain words. Two figures differ only if their intervals, stretched for the search, are apart. */
import { mean } from 'simple-statistics';
import { figureAt, isNumeric, sameValue, valueText } from '../../analysis/sweep/results.js';
import type { Series, Solution, SweepPoint, SweepResults } from '../../analysis/sweep/results.js';
import type { Estimate } from '../../stats/types.js';
import { surelyAhead } from '../kit/estimates.js';
import { finding, stated, type Finding, type Statement } from '../kit/findings.js';
import { counted, list, withInterval, capped, rounded, roundedUp, exactly, unitOf } from '../kit/format.js';
import type { Rounded } from '../kit/format.js';
import { dependingOnPlay, improvements, improvementText, playFindings, sureGain } from '../kit/play-findings.js';
import * as words from './words.js';

const MOST_TRENDS = 3;
const MOST_DETAILS = 8;
/** A jump is surely this many times as steep as the steps beside it, and this share of all the change. */
const JUMP = { steeper: 2, share: 0.1 };

type CurvePoint = Estimate & { point: SweepPoint };

function curveOf({ points }: SweepResults, series: Series): CurvePoint[] {
  return points.flatMap((point) => {
    const figure = figureAt(point, series);
    return figure ? [{ ...figure, point }] : [];
  });
}

function extremes(curve: CurvePoint[]): [least: CurvePoint, most: CurvePoint] {
  return [curve.reduce((a, b) => (b.value < a.value ? b : a)), curve.reduce((a, b) => (b.value > a.value ? b : a))];
}

/** The series of one metric that were measured, those that move most first. */
export function byMovement(results: SweepResults, metric: string): Series[] {
  const spans = results.series.flatMap((series) => {
    const curve = series.metric === metric ? curveOf(results, series) : [];
    if (curve.length === 0) return [];
    const [least, most] = extremes(curve);
    return [{ series, span: most.value - least.value }];
  });
  return spans.sort((a, b) => b.span - a.span).map(({ series }) => series);
}

export const metricsOf = ({ series }: SweepResults): string[] => [...new Set(series.map(({ metric }) => metric))];

const named = ({ subject, metric }: Pick<Series, 'subject' | 'metric'>, results: SweepResults): string =>
  `The ${words.metricText(metric, results.words)} of ${subject}`;

function oneSolution(results: SweepResults, solution: Solution, series: Series, goal: number): Finding {
  const [axis] = results.axes;
  const { outcome, crossings, consistent, nearest } = solution;
  const [unit, target] = [unitOf(series), exactly(goal, unitOf(series))];
  if (!nearest) return finding('problem', 'Not measured', `${named(series, results)} could not be measured.`);
  const alike = `Within the luck of the dice, ${list(consistent.map(valueText), 8)} could give ${target}.`;
  if (outcome === 'none') {
    const curve = curveOf(results, series);
    const where = curve.every(({ value }) => value > goal)
      ? 'above'
      : curve.every(({ value }) => value < goal) && 'below';
    const stays = where ? `It is ${where} that at every point played. ` : '';
    const headline = `No value of ${axis.label} ${axis.kind === 'choices' ? 'listed' : 'in this range'} gives ${series.subject} a ${words.metricText(series.metric, results.words)} of ${target}.`;
    return finding('caution', 'Out of reach', headline, [
      `${stays}At the nearest, ${words.sampleText(nearest, unit, goal)}.`,
    ]);
  }
  if (outcome === 'near') {
    const advice =
      axis.kind === 'choices' ? undefined : 'It is not seen to pass it: widen the range, or play more battles.';
    const headline = `${named(series, results)} is nearest ${target} when ${axis.label} is ${valueText(nearest.at)}.`;
    return finding('note', 'Near', headline, [`${words.sampleText(nearest, unit, goal)}.`, alike], { advice });
  }
  const sure = crossings.filter((crossing) => crossing.sure);
  const details = sure.map(
    ({ bracket }) => `${bracket.map((sample) => words.sampleText(sample, unit, goal)).join(', and ')}.`,
  );
  if (consistent.length > 0 && axis.kind === 'dice') details.push(alike);
  const read = `Read between the values played, with its 95% interval, it is ${list(sure.map(words.crossingText), 4)}.`;
  if (isNumeric(axis)) details.push(read);
  const whole = axis.kind !== 'decimal';
  if (!whole && consistent.length === 0)
    details.push('The figure steps over the target: no value that was played gives it.');
  const places = sure.map((crossing) =>
    whole
      ? `between ${crossing.bracket.map(({ at }) => valueText(at)).join(' and ')}`
      : `at about ${words.crossingText(crossing).split(' (')[0]}`,
  );
  const advice = whole ? `The nearest is ${valueText(nearest.at)}.` : undefined;
  const headline = `${named(series, results)} passes ${target} with ${axis.label} ${list(places, 4)}.`;
  return finding('good', 'Found', headline, capped(details, MOST_DETAILS), { advice });
}

/** A gain at the answer, on average over its matchups, that would move the answer. */
const MOVES_ANSWER = 0.05;

function underPlay({ playCheck }: SweepResults, answer: Finding): Finding {
  const checked = (playCheck?.matchups ?? []).filter(({ playRange }) => playRange);
  const gains = checked.map(({ sides }) => Math.max(sureGain(sides.a), sureGain(sides.b)));
  const best = improvements(playCheck).at(0);
  return best && mean(gains) > MOVES_ANSWER ? dependingOnPlay(answer, improvementText(best)) : answer;
}

function untilFinding(results: SweepResults): Finding[] {
  const { until, axes } = results;
  const series = results.series.find(({ metric }) => metric === until?.metric);
  if (!until || !series) return [];
  const { solutions, target } = until;
  if (solutions.length === 1) return [oneSolution(results, solutions[0], series, target)];
  const found = solutions.filter(({ outcome }) => outcome === 'found').length;
  const whose = solutions.some(({ subject }) => subject !== series.subject) ? '' : `${series.subject} `;
  const what = `${whose}a ${words.metricText(until.metric, results.words)} of ${exactly(target, unitOf(series))}`;
  const headline = `In ${found} of ${solutions.length} cases, a value of ${axes[0].label} was found that gives ${what}.`;
  const link = { text: 'Every case', anchor: 'until' };
  return [finding(found > 0 ? 'good' : 'caution', found > 0 ? 'Found' : 'Not found', headline, [], { link })];
}

function checksFinding(results: SweepResults): Finding[] {
  const judged = results.points.filter(({ status }) => status !== null);
  if (judged.length === 0) return [];
  const where = (status: string): string => words.whereText(results, (point) => point.status === status);
  const failing = new Map<string, Set<SweepPoint>>();
  for (const point of judged) {
    for (const check of point.checks.filter(({ status }) => status === 'fail')) {
      const name = words.checkName(check, results.words);
      failing.set(name, (failing.get(name) ?? new Set<SweepPoint>()).add(point));
    }
  }
  const details = [...failing]
    .sort((a, b) => b[1].size - a[1].size)
    .map(
      ([name, at]) =>
        `"${name}" fails ${at.size === judged.length ? 'at every point' : `when ${words.whereText(results, (point) => at.has(point))}`}.`,
    );
  const [passes, close] = [where('pass'), where('inconclusive')];
  if (close) details.unshift(`None fails, but some are too close to call, when ${close}.`);
  const link = { text: 'The checks at each point', anchor: 'checks' };
  const when = judged.every(({ status }) => status === 'pass') ? 'at every point played' : `when ${passes}`;
  const headline = passes ? `Every check passes ${when}.` : `No point ${close ? 'surely ' : ''}passes every check.`;
  const tone = passes ? 'good' : close ? 'caution' : 'problem';
  return [finding(tone, 'Checks', headline, capped(details, MOST_DETAILS), { link })];
}

/** Whether the answer to `until` is one that the checks allow. */
function checksAtAnswer({ until, points, words: own }: SweepResults): string[] {
  const at = until?.solutions.length === 1 && until.solutions[0].outcome !== 'none' && until.solutions[0].nearest;
  const point = at && points.find(({ values }) => sameValue(values[0], at.at));
  if (!point || point.status === null) return [];
  const others = point.checks.filter(({ status }) => status !== 'pass');
  const lines = others.map(
    (check) => `"${words.checkName(check, own)}" ${check.status === 'fail' ? 'fails' : 'is too close to call'}`,
  );
  return [`At ${valueText(at.at)}, ${others.length > 0 ? list(lines, 3) : 'every check passes'}.`];
}

function jumpIn(results: SweepResults, series: Series): Finding[] {
  const [axis] = results.axes;
  const curve = curveOf(results, series).filter(({ point }) => !point.added);
  if (results.axes.length > 1 || !isNumeric(axis) || curve.length < 4) return [];
  const [least, most] = extremes(curve);
  const steps = curve.slice(1).map((to, i) => {
    const from = curve[i];
    const run = Number(to.point.values[0]) - Number(from.point.values[0]);
    const sure = Math.max(to.low - from.high, from.low - to.high);
    return { from, to, sure, run, slope: Math.abs(to.value - from.value) / run };
  });
  const jumps = steps.filter(({ from, to, sure, run }, i) => {
    // A step at either end may only be the start of a slope.
    if (i === 0 || i === steps.length - 1 || sure < JUMP.share * (most.value - least.value)) return false;
    const apart = surelyAhead(from, to, steps.length) || surelyAhead(to, from, steps.length);
    return apart && sure / run > JUMP.steeper * Math.max(steps[i - 1].slope, steps[i + 1].slope);
  });
  // A median moves in whole steps whatever the game does.
  if (jumps.length === 0 || /\.(median|p95)$/.test(series.metric)) return [];
  const told = ({ from, to }: (typeof steps)[number]): Statement => {
    const [before, after] = [from, to].map((end) => rounded(end, unitOf(series), [from.value, to.value]));
    return stated`${named(series, results)} jumps from ${before} to ${after} as ${axis.label} goes from ${valueText(from.point.values[0])} to ${valueText(to.point.values[0])}.`;
  };
  const [first, ...rest] = jumps.sort((a, b) => b.sure - a.sure).map(told);
  const why = 'That is over twice as steep as the step on either side, so a rule may have a threshold there.';
  return [finding('caution', 'Jump', first, capped([why, ...rest.map(({ headline }) => headline)], MOST_DETAILS))];
}

function trendIn(results: SweepResults, series: Series): Finding {
  const { axes } = results;
  const curve = curveOf(results, series);
  const [least, most] = extremes(curve);
  const unit = unitOf(series);
  const varied = list(axes.map(({ label }) => label));
  const ahead = (a: CurvePoint, b: CurvePoint): boolean => surelyAhead(a, b, curve.length);
  const at = (each: CurvePoint): string => `${withInterval(each, unit)} when ${words.pointText(axes, each.point)}`;
  if (curve.length === 1) {
    const said = stated`${named(series, results)} is ${rounded(least, unit)} when ${words.pointText(axes, least.point)}.`;
    return finding('note', 'One point', said);
  }
  if (least.value === most.value) {
    const detail = `On the same dice, changing ${varied} did not move it at all.`;
    return finding('note', 'No change', stated`${named(series, results)} is ${rounded(least, unit)} at every point.`, [
      detail,
    ]);
  }
  if (!ahead(most, least)) {
    const gap = Math.max(...curve.map(({ high }) => high)) - Math.min(...curve.map(({ low }) => low));
    const size = series.rate ? `${roundedUp(100 * gap)} percentage points` : roundedUp(gap);
    const detail = `It lies between ${at(least)}, and ${at(most)}. No two points differ by more than about ${size}.`;
    return finding('note', 'Flat', `${named(series, results)} shows no clear change with ${varied}.`, [detail]);
  }
  const [first, last] = [curve[0], curve[curve.length - 1]];
  const rises = curve.some((a, i) => curve.slice(i + 1).some((b) => ahead(b, a)));
  const falls = curve.some((a, i) => curve.slice(i + 1).some((b) => ahead(a, b)));
  const ends = (...both: CurvePoint[]): Rounded[] =>
    both.map((each) => rounded(each, unit, [both[0].value, both[1].value]));
  if (axes.length > 1 || axes[0].kind === 'choices' || rises === falls) {
    const [low, high] = ends(least, most);
    const turns = axes.length === 1 && axes[0].kind !== 'choices' && 'It both rises and falls on the way.';
    const details = [`Lowest: ${at(least)}.`, `Highest: ${at(most)}.`, turns];
    return finding(
      'note',
      'Range',
      stated`${named(series, results)} ranges from ${low} to ${high} with ${varied}.`,
      details,
    );
  }
  const [from, to] = [first, last].map(({ point }) => valueText(point.values[0]));
  const [start, end] = ends(first, last);
  const said = stated`${named(series, results)} ${rises ? 'rises' : 'falls'} from ${start} to ${end} as ${axes[0].label} goes from ${from} to ${to}.`;
  return finding('note', rises ? 'Rises' : 'Falls', said);
}

/** Points that were not played, or not with the builds as they are written. */
function pointFindings(results: SweepResults): Finding[] {
  const { axes, points } = results;
  const link = { text: 'Every point', anchor: 'notes' };
  const told = (notes: (point: SweepPoint) => string[], tell: (where: string) => Finding): Finding[] => {
    const some = points.filter((point) => notes(point).length > 0);
    if (some.length === 0) return [];
    const ends = [...new Set([some[0], some[some.length - 1]])];
    const examples = ends.map((point) => `When ${words.pointText(axes, point)}: ${notes(point).slice(0, 3).join(' ')}`);
    const { details, ...rest } = tell(words.whereText(results, (point) => some.includes(point)));
    return [{ ...rest, advice: some[0].problems.at(0), details: [...examples, ...details], link }];
  };
  const refitted = (kinds: string[]) => (point: SweepPoint) =>
    point.refits.filter((one) => kinds.includes(one.outcome));
  const [stuck, moved] = [refitted(['impossible', 'kept']), refitted(['refitted', 'respent'])];
  const notesOf = (of: typeof stuck) => (point: SweepPoint) => of(point).map(({ note }) => note);
  const who = (of: (point: SweepPoint) => { build: string }[]): string =>
    list([...new Set(points.flatMap(of).map(({ build }) => build))], 6);
  const invalid = counted(points.filter(({ problems }) => problems.length > 0).length, 'point');
  const absent = who(({ unfielded }) => unfielded);
  const fewer = ['Figures against the field are over fewer opponents there.'];
  const unpaid = ['The figures there do not show what the price does to that build.'];
  return [
    told(
      ({ problems }) => problems,
      (where) => finding('problem', 'Not played', `${invalid} could not be played, where ${where}.`),
    ),
    told(
      (point) => words.pointNotes(point).slice(0, point.unfielded.length),
      (where) => finding('problem', 'Left out', `${absent} could not be fielded when ${where}.`, fewer),
    ),
    told(notesOf(stuck), (where) =>
      finding(
        'caution',
        'Not refitted',
        `${who(stuck)} played without a refit at some points, where ${where}.`,
        unpaid,
      ),
    ),
    told(notesOf(moved), () =>
      finding(
        'note',
        'Refitted',
        `A price or a limit changes no battle by itself, so ${who(moved)} had to be refitted.`,
      ),
    ),
    told(
      ({ warnings }) => warnings,
      (where) => finding('caution', 'Warnings', `The scenario has new warnings when ${where}.`),
    ),
  ].flat();
}

export function sweepFindings(results: SweepResults): Finding[] {
  // A build that is missing, or pays nothing for a new price, would bend the curve.
  const paid = results.points.filter((point) => !words.isUnsound(point));
  const sound = paid.filter(({ figures }) => figures.length > 0).length > 1 ? { ...results, points: paid } : results;
  const missed = results.points.filter(words.isUnsound).length;
  const caveat = (verb: string): string[] =>
    missed > 0 ? [`This ${verb} ${counted(missed, 'point')} at which a build could not be refitted or fielded.`] : [];
  const advised = (told: Finding, more: string[]): Finding => ({
    ...told,
    advice: [told.advice ?? [], more].flat().join(' '),
  });
  const leading = metricsOf(results).flatMap((metric, i) =>
    byMovement(sound, metric).slice(0, i === 0 ? MOST_TRENDS : 1),
  );
  const trends = leading.map((series) =>
    advised(trendIn(sound, series), caveat(sound === results ? 'counts' : 'leaves out')),
  );
  return [
    ...untilFinding(results).map((answer) =>
      underPlay(results, advised(answer, [...checksAtAnswer(results), ...caveat('counts')])),
    ),
    ...trends.slice(0, 1),
    ...leading.flatMap((series) => jumpIn(sound, series)).slice(0, 2),
    ...checksFinding(results),
    ...trends.slice(1),
    ...pointFindings(results),
    ...playFindings(results),
  ];
}
