/** The report of `rebalance`. */
import { encode } from 'js-base64';
import { labelOf } from '../../analysis/audit/results.js';
import type { Comparison, RebalanceResults } from '../../analysis/rebalance/results.js';
import type { Estimate } from '../../stats/types.js';
import { intervalChart } from '../kit/charts.js';
import { requestFlags } from '../kit/flags.js';
import type { Unit } from '../kit/format.js';
import { html, type Content } from '../kit/html.js';
import type { Section, Page } from '../kit/page.js';
import { card, chart, columns, folded, panel, foldedCard } from '../kit/parts.js';
import { tableSection, dataTable, estimateCell, figures, NOT_MEASURED } from '../kit/tables.js';
import { sheetCard } from '../optimize/sheet.js';
import { errataBbcode, errataMarkdown, houseRulesYaml, priceText } from './errata.js';
import { asScore, bySize, rebalanceFindings, rebalanceSummary, REMEDIES } from './findings.js';

const WHEN = ['Before', 'After'];

const points = (value: number | null | undefined): Content =>
  typeof value === 'number' ? Number(value.toFixed(2)) : NOT_MEASURED;

function changesSection({ changes, passes }: RebalanceResults): Section {
  const rows = bySize(changes).map(({ name, kind, from, to, rule }) => [
    name,
    priceText(from, kind),
    html`<b>${priceText(to, kind)}</b>`,
    html`<code>${rule}</code>`,
  ]);
  const steps = passes.map((pass, i) => [`Pass ${i + 1}`, estimateCell(pass.gap, 'number'), pass.changes.length]);
  return {
    id: 'changes',
    title: 'The changes',
    intro:
      changes.some(({ to }) => typeof to !== 'number') &&
      'A row of numbers is the cost of the first step, the second, the third, and so on.',
    body: panel(
      dataTable([{ title: 'Purchase' }, ...figures('Was', 'Now'), { title: 'Rule' }], rows),
      folded('How it got there', dataTable([{ title: 'Pass' }, ...figures('Gap found', 'Prices moved')], steps)),
    ),
  };
}

function comparison({ class: name, before, after }: Comparison): Content {
  const plot = (title: string, caption: string, pair: (Estimate | null)[], unit: Unit, reference = 0): Content => {
    const rows = pair.flatMap((estimate, series) => (estimate ? { label: WHEN[series], estimate, series } : []));
    const spec = rows.some(({ estimate }) => estimate.value !== 0) && intervalChart(rows, { unit, reference });
    return spec && card(title, `${name}. ${caption}`, chart(title, spec));
  };
  const prices = before.prices.map((row, i) => [
    labelOf(row),
    ...[row, after.prices.at(i)].flatMap((each) => [points(each?.listed), estimateCell(each?.fair, 'number')]),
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
  const heads = [{ title: 'Purchase' }, ...figures('New price', 'Worth'), { title: 'Why no price helps' }];
  return tableSection('rules', 'What needs a rule', '', dataTable(heads, rows));
}

function buildsSection({ builds }: RebalanceResults): Section | false {
  const rows = builds.map(({ name, budget, before, after }) => [name, ...[budget, before, after].map(points)]);
  const heads = [{ title: 'Build' }, ...figures('Budget', 'Cost before', 'Cost after')];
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
  return {
    results,
    command: 'rebalance',
    flags: requestFlags(results.request),
    summary: rebalanceSummary(results),
    findings: rebalanceFindings(results),
    sections: [
      results.changes.length > 0 && changesSection(results),
      {
        id: 'compared',
        title: 'Before and after',
        intro: 'Builds, searches and dice are all new: no price was tuned on them. Lower is better in each chart.',
        body: results.classes.map(comparison),
        folded: results.classes.length > 1,
      },
      rulesSection(results),
      buildsSection(results),
      filesSection(results),
    ],
  };
}
