/** How the value after a sheet's label, or under a table's heading, is read. */
import type { Sink } from '../../rulesets/shared/sheet-sink.js';
import { CHART_LISTS, isType } from '../../rulesets/shared/sheet-text.js';
import type { Place } from '../input-error.js';
import { fromData, toData } from '../parse/tree.js';
import { append, draftAt, listOf, namesIn, nodeOf, type Draft, type Haul } from './draft.js';

/** Lists that several lines or columns may add to. */
const SEPARATORS = new Map([
  ['types', /[,;/&]/],
  ['moves', /[,;/]/],
  ['moveTypes', /[,;/&]/],
  ['traits', /[,;]/],
]);

export const isList = (key: string): boolean => SEPARATORS.has(key);

/** The dot of "Sp. Atk" or "No." ends a short word, and leads into no key. */
export const isDotted = (heading: string): boolean => /^(?!spe?c?\.)[^.]+\.\S/i.test(heading);

/** Sets a key, or one within another, as `start.hp`. */
export function setWithin(
  draft: Draft,
  path: string,
  value: string | number | boolean,
  place: Place,
  haul: Haul,
): void {
  const dot = path.indexOf('.');
  if (!isDotted(path)) return haul.set(draft, path, fromData(value, place));
  const key = path.slice(0, dot);
  const held = draft.keys.get(key);
  if (held && held.kind !== 'map') return haul.set(draft, key, fromData(value, place));
  const inner = held ? { place: held.place, keys: new Map(held.entries) } : draftAt(place);
  haul.set(inner, path.slice(dot + 1), fromData(value, place));
  draft.keys.set(key, nodeOf(inner));
}

/** Puts what is written after a label on a sheet. The ruleset's schema judges the value later. */
export function readLabelled(draft: Draft, key: string, text: string, place: Place, haul: Haul): void {
  const separator = SEPARATORS.get(key);
  const move = key === 'move' ? /^(\d+) ?(?:squares?|sq\.?)?(?:[ ,]*\((.*)\)|, (\D+))?$/i.exec(text) : null;
  if (separator) {
    // Tables from programs list types as "['Grass', 'Poison']" or "Grass Poison", and fill an empty second with the first.
    const words = key === 'types' ? (text.match(/\p{L}+/gu) ?? []) : [];
    const held = key === 'types' ? String(toData(draft.keys.get(key) ?? fromData('', place))).split(',') : [];
    for (const name of words.length > 0 && words.every(isType) ? words : namesIn(text, separator))
      if (!held.includes(name)) append(draft, key, fromData(name, place));
  } else if (CHART_LISTS.some((list) => list === key)) {
    // A comma between digits is a decimal one.
    haul.set(draft, key, listOf(namesIn(text, /;|(?<!\d),|,(?!\d)/), place));
  } else if (move) {
    haul.set(draft, key, fromData(Number(move[1]), place));
    readLabelled(draft, 'moveTypes', move[2] ?? move[3] ?? '', place, haul);
  } else if (['species', 'ability', 'item', 'nature'].includes(key)) {
    haul.set(draft, key, fromData(text, place));
  } else {
    const bare = key === 'budget' ? text.replace(/ ?(pts?|points?)\.?$/i, '') : text;
    setWithin(draft, key, valueOf(bare), place, haul);
  }
}

/** A value of a kind that only the ruleset knows. `1.000` stays text, as it may be one or a thousand. */
export function valueOf(text: string): string | number | boolean {
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  const number = /^[+-]?\d+(\.\d{1,2})?$|^[+-]?\d([.,]\d+)?e[+-]?\d{1,2}$/i.test(text);
  return number ? Number(text.replace(',', '.')) || 0 : text;
}

/** The haul, as a ruleset's reader sees it. */
export function sinkOf(haul: Haul): Sink {
  return {
    startSheet(name, place) {
      const sheet = draftAt(place);
      haul.add(name, sheet);
      return sheet;
    },
    startItem(sheet: Draft, key, place) {
      const item = draftAt(place);
      append(sheet, key, nodeOf(item));
      return item;
    },
    set: (draft: Draft, key, value, place) => haul.set(draft, key, fromData(value, place)),
    append: (draft: Draft, key, value, place) => append(draft, key, fromData(value, place)),
    labelled: (draft: Draft, key, text, place) => readLabelled(draft, key, text, place, haul),
    stray: haul.stray.bind(haul),
    warn: haul.warn.bind(haul),
    error: haul.error.bind(haul),
  };
}
