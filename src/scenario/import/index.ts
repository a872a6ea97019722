/** Files of builds as people keep them, into the tree that a scenario would have given. */
import { extname, isAbsolute, join } from 'pathe';
import { speciesNamed } from '../../dex/formes.js';
import { FORUM } from '../../rulesets/layouts.js';
import { isSpecies, withoutMarkup } from '../../rulesets/shared/sheet-text.js';
import { refuse, type Place } from '../input-error.js';
import { LIMITS } from '../limits.js';
import { layOver } from '../parse/overlay.js';
import { decode, readBytes } from '../parse/read-text.js';
import type { Files } from '../parse/reader.js';
import { fromData, isNull, mapNode, nameOf, withEntry, type MapNode, type Node } from '../parse/tree.js';
import { Haul, type Note } from './draft.js';
import { sinkOf } from './labels.js';
import { belongsToSet, headOf, startsSet, readShowdown } from './showdown.js';
import { isForPrograms } from './showdown-packed.js';
import { findHeadings, readTable } from './table.js';

export type { Note };

const isForumHeading = (line: string): boolean => startsSet(line) || FORUM.headingOf(line) !== undefined;
const readForum = (text: string, file: string, haul: Haul): void =>
  FORUM.readSheets(haul.postedLines(text, file, isForumHeading), sinkOf(haul));
const READERS = { forum: readForum, showdown: readShowdown, table: readTable };
type Layout = keyof typeof READERS;

/** What a scenario is read from, and what is gathered besides its tree. */
export interface ImportState {
  files: Files;
  imports: number;
  notes: Note[];
}

const LINES_LOOKED_AT = 500;

function layoutOf(text: string): Layout | undefined {
  if (/^(?:\s*\{|["']?(?:ruleset|builds|extends|import)["']? *:)/.test(text)) return undefined;
  if (/^["']?(?:ruleset|builds|extends|import)["']? *:/im.test(text)) return undefined;
  if (isForPrograms(text)) return 'showdown';
  const headings = findHeadings(text);
  if (headings && headings.count > 1) return 'table';
  const lines = text
    .split('\n', LINES_LOOKED_AT)
    .flatMap((line) => (line.length > LIMITS.importedLine ? [] : withoutMarkup(line) || []));
  if (lines.some(FORUM.claims)) return 'forum';
  // A forme that has to be guessed shows a set only with a line of one under it.
  if (lines.some((line, at) => belongsToSet(lines[at + 1] ?? '') && speciesNamed(headOf(line).species)))
    return 'showdown';
  if (lines.some((line) => isSpecies(headOf(line).species) || (/^\p{L}/u.test(line) && belongsToSet(line))))
    return headings ? 'table' : 'showdown';
  return undefined;
}

/** A file's text, and its layout unless it is a scenario or nothing known. */
export function openFile(
  file: string,
  from: Place | undefined,
  { files, notes }: ImportState,
): { text: string; layout?: Layout } {
  const bytes = readBytes(file, files, from);
  for (const message of files.warningsOn?.(file) ?? []) notes.push({ file, severity: 'warning', message });
  const extension = extname(file).toLowerCase();
  if (['.yaml', '.yml', '.json'].includes(extension)) {
    const text = decode(bytes, file);
    return { text, layout: extension === '.json' && isForPrograms(text) ? 'showdown' : undefined };
  }
  const text = decode(bytes, file, (place) => {
    const message = 'This file is not in UTF-8, so it is read as Western European (Windows-1252).';
    notes.push({ ...place, severity: 'warning', message, hint: 'If a name looks wrong, save it as UTF-8.' });
  });
  return { text, layout: ['.csv', '.tsv', '.xlsx', '.xlsm'].includes(extension) ? 'table' : layoutOf(text) };
}

function read(layout: Layout, text: string, file: string, haul: Haul): void {
  const before = haul.builds.size;
  READERS[layout](text, file, haul);
  if (haul.builds.size > before) return;
  const fault = haul.notes.find((note) => note.file === file && note.severity === 'error');
  if (fault) refuse({ file, line: fault.line }, fault.message, fault.hint);
  refuse({ file }, 'No build was found in this file.', layout === 'forum' ? FORUM.hint : undefined);
}

function layerOf({ builds, teams }: Haul, place: Place): MapNode {
  const sheets = [...builds].map(([name, draft]): [string, Node] => [
    name,
    mapNode(
      draft.place,
      [...draft.keys].map(([key, value]) => [key, { ...value, carried: 'imported' }]),
    ),
  ]);
  const layer = mapNode(place, [['builds', mapNode(place, sheets)]]);
  return teams.size > 0 ? withEntry(layer, 'teams', mapNode(place, teams)) : layer;
}

/** A file of builds as a whole scenario. It names a ruleset only if its sheets can belong to no other. */
export function scenarioOf(layout: Layout, text: string, file: string, { notes }: ImportState): MapNode {
  const haul = new Haul(notes);
  read(layout, text, file, haul);
  const own = layout === 'forum' || [...haul.builds.values()].some(({ keys }) => keys.has(FORUM.ownKey));
  const layer = withEntry(layerOf(haul, { file }), 'ruleset', own ? fromData(FORUM.ruleset, { file }) : undefined);
  return withEntry(layer, 'title', haul.title === undefined ? undefined : fromData(haul.title, { file }));
}

/** The builds of the files that an `import` names, as keys to lay under those written beside it. */
export function imported(node: Node, folder: string, reading: ImportState): MapNode {
  const haul = new Haul(reading.notes);
  for (const item of node.kind === 'list' ? node.items : [node]) {
    const name = nameOf(item) ?? refuse(item.place, '"import" must be the name of a file, or a list of them.');
    const file = isAbsolute(name) ? name : join(folder, name);
    if (++reading.imports > LIMITS.files) refuse(item.place, `A scenario may read at most ${LIMITS.files} files.`);
    const { text, layout } = openFile(file, item.place, reading);
    const hint = 'To use the builds of another scenario, name it under "extends".';
    if (!layout) refuse(item.place, `"${file}" holds no forum sheets, Showdown export or table of builds.`, hint);
    read(layout, text, file, haul);
  }
  return layerOf(haul, node.place);
}

/** A scenario's own keys as the layers that they stand for: what it and its variants import, and then the rest. */
export function withImports(layer: MapNode, folder: string, reading: ImportState): MapNode[] {
  const split = (keys: MapNode): [under: MapNode | undefined, rest: MapNode] => {
    const node = keys.entries.get('import');
    return [node && !isNull(node) ? imported(node, folder, reading) : undefined, withEntry(keys, 'import', undefined)];
  };
  const [top, own] = split(layer);
  // The ruleset goes down first, so that a change of it does not count against what this file imports.
  let under = top && withEntry(top, 'ruleset', layer.entries.get('ruleset'));
  let variants = own.entries.get('variants');
  for (const [name, variant] of variants?.kind === 'map' ? variants.entries : []) {
    const [its, rest] = variant.kind === 'map' ? split(variant) : [];
    if (!its || variants?.kind !== 'map') continue;
    variants = withEntry(variants, name, rest);
    const holder = mapNode(layer.place, [['variants', mapNode(variants.place, [[name, its]])]]);
    under = under ? layOver(under, holder) : holder;
  }
  return under ? [under, withEntry(own, 'variants', variants)] : [own];
}
