/** Builds and teams into the sides that can meet. */
import type { Member, Trainer } from '../../sim/battle.js';
import type { Words } from '../../sim/words.js';
import { Names } from '../find-name.js';
import { refuse, type Problems } from '../input-error.js';
import { grouped, LIMITS } from '../limits.js';
import { isNull, nameOf, shown, type MapNode, type Node } from '../parse/tree.js';
import type { Roster } from './builds.js';
import type { ResolvedBuild, Scenario } from './scenario.js';
import { unknownKeyHint } from './validate.js';

interface Bench {
  builds: string[];
  items: string[];
}

interface TeamContext {
  team: string;
  builds: Names;
  /** Nothing in a ruleset without items. */
  items: Names | undefined;
  problems: Problems;
  words?: Words;
}

export interface Sides {
  /** Those whose builds could all be resolved. */
  sides: Scenario['sides'];
  /** The names of all that are written. */
  teams: string[];
  builds: string[];
}

/** The known name that a node stands for. `kind` is what it should name, for the message. */
export function readName(node: Node, known: Names, kind: string, problems: Problems): string | undefined {
  const name = nameOf(node);
  if (name === undefined) {
    const hint = node.kind === 'map' ? 'Put a name that holds a colon in quotes.' : undefined;
    problems.error(node.place, `The name of the ${kind} belongs here, but this is ${shown(node)}.`, hint);
    return undefined;
  }
  const found = known.find(name);
  if (found === undefined) problems.error(node.place, `There is no ${kind} named "${name}".`, known.hint(name));
  return found;
}

function checkSize(node: Node): void {
  if (node.kind !== 'list' || node.items.length <= LIMITS.teamSize) return;
  refuse(node.place, `This list has ${grouped(node.items.length)} entries; the limit in a team is ${LIMITS.teamSize}.`);
}

function readNames(node: Node, known: Names, kind: string, problems: Problems): string[] {
  checkSize(node);
  return (node.kind === 'list' ? node.items : [node]).flatMap((item) => readName(item, known, kind, problems) ?? []);
}

function checkKeys(node: MapNode, known: string[], { team, problems, words }: TeamContext): boolean {
  const unknown = [...node.entries].filter(([key]) => !known.includes(key));
  for (const [key, value] of unknown) {
    const misplaced = key === 'items' || key === 'bench';
    const hint = misplaced
      ? `Write ${words ? 'each player' : 'a trainer'} inside "together" as { bench: [A], items: [Potion] }.`
      : undefined;
    problems.error(value.place, `${team}: Unknown key "${key}".`, hint ?? unknownKeyHint(key, known));
  }
  return unknown.length === 0;
}

function readBench(node: Node, keys: string[], context: TeamContext): Bench {
  const { team, problems } = context;
  const spelt = node.kind !== 'map' || checkKeys(node, keys, context);
  const members = node.kind === 'map' ? node.entries.get('bench') : node;
  const bag = node.kind === 'map' ? node.entries.get('items') : undefined;
  const empty = !members || isNull(members) || (members.kind === 'list' && members.items.length === 0);
  if (empty && spelt)
    problems.error(
      node.place,
      `${team}: A ${context.words ? 'team' : 'trainer'} needs at least one build.`,
      'List them as [A, B].',
    );
  if (bag && !context.items) problems.error(bag.place, `${team}: This ruleset has no items.`, 'Remove "items".');
  return {
    builds: empty ? [] : readNames(members, context.builds, 'build', problems),
    items: bag && context.items ? readNames(bag, context.items, 'item', problems) : [],
  };
}

function readTeam(node: Node, context: TeamContext): Bench[] {
  const together = node.kind === 'map' ? node.entries.get('together') : undefined;
  if (node.kind !== 'map' || !together) return [readBench(node, ['together', 'bench', 'items'], context)];
  checkKeys(node, ['together'], context);
  checkSize(together);
  if (together.kind === 'list' && together.items.length > 0) {
    return together.items.map((item) => readBench(item, ['bench', 'items'], context));
  }
  const message = `${context.team}: "together" must list the builds that are in play at once.`;
  context.problems.error(together.place, message, 'Write it like [A, [B, C], A].');
  return [];
}

function trainersOf(benches: Bench[], entries: Map<string, ResolvedBuild>): Trainer[] {
  // A repeat must not take the name of a build that is really called "Grunt 2".
  const taken = new Set(benches.flatMap((bench) => bench.builds));
  const copies = new Map<string, number>();
  const member = ({ name: first, build, tactics }: ResolvedBuild): Member => {
    let copy = (copies.get(first) ?? 0) + 1;
    while (copy > 1 && taken.has(`${first} ${copy}`)) copy++;
    copies.set(first, copy);
    const name = copy === 1 ? first : `${first} ${copy}`;
    taken.add(name);
    return { name, build, tactics };
  };
  return benches.map(({ builds, items }) => ({
    members: builds.flatMap((name) => entries.get(name) ?? []).map(member),
    items,
  }));
}

export function readSides(
  root: MapNode,
  roster: Roster,
  itemNames: string[] | undefined,
  problems: Problems,
  words?: Words,
): Sides {
  const sides: Scenario['sides'] = new Map();
  const add = (name: string, benches: Bench[]): void => {
    const builds = benches.flatMap((bench) => bench.builds);
    if (!builds.every((build) => roster.entries.has(build))) return;
    sides.set(name, { builds, side: { name, trainers: trainersOf(benches, roster.entries) } });
  };
  const builds = [...roster.sheets.entries.keys()];
  for (const name of builds) add(name, [{ builds: [name], items: [] }]);

  const node = root.entries.get('teams');
  if (node && node.kind !== 'map') {
    const message = `"teams" must be a block of names with their builds, but it is ${shown(node)}.`;
    problems.error(node.place, message, 'Write each team on an indented line of its own, as "Party: [A, B]".');
  }
  const teams = node?.kind === 'map' ? [...node.entries] : [];
  if (node && teams.length > LIMITS.teams) {
    refuse(node.place, `There are ${grouped(teams.length)} teams; the limit is ${grouped(LIMITS.teams)}.`);
  }
  const known = { builds: new Names(builds), items: itemNames && new Names(itemNames), problems, words };
  for (const [team, value] of teams) {
    const before = problems.count;
    if (roster.sheets.entries.has(team)) {
      problems.error(value.place, `"${team}" is the name of both a team and a build.`, 'Rename one of them.');
    }
    const benches = readTeam(value, { ...known, team });
    if (problems.count === before) add(team, benches);
  }
  return { sides, builds, teams: teams.map(([team]) => team) };
}
