/** What the commands do, as functions that return plain data. Each loads only the modules that it needs. */
import { costScenario, type CostResults } from './analysis/cost.js';
import type { OptimizeResults, Request } from './analysis/optimize/results.js';
import type { ReplayResults } from './analysis/replay.js';
import { listRules, listRulesets, type RulesetList, type RulesResults } from './analysis/rules.js';
import type { RunResults } from './analysis/run-results.js';
import type { RunOptions as Session } from './analysis/session.js';
import { refuse } from './scenario/input-error.js';
import { LIMITS } from './scenario/limits.js';
import { findRuleset, resolveSource } from './scenario/load.js';
import { countFlag } from './scenario/numbers.js';
import type { ResolveOptions } from './scenario/resolve.js';
import type { Located, Scenario } from './scenario/scenario.js';
import { readSource, type Overrides, type ScenarioInput } from './scenario/source.js';

export interface LoadOptions {
  /** Told of each warning, with its place, before any battle. */
  onWarning?: (warning: Located) => void;
  /** Told of each file that the scenario was read from, before any battle. */
  onFile?: (file: string) => void;
}

export interface RunOptions extends Overrides, LoadOptions, Session {
  /** Plays only these, each as "A vs B". */
  matchup?: string | string[];
  /** Plays the matchups again in each style, and adds `ladder` to the results. */
  ladder?: boolean;
}

export interface ReplayOptions extends Overrides, LoadOptions {
  /** "A vs B", in either order. It may be left out if the scenario has only one. */
  matchup?: string;
  /** Counted from 1, which is the default. */
  battle?: number | string;
  /** Draws the map, in a ruleset that has one. */
  map?: boolean;
}

export interface CostOptions extends Pick<Overrides, 'ruleset' | 'set'>, LoadOptions {
  /** Told of each thing that the rulebook forbids, with its place. */
  onIllegal?: (problem: Located) => void;
}

export async function load(
  input: ScenarioInput,
  options: Overrides & LoadOptions,
  how: ResolveOptions,
): Promise<Scenario> {
  const source = readSource(input);
  for (const file of source.files) options.onFile?.(file);
  const scenario = await resolveSource(source, { ...options, ...how });
  for (const warning of scenario.warnings) options.onWarning?.(warning);
  return scenario;
}

/** Plays every matchup of a scenario. */
export async function run(input: ScenarioInput, options: RunOptions = {}): Promise<RunResults> {
  const { signal } = options;
  signal?.throwIfAborted();
  const scenario = await load(input, options, { matchups: [options.matchup ?? []].flat() });
  const { runScenario } = await import('./analysis/run.js');
  return runScenario(scenario, options);
}

export interface OptimizeOptions extends Omit<RunOptions, 'matchup' | 'ladder'>, Request {}

/** Searches for the strongest legal builds. */
export async function optimize(input: ScenarioInput, options: OptimizeOptions = {}): Promise<OptimizeResults> {
  const { optimizeScenario, DEFAULTS } = await import('./analysis/optimize/optimize.js');
  const scenario = await load(input, options, { purpose: 'market', defaults: DEFAULTS });
  return optimizeScenario(scenario, options, options);
}

/** Tells one battle of the run that has the same scenario and options. */
export async function replay(input: ScenarioInput, options: ReplayOptions = {}): Promise<ReplayResults> {
  const battle = countFlag('--battle', options.battle ?? 1, LIMITS.battles);
  const scenario = await load(input, options, { matchups: [options.matchup ?? []].flat() });
  const [setup, ...others] = scenario.matchups;
  if (others.length > 0) {
    const hint = `Choose one, such as --matchup "${setup.sides[0].name} vs ${setup.sides[1].name}".`;
    refuse({ file: typeof input === 'string' ? input : 'scenario' }, `There are ${others.length + 1} matchups.`, hint);
  }
  const { replayBattle } = await import('./analysis/replay.js');
  return replayBattle(scenario, setup, battle, { map: options.map });
}

/** Each build's itemised bill, and what is illegal in it. */
export async function cost(input: ScenarioInput, options: CostOptions = {}): Promise<CostResults> {
  const scenario = await load(input, options, { purpose: 'cost' });
  for (const { illegal } of scenario.builds.values()) for (const problem of illegal) options.onIllegal?.(problem);
  return costScenario(scenario);
}

/** The rulesets that there are. */
export function rules(): Promise<RulesetList>;
/** Every value of a ruleset that a scenario can change, and its metrics. */
export function rules(ruleset: string): Promise<RulesResults>;
export async function rules(ruleset?: string): Promise<RulesetList | RulesResults> {
  return ruleset === undefined ? listRulesets() : listRules(await findRuleset(ruleset, { file: 'rules' }));
}
