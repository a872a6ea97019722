/** A build's `cost`, which the scenario keeps where the ruleset's sheet has no place for it. */
import { nameKey } from '../../sim/names.js';
import type { Ruleset } from '../../sim/ruleset.js';
import type { Problems } from '../input-error.js';
import { parseDecimal } from '../numbers.js';
import { isBlock, shown, withEntry, type MapNode } from '../parse/tree.js';
import { refusedKeys } from './validate.js';

/** What a table may call it. A column of "Points" arrives as `budget`. */
export const COST_HEADINGS = ['cost', 'price', 'budget'];

/** A built-in rulebook with a bill works out the cost itself. */
export const takesCost = ({ words, bill }: Ruleset): boolean => words !== undefined || bill === undefined;

/** Whether any build of a scenario's document says what it costs. */
export function listsCosts({ builds }: Record<string, unknown>): boolean {
  const keys = Object.values(isBlock(builds) ? builds : {}).flatMap((sheet) =>
    Object.keys(isBlock(sheet) ? sheet : {}),
  );
  return keys.some((key) => [...COST_HEADINGS, 'points'].includes(nameKey(key)));
}

export function splitCost(
  name: string,
  sheet: MapNode,
  ruleset: Ruleset,
  problems: Problems,
): { rest: MapNode; cost?: number } {
  const names = (key: string): string[] =>
    ruleset.words && sheet.entries.get(key)?.carried === 'imported' ? COST_HEADINGS : ['cost'];
  const written = [...sheet.entries.keys()].filter((key) => names(key).includes(nameKey(key)));
  const refused = written.length > 0 && takesCost(ruleset) ? refusedKeys(ruleset.sheet, sheet) : [];
  const key = written.find((each) => nameKey(each) === 'cost') ?? written.at(0);
  const node = key !== undefined && refused.includes(key) ? sheet.entries.get(key) : undefined;
  if (key === undefined || !node) return { rest: sheet };
  const cost =
    node.kind !== 'scalar'
      ? undefined
      : typeof node.value === 'number'
        ? node.value
        : parseDecimal(node.text.replace(/ ?(pts?|points?)\.?$/i, ''));
  if (cost !== undefined && cost >= 0 && cost < Infinity) return { rest: withEntry(sheet, key, undefined), cost };
  const message = `${name}: "${key}" must be a number from 0 up, but it is ${shown(node)}.`;
  // A table's column may mean something else, which must not stop a command that has no use for costs.
  if (node.carried === 'imported') problems.warn(node.place, message, 'The build is taken to have no cost.');
  else problems.error(node.place, message);
  return { rest: withEntry(sheet, key, undefined) };
}
