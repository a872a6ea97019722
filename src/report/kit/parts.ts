/** The pieces that reports are put together from. They run in Node and in the browser. */
import type { TopLevelSpec } from 'vega-lite';
import type { LineKind } from '../../sim/battle.js';
import type { Statement } from './findings.js';
import type { Rounded } from './format.js';
import { html, jsonScript, type Content, type Html } from './html.js';
import { SHAPES } from './theme.js';

/** A card with no heading of its own. */
export const panel = (...body: Content[]): Html => html`<div class="card">${body}</div>`;

/** A card whose `body` is false is left out. */
export function card(title: Content, caption: Content, body: Content): Content {
  return body && panel(html`<h3>${title}</h3>`, caption && html`<p class="caption">${caption}</p>`, body);
}

/** A `card` for looking things up, of which only the title shows until it is asked for. */
export function foldedCard(title: Content, caption: Content, body: Content): Content {
  const inside = [html`<summary>${title}</summary>`, caption && html`<p class="caption">${caption}</p>`, body];
  return body && html`<details class="card">${inside}</details>`;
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

/** Names with their values: `tiles` shows a few key figures large, and `facts` is a plain list. */
export function definitions(style: 'tiles' | 'facts', entries: readonly (readonly [Content, Content])[]): Html {
  // prettier-ignore
  const pairs = entries.map(([name, value]) => html`<dt>${name}</dt><dd>${value}</dd>`);
  return html`<dl class="${style}">${style === 'tiles' ? pairs.map((pair) => html`<div>${pair}</div>`) : pairs}</dl>`;
}

export function storyHtml(story: { kind: LineKind; text: string }[]): Html {
  const blocks: typeof story = [];
  for (const line of story) {
    const last = blocks.at(-1);
    if (line.kind === 'map' && last?.kind === 'map') last.text += `\n${line.text}`;
    else blocks.push({ ...line });
  }
  const parts = blocks.map(({ kind, text }) =>
    kind === 'heading' ? html`<h4>${text}</h4>` : kind === 'map' ? html`<pre>${text}</pre>` : html`<p>${text}</p>`,
  );
  return html`<div class="story" tabindex="0">${parts}</div>`;
}
