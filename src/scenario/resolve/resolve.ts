/** A source is checked against its ruleset and becomes a scenario. */
import { RULESET_IDS } from '../../rulesets/registry.js';
import type { Setup } from '../../sim/battle.js';
import type { Ruleset } from '../../sim/ruleset.js';
import type { StyleName } from '../../sim/styles/index.js';
import { applyOverrides, type Overrides } from '../import/overrides.js';
import type { Source } from '../import/source.js';
import { InputError, Problems, refuse } from '../input-error.js';
import { childOf, mapNode, placeAt, toData, withEntry, nameOf, type MapNode } from '../parse/tree.js';
import { readBuilds } from './builds.js';
import { readChecks } from './checks.js';
import { openData } from './data-folder.js';
import { gathered, importedFiles } from './digest.js';
import { readFights } from './fights.js';
import { withGeneration } from './generation.js';
import { readPairs, type Pair } from './matchups.js';
import { checkClasses, readPricing } from './pricing.js';
import { readPopulation } from './population.js';
import { rehearsalOf, rehearsalWarnings } from './rehearsal.js';
import { withRoster } from './roster.js';
import { findRuleset } from './ruleset.js';
import type { Scenario } from './scenario.js';
import { reversedMatchups } from './seats.js';
import { readSettings, withRoundsFor, type Defaults, type Settings } from './settings.js';
import { readSides, type Sides } from './teams.js';
import { validate } from './validate.js';

export interface ResolveOptions {
  /**
   * For `cost`, illegal builds are listed in their entries instead of refused, and no matchups are set up. For
   * `market`, a command that makes up builds, the scenario needs none, and only the matchups that it lists are set up.
   */
  purpose?: 'play' | 'cost' | 'market';
  defaults?: Defaults;
  /** Only these, each as "A vs B". */
  matchups?: readonly string[];
}

function checkSetup(setup: Setup, pair: Pair, root: MapNode, ruleset: Ruleset, problems: Problems): void {
  for (const { severity, path, message, hint } of ruleset.checkSetup?.(setup) ?? []) {
    const place = path.length > 0 && childOf(root, path[0]) ? placeAt(root, path) : pair.place;
    problems[severity === 'warning' ? 'warn' : 'error'](place, message, hint);
  }
}

/** Whether an object would keep these keys in this order. It moves any like `151` to the front. */
function keepsOrder(names: string[]): boolean {
  return Object.keys(Object.fromEntries(names.map((name) => [name, 0]))).every((name, at) => name === names[at]);
}

/** The settings come first and in one form, so that it makes no difference whether a file or a flag gave them. */
function documentOf(root: MapNode, ruleset: Ruleset, settings: Settings, pairs?: Pair[]): Record<string, unknown> {
  const { title, seed, battles, precision, maxRounds } = settings;
  const written = toData(root);
  if (pairs) written.matchups = pairs.map(({ a, b }) => [a, b]);
  const rest = [
    'overBudget',
    'tactics',
    'rules',
    'field',
    'pricing',
    'builds',
    'teams',
    'matchups',
    'campaign',
    'checks',
    'tolerance',
    'fights',
    'population',
  ];
  return {
    title,
    ruleset: ruleset.id,
    seed,
    ...(precision === null ? { battles } : { precision }),
    maxRounds,
    ...Object.fromEntries(rest.filter((key) => key in written).map((key) => [key, written[key]])),
  };
}

function needsPairs(root: MapNode, { builds, teams }: Sides, options: ResolveOptions): boolean {
  if (options.matchups?.length || root.entries.has('matchups')) return true;
  return !keepsOrder(teams.length > 0 ? teams : builds);
}

/** Throws an `InputError` with all that is wrong, including whatever `problems` already holds. */
export function resolveScenario(
  source: Source,
  game: Ruleset,
  options: ResolveOptions = {},
  problems = new Problems(),
  style?: StyleName,
): Scenario {
  const root = withGeneration(source.root, game, problems);
  const ruleset = withRoster(game, root);
  const forCost = options.purpose === 'cost';
  const stated = readSettings(root, problems, options.defaults);
  const [ownRules, field] = (['rules', 'field'] as const).map((key) =>
    validate(ruleset[key], root.entries.get(key) ?? mapNode(root.place), { path: [key] }, problems),
  );
  // With faulty house rules the sheets can still be read by the rulebook, but there is no saying what is legal.
  const rules = ownRules ?? ruleset.rules.parse({});
  const illegal = forCost || ownRules === undefined ? 'list' : 'refuse';
  const data = openData(source, ruleset, problems);
  const roster = readBuilds(root, { ruleset, rules, data, overBudget: stated.overBudget, illegal, style, problems });
  const pricing = readPricing(root, ruleset, problems);
  if (options.purpose === 'market') checkClasses(root, ruleset, rules, pricing, problems);
  const population = readPopulation(root.entries.get('population'), problems);
  const fights = readFights(root, problems);
  if (roster.sheets.entries.size === 0 && options.purpose !== 'market') {
    const hint = `Add some under "builds". "evenmatch init ${ruleset.id}" writes a scenario that shows how.`;
    if (problems.count === 0) problems.error(roster.sheets.place, 'This scenario has no builds.', hint);
    throw problems.toError();
  }

  const sides = readSides(root, roster, ruleset.itemNames?.(rules), problems, ruleset.words);
  const everySide = [...sides.sides.values()].map(({ side }) => side);
  const settings = withRoundsFor(stated, everySide, root, options.defaults);
  const pairs =
    (forCost || options.purpose === 'market') && !root.entries.has('matchups')
      ? []
      : readPairs(root, sides, options.matchups ?? [], problems);
  const matchups: Setup[] = [];
  for (const pair of forCost || ownRules === undefined || field === undefined ? [] : pairs) {
    const [a, b] = [sides.sides.get(pair.a), sides.sides.get(pair.b)];
    if (!a || !b) continue;
    const setup: Setup = { ruleset: ruleset.id, rules, field, maxRounds: settings.maxRounds, sides: [a.side, b.side] };
    checkSetup(setup, pair, root, ruleset, problems);
    matchups.push(setup);
  }
  const checks = readChecks(root, sides, ruleset.engine, problems);
  problems.throwIfAny();

  const { title, seed, battles, precision, maxRounds } = settings;
  const listed = pairs.length > 0 && needsPairs(root, sides, options) ? pairs : undefined;
  return {
    title,
    ruleset,
    seed,
    battles,
    precision,
    maxRounds,
    tactics: roster.tactics,
    rules,
    field,
    pricing,
    population,
    fights,
    builds: roster.entries,
    sides: sides.sides,
    matchups,
    reversed: reversedMatchups(ruleset, matchups, placeAt(root, ['matchups']), problems),
    checks,
    campaign: root.entries.get('campaign'),
    document: documentOf(withEntry(root, 'builds', roster.sheets), ruleset, settings, listed),
    warnings: roster.digest.warnings(problems.warnings(), importedFiles(root), ruleset.id),
  };
}

async function rulesetOf({ root, reader }: Source): Promise<Ruleset> {
  const node = root.entries.get('ruleset');
  const { place } = node ?? root;
  const hint = `Add a line such as "ruleset: ${RULESET_IDS[0]}". "evenmatch rules" lists them.`;
  return findRuleset(nameOf(node) ?? refuse(place, 'This scenario does not name its ruleset.', hint), place, reader);
}

/** A source with overrides laid over it, as a scenario. One source may be resolved any number of times. */
export async function resolveSource(
  written: Source,
  options: Omit<Overrides, 'variant'> & ResolveOptions = {},
): Promise<Scenario> {
  const problems = new Problems();
  const source = applyOverrides(written, options, problems);
  const ruleset = await rulesetOf(source).catch((error: unknown) => problems.keep(error));
  if (!ruleset) readSettings(source.root, problems);
  const scenario = ruleset && problems.attempt(() => resolveScenario(source, ruleset, options, problems));
  if (!scenario) {
    const { problems: errors, warnings } = problems.toError();
    const files = importedFiles(source.root);
    throw new InputError(gathered(errors, files), gathered(warnings, files));
  }
  if (options.purpose === 'cost') return scenario;
  const findings = await rehearsalOf(scenario, written);
  // Only a battle shows that there is no `estimate`, and it takes a resolved scenario to start one.
  const learning = findings.noEstimate && resolveScenario(source, scenario.ruleset, options, undefined, 'learned');
  const final: Scenario = learning ? { ...learning, noEstimate: true, warnings: scenario.warnings } : scenario;
  final.warnings.push(...rehearsalWarnings(final, findings, written));
  return final;
}
