/** A game file as a ruleset, or every fault in it with its line. */
import { basename, dirname, isAbsolute, join } from 'pathe';
import { checkGame } from '../../rulesets/game/file/check.js';
import { gameFile, type GameFile } from '../../rulesets/game/file/schema.js';
import { gameRuleset } from '../../rulesets/game/index.js';
import type { Path, Ruleset } from '../../sim/ruleset.js';
import { Problems, refuse, type Place } from '../input-error.js';
import { decode, readBytes } from '../parse/read-text.js';
import type { Reader } from '../parse/reader.js';
import { childOf, withEntry, type Node } from '../parse/tree.js';
import { parseTree } from '../parse/yaml-tree.js';
import { Names } from '../find-name.js';
import { validate } from './validate.js';

const MOST_KEPT = 20;
const MOST_PRUNINGS = 4;

/** By file and text, as a sweep resolves its scenario many times. */
const known = new Map<string, Ruleset>();

/** As `placeAt`, but a key may be written another way than the schema spells it. */
function placeOf(node: Node, [key, ...rest]: Path): Place {
  const written =
    node.kind === 'map' && key !== undefined ? new Names([...node.entries.keys()]).find(String(key)) : key;
  const child = written === undefined ? undefined : (childOf(node, key) ?? childOf(node, written));
  return child ? placeOf(child, rest) : node.place;
}

/** Without the keys that stand at these places. */
function pruned(node: Node, faulty: readonly Place[]): Node {
  const sound = ({ place }: Node): boolean =>
    !faulty.some(({ line, column }) => line === place.line && column === place.column);
  if (node.kind === 'list') return { ...node, items: node.items.filter(sound).map((item) => pruned(item, faulty)) };
  if (node.kind === 'scalar') return node;
  return [...node.entries].reduce(
    (map, [key, value]) => withEntry(map, key, sound(value) ? pruned(value, faulty) : undefined),
    node,
  );
}

/** What is left of a file without its faulty values, so that its names and formulas can be checked in the same go. */
function soundPart(root: Node, problems: Problems): GameFile | undefined {
  let [node, found] = [root, problems];
  for (let tries = 0; tries < MOST_PRUNINGS; tries++) {
    const file = validate(gameFile, node, { path: [] }, found);
    if (file) return file;
    node = pruned(node, found.toError().problems);
    found = new Problems();
  }
  return undefined;
}

export function readGame(text: string, file: string): Ruleset {
  const root = parseTree(text, file);
  const hint = '"evenmatch init d20" writes one to start from.';
  if (root.kind !== 'map') refuse(root.place, 'This is not a game, which is made of "key: value" lines.', hint);
  if (root.entries.has('ruleset') || root.entries.has('builds'))
    refuse(root.place, 'This is a scenario, where a game belongs.', 'To build on a scenario, name it under "extends".');
  const problems = new Problems();
  const written = soundPart(root, problems);
  const checked = written && checkGame(written, problems.count > 0);
  for (const fault of checked?.problems ?? []) problems.error(placeOf(root, fault.path), fault.message, fault.hint);
  if (!checked || problems.count > 0) throw problems.toError();
  return gameRuleset(checked.design, `./${basename(file)}`) as Ruleset;
}

/** The path is from the file that names it or, for an option or an object, from the working directory. */
export function findGame(name: string, place: Place, { files }: Reader): Ruleset {
  const file = isAbsolute(name) ? name : join(files.kindOf(place.file) === 'file' ? dirname(place.file) : '.', name);
  if (files.kindOf(file) !== 'file')
    refuse(place, `There is no game file "${name}".`, 'The path is from the file that names it.');
  const text = decode(readBytes(file, files, place), file);
  const key = `${file}\n${text}`;
  const ruleset = known.get(key) ?? readGame(text, file);
  if (known.size >= MOST_KEPT) known.clear();
  known.set(key, ruleset);
  return ruleset;
}
