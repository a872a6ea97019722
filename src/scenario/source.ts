/** The first stage of loading: files and flags become one tree. Nothing is yet checked against a ruleset. */
import { realpathSync } from 'node:fs';
import { dirname, isAbsolute, join, parse, resolve } from 'node:path';
import { Names } from './find-name.js';
import { imported, openFile, scenarioOf, withImports, type Note, type Reading } from './import/index.js';
import { Problems, refuse, type Place } from './input-error.js';
import { LIMITS } from './limits.js';
import { layOver, parsePath, setPath, splitAssignment } from './overlay.js';
import { KEYS } from './settings.js';
import { fromData, isNull, mapNode, nameOf, withEntry, type MapNode, type Node } from './tree.js';
import { parseTree, parseValue } from './yaml-tree.js';

/** The newest layout of scenario files that this version reads. */
export const FORMAT = 1;

/** The path of a YAML or JSON file, or what such a file would hold; or the path of a file of builds to import. */
export type ScenarioInput = string | Record<string, unknown>;

export interface Source {
  /** With `extends` and `import` folded in, and a title. */
  root: MapNode;
  /** Every file that was read. */
  files: string[];
  /** What the importers have to say. */
  notes?: Note[];
  /** A file of builds that was given instead of a scenario, and so has nowhere to name its ruleset. */
  bare?: string;
}

/** Changes to a scenario, as the flags of the same names make them. */
export interface Overrides {
  /** Told of each file that is read. */
  onFile?: (file: string) => void;
  /** Needed for a Showdown export or a table that is given instead of a scenario. */
  ruleset?: string;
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

/** With its keys spelt the usual way, and without the one that only editors read. */
function withPlainKeys({ place, entries }: MapNode): MapNode {
  const known = new Names(KEYS);
  const plain = new Map<string, Node>();
  for (const [written, value] of entries) {
    const key = known.find(written) ?? written;
    if (key !== '$schema') plain.set(entries.has(key) || plain.has(key) ? written : key, value);
  }
  return mapNode(place, plain);
}

function checkLayer(written: Node): MapNode {
  const node = written.kind === 'map' ? withPlainKeys(written) : written;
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
  const reading: Reading = { files, notes: [] };
  let bare: string | undefined;
  const done = new Set<string>();
  const top: Place = { file: typeof input === 'string' ? input : 'scenario' };
  let root = mapNode(top);

  function lay(layer: MapNode, folder: string, chain: ReadonlyMap<string, string>): void {
    const bases = layer.entries.get('extends');
    for (const base of bases?.kind === 'list' ? bases.items : bases && !isNull(bases) ? [bases] : []) {
      const name = nameOf(base) ?? refuse(base.place, '"extends" must be the name of a file, or a list of them.');
      layFile(isAbsolute(name) ? name : join(folder, name), chain, base.place);
    }
    root = withImports(withEntry(layer, 'extends', undefined), folder, reading).reduce(layOver, root);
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
    const { text, layout } = openFile(file, from, reading);
    const layer = layout ? scenarioOf(layout, text, file, reading) : checkLayer(parseTree(text, file));
    if (layout && !from) bare = file;
    files.push(file);
    lay(layer, dirname(file), new Map([...chain, [id, file]]));
  }

  if (typeof input === 'string') layFile(input, new Map());
  else lay(checkLayer(fromData(input, top)), '.', new Map());
  if (!root.entries.has('title')) {
    root = withEntry(root, 'title', fromData(typeof input === 'string' ? parse(input).name : 'Scenario', top));
  }
  return { root, ...reading, bare };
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
  const { set = [], ruleset } = overrides;
  if (ruleset !== undefined) changes.push([['ruleset'], fromData(ruleset, { file: '--ruleset' })]);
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
  const reading: Reading = { files: [], notes: [...(source.notes ?? [])] };
  const change = (path: string[], value: Node): MapNode =>
    path.join() === 'import' ? layOver(root, imported(value, '.', reading)) : setPath(root, path, value);
  for (const [path, value] of changes) root = problems.attempt(() => change(path, value)) ?? root;
  for (const file of reading.files) overrides.onFile?.(file);
  for (const { severity, message, hint, ...place } of reading.notes) {
    problems[severity === 'error' ? 'error' : 'warn'](place, message, hint);
  }
  if (source.bare !== undefined && !root.entries.has('ruleset')) {
    const hint = 'Choose one, as in "--ruleset hitpool". "evenmatch rules" lists them.';
    problems.error({ file: source.bare }, 'These builds could be played under more than one ruleset.', hint);
    throw problems.toError();
  }
  return { ...source, root };
}
