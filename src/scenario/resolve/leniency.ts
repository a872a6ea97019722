/** What lets a real team or table be played, though it was written for no ruleset. */
import { nameKey } from '../../sim/names.js';
import type { DataFolder, Problem, Ruleset } from '../../sim/ruleset.js';
import { Problems } from '../input-error.js';
import { childOf, fromData, placeAt, withEntry, type MapNode } from '../parse/tree.js';
import { generationOf, isImported } from './generation.js';
import { validate } from './validate.js';

interface SheetReading {
  ruleset: Ruleset;
  rules: unknown;
  data?: DataFolder;
  problems: Problems;
}

const DISPENSABLE = ['item', 'ability', 'nature'];

const saysStrength = ({ entries }: MapNode): boolean =>
  [...entries.keys()].some((key) => ['level', 'rank', 'budget', 'attacks'].includes(nameKey(key)));

/** A ruleset's message, with the build that it is about. */
export const said = (name: string, cause: string): string =>
  cause.startsWith(`${name} `) || cause.startsWith(`${name}'s `) ? cause : `${name}: ${cause}`;

/** An imported sheet without the items, abilities, natures and moves for which its ruleset would refuse it. */
export function withoutUnknowns(
  name: string,
  node: MapNode,
  { ruleset, rules, data, problems }: SheetReading,
): MapNode {
  const sheet =
    !ruleset.words &&
    isImported(node) &&
    validate(ruleset.sheet, withEntry(node, 'tactics', undefined), { path: [] }, new Problems());
  const faults: Problem[] = [];
  if (sheet) ruleset.resolve(name, sheet, { rules, data, report: (problem) => faults.push(problem) });
  let rest = node;
  for (const { severity, path, message, hint } of faults) {
    const [key, at] = [String(path[0]), path[1]];
    const [value, kept] = [childOf(node, key), childOf(rest, key)];
    const spare =
      key === 'moves' ? kept?.kind === 'list' && kept.items.length > 1 && at !== undefined : DISPENSABLE.includes(key);
    if (severity !== 'error' || value?.carried !== 'imported' || !spare) continue;
    problems.warn(
      placeAt(node, path),
      `${said(name, message)} It is left out.`,
      hint?.startsWith('Check') ? undefined : hint,
    );
    const others =
      kept?.kind === 'list' ? { ...kept, items: kept.items.filter((item) => item !== childOf(value, at)) } : undefined;
    // Left out, an ability would be the species' first.
    rest = withEntry(rest, key, key === 'ability' ? fromData('none', value.place) : others);
  }
  return rest;
}

/** With the scenario's `level`, if nothing on the sheet says how strong it is. */
export function withLevel(sheet: MapNode, root: MapNode): MapNode {
  const level = root.entries.get('level');
  return level && (!saysStrength(sheet) || sheet.entries.get('level')?.assumed)
    ? withEntry(sheet, 'level', level)
    : sheet;
}

/** Whether a table's row lacks what every Pokémon ruleset needs. A ruleset's own message would not say how to give all one. */
export function isLevelless(sheet: MapNode, { ruleset, rules }: SheetReading): boolean {
  const isPokemon = !ruleset.words && !ruleset.plugin && generationOf(rules) !== undefined;
  return (
    isPokemon &&
    isImported(sheet) &&
    !saysStrength(sheet) &&
    !['attributes', 'die', 'powers'].some((key) => sheet.entries.has(key))
  );
}
