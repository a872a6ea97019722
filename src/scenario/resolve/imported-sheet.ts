/** An imported sheet in the terms of a Pokémon ruleset's dex. Every guess is said. */
import { dexOf, type Dex } from '../../dex/dex.js';
import { speciesNamed } from '../../dex/formes.js';
import { STAT_IDS } from '../../rulesets/shared/homebrew-schema.js';
import { keyOf, sexOf } from '../../rulesets/shared/sheet-text.js';
import { nameKey } from '../../sim/names.js';
import type { Ruleset } from '../../sim/ruleset.js';
import { closest } from '../../sim/suggest.js';
import type { Problems } from '../input-error.js';
import { childOf, fromData, mapNode, nameOf, toData, withEntry, type MapNode, type Node } from '../parse/tree.js';
import { generationOf, isImported } from './generation.js';
import { refusedKeys } from './validate.js';

interface Fitting {
  name: string;
  dex: Dex;
  /** The keys of the species under `rules.homebrew`. */
  homebrew: string[];
  problems: Problems;
}

const STAT_HEADINGS = [
  /^(hp|hitpoints|health)$/,
  /^(attack|atk|att)$/,
  /^(defense|def)$/,
  /^(sp(ecial|c|e)?(attack|atk|att)|spa|satk)$/,
  /^(sp(ecial|c|e)?(defense|def)|sdef)$/,
  /^(speed|spe|spd)$/,
];

const imported = (node: Node): Node => ({ ...node, carried: 'imported' });

function withSpecies(sheet: MapNode, { name, dex, homebrew, problems }: Fitting): MapNode {
  const node = sheet.entries.get('species');
  const written = nameOf(node) ?? name;
  if (homebrew.includes(nameKey(written))) return sheet;
  // Only a table's row can be homebrew without saying so.
  if (!node && childOf(sheet, 'types')?.column && !childOf(sheet, 'die')) {
    const near = speciesNamed(name)?.species.name ?? closest(name, dex.species.names);
    problems.warn(
      sheet.place,
      `"${name}" is no species, so it is played as homebrew.`,
      near && `Did you mean "${near}"?`,
    );
  }
  const sex = sexOf(nameOf(sheet.entries.get('gender')) ?? '');
  // There is no plain Nidoran.
  const gendered = sex && dex.species.get(`${written}-${sex}`);
  const found = node?.carried === 'imported' ? speciesNamed(gendered ? gendered.name : written) : undefined;
  if (!node || !found) return sheet;
  const meant = (sex === 'F' && dex.species.get(`${found.species.name}-F`)) || found.species;
  const played = dex.species.get(meant.name) ?? dex.species.get(meant.baseSpecies);
  if (!played) return withEntry(sheet, 'species', imported(fromData(meant.name, node.place)));
  if (played.name !== meant.name)
    problems.warn(
      node.place,
      `${meant.name} is not in generation ${dex.generation}, so it is played as ${played.name}.`,
    );
  else if (found.guessed)
    problems.warn(
      node.place,
      `The dex has no "${written}", so it is played as ${played.name}.`,
      'Write the forme that you mean.',
    );
  return !found.guessed && played === dex.species.get(written)
    ? sheet
    : withEntry(sheet, 'species', imported(fromData(played.name, node.place)));
}

const statHeading = (heading: string): string => nameKey(heading).replace(/^base/, '');

/** "SpD" is Special Defense where a table has none other, and has Speed or Special Attack. Otherwise it is Speed. */
function isSpecialDefense(heading: string, headings: readonly string[]): boolean {
  const all = headings.map(statHeading);
  const has = (pattern: RegExp): boolean => all.some((each) => pattern.test(each));
  const isFirst = headings[all.indexOf('spd')] === heading;
  return isFirst && !has(STAT_HEADINGS[4]) && (has(/^spe(ed)?$/) || has(STAT_HEADINGS[3]));
}

/** Columns such as HP, Attack, Defense and Speed are a species' base stats, and not what a build has bought. */
function withBaseStats(sheet: MapNode, { dex, problems }: Fitting): MapNode {
  const columns = [...sheet.entries].flatMap(([key, { column, place }]) =>
    column && /^\d+$/.test(column.cell) ? { key, place, ...column, value: Number(column.cell) } : [],
  );
  const stats = STAT_HEADINGS.map((pattern) =>
    columns.find(({ heading, headings }) =>
      pattern.test(isSpecialDefense(heading, headings) ? 'spdef' : statHeading(heading)),
    ),
  );
  const [, attack, defense] = stats;
  if (!attack || !defense || !stats.slice(3).some(Boolean)) return sheet;
  problems.warn({ file: attack.place.file }, 'HP, Attack, Defense and the like are read as base stats.');
  const species = dex.species.get(nameOf(sheet.entries.get('species')) ?? '');
  const given = STAT_IDS.flatMap((id, at) => (stats[at] ? [[id, stats[at].value] as const] : []));
  const unusual = given.filter(([id, value]) => species?.baseStats[id] !== value);
  const types = sheet.entries.get('types');
  const usualTypes = types && String(toData(types)).toLowerCase() === species?.types.join().toLowerCase();
  const gone = [...stats.flatMap((stat) => stat?.key ?? []), ...(usualTypes ? ['types'] : [])];
  const rest = gone.reduce((kept, key) => withEntry(kept, key, undefined), sheet);
  if (unusual.length === 0 || rest.entries.has('baseStats')) return rest;
  const block = mapNode(
    attack.place,
    unusual.map(([id, value]) => [id, fromData(value, attack.place)]),
  );
  return withEntry(rest, 'baseStats', imported(block));
}

/** Columns headed "Attack 1" and so on that hold only names are moves, under a ruleset that has those. */
function withMoves(sheet: MapNode, ruleset: Ruleset): MapNode {
  const attacks = sheet.entries.get('attacks');
  if (attacks?.kind !== 'list' || attacks.carried !== 'imported' || sheet.entries.has('moves')) return sheet;
  const names = attacks.items.flatMap(
    (item) => (item.kind === 'map' && item.entries.size === 1 && childOf(item, 'name')) || [],
  );
  if (names.length < attacks.items.length || !refusedKeys(ruleset.sheet, sheet).includes('attacks')) return sheet;
  return withEntry(withEntry(sheet, 'attacks', undefined), 'moves', { ...attacks, items: names });
}

export function fittedToDex(
  name: string,
  sheet: MapNode,
  { ruleset, rules, problems }: { ruleset: Ruleset; rules: unknown; problems: Problems },
): MapNode {
  const generation = generationOf(rules);
  if (generation === undefined || ruleset.words || !isImported(sheet)) return sheet;
  const homebrew = Object.keys((rules as { homebrew?: { species?: object } }).homebrew?.species ?? {}).map(nameKey);
  const fitting = { name, dex: dexOf(generation), homebrew, problems };
  for (const [key, { column, place }] of sheet.entries) {
    const usual = column && keyOf(key);
    if (usual && usual !== key && sheet.entries.get(usual)?.column)
      problems.error({ file: place.file }, `The column "${key}" repeats an earlier one.`, 'Remove or rename one.');
  }
  const fitted = withBaseStats(withSpecies(withMoves(sheet, ruleset), fitting), fitting);
  const giant = fitted.entries.get('gigantamax');
  return giant && /^yes$/i.test(nameOf(giant) ?? '')
    ? withEntry(fitted, 'gigantamax', imported(fromData(true, giant.place)))
    : fitted;
}
