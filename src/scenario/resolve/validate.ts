/** Checks part of a tree against a schema, and says what is wrong in plain sentences. */
import type { core, ZodSafeParseResult, ZodType } from 'zod';
import type { Path } from '../../sim/ruleset.js';
import { closest, suggest } from '../../sim/suggest.js';
import { Names } from '../find-name.js';
import type { Problems } from '../input-error.js';
import { grouped } from '../limits.js';
import { parseDecimal } from '../numbers.js';
import { childOf, fromData, nameOf, placeAt, toData, withEntry, shown, type Node } from '../parse/tree.js';

type Issue = core.$ZodIssue;

/** Begins the message of an issue for which the schema has no words of its own. */
const UNWORDED = '\0';

/** A schema's own message in this form is reworded to name the key and what was found. */
const EXPECTED = /^Expected (.+?)(?:, not .+)?\.$/s;

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list, such as [A, B]',
  tuple: 'a list, such as [A, B]',
  object: 'a block of "key: value" pairs',
  record: 'a block of "key: value" pairs',
};

function sentence(text: string): string {
  return /[.?!]["')]?$/.test(text) ? text : `${text}.`;
}

export function unknownKeyHint(key: string, known: readonly string[]): string {
  // "ban" is fewer letters from "max" than from "banned".
  const begun = key.length >= 3 ? known.filter((each) => each.startsWith(key)) : [];
  const near = begun.length === 1 ? begun[0] : closest(key, known);
  if (near !== undefined) return `Did you mean "${near}"?`;
  return known.length > 0 && known.length <= 24 ? `The keys here are: ${known.join(', ')}.` : suggest(key, known);
}

const pathOf = (issue: Issue): Path => issue.path.map((key) => (typeof key === 'number' ? key : String(key)));
const nodeAt = (root: Node, path: Path): Node | undefined => path.reduce<Node | undefined>(childOf, root);

/** Whether a branch of a union was plainly not the one meant. */
function missesOutright(branch: Issue[]): boolean {
  return branch.some(
    (issue) =>
      issue.path.length === 0 &&
      ((issue.code === 'invalid_type' && issue.expected !== 'int') ||
        issue.code === 'invalid_value' ||
        (issue.code === 'invalid_union' && issue.errors.every(missesOutright))),
  );
}

/** Replaces each failed union by the issues of the branch that came nearest, if any did. */
function flatten(issues: Issue[], prefix: Path = []): Issue[] {
  return issues.flatMap((issue) => {
    const path = [...prefix, ...pathOf(issue)];
    const near = issue.code === 'invalid_union' ? issue.errors.filter((branch) => !missesOutright(branch)) : [];
    const [best] = near.sort((a, b) => a.length - b.length);
    return best ? flatten(best, path) : [{ ...issue, path }];
  });
}

function choicesOf(issue: Issue): unknown[] {
  if (issue.code === 'invalid_value') return issue.values;
  if (issue.code !== 'invalid_union') return [];
  if ('options' in issue && issue.options) return issue.options;
  return issue.errors.flat().flatMap((inner) => (inner.path.length === 0 ? choicesOf(inner) : []));
}

function bound(origin: string, words: string, limit: number | bigint): string {
  const amount = `${words} ${grouped(Number(limit))}`;
  if (origin === 'string') return `text of ${amount} ${limit === 1 ? 'character' : 'characters'}`;
  return origin === 'array' ? `a list of ${amount}` : amount;
}

/** What a value must be, as the ends of the sentence: one for each way of being right. */
function wanted(issue: Issue): string[] {
  const expected = EXPECTED.exec(issue.message);
  if (expected) return [expected[1]];
  switch (issue.code) {
    case 'invalid_type':
      return [KINDS[issue.expected] ?? 'something else'];
    case 'invalid_value':
      return issue.values.map(String);
    case 'too_small':
      return [bound(issue.origin, issue.inclusive === false ? 'more than' : 'at least', issue.minimum)];
    case 'too_big':
      return [bound(issue.origin, issue.inclusive === false ? 'less than' : 'at most', issue.maximum)];
    case 'not_multiple_of':
      return [`a multiple of ${issue.divisor}`];
    case 'invalid_union':
      if ('options' in issue && issue.options) return issue.options.map(String);
      return issue.errors.flat().flatMap((inner) => (inner.path.length ? [] : wanted(inner)));
    default:
      return [];
  }
}

function either(ways: string[]): string {
  return ways.length > 1 ? `${ways.slice(0, -1).join(', ')} or ${ways.at(-1)}` : ways[0];
}

function hintFor(issue: Issue, node: Node): string | undefined {
  if (node.kind === 'map' && node.entries.size === 1 && issue.code === 'invalid_type' && issue.expected === 'string') {
    return 'Put text that holds a colon in quotes.';
  }
  if (node.kind !== 'scalar' || node.value === null) return undefined;
  if (issue.code === 'invalid_type') {
    if (issue.expected === 'array') return `Write it as [${node.text}].`;
    if (issue.expected === 'string') return `Put it in quotes: "${node.text}".`;
    if (issue.expected === 'number' && typeof node.value === 'string' && /^[+-]?\d+([.,]\d+)?$/.test(node.text)) {
      return 'Write it with no comma between thousands, and with a point for any decimals.';
    }
  }
  const words = choicesOf(issue).filter((choice) => typeof choice === 'string');
  const near = closest(node.text, words);
  return near === undefined ? undefined : `Did you mean "${near}"?`;
}

function changedAt(node: Node, path: Path, change: (node: Node) => Node): Node {
  if (path.length === 0) return change(node);
  const child = childOf(node, path[0]);
  if (!child || node.kind === 'scalar') return node;
  const changed = changedAt(child, path.slice(1), change);
  if (changed === child) return node;
  if (node.kind === 'map') return withEntry(node, String(path[0]), changed);
  return { ...node, items: node.items.with(Number(path[0]), changed) };
}

/** A map with a misspelt key put right, or left out if there is no telling what was meant. */
function mended(node: Node, key: string, meant: string | undefined): Node {
  if (node.kind !== 'map') return node;
  const rest = withEntry(node, key, undefined);
  return meant === undefined || rest.entries.has(meant) ? rest : withEntry(rest, meant, node.entries.get(key));
}

/** Only here is the schema behind an issue at hand, so its keys travel in the message. */
function parsed<Value>(schema: ZodType<Value>, node: Node): ZodSafeParseResult<Value> {
  return schema.safeParse(toData(node), {
    error: ({ inst }) => UNWORDED + Object.keys((inst as { shape?: object } | undefined)?.shape ?? {}).join(UNWORDED),
  });
}

const keysBehind = (issue: Issue): string[] =>
  issue.message.startsWith(UNWORDED) ? issue.message.split(UNWORDED).filter(Boolean) : [];

const wantsNumber = (issue: Issue): boolean =>
  issue.code === 'invalid_union'
    ? issue.errors.flat().some((inner) => inner.path.length === 0 && wantsNumber(inner))
    : issue.code === 'invalid_type' && (issue.expected === 'number' || issue.expected === 'int');

/** A key or a word from a list matches however it is written, and so does a number. Each gets the schema's spelling. */
function respelt(root: Node, issues: Issue[]): Node {
  const respell = (node: Node, issue: Issue): Node => {
    if (issue.code === 'unrecognized_keys' && node.kind === 'map') {
      const known = new Names(keysBehind(issue));
      const entries = new Map<string, Node>();
      for (const [written, value] of node.entries) {
        const key = known.find(written) ?? written;
        entries.set(node.entries.has(key) || entries.has(key) ? written : key, value);
      }
      return [...entries.keys()].every((key) => node.entries.has(key)) ? node : { ...node, entries };
    }
    const number = node.kind === 'scalar' && typeof node.value === 'string' ? parseDecimal(node.value) : undefined;
    if (number !== undefined && wantsNumber(issue)) return fromData(number, node.place);
    const words = new Names(choicesOf(issue).filter((choice) => typeof choice === 'string'));
    const word = node.kind === 'scalar' && typeof node.value === 'string' ? words.find(node.value) : undefined;
    return word === undefined || word === nameOf(node) ? node : fromData(word, node.place);
  };
  return issues.reduce((tree, issue) => changedAt(tree, pathOf(issue), (node) => respell(node, issue)), root);
}

/** A key that is put right shows what is under it, so this goes on until nothing changes. */
function parsedLoosely<Value>(schema: ZodType<Value>, node: Node): [Node, ZodSafeParseResult<Value>] {
  const result = parsed(schema, node);
  const next = result.success ? node : respelt(node, flatten(result.error.issues));
  return next === node ? [node, result] : parsedLoosely(schema, next);
}

export interface Subject {
  /** The keys that lead to the node, for messages. */
  path: Path;
  /** The build that it belongs to, which then begins each message. */
  owner?: string;
  /** Keys allowed at the top besides the schema's, which the caller has taken out. */
  otherKeys?: readonly string[];
}

function subjectText(root: Node, subject: Subject, path: Path): string {
  const parts = path.map((key, depth) => {
    if (typeof key === 'string') return key;
    return nameOf(childOf(nodeAt(root, path.slice(0, depth + 1)), 'name')) ?? key + 1;
  });
  const all = [...subject.path, ...parts];
  const last = all.at(-1);
  if (last === undefined) return subject.owner === undefined ? 'This' : 'The sheet';
  return typeof last === 'number' ? `Item ${last} of "${all.slice(0, -1).join('.')}"` : `"${all.join('.')}"`;
}

/** The keys that a schema refuses at the top of a map. */
export function refusedKeys(schema: ZodType, node: Node): string[] {
  return flatten(parsedLoosely(schema, node)[1].error?.issues ?? []).flatMap((issue) =>
    issue.code === 'unrecognized_keys' && issue.path.length === 0 ? issue.keys : [],
  );
}

/**
 * The node's value as the schema parses it, or nothing. If misspelt keys are its only fault they are reported, and
 * the value that was probably meant is returned, so that the caller can go on to find any other problems.
 */
export function validate<Value>(
  schema: ZodType<Value>,
  written: Node,
  subject: Subject,
  problems: Problems,
): Value | undefined {
  const first = schema.safeParse(toData(written));
  if (first.success) return first.data;
  const [node, result] = parsedLoosely(schema, written);
  if (result.success) return result.data;

  const owner = subject.owner === undefined ? '' : `${subject.owner}: `;
  const issues = flatten(result.error.issues);
  const misspelt = new Set<string>();
  let meant = node;
  for (const issue of issues) {
    if (issue.code !== 'unrecognized_keys') continue;
    const path = pathOf(issue);
    const own = keysBehind(issue);
    const known = path.length === 0 ? [...own, ...(subject.otherKeys ?? [])] : own;
    const within = subject.path.length + path.length > 0 ? ` in ${subjectText(node, subject, path)}` : '';
    for (const key of issue.keys) {
      const hint = known.length > 0 ? unknownKeyHint(key, known) : undefined;
      problems.error(
        placeAt(node, [...path, key]),
        `${owner}Unknown key "${key}"${within.replace('Item', 'item')}.`,
        hint,
      );
      const near = closest(key, own);
      misspelt.add(JSON.stringify([...path, near]));
      meant = changedAt(meant, path, (holder) => mended(holder, key, near));
    }
  }
  for (const issue of issues) {
    const path = pathOf(issue);
    if (issue.code === 'unrecognized_keys') continue;
    const value = nodeAt(node, path);
    if (!value && misspelt.has(JSON.stringify(path))) continue;
    const what = subjectText(node, subject, path);
    const ways = [...new Set(wanted(issue))];
    const place = placeAt(node, path);
    if (!issue.message.startsWith(UNWORDED) && !EXPECTED.test(issue.message)) {
      // A schema's own words are a whole sentence, or the rest of one that begins with the key.
      const whole = !/^\p{Ll}/u.test(issue.message);
      const words = whole ? `${what} is not right. ${issue.message}` : `${what} ${issue.message}`;
      problems.error(place, owner + sentence(words), value && hintFor(issue, value));
    } else if (!value) {
      problems.error(place, `${owner}${what} is missing.`, ways.length > 0 ? `Add it: ${either(ways)}.` : undefined);
    } else if (ways.length === 0) {
      problems.error(place, `${owner}${what} cannot be ${shown(value)}.`);
    } else {
      const sized = value.kind === 'list' && (issue.code === 'too_big' || issue.code === 'too_small');
      const found = sized ? `has ${value.items.length}` : `is ${shown(value)}`;
      problems.error(place, `${owner}${what} must be ${either(ways)}, but it ${found}.`, hintFor(issue, value));
    }
  }
  return meant === node ? undefined : schema.safeParse(toData(meant)).data;
}
