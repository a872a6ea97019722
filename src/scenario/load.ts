/** Both stages of loading together. */
import { loadRuleset, RULESET_IDS } from '../rulesets/index.js';
import { isPluginPath } from '../rulesets/plugins/registry.js';
import type { Ruleset } from '../sim/ruleset.js';
import { Names } from './find-name.js';
import { Problems, refuse, type Place } from './input-error.js';
import { findPlugin } from './plugin.js';
import { resolveScenario, type ResolveOptions } from './resolve.js';
import type { Scenario } from './scenario.js';
import { readSettings } from './settings.js';
import { applyOverrides, readSource, type Overrides, type ScenarioInput, type Source } from './source.js';
import { nameOf, type MapNode } from './tree.js';

/** A built-in ruleset by its name, or a plug-in by its path. */
export async function findRuleset(name: string, place: Place): Promise<Ruleset> {
  if (isPluginPath(name)) return findPlugin(name, place);
  const known = new Names(RULESET_IDS);
  return loadRuleset(known.find(name) ?? refuse(place, `There is no ruleset "${name}".`, known.hint(name)));
}

async function rulesetOf(root: MapNode): Promise<Ruleset> {
  const node = root.entries.get('ruleset');
  const { place } = node ?? root;
  const hint = `Add a line such as "ruleset: ${RULESET_IDS[0]}". "evenmatch rules" lists them.`;
  return findRuleset(nameOf(node) ?? refuse(place, 'This scenario does not name its ruleset.', hint), place);
}

/** A source with overrides laid over it, as a scenario. One source may be resolved any number of times. */
export async function resolveSource(source: Source, options: Overrides & ResolveOptions = {}): Promise<Scenario> {
  if (options.variant !== undefined) {
    return (await import('./variants.js')).resolveVariant(source, options.variant, options);
  }
  const problems = new Problems();
  const { root } = applyOverrides(source, options, problems);
  const ruleset = await rulesetOf(root).catch((error: unknown) => problems.keep(error));
  if (ruleset?.plugin) options.onFile?.(ruleset.plugin.file);
  const scenario = ruleset && problems.attempt(() => resolveScenario(root, ruleset, options, problems));
  if (scenario?.ruleset.plugin && options.purpose !== 'cost') {
    const { repeatabilityWarnings } = await import('./repeatability.js');
    scenario.warnings.push(...(await repeatabilityWarnings(scenario, scenario.ruleset.plugin, source)));
  }
  if (scenario) return scenario;
  if (!ruleset) readSettings(root, problems);
  throw problems.toError();
}

export async function loadScenario(input: ScenarioInput, options: Overrides & ResolveOptions = {}): Promise<Scenario> {
  return resolveSource(readSource(input), options);
}
