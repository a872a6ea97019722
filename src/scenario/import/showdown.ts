/** Teams as Pokémon Showdown's teambuilder exports them, in its old layout or its new. */
import { dexOf, LATEST_GENERATION } from '../../dex/dex.js';
import { speciesNamed } from '../../dex/formes.js';
import type { Line } from '../../rulesets/shared/sheet-sink.js';
import {
  isSpecies,
  keyOf,
  quoted,
  sexOf,
  splitBracket,
  tidy,
  withoutMarkup,
} from '../../rulesets/shared/sheet-text.js';
import { nameKey } from '../../sim/names.js';
import { fromData, nameOf, type Node } from '../parse/tree.js';
import { append, draftAt, listOf, type Draft, type Haul } from './draft.js';
import { readLabelled, valueOf } from './labels.js';
import { hiddenPowerOf, natureOf } from './showdown-stats.js';
import { unpacked } from './showdown-packed.js';

/** What Showdown leaves out. */
const USUAL = { level: 100, friendship: 255 };

/** Lines that go on the sheet as they are, for a ruleset or plug-in that reads them. */
const EXTRAS = new Map(
  ['evs', 'ivs', 'shiny', 'teraType', 'dynamaxLevel', 'gigantamax', 'pokeball', 'hiddenPower'].map((key) => [
    nameKey(key),
    key,
  ]),
);
const BLANKS = ['noitem', 'noability', 'selectability', 'nothing'];

type Attribute = [key: string, value: string];

const moveOf = (text: string): string | undefined => /^[-‐‑–—−~•*] ?(\p{L}.*|\d+,.*)$/u.exec(text)?.[1];

function attributesOf(text: string): Attribute[] | undefined {
  const nature = /^(\p{L}+(?: ?\/ ?\p{L}+)*) nature$/iu.exec(text)?.[1];
  if (nature) return [['nature', nature]];
  if (/^(shiny|gigantamax)$/i.test(text)) return [[text.toLowerCase(), 'Yes']];
  const held = /^(?=.)(?:\[([^\]]+)\])? ?(?:@ ?(.+))?$/.exec(text);
  if (held) return Object.entries({ ability: held[1], item: held[2] }).filter(([, value]) => value !== undefined);
  const [, label = '', value] = /^([^:]{1,20}): ?(.+)$/.exec(text) ?? /^(level|lvl?)\.? ?(\d+)$/i.exec(text) ?? [];
  const key = nameKey(label) === 'trait' ? 'ability' : (EXTRAS.get(nameKey(label)) ?? keyOf(label));
  // "Type: Null" is a species.
  return key === undefined || key === 'name' || /^type: ?null\b/i.test(text) ? undefined : [[key, value]];
}

export const belongsToSet = (text: string): boolean => moveOf(text) !== undefined || attributesOf(text) !== undefined;

interface Head {
  name: string;
  species: string;
  gender?: string;
  level?: string;
  item?: string;
}

const SEX = /(?<=\S) ?(?:\((m|f|male|female|♀|♂)\)|([♀♂]))$/i;
const LEVEL = /(?<=\S)(?:,| ?[-–])? (?:lvl?|level)[.:]? ?(\d{1,3})$|(?<=\S) ?\((?:lvl?|level)[.:]? ?(\d{1,3})\)$/i;

/** `Sparky (Pikachu) (M) Lv. 12 @ Leftovers`, of which only the species is needed. */
export function headOf(text: string): Head {
  const at = text.lastIndexOf('@');
  const held = at > 0 && !text.includes(')', at);
  let rest = held ? text.slice(0, at).trim() : text;
  const takeEnd = (pattern: RegExp): string | undefined => {
    const found = pattern.exec(rest);
    if (found) rest = rest.slice(0, found.index);
    return found?.slice(1).find(Boolean);
  };
  // "Nidoran♀" is a species, and "Pikachu♀" is not.
  const takeSex = (): string | undefined =>
    dexOf(LATEST_GENERATION).species.get(rest) && /[♀♂]$/.test(rest) ? undefined : takeEnd(SEX);
  const [last, level, first] = [takeSex(), takeEnd(LEVEL), takeSex()];
  const gender = sexOf(last ?? first ?? '');
  const [nickname, inside] = splitBracket(rest) ?? [rest, rest];
  // In "Raichu (Alolan)" the brackets hold a forme.
  const [name, written] =
    speciesNamed(inside) || !isSpecies(nickname) || !isSpecies(rest) ? [nickname, inside] : [rest, rest];
  const species = gender && !isSpecies(written) && isSpecies(`${written}-${gender}`) ? `${written}-${gender}` : written;
  return { name, species, gender, level, item: (held && text.slice(at + 1).trim()) || undefined };
}

export const startsSet = (text: string): boolean => isSpecies(headOf(text).species);

/** Published sets offer choices, as "Crunch / Wild Charge". */
function firstOption(text: string, { place }: Line, haul: Haul): string {
  const [first, ...others] = text.split('/').map((option) => option.trim());
  if (others.length > 0) haul.warn(place, `Of the options ${quoted(text)}, the first is taken.`);
  return first;
}

function addAttribute(sheet: Draft, [key, value]: Attribute, line: Line, haul: Haul): void {
  if (BLANKS.includes(nameKey(value))) return;
  // The species line may have said the same.
  if (['level', 'gender'].includes(key) && nameOf(sheet.keys.get(key)) === (sexOf(value) ?? value)) return;
  if (EXTRAS.has(nameKey(key))) return haul.set(sheet, key, fromData(valueOf(value), line.place));
  const chosen = ['item', 'ability', 'nature'].includes(key) ? firstOption(value, line, haul) : value;
  readLabelled(sheet, key, chosen, line.place, haul);
}

/** Fills in what the format leaves out, or says in another line. */
function finish({ keys, place }: Draft): void {
  const textOf = (key: string): string | undefined => nameOf(keys.get(key));
  const assume = (key: string, value: unknown): void => {
    if (value !== undefined && !keys.has(key)) keys.set(key, { ...fromData(value, place), assumed: true });
  };
  const moves = keys.get('moves');
  const items = moves?.kind === 'list' ? moves.items : [];
  const typed = (move: Node): Node => {
    const [whole, written] = /^hidden ?power ?[[(]?(\p{L}*)[\])]?$/iu.exec(nameOf(move) ?? '') ?? [];
    if (whole === undefined) return move;
    const type = written || (textOf('hiddenPower') ?? hiddenPowerOf(textOf('ivs')));
    keys.delete('hiddenPower');
    return fromData(`Hidden Power ${dexOf(LATEST_GENERATION).types.get(type) ?? type}`, move.place);
  };
  if (moves?.kind === 'list') keys.set('moves', { ...moves, items: items.map(typed) });
  const [nature, evs] = [natureOf(textOf('evs')), keys.get('evs')];
  if (nature && evs && !keys.has('nature')) keys.set('nature', fromData(nature, evs.place));
  assume('level', USUAL.level);
  assume('friendship', items.some((move) => nameKey(nameOf(move) ?? '') === 'frustration') ? 0 : USUAL.friendship);
}

interface Team {
  line: Line;
  name: string;
  generation?: number;
  members: string[];
}

function teamAt(line: Line): Team {
  const [, format = '', name] = /^(?:\[([^\]]*)\])?(.*)$/.exec(line.text.replace(/^=+ ?|===$/g, '')) ?? [];
  const generation = Number(/^gen ?([1-9])/i.exec(format)?.[1]) || undefined;
  return { line, name: name.trim() || 'Team', generation, members: [] };
}

function addTeams(teams: readonly Team[], haul: Haul): void {
  for (const { line, name, members } of teams) {
    if (teams.length === 1) haul.title ??= name;
    else if (members.length === 0) haul.warn(line.place, `The team ${quoted(name)} is empty, and is left out.`);
    else haul.teams.set(haul.freeName(name, 'team', line.place), listOf(members, line.place));
  }
}

function startSet(
  { species, gender, level, item }: Head,
  line: Line,
  generation: number | undefined,
  haul: Haul,
): Draft {
  const sheet = draftAt(line.place);
  const base = species.replace(/-gmax$/i, '');
  sheet.keys.set('species', { ...fromData(base, line.place), generation });
  for (const [key, value] of Object.entries({ gender, level, item, gigantamax: base === species ? undefined : 'Yes' }))
    if (value !== undefined) addAttribute(sheet, [key, value], line, haul);
  return sheet;
}

export function readShowdown(text: string, file: string, haul: Haul): void {
  const lines =
    unpacked(text, file, haul) ??
    haul.postedLines(text, file, startsSet, (line) => (/^\s*=== /.test(line) ? tidy(line) : withoutMarkup(line)));
  const teams: Team[] = [];
  const sheets: Draft[] = [];
  let sheet: Draft | undefined;

  for (const [index, line] of lines.entries()) {
    const { text, place } = line;
    if (/^===.*===$/.test(text)) {
      teams.push(teamAt(line));
      sheet = undefined;
      continue;
    }
    const [head, move, attributes, next] = [headOf(text), moveOf(text), attributesOf(text), lines[index + 1]];
    const within = sheet !== undefined && !line.apart;
    // An unknown name that stands where a set would start is a misspelt species, for the ruleset to put right.
    const misspelt = !move && !attributes && (!within || sheet?.keys.has('moves')) && next && belongsToSet(next.text);
    // A nickname may look like any line, but so may a line hold a species: "Ability: As One (Spectrier)".
    const named = isSpecies(head.species) && (!(move ?? attributes) || (!within && head.name !== head.species));
    if (misspelt || named) {
      sheet = startSet(head, line, teams.at(-1)?.generation, haul);
      const name = haul.add(head.name, sheet);
      teams.at(-1)?.members.push(name);
      sheets.push(sheet);
    } else if (sheet && move) append(sheet, 'moves', fromData(firstOption(move, line, haul), place));
    else if (sheet && attributes) {
      if (attributes[0]?.[0] === 'gigantamax') sheet.keys.delete('gigantamax');
      for (const attribute of attributes) addAttribute(sheet, attribute, line, haul);
    } else haul.stray(line);
  }
  sheets.forEach(finish);
  addTeams(teams, haul);
}
