/** The pieces that reports are put together from. They run in Node and in the browser. */
import type { TopLevelSpec } from 'vega-lite';
import type { Estimate } from '../../stats/types.js';
import { estimateParts, type Unit } from './format.js';
import { html, jsonScript, type Content, type Html } from './html.js';
import type { Column } from './terminal.js';
import { SHAPES } from './theme.js';

/** Past this many rows, a table scrolls within its card. */
const TALL_ROWS = 16;

export function card(title: Content, caption: Content, body: Content): Html {
  return html`<div class="card">
    <h3>${title}</h3>
    ${caption && html`<p class="caption">${caption}</p>`}${body}
  </div>`;
}

/** Cards side by side where there is room. */
export function columns(...cards: Content[]): Html {
  return html`<div class="columns">${cards}</div>`;
}

export function folded(summary: Content, body: Content): Html {
  return html`<details>
    <summary>${summary}</summary>
    ${body}
  </details>`;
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

/** A figure over its interval, or a dash if there was nothing to measure. */
export function estimateCell(estimate: Estimate | null | undefined, unit: Unit = 'percent'): Html {
  if (!estimate) return html`<span title="Nothing to measure">–</span>`;
  const { value, interval } = estimateParts(estimate, unit);
  return html`${value} <small>${interval}</small>`;
}

/** Columns of figures, which line up on the right. */
export function figures(...titles: string[]): Column[] {
  return titles.map((title) => ({ title, align: 'right' }));
}

/** The first cell of a row is its heading, and stays in view when a phone scrolls the rest. A `whole` one is never cut short. */
export function dataTable(
  heads: readonly Column[],
  rows: readonly (readonly Content[])[],
  { whole = false } = {},
): Html {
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
