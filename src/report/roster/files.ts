/** A roster's new values as files: the corrected table, a scenario to lay over the old, and the figures. */
import { stringify } from 'csv-stringify/browser/esm/sync';
import { Document, visit } from 'yaml';
import type { RosterResults } from '../../analysis/roster/results.js';
import { withNumber } from '../../analysis/roster/sheets.js';
import { EARLIER } from '../../scenario/import/table.js';
import { estimateFields, fieldsCsv } from '../kit/csv.js';
import { plain } from '../kit/terminal.js';

/** The heading is a whole cell after the first, which the same words in a sentence or a title are not. */
const EARLIER_HEADING = new RegExp(String.raw`[,;|\t]"?[^\s,;|"][^,;|\t\n]{0,80}${EARLIER}"?(?:[,;|\t](?! )|$)`, 'm');

export const TABLE_KIND = { called: 'corrected table', opening: EARLIER_HEADING };

/** A signed number, or a dash for nothing, is no formula, and an apostrophe would turn it to text. */
const HARMLESS = /^([+-]?\d+([.,]\d+)?%?|-+)$/;

/** The roster as CSV, with the new values in place and the old in a last column. */
export function rosterTable({ table: { delimiter, rows } }: RosterResults): string {
  const cell = (text: string): { value: string; escape_formulas: boolean } => ({
    value: text.split('\n').map(plain).join('\n'),
    escape_formulas: !HARMLESS.test(text),
  });
  return stringify(rows, { bom: true, delimiter, cast: { string: cell } });
}

export function rosterYaml({ by, units, armyLists, version }: RosterResults): string {
  const builds = new Map(units.map(({ name, to }) => [name, withNumber({}, by.split('.'), to)]));
  const document = new Document({
    ...((armyLists.length > 0 || units.some(({ illegal }) => illegal.length > 0)) && { overBudget: 'allow' }),
    builds,
  });
  visit(document, {
    Map(_, node, path) {
      // Deeper than the document, "builds" and its block is a sheet.
      if (path.length > 3) node.flow = true;
    },
  });
  document.commentBefore = ` Prices from evenmatch ${version}: the ${plain(by)} at which the builds are even.\n To play them, list this file last under "extends".`;
  return document.toString({ lineWidth: 0 });
}

export function rosterCsv({ units }: RosterResults): string {
  return fieldsCsv(
    units.map(({ name, from, to, fair, beyond, before, after, inMixed }) => [
      ['name', name],
      ['from', from],
      ['to', to],
      ...estimateFields('fair', fair),
      ['beyond', beyond],
      ...estimateFields('before', before),
      ...estimateFields('after', after),
      ...estimateFields('inMixed', inMixed),
    ]),
  );
}
