/** Who meets whom, by name. */
import { Names } from '../find-name.js';
import { atOption, type Place, type Problems } from '../input-error.js';
import { grouped, LIMITS } from '../limits.js';
import { fromData, nameOf, shown, type MapNode, type Node } from '../parse/tree.js';
import { readName, type Sides } from './teams.js';

export interface Pair {
  a: string;
  b: string;
  place: Place;
}

const KIND = 'build or team';
const keyOf = (a: string, b: string): string => JSON.stringify([a, b]);

/** The two sides of "A vs B". A name may itself hold "vs", so every cut is tried. */
function readVersus(text: string, place: Place, known: Names, problems: Problems): Pair | undefined {
  const cuts = [...text.matchAll(/\s(?:vs?\.?|versus)(?=\s)/gi)].map((cut) =>
    [text.slice(0, cut.index), text.slice(cut.index + cut[0].length)].map((name) => name.trim()),
  );
  const names = cuts.find((cut) => cut.every((name) => known.find(name) !== undefined)) ?? cuts.at(0);
  if (!names) {
    problems.error(place, `"${text}" does not name two sides.`, 'Write it as "A vs B", in quotes.');
    return undefined;
  }
  return readPair(fromData(names, place), known, problems);
}

export function readPair(node: Node, known: Names, problems: Problems): Pair | undefined {
  const text = nameOf(node);
  if (text !== undefined && /\s(vs?\.?|versus)\s/i.test(text)) return readVersus(text, node.place, known, problems);
  if (node.kind !== 'list' || node.items.length !== 2) {
    const found = node.kind === 'list' ? `has ${node.items.length}` : `is ${shown(node)}`;
    const hint = 'Write each on a line of its own as "- [A, B]". Put several on one side by naming them under "teams".';
    problems.error(node.place, `A matchup must be a pair of names, but this ${found}.`, hint);
    return undefined;
  }
  const [a, b] = node.items.map((item) => readName(item, known, KIND, problems));
  return a === undefined || b === undefined ? undefined : { a, b, place: node.place };
}

function listedPairs(node: Node, known: Names, problems: Problems): Pair[] {
  if (node.kind !== 'list' || node.items.length === 0) {
    const hint = 'Write each on a line of its own as "- [A, B]", or leave "matchups" out to play every pair.';
    problems.error(node.place, '"matchups" must list at least one pair.', hint);
    return [];
  }
  const pairs = new Map<string, Pair>();
  for (const item of node.items) {
    const pair = readPair(item, known, problems);
    if (!pair) continue;
    const key = keyOf(pair.a, pair.b);
    if (pairs.has(key)) problems.warn(pair.place, `${pair.a} vs ${pair.b} is listed twice, and is played once.`);
    else pairs.set(key, pair);
  }
  return [...pairs.values()];
}

function everyPair(root: MapNode, { teams, builds }: Sides, problems: Problems): Pair[] {
  const [key, names] = teams.length > 0 ? ['teams', teams] : ['builds', builds];
  const { place } = root.entries.get(key) ?? root;
  if (names.length !== 1) return names.flatMap((a, index) => names.slice(index + 1).map((b) => ({ a, b, place })));
  if (teams.length === 1) {
    const hint = 'To have it meet a build, list the pair under "matchups".';
    problems.warn(place, `${teams[0]} is the only team, so it plays itself.`, hint);
  }
  return [{ a: names[0], b: names[0], place }];
}

/**
 * The scenario's matchups, or only those `chosen` as "A vs B". A chosen pair takes the order that the scenario gives
 * it, since the order decides the dice; it may also be one that the scenario does not list.
 */
export function readPairs(root: MapNode, sides: Sides, chosen: readonly string[], problems: Problems): Pair[] {
  const known = new Names([...sides.builds, ...sides.teams]);
  const node = root.entries.get('matchups');
  const pairs = node ? listedPairs(node, known, problems) : everyPair(root, sides, problems);
  if (chosen.length === 0) {
    if (pairs.length <= LIMITS.matchups) return pairs;
    const message = `There are ${grouped(pairs.length)} matchups; the limit is ${grouped(LIMITS.matchups)}.`;
    problems.error(node?.place ?? pairs[0].place, message, 'List those that matter under "matchups".');
    return [];
  }
  const picked = new Map<string, Pair>();
  for (const text of chosen) {
    const asked = readVersus(text, atOption('matchup'), known, problems);
    if (!asked) continue;
    const pair =
      pairs.find(({ a, b }) => a === asked.a && b === asked.b) ??
      pairs.find(({ a, b }) => a === asked.b && b === asked.a) ??
      asked;
    picked.set(keyOf(pair.a, pair.b), pair);
  }
  return [...picked.values()];
}
