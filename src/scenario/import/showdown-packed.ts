/** Showdown's two formats for programs, packed and JSON, as the lines of an export. */
import { dexOf, LATEST_GENERATION } from '../../dex/dex.js';
import type { Line } from '../../rulesets/shared/sheet-sink.js';
import { quoted, tidy } from '../../rulesets/shared/sheet-text.js';
import { refuse, type Place } from '../input-error.js';
import { grouped, LIMITS } from '../limits.js';
import { isBlock, toData } from '../parse/tree.js';
import { parseTree } from '../parse/yaml-tree.js';
import type { Haul } from './draft.js';

/** A set by the keys of the JSON format. */
type PokemonSet = Record<string, unknown>;

const FIELDS = [
  'name',
  'species',
  'item',
  'ability',
  'moves',
  'nature',
  'evs',
  'gender',
  'ivs',
  'shiny',
  'level',
  'rest',
];
const LAST_FIELDS = ['happiness', 'hpType', 'pokeball', 'gigantamax', 'dynamaxLevel', 'teraType'];
const STATS = ['HP', 'Atk', 'Def', 'SpA', 'SpD', 'Spe'];
const LABELS = {
  ...{ item: 'Item', ability: 'Ability', nature: 'Nature', level: 'Level', happiness: 'Happiness', shiny: 'Shiny' },
  ...{ hpType: 'Hidden Power', pokeball: 'Pokeball', gigantamax: 'Gigantamax', dynamaxLevel: 'Dynamax Level' },
  teraType: 'Tera Type',
};

/** A backup of the teambuilder begins each team with its format and name. */
const TEAM_NAME = /^([^|\]]*)\]([^|]*)\|/;
const PACKED = /^(?:[^|\]]*\][^|]*\|)?(?:[^|\]]*\|){6}[\d,]*\|[MFN]?\|[\d,]*\|S?\|\d*\|/;

const isJson = (text: string): boolean => /^\s*\[\s*\{/.test(text) && text.includes('"species"');
export const isForPrograms = (text: string): boolean => isJson(text) || PACKED.test(text.trimStart().slice(0, 1000));

function setOf(packed: string, place: Place, haul: Haul): PokemonSet[] {
  const fields = packed.split('|');
  if (fields.length !== FIELDS.length) {
    const message = `The packed set ${quoted(packed)} has ${fields.length} fields, where Showdown writes ${FIELDS.length}.`;
    haul.error(place, message, 'Copy it again, whole.');
    return [];
  }
  const by = (keys: string[], values: string[]): Record<string, string> =>
    Object.fromEntries(keys.map((key, at) => [key, values[at]?.trim() ?? '']));
  const set = by(FIELDS, fields);
  const statsIn = (list: string): object =>
    by(
      STATS.map((stat) => stat.toLowerCase()),
      list.split(','),
    );
  const last = by(LAST_FIELDS, set.rest.split(','));
  // Showdown's own description puts these two in the other order from its code.
  if (/ball$/i.test(last.hpType) || dexOf(LATEST_GENERATION).types.get(last.pokeball))
    [last.hpType, last.pokeball] = [last.pokeball, last.hpType];
  const flags = { shiny: set.shiny !== '', gigantamax: last.gigantamax !== '' };
  return [{ ...set, ...last, ...flags, moves: set.moves.split(','), evs: statsIn(set.evs), ivs: statsIn(set.ivs) }];
}

function linesOf(set: PokemonSet, place: Place): Line[] {
  const dex = dexOf(LATEST_GENERATION);
  const textOf = (value: unknown): string =>
    value === true ? 'Yes' : value === false ? '' : tidy(String(value ?? ''));
  const [name, written] = [textOf(set.name), textOf(set.species) || textOf(set.name)];
  const species = dex.species.get(written);
  // An ability may be given by its slot.
  const plain = species?.abilities.filter((each) => each !== species.hiddenAbility) ?? [];
  const slots = new Map([
    ['0', plain[0]],
    ['1', plain[1]],
    ['H', species?.hiddenAbility],
    ['S', species?.abilities.at(-1)],
  ]);
  const [ability, item] = [textOf(set.ability), textOf(set.item)];
  const named: PokemonSet = {
    ...set,
    ability: slots.get(ability) ?? dex.abilities.get(ability) ?? ability,
    item: dex.items.get(item) ?? item,
  };
  const spread = (label: string, stats: unknown, usual: string): string[] => {
    const values = STATS.map((stat) => textOf(isBlock(stats) ? stats[stat.toLowerCase()] : ''));
    const unusual = values.flatMap((value, at) => (value === '' || value === usual ? [] : `${value} ${STATS[at]}`));
    return unusual.length > 0 ? [`${label}: ${unusual.join(' / ')}`] : [];
  };
  const who = name === '' || name === written ? (species?.name ?? written) : `${name} (${species?.name ?? written})`;
  return [
    /^[MF]$/.test(textOf(set.gender)) ? `${who} (${textOf(set.gender)})` : who,
    ...Object.entries(LABELS).flatMap(([key, label]) => (textOf(named[key]) ? `${label}: ${textOf(named[key])}` : [])),
    ...spread('EVs', set.evs, '0'),
    ...spread('IVs', set.ivs, '31'),
    ...[set.moves]
      .flat()
      .flatMap((move) => (textOf(move) ? `- ${dex.moves.get(textOf(move))?.name ?? textOf(move)}` : [])),
  ].map((text, at) => ({ text: text.slice(0, LIMITS.importedLine), place, apart: at === 0 }));
}

/** Nothing if the text is in neither format. */
export function unpacked(text: string, file: string, haul: Haul): Line[] | undefined {
  if (!isForPrograms(text)) return undefined;
  const tooMany = (): never => refuse({ file }, `There are more builds than the limit of ${grouped(LIMITS.builds)}.`);
  if (isJson(text)) {
    const tree = parseTree(text, file);
    const sets = tree.kind === 'list' ? tree.items : [];
    if (sets.length > LIMITS.builds) tooMany();
    return sets.flatMap((node) => (node.kind === 'map' ? linesOf(toData(node), node.place) : []));
  }
  if (text.split(/[\]\n]/).filter((part) => part.includes('|')).length > 2 * LIMITS.builds) tooMany();
  const rows = text.split('\n').map((row, at) => ({ row: row.trim(), place: { file, line: at + 1 } }));
  // A line that ends in a bracket goes on with the same team.
  const starts = rows.filter(({ row }) => row !== '').filter((_, at, all) => !all[at - 1]?.row.endsWith(']'));
  return rows.flatMap((each) => {
    const { row, place } = each;
    const [prefix = '', format, name] = TEAM_NAME.exec(row) ?? [];
    const headed = prefix !== '' || (starts.length > 1 && starts.includes(each));
    const heading = `=== [${format ?? ''}] ${name ?? `Team ${starts.indexOf(each) + 1}`} ===`;
    const sets = row
      .slice(prefix.length)
      .split(']')
      .flatMap((packed) => (packed ? setOf(packed, place, haul) : []));
    return [...(headed ? [{ text: heading, place, apart: true }] : []), ...sets.flatMap((set) => linesOf(set, place))];
  });
}
