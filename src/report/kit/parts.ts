/** The pieces that reports are put together from. They run in Node and in the browser. */
import type { TopLevelSpec } from 'vega-lite';
import type { Bill } from '../../sim/ruleset.js';
import type { Estimate } from '../../stats/types.js';
import type { Statement } from './findings.js';
import { rounded, counted, type Unit, type Rounded } from './format.js';
import { html, jsonScript, type Content, type Html } from './html.js';
import type { Column } from './terminal.js';
import { SHAPES } from './theme.js';

/** Past this many rows, a table scrolls within its card. */
const TALL_ROWS = 16;

/** A card with no heading of its own. */
export const panel = (...body: Content[]): Html => html`<div class="card">${body}</div>`;

export function card(title: Content, caption: Content, body: Content): Html {
  return panel(html`<h3>${title}</h3>`, caption && html`<p class="caption">${caption}</p>`, body);
}

/** A card for looking things up, of which only the title shows until it is asked for. */
export function foldedCard(title: Content, caption: Content, body: Content): Html {
  return html`<details class="card">
    <summary>${title}</summary>
    ${caption && html`<p class="caption">${caption}</p>`}${body}
  </details>`;
}

/** Cards side by side where there is room. */
export function columns(...cards: Content[]): Html {
  return html`<div class="columns">${cards}</div>`;
}

export function folded(summary: Content, body: Content, open = false): Html {
  return html`<details ${open && 'open'}>
    <summary>${summary}</summary>
    ${body}
  </details>`;
}

export function bullets(items: readonly Content[]): Content {
  return (
    items.length > 0 &&
    html`<ul>
      ${items.map((item) => html`<li>${item}</li>`)}
    </ul>`
  );
}

export function command(text: string): Html {
  return html`<pre class="command">${text}</pre>`;
}

export interface ChartOptions {
  /** Scrolls within its card. */
  tall?: boolean;
  /** For many thousands of marks. */
  canvas?: boolean;
}

/**
 * A single or layered Vega-Lite view. The page gives it its container's width, its theme, and a parameter `narrow`
 * that is true on a phone. A click on a mark whose datum has an `anchor` goes there. `label` is read out in its place.
 */
export function chart(label: string, spec: TopLevelSpec, { tall, canvas }: ChartOptions = {}): Html {
  const renderer = canvas ? 'canvas' : 'svg';
  const view = html`<div class="chart" data-renderer="${renderer}"></div>`;
  return html`<div class="${tall ? 'tall' : ''}">${view}${jsonScript({ ...spec, description: label })}</div>`;
}

/** A name behind the colour and shape of its series. */
export function keyed(series: number, name: Content): Html {
  return html`<span
    ><span class="series-${series}" aria-hidden="true">${SHAPES[series]?.[1]}</span>&nbsp;${name}</span
  >`;
}

export function legend(names: readonly string[]): Html {
  return html`<p class="legend">${names.map((name, series) => keyed(series, name))}</p>`;
}

/** The key to the theme's diverging colours. */
export function ramp(low: string, high: string): Html {
  return html`<p class="legend">${html`<span>${low}<span class="ramp"></span>${high}</span>`}</p>`;
}

/** A figure whose interval shows on a hover or a tap. */
export function figureHtml({ short, interval, full, margin }: Rounded, text = short): Html {
  if (margin === 0) return html`${text}`;
  return html`<span class="figure" title="With its 95% interval: ${full}" data-interval="${interval}">${text}</span>`;
}

export function statementHtml({ headline, figures: all = [] }: Statement): Content {
  const ends = [0, ...all.map(({ at, words }) => at + words.length)];
  return ends.map((from, i) => [headline.slice(from, all[i]?.at), all[i] && figureHtml(all[i], all[i].words)]);
}

/** Where a table has nothing to show. A row or column of nothing else is left out. */
export const NOT_MEASURED = html`<span title="Nothing to measure">–</span>`;

export function estimateCell(estimate: Estimate | null | undefined, unit: Unit = 'percent', apart?: number[]): Html {
  return estimate ? figureHtml(rounded(estimate, unit, apart)) : NOT_MEASURED;
}

/** Columns of figures, which line up on the right. */
export function figures(...titles: string[]): Column[] {
  return titles.map((title) => ({ title, align: 'right' }));
}

/** The first cell of a row is its heading, and stays in view when a phone scrolls the rest. A `whole` one is never cut short. */
export function dataTable(
  all: readonly Column[],
  given: readonly (readonly Content[])[],
  { whole = false } = {},
): Html {
  const filled = given.filter((row) => row.slice(1).some((content) => content !== NOT_MEASURED));
  const kept = (_: unknown, i: number): boolean => filled.some((row) => row[i] !== NOT_MEASURED);
  const [heads, rows] = [all.filter(kept), filled.map((row) => row.filter(kept))];
  const cell = (content: Content, i: number): Html =>
    i === 0 ? html`<th scope="row">${content}</th>` : html`<td class="${heads[i]?.align}">${content}</td>`;
  // prettier-ignore
  return html`<div class="scroll ${!whole && rows.length > TALL_ROWS && 'tall'}" tabindex="0"><table>
    <thead><tr>${heads.map(({ title, align }) => html`<th scope="col" class="${align}">${title}</th>`)}</tr></thead>
    <tbody>${rows.map((row) => html`<tr>${row.map(cell)}</tr>`)}</tbody>
  </table></div>`;
}

/** Names with their values: `tiles` shows a few key figures large, and `facts` is a plain list. */
export function definitions(style: 'tiles' | 'facts', entries: readonly (readonly [Content, Content])[]): Html {
  // prettier-ignore
  const pairs = entries.map(([name, value]) => html`<dt>${name}</dt><dd>${value}</dd>`);
  return html`<dl class="${style}">${style === 'tiles' ? pairs.map((pair) => html`<div>${pair}</div>`) : pairs}</dl>`;
}

export function billTable(bill: Bill | null): Content {
  if (!bill) return false;
  const rows = bill.items.map(({ label, points, currency }) => [label, currency ? `${points} ${currency}` : points]);
  const title = `Bill: ${counted(bill.total, 'point')}${bill.budget === null ? '' : ` of ${bill.budget}`}`;
  return folded(title, dataTable([{ title: 'Purchase' }, ...figures('Points')], rows));
}
