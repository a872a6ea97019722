/** What an audit found, in plain words. */
import { labelOf, type AuditResults, type ClassSummary, type PriceRow } from '../../analysis/audit/results.js';
import { stated, finding, type Finding, type Statement } from '../kit/findings.js';
import { count, counted, list, withInterval, rounded } from '../kit/format.js';
import * as words from './words.js';
import type { Priced } from './words.js';

/** Below this share of battles changed, a low worth says more about the tactics or the situations than the purchase. */
const SELDOM = 0.05;
const STALLING = 0.05;

const points = (row: PriceRow): string => `${row.currency ?? ''} points`.trim();
const seldom = ({ changed }: PriceRow): boolean => changed !== null && changed.high < SELDOM;

function verdictLine(row: Priced): Statement {
  const { listed, fair, bound } = row;
  if (listed < 0 && fair.value < 0 && !bound) {
    const harm = words.worthOf({ value: -fair.value, low: -fair.high, high: -fair.low }, bound, -listed);
    return stated`${labelOf(row)} gives back ${words.price(-listed)} and should give back ${harm}.`;
  }
  return stated`${labelOf(row)} costs ${words.price(listed)} and is worth ${words.fairOf(row)}.`;
}

function evidence(row: Priced): string[] {
  const { scoreGain, hpEquivalent, bound, suited, fair, multiplier, changed } = row;
  const best = row.situations.find((each) => each.fair && each.fair.low > Math.max(fair.high, 0) + 0.5);
  const gain = withInterval(scoreGain, 'points');
  const [only, ...others] = row.situations.filter((each) => each.fair);
  return [
    `It changes a build's score by ${gain} in 100, as ${words.worth(hpEquivalent, bound)} HP would.`,
    multiplier?.fair &&
      `To match, rules.${multiplier.rule} would be ${words.worth(multiplier.fair)}, not ${multiplier.listed}.`,
    suited && suited.fair.low > fair.high && `It suits ${suited.hands} best, at ${words.worth(suited.fair)}.`,
    only &&
      others.length === 0 &&
      `It mattered only in ${only.name.toLowerCase()}, so it is worth more if you play more of them.`,
    best && `In ${best.name.toLowerCase()} alone it is worth ${words.worth(best.fair)}.`,
    changed &&
      seldom(row) &&
      `It changed only ${withInterval(changed)} of battles; your players may find more use for it.`,
  ].filter((line) => typeof line === 'string');
}

/** The worst row of each purchase, so that one effect's three slots do not crowd out the rest. */
function worstOf(rows: readonly Priced[], verdict: PriceRow['verdict']): Priced[] {
  return rows
    .filter((row) => row.verdict === verdict)
    .filter((row, i, all) => all.findIndex(({ id }) => id === row.id) === i);
}

function wrongPrices(rows: readonly PriceRow[], most: number): Finding[] {
  const sorted = words.byHowWrong(rows);
  const groups = [
    { label: 'Underpriced', tone: 'problem', rows: worstOf(sorted, 'underpriced'), most },
    { label: 'Overpriced', tone: 'caution', rows: worstOf(sorted, 'overpriced'), most: Math.ceil(most / 2) },
  ] as const;
  return groups.flatMap(({ label, tone, rows: wrong, most: shown }) => {
    const findings = wrong
      .slice(0, shown)
      .map((row) => finding(tone, label, verdictLine(row), [evidence(row).join(' ')]));
    const rest = wrong
      .slice(shown)
      .map((row) => `${labelOf(row)} at ${words.price(row.listed)} for ${words.worth(row.fair, row.bound)}`);
    if (rest.length > 0) findings.at(-1)?.details.push(`Also ${label.toLowerCase()}: ${list(rest, 4)}.`);
    return findings;
  });
}

function hpFinding({ pointsPerHp }: ClassSummary, rows: readonly PriceRow[]): Finding[] {
  const hp = rows.filter(words.isPriced).find(({ id }) => id === 'hp');
  if (!hp || pointsPerHp.length !== 1 || hp.fair.high > 0.8 * hp.listed) return [];
  const headline = stated`HP is a poor buy: one costs ${words.price(hp.listed)} and is worth ${words.fairOf(hp)}.`;
  const detail =
    "Fair prices are scaled so that a typical build's total stays as it is, so this does not make all else read as cheap.";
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
  const unmeasured = rows.filter(({ verdict }) => verdict === 'not-measured').map(labelOf);
  if (unmeasured.length > 0) {
    const headline = `${counted(unmeasured.length, 'purchase')} could not be measured, which is not to say worthless.`;
    const link = { text: 'The reasons', anchor: 'unmeasured' };
    findings.push(finding('note', 'Not measured', headline, [`${list(unmeasured, 8)}.`], { link }));
  }
  return [...findings, ...caveats.map((caveat) => finding('note', 'Caveat', caveat))];
}

function classFindings(results: AuditResults, summary: ClassSummary, index: number): Finding[] {
  const rows = words.rowsOf(results, summary);
  const hp = hpFinding(summary, rows);
  const alone = results.classes.length === 1;
  const wrong = rows.filter(words.isWrong).length;
  const rough = rows.filter(({ verdict }) => verdict === 'unclear').length > 0.3 * rows.length;
  const more = results.quick ? 'Run it without --quick' : 'Raise --battles';
  const overview: Finding = {
    tone: wrong > 0 ? 'problem' : rough ? 'note' : 'good',
    label: alone ? 'In all' : summary.name,
    headline: `At ${summary.name}, ${wrong > 0 ? count(wrong) : 'none'} of ${counted(rows.length, 'price')} ${wrong > 1 ? 'are' : 'is'} shown to be wrong.`,
    advice: rough ? `Many are unclear. ${more} to settle them.` : undefined,
    details: [`${words.tallyText(rows)}.`],
    link: { text: 'Listed against fair', anchor: `class-${index + 1}` },
  };
  return [
    overview,
    ...wrongPrices(hp.length > 0 ? rows.filter(({ id }) => id !== 'hp') : rows, alone ? 4 : 2),
    ...hp,
    ...pairFinding(results, summary),
    ...gaps(results, summary, rows),
  ];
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
  return results.classes.flatMap((summary, index) => classFindings(results, summary, index));
}
