/** A game whose armies are made of a scenario's own builds must see them before its rules are read. */
import type { Ruleset } from '../../sim/ruleset.js';
import { Problems } from '../input-error.js';
import { LIMITS } from '../limits.js';
import { withEntry, type MapNode } from '../parse/tree.js';
import { withOwnKeys } from './own-keys.js';
import { refusedKeys, validate } from './validate.js';

/** Whatever is wrong with a sheet is left for the reading of builds to report. */
export function withRoster(ruleset: Ruleset, root: MapNode): Ruleset {
  const builds = root.entries.get('builds');
  if (!ruleset.withSheets || builds?.kind !== 'map' || builds.entries.size > LIMITS.builds) return ruleset;
  const sheets = [...builds.entries].flatMap(([name, node]): [string, unknown][] => {
    if (node.kind !== 'map') return [];
    const sheet = withOwnKeys(node, ruleset);
    const known = refusedKeys(ruleset.sheet, sheet).reduce((rest, key) => withEntry(rest, key, undefined), sheet);
    return [[name, validate(ruleset.sheet, known, { path: [] }, new Problems()) ?? {}]];
  });
  return ruleset.withSheets(new Map(sheets));
}
