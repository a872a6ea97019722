/** Shows the matchup that the reader picks from the list, or reaches by an anchor such as `#matchup-3`. */
import { html, type Html } from '../kit/html.js';
import { matchupHtml, type PickerData } from '../run/matchup.js';
import { matchupAnchor } from '../run/verdict.js';
import { drawCharts } from './draw.js';

export function mountPicker(root: HTMLElement): void {
  const data = JSON.parse(root.querySelector('script')?.textContent ?? '') as PickerData;
  const panel = root.querySelector('#matchup');
  const list = root.querySelector<HTMLSelectElement>('#matchup-list');
  // Only a run of very many matchups has this list, which narrows the other to one build's.
  const filter = root.querySelector<HTMLSelectElement>('#matchup-filter');
  const details = new Map(data.details);
  const bounded = details.size < data.rows.length;

  const options = (): Html[] =>
    data.rows.flatMap(([a, b], i) => {
      if (filter && a !== Number(filter.value) && b !== Number(filter.value)) return [];
      const mark = bounded && details.has(i) && ' (in full)';
      return html`<option value="${i}">${data.names[a]} vs ${data.names[b]}${mark}</option>`;
    });

  function show(index: number): void {
    const row = data.rows[index];
    if (!row || !panel) return;
    if (filter && Number(filter.value) !== row[1]) filter.value = String(row[0]);
    if (list) {
      if (filter || list.length === 0) list.innerHTML = html`${options()}`.markup;
      list.value = String(index);
    }
    // What the reader unfolded of one matchup stays unfolded for the next.
    const titleOf = (fold: Element): string | undefined => fold.firstElementChild?.textContent;
    const open = [...panel.querySelectorAll('details[open]')].map(titleOf);
    panel.innerHTML = matchupHtml(index, details.get(index), data).markup;
    for (const fold of panel.querySelectorAll('details')) fold.open = open.includes(titleOf(fold));
    drawCharts();
  }

  function follow(): boolean {
    const index = data.rows.findIndex((_, i) => location.hash === `#${matchupAnchor(i)}`);
    if (index < 0) return false;
    show(index);
    root.closest('section')?.scrollIntoView();
    return true;
  }

  list?.addEventListener('change', () => show(Number(list.value)));
  filter?.addEventListener('change', () => {
    const own = data.rows.flatMap(([a, b], i) => ([a, b].includes(Number(filter.value)) ? [i] : []));
    show(own.find((i) => details.has(i)) ?? own[0] ?? 0);
  });
  addEventListener('hashchange', follow);
  // A link to the anchor that the address already has fires no event of its own.
  addEventListener('click', ({ target }) => {
    if (target instanceof HTMLAnchorElement && target.hash === location.hash) follow();
  });
  if (!follow()) show(data.first);
}
