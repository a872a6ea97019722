/** A table's reader gives the headings that it knows Pokémon's keys, such as `hp` for "Health". A plug-in may have its own. */
import { keyOf } from '../../rulesets/shared/sheet-text.js';
import type { Ruleset } from '../../sim/ruleset.js';
import { isBlock, withEntry, type MapNode } from '../parse/tree.js';

export function withOwnKeys(sheet: MapNode, ruleset: Ruleset): MapNode {
  if (!ruleset.words || ![...sheet.entries.values()].some(({ carried }) => carried === 'imported')) return sheet;
  const blank: unknown = ruleset.sheet.safeParse({}).data;
  if (!isBlock(blank)) return sheet;
  return Object.keys(blank).reduce((renamed, key) => {
    const usual = keyOf(key);
    const node = usual === undefined || Object.hasOwn(blank, usual) ? undefined : renamed.entries.get(usual);
    if (usual === undefined || node?.carried !== 'imported') return renamed;
    // A column of "Type" is read as a list.
    const value = node.kind === 'list' && node.items.length === 1 && !Array.isArray(blank[key]) ? node.items[0] : node;
    return withEntry(
      withEntry(renamed, usual, undefined),
      key,
      renamed.entries.get(key) ?? { ...value, carried: 'imported' },
    );
  }, sheet);
}
