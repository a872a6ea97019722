/** From the path of a change back to the line that holds it, in whichever file that is. */
import { Names } from '../../scenario/find-name.js';
import { CHART_LISTS } from '../../rulesets/shared/sheet-text.js';
import { withOverrides, type Overrides } from '../../scenario/import/overrides.js';
import type { Source } from '../../scenario/import/source.js';
import { findVariant, readVariants, withVariant } from '../../scenario/import/variants.js';
import type { Place } from '../../scenario/input-error.js';
import { childOf, nameOf, toData, type MapNode, type Node } from '../../scenario/parse/tree.js';
import { nameKey } from '../../sim/names.js';
import type { GatedScenario } from './plan.js';
import type { Change, CheckResults } from './results.js';
import { keysOf } from './simulated.js';

export interface Written extends Place {
  /** No line gives the value, so this is the nearest that could. */
  leftOut?: true;
}

/** A scenario as it is written, under its variant and its flags. */
function treeOf(source: Source, { variant, ruleset, set, tactics }: Overrides): MapNode {
  const flagged = (each: Source): Source => withOverrides(each, { ruleset, set, tactics });
  if (variant === undefined) return flagged(source).root;
  return flagged(withVariant(source, findVariant(readVariants(flagged(source)), variant))).root;
}

const labelOf = (item: Node): string | undefined => nameOf(childOf(item, 'name') ?? item);

/** Keys match as loosely as they do when a scenario is read. */
function childNamed(node: Node, key: string): Node | undefined {
  if (node.kind === 'list') return node.items.find((item) => labelOf(item) === key);
  return node.kind === 'map' ? node.entries.get(new Names(node.entries.keys()).find(key) ?? key) : undefined;
}

/** An imported sheet's `chart` is made from its printed weaknesses and resistances. */
function printedType(sheet: Node, type: string): Node | undefined {
  const lists = CHART_LISTS.flatMap((key) => childOf(sheet, key) ?? []);
  const items = lists.flatMap((list) => (list.kind === 'list' ? list.items : [list]));
  return items.find((item) => nameKey(nameOf(item) ?? '').startsWith(nameKey(type))) ?? lists.at(0);
}

function whereWritten(root: MapNode, { path, before }: Change): Written {
  const keys = keysOf(path);
  if (keys[0] === 'game') return (root.entries.get('ruleset') ?? root).place;
  let node: Node = root;
  for (const [depth, key] of keys.entries()) {
    // A shorthand, such as `tactics: simple`, stands for the keys under it.
    if (node.kind === 'scalar') break;
    const child: Node | undefined =
      childNamed(node, key) ?? (key === 'chart' ? printedType(node, keys[depth + 1] ?? '') : undefined);
    if (!child) return { ...node.place, leftOut: true };
    node = child;
  }
  if (node.kind !== 'list' || !Array.isArray(before)) return node.place;
  // A list can take a line for each item, as an export's moves do.
  const old = new Set(before.map((item) => JSON.stringify(item)));
  return (node.items.find((item) => !old.has(JSON.stringify(toData(childOf(item, 'name') ?? item)))) ?? node).place;
}

export function placesOfChanges(
  entries: readonly GatedScenario[],
  { scenarios }: CheckResults,
  overrides: Overrides,
): Map<Change, Written> {
  return new Map(
    scenarios.flatMap(({ changes }, at) => {
      const tree = changes.length > 0 && treeOf(entries[at].source, overrides);
      return tree ? changes.map((change) => [change, whereWritten(tree, change)] as const) : [];
    }),
  );
}
