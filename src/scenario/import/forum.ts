/** Sheets in the point-buy rulebook's layout, as they are posted on a forum. */
import { dexOf, LATEST_GENERATION } from '../../dex/dex.js';
import { nameKey } from '../../sim/names.js';
import { closest } from '../../sim/suggest.js';
import { fromData } from '../parse/tree.js';
import { draftAt, isSpecies, isType, quoted, splitBracket, tidy, type Draft, type Haul, type Line } from './draft.js';
import { describes, headingOf, readDetails, startMove, type Move } from './forum-moves.js';
import { keyOf, readLabelled } from './labels.js';

const TAGS =
  /\[\/?(?:[bius*]|hr|br|h\d|size|colou?r|font|center|centre|left|right|align|indent|quote|spoiler|code|list|[uo]l|li|url|su[bp]|highlight|noparse)(?:[= ][^[\]]*)?\]/gi;

/** A line without its BBCode or Markdown. Pictures and rules across the page hold nothing to read. */
export function withoutMarkup(line: string): string {
  const text = line
    .replace(/\[img[^[\]]*\][^[\]]*\[\/img\]/gi, '')
    .replace(TAGS, '')
    .replace(/^ *(?:#{1,6} |> )|\*\*/g, '');
  return /^[\s\-=_*~`]*$/.test(text) ? '' : tidy(text);
}

const CLASS_PARTS = {
  die: /\b1?d(\d+)\b/i,
  budget: /(?<![\d.,])(\d+(?:[.,]\d+)?) ?(?:pts?|points?|xp|exp)\b\.?/i,
  size: /\bsize ?:? ?(\d+)\b/i,
};

/** The values of a line such as `Fire/Flying, d10, 55 pts, Size 2`, if it is one. */
export function classOf(text: string): Map<string, string> | undefined {
  if (text.length > 120 || /[()]/.test(text)) return undefined;
  const values = new Map<string, string>();
  let rest = text.replace(/^types? ?:/i, '').replace(/(?<=d\d+),/i, ', ');
  for (const [key, pattern] of Object.entries(CLASS_PARTS)) {
    const value = pattern.exec(rest)?.[1];
    if (value !== undefined) values.set(key, value);
    rest = rest.replace(pattern, '');
  }
  const types = rest.split(/[\s,;/|&·•–-]+/).filter((word) => nameKey(word) !== '');
  if (types.length > 3 || values.size === 0 || (values.size === 1 && !(types.length > 0 && types.every(isType))))
    return undefined;
  return types.length > 0 ? values.set('types', types.join('/')) : values;
}

/** `HP: 21`, or with a number after it also `HP 21`. */
export function labelOf(text: string): [key: string, value: string] | undefined {
  const [, label, value] =
    /^(?:[-•*] )?([^:=]{1,20})[:=] ?(.*)$/.exec(text) ?? /^(\p{L}+) ([+\-−–]?\d.*)$/u.exec(text) ?? [];
  const key = label === undefined ? undefined : keyOf(label);
  return key === undefined ? undefined : [key, value];
}

/** A line may hold several stats: `HP: 21, Def: +1`. */
function labelsOf(text: string): [key: string, value: string][] {
  const first = labelOf(text);
  if (!first || first[0] === 'nature' || first[0] === 'name') return first ? [first] : [];
  const several = text.split(/ ?[,;|/] ?(?=\p{L}+ ?[:=])|(?<=\d) (?=\p{L}+ ?[:=])/u).map(labelOf);
  return several.every((each) => each !== undefined) ? several : [first];
}

function nearSpecies(name: string): string | undefined {
  return name.length < 6 ? undefined : closest(name, dexOf(LATEST_GENERATION).species.names);
}

interface Sheet extends Draft {
  name: string;
  homebrew: boolean;
}

function startSheet(written: string, { place }: Line, haul: Haul): Sheet {
  const sheet = { ...draftAt(place), name: written, homebrew: false };
  const [before, inside] = splitBracket(written) ?? [];
  if (before !== undefined && inside !== undefined) {
    sheet.homebrew = nameKey(inside) === 'homebrew';
    // A misspelt species is passed on, for the ruleset to put right.
    const species = !sheet.homebrew && (isSpecies(inside) || nearSpecies(inside) !== undefined);
    if (species) sheet.keys.set('species', fromData(inside, place));
    if (species || sheet.homebrew) sheet.name = before;
  }
  haul.add(sheet.name, sheet);
  return sheet;
}

/** With types on the sheet, the ruleset would not take the name for the species. */
function settleSpecies({ name, keys, place, homebrew }: Sheet, haul: Haul): void {
  if (homebrew || keys.has('species') || !keys.has('types')) return;
  if (isSpecies(name)) return void keys.set('species', fromData(name, place));
  const near = nearSpecies(name);
  haul.warn(
    place,
    `${quoted(name)} is no species, so it is read as homebrew, and what it can learn is not checked.`,
    near ? `Did you mean "${near}"?` : 'Write its species after it in brackets, or "(homebrew)".',
  );
}

const namesSpecies = ({ text }: Line): boolean => isSpecies(splitBracket(text)?.[1] ?? text);

/** The name on the first of these lines, if it starts a sheet. */
function nameAt([line, next, third]: (Line | undefined)[], open: Sheet | undefined): string | undefined {
  if (!line) return undefined;
  const label = labelOf(line.text);
  if (label?.[0] === 'name' && label[1] !== '') return label[1];
  if (!next || classOf(line.text)) return undefined;
  if (label) return undefined;
  if (namesSpecies(line)) {
    const captioned = third && !namesSpecies(next) && !next.apart && classOf(third.text);
    return (classOf(next.text) ?? labelOf(next.text) ?? captioned) ? line.text : undefined;
  }
  // Between a name and its types, a line is a caption and not another name.
  const awaited = open && !line.apart && [...open.keys.keys()].every((key) => key === 'species');
  return classOf(next.text) && !awaited ? line.text : undefined;
}

export function readForum(text: string, file: string, haul: Haul): void {
  const lines = haul.lines(text, file, withoutMarkup);
  const sheets: Sheet[] = [];
  let move: Move | undefined;
  /** Whether a power's sentence may start or go on here. */
  let prose: 'may start' | 'goes on' | undefined;

  for (const [index, line] of lines.entries()) {
    const { text, place } = line;
    const name = nameAt(lines.slice(index, index + 3), sheets.at(-1));
    if (name !== undefined) {
      sheets.push(startSheet(name, line, haul));
      move = prose = undefined;
      continue;
    }
    const sheet = sheets.at(-1);
    const values = [...(classOf(text) ?? labelsOf(text))];
    const heading = values.length > 0 ? undefined : headingOf(text);
    if (!sheet) {
      const hint = 'Start a sheet with its name, and under that a line such as "Fire, d6, 15 pts, Size 1".';
      if (values.length > 0 || heading) haul.error(place, `${quoted(text)} comes before any build's name.`, hint);
      else haul.stray(line);
    } else if (values.length > 0) {
      for (const [key, value] of values) {
        if (value !== '') readLabelled(sheet, key, value, place, haul);
        else haul.warn(place, `Nothing is written after "${key}", so it is left out.`);
      }
      move = prose = undefined;
    } else if (heading) {
      move = startMove(sheet, heading, place, haul);
      prose = 'may start';
    } else if (move && readDetails(move, line, haul)) {
      continue;
    } else if (move && !line.apart && (prose === 'goes on' || (prose === 'may start' && describes(move, text)))) {
      prose = /[.!?]$/.test(text) ? undefined : 'goes on';
    } else if (/^[+\-−–]\d+ \p{L}/u.test(text)) {
      const hint = 'Write an attack like "+2 Absorb (Main attack, Grass)".';
      haul.error(place, `${quoted(text)} looks like an attack, but has no slot and type.`, hint);
      move = { ...draftAt(place), kind: 'attacks' };
    } else if (!['attacks', 'powers', 'stats'].includes(nameKey(text))) {
      haul.stray(line);
      prose = undefined;
    }
  }
  for (const sheet of sheets) settleSpecies(sheet, haul);
}
