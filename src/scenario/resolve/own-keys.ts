/** A table's reader gives the headings that it knows Pokémon's keys, such as `hp` for "Health". A game's own come first. */
import { z } from 'zod';
import { keyOf } from '../../rulesets/shared/sheet-text.js';
import { nameKey } from '../../sim/names.js';
import type { Ruleset } from '../../sim/ruleset.js';
import { valueOf } from '../import/labels.js';
import { fromData, type MapNode, type Node } from '../parse/tree.js';

type Keys = [key: string, isList: boolean][];

const known = new WeakMap<object, Keys>();

function keysOf({ sheet }: Ruleset): Keys {
  const { properties = {} } = known.has(sheet) ? {} : z.toJSONSchema(sheet, { io: 'input', unrepresentable: 'any' });
  const keys =
    known.get(sheet) ??
    Object.entries(properties).map(([key, shape]): Keys[0] => [
      key,
      typeof shape === 'object' && shape.type === 'array',
    ]);
  known.set(sheet, keys);
  return keys;
}

export function withOwnKeys(sheet: MapNode, ruleset: Ruleset): MapNode {
  const columns = [...sheet.entries].filter(([, { column }]) => column);
  if (!(ruleset.words ?? ruleset.plugin) || columns.length === 0) return sheet;
  const entries = new Map(sheet.entries);
  const keys = keysOf(ruleset);
  const moved = new Map<string, Node>();
  // A column goes to the key of its own name, and failing that to one that means the same.
  const meaning = (label: string): string => keyOf(label) ?? nameKey(label);
  const tests: ((own: string, heading: string) => boolean)[] = [
    (own, heading) => nameKey(own) === nameKey(heading),
    (own, heading) => nameKey(own) === ruleset.headings?.get(nameKey(heading)),
    (own, heading) => meaning(own) === meaning(heading),
  ];
  for (const matches of tests) {
    for (const [usual, node] of columns) {
      const { heading = '', cell = '' } = node.column ?? {};
      const [key, isList] = keys.find(([own]) => !moved.has(own) && matches(own, heading)) ?? [];
      if (key === undefined || entries.get(usual) !== node) continue;
      entries.delete(usual);
      const isKept = key === usual && (node.kind !== 'list' || isList);
      moved.set(
        key,
        isKept || (isList && node.kind === 'list')
          ? node
          : { ...fromData(valueOf(cell), node.place), carried: 'imported' },
      );
    }
  }
  // What the scenario writes over an imported sheet wins.
  return {
    ...sheet,
    entries: new Map([...moved, ...[...entries].filter(([key, { column }]) => !(column && moved.has(key)))]),
  };
}
