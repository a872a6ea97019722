/** The generation for imported builds, where the scenario names none. */
import { dexOf, LATEST_GENERATION, type Dex } from '../../dex/dex.js';
import { speciesNamed } from '../../dex/formes.js';
import type { Ruleset } from '../../sim/ruleset.js';
import type { Place, Problems } from '../input-error.js';
import { setPath } from '../parse/overlay.js';
import { childOf, fromData, itemsOf, nameOf, type MapNode, type Node } from '../parse/tree.js';

interface Need {
  name: string;
  place: Place;
  isIn(dex: Dex): boolean;
  /** It is no reason to leave the default, as a ruleset can play on without it. */
  minor?: boolean;
}

/** Nothing for a game that has no dex. */
export function generationOf(rules: unknown): number | undefined {
  const { generation } = (rules ?? {}) as { generation?: unknown };
  return typeof generation === 'number' ? generation : undefined;
}

/** A name that is in no dex is left for the ruleset to report. */
function needsOf(sheet: Node): Need[] {
  const under = (key: string, table: 'species' | 'moves' | 'types' | 'abilities'): Need[] =>
    itemsOf(childOf(sheet, key)).flatMap((node) => {
      const written = nameOf(node) ?? '';
      const name = table === 'species' ? (speciesNamed(written)?.species.name ?? written) : written;
      const isIn = (dex: Dex): boolean => dex[table].get(name) !== undefined;
      return isIn(dexOf(LATEST_GENERATION)) ? { name, place: node.place, isIn, minor: table === 'abilities' } : [];
    });
  return [
    ...under('species', 'species'),
    ...under('moves', 'moves'),
    ...under('types', 'types'),
    ...under('ability', 'abilities'),
  ];
}

export const isImported = (sheet: Node): boolean =>
  sheet.kind === 'map' && [...sheet.entries.values()].some(({ carried }) => carried === 'imported');

/** The scenario with the generation written in, if the default does not fit: the file's own, or else the first that does. */
export function withGeneration(root: MapNode, ruleset: Ruleset, problems: Problems): MapNode {
  const builds = root.entries.get('builds');
  const sheets = builds?.kind === 'map' ? [...builds.entries.values()].filter(isImported) : [];
  if (sheets.length === 0 || ruleset.words || childOf(root.entries.get('rules'), 'generation')) return root;
  const usual = generationOf(ruleset.rules.parse({}));
  if (usual === undefined) return root;
  const needs = sheets.flatMap(needsOf);
  const headed = sheets.flatMap((sheet) => childOf(sheet, 'species') ?? []).filter(({ generation }) => generation);
  const stated = Math.max(0, ...headed.map(({ generation = 0 }) => generation));
  const misfit = needs.find(({ isIn, minor }) => !minor && !isIn(dexOf(usual)));
  const hint = 'To choose another, set rules.generation.';
  if (!misfit) {
    const message = `This is for generation ${stated}, but it fits ${ruleset.id}'s own, ${usual}, which is played.`;
    if (stated > 0 && stated !== usual) problems.warn(headed[0].place, message, hint);
    return root;
  }
  const later = Array.from({ length: LATEST_GENERATION - usual }, (_, at) => usual + 1 + at);
  const fits = (generation: number): boolean => needs.every(({ isIn }) => isIn(dexOf(generation)));
  const chosen = (stated > 0 && fits(stated) ? stated : later.find(fits)) ?? LATEST_GENERATION;
  const why = chosen === stated ? 'as the file says' : 'the first that has all of the file';
  problems.warn(
    misfit.place,
    `${misfit.name} is not in generation ${usual}, so generation ${chosen} is played, ${why}.`,
    hint,
  );
  return setPath(root, ['rules', 'generation'], fromData(chosen, misfit.place));
}
