/** The report of `rebalance`. */
import { encode } from 'js-base64';
import { labelOf } from '../../analysis/audit/results.js';
import type { Comparison, RebalanceResults, PriceListMeasures } from '../../analysis/rebalance/results.js';
import type { Estimate } from '../../stats/types.js';
import { intervalChart, type IntervalOptions } from '../kit/charts.js';
import { html, type Content } from '../kit/html.js';
import type { Section, Page } from '../kit/page.js';
import { card, chart, columns, dataTable, estimateCell, figures, folded } from '../kit/parts.js';
import { requestFlags, sheetCard } from '../optimize/page.js';
import { errataBbcode, errataMarkdown, houseRulesYaml, priceText } from './errata.js';
import { asScore, bySize, rebalanceFindings, rebalanceSummary, REMEDIES } from './findings.js';

const points = (value: number | null | undefined): Content =>
  typeof value === 'number' ? Number(value.toFixed(2)) : '–';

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
    intro: 'A row of numbers is the cost of the first step, the second, the third, and so on.',
    body: html`<div class="card">
      ${dataTable([{ title: 'Purchase' }, ...figures('Was', 'Now'), { title: 'Rule' }], rows)}
      ${folded('How it got there', dataTable([{ title: 'Pass' }, ...figures('Gap found', 'Prices moved')], steps))}
    </div>`,
  };
}

function comparison({ class: name, before, after }: Comparison): Content {
  const plot = (
    title: string,
    caption: string,
    of: (standing: PriceListMeasures) => Estimate | null,
    options: IntervalOptions,
  ): Content => {
    const rows = [before, after].flatMap((standing, series) => {
      const estimate = of(standing);
      return estimate ? [{ label: series === 0 ? 'Before' : 'After', estimate, series }] : [];
    });
    return rows.length > 0 && card(title, `${name}. ${caption}`, chart(title, intervalChart(rows, options)));
  };
  const prices = before.prices.map((row, i) => [
    labelOf(row),
    ...[row, after.prices.at(i)].flatMap((each) => [points(each?.listed), estimateCell(each?.fair, 'number')]),
  ]);
  return [
    columns(
      plot('Gap between listed and fair price', 'In points, as a root mean square.', ({ gap }) => gap, {
        unit: 'number',
        reference: 0,
      }),
      plot('Spread of scores', 'The standard deviation among typical builds.', ({ spread }) => spread, {
        unit: 'percent',
        reference: 0,
      }),
      plot('The best build found', 'Its score against typical builds.', ({ bestGain }) => asScore(bestGain), {
        unit: 'percent',
        reference: 0.5,
      }),
      plot('Unfinished battles', 'Those that reached maxRounds.', ({ timeoutRate }) => timeoutRate, {
        unit: 'percent',
        reference: 0,
      }),
    ),
    columns(sheetCard(before.best, 'At the old prices.'), sheetCard(after.best, 'At the new prices.')),
    card(
      'Every price',
      name,
      dataTable(
        [{ title: 'Purchase' }, ...figures('Listed before', 'Fair before', 'Listed after', 'Fair after')],
        prices,
      ),
    ),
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
  return (
    rows.length > 0 && {
      id: 'rules',
      title: 'What needs a rule',
      body: html`<div class="card">${dataTable(heads, rows)}</div>`,
    }
  );
}

function buildsSection({ builds }: RebalanceResults): Section | false {
  const rows = builds.map(({ name, budget, before, after }) => [name, ...[budget, before, after].map(points)]);
  const heads = [{ title: 'Build' }, ...figures('Budget', 'Cost before', 'Cost after')];
  return (
    rows.length > 0 && {
      id: 'builds',
      title: 'Your sheets',
      body: html`<div class="card">${dataTable(heads, rows)}</div>`,
    }
  );
}

function filesSection(results: RebalanceResults): Section {
  const file = (title: string, name: string, text: string): Content => {
    const href = `data:text/plain;charset=utf-8;base64,${encode(text)}`;
    return card(title, html`<a download="${name}" href="${href}">Save as ${name}</a>`, html`<pre>${text}</pre>`);
  };
  return {
    id: 'files',
    title: 'To post and to play',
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
      },
      rulesSection(results),
      buildsSection(results),
      filesSection(results),
    ],
  };
}
