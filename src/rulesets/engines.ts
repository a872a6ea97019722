/** The hot halves of the built-in rulesets, each loaded when it is first asked for. */
import type { Engine } from '../sim/battle.js';

/** Each has a folder of its name, whose `engine` file exports `engine` and whose `index` file exports the ruleset. */
export const RULESET_IDS = ['pointbuy', 'opposed', 'hitpool', 'tiered', 'pokerole'];

export async function loadEngine(id: string): Promise<Engine> {
  if (!RULESET_IDS.includes(id)) throw new Error(`There is no ruleset "${id}".`);
  return ((await import(/* @vite-ignore */ `./${id}/engine.js`)) as { engine: Engine }).engine;
}
