/** The built-in rulesets. Each is loaded only when it is asked for. */
import type { Ruleset } from '../sim/ruleset.js';
import { suggest } from '../sim/suggest.js';

const LOADERS = new Map<string, () => Promise<Ruleset>>([
  ['pointbuy', async () => (await import('./pointbuy/index.js')).pointbuy],
]);

export const RULESET_IDS: readonly string[] = [...LOADERS.keys()];

export async function loadRuleset(id: string): Promise<Ruleset> {
  const load = LOADERS.get(id);
  if (!load) throw new Error(`There is no ruleset called "${id}". ${suggest(id, RULESET_IDS)}`);
  return load();
}
