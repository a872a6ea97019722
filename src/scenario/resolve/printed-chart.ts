import { FORUM } from '../../rulesets/layouts.js';
import { CHART_LISTS } from '../../rulesets/shared/sheet-text.js';
import { nameKey } from '../../sim/names.js';
import type { Ruleset } from '../../sim/ruleset.js';
import type { Problems } from '../input-error.js';
import { fromData, itemsOf, mapNode, nameOf, withEntry, type MapNode } from '../parse/tree.js';
import { generationOf } from './generation.js';
import { refusedKeys } from './validate.js';

/** An imported sheet with its weaknesses and resistances replaced by a `chart`, now that the generation is known. */
export function withPrintedChart(
  name: string,
  sheet: MapNode,
  { ruleset, rules, problems }: { ruleset: Ruleset; rules: unknown; problems: Problems },
): MapNode {
  const lists = new Map(
    CHART_LISTS.flatMap((list) => {
      const node = sheet.entries.get(list);
      const items = itemsOf(node).map((item) => ({ text: nameOf(item) ?? '', place: item.place }));
      return node?.carried ? [[list, { place: node.place, items }] as const] : [];
    }),
  );
  const generation = generationOf(rules);
  if (lists.size === 0 || generation === undefined) return sheet;
  if (refusedKeys(ruleset.sheet, fromData({ chart: {} }, sheet.place)).length > 0) return sheet;

  const rest = [...lists.keys()].reduce((keys, list) => withEntry(keys, list, undefined), sheet);
  const own = sheet.entries.get('chart') ?? mapNode(sheet.place);
  const species = nameOf(sheet.entries.get('species')) ?? name;
  const types = itemsOf(sheet.entries.get('types')).flatMap((node) => nameOf(node) ?? []);
  const settles = (type: string): boolean =>
    own.kind !== 'map' || [...own.entries.keys()].map(nameKey).includes(nameKey(type));
  const printed = FORUM.printedChart({ name, species, types, lists, settles }, generation, problems);
  if (!printed || own.kind !== 'map') return rest;
  const chart = new Map(own.entries);
  for (const [type, { value, place }] of printed) chart.set(type, fromData(value, place));
  return chart.size > 0 ? withEntry(rest, 'chart', mapNode(own.place, chart)) : rest;
}
