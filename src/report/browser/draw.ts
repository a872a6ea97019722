/** Draws the page's charts, and again whenever their width or the colour scheme changes. */
import type { default as embed, Result } from 'vega-embed';
import type { TopLevelSpec } from 'vega-lite';
import { chartTheme, DARK, LIGHT } from '../kit/theme.js';

declare const vegaEmbed: typeof embed;

/** A chart narrower than this many pixels shortens its labels. */
const NARROW = 420;

const dark = matchMedia('screen and (prefers-color-scheme: dark)');
const charts = new Map<HTMLElement, { look?: string; result?: Result }>();
let queue = Promise.resolve();

/** Goes to an anchor, even if the address already ends in it. */
function goTo(anchor: string): void {
  if (location.hash === `#${anchor}`) dispatchEvent(new HashChangeEvent('hashchange'));
  else location.hash = anchor;
}

async function draw(element: HTMLElement): Promise<void> {
  const state = charts.get(element);
  const width = element.clientWidth;
  const look = `${width} ${dark.matches}`;
  if (!state || width === 0 || state.look === look) return;
  state.look = look;
  state.result?.finalize();

  const spec = JSON.parse(element.nextElementSibling?.textContent ?? '') as TopLevelSpec;
  const narrow = width < NARROW;
  const params = [...(spec.params ?? []), { name: 'narrow', value: narrow }];
  // Holding the height keeps the page from jumping while the chart is empty.
  element.style.minHeight = `${element.clientHeight}px`;
  state.result = await vegaEmbed(
    element,
    { ...spec, params, width, autosize: { type: 'fit-x', contains: 'padding' } } as TopLevelSpec,
    {
      mode: 'vega-lite',
      actions: false,
      renderer: element.dataset.renderer === 'canvas' ? 'canvas' : 'svg',
      config: chartTheme(dark.matches ? DARK : LIGHT, narrow),
    },
  );
  element.style.minHeight = '';
  state.result.view.addEventListener('click', (_, item) => {
    const anchor: unknown = item?.datum?.anchor;
    if (typeof anchor === 'string') goTo(anchor);
  });
  element.dataset.drawn = dark.matches ? 'dark' : 'light';
}

/** One chart at a time, so that two drawings of the same one never cross. */
function schedule(element: HTMLElement): void {
  queue = queue
    .then(() => draw(element))
    .catch((error: unknown) => {
      element.textContent = 'This chart could not be drawn.';
      element.dataset.drawn = 'failed';
      reportError(error);
    });
}

const resizes = new ResizeObserver((entries) => {
  for (const { target } of entries) requestAnimationFrame(() => schedule(target as HTMLElement));
});
dark.addEventListener('change', () => [...charts.keys()].forEach(schedule));

/** Takes up the charts that are new to the page, and lets go of those that have left it. */
export function drawCharts(): void {
  for (const [element, { result }] of charts) {
    if (element.isConnected) continue;
    result?.finalize();
    resizes.unobserve(element);
    charts.delete(element);
  }
  for (const element of document.querySelectorAll<HTMLElement>('.chart')) {
    if (charts.has(element)) continue;
    charts.set(element, {});
    resizes.observe(element);
    schedule(element);
  }
}
