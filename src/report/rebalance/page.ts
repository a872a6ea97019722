/** The report of `rebalance`. */
import { encode } from 'js-base64';
import { labelOf } from '../../analysis/audit/results.js';
import type { Comparison, RebalanceResults, Unmendable } from '../../analysis/rebalance/results.js';
import { purchaseKey } from '../../sim/market.js';
import type { Estimate } from '../../stats/types.js';
import { intervalChart } from '../kit/charts.js';
import { requestFlags } from '../kit/flags.js';
import { capital, type Unit } from '../kit/format.js';
import { html, type Content } from '../kit/html.js';
import type { Section, Page } from '../kit/page.js';
import { card, chart, columns, panel, foldedCard } from '../kit/parts.js';
import { tableSection, dataTable, estimateCell, figures, NOT_MEASURED } from '../kit/tables.js';
import { sheetCard } from '../optimize/sheet.js';
import { topCards } from '../optimize/top.js';
import { errataBbcode, errataMarkdown, houseRulesYaml } from './errata.js';
import { asScore, rebalanceFindings, rebalanceSummary } from './findings.js';
import { changeText, FAULTS, isRising } from './words.js';

const WHEN = ['Before', 'After'];
const REMEDIES: Record<Unmendable['why'], string> = {
  'too-strong': 'Too strong: weaken or forbid',
  'too-weak': 'Too weak: strengthen, or give away',
  uneven: 'No one price fits every step, slot and owner: price those apart',
};

const points = (value: number | null | undefined): Content =>
  typeof value === 'number' ? Number(value.toFixed(2)) : NOT_MEASURED;

function changesSection({ changes }: RebalanceResults): Section {
  const rows = changes.map((change) => [
    html`<b>${changeText(change)}</b>`,
    change.cause
      ? capital(FAULTS[change.cause.fault]) + (change.cause.figure === 'score' ? '' : ' (share unfinished)')
      : NOT_MEASURED,
    ...[change.cause?.before, change.cause?.after].map((score) => estimateCell(score)),
    html`<code>${change.rule}</code>`,
  ]);
  const builds = changes.flatMap((change) => (change.cause ? sheetCard(change.cause.build, changeText(change)) : []));
  return {
    id: 'changes',
    title: 'The changes',
    intro: [
      builds.length > 0 &&
        'The most important come first, so you can stop anywhere. The scores are those of the builds that called for a change, against their rivals: before it, and once they have paid for it. ',
      changes.some(({ to }) => isRising(to)) &&
        'A row of numbers is the cost of the first step, the second, the third, and so on.',
    ],
    body: [
      panel(dataTable([{ title: 'Change' }, { title: 'It was' }, ...figures(...WHEN), { title: 'Rule' }], rows, true)),
      builds.length > 0 && foldedCard('The builds that called for them', '', columns(builds)),
    ],
  };
}

function atTheTop({ class: name, before, after, outcome }: Comparison): Content {
  if (!before.top || !after.top || !outcome) return false;
  return topCards(name, [
    { name: WHEN[0], top: before.top },
    { name: WHEN[1], top: after.top, outcome },
  ]);
}

function amongTypical({ class: name, before, after }: Comparison): Content {
  const plot = (title: string, caption: string, pair: (Estimate | null)[], unit: Unit, reference = 0): Content => {
    const rows = pair.flatMap((estimate, series) => (estimate ? { label: WHEN[series], estimate, series } : []));
    const spec = rows.some(({ estimate }) => estimate.value !== 0) && intervalChart(rows, { unit, reference });
    return spec && card(title, `${name}. ${caption}`, chart(title, spec));
  };
  const now = new Map(after.prices.map((row) => [purchaseKey(row), row]));
  const prices = before.prices.map((row) => [
    labelOf(row),
    ...[row, now.get(purchaseKey(row))].flatMap((each) => [points(each?.listed), estimateCell(each?.fair, 'number')]),
  ]);
  const heads = [{ title: 'Purchase' }, ...figures('Listed before', 'Fair before', 'Listed after', 'Fair after')];
  const sheets = columns(sheetCard(before.best, 'At the old prices.'), sheetCard(after.best, 'At the new prices.'));
  const best = [before.bestGain, after.bestGain].map(asScore);
  return [
    columns(
      plot('Typical error in a price', 'In points, as a root mean square.', [before.gap, after.gap], 'number'),
      plot('Spread of scores', 'Their standard deviation, in points.', [before.spread, after.spread], 'points'),
      plot('The best build found', 'Its score against typical builds.', best, 'percent', 0.5),
      plot('Unfinished battles', 'Those that reached maxRounds.', [before.timeoutRate, after.timeoutRate], 'percent'),
    ),
    foldedCard('The best builds', name, sheets),
    foldedCard('Every price', name, dataTable(heads, prices)),
  ];
}

function rulesSection({ unmendable }: RebalanceResults): Section | false {
  const rows = unmendable.map(({ name, listed, fair, why }) => [
    name,
    points(listed),
    estimateCell(fair, 'number'),
    REMEDIES[why],
  ]);
  const heads = [
    { title: 'Purchase' },
    ...figures('New price', 'Worth to typical builds'),
    { title: 'Why no price helps' },
  ];
  return tableSection('rules', 'What needs a rule', '', dataTable(heads, rows));
}

function buildsSection({ builds }: RebalanceResults): Section | false {
  const rows = builds.map(({ name, budget, before, after, legal, edit }) => [
    name,
    ...[budget, before, after].map(points),
    legal === undefined ? NOT_MEASURED : legal ? 'Still legal' : (edit ?? 'None found'),
  ]);
  const heads = [{ title: 'Build' }, ...figures('Budget', 'Cost before', 'Cost after'), { title: 'Smallest edit' }];
  return tableSection('builds', 'Your sheets', '', dataTable(heads, rows));
}

function filesSection(results: RebalanceResults): Section {
  const file = (title: string, name: string, text: string): Content => {
    const href = `data:text/plain;charset=utf-8;base64,${encode(text)}`;
    return card(title, html`<a download="${name}" href="${href}">Save as ${name}</a>`, html`<pre>${text}</pre>`);
  };
  return {
    id: 'files',
    title: 'Errata to post, and house rules to play',
    folded: true,
    body: [
      columns(
        file('Errata in Markdown', 'errata.md', errataMarkdown(results)),
        file('Errata in BBCode', 'errata.txt', errataBbcode(results)),
      ),
      file('House rules', 'house-rules.yaml', houseRulesYaml(results)),
    ],
  };
}

export function rebalancePage(results: RebalanceResults): Page {
  const searched = results.classes.some(({ outcome }) => outcome);
  return {
    results,
    command: 'rebalance',
    flags: requestFlags(results.request),
    summary: rebalanceSummary(results),
    findings: rebalanceFindings(results),
    sections: [
      results.changes.length > 0 && changesSection(results),
      searched && {
        id: 'compared',
        title: 'Before and after',
        intro:
          'Searches and dice are all new: no change was tuned on them. Intervals cover the dice; a verdict also allows for the luck of a search.',
        body: results.classes.map(atTheTop),
      },
      {
        id: searched ? 'typical' : 'compared',
        title: 'Among typical builds',
        intro: 'Made-up builds, which pay no heed to prices. Lower is better in each chart.',
        body: results.classes.map(amongTypical),
        folded: searched,
      },
      rulesSection(results),
      buildsSection(results),
      filesSection(results),
    ],
  };
}
