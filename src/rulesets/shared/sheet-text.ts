/** The words of sheets as people type them, in any layout. */
import { dexOf, LATEST_GENERATION } from '../../dex/dex.js';
import { speciesNamed } from '../../dex/formes.js';
import { nameKey } from '../../sim/names.js';

/** Text with single plain spaces, and without the invisible marks that pasting brings along. */
export function tidy(text: string): string {
  return text
    .replace(/[\u200b\u200e\u200f\u2060\ufeff\u00ad]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

const TAGS =
  /\[\/?(?:[bius*]|hr|br|h\d|size|colou?r|font|center|centre|left|right|align|indent|quote|spoiler|code|list|[uo]l|li|url|su[bp]|highlight|noparse)(?:[= ][^[\]]*)?\]/gi;

/** What is struck through, which on a sheet has been taken back. */
export const STRUCK =
  /\[(s|strike|del)\](?:(?!\[\1\])[^]){0,2000}?\[\/\1\]|(?<!~)~~(?=[^\s~])[^~\n]{1,2000}(?<=\S)~~(?!~)/gi;

/** A line without its BBCode or Markdown. Pictures and rules across the page hold nothing to read. */
export function withoutMarkup(line: string): string {
  const text = line
    .replace(/\[img[^[\]]*\][^[\]]*\[\/img\]/gi, '')
    .replace(TAGS, '')
    .replace(/^ *(?:#{1,6} |> )|\*\*/g, '');
  return /^[\s\-=_*~`]*$/.test(text) ? '' : tidy(text);
}

export const quoted = (text: string): string => `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`;

/** In any generation, as which one is played is not yet known, and by any name that leaves no doubt. */
export const isSpecies = (name: string): boolean => speciesNamed(name)?.guessed === false || name.endsWith('-*');
export const isType = (name: string): boolean => dexOf(LATEST_GENERATION).types.get(name) !== undefined;

export const sexOf = (text: string): 'M' | 'F' | undefined =>
  /^(m|male|♂)$/i.test(text) ? 'M' : /^(f|female|♀)$/i.test(text) ? 'F' : undefined;

/** `Spike (Nidoran♂)` as its two parts. */
export function splitBracket(text: string): [before: string, inside: string] | undefined {
  const open = text.lastIndexOf('(');
  return open > 0 && text.endsWith(')') ? [text.slice(0, open).trim(), text.slice(open + 1, -1).trim()] : undefined;
}

const OTHER_LABELS: Record<string, string> = {
  name: 'nickname nick build',
  species: 'pokemon',
  types: 'type typing typei typeii primarytype secondarytype',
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

/** The sheet's key that a label stands for. */
export const keyOf = (label: string): string | undefined => KEYS.get(nameKey(label));
