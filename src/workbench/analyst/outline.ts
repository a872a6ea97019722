/** All that the page needs to draw a scenario's forms, even one that cannot be played. */
import { z } from 'zod';
import { listSettings, type RuleListing } from '../../analysis/rules/rules.js';
import type { Host } from '../../commands/host.js';
import type { Overrides } from '../../scenario/import/overrides.js';
import { readSource, type Source } from '../../scenario/import/source.js';
import { placeText, Problems, type Located } from '../../scenario/input-error.js';
import { childOf, entriesOf, mapNode, nameOf, toData, type Node } from '../../scenario/parse/tree.js';
import { readBuilds } from '../../scenario/resolve/builds.js';
import { openData } from '../../scenario/resolve/data-folder.js';
import { withGeneration } from '../../scenario/resolve/generation.js';
import { loadSource } from '../../scenario/resolve/load.js';
import { withRoster } from '../../scenario/resolve/roster.js';
import { findRuleset } from '../../scenario/resolve/ruleset.js';
import type { ResolvedBuild, Scenario } from '../../scenario/resolve/scenario.js';
import { validate } from '../../scenario/resolve/validate.js';
import { isOverBudget, type Bill, type Path, type Ruleset } from '../../sim/ruleset.js';
import type { Words } from '../../sim/words.js';
import { remarkOf, type Remark } from './remarks.js';

/** The part of JSON Schema that a form is made from. */
export interface Shape {
  type?: string | string[];
  description?: string;
  default?: unknown;
  enum?: unknown[];
  properties?: Record<string, Shape>;
  additionalProperties?: Shape | boolean;
  propertyNames?: Shape;
  items?: Shape;
  anyOf?: Shape[];
}

export interface RulesetOutline {
  id: string;
  title: string;
  credit: string;
  words?: Words;
  sheet: Shape;
  completions: Record<string, readonly string[]>;
  settings: RuleListing[];
  items: string[];
  /** Whether builds can be searched for, and whether their purchases have prices. */
  searchable: boolean;
  priced: boolean;
}

export interface BuildOutline {
  name: string;
  /** These are missing while its sheet cannot be understood. */
  lines?: string[];
  bill?: Bill | null;
  /** Its sheet with what was left out filled in. */
  filled?: Record<string, unknown>;
  /** For a sheet whose points the ruleset spends: the same build with that done. */
  spent?: Record<string, unknown>;
}

export interface Outline {
  remarks: Remark[];
  /** With all that it extends and imports. Missing if the text cannot be read. */
  data?: Record<string, unknown>;
  /** What it extends and imports, alone. */
  beneath?: unknown;
  ruleset?: RulesetOutline;
  builds: BuildOutline[];
  teams: string[];
  /** Empty unless it can be played. */
  matchups: [a: string, b: string][];
  /** What every command is given. An edit that overspends should still show what it does. */
  leniency: Overrides;
}

/** The outermost value at each place. */
function pathsIn(node: Node, path: Path = [], paths = new Map<string, Path>()): Map<string, Path> {
  if (path.length > 0 && !paths.has(placeText(node.place))) paths.set(placeText(node.place), path);
  const children = node.kind === 'map' ? node.entries : node.kind === 'list' ? node.items.entries() : [];
  for (const [key, child] of children) pathsIn(child, [...path, key], paths);
  return paths;
}

function outlineOfRuleset(ruleset: Ruleset, rules: unknown): RulesetOutline {
  const { id, title, credit, words, market } = ruleset;
  return {
    ...{ id, title, credit, words },
    sheet: z.toJSONSchema(ruleset.sheet, { io: 'input', unrepresentable: 'any' }) as Shape,
    completions: ruleset.completions?.(rules) ?? {},
    settings: [...listSettings(ruleset, 'field'), ...listSettings(ruleset, 'rules')],
    items: ruleset.itemNames?.(rules) ?? [],
    searchable: market !== undefined,
    priced: market?.prices !== undefined,
  };
}

/** Its problems are dropped, as loading the whole scenario tells them. */
async function sheetsOf(
  source: Source,
): Promise<{ outline: RulesetOutline; builds: Map<string, ResolvedBuild>; ruleset: Ruleset; rules: unknown }> {
  const { root, reader } = source;
  const problems = new Problems();
  const named = root.entries.get('ruleset');
  const ruleset = withRoster(await findRuleset(nameOf(named) ?? '', (named ?? root).place, reader), root);
  const written = withGeneration(root, ruleset, problems).entries.get('rules') ?? mapNode(root.place);
  const rules = validate(ruleset.rules, written, { path: ['rules'] }, problems) ?? ruleset.rules.parse({});
  const overBudget = nameOf(root.entries.get('overBudget')) === 'refit' ? 'refit' : 'allow';
  const data = problems.attempt(() => openData(source, ruleset, problems));
  const roster = problems.attempt(() =>
    readBuilds(root, { ruleset, rules, data, overBudget, illegal: 'list', problems }),
  );
  return { outline: outlineOfRuleset(ruleset, rules), builds: roster?.entries ?? new Map(), ruleset, rules };
}

export async function outlineOf(file: string, host: Host): Promise<{ outline: Outline; scenario?: Scenario }> {
  const problems = new Problems();
  const source = problems.attempt(() => readSource(file, host));
  const sheets = source && (await sheetsOf(source).catch((error: unknown) => new Problems().keep(error)));
  const over = [...(sheets?.builds.values() ?? [])].some(({ bill }) => bill && isOverBudget(bill));
  const leniency = over && !source?.root.entries.has('overBudget') ? { set: { overBudget: 'allow' } } : {};
  const written = entriesOf(childOf(source?.root, 'builds'));
  const purpose = written.length === 0 && sheets?.ruleset.market ? 'market' : 'play';
  const scenario =
    source && (await loadSource(source, { ...leniency, purpose }).catch((error: unknown) => problems.keep(error)));

  const paths = source ? pathsIn(source.root) : new Map<string, Path>();
  const remark = (severity: Remark['severity']) => (problem: Located) => ({
    ...remarkOf(problem, severity),
    path: paths.get(placeText(problem)),
  });
  const { problems: errors, warnings } = problems.toError();
  const builds = written.map(([name]): BuildOutline => {
    const resolved = sheets?.builds.get(name);
    if (!sheets || !resolved) return { name };
    const { ruleset, rules } = sheets;
    const { build, bill, sheet } = resolved;
    const short = ruleset.market?.toSheet(build, rules);
    const [filled, spent] = [
      ruleset.fullSheet?.(build, rules) ?? short,
      ruleset.spendsByRule?.(sheet) ? short : undefined,
    ];
    return { name, bill, filled, spent, lines: ruleset.profile(build, rules).lines };
  });
  const outline: Outline = {
    remarks: [...errors.map(remark('error')), ...(scenario?.warnings ?? warnings).map(remark('warning'))],
    data: source && toData(source.root),
    beneath: source?.beneath && toData(source.beneath),
    ruleset: sheets?.outline,
    builds,
    teams: entriesOf(childOf(source?.root, 'teams')).map(([name]) => name),
    matchups: scenario?.matchups.map(({ sides: [a, b] }) => [a.name, b.name]) ?? [],
    leniency,
  };
  return { outline, scenario };
}
