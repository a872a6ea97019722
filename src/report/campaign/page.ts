import type { TopLevelSpec } from 'vega-lite';
import { bestOf } from '../../analysis/campaign/results.js';
import type { CampaignFigure, CampaignResults, CaseResult, Curve } from '../../analysis/campaign/results.js';
import type { Reference } from '../../sim/campaign-study.js';
import { BY_SERIES, histogramChart, intervalChart, TOOLTIP, quantity } from '../kit/charts.js';
import { count, shellQuote, withInterval, unitOf, rounded } from '../kit/format.js';
import { html, type Content } from '../kit/html.js';
import type { Section, Page } from '../kit/page.js';
import { card, chart, columns, folded, legend, foldedCard, figureHtml } from '../kit/parts.js';
import { tableSection, dataTable, estimateCell, figures, NOT_MEASURED } from '../kit/tables.js';
import { SHAPES } from '../kit/theme.js';
import { campaignFindings } from './findings.js';
import * as words from './words.js';

interface PaceLine {
  label: string;
  curve: Curve;
}

/** With more steps than this, the axis shows their numbers. */
const NAMED_STEPS = 8;

function paceChart(lines: readonly PaceLine[]): TopLevelSpec {
  const [{ steps, measure, rate }] = lines.map(({ curve }) => curve);
  const values = lines.flatMap(({ label, curve }, series) =>
    curve.points.map(({ at, value, low, high, p5, p95, ...point }) => ({
      series,
      at,
      value,
      from: p5 ?? low,
      to: p95 ?? high,
      tip: {
        title: `${label}: ${point.label}`,
        [measure]: withInterval({ value, low, high }, unitOf({ rate })),
        ...(p5 !== undefined && p95 !== undefined && { 'Nine trials in ten': `${count(p5)} to ${count(p95)}` }),
      },
    })),
  );
  const named = new Map(lines.flatMap(({ curve }) => curve.points.map(({ at, label }) => [at, label] as const)));
  const worded = named.size <= NAMED_STEPS && ![...named.values()].some((label) => /\d/.test(label));
  const ticks = worded
    ? { values: [...named.keys()], labelExpr: 'names[datum.value]' }
    : { format: 'd', tickMinStep: 1, tickCount: 8 };
  const x = quantity('at', { title: steps, grid: false, ...ticks }, { zero: false, nice: false, padding: 12 });
  const y = quantity('value', { title: measure, tickCount: 6, ...(rate && { format: '~%' }) });
  return {
    height: 300,
    params: [{ name: 'names', value: Object.fromEntries(named) }],
    data: { values },
    layer: [
      {
        mark: { type: 'area', opacity: 0.18 },
        encoding: { x, y: { ...y, field: 'from' }, y2: { field: 'to' }, color: BY_SERIES },
      },
      { mark: { type: 'line' }, encoding: { x, y, color: BY_SERIES } },
      {
        mark: { type: 'point', size: named.size > 30 ? 14 : 45, tooltip: TOOLTIP },
        encoding: { x, y, color: BY_SERIES, shape: BY_SERIES },
      },
    ],
  };
}

/** Curves with the same axes share a chart, whatever their study or ruleset. */
function paceSection(groups: readonly words.StudyCases[]): Section | false {
  const lines = groups.flatMap(({ name, cases, labels }) =>
    cases.flatMap(({ curve }, i): PaceLine[] =>
      curve ? [{ curve, label: labels[i] === name ? name : `${name} (${labels[i]})` }] : [],
    ),
  );
  const titleOf = ({ curve }: PaceLine): string => `${curve.measure} by ${curve.steps.toLowerCase()}`;
  const cards = [...new Set(lines.map(titleOf))].flatMap((title) => {
    const alike = lines.filter((line) => titleOf(line) === title);
    const caption = alike[0].curve.rate
      ? 'A band is the 95% interval.'
      : 'A line is the mean, and its band holds nine trials in ten.';
    return Array.from({ length: Math.ceil(alike.length / SHAPES.length) }, (_, i) => {
      const shown = alike.slice(i * SHAPES.length, (i + 1) * SHAPES.length);
      return card(title, caption, [legend(shown.map(({ label }) => label)), chart(title, paceChart(shown))]);
    });
  });
  return (
    cards.length > 0 && {
      id: 'pace',
      title: 'Pace',
      body: [cards[0], cards.length > 1 && foldedCard('More curves', '', cards.slice(1))],
    }
  );
}

function figureCell(each: CaseResult, row: CampaignFigure): Content {
  const figure = words.figureOf(each, row.metric);
  if (!figure || !bestOf(figure)) return NOT_MEASURED;
  const { exact, simulated, rate, label } = figure;
  const own = label !== row.label && html`<small>${label}</small>`;
  if (exact === null) return [estimateCell(simulated, unitOf(figure)), own];
  const played = simulated && simulated.value !== exact && rounded(simulated, unitOf(figure));
  const beside = played && html`<small>trials ${figureHtml(played)}</small>`;
  return html`${words.exactText(exact, rate)} <small>exact</small>${beside}${own}`;
}

function referenceTable({ title, columns: heads, rows }: Reference): Content {
  const cells = rows.map((row) =>
    row.map((cell, i) => (typeof cell === 'number' ? words.exactText(cell, heads[i].chance ?? false) : cell)),
  );
  return folded(
    title,
    dataTable([{ title: heads[0].title }, ...figures(...heads.slice(1).map((head) => head.title))], cells),
  );
}

function headlineCard({ name, cases, labels }: words.StudyCases): Content {
  const [first] = cases[0].figures;
  const rows = cases.flatMap((each, i) => {
    const figure = words.figureOf(each, first.metric);
    const estimate = figure && bestOf(figure);
    return estimate ? [{ label: labels[i], estimate, series: i % SHAPES.length }] : [];
  });
  const options = {
    unit: unitOf(first),
    reference: 0,
    ...(first.rate && { domain: [0, 1] as [number, number] }),
  };
  return rows.length > 1 && card(first.label, false, chart(`${name}: ${first.label}`, intervalChart(rows, options)));
}

/** The first two counts that chance has a say in. */
function distributionCards({ name, cases, labels }: words.StudyCases): Content[] {
  const varied = cases.flatMap(({ distributions }) => distributions.filter(({ histogram }) => histogram.length > 1));
  return [...new Set(varied.map(({ id }) => id))].slice(0, 2).map((id) => {
    const rows = cases.flatMap(({ distributions }, i) =>
      distributions.flatMap((distribution) =>
        distribution.id === id ? [{ label: labels[i], distribution, series: i % SHAPES.length }] : [],
      ),
    );
    const { label } = rows[0].distribution;
    return card(label, false, chart(`${name}: ${label}`, histogramChart(rows, label, 'trials')));
  });
}

function studySection(group: words.StudyCases): Section {
  const { name, anchor, cases, labels } = group;
  const rows = words
    .rowsOf(group)
    .map((row) => [html`${row.label} <small>${row.metric}</small>`, ...cases.map((each) => figureCell(each, row))]);
  const references = new Map<string, Reference>();
  cases.forEach((each) => {
    for (const reference of each.references) {
      const title = each.variant === null ? reference.title : `${reference.title} (${each.variant})`;
      if (!references.has(JSON.stringify(reference)))
        references.set(JSON.stringify(reference), { ...reference, title });
    }
  });
  const others = cases.flatMap(({ about }, i) => (about === cases[0].about ? [] : [`${labels[i]}: ${about}`]));
  const spreads = distributionCards(group);
  return {
    id: anchor,
    title: name,
    intro: cases[0].about,
    body: [
      headlineCard(group),
      card('Figures', [...others, ...words.notesOf(group)].join(' '), [
        dataTable([{ title: 'Figure' }, ...figures(...labels)], rows),
        [...references.values()].map(referenceTable),
      ]),
      spreads.length > 0 && columns(...spreads),
    ],
  };
}

export function campaignPage(results: CampaignResults): Page {
  const groups = words.groupsOf(results);
  const rule = 'A check passes when its whole interval is within its bounds, and fails when all of it is outside.';
  const checks = results.checks.map((check) =>
    words.checkRow(check).map((cell) => (typeof cell === 'string' ? cell : figureHtml(cell))),
  );
  return {
    results,
    command: 'campaign',
    flags: results.only.map((name) => `--study ${shellQuote(name)}`).join(' '),
    summary: words.summaryOf(results),
    findings: campaignFindings(results),
    sections: [
      paceSection(groups),
      ...groups.map((group) => ({ ...studySection(group), folded: groups.length > 1 })),
      tableSection('checks', 'Checks', rule, dataTable(words.CHECK_COLUMNS, checks)),
    ],
  };
}
