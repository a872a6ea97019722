/** Sheets in the point-buy rulebook's layout, as they are posted on a forum. */
import { dexOf, LATEST_GENERATION } from '../../../dex/dex.js';
import { nameKey } from '../../../sim/names.js';
import { closest } from '../../../sim/suggest.js';
import type { Block, Line, Sink } from '../../shared/sheet-sink.js';
import { isSpecies, isType, keyOf, quoted, splitBracket } from '../../shared/sheet-text.js';
import { describes, headingOf, readDetails, startMove, type Move } from './moves.js';

export const HOW_TO_START = 'Start a sheet with its name, and under that a line such as "Fire, d6, 15 pts, Size 1".';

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

interface Sheet extends Block {
  name: string;
  homebrew: boolean;
}

function startSheet(written: string, { place }: Line, sink: Sink): Sheet {
  const [before = written, inside = ''] = splitBracket(written) ?? [];
  const homebrew = nameKey(inside) === 'homebrew';
  // A misspelt species is passed on, for the ruleset to put right.
  const species = !homebrew && (isSpecies(inside) || nearSpecies(inside) !== undefined);
  const name = species || homebrew ? before : written;
  const sheet = { ...sink.startSheet(name, place), name, homebrew };
  if (species) sink.set(sheet, 'species', inside, place);
  return sheet;
}

/** With types on the sheet, the ruleset would not take the name for the species. */
function settleSpecies(sheet: Sheet, sink: Sink): void {
  const { name, keys, place, homebrew } = sheet;
  if (homebrew || keys.has('species') || !keys.has('types')) return;
  if (isSpecies(name)) return sink.set(sheet, 'species', name, place);
  const near = nearSpecies(name);
  sink.warn(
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

export function readSheets(lines: readonly Line[], sink: Sink): void {
  const sheets: Sheet[] = [];
  let move: Move | undefined;
  /** Whether a power's sentence may start or go on here. */
  let prose: 'may start' | 'goes on' | undefined;

  for (const [index, line] of lines.entries()) {
    const { text, place } = line;
    const name = nameAt(lines.slice(index, index + 3), sheets.at(-1));
    if (name !== undefined) {
      sheets.push(startSheet(name, line, sink));
      move = prose = undefined;
      continue;
    }
    const sheet = sheets.at(-1);
    const values = [...(classOf(text) ?? labelsOf(text))];
    const heading = values.length > 0 ? undefined : headingOf(text);
    if (!sheet) {
      if (values.length > 0 || heading)
        sink.error(place, `${quoted(text)} comes before any build's name.`, HOW_TO_START);
      else sink.stray(line);
    } else if (values.length > 0) {
      for (const [key, value] of values) {
        if (value !== '') sink.labelled(sheet, key, value, place);
        else sink.warn(place, `Nothing is written after "${key}", so it is left out.`);
      }
      move = prose = undefined;
    } else if (heading) {
      move = startMove(sheet, heading, place, sink);
      prose = 'may start';
    } else if (move && readDetails(move, line, sink)) {
      continue;
    } else if (move && !line.apart && (prose === 'goes on' || (prose === 'may start' && describes(move, text)))) {
      prose = /[.!?]$/.test(text) ? undefined : 'goes on';
    } else if (/^[+\-−–]\d+ \p{L}/u.test(text)) {
      const hint = 'Write an attack like "+2 Absorb (Main attack, Grass)".';
      sink.error(place, `${quoted(text)} looks like an attack, but has no slot and type.`, hint);
      move = { place, keys: new Map(), kind: 'attacks' };
    } else if (!['attacks', 'powers', 'stats'].includes(nameKey(text))) {
      sink.stray(line);
      prose = undefined;
    }
  }
  for (const sheet of sheets) settleSpecies(sheet, sink);
}
