/** CSV and TSV, as spreadsheets save them: a row of headings, and under it a build to a row. */
import { CsvError, parse, type Options } from 'csv-parse/browser/esm/sync';
import { speciesNamed } from '../../dex/formes.js';
import { FORUM } from '../../rulesets/layouts.js';
import type { Block } from '../../rulesets/shared/sheet-sink.js';
import { isSpecies, keyOf, quoted, tidy } from '../../rulesets/shared/sheet-text.js';
import { nameKey } from '../../sim/names.js';
import { refuse, type Place } from '../input-error.js';
import { grouped, LIMITS } from '../limits.js';
import { fromData } from '../parse/tree.js';
import { draftAt, namesIn, type Draft, type Haul } from './draft.js';
import { isDotted, isList, readLabelled, setWithin, sinkOf, valueOf } from './labels.js';

const DELIMITERS = [',', ';', '\t', '|'];
const ROWS_ABOVE_HEADINGS = 50;

/** Ends the heading of the column in which a corrected table keeps its old values. It is no part of a sheet. */
export const EARLIER = ' before evenmatch';

export function csvOptions(delimiter: string): Options & { columns?: false } {
  return { delimiter, record_delimiter: '\n', relax_column_count: true, relax_quotes: true, ltrim: delimiter !== '\t' };
}

interface Row {
  cells: string[];
  place: Place;
}

type Column =
  /** `Move 2` has a `position` in its list. */
  | { kind: 'label' | 'other'; key: string; position?: number }
  /** An attack or a power, or with a `key` one of its details. */
  | { kind: 'attacks' | 'powers'; key?: string; number: string };

type Headed = Column & { heading: string };

/** These name the builds in a table that has no "Name". */
const OTHER_NAMES = /^(unit|unitname|pokemonname|character|monster|creature|fighter|hero|model|card|identifier)$/;

function columnOf(heading: string): Column | undefined {
  const plain = nameKey(heading);
  if (plain === '') return heading.trim() === '#' ? { kind: 'other', key: '#' } : undefined;
  const [, kind, number, detail] =
    /^(attack|power)(\d+)(name|slot|type|accuracy|damage|range|targets|effects|encounter)?$/.exec(plain) ?? [];
  if (kind) return { kind: kind === 'attack' ? 'attacks' : 'powers', number, key: detail };
  const [, stem, position] = /^(move|type|trait)(\d+)$/.exec(plain) ?? [];
  if (stem) return { kind: 'label', key: `${stem}s`, position: Number(position) };
  const key = keyOf(heading);
  return key === undefined ? { kind: 'other', key: heading } : { kind: 'label', key };
}

/** How many known headings a row has; none unless one of them names the builds. */
function headingsIn(cells: string[]): number {
  const keys = cells.flatMap((cell) => {
    const column = cell.length > 40 ? undefined : columnOf(cell);
    return column?.kind === 'label' ? [column.key] : OTHER_NAMES.test(nameKey(cell)) ? ['name'] : [];
  });
  return keys.includes('name') || keys.includes('species') ? keys.length : 0;
}

/** The delimiter under which some line near the top has the most headings, and that line's index. */
export function findHeadings(text: string): { delimiter: string; index: number; count: number } | undefined {
  let best;
  for (const [index, line] of text.split('\n', ROWS_ABOVE_HEADINGS).entries()) {
    for (const delimiter of DELIMITERS) {
      const count = headingsIn(line.split(delimiter, LIMITS.importedColumns));
      if (count > (best?.count ?? 0)) best = { delimiter, index, count };
    }
  }
  return best;
}

function rowsOf(text: string, delimiter: string, file: string): Row[] {
  const rows: Row[] = [];
  let next = 1;
  const keep = (cells: string[]): null => {
    const place = { file, line: next };
    next += cells.join('').split('\n').length;
    if (next > LIMITS.importedRows) refuse(place, `A table may have at most ${grouped(LIMITS.importedRows)} rows.`);
    if (cells.some((cell) => cell.length > LIMITS.importedLine)) {
      refuse(place, `A cell is longer than the limit of ${grouped(LIMITS.importedLine)} characters.`);
    }
    // A spreadsheet puts an apostrophe before text that it would take for a formula.
    const tidied = cells.map((cell) => tidy(cell.trim().replace(/\n+/g, ', ')).replace(/^'(?=[=+@-])/, ''));
    const width = tidied.findLastIndex((cell) => cell !== '') + 1;
    if (width > LIMITS.importedColumns) refuse(place, `A table may have at most ${LIMITS.importedColumns} columns.`);
    if (width > 0) rows.push({ cells: tidied.slice(0, width), place });
    return null;
  };
  try {
    parse(text.trimEnd(), { ...csvOptions(delimiter), on_record: keep });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const hint = 'Close it, and write any quote inside a cell twice.';
    refuse({ file, line: next }, 'A quote in this row is not closed where its cell ends.', hint);
  }
  return rows;
}

const isBlank = (cell: string): boolean => /^([-–—]*|n\/a|nan|null)$/i.test(cell);

function readMoves(sheet: Draft, filled: [Column, string][], place: Place, haul: Haul): void {
  const [moves, sink] = [new Map<string, Block>(), sinkOf(haul)];
  const own = filled.flatMap(([column, cell]) => ('number' in column ? [{ ...column, cell }] : []));
  // A cell may hold a whole attack as a forum sheet has it, and the other columns then add to it.
  const rank = ({ key }: { key?: string }): number => Number(key !== undefined);
  for (const { kind, number, key, cell } of own.sort(
    (a, b) => Number(a.number) - Number(b.number) || rank(a) - rank(b),
  )) {
    const heading = key === undefined ? FORUM.headingOf(cell) : undefined;
    const known = moves.get(kind + number);
    const move = known ?? (heading ? FORUM.startMove(sheet, heading, place, sink) : sink.startItem(sheet, kind, place));
    moves.set(kind + number, move);
    if (heading) continue;
    if (key === 'effects') for (const name of namesIn(cell)) sink.append(move, key, name, place);
    else if (key === undefined || key === 'name') sink.set(move, 'name', cell, place);
    else sink.set(move, key, valueOf(cell.replace(/^yes$/i, 'true').replace(/^no$/i, 'false')), place);
  }
}

/** The row's species, which tables give by name, by name and form, or in a column of its own. */
function speciesOf(name: string, written: string | undefined, typed: boolean): string | undefined {
  // Many tables head a category such as "Seed Pokémon" with "Species".
  if (written !== undefined && (speciesNamed(written) || !isSpecies(name) || !/pok[eé]mon$/i.test(written)))
    return written;
  return isSpecies(name) || (!typed && speciesNamed(name)) ? name : undefined;
}

const positionOf = (column: Column): number => ('position' in column && column.position) || 0;

function readRow({ cells, place }: Row, columns: (Headed | undefined)[], haul: Haul): void {
  const filled: [Headed, string][] = [];
  for (const [index, cell] of cells.entries()) {
    const column = columns[index];
    if (column && !isBlank(cell)) filled.push([column, cell]);
  }
  filled.sort(([a], [b]) => positionOf(a) - positionOf(b));
  const under = (key: string): string | undefined =>
    filled.find(([column]) => column.kind === 'label' && column.key === key)?.[1];
  const form = under('form');
  const inForm = (name?: string): string | undefined =>
    name && form && isSpecies(name) && speciesNamed(`${name} ${form}`)
      ? speciesNamed(form)
        ? form
        : `${name} (${form})`
      : name;
  const name = inForm(under('name') ?? under('species'));
  const note = filled.length === 1 && columns.length > 1;
  const sum = /^((grand |sub)?totals?|sum|average):?$/i.test(cells.find((cell) => cell !== '') ?? '');
  if ((note || sum) && !isSpecies(under('species') ?? name ?? '')) {
    return haul.stray({ text: cells.filter(Boolean).join(', '), place });
  }
  if (cells.length > columns.length) {
    const message = `This row has ${cells.length} cells, but there are ${columns.length} headings.`;
    return haul.error(place, message, 'Put quotes round a cell that holds the separator, or add a heading.');
  }
  if (name === undefined) {
    if (filled.length > 0) haul.error(place, 'This row has no name and no species.', 'Fill one in, or remove the row.');
    return;
  }

  const sheet = draftAt(place);
  const headings = columns.flatMap((column) => column?.heading ?? []);
  const species = speciesOf(name, inForm(under('species')), under('types') !== undefined && name === under('name'));
  for (const [{ kind, key, heading }, cell] of filled) {
    const before = new Set(sheet.keys.keys());
    if (kind === 'other') setWithin(sheet, key, valueOf(cell), place, haul);
    // "Move" is squares a round on a point-buy sheet, and elsewhere a move's name.
    else if (kind === 'label' && !['name', 'species', 'form'].includes(key)) {
      readLabelled(sheet, key === 'move' && /^\p{L}/u.test(cell) ? 'moves' : key, cell, place, haul);
    }
    const [own, node] = [...sheet.keys].find(([each]) => !before.has(each)) ?? [];
    if (own && node && !isDotted(heading)) sheet.keys.set(own, { ...node, column: { heading, cell, headings } });
  }
  readMoves(sheet, filled, place, haul);
  if (species !== undefined) sheet.keys.set('species', fromData(species, place));
  haul.add(name, sheet);
}

function readColumns(headings: Row, rows: Row[], haul: Haul): (Headed | undefined)[] {
  const seen = new Map<string, string>();
  const labels = headings.cells.map(keyOf);
  const naming = labels.includes('name') ? -1 : headings.cells.findIndex((cell) => OTHER_NAMES.test(nameKey(cell)));
  const nameAt = naming < 0 ? labels.findIndex((key) => key === 'name' || key === 'species') : naming;
  const ofSpecies = rows.some(({ cells }) =>
    [nameAt, labels.indexOf('species')].some((at) => isSpecies(cells[at] ?? '')),
  );
  const holdsMoves = (index: number): boolean =>
    /^(move\d*|attack\d+)$/.test(nameKey(headings.cells[index] ?? '')) &&
    rows.some(({ cells }) => /^\p{L}{2}/u.test(cells[index] ?? ''));
  const plain = headings.cells.map(nameKey);
  // A lone "Type" after the moves may well be the build's.
  const isOfMove = (index: number): boolean =>
    holdsMoves(index - 1) &&
    (plain.indexOf('type') !== plain.lastIndexOf('type') ||
      /^(power|bp|accuracy|pp|category)$/.test(plain[index + 1] ?? ''));
  return headings.cells.map((heading, index) => {
    if (heading.endsWith(EARLIER)) return undefined;
    if (ofSpecies && plain[index] === 'type' && isOfMove(index)) {
      const hint = 'If it is the species\' own, head it "Types".';
      haul.warn(headings.place, 'A "Type" that follows a move is taken for that move\'s, and left out.', hint);
      return undefined;
    }
    const special = index === naming ? 'name' : ofSpecies && /^forme?(name)?$/.test(nameKey(heading)) && 'form';
    const column: Column | undefined = special ? { kind: 'label', key: special } : columnOf(heading);
    const id = JSON.stringify(column);
    if (!column) {
      const used = rows.find(({ cells }) => !isBlank(cells[index] ?? ''));
      if (used) haul.warn(used.place, `Column ${index + 1} has no heading, so what is in it is left out.`);
    } else if (seen.has(id) && !(column.kind === 'label' && (isList(column.key) || column.key === 'move'))) {
      // "Health" beside "HP" may be a thing of its own in another game.
      if (
        column.kind === 'label' &&
        nameKey(seen.get(id) ?? '') !== nameKey(heading) &&
        nameKey(heading) !== nameKey(column.key)
      )
        return { kind: 'other', key: heading, heading };
      haul.error(headings.place, `The column ${quoted(heading)} repeats an earlier one.`, 'Remove or rename one.');
      return undefined;
    }
    seen.set(id, heading);
    return column && { ...column, heading };
  });
}

export function readTable(text: string, file: string, haul: Haul): void {
  if (text.trim() === '') refuse({ file }, 'This file is empty.');
  const found = findHeadings(text);
  const all = found ? rowsOf(text, found.delimiter, file) : [];
  // A heading that is wrapped takes its row over several lines.
  const reaches = (row: number): boolean => (all[row + 1]?.place.line ?? Infinity) > (found?.index ?? 0) + 1;
  const at = all.findIndex(({ cells }, row) => reaches(row) && headingsIn(cells) > 0);
  if (at < 0) {
    const hint = 'Put a row such as "Name, Species, Level, Move 1, Move 2" above the builds.';
    refuse({ file, line: 1 }, 'This table has no column headed "Name" or "Species".', hint);
  }
  const above = all.slice(0, at).map(({ cells, place }) => ({ text: cells.filter(Boolean).join(', '), place }));
  const [title, ...others] = above.filter(({ text }) => !/^sep=/i.test(text));
  haul.title ??= title?.text;
  for (const line of others) haul.stray(line);

  const rows = all.slice(at + 1).filter(({ cells }) => cells.join('\n') !== all[at].cells.join('\n'));
  const columns = readColumns(all[at], rows, haul);
  for (const row of rows) readRow(row, columns, haul);
}
