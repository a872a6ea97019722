/** What changed, in plain words. */
import type { CompareResults, Difference, MetricKind, VariantResult } from '../../analysis/compare/results.js';
import type { Estimate } from '../../stats/types.js';
import { surelyAhead } from '../kit/estimates.js';
import { stated, finding, type Finding } from '../kit/findings.js';
import { count, counted, list, withInterval, rounded } from '../kit/format.js';
import { playFindings } from '../kit/play-findings.js';
import { underPlay } from './play.js';
import * as words from './words.js';

const MOST_DETAILS = 4;
const MOST_RULINGS = 5;
const POINTS = { unit: 'share' } as const;

/** What a group choosing a system asks: a metric, and the words for its highest and lowest. */
const CONTRASTS = [
  ['rounds.mean', 'Battles are longest', 'shortest', ' rounds'],
  ['posts.mean', 'A forum needs the most posts', 'the fewest', ''],
  ['upsetRate', 'The weaker side wins most often', 'least often', ''],
  ['skillScore', 'Playing well scores most', 'least', ''],
  ['firstMoverScore', 'Moving first scores most', 'least', ''],
  ['typeAdvantageScore', 'A favourable type scores most', 'least', ''],
  ['levelGapScore.5', 'A lead of five levels scores most', 'least', ''],
  ['oneShotRate', 'One-hit knockouts are commonest', 'rarest', ''],
];

function contrast(
  { variants, metricKinds, words: own }: CompareResults,
  [metric, usual, least, unit]: string[],
): Finding[] {
  const most = own && metric === 'posts.mean' ? 'Battles take the most turns' : usual;
  const kind = metricKinds.find(({ name }) => name === metric);
  const ranked = variants
    .flatMap(({ name, metrics }) => (metrics[metric] ? [{ name, figure: metrics[metric] }] : []))
    .sort((x, y) => y.figure.value - x.figure.value);
  const [top, bottom] = [ranked.at(0), ranked.at(-1)];
  if (!kind || !top || !bottom || !surelyAhead(top.figure, bottom.figure, ranked.length)) return [];
  // Those that cannot be told from an extreme share it.
  const told = (end: { name: string; figure: Estimate }): string => {
    const level = ranked.filter(
      (other) => other !== end && !surelyAhead(end.figure, other.figure) && !surelyAhead(other.figure, end.figure),
    );
    const close = level.length > 0 ? `, with ${list(level.map(({ name }) => name))} close` : '';
    return `in ${end.name}, at ${withInterval(end.figure, words.metricUnit(kind))}${unit}${close}`;
  };
  const said = stated`${most} in ${top.name}, at ${rounded(top.figure, words.metricUnit(kind))}${unit}.`;
  return [finding('note', 'Side by side', said, [`${most} ${told(top)}; and ${least} ${told(bottom)}.`])];
}

function rulesetsFinding(results: CompareResults): Finding[] {
  const all = CONTRASTS.flatMap((each) => contrast(results, each));
  const link = { text: 'See them side by side', anchor: 'side-by-side' };
  return all.slice(0, 1).map((first) => ({ ...first, details: all.flatMap(({ details }) => details), link }));
}

/** Whether what was found is about the rules, or only about these builds. */
function reachNote(told: Difference[], label: (difference: Difference) => string, matchups: number): string[] {
  const tested = told.filter(({ general }) => general);
  if (tested.length === 0) return [];
  const names = (holds: boolean): string =>
    list(tested.filter(({ general }) => general?.significant === holds).map((each) => label(each).toLowerCase()));
  const sample = `Taking the ${count(matchups)} matchups as the sample`;
  if (!names(true)) return [`${sample}, the change in ${names(false)} is shown only for these builds.`];
  if (!names(false)) return [`${sample}, expect the same of other such builds for ${names(true)}.`];
  return [
    `${sample}, expect the same of other such builds for ${names(true)}; the change in ${names(false)} is shown only for these.`,
  ];
}

function unchanged(results: CompareResults, variant: VariantResult, own: Difference[]): Finding {
  const { name, battles, matchups } = variant;
  if (own.every(({ verdict }) => verdict === 'identical')) {
    const detail = `On the same dice, all ${count(battles * matchups.length)} battles ended just as they did before.`;
    return finding('good', 'Identical', `${name} changes nothing.`, [detail]);
  }
  const [score] = own.filter(({ a }) => a !== undefined).sort((x, y) => words.reachOf(y) - words.reachOf(x));
  const length = own.find(({ metric }) => metric === 'rounds.mean');
  const unclear = own.filter((each) => (each.a !== undefined || each === length) && each.verdict === 'unclear');
  const bounds = [
    score && `${words.reachText(score, POINTS)} in any matchup’s score`,
    length && `${words.reachText(length, { unit: 'rounds' })} in the mean length`,
  ].filter((bound) => typeof bound === 'string');
  if (unclear.length === 1 && unclear[0] === length) bounds.reverse();
  const small = own.filter((each) => each.verdict === 'too-small' && (words.isTold(each) || !words.isOfRoster(each)));
  const details = small
    .sort((x, y) => Math.abs(y.value / y.margin) - Math.abs(x.value / x.margin))
    .slice(0, 2)
    .map((each) => `Real, but too small to matter. ${words.evidenceOf(each, words.kindOf(results, each))}`);
  if (bounds.length > 1) details.unshift(`Nor is there one larger than ${bounds[1]}.`);
  const headline = `${name} makes no difference larger than ${bounds[0]}.`;
  if (unclear.length === 0) return finding('good', 'No difference', headline, details);
  return finding('note', 'Unclear', headline, details, {
    advice: 'That could still matter. More battles would narrow it.',
  });
}

/** What a variant does to the scores, and what it does to the battles. */
function variantFindings(results: CompareResults, variant: VariantResult): Finding[] {
  const own = results.differences.filter((each) => each.variant === variant.name);
  const kind = (difference: Difference): MetricKind => words.kindOf(results, difference);
  const notable = own.filter(words.mayMatter);
  const byEffect = (x: Difference, y: Difference): number => Math.abs(y.effectSize) - Math.abs(x.effectSize);
  const ofRoster = notable.filter(words.isOfRoster).sort(byEffect);
  const told = ofRoster.filter(words.isTold).slice(0, MOST_DETAILS);
  const [build] = notable.filter((each) => each.build !== undefined).sort(words.bySize);
  const [matchup] = notable.filter((each) => each.a !== undefined).sort(words.bySize);
  const scores = [build, matchup].filter(Boolean);
  const others = told.length + scores.length === 0 ? ofRoster.slice(0, MOST_DETAILS) : [];
  const refits = variant.refits.filter(({ outcome }) => outcome === 'refitted' || outcome === 'respent');
  const how = refits.slice(0, MOST_DETAILS).map(({ note }) => note);
  if (refits.length > MOST_DETAILS) how.push(`${counted(refits.length - MOST_DETAILS, 'more build')} were refitted.`);
  if (notable.length === 0) {
    const same = underPlay(results, unchanged(results, variant, own), own);
    return [{ ...same, details: [...same.details, ...how] }];
  }

  const { name: base } = results.variants[0];
  const lead = base === 'base' ? variant.name : `${variant.name}, against ${base}`;
  const reach = reachNote(told, (each) => kind(each).label.replace(', mean', ''), variant.matchups.length);
  const link = { text: 'See every difference', anchor: 'differences' };
  return [scores, told, others]
    .filter((some) => some.length > 0)
    .map((some, i) => {
      const sure = some.find(({ verdict }) => verdict === 'matters');
      const said = words.statementOf(lead, sure ?? some[0], kind(sure ?? some[0]));
      const details = [
        ...some.map((each) => words.evidenceOf(each, kind(each))),
        ...(some === told ? reach : []),
        i === 0 && how.join(' '),
      ];
      const asPlayed = finding(sure ? 'caution' : 'note', sure ? 'Matters' : 'May matter', said, details, { link });
      return underPlay(results, asPlayed, [sure ?? some[0]]);
    });
}

function agreementFinding({ agreement, variants }: CompareResults): Finding[] {
  const ranked = agreement.toSorted((x, y) => y.tau.value - x.tau.value);
  const [most, least] = [ranked.at(0), ranked.at(-1)];
  if (!most || !least || least.tau.high === 1) return [];
  const pairs = words.pairsIn(variants[0]);
  const alike = ({ tau }: typeof most): string => withInterval(words.sameOrder(tau, pairs), 'number');
  const leaders = variants.map(({ name, builds: [first, second] }) =>
    surelyAhead(first.score, second.score) ? `${first.name} in ${name}` : `${first.name} or ${second.name} in ${name}`,
  );
  const same = rounded(words.sameOrder(least.tau, pairs), 'number', [pairs]);
  const said = stated`The ranking changes: ${least.against} and ${least.variant} put ${same} of the ${count(pairs)} pairs of builds in the same order.`;
  const closest = most !== least && `The closest are ${most.against} and ${most.variant}, with ${alike(most)}.`;
  const link = { text: 'See the builds', anchor: 'builds' };
  return [finding('note', 'Ranking', said, [closest, `The strongest is ${list(leaders, 8)}.`], { link })];
}

function rosterFindings({ variants, leftOut, sameRoster }: CompareResults): Finding[] {
  const findings: Finding[] = [];
  const unfielded = variants.flatMap(({ name, unfielded: own }) => own.map((each) => ({ name, ...each })));
  if (unfielded.length > 0) {
    const builds = list([...new Set(unfielded.map(({ build }) => build))]);
    const details = unfielded.map(({ name, build, reason }) => `${build} in ${name}: ${reason}`);
    findings.push(
      finding(
        'caution',
        'Left out',
        `${builds} cannot be fielded in every variant, so the rest of the roster is compared.`,
        details,
      ),
    );
  } else if (leftOut.length > 0) {
    const pairs = leftOut.map(({ a, b }) => `${a} vs ${b}`);
    findings.push(
      finding(
        'caution',
        'Left out',
        `Only the matchups that every variant has were played, which leaves out ${count(leftOut.length)}.`,
        [`${list(pairs, 12)}.`],
      ),
    );
  }
  if (!sameRoster) {
    const details = ['A difference may come from the builds as much as from the rules.'];
    findings.push(
      finding('caution', 'Other rosters', 'The variants have no matchup in common, so each played its own.', details),
    );
  }
  for (const { name, refits } of variants) {
    const stuck = refits.filter(({ outcome }) => outcome === 'impossible' || outcome === 'kept');
    if (stuck.length === 0) continue;
    const headline = `In ${name}, the new prices do not show in the battles of ${list(stuck.map(({ build }) => build))}.`;
    findings.push(
      finding(
        'caution',
        'Not refitted',
        headline,
        stuck.map(({ note }) => note),
      ),
    );
  }
  return findings;
}

function rulingsFindings(results: CompareResults): Finding[] {
  const { rulings = [], differences } = results;
  const notable = (variant: string): Difference[] =>
    differences.filter((each) => each.variant === variant && words.mayMatter(each));
  const weighty = rulings.filter(({ variant }) => notable(variant).length > 0);
  const findings = weighty.slice(0, MOST_RULINGS).map(({ variant, meaning, shift }): Finding => {
    const [matchup] = notable(variant)
      .filter(({ a }) => a !== undefined)
      .sort(words.bySize);
    const told = notable(variant)
      .filter(words.isTold)
      .sort((x, y) => Math.abs(y.effectSize) - Math.abs(x.effectSize));
    const evidence = [matchup, told[0]]
      .filter(Boolean)
      .map((each) => words.evidenceOf(each, words.kindOf(results, each)));
    const [largest] = [matchup, ...told, ...notable(variant)].filter(Boolean);
    const said =
      shift.low > 0
        ? stated`${variant} moves a matchup’s score by ${rounded(shift, 'points')} points, typically.`
        : words.statementOf(variant, largest, words.kindOf(results, largest));
    const asPlayed = finding('caution', 'Settle this', said, [`That reading: ${meaning}`, ...evidence]);
    return underPlay(results, asPlayed, [largest]);
  });
  const idle = rulings.filter(({ changedRate }) => changedRate.value === 0);
  const rest = rulings.length - weighty.length - idle.length;
  const details = [
    ...(rest > 0 ? [`${count(rest)} changed some battles, but were not shown to matter.`] : []),
    ...(idle.length > 0
      ? [`${count(idle.length)} changed no battle of these builds, which says nothing of other builds.`]
      : []),
  ];
  const headline = `${count(weighty.length)} of the ${counted(rulings.length, 'other reading')} made a difference that may matter.`;
  return [
    { tone: 'note', label: 'Rulings', headline, details, link: { text: 'See them all', anchor: 'rulings' } },
    ...findings,
  ];
}

export function compareFindings(results: CompareResults): Finding[] {
  if (results.rulings) return [...rulingsFindings(results), ...playFindings(results)];
  const [base, ...others] = results.variants;
  const mixed = others.some(({ ruleset }) => ruleset !== base.ruleset);
  return [
    ...(mixed && others.length > 1 ? rulesetsFinding(results) : []),
    ...rosterFindings(results),
    ...others.flatMap((variant) => variantFindings(results, variant)),
    ...agreementFinding(results),
    ...playFindings(results),
  ];
}
