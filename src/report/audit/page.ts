/** The report of an audit. */
import {
  labelOf,
  type AuditResults,
  type ClassSummary,
  type PriceRow,
  type Recheck,
} from '../../analysis/audit/results.js';
import type { Estimate } from '../../stats/types.js';
import { intervalChart } from '../kit/charts.js';
import { requestFlags } from '../kit/flags.js';
import { capital, count, counted, percent } from '../kit/format.js';
import { html, type Content } from '../kit/html.js';
import type { Section, Page } from '../kit/page.js';
import { card, chart, legend, figureHtml, foldedCard } from '../kit/parts.js';
import { tableSection, dataTable, estimateCell, figures, NOT_MEASURED } from '../kit/tables.js';
import { hpChart, priceChart, SHOWN, stepChart } from './charts.js';
import { kindestReading, readingName } from './checked.js';
import { auditFindings } from './findings.js';
import * as words from './words.js';
import type { Priced } from './words.js';

const MOST_CHARTED = 20;
const MOST_SUITED = 15;
const PRICE_HEADS = [{ title: 'Purchase' }, ...figures('Listed', 'Fair'), { title: 'Verdict' }];

const worthCell = (estimate: Estimate | null | undefined, bound?: PriceRow['bound']): Content =>
  estimate ? figureHtml(words.worthOf(estimate, bound)) : NOT_MEASURED;
const gainCell = ({ scoreGain }: PriceRow): Content => estimateCell(scoreGain, 'points');
const nameCell = (row: PriceRow): Content =>
  html`${labelOf(row)}${row.currency && html`<small>${row.currency}</small>`}`;
const firstFights = ({ situations }: ClassSummary): string => situations[0].name.toLowerCase();

function priceTable(rows: readonly Priced[], { situations, beside }: ClassSummary): Content {
  const kinds = situations.length > 1 ? situations.map(({ name }) => name) : [];
  const lines = rows.map((row) => [
    ...[nameCell(row), words.price(row.listed), figureHtml(words.fairOf(row)), words.verdictText(row)],
    ...(beside ? [worthCell(row.beside?.fair, row.beside?.bound)] : []),
    ...[worthCell(row.hpEquivalent, row.bound), gainCell(row), estimateCell(row.changed)],
    ...row.situations.map(({ fair }) => worthCell(fair)),
  ]);
  const caption = `The most wrong come first. ${kinds.length > 0 ? 'The last columns give the fair price if every battle were of one kind; a dash means that it changed none of them.' : ''}`;
  const other = beside ? [capital(words.HANDS[beside.population])] : [];
  const table = dataTable(
    [...PRICE_HEADS, ...figures(...other, 'In HP', 'Score, in 100', 'Battles changed', ...kinds)],
    lines,
  );
  return foldedCard('Every price', caption, table);
}

function handsCard(
  { population = 'typical' }: AuditResults,
  { beside }: ClassSummary,
  rows: readonly PriceRow[],
): Content {
  if (!beside) return false;
  const [own, other] = [population, beside.population].map((name) => words.HANDS[name]);
  const lines = words
    .byDisagreement(rows)
    .map((row) => [
      nameCell(row),
      words.price(row.listed),
      worthCell(row.fair, row.bound),
      worthCell(row.other, row.beside?.bound),
    ]);
  const table = dataTable([{ title: 'Purchase' }, ...figures('Listed', capital(own), capital(other))], lines);
  const caption = `Fair prices that surely differ. Those among ${other} come from only ${counted(beside.battles, 'battle')}, so smaller differences do not show.`;
  return card(`${capital(own)} beside ${other}`, caption, table || html`<p>No price is shown to differ.</p>`);
}

function checkedCard(rows: readonly Priced[]): Content {
  const verdict = (recheck: Recheck | null | undefined, under?: string): Content =>
    recheck
      ? html`${worthCell(recheck.fair)}<small>${[recheck.verdict, under].filter(Boolean).join(', with ')}</small>`
      : 'Not checked';
  const lines = rows.flatMap((row) => {
    if (!row.checked) return [];
    const kindest = kindestReading(row);
    const reading =
      row.checked.readings?.length === 0 ? NOT_MEASURED : verdict(kindest, kindest && readingName(kindest));
    return [
      [nameCell(row), words.price(row.listed), worthCell(row.fair, row.bound), verdict(row.checked.learned), reading],
    ];
  });
  const heads = [{ title: 'Purchase' }, ...figures('Listed', 'Fair', 'Under learned play', 'Under another ★ reading')];
  const caption =
    'Fair prices on a sample of the same builds. The reading shown is the one that does most against the finding.';
  return foldedCard('Do the worst hold up?', caption, dataTable(heads, lines));
}

function notesCard(rows: readonly Priced[]): Content {
  const lines = rows.flatMap((row) => {
    const only = row.situational && `Situational: priced for ${words.fightsText(row.situational.fights)}.`;
    const said = [only, row.note].filter(Boolean).join(' ');
    const overall = row.situational?.overall;
    return said
      ? [[nameCell(row), words.price(row.listed), worthCell(row.fair, row.bound), worthCell(overall), said]]
      : [];
  });
  const heads = [{ title: 'Purchase' }, ...figures('Listed', 'Fair', 'Over all fights'), { title: 'Note' }];
  return foldedCard('Situational prices, and other notes', '', dataTable(heads, lines));
}

function stepCards(rows: readonly PriceRow[]): Content {
  const stepped = rows
    .filter(words.isPriced)
    .filter(({ step, slot = 'main' }) => step !== undefined && slot === 'main');
  const cards = [...new Set(stepped.map(({ id }) => id))]
    .map((id) => stepped.filter((row) => row.id === id))
    .filter((steps) => steps.length > 1)
    .map((steps) =>
      card(steps[0].name, 'Dashed: listed. Dots: fair.', chart(`${steps[0].name}, by step`, stepChart(steps))),
    );
  return (
    cards.length > 0 && foldedCard('Prices that rise by steps', '', html`<div class="columns small">${cards}</div>`)
  );
}

function multiplierCard(rows: readonly PriceRow[]): Content {
  const lines = rows.flatMap((row) => {
    const { multiplier } = row;
    if (!multiplier?.fair) return [];
    const name = html`${row.name}<small>${multiplier.rule}</small>`;
    return [[name, words.price(multiplier.listed), worthCell(multiplier.fair), words.verdictText(row)]];
  });
  const caption = 'The share of the full price that is paid, and the share that would be fair.';
  return foldedCard('Discounts and multipliers', caption, dataTable(PRICE_HEADS, lines));
}

function suitedCard(rows: readonly Priced[], summary: ClassSummary): Content {
  const lines = rows
    .flatMap(({ suited, ...row }) => {
      const typical = row.situations.at(0)?.fair ?? row.fair;
      return suited && suited.fair.low > typical.value ? [{ ...row, suited, typical }] : [];
    })
    .sort((a, b) => b.suited.fair.low - b.typical.value - (a.suited.fair.low - a.typical.value))
    .slice(0, MOST_SUITED)
    .map((row) => [
      labelOf(row),
      row.suited.hands,
      words.price(row.listed),
      worthCell(row.typical),
      worthCell(row.suited.fair),
    ]);
  const heads = [{ title: 'Purchase' }, { title: 'Suits' }, ...figures('Listed', 'In all hands', 'In theirs')];
  const caption = `Fair prices in ${firstFights(summary)}. Half of the battles chose the builds, and the other half priced them.`;
  return foldedCard('In the hands that suit it best', caption, dataTable(heads, lines));
}

function pairCard({ synergies }: AuditResults, summary: ClassSummary): Content {
  const lines = synergies
    .filter((pair) => pair.class === summary.name)
    .map(({ names, listed, apart, together, extra, significant }) => [
      names.join(' + '),
      words.price(listed),
      ...[apart, together, extra].map((figure) => worthCell(figure)),
      significant ? (extra.value > 0 ? 'More together' : 'Less together') : 'Unclear',
    ]);
  const heads = [{ title: 'Pair' }, ...figures('Listed', 'Apart', 'Together', 'Difference'), { title: 'Verdict' }];
  const caption = `Fair prices in ${firstFights(summary)}. Only these pairs were tried: the strongest purchases with each other, and those that the ruleset suspects.`;
  return foldedCard('Pairs', caption, dataTable(heads, lines));
}

function hpCard(summary: ClassSummary): Content {
  const played = summary.situations.map(({ name, weight }) => `${name}: ${percent(weight)}`).join('. ');
  const use =
    summary.yardstick === 'score'
      ? 'This curve is too flat to measure purchases by, so none is given a worth in HP.'
      : "Every purchase's gain in score is read off this curve to give its worth in HP.";
  const caption = `${use} ${played}.`;
  return foldedCard('What HP is worth', caption, chart('Score against extra HP', hpChart(summary)));
}

function classSection(results: AuditResults, summary: ClassSummary, index: number): Section {
  const rows = words.rowsOf(results, summary);
  const sorted = words.byHowWrong(rows);
  const top = sorted.slice(0, MOST_CHARTED);
  const key = legend(SHOWN.map((verdict) => words.VERDICTS[verdict]));
  const caption = `The ${count(top.length)} furthest from fair, in points. The stroke is the listed price; the mark and its whisker are the fair one.`;
  const founders = summary.population?.founders;
  const builds = founders
    ? `${counted(summary.builds, 'variation')} on ${count(founders)} ${results.population === 'scenario' ? 'of ' : ''}${words.HANDS[results.population ?? 'typical']}`
    : counted(summary.builds, 'made-up build');
  return {
    id: `class-${index + 1}`,
    title: summary.name,
    folded: index > 0,
    intro: `${builds} played with and without each purchase, on the same dice. A price is wrong when it is surely not the fair one and is over 20% and half a point from it. It is fair when its whole interval is within that margin. In all: ${words.tallyText(rows)}.`,
    body: [
      top.length > 0 &&
        card('Listed against fair', caption, [key, chart('Listed against fair prices', priceChart(top))]),
      handsCard(results, summary, rows),
      checkedCard(sorted),
      priceTable(sorted, summary),
      notesCard(sorted),
      stepCards(rows),
      multiplierCard(rows),
      hpCard(summary),
      suitedCard(sorted, summary),
      pairCard(results, summary),
    ],
  };
}

function nextSection({ prices, classes }: AuditResults): Section {
  const ranked = words.byValue(prices);
  const perPoint = ({ listed, hpEquivalent }: (typeof ranked)[number]): Estimate =>
    words.scaled(hpEquivalent, 1 / listed);
  const bars = ranked
    .filter(({ listed }) => listed > 0)
    .map((row) => ({ label: labelOf(row), estimate: perPoint(row) }));
  const spec = intervalChart(bars.slice(0, MOST_CHARTED / 2), { unit: 'number', reference: 0 });
  const table = dataTable(
    [{ title: 'Purchase' }, ...figures('Cost', 'In HP', 'HP a point', 'Score, in 100')],
    ranked.map((row) => [
      nameCell(row),
      words.price(row.listed),
      worthCell(row.hpEquivalent, row.bound),
      worthCell(row.listed > 0 ? perPoint(row) : null),
      gainCell(row),
    ]),
  );
  return {
    id: 'next',
    title: 'What to buy next',
    intro:
      'Each purchase was added by itself, whatever the budget. Its worth in HP is the extra HP that would give the same score.',
    body: [
      bars.length > 0 && card('The best buys', 'HP of worth for each point spent.', chart('HP for each point', spec)),
      foldedCard('Every purchase', 'The best for its price comes first, and drawbacks come last.', table),
      hpCard(classes[0]),
    ],
  };
}

function unmeasuredSection({ prices, classes }: AuditResults): Section | false {
  const rows = prices.filter(({ reason }) => reason !== undefined);
  const name = (row: PriceRow): Content =>
    html`${labelOf(row)}${classes.length > 1 && html`<small>${row.class}</small>`}`;
  const table = dataTable(
    [{ title: 'Purchase' }, ...figures('Listed'), { title: 'Why' }],
    rows.map((row) => [name(row), words.price(row.listed), row.reason]),
  );
  return tableSection('unmeasured', 'Not measured', 'These battles say nothing of what these are worth.', table);
}

export function auditPage(results: AuditResults): Page {
  const { build, quick, classes } = results;
  return {
    results,
    command: 'audit',
    flags: requestFlags({ build: build?.name, against: build?.against, quick }),
    summary: words.summaryText(results),
    findings: auditFindings(results),
    sections: [
      ...(build ? [nextSection(results)] : classes.map((summary, index) => classSection(results, summary, index))),
      unmeasuredSection(results),
    ],
  };
}
