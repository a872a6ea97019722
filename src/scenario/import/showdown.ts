/** Teams as Pokémon Showdown's teambuilder exports them. */
import type { Line } from '../../rulesets/shared/sheet-sink.js';
import { isSpecies, keyOf, quoted, splitBracket, tidy, withoutMarkup } from '../../rulesets/shared/sheet-text.js';
import { nameKey } from '../../sim/names.js';
import { fromData } from '../parse/tree.js';
import { append, draftAt, listOf, type Draft, type Haul } from './draft.js';
import { readLabelled, valueOf } from './labels.js';

/** Showdown leaves this level out. */
const USUAL_LEVEL = 100;

/** Lines that no built-in ruleset reads. They go on the sheet, where a plug-in may. */
const EXTRAS = new Map(
  ['evs', 'ivs', 'shiny', 'teraType', 'dynamaxLevel', 'gigantamax', 'pokeball', 'hiddenPower'].map((key) => [
    nameKey(key),
    key,
  ]),
);

const moveOf = (text: string): string | undefined => /^[-‐‑–—−~•*] ?(\p{L}.*|\d+,.*)$/u.exec(text)?.[1];

function attributeOf(text: string): [key: string, value: string] | undefined {
  const nature = /^(\p{L}+) nature$/iu.exec(text)?.[1];
  if (nature) return ['nature', nature];
  const [, label = '', value] = /^([^:]{1,20}): ?(.+)$/.exec(text) ?? /^(level|lvl?)\.? ?(\d+)$/i.exec(text) ?? [];
  const key = nameKey(label) === 'trait' ? 'ability' : (EXTRAS.get(nameKey(label)) ?? keyOf(label));
  return key === undefined || key === 'name' ? undefined : [key, value];
}

export const belongsToSet = (text: string): boolean => moveOf(text) !== undefined || attributeOf(text) !== undefined;

interface Head {
  name: string;
  species: string;
  gender?: string;
  item?: string;
}

/** `Sparky (Pikachu) (M) @ Leftovers`, of which only the species is needed. */
export function headOf(text: string): Head {
  const at = text.lastIndexOf('@');
  const held = at > 0 && !text.includes(')', at);
  const who = held ? text.slice(0, at).trim() : text;
  const [, rest = who, gender] = /^(.*\S) ?\(([MF])\)$/i.exec(who) ?? [];
  const [name, species] = splitBracket(rest) ?? [rest, rest];
  return { name, species, gender, item: (held && text.slice(at + 1).trim()) || undefined };
}

function addMove(sheet: Draft, name: string, { place }: Line, haul: Haul): void {
  const type = /^hidden power ?\[?(\p{L}+)\]?$/iu.exec(name)?.[1];
  if (type) haul.warn(place, `The type of Hidden Power, ${type}, is left out.`);
  append(sheet, 'moves', fromData(type ? 'Hidden Power' : name, place));
}

function addTeams(teams: { line: Line; members: string[] }[], haul: Haul): void {
  for (const { line, members } of teams) {
    const [, format, written] = /^(?:\[([^\]]*)\])?(.*)$/.exec(line.text.replace(/^=+ ?|===$/g, '')) ?? [];
    const name = written.trim() || 'Team';
    const taken = haul.teams.has(name) || haul.builds.has(name);
    if (teams.length === 1) haul.title ??= name;
    else if (members.length === 0) haul.warn(line.place, `The team ${quoted(name)} is empty, and is left out.`);
    else if (taken) haul.error(line.place, `${quoted(name)} already names a team or a build.`, 'Rename this team.');
    else haul.teams.set(name, listOf(members, line.place));
    if (format) haul.warn(line.place, `The format [${format}] is left out.`, 'The dex is set by rules.generation.');
  }
}

export function readShowdown(text: string, file: string, haul: Haul): void {
  const lines = haul.lines(text, file, (line) => (/^\s*=== /.test(line) ? tidy(line) : withoutMarkup(line)));
  const teams: { line: Line; members: string[] }[] = [];
  const sheets: Draft[] = [];
  let sheet: Draft | undefined;

  for (const [index, line] of lines.entries()) {
    const { text, place } = line;
    if (/^===.*===$/.test(text)) {
      teams.push({ line, members: [] });
      sheet = undefined;
      continue;
    }
    const head = headOf(text);
    const move = moveOf(text);
    const attribute = attributeOf(text);
    const next = lines[index + 1];
    // An unknown name that stands where a set would start is a misspelt species, for the ruleset to put right.
    const misspelt =
      !move && !attribute && (line.apart || !sheet || sheet.keys.has('moves')) && next && belongsToSet(next.text);
    if (misspelt || (isSpecies(head.species) && (!move || head.name !== head.species))) {
      sheet = draftAt(place);
      for (const key of ['species', 'gender', 'item'] as const) {
        if (head[key] !== undefined) sheet.keys.set(key, fromData(head[key], place));
      }
      const name = haul.add(head.name, sheet);
      teams.at(-1)?.members.push(name);
      sheets.push(sheet);
    } else if (sheet && move) addMove(sheet, move, line, haul);
    else if (sheet && attribute) {
      const [key, value] = attribute;
      if (EXTRAS.has(nameKey(key))) haul.set(sheet, key, fromData(valueOf(value), place));
      else readLabelled(sheet, key, value, place, haul);
    } else haul.stray(line);
  }
  for (const { keys, place } of sheets) if (!keys.has('level')) keys.set('level', fromData(USUAL_LEVEL, place));
  addTeams(teams, haul);
}
