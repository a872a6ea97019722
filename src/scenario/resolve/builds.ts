/** Sheets into builds, with their bills and tactics. */
import type { Tactics } from '../../sim/battle.js';
import { isOverBudget, type Bill, type DataFolder, type Problem, type Ruleset } from '../../sim/ruleset.js';
import type { Place, Problems, Located } from '../input-error.js';
import { grouped, LIMITS } from '../limits.js';
import { fromData, mapNode, placeAt, withEntry, shown, type MapNode, type Node } from '../parse/tree.js';
import { splitCost } from './cost.js';
import { Digest } from './digest.js';
import { isImported } from './generation.js';
import { fittedToDex } from './imported-sheet.js';
import { isLevelless, said, withLevel, withoutUnknowns } from './leniency.js';
import { withOwnKeys } from './own-keys.js';
import { withPrintedChart } from './printed-chart.js';
import { refitBuild } from './refit.js';
import type { ResolvedBuild } from './scenario.js';
import type { Settings } from './settings.js';
import { matchOptions, readTactics } from './tactics.js';
import { UnusedKeys } from './unused-keys.js';
import { refusedKeys, validate } from './validate.js';

export interface BuildContext {
  ruleset: Ruleset;
  rules: unknown;
  data?: DataFolder;
  overBudget: Settings['overBudget'];
  /** What becomes of a thing that the rulebook forbids. */
  illegal: 'refuse' | 'list';
  /** For whoever is given none, if it is not `greedy`. */
  style?: Tactics['style'];
  problems: Problems;
}

export interface Roster {
  /** The builds that could be resolved. */
  entries: Map<string, ResolvedBuild>;
  /** Every build as it is written, less any keys left over from another ruleset. */
  sheets: MapNode;
  /** The scenario's own. */
  tactics: Tactics;
  digest: Digest;
}

function withoutCarriedKeys(name: string, sheet: MapNode, { ruleset, problems }: BuildContext): MapNode {
  if (![...sheet.entries.values()].some((value) => value.carried)) return sheet;
  const ignored = refusedKeys(ruleset.sheet, sheet).filter(
    (key) => key !== 'tactics' && sheet.entries.get(key)?.carried,
  );
  if (ignored.length === 0) return sheet;
  problems.warn(sheet.place, `${name}: ${ruleset.id} ignores ${ignored.map((key) => `"${key}"`).join(', ')}.`);
  return ignored.reduce((rest, key) => withEntry(rest, key, undefined), sheet);
}

export function overspent(name: string, bill: Bill, place: Place, listing: boolean): Located | undefined {
  const { total, budget } = bill;
  if (budget === null || !isOverBudget(bill)) return undefined;
  const over = grouped(total - budget);
  const where = listing ? '' : ' "evenmatch cost" shows the bill.';
  return {
    ...place,
    message: `${name} costs ${grouped(total)} points, which is ${over} over its budget of ${grouped(budget)}.`,
    hint: `Spend ${over} less, raise its "budget", or add "overBudget: allow" to the scenario.${where}`,
  };
}

function readBuild(
  name: string,
  node: MapNode,
  context: BuildContext,
  warnings: Problem[],
): Omit<ResolvedBuild, 'tactics'> | undefined {
  const { ruleset, rules, problems } = context;
  const subject = { path: [], owner: name, otherKeys: ['tactics'] };
  const sheet = validate(ruleset.sheet, withEntry(node, 'tactics', undefined), subject, problems);
  if (sheet === undefined) return undefined;

  const illegal: Located[] = [];
  let understood = true;
  const report = (problem: Problem): void => {
    const { severity, path, hint } = problem;
    const [place, message] = [placeAt(node, path), said(name, problem.message)];
    if (severity === 'warning') warnings.push(problem);
    if (severity === 'warning') problems.warn(place, message, hint);
    else if (severity === 'illegal') illegal.push({ ...place, message, ...(hint ? { hint } : {}) });
    else problems.error(place, message, hint);
    if (severity === 'error') understood = false;
  };
  const resolved = ruleset.resolve(name, sheet, { rules, data: context.data, report });
  if (resolved === undefined && understood) problems.error(node.place, `${name}: The sheet cannot be understood.`);
  const written = understood ? resolved : undefined;
  const refitted =
    written !== undefined && context.overBudget === 'refit'
      ? refitBuild({ name, sheet, build: written, legal: illegal.length === 0 }, context)
      : undefined;
  if (refitted?.build !== undefined) illegal.length = 0;
  else if (refitted && illegal.length === 0)
    problems.warn(node.place, `${name} cannot be refitted to the house prices, so it plays as written.`);
  if (refitted?.trimmed) problems.warn(node.place, `${name} is refitted to the house rules: ${refitted.trimmed}.`);
  const build = refitted?.build ?? written;

  const bill = build === undefined ? null : (ruleset.bill?.(build, rules) ?? null);
  const listing = context.illegal === 'list';
  const over = bill && context.overBudget !== 'allow' && overspent(name, refitted?.before ?? bill, node.place, listing);
  if (over) illegal.push(over);
  if (!listing) for (const { message, hint, ...place } of illegal.splice(0)) problems.error(place, message, hint);
  return build === undefined ? undefined : { name, sheet, build, bill, illegal };
}

function sheetsOf(root: MapNode, problems: Problems): MapNode {
  const node: Node = root.entries.get('builds') ?? mapNode(root.place);
  if (node.kind !== 'map') {
    const hint = 'Write each build on an indented line of its own, as "Name: { ... }", with no dash before it.';
    problems.error(node.place, `"builds" must be a block of names with their sheets, but it is ${shown(node)}.`, hint);
  } else if (node.entries.size > LIMITS.builds) {
    problems.error(
      node.place,
      `There are ${grouped(node.entries.size)} builds; the limit is ${grouped(LIMITS.builds)}.`,
    );
  } else return node;
  return mapNode(node.place);
}

export function readBuilds(root: MapNode, context: BuildContext): Roster {
  const { ruleset, rules, problems } = context;
  const written = sheetsOf(root, problems);
  const sheets = new Map(written.entries);
  const optionsOf = (build: unknown): string[] => [
    ...ruleset.optionNames(build, rules),
    ...(ruleset.itemNames?.(rules) ?? []),
  ];
  const shared = root.entries.get('tactics');
  const usual: Tactics = { style: context.style ?? 'greedy', always: [], never: [] };
  let tactics = shared ? readTactics(shared, usual, undefined, problems) : usual;

  const entries = new Map<string, ResolvedBuild>();
  const followers: ResolvedBuild[] = [];
  const [unused, digest] = [new UnusedKeys(ruleset), new Digest()];
  for (const [name, node] of written.entries) {
    if (name.trim() === '') problems.error(node.place, 'A build needs a name.');
    if (node.kind !== 'map') {
      const hint =
        node.kind === 'scalar' && !ruleset.words ? `Did you mean "${name}: { species: ${node.text} }"?` : undefined;
      problems.error(node.place, `${name}: A sheet must be a block of keys, but this is ${shown(node)}.`, hint);
      continue;
    }
    const fitted = withLevel(fittedToDex(name, withOwnKeys(node, ruleset), context), root);
    if (isLevelless(fitted, context)) {
      const hint = 'Add a "Level" column, or give them all one: "level: 50" in a scenario, or `set` level=50.';
      problems.error(node.place, `${name} has no level.`, hint);
      continue;
    }
    const { rest, cost } = splitCost(name, fitted, ruleset, problems);
    const costed = (each: MapNode): MapNode =>
      cost === undefined ? each : withEntry(each, 'cost', fromData(cost, node.place));
    const known = withoutCarriedKeys(name, unused.strip(name, withPrintedChart(name, rest, context)), context);
    const sheet = withoutUnknowns(name, known, context);
    sheets.set(name, costed(sheet));
    const ownNode = sheet.entries.get('tactics');
    const own = ownNode && readTactics(ownNode, tactics, name, problems);
    const warnings: Problem[] = [];
    const read = readBuild(name, sheet, context, warnings);
    if (!read) continue;
    if (isImported(node)) digest.add(rest, { sheet, warnings, options: ruleset.optionNames(read.build, rules) });
    if (context.data && ruleset.market) {
      const folded = fromData(ruleset.market.toSheet(read.build, rules), node.place) as MapNode;
      sheets.set(name, costed(withEntry(folded, 'tactics', ownNode)));
    }
    const entry = {
      ...read,
      ...(cost !== undefined && { cost }),
      tactics: own ? matchOptions(own, ownNode, () => optionsOf(read.build), name, problems) : tactics,
    };
    entries.set(name, entry);
    if (!own) followers.push(entry);
  }
  unused.warn(problems);

  // A build that failed might have had the name, so the lists are checked only when none did.
  if (shared && entries.size === written.entries.size && followers.length > 0) {
    const options = (): string[] => followers.flatMap((entry) => optionsOf(entry.build));
    tactics = matchOptions(tactics, shared, options, undefined, problems);
    for (const entry of followers) entry.tactics = tactics;
  }
  return { entries, sheets: mapNode(written.place, sheets), tactics, digest };
}
