/** Edits to a YAML text that leave all else as it was typed: comments, spacing and order. */
import { Document, isAlias, isCollection, isMap, isNode, isPair, isScalar, isSeq, parseDocument, visit } from 'yaml';
import type { Pair, ParsedNode, YAMLMap, YAMLSeq } from 'yaml';
import { isBlock } from '../../scenario/parse/tree.js';
import type { Path } from '../../sim/ruleset.js';

type Collection = YAMLMap.Parsed | YAMLSeq.Parsed;
type Item = Pair<ParsedNode, ParsedNode | null> | ParsedNode;

/** A block that fits in so many characters is written on one line. */
const ONE_LINE = 100;

export const cut = (text: string, from: number, to: number, put = ''): string =>
  text.slice(0, from) + put + text.slice(to);
const lineStart = (text: string, at: number): number => text.lastIndexOf('\n', at - 1) + 1;
const lineEnd = (text: string, at: number): number => `${text}\n`.indexOf('\n', at);

let last: [text: string, document: Document] | undefined;

/** The last is kept, so that a page can parse its text ahead of the next edit. */
export function documentOf(text: string): Document {
  if (last?.[0] !== text) last = [text, parseDocument(text, { uniqueKeys: false })];
  return last[1];
}

export const valueAt = (data: unknown, path: Path): unknown =>
  path.reduce<unknown>(
    (holder, key) => (holder instanceof Object && Object.hasOwn(holder, key) ? Reflect.get(holder, key) : undefined),
    data,
  );

/** A copy of plain data with one value set or, given nothing, removed. */
export function withValue(data: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const inner = withValue(valueAt(data, [key]), rest, value);
  if (typeof key === 'number')
    return (Array.isArray(data) ? data : []).toSpliced(key, 1, ...(inner === undefined ? [] : [inner]));
  const entries = Object.entries({ ...(isBlock(data) && data), [key]: inner });
  return Object.fromEntries(entries.filter(([, each]) => each !== undefined));
}

export function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`;
  if (isBlock(value)) {
    const pairs = Object.entries(value).map(([key, each]) => `${inline(key)}: ${inline(each)}`);
    return pairs.length > 0 ? `{ ${pairs.join(', ')} }` : '{}';
  }
  if (typeof value === 'string' && value.includes('\n')) return JSON.stringify(value);
  // Written as if between brackets, where a comma needs quotes.
  return new Document([value], { flow: true })
    .toString({ lineWidth: 0, flowCollectionPadding: false })
    .trim()
    .slice(1, -1);
}

/** What follows a key's colon, or a list's dash, in a block that is indented by `indent`. */
function written(value: unknown, indent: string, open = false): string {
  const next = `\n${indent}  `;
  if (typeof value === 'string' && /^\S.*\n/.test(value)) return ` |${next}${value.trimEnd().replaceAll('\n', next)}`;
  const line = inline(value);
  if (!(value instanceof Object) || line.length === 2 || (line.length <= ONE_LINE && !open)) return ` ${line}`;
  if (Array.isArray(value)) return value.map((item) => `${next}- ${inline(item)}`).join('');
  return Object.entries(value)
    .map(([key, each]) => `${next}${inline(key)}:${written(each, `${indent}  `)}`)
    .join('');
}

const valueOf = (item: Item): ParsedNode | null => (isPair(item) ? item.value : item);
const isEmpty = (node: ParsedNode | null): boolean => !node || node.range[0] === node.range[1];
const startOf = (item: Item): number => (isPair(item) ? item.key : item).range[0];

/** Where an item's own text ends, before any comment. */
function endOf(text: string, item: Item): number {
  const node = valueOf(item);
  if (!node || isEmpty(node)) return isPair(item) ? text.indexOf(':', item.key.range[1]) + 1 : item.range[0];
  if (isCollection(node) && !node.flow) return endOf(text, node.items.at(-1) as Item);
  return text.slice(0, node.range[1]).trimEnd().length;
}

function indexIn(holder: Collection, key: string | number): number {
  if (isSeq(holder)) return typeof key === 'number' && key < holder.items.length ? key : -1;
  return holder.items.findIndex((pair) => isScalar(pair.key) && pair.key.source === String(key));
}

const indentOf = (text: string, { range }: Collection): string => ' '.repeat(range[0] - lineStart(text, range[0]));

function replaced(text: string, holder: Collection, item: Item, value: unknown): string {
  const [old, end] = [valueOf(item), endOf(text, item)];
  const put = holder.flow || !isPair(item) ? ` ${inline(value)}` : written(value, indentOf(text, holder));
  if (!isPair(item)) return cut(text, startOf(item), end, put.slice(1));
  // An anchor stands between the colon and the value, and other lines may need it.
  const colon = text.indexOf(':', item.key.range[1]) + 1;
  const anchor = old && !isAlias(old) && old.anchor ? ` &${old.anchor}` : '';
  // A comment that followed the old value must not become a part of the new one's last line.
  const rest = put.startsWith(' |') ? lineEnd(text, end) : end;
  const comment = text.slice(end, rest);
  return cut(text, colon, rest, anchor + put.replace(/^ \|/, () => ` |${comment}`));
}

function added(text: string, holder: Collection, key: string | number, value: unknown, top: boolean): string {
  const last = holder.items.at(-1) as Item | undefined;
  const label = isMap(holder) ? `${inline(String(key))}:` : '';
  if (holder.flow || !last) {
    const item = `${label} ${inline(value)}`.trimStart();
    if (last) return cut(text, endOf(text, last), endOf(text, last), `, ${item}`);
    return cut(text, holder.range[0] + 1, holder.range[1] - 1, isMap(holder) ? ` ${item} ` : item);
  }
  const [indent, at] = [indentOf(text, holder), lineEnd(text, endOf(text, last))];
  return cut(text, at, at, `\n${indent}${label ? label + written(value, indent, top) : `- ${inline(value)}`}`);
}

function removed(text: string, holder: Collection, index: number): string {
  const items = holder.items as Item[];
  const [item, next] = [items[index], items.at(index + 1)];
  if (holder.flow) {
    const after = endOf(text, item) + (/^ *,? */.exec(text.slice(endOf(text, item)))?.[0].length ?? 0);
    if (next) return cut(text, startOf(item), after);
    const comma = /,\s*$/.exec(text.slice(0, startOf(item)))?.index;
    return cut(text, comma ?? startOf(item), endOf(text, item));
  }
  const from = isSeq(holder) ? text.lastIndexOf('-', startOf(item) - 1) : startOf(item);
  // The first key of a block in a list shares its line with the dash.
  if (next && text.slice(lineStart(text, from), from).trim() !== '') return cut(text, from, startOf(next));
  return cut(text, lineStart(text, from), lineEnd(text, endOf(text, item)) + 1);
}

/** The text with each alias written out whose anchor would go with the value at a path. */
function withoutAliasesInto(text: string, path: Path, removing: boolean): string {
  const document = documentOf(text);
  const doomed = document.getIn(path, true);
  if (!isNode(doomed) || !text.includes('*')) return text;
  const [from, to] = doomed.range ?? [0, 0];
  const edits: [from: number, to: number, put: string][] = [];
  visit(document, {
    Alias(_, alias) {
      const [anchored, [start, end] = [0, 0]] = [alias.resolve(document), alias.range ?? undefined];
      const [at = -1] = anchored?.range ?? [];
      if (anchored && (anchored === doomed ? removing : at >= from && at < to) && start >= to)
        edits.push([start, end, inline(anchored.toJS(document))]);
    },
  });
  return edits.reduceRight((rest, edit) => cut(rest, ...edit), text);
}

/**
 * The text with one value set or, given nothing, removed. `whole` is the scenario's data with all that it extends and
 * imports: a list that comes from there is written out here, since lists do not merge.
 */
export function spliced(before: string, path: Path, value: unknown, whole: unknown): string {
  const text = withoutAliasesInto(before, path, value === undefined || value === null);
  let holder = documentOf(text).contents as ParsedNode | null;
  if (!isCollection(holder)) return text;
  const outer: [Collection, Item][] = [];
  for (const [depth, key] of path.entries()) {
    const [index, rest] = [indexIn(holder, key), path.slice(depth + 1)];
    const item = holder.items[index] as Item | undefined;
    const inner: ParsedNode | null | undefined = item && valueOf(item);
    if (rest.length > 0 && item && isCollection(inner)) {
      outer.push([holder, item]);
      holder = inner as Collection;
      continue;
    }
    // What an alias or `<<` stands for is not merged either.
    const borrowed = isAlias(inner) || (!item && indexIn(holder, '<<') >= 0);
    const firstList = rest.findIndex((part) => typeof part === 'number');
    const lead = borrowed ? [] : firstList < 0 ? rest : rest.slice(0, firstList);
    const kept = withValue(valueAt(whole, [...path.slice(0, depth + 1), ...lead]), rest.slice(lead.length), value);
    if (item && rest.length === 0 && value === undefined) {
      const [parent, own] = outer.at(-1) ?? [];
      if (holder.items.length > 1 || !parent || !own) return removed(text, holder, index);
      return replaced(text, parent, own, isSeq(holder) ? [] : {});
    }
    if (value === undefined && valueAt(whole, path) === undefined) return text;
    // Null deletes what a file beneath has.
    const put = withValue(undefined, lead, kept ?? null);
    return item ? replaced(text, holder, item, put) : added(text, holder, key, put, depth === 0);
  }
  return text;
}
