/** Laying one scenario over another, and setting a value by its path. */
import { nameKey } from '../../sim/names.js';
import { Names } from '../find-name.js';
import { refuse, type Place } from '../input-error.js';
import { childOf, isNull, mapNode, nameOf, withEntry, type MapNode, type Node } from './tree.js';

/** `tactics: simple` is short for `{ style: simple }`, so a key laid over it keeps the style. */
function longhand(node: Node | undefined, key: string | undefined): Node | undefined {
  return key === 'tactics' && node?.kind === 'scalar' ? mapNode(node.place, [['style', node]]) : node;
}

/** Maps merge, anything else is replaced, and null deletes. `path` leads to the two from the top. */
function merge(base: Node | undefined, over: Node, path: readonly string[]): Node | undefined {
  // A variant's own nulls are kept for when it is laid over the scenario.
  if (isNull(over) && path[0] === 'variants' && path.length > 1) {
    return path.length > 2 ? over : base ? undefined : mapNode(over.place);
  }
  // With nothing to delete, `Pikachu:` under `builds` is a sheet on which nothing is written.
  if (isNull(over)) return !base && path.length === 2 && path[0] === 'builds' ? mapNode(over.place) : undefined;
  return over.kind === 'map' ? mergeMaps(longhand(base, path.at(-1)), over, path) : over;
}

function mergeMaps(base: Node | undefined, over: MapNode, path: readonly string[]): MapNode {
  const entries = new Map(base?.kind === 'map' ? base.entries : []);
  for (const [key, value] of over.entries) {
    const merged = merge(entries.get(key), value, [...path, key]);
    if (merged) entries.set(key, merged);
    else entries.delete(key);
  }
  // A line in a file says more than the name of a flag.
  return { ...over, place: base && over.place.line === undefined ? base.place : over.place, entries };
}

function mapValues(node: Node, change: (value: Node) => Node): Node {
  if (node.kind !== 'map') return node;
  return { ...node, entries: new Map([...node.entries].map(([key, value]) => [key, change(value)])) };
}

function forNewRuleset(base: MapNode): MapNode {
  const builds = base.entries.get('builds');
  const carried = builds && mapValues(builds, (sheet) => mapValues(sheet, (value) => ({ carried: true, ...value })));
  return withEntry(withEntry(withEntry(base, 'rules', undefined), 'field', undefined), 'builds', carried);
}

/** One scenario laid over another. Neither is changed. */
export function layOver(base: MapNode, over: MapNode): MapNode {
  const [was, is] = [base, over].map((layer) => nameOf(layer.entries.get('ruleset')));
  let under = was !== undefined && is !== undefined && nameKey(was) !== nameKey(is) ? forNewRuleset(base) : base;
  // Each of these stands instead of the other.
  for (const [key, other] of [
    ['battles', 'precision'],
    ['precision', 'battles'],
  ]) {
    const value = over.entries.get(key);
    if (value && !isNull(value)) under = withEntry(under, other, undefined);
  }
  return mergeMaps(under, over, []);
}

/** The parts of a path such as `builds."Mr. Mime".hp`. */
export function parsePath(text: string, place: Place): string[] {
  const part = /(?:"([^"]*)"|'([^']*)'|([^."][^.]*))(\.|$)/y;
  const parts: string[] = [];
  for (let match = part.exec(text); match; match = part.exec(text)) {
    parts.push(match[1] ?? match[2] ?? match[3]);
    if (match[4] === '') return parts;
  }
  refuse(
    place,
    `"${text}" is not a path.`,
    'Join keys with dots, and quote any that holds a dot: builds."Mr. Mime".hp',
  );
}

/** `PATH=VALUE`, cut at the first `=` outside quotes. */
export function splitAssignment(text: string, place: Place): [path: string, value: string] {
  const match = /^((?:"[^"]*"|[^="])+)=(.*\S.*)$/s.exec(text);
  if (!match) refuse(place, 'This is not of the form PATH=VALUE.', 'Write it like rules.costs.leech=5.');
  return [match[1].trim(), match[2].trim()];
}

/** The known name that a path begins with, and the rest. A shell eats quotes, so a name may span several parts. */
function head(names: Names, path: readonly string[]): [name: string, rest: string[]] | undefined {
  for (let length = 1; length <= path.length; length++) {
    const name = names.find(path.slice(0, length).join('.'));
    if (name !== undefined) return [name, path.slice(length)];
  }
  return undefined;
}

function setIn(node: Node | undefined, path: string[], value: Node, passed: string[]): Node | undefined {
  if (path.length === 0) return merge(node, value, passed);
  const holder = longhand(node, passed.at(-1));
  if (holder?.kind === 'list') {
    const labels = holder.items.map((item) => nameOf(childOf(item, 'name') ?? item));
    const names = new Names(labels.filter((label) => label !== undefined));
    const [name, rest] =
      head(names, path) ??
      refuse(value.place, `The list "${passed.join('.')}" has nothing named "${path[0]}".`, names.hint(path[0]));
    const index = labels.indexOf(name);
    const item = holder.items[index];
    // A bare name in a list is short for `{ name }`.
    const whole = rest.length > 0 && item.kind === 'scalar' ? mapNode(item.place, [['name', item]]) : item;
    const changed = setIn(whole, rest, value, [...passed, name]);
    return { ...holder, items: holder.items.toSpliced(index, 1, ...(changed ? [changed] : [])) };
  }
  const map = holder?.kind === 'map' ? holder : mapNode(value.place);
  const names = new Names(map.entries.keys());
  const named = passed.length === 1 && (passed[0] === 'builds' || passed[0] === 'teams');
  const found = head(names, named ? path : path.slice(0, 1));
  if (named && !found && (path.length > 1 || isNull(value))) {
    refuse(value.place, `There is no ${passed[0].slice(0, -1)} named "${path[0]}".`, names.hint(path[0]));
  }
  const key = found?.[0] ?? path[0];
  const rest = named && found ? found[1] : path.slice(1);
  return withEntry(map, key, setIn(map.entries.get(key), rest, value, [...passed, key]));
}

/** A scenario with one value laid over it at a path. Problems are blamed on the value's place. */
export function setPath(root: MapNode, path: string[], value: Node): MapNode {
  const [key, ...rest] = path;
  if (key === 'extends') refuse(value.place, '"extends" can only be written in a file.');
  if (rest.length === 0) return layOver(root, mapNode(value.place, [[key, value]]));
  return withEntry(root, key, setIn(root.entries.get(key), rest, value, [key]));
}
