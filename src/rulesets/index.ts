/** The built-in rulesets, each loaded when it is first asked for. */
import type { Ruleset } from '../sim/ruleset.js';
import { RULESET_IDS } from './engines.js';

export { RULESET_IDS };

export async function loadRuleset(id: string): Promise<Ruleset> {
  if (!RULESET_IDS.includes(id)) throw new Error(`There is no ruleset "${id}".`);
  return ((await import(/* @vite-ignore */ `./${id}/index.js`)) as Record<string, Ruleset>)[id];
}
