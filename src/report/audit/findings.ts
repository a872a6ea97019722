/** What an audit found, in plain words. */
import { leadsOf, worstOf } from '../../analysis/audit/leads.js';
import {
  labelOf,
  THOROUGH,
  type AuditResults,
  type ClassSummary,
  type PriceRow,
} from '../../analysis/audit/results.js';
import { stated, finding, type Finding, type Statement } from '../kit/findings.js';
import { count, counted, list, percent, withInterval, rounded } from '../kit/format.js';
import { checkedEvidence, checkedText } from './checked.js';
import * as words from './words.js';
import type { Priced } from './words.js';

/** Below this share of battles changed, a low worth says more about the tactics or the situations than the purchase. */
const SELDOM = 0.05;
const STALLING = 0.05;

const points = (row: PriceRow): string => `${row.currency ?? ''} points`.trim();
const seldom = ({ changed }: PriceRow): boolean => changed !== null && changed.high < SELDOM;

function verdictLine(row: Priced, where: string): Statement {
  const { listed, fair, bound, situational } = row;
  const name = where + labelOf(row);
  const there = situational ? ` in ${words.fightsText(situational.fights)}, the only ones it is for` : '';
  if (listed < 0 && fair.value < 0 && !bound) {
    const harm = words.worthOf({ value: -fair.value, low: -fair.high, high: -fair.low }, bound, -listed);
    return stated`${name} gives back ${words.price(-listed)} and should give back ${harm}${there}.`;
  }
  return stated`${name} costs ${words.price(listed)} and is worth ${words.fairOf(row)}${there}.`;
}

function evidence(row: Priced, summary: ClassSummary): string[] {
  const { scoreGain, hpEquivalent, bound, suited, fair, multiplier, changed, beside, situational } = row;
  const best = row.situations.find((each) => each.fair && each.fair.low > Math.max(fair.high, 0) + 0.5);
  const gain = withInterval(scoreGain, 'points');
  const [only, ...others] = situational ? [] : row.situations.filter((each) => each.fair);
  return [
    `It changes a build's score by ${gain} in 100${hpEquivalent ? `, as ${words.worth(hpEquivalent, bound)} HP would` : ''}.`,
    row.note,
    multiplier?.fair &&
      `To match, rules.${multiplier.rule} would be ${words.worth(multiplier.fair)}, not ${multiplier.listed}.`,
    suited && suited.fair.low > fair.high && `It suits ${suited.hands} best, at ${words.worth(suited.fair)}.`,
    situational?.overall && `Spread over all the fights played, it is worth ${words.worth(situational.overall)}.`,
    only &&
      others.length === 0 &&
      `It mattered only in ${only.name.toLowerCase()}, so it may be worth more if you play more of them.`,
    best && `In ${best.name.toLowerCase()} alone it is worth ${words.worth(best.fair)}.`,
    beside?.fair &&
      summary.beside &&
      `Among ${words.HANDS[summary.beside.population]} it is worth ${words.worth(beside.fair, beside.bound)}.`,
    changed &&
      seldom(row) &&
      `It changed only ${withInterval(changed)} of battles; your players may find more use for it.`,
  ].filter((line) => typeof line === 'string');
}

function leadFindings(
  results: AuditResults,
  summary: ClassSummary,
  leads: readonly Priced[],
  where: string,
): Finding[] {
  const rows = words.rowsOf(results, summary);
  const groups = [
    { label: 'Too cheap', tone: 'problem', verdict: 'underpriced' },
    { label: 'Wasted points', tone: 'caution', verdict: 'overpriced' },
  ] as const;
  return groups.flatMap(({ label, tone, verdict }) => {
    const own = leads.filter((row) => row.verdict === verdict);
    const findings = own.map((row) => {
      const { beside } = row;
      const other =
        beside?.disagrees && beside.fair && summary.beside
          ? `Among ${words.HANDS[summary.beside.population]} it is worth ${words.worthOf(beside.fair, beside.bound).words}.`
          : undefined;
      const advice = [other, checkedText(row, results.ownTactics)].filter(Boolean).join(' ') || undefined;
      const details = [evidence(row, summary).join(' '), ...checkedEvidence(row)];
      return finding(tone, label, verdictLine(row, where), details, { advice });
    });
    const rest = worstOf(rows, verdict)
      .filter((row) => !own.some(({ id }) => id === row.id))
      .map((row) => `${labelOf(row)} at ${words.price(row.listed)} for ${words.worth(row.fair, row.bound)}`);
    if (rest.length > 0) findings.at(-1)?.details.push(`Also ${verdict}: ${list(rest, 4)}.`);
    return findings;
  });
}

/** What the two populations disagree on, unless a lead has said it. */
function handsFindings(
  results: AuditResults,
  summary: ClassSummary,
  leads: readonly Priced[],
  index: number,
): Finding[] {
  if (!summary.beside) return [];
  const [own, other] = [results.population ?? 'typical', summary.beside.population].map((name) => words.HANDS[name]);
  const [first, ...rest] = words
    .byDisagreement(words.rowsOf(results, summary))
    .filter((row, i, all) => all.findIndex(({ id }) => id === row.id) === i && !leads.some(({ id }) => id === row.id));
  if (!first) return [];
  const said = stated`${labelOf(first)} costs ${words.price(first.listed)}, and is worth ${words.fairOf(first)} among ${own} but ${words.worthOf(first.other, first.beside?.bound)} among ${other}.`;
  const advice = rest.length > 0 ? `They also disagree on ${list(rest.map(labelOf), 3)}.` : undefined;
  const link = { text: 'Both prices', anchor: `class-${index + 1}` };
  return [finding('caution', 'Whose hands', said, [], { advice, link })];
}

function situationalFinding(rows: readonly PriceRow[]): Finding[] {
  const byFights = new Map<string, Priced[]>();
  for (const row of rows.filter(words.isPriced)) {
    const fights = row.situational && words.fightsText(row.situational.fights);
    if (fights) byFights.set(fights, [...(byFights.get(fights) ?? []), row]);
  }
  if (byFights.size === 0) return [];
  const priced = [...byFights].map(([fights, own]) => `${list(own.map(labelOf), 4)} for ${fights}`);
  const details = [...byFights].map(([fights, own]) => {
    const prices = own.map(
      (row) => `${labelOf(row)} costs ${words.price(row.listed)} for ${words.worth(row.fair, row.bound)}`,
    );
    return `In ${fights}, ${percent(own[0].situational?.share ?? 0)} of the mix: ${list(prices)}.`;
  });
  const headline = `Situational, and priced only where they matter: ${priced.join('; ')}.`;
  return [finding('note', 'Situational', headline, details)];
}

function hpFinding({ pointsPerHp, yardstick }: ClassSummary, rows: readonly PriceRow[]): Finding[] {
  if (yardstick === 'score') {
    const headline = 'Extra HP does so little for these builds that no worth is given in HP.';
    const detail = "Fair prices share out a build's points in proportion to what each purchase adds to its score.";
    return [finding('caution', 'HP', headline, [detail])];
  }
  const hp = rows.filter(words.isPriced).find(({ id }) => id === 'hp');
  if (!hp || pointsPerHp.length !== 1 || hp.fair.high > 0.8 * hp.listed) return [];
  const headline = stated`HP is a poor buy: one costs ${words.price(hp.listed)} and is worth ${words.fairOf(hp)}.`;
  const detail =
    "Fair prices are scaled so that the average build's total stays as it is, so this does not make all else read as cheap.";
  return [finding('caution', 'HP', headline, [detail])];
}

function pairFinding({ synergies }: AuditResults, { name }: ClassSummary): Finding[] {
  const [best, ...rest] = synergies.filter((pair) => pair.class === name && pair.significant && pair.extra.value > 0);
  if (!best) return [];
  const others = rest.map(({ names }) => names.join(' with '));
  const details = [
    `Apart they come to ${words.worth(best.apart)}, and together to ${words.worth(best.together)}, for a price of ${words.price(best.listed)}.`,
    others.length > 0 && `So are ${list(others, 4)}.`,
  ];
  return [finding('caution', 'Pair', `${list(best.names)} are worth more together than apart.`, details)];
}

function gaps(results: AuditResults, summary: ClassSummary, rows: readonly PriceRow[]): Finding[] {
  const findings: Finding[] = [];
  const { timeoutRate, caveats } = summary;
  if (timeoutRate.low > STALLING) {
    const said = stated`The round limit cut off ${rounded(timeoutRate)} of the battles.`;
    const detail = `After ${counted(results.maxRounds, 'round')} each counts as half a win, which flatters whatever helps a loser to stall.`;
    findings.push(finding('caution', 'Stalls', said, [detail], { advice: 'Raise maxRounds to see how they end.' }));
  }
  const banned = [...new Set(rows.filter((row) => row.banned).map(labelOf))];
  if (banned.length > 0)
    findings.push(finding('note', 'Banned', `Banned by the house rules, and so not priced: ${list(banned, 8)}.`));
  const unmeasured = rows.filter((row) => row.verdict === 'not-measured' && !row.banned).map(labelOf);
  if (unmeasured.length > 0) {
    const headline = `${counted(unmeasured.length, 'purchase')} could not be measured, which is not to say worthless.`;
    const link = { text: 'The reasons', anchor: 'unmeasured' };
    findings.push(finding('note', 'Not measured', headline, [`${list(unmeasured, 8)}.`], { link }));
  }
  return [...findings, ...caveats.map((caveat) => finding('note', 'Caveat', caveat))];
}

function classFindings(results: AuditResults, summary: ClassSummary, index: number): Finding[] {
  const rows = words.rowsOf(results, summary);
  const where = results.classes.length === 1 ? '' : `At ${summary.name}, `;
  const leads = leadsOf(rows, results.classes.length).filter(words.isPriced);
  const rough = rows.filter(({ verdict }) => verdict === 'unclear').length > 0.3 * rows.length;
  const advice = rough ? `${results.quick ? 'Run it without --quick' : 'Raise --battles'} to settle more.` : undefined;
  const tally = [`${words.tallyText(rows)}.`];
  const more = { advice, link: { text: 'Listed against fair', anchor: `class-${index + 1}` } };
  const calm = `At ${summary.name}, no price is shown to be ${rows.some(words.isWrong) ? 'far out' : 'wrong'}.`;
  const others = [
    ...handsFindings(results, summary, leads, index),
    ...(leads.some(({ id }) => id === 'hp') && summary.yardstick !== 'score' ? [] : hpFinding(summary, rows)),
    ...pairFinding(results, summary),
    ...situationalFinding(rows),
    ...(rough && leads.length > 0
      ? [finding('note', 'Rough', 'Many of the other prices are unclear.', tally, more)]
      : []),
    ...gaps(results, summary, rows),
  ];
  return [
    ...(leads.length > 0
      ? leadFindings(results, summary, leads, where)
      : [finding(rough ? 'note' : 'good', 'In all', calm, tally, more)]),
    ...others.map((each) => (where ? { ...each, headline: `${each.headline} (${summary.name})` } : each)),
  ];
}

/** What a reader might take to have been checked, and was not; and what strong builds stand for. */
function limitFindings({ prices, classes, population = 'typical', scenario }: AuditResults): Finding[] {
  const findings: Finding[] = [];
  if (!prices.some(({ checked }) => checked)) {
    const hands = classes.some(({ beside }) => beside) ? '' : 'among strong builds, ';
    const few = Number(scenario.battles) < THOROUGH;
    const advice = few ? `That takes a full audit of ${count(THOROUGH)} battles or more.` : 'A full audit checks.';
    if (hands || leadsOf(prices, 1).length > 0) {
      const headline = `These findings were not checked ${hands}under learned play or under the other ★ readings.`;
      findings.push(finding('note', 'Not checked', headline, [], { advice }));
    }
  }
  if (population === 'competitive' || prices.some(({ beside }) => population === 'typical' && beside?.disagrees)) {
    const headline = 'The strong builds are those that one search for duellists found, and their near kin.';
    const advice = 'Intervals leave out the luck of that search, so try a second --seed.';
    findings.push(finding('note', 'Strong builds', headline, [], { advice }));
  }
  return findings;
}

function buildFindings(results: AuditResults, { name, score }: NonNullable<AuditResults['build']>): Finding[] {
  const ranked = words.byValue(results.prices);
  const helpful = ranked.filter(({ hpEquivalent }) => hpEquivalent.low > 0);
  const offer = (row: (typeof ranked)[number]): string =>
    `${labelOf(row)} costs ${words.price(row.listed)} and does as much as ${words.worth(row.hpEquivalent, row.bound)} HP`;
  const standing = `${name} now scores ${withInterval(score)} against ${words.foesText(results)}.`;
  const [best, ...others] = helpful;
  const findings: Finding[] = [];
  if (best?.scoreGain) {
    const perPoint = (row: typeof best, end: 'low' | 'high'): number =>
      row.hpEquivalent[end] / Math.max(row.listed, 1e-6);
    const close = others.length > 0 && perPoint(others[0], 'high') >= perPoint(best, 'low');
    const headline = `${close ? 'One of the best buys' : 'The best buy'} for ${name}'s next ${points(best)} is ${labelOf(best)}.`;
    const detail = `${standing} ${offer(best)}, adding ${withInterval(best.scoreGain, 'points')} in 100.`;
    findings.push(
      finding('good', 'Best buy', headline, [detail], { link: { text: 'Every purchase', anchor: 'next' } }),
    );
    const next = others.slice(0, 3);
    const offers = next.map((row) => `${offer(row)}.`);
    if (next.length > 0)
      findings.push(
        finding('note', 'Next best', `Then ${next.length > 1 ? 'come' : 'comes'} ${list(next.map(labelOf))}.`, offers),
      );
  } else findings.push(finding('note', 'No gain', `No one purchase is shown to help ${name}.`, [standing]));
  return [...findings, ...gaps(results, results.classes[0], results.prices)];
}

export function auditFindings(results: AuditResults): Finding[] {
  if (results.build) return buildFindings(results, results.build);
  return [
    ...results.classes.flatMap((summary, index) => classFindings(results, summary, index)),
    ...limitFindings(results),
  ];
}
