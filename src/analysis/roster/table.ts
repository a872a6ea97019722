/** The roster with its new values: the user's own table if it came from one, and otherwise a table of its sheets. */
import { keyOf } from '../../rulesets/shared/sheet-text.js';
import type { Source } from '../../scenario/import/source.js';
import { EARLIER } from '../../scenario/import/table.js';
import { readCells, type TableCells } from '../../scenario/import/table-cells.js';
import { childOf, isBlock } from '../../scenario/parse/tree.js';
import { COST_HEADINGS } from '../../scenario/resolve/cost.js';
import type { Scenario } from '../../scenario/resolve/scenario.js';
import { nameKey } from '../../sim/names.js';
import type { RosterUnit } from './results.js';

interface Located extends TableCells {
  /** The indices of the row of headings, and of each build's row. */
  headings: number;
  units: number[];
}

/** Nothing unless every build has a row in the same table. */
function ownTable({ root, reader }: Source, names: readonly string[]): Located | undefined {
  const places = names.map((name) => {
    const sheet = childOf(root.entries.get('builds'), name);
    const values = sheet?.kind === 'map' ? [...sheet.entries.values()] : [];
    return values.find(({ carried }) => carried === 'imported')?.place;
  });
  const file = places[0]?.file;
  const read = file !== undefined && places.every((place) => place?.file === file) && readCells(file, reader.files);
  if (!read) return undefined;
  const units = places.map((place) => read.lines.indexOf(place?.line ?? 0));
  return units.includes(-1)
    ? undefined
    : { delimiter: read.delimiter, rows: read.rows, headings: read.headings, units };
}

function cellsOf(value: unknown, path: string): [string, string][] {
  if (isBlock(value))
    return Object.entries(value).flatMap(([key, inner]) => cellsOf(inner, path ? `${path}.${key}` : key));
  const items: unknown[] = [value].flat();
  return items.every((item) => typeof item !== 'object') ? [[path, items.join(', ')]] : [];
}

function tableOfSheets({ document }: Scenario, names: readonly string[]): Located {
  const sheets = names.map((name) => new Map(cellsOf((document.builds as Record<string, unknown>)[name], '')));
  const keys = [...new Set(sheets.flatMap((sheet) => [...sheet.keys()]))];
  const rows = [
    ['Name', ...keys],
    ...sheets.map((sheet, unit) => [names[unit], ...keys.map((key) => sheet.get(key) ?? '')]),
  ];
  return { delimiter: ',', rows, headings: 0, units: names.map((_, unit) => unit + 1) };
}

export function correctedTable(
  source: Source,
  scenario: Scenario,
  key: string,
  units: readonly RosterUnit[],
): TableCells {
  const names = units.map(({ name }) => name);
  const table = ownTable(source, names) ?? tableOfSheets(scenario, names);
  const { delimiter, rows } = table;
  const headings = rows[table.headings];
  const width = Math.max(...rows.map((row) => row.length));
  const columnFor = (heading: string, ...fits: ((heading: string) => boolean)[]): number => {
    const found = fits.map((each) => headings.findIndex(each)).find((at) => at >= 0);
    if (found !== undefined) return found;
    while (headings.length < width) headings.push('');
    return headings.push(heading) - 1;
  };
  const column = columnFor(
    key,
    (heading) => nameKey(heading) === nameKey(key),
    (heading) => keyOf(heading) === key,
    (heading) => key === 'cost' && COST_HEADINGS.includes(keyOf(heading) ?? nameKey(heading)),
  );
  const earlier = `${headings[column].trim()}${EARLIER}`;
  const was = columnFor(earlier, (heading) => heading === earlier);
  // A spreadsheet that divides cells with semicolons writes decimal commas.
  const written = (value: number | null): string => String(value ?? '').replace('.', delimiter === ';' ? ',' : '.');
  units.forEach(({ from, to }, unit) => {
    const row = rows[table.units[unit]];
    while (row.length < headings.length) row.push('');
    [row[column], row[was]] = [written(to), written(from)];
  });
  return { delimiter, rows };
}
