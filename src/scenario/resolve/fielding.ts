/** The builds that a change of rules or of ruleset leaves unplayable, and the scenario without them. */
import { dequal } from 'dequal';
import type { Source } from '../import/source.js';
import { InputError, Problems } from '../input-error.js';
import { childOf, fromData, mapNode, nameOf, toData, withEntry, type MapNode, type Node } from '../parse/tree.js';
import { readBuilds, type BuildContext } from './builds.js';
import { openData } from './data-folder.js';
import { readPairs } from './matchups.js';
import { findRuleset } from './ruleset.js';
import { readSides } from './teams.js';
import { validate } from './validate.js';

export interface Unfielded {
  build: string;
  /** As sentences. */
  reason: string;
}

function objection(name: string, sheet: Node, context: Omit<BuildContext, 'problems'>): string | undefined {
  const problems = new Problems();
  const alone = mapNode(sheet.place, [['builds', mapNode(sheet.place, [[name, sheet]])]]);
  problems.attempt(() => readBuilds(alone, { ...context, problems }));
  if (problems.count === 0) return undefined;
  const causes = problems.toError().problems.map(({ message }) => message);
  return causes.map((cause) => (cause.startsWith(`${name}: `) ? cause.slice(name.length + 2) : cause)).join(' ');
}

/** Nothing if no build is to blame, or if the fault is in a sheet that the change itself wrote to. */
export async function leaveOutUnfielded(
  base: MapNode,
  source: Source,
  chosen: readonly string[],
): Promise<{ root: MapNode; unfielded: Unfielded[] } | undefined> {
  const [{ root, reader }, problems] = [source, new Problems()];
  const [named, builds] = [root.entries.get('ruleset'), root.entries.get('builds')];
  const id = nameOf(named);
  if (!named || id === undefined || builds?.kind !== 'map') return undefined;
  const ruleset = await findRuleset(id, named.place, reader);
  const rules = validate(ruleset.rules, root.entries.get('rules') ?? mapNode(root.place), { path: [] }, problems);
  if (rules === undefined) return undefined;
  const data = openData(source, ruleset, problems);
  const context = { ruleset, rules, data, overBudget: 'allow', illegal: 'refuse' } as const;

  const unfielded: Unfielded[] = [];
  for (const [build, sheet] of builds.entries) {
    const reason = objection(build, sheet, context);
    if (reason === undefined) continue;
    const was = childOf(base.entries.get('builds'), build);
    if (was && dequal(toData(was), toData(sheet))) unfielded.push({ build, reason });
  }
  if (unfielded.length === 0) return undefined;

  const out = new Set(unfielded.map(({ build }) => build));
  const roster = readBuilds(root, { ...context, problems: new Problems() });
  for (const build of out) roster.entries.delete(build);
  const sides = readSides(root, roster, ruleset.itemNames?.(rules), problems);
  const pairs = readPairs(root, sides, chosen, problems).filter(({ a, b }) => sides.sides.has(a) && sides.sides.has(b));
  problems.throwIfAny();
  if (pairs.length === 0) {
    throw new InputError([
      { ...named.place, message: `No matchup is left that ${ruleset.id} can play.` },
      ...unfielded.map(({ build, reason }) => ({
        ...(builds.entries.get(build) ?? builds).place,
        message: `${build}: ${reason}`,
      })),
    ]);
  }
  const keeping = (node: Node | undefined, keep: (name: string) => boolean): Node | undefined =>
    node?.kind === 'map' ? { ...node, entries: new Map([...node.entries].filter(([name]) => keep(name))) } : node;
  const teams = keeping(root.entries.get('teams'), (team) => sides.sides.has(team));
  const matchups = pairs.map(({ a, b }) => [a, b]);
  let rest = withEntry(root, 'matchups', fromData(matchups, (root.entries.get('matchups') ?? builds).place));
  rest = withEntry(rest, 'teams', teams);
  return {
    root: withEntry(
      rest,
      'builds',
      keeping(builds, (build) => !out.has(build)),
    ),
    unfielded,
  };
}
