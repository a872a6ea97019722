/** A document in which every value remembers where it was written. Nodes are never changed, so trees share them. */
import type { Path } from '../../sim/ruleset.js';
import { refuse, type Place } from '../input-error.js';
import { LIMITS } from '../limits.js';

interface Placed {
  /** For a value in a map, where its key stands. */
  readonly place: Place;
  /** Marks a sheet's value that was written for another ruleset than the present one, or for none. */
  readonly carried?: true | 'imported';
  /** Marks a value that a format implies, so that nobody is told if it has no use. */
  readonly assumed?: true;
  /** For a value from a table, what it was read from. */
  readonly column?: { heading: string; cell: string; headings: readonly string[] };
  /** For a species from a team, the generation that the team is said to be for. */
  readonly generation?: number;
}

export interface MapNode extends Placed {
  readonly kind: 'map';
  readonly entries: ReadonlyMap<string, Node>;
}

export interface ListNode extends Placed {
  readonly kind: 'list';
  readonly items: readonly Node[];
}

export interface ScalarNode extends Placed {
  readonly kind: 'scalar';
  readonly value: string | number | boolean | null;
  /** As it was written, which matters where it is a name: `007`. */
  readonly text: string;
}

export type Node = MapNode | ListNode | ScalarNode;

export function mapNode(place: Place, entries: Iterable<readonly [string, Node]> = []): MapNode {
  return { kind: 'map', place, entries: new Map(entries) };
}

export function isNull(node: Node): boolean {
  return node.kind === 'scalar' && node.value === null;
}

/** The node as a name, if it can be one. */
export function nameOf(node: Node | undefined): string | undefined {
  return node?.kind === 'scalar' && node.text !== '' ? node.text : undefined;
}

/** A copy of a map with one key set or, given nothing, removed. */
export function withEntry(map: MapNode, key: string, value: Node | undefined): MapNode {
  const entries = new Map(map.entries);
  if (value) entries.set(key, value);
  else entries.delete(key);
  return { ...map, entries };
}

export function childOf(node: Node | undefined, key: string | number): Node | undefined {
  if (node?.kind === 'map') return node.entries.get(String(key));
  return node?.kind === 'list' && typeof key === 'number' ? node.items[key] : undefined;
}

/** A list's items, or a lone value as a list of one. */
export const itemsOf = (node: Node | undefined): readonly Node[] =>
  node?.kind === 'list' ? node.items : node ? [node] : [];

/** Nothing unless it is a map. */
export const entriesOf = (node: Node | undefined): [string, Node][] => (node?.kind === 'map' ? [...node.entries] : []);

/** Where a value was written or, if it was left out, the nearest thing that holds it. */
export function placeAt(root: Node, path: Path): Place {
  let node = root;
  for (const key of path) {
    const child = childOf(node, key);
    if (!child) break;
    node = child;
  }
  return node.place;
}

export function toData(node: MapNode): Record<string, unknown>;
export function toData(node: Node): unknown;
export function toData(node: Node): unknown {
  if (node.kind === 'scalar') return node.value;
  if (node.kind === 'list') return node.items.map((item) => toData(item));
  // Unlike assignment, fromEntries makes `__proto__` an ordinary key.
  return Object.fromEntries([...node.entries].map(([key, value]) => [key, toData(value)]));
}

/** Plain data as a tree, all from one place. Keys whose value is undefined are left out. */
export function fromData(data: unknown, place: Place, depth = 0): Node {
  if (depth > LIMITS.nesting) refuse(place, `Values are nested more than ${LIMITS.nesting} deep.`);
  if (data === null || data === undefined) return { kind: 'scalar', place, value: null, text: '' };
  if (typeof data === 'string' || typeof data === 'number' || typeof data === 'boolean') {
    return { kind: 'scalar', place, value: data, text: String(data) };
  }
  if (Array.isArray(data)) return { kind: 'list', place, items: data.map((item) => fromData(item, place, depth + 1)) };
  if (typeof data !== 'object') refuse(place, `A scenario holds only plain data, but this has a ${typeof data}.`);
  const entries: [unknown, unknown][] = data instanceof Map ? [...data] : Object.entries(data);
  return mapNode(
    place,
    entries
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) => [String(key), fromData(value, place, depth + 1)]),
  );
}

/** A value as a message shows it. */
export function shown(node: Node): string {
  if (node.kind !== 'scalar') return node.kind === 'list' ? 'a list' : 'a block of keys';
  if (node.value === null) return 'empty';
  const text = node.text.length > 60 ? `${node.text.slice(0, 60)}…` : node.text;
  return typeof node.value === 'string' ? `"${text}"` : text;
}

/** Whether plain data is keys and their values. */
export const isBlock = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
