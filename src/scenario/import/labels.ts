/** The labels of a sheet's lines and the headings of a table's columns, and how the value under each is read. */
import { nameKey } from '../../sim/names.js';
import type { Place } from '../input-error.js';
import { fromData } from '../parse/tree.js';
import { append, draftAt, listOf, namesIn, nodeOf, type Draft, type Haul } from './draft.js';

const OTHER_LABELS: Record<string, string> = {
  name: 'nickname nick build',
  species: 'pokemon',
  types: 'type typing',
  die: 'dietype dice',
  budget: 'points pts exp xp experience experiencepoints',
  level: 'lv lvl',
  size: '',
  hp: 'hitpoints health maxhp',
  defense: 'def',
  save: 'saves sav sv',
  agility: 'agi agl',
  move: 'movement mov mv',
  moves: 'moveset',
  moveTypes: 'movetype movementtype movementtypes',
  traits: 'trait',
  weaknesses: 'weakness weak weakto',
  resistances: 'resistance resist resists res',
  immunities: 'immunity immune immuneto',
  ability: '',
  item: 'helditem',
  nature: 'personality',
  gender: 'sex',
  tactics: '',
  friendship: 'happiness',
  'start.hp': 'startinghp currenthp',
  'start.status': 'startingstatus status',
};

const KEYS = new Map(
  Object.entries(OTHER_LABELS).flatMap(([key, others]) =>
    [nameKey(key), ...(others.match(/\S+/g) ?? [])].map((label) => [label, key] as const),
  ),
);

export const CHART_LISTS = ['weaknesses', 'resistances', 'immunities'] as const;

/** Lists that several lines or columns may add to. */
const SEPARATORS = new Map([
  ['types', /[,;/&]/],
  ['moves', /[,;/]/],
  ['moveTypes', /[,;/&]/],
  ['traits', /[,;]/],
]);

export const isList = (key: string): boolean => SEPARATORS.has(key);

/** The sheet's key that a label stands for. */
export const keyOf = (label: string): string | undefined => KEYS.get(nameKey(label));

/** Sets a key, or one within another, as `start.hp`. */
export function setWithin(
  draft: Draft,
  path: string,
  value: string | number | boolean,
  place: Place,
  haul: Haul,
): void {
  const dot = path.indexOf('.');
  if (dot < 0) return haul.set(draft, path, fromData(value, place));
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
    for (const name of namesIn(text, separator)) append(draft, key, fromData(name, place));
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
