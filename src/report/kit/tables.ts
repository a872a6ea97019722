/** The tables of a page. One with nothing in it is left out. */
import type { Bill } from '../../sim/ruleset.js';
import type { Estimate } from '../../stats/types.js';
import { rounded, counted, type Unit } from './format.js';
import { html, type Html, type Content } from './html.js';
import type { Section } from './page.js';
import { figureHtml, folded, panel } from './parts.js';
import type { TableColumn } from './terminal.js';

/** Past this many rows, a table scrolls within its card. */
const TALL_ROWS = 16;

/** Where a table has nothing to show. A row or column of nothing else is left out. */
export const NOT_MEASURED = html`<span title="Nothing to measure">–</span>`;

export function estimateCell(estimate: Estimate | null | undefined, unit: Unit = 'percent', apart?: number[]): Html {
  return estimate ? figureHtml(rounded(estimate, unit, apart)) : NOT_MEASURED;
}

/** Columns of figures, which line up on the right. */
export function figures(...titles: string[]): TableColumn[] {
  return titles.map((title) => ({ title, align: 'right' }));
}

/** The first cell of a row is its heading, and stays in view when a phone scrolls the rest. A `whole` one is never cut short. */
export function dataTable(all: readonly TableColumn[], given: readonly Content[][], whole = false): Html | false {
  const filled = given.filter((row) => row.slice(1).some((content) => content !== NOT_MEASURED));
  if (filled.length === 0) return false;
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

export function billTable(bill: Bill | null): Content {
  if (!bill) return false;
  const rows = bill.items.map(({ label, points, currency }) => [label, currency ? `${points} ${currency}` : points]);
  const title = `Bill: ${counted(bill.total, 'point')}${bill.budget === null ? '' : ` of ${bill.budget}`}`;
  return folded(title, dataTable([{ title: 'Purchase' }, ...figures('Points')], rows));
}

/** A folded section of one table. */
export function tableSection(id: string, title: string, intro: Content, table: Html | false): Section | false {
  return table && { id, title, intro, body: panel(table), folded: true };
}
