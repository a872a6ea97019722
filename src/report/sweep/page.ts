/** The report of a sweep. */
import type { Judged } from '../../analysis/check/bounds.js';
import { figureAt, sameValue, valueText, type SweepPoint, type SweepResults } from '../../analysis/sweep/results.js';
import { counted, shellQuote, capital, exactly, unitOf } from '../kit/format.js';
import { html, type Content } from '../kit/html.js';
import type { Section, Page } from '../kit/page.js';
import { card, chart, legend, foldedCard, ramp, panel, figureHtml } from '../kit/parts.js';
import { playCheckFlag, playSections } from '../kit/play-sections.js';
import { tableSection, dataTable, estimateCell, figures, NOT_MEASURED } from '../kit/tables.js';
import type { TableColumn } from '../kit/terminal.js';
import { SHAPES } from '../kit/theme.js';
import { curveChart, flagOf, FLAGS, heatChart, targetOf } from './charts.js';
import { byMovement, metricsOf, sweepFindings } from './findings.js';
import * as words from './words.js';

const MOST_COLUMNS = 24;
const TONES = { pass: 'good', inconclusive: 'caution', fail: 'problem' };

function pointHeads({ axes }: SweepResults): TableColumn[] {
  return axes.map((axis) => ({ title: words.axisTitle(axis) }));
}

function pointCells({ axes }: SweepResults, { values }: SweepPoint): Content[] {
  const written = axes.every(({ current }, i) => sameValue(current, values[i]));
  return values.map((value, i) => html`${valueText(value)}${written && i === 0 && html`<small>as written</small>`}`);
}

function leftOut(shown: number, all: number, which: string): string {
  return shown < all ? ` These are the ${shown} of ${all} that ${which}; the JSON has them all.` : '';
}

function chartCards(results: SweepResults, metric: string): Content[] {
  const moving = byMovement(results, metric);
  const shown = moving.slice(0, SHAPES.length);
  const more = leftOut(shown.length, moving.length, 'move most');
  const name = capital(words.metricText(metric, results.words));
  const used = [...FLAGS].filter(([flag]) => results.points.some((point) => flagOf(point) === flag));
  const gaps = used.map(([flag, meaning]) => ` ${flag} marks ${meaning}.`).join('');
  if (shown.length === 0) return [];
  if (results.axes.length === 1) {
    const title = shown.length === 1 ? `${name} of ${shown[0].subject}` : name;
    const caption = `The ${results.axes[0].kind === 'choices' ? 'whiskers are' : 'band is'} each point's 95% interval.${gaps}${more}`;
    const key = shown.length > 1 && legend(shown.map(({ subject }) => subject));
    return [card(title, caption, [key, chart(title, curveChart(results, shown))])];
  }
  const target = targetOf(results, metric);
  const ticks = results.points.some(({ status }) => status === 'pass') ? ' ✓ marks where every check passes.' : '';
  return shown.map((series) => {
    const title = `${name} of ${series.subject}`;
    const middle = target === undefined ? '' : ` The colour changes at ${exactly(target, unitOf(series))}.`;
    const caption = `${series.rate ? 'In percent. ' : ''}Intervals are in the tooltips and the table.${middle}${ticks}${gaps}${more}`;
    return (series === shown[0] ? card : foldedCard)(title, caption, [
      ramp('lower', 'higher'),
      chart(title, heatChart(results, series)),
    ]);
  });
}

function untilSection(results: SweepResults): Section | false {
  const table = words.solutionTable(results);
  return table !== undefined && { id: 'until', title: 'Where the target is met', body: panel(dataTable(...table)) };
}

function checksSection(results: SweepResults): Section | false {
  const byPoint = results.points.map(
    ({ checks }) => new Map(checks.map((check) => [words.checkName(check, results.words), check])),
  );
  const misses = new Map<string, number>();
  for (const [name, { status }] of byPoint.flatMap((checks) => [...checks])) {
    misses.set(name, (misses.get(name) ?? 0) + Number(status !== 'pass'));
  }
  if (misses.size === 0) return false;
  const ranked = misses.size > MOST_COLUMNS ? [...misses].sort((a, b) => b[1] - a[1]) : [...misses];
  const names = ranked.slice(0, MOST_COLUMNS).map(([name]) => name);
  const cell = (check: Judged | undefined): Content => {
    if (!check) return NOT_MEASURED;
    const { word, sign } = words.STATUS[check.status];
    return [
      html`<span class="label ${TONES[check.status]}" title="${word}">${sign}</span> `,
      figureHtml(words.checkFigure(check)),
    ];
  };
  const rows = results.points.map((point, i) => [
    ...pointCells(results, point),
    point.status
      ? html`<span class="label ${TONES[point.status]}">${words.STATUS[point.status].word}</span>`
      : html`<span class="label">not&nbsp;played</span>`,
    ...names.map((name) => cell(byPoint[i].get(name))),
  ]);
  const table = dataTable([...pointHeads(results), { title: 'All' }, ...figures(...names)], rows);
  const intro = `A check passes (✓) when its whole interval is within its bounds, and fails (✗) when all of it is outside. Otherwise (?) more battles would settle it.${leftOut(names.length, misses.size, 'pass least often')}`;
  return tableSection('checks', 'Checks', intro, table);
}

function figuresSection(results: SweepResults): Section {
  const metrics = metricsOf(results);
  const cards = metrics.map((metric) => {
    const moving = byMovement(results, metric);
    if (moving.length === 0) return false;
    const shown = moving.slice(0, MOST_COLUMNS);
    const heads = [...pointHeads(results), ...figures(...shown.map(({ subject }) => subject))];
    const rows = results.points.map((point) => [
      ...pointCells(results, point),
      ...shown.map((series) => estimateCell(figureAt(point, series), unitOf(series))),
    ]);
    // A few columns spread over the whole page are hard to read across.
    const table = html`<div style="max-width: ${14 * heads.length}em">${dataTable(heads, rows)}</div>`;
    return card(
      capital(words.metricText(metric, results.words)),
      leftOut(shown.length, moving.length, 'move most'),
      table,
    );
  });
  const added = results.points.filter((point) => point.added).length;
  const intro =
    added > 0 && `To close in on the target, the sweep played ${counted(added, 'more value')} than it was given.`;
  return { id: 'figures', title: 'Every figure', intro, body: cards, folded: true };
}

function notesSection(results: SweepResults): Section | false {
  const rows = results.points
    .filter((point) => words.pointNotes(point).length > 0)
    .map((point) => [
      ...pointCells(results, point),
      [point.problems.length > 0 && html`<b>Not played.</b> `, words.pointNotes(point).join(' ')],
    ]);
  const table = dataTable([...pointHeads(results), { title: 'What happened' }], rows);
  return tableSection('notes', 'Refits and problems', '', table);
}

export function sweepPage(results: SweepResults): Page {
  const curves = metricsOf(results).flatMap((metric) => chartCards(results, metric));
  return {
    results,
    command: 'sweep',
    flags: [...results.flags.map(([flag, value]) => `${flag} ${shellQuote(value)}`), ...playCheckFlag(results)].join(
      ' ',
    ),
    summary: words.sweepSummary(results),
    findings: sweepFindings(results),
    sections: [
      curves.length > 0 && {
        id: 'curves',
        title: results.axes.length > 1 ? 'The map' : 'The curve',
        intro: 'Every point is played on the same dice, so luck tends to move neighbouring points together.',
        body: curves,
      },
      untilSection(results),
      ...playSections(results),
      checksSection(results),
      figuresSection(results),
      notesSection(results),
    ],
  };
}
