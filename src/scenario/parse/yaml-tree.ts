/** YAML, and so JSON, into a tree that knows its lines. */
import {
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  parseDocument,
  type ParsedNode,
  type YAMLError,
  type YAMLMap,
} from 'yaml';
import { suggest } from '../../sim/suggest.js';
import { InputError, Problems, refuse, type Place } from '../input-error.js';
import { grouped, LIMITS } from '../limits.js';
import { fromData, mapNode, type Node } from './tree.js';

const QUOTE_IT = 'Line it up with its neighbours, and put any text that holds a colon in quotes.';

function explain(error: YAMLError): [message: string, hint?: string] {
  const bracket = /end with a ([\]}])/.exec(error.message)?.[1];
  if (bracket) return [`A closing ${bracket} is missing here or just above.`, 'Add it, or indent the lines inside.'];
  switch (error.code) {
    case 'TAB_AS_INDENT':
      return ['This line is indented with a tab.', 'Indent with spaces.'];
    case 'BAD_INDENT':
      return ['This line is not indented like its neighbours.', 'Start the keys of one block in the same column.'];
    case 'BLOCK_AS_IMPLICIT_KEY':
      return ['This line has a second colon, or the next is indented too far.', QUOTE_IT];
    case 'MULTILINE_IMPLICIT_KEY':
      return ['This line is not of the form "key: value".', 'Put a colon and a space after the key.'];
    case 'MULTIPLE_DOCS':
      return ['A second document starts here.', 'Keep one scenario in a file: remove the "---".'];
    case 'RESOURCE_EXHAUSTION':
      return [`Values are nested more than ${LIMITS.nesting} deep.`];
    default:
      return [`This cannot be read as YAML: ${error.message}.`, 'Check the colons, commas, quotes and brackets here.'];
  }
}

function loneKeyHint(key: string): string {
  const joined = /^([^:]+):(.+)$/.exec(key);
  if (joined) return `Put a space after the colon: "${joined[1]}: ${joined[2]}".`;
  return 'Put a colon after a key, brackets round a list, and quotes round text that holds a comma.';
}

/** A comment or a value in quotes, where one may start. */
const QUOTED =
  /(?<=^|\s)#.*|(?<=(?:^|[[{,:]|- )[ \t]{0,80})(?:"(?:[^"\\\n]|\\.){0,2000}"|'[^'\n]{0,2000}'|[“„]([^“”\n]{0,500})[”“](?= *(?:[:,\]}#]|$))|‘([^‘\n]{0,500}?)’(?= *(?:[:,\]}#]|$)))/gm;

/** Undoes what a word processor or a web page does to quotes and indentation. Every character keeps its column. */
function straightened(text: string): string {
  let spaced = text.replace(/^[ \u00a0]+(?:-\u00a0)?|:\u00a0|\u00a0$/gm, (space) => space.replaceAll('\u00a0', ' '));
  // JSON is often given comments, which YAML writes another way.
  if (/^\s*(\{|\/\/)/.test(spaced)) spaced = spaced.replace(/^([ \t]*)\/\//gm, '$1# ');
  if (!/[“„‘]/.test(spaced)) return spaced;
  return spaced.replace(QUOTED, (whole, double?: string, single?: string) => {
    const inside = double ?? single;
    if (inside === undefined) return whole;
    return !/["\\]/.test(inside) ? `"${inside}"` : inside.includes("'") ? whole : `'${inside}'`;
  });
}

/** Between brackets YAML cuts `4,5` in two. These are its halves if they touch. */
function decimalOf(whole: ParsedNode | null | undefined, part: ParsedNode | null | undefined): string | undefined {
  if (!isScalar(whole) || !isScalar(part) || whole.type !== 'PLAIN' || part.type !== 'PLAIN') return undefined;
  const text = `${whole.source},${part.source}`;
  return part.range[0] === whole.range[1] + 1 && /^[x+-]?\d+,\d+%?$/.test(text) ? text : undefined;
}

function rejoin(whole: ParsedNode | null | undefined, text: string): void {
  if (isScalar(whole)) Object.assign(whole, { value: text, source: text });
}

function joinDecimals(node: ParsedNode): void {
  if (isMap(node) && node.flow) {
    node.items = node.items.filter((pair, index, pairs) => {
      const whole = pairs[index - 1]?.value;
      const text = pair.value === null ? decimalOf(whole, pair.key) : undefined;
      if (text) rejoin(whole, text);
      return !text;
    });
  } else if (isSeq(node) && node.flow && (node.items.length === 3 || node.items.length === 4)) {
    // Only a pair of bounds, `[0,45, 0,7]`, in which one comma has a space after it and the others have none.
    const { items } = node;
    const texts = items.map((item, index) => decimalOf(items[index - 1], item));
    if (texts.filter(Boolean).length !== items.length - 2 || texts.some((text, at) => text && texts[at - 1])) return;
    texts.forEach((text, index) => text && rejoin(items[index - 1], text));
    node.items = items.filter((_, index) => !texts[index]);
  }
}

/** The parser is slow on a file far past the limits, which its tokens show in a fraction of the time. */
function checkBulk(text: string, file: string): void {
  if (text.length < LIMITS.values / 10) return;
  let [depth, items, keys, line] = [0, 0, 0, 1];
  for (const token of new Lexer().lex(text)) {
    if (token === '[' || token === '{') depth++;
    else if (token === ']' || token === '}') depth--;
    else if (token.includes('\n')) line += token.split('\n').length - 1;
    else if (token === '-' || token === ',') items++;
    else if (token === ':') keys++;
    if (depth > LIMITS.nesting + 1) refuse({ file, line }, `Values are nested more than ${LIMITS.nesting} deep.`);
    if (Math.max(items, keys) > LIMITS.values)
      refuse({ file, line }, `This file has more than ${grouped(LIMITS.values)} values.`);
  }
}

/** With `numbered` false, as for the value of a flag, places have no line. */
export function parseTree(text: string, file: string, numbered = true): Node {
  const lines = new LineCounter();
  const at = (offset: number): Place => {
    const { line, col } = lines.linePos(offset);
    return numbered ? { file, line, column: col } : { file };
  };
  // The library's own check for repeated keys takes quadratic time, and does not name the key.
  const options = { lineCounter: lines, prettyErrors: false, uniqueKeys: false, schema: 'core' };
  checkBulk(text, file);
  const document = parseDocument(straightened(text), options);
  // One slip in the syntax sets off many more, so only the first is worth reading.
  const [slip] = [...document.errors, ...document.warnings].sort((a, b) => a.pos[0] - b.pos[0]);
  if (slip) refuse(at(slip.pos[0]), ...explain(slip));

  const problems = new Problems();
  const anchors = new Map<string, { node: Node; size: number }>();
  let values = 0;

  function entriesOf(map: YAMLMap.Parsed, depth: number): Map<string, Node> {
    const entries = new Map<string, Node>();
    const written = new Map<string, Place>();
    if (map.items.length > LIMITS.keys) {
      refuse(
        at(map.range[0]),
        `This block has ${grouped(map.items.length)} keys; the limit is ${grouped(LIMITS.keys)}.`,
      );
    }
    for (const pair of map.items) {
      const place = at((pair.key ?? map).range[0]);
      if (!isScalar(pair.key)) {
        problems.error(place, 'A key must be a plain name.', 'Put a name that holds brackets in quotes.');
        continue;
      }
      const key = pair.key.source;
      // YAML would give it null, which deletes: `{ hp:30 }` and `{ types: Fire, Flying }` would lose a value unseen.
      if (pair.value === null) {
        problems.error(place, `"${key}" stands alone, where a "key: value" belongs.`, loneKeyHint(key));
        continue;
      }
      const value = convert(pair.value, place, depth + 1);
      const first = written.get(key);
      if (key === '<<' && pair.key.type === 'PLAIN') {
        for (const base of value.kind === 'list' ? value.items : [value]) {
          if (base.kind !== 'map') problems.error(place, '"<<" must be given an alias of a block of keys.');
          else for (const [name, node] of base.entries) if (!entries.has(name)) entries.set(name, node);
        }
      } else if (first) {
        const where = first.line === undefined ? '' : `, first on line ${first.line}`;
        problems.error(place, `"${key}" is written twice${where}.`, 'Remove or rename one of them.');
      } else {
        written.set(key, place);
        entries.set(key, value);
      }
    }
    return entries;
  }

  function convert(node: ParsedNode | null, place: Place, depth: number): Node {
    if (depth > LIMITS.nesting) refuse(place, `Values are nested more than ${LIMITS.nesting} deep.`);
    if (node === null) return fromData(null, place);
    const before = values;
    let result: Node;
    joinDecimals(node);
    if (isAlias(node)) {
      const anchor = anchors.get(node.source);
      if (!anchor) refuse(place, `No "&${node.source}" ends above this alias.`, suggest(node.source, anchors.keys()));
      values += anchor.size;
      result = { ...anchor.node, place };
    } else if (isMap(node)) {
      result = mapNode(place, entriesOf(node, depth));
    } else if (isSeq(node)) {
      result = { kind: 'list', place, items: node.items.map((item) => convert(item, at(item.range[0]), depth + 1)) };
    } else {
      const { value, source } = node;
      const simple = value === null || typeof value === 'number' || typeof value === 'boolean';
      result = { kind: 'scalar', place, value: simple ? value : source, text: source };
    }
    if (++values > LIMITS.values) {
      refuse(place, `With its aliases written out, this file has more than ${grouped(LIMITS.values)} values.`);
    }
    if (node.anchor) anchors.set(node.anchor, { node: result, size: values - before });
    return result;
  }

  const tree = convert(document.contents, at(document.contents?.range[0] ?? 0), 0);
  problems.throwIfAny();
  return tree;
}

/** The value of a flag. Only brackets and quotes make it YAML's business, so that a title may hold a colon or a #. */
export function parseValue(text: string, flag: string): Node {
  if (/^\s*[[{"']/.test(text)) return parseTree(text, flag, false);
  try {
    const node = parseTree(text, flag, false);
    if (node.kind === 'scalar' && node.text === text.trim()) return node;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  return fromData(text, { file: flag });
}
