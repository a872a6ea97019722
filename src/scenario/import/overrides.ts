/** The options that change a scenario, laid over its source. */
import { Problems, atOption, type Place } from '../input-error.js';
import { splitAssignment, parsePath, layOver, setPath } from '../parse/overlay.js';
import { fromData, type Node, type MapNode } from '../parse/tree.js';
import { parseValue } from '../parse/yaml-tree.js';
import { imported, type ImportState } from './index.js';
import type { Source } from './source.js';

/** Changes to a scenario, as the options of every command make them. */
export interface Overrides {
  /** Needed for a Showdown export or a table that is given instead of a scenario. */
  ruleset?: string;
  seed?: number | string;
  /** For each matchup: a number, or text such as `250k`. */
  battles?: number | string;
  /** Instead of `battles`: `0.002` or `0.2%`. */
  precision?: number | string;
  /** A style, which keeps the scenario's `always` and `never`; or keys to lay over the scenario's `tactics`. */
  tactics?:
    string | { style?: string; always?: string[]; never?: string[]; budget?: number; practice?: number | string };
  /** One of the scenario's `variants`, to play instead of the scenario itself. The other overrides go over it. */
  variant?: string;
  /** Values by their paths, as `{ 'rules.costs.leech': 5 }` or `['rules.costs.leech=5']`. */
  set?: Record<string, unknown> | string[];
}

function optionValue(value: unknown, place: Place): Node {
  return typeof value === 'string' && value.trim() !== '' ? parseValue(value, place.file) : fromData(value, place);
}

/** A source with the options laid over it: `set` first, in order, and then the rest. */
export function applyOverrides(source: Source, overrides: Overrides, problems: Problems): Source {
  const changes: [path: string[], value: Node][] = [];
  const { set = [], ruleset } = overrides;
  if (ruleset !== undefined) changes.push([['ruleset'], fromData(ruleset, atOption('ruleset'))]);
  for (const item of Array.isArray(set) ? set : Object.entries(set)) {
    problems.attempt(() => {
      const place = atOption('set', typeof item === 'string' ? item : item[0]);
      const [path, value] = typeof item === 'string' ? splitAssignment(item, place) : item;
      const node = typeof item === 'string' ? optionValue(value, place) : fromData(value, place);
      if (value !== undefined) changes.push([parsePath(path, place), node]);
    });
  }
  // A new ruleset drops the rules, which must not take those set beside it along.
  changes.sort(([a], [b]) => Number(b[0] === 'ruleset') - Number(a[0] === 'ruleset'));

  if (overrides.battles !== undefined && overrides.precision !== undefined) {
    problems.error(atOption('precision'), 'This cannot be used with `battles`.', 'Give one or the other.');
  }
  for (const key of ['seed', 'battles', 'precision', 'tactics'] as const) {
    if (overrides[key] === undefined) continue;
    const value = problems.attempt(() => optionValue(overrides[key], atOption(key)));
    if (value) changes.push([key === 'tactics' && value.kind === 'scalar' ? [key, 'style'] : [key], value]);
  }

  let { root } = source;
  const reading: ImportState = { files: source.reader.files, imports: 0, notes: [...source.notes] };
  const change = (path: string[], value: Node): MapNode =>
    path.join() === 'import' ? layOver(root, imported(value, '.', reading)) : setPath(root, path, value);
  for (const [path, value] of changes) root = problems.attempt(() => change(path, value)) ?? root;
  for (const { severity, message, hint, ...place } of reading.notes) {
    problems[severity === 'error' ? 'error' : 'warn'](place, message, hint);
  }
  if (source.bare !== undefined && !root.entries.has('ruleset')) {
    const hint = 'Choose one, as in "`ruleset` hitpool". "evenmatch rules" lists them.';
    problems.error({ file: source.bare }, 'These builds could be played under more than one ruleset.', hint);
    throw problems.toError();
  }
  return { ...source, root };
}

/** Like `applyOverrides`, but it throws what is wrong. */
export function withOverrides(source: Source, overrides: Overrides): Source {
  const problems = new Problems();
  const changed = applyOverrides(source, overrides, problems);
  problems.throwIfAny();
  return changed;
}
