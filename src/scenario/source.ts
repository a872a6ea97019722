/** The first stage of loading: files and flags become one tree. Nothing is yet checked against a ruleset. */
import { realpathSync } from 'node:fs';
import { dirname, isAbsolute, join, parse, resolve } from 'node:path';
import { Problems, refuse, type Place } from './input-error.js';
import { LIMITS } from './limits.js';
import { layOver, parsePath, setPath, splitAssignment } from './overlay.js';
import { readText } from './read-text.js';
import { fromData, isNull, mapNode, nameOf, withEntry, type MapNode, type Node } from './tree.js';
import { parseTree, parseValue } from './yaml-tree.js';

/** The newest layout of scenario files that this version reads. */
export const FORMAT = 1;

/** The path of a YAML or JSON file, or what such a file would hold. */
export type ScenarioInput = string | Record<string, unknown>;

export interface Source {
  /** With `extends` folded in, and a title. */
  root: MapNode;
  /** Every file that was read. */
  files: string[];
}

/** Changes to a scenario, as the flags of the same names make them. */
export interface Overrides {
  seed?: number | string;
  /** For each matchup: a number, or text such as `250k`. */
  battles?: number | string;
  /** Instead of `battles`: `0.002` or `0.2%`. */
  precision?: number | string;
  /** A style, which keeps the scenario's `always` and `never`; or keys to lay over the scenario's `tactics`. */
  tactics?: string | { style?: string; always?: string[]; never?: string[]; budget?: number };
  /** One of the scenario's `variants`, to play instead of the scenario itself. The other overrides go over it. */
  variant?: string;
  /** Values by their paths, as `{ 'rules.costs.leech': 5 }` or `['rules.costs.leech=5']`. */
  set?: Record<string, unknown> | string[];
}

function checkLayer(node: Node): MapNode {
  if (node.kind !== 'map') {
    const message = isNull(node)
      ? 'This file is empty.'
      : 'This is not a scenario, which is made of "key: value" lines.';
    refuse(node.place, message, '"evenmatch init pointbuy" writes one to start from.');
  }
  const format = node.entries.get('format');
  if (format && !(format.kind === 'scalar' && format.value === FORMAT)) {
    if (format.kind === 'scalar' && typeof format.value === 'number' && format.value > FORMAT) {
      const message = `This scenario is in format ${format.value}, but this version of evenmatch reads format ${FORMAT}.`;
      refuse(format.place, message, 'Update evenmatch.');
    }
    refuse(format.place, `"format" must be ${FORMAT}.`, 'The format of a battle belongs under "field".');
  }
  return node;
}

/** Reads a scenario and all that it extends. */
export function readSource(input: ScenarioInput): Source {
  const files: string[] = [];
  const done = new Set<string>();
  const top: Place = { file: typeof input === 'string' ? input : 'scenario' };
  let root = mapNode(top);

  function lay(layer: MapNode, folder: string, chain: ReadonlyMap<string, string>): void {
    const bases = layer.entries.get('extends');
    for (const base of bases?.kind === 'list' ? bases.items : bases && !isNull(bases) ? [bases] : []) {
      const name = nameOf(base) ?? refuse(base.place, '"extends" must be the name of a file, or a list of them.');
      layFile(isAbsolute(name) ? name : join(folder, name), chain, base.place);
    }
    root = layOver(root, withEntry(layer, 'extends', undefined));
  }

  function layFile(file: string, chain: ReadonlyMap<string, string>, from?: Place): void {
    const id = identity(file);
    if (chain.has(id)) {
      const circle = [...chain.values(), file].slice([...chain.keys()].indexOf(id)).join(' extends ');
      refuse(from ?? top, `"extends" goes round in a circle: ${circle}.`, 'Remove one of these.');
    }
    // A file reached twice is laid once, or it would undo what was laid over it in between.
    if (done.has(id)) return;
    done.add(id);
    if (done.size > LIMITS.files) refuse(from ?? top, `A scenario may extend at most ${LIMITS.files} files.`);
    const layer = checkLayer(parseTree(readText(file, from), file));
    files.push(file);
    lay(layer, dirname(file), new Map([...chain, [id, file]]));
  }

  if (typeof input === 'string') layFile(input, new Map());
  else lay(checkLayer(fromData(input, top)), '.', new Map());
  if (!root.entries.has('title')) {
    root = withEntry(root, 'title', fromData(typeof input === 'string' ? parse(input).name : 'Scenario', top));
  }
  return { root, files };
}

/** The same for every name of one file. */
function identity(file: string): string {
  try {
    return realpathSync(file);
  } catch {
    return resolve(file);
  }
}

function flagValue(value: unknown, flag: string): Node {
  return typeof value === 'string' && value.trim() !== '' ? parseValue(value, flag) : fromData(value, { file: flag });
}

/** A source with the flags laid over it: `set` first, in order, and then the rest. */
export function applyOverrides(source: Source, overrides: Overrides, problems: Problems): Source {
  const changes: [path: string[], value: Node][] = [];
  const { set = [] } = overrides;
  for (const item of Array.isArray(set) ? set : Object.entries(set)) {
    problems.attempt(() => {
      const place = { file: `--set ${typeof item === 'string' ? item : item[0]}` };
      const [path, value] = typeof item === 'string' ? splitAssignment(item, place) : item;
      const node = typeof item === 'string' ? flagValue(value, place.file) : fromData(value, place);
      if (value !== undefined) changes.push([parsePath(path, place), node]);
    });
  }
  // A new ruleset drops the rules, which must not take those set beside it along.
  changes.sort(([a], [b]) => Number(b[0] === 'ruleset') - Number(a[0] === 'ruleset'));

  if (overrides.battles !== undefined && overrides.precision !== undefined) {
    problems.error({ file: '--precision' }, 'This cannot be used with --battles.', 'Give one or the other.');
  }
  for (const key of ['seed', 'battles', 'precision', 'tactics'] as const) {
    if (overrides[key] === undefined) continue;
    const value = problems.attempt(() => flagValue(overrides[key], `--${key}`));
    if (value) changes.push([key === 'tactics' && value.kind === 'scalar' ? [key, 'style'] : [key], value]);
  }

  let { root } = source;
  for (const [path, value] of changes) root = problems.attempt(() => setPath(root, path, value)) ?? root;
  return { ...source, root };
}
