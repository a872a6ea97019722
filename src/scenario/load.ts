/** Both stages of loading together. */
import { loadRuleset, RULESET_IDS } from '../rulesets/index.js';
import type { Ruleset } from '../sim/ruleset.js';
import { Names } from './find-name.js';
import { Problems, refuse, type Place } from './input-error.js';
import { resolveScenario, type ResolveOptions } from './resolve.js';
import type { Scenario } from './scenario.js';
import { readSettings } from './settings.js';
import { applyOverrides, readSource, type Overrides, type ScenarioInput, type Source } from './source.js';
import { nameOf, type MapNode } from './tree.js';

function rulesetId(name: string, place: Place): string {
  const known = new Names(RULESET_IDS);
  return known.find(name) ?? refuse(place, `There is no ruleset "${name}".`, known.hint(name));
}

export async function findRuleset(name: string, place: Place): Promise<Ruleset> {
  return loadRuleset(rulesetId(name, place));
}

function idOf(root: MapNode): string {
  const node = root.entries.get('ruleset');
  const { place } = node ?? root;
  const hint = `Add a line such as "ruleset: ${RULESET_IDS[0]}". "evenmatch rules" lists them.`;
  return rulesetId(nameOf(node) ?? refuse(place, 'This scenario does not name its ruleset.', hint), place);
}

/** A source with overrides laid over it, as a scenario. One source may be resolved any number of times. */
export async function resolveSource(source: Source, options: Overrides & ResolveOptions = {}): Promise<Scenario> {
  if (options.variant !== undefined) {
    return (await import('./variants.js')).resolveVariant(source, options.variant, options);
  }
  const problems = new Problems();
  const { root } = applyOverrides(source, options, problems);
  const id = problems.attempt(() => idOf(root));
  if (id !== undefined) return resolveScenario(root, await loadRuleset(id), options, problems);
  readSettings(root, problems);
  throw problems.toError();
}

export async function loadScenario(input: ScenarioInput, options: Overrides & ResolveOptions = {}): Promise<Scenario> {
  return resolveSource(readSource(input), options);
}
