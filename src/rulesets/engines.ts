/** The hot halves of the built-in rulesets, for worker threads, which load only the ones that they are asked for. */
import { existsSync } from 'node:fs';
import type { Engine } from '../sim/battle.js';

/** Each has a folder of its name, whose `engine` file exports `engine` and whose `index` file exports the ruleset. */
export const RULESET_IDS = ['pointbuy', 'opposed', 'hitpool', 'tiered', 'pokerole'].filter((id) =>
  existsSync(new URL(id, import.meta.url)),
);

export async function loadEngine(id: string): Promise<Engine> {
  if (!RULESET_IDS.includes(id)) throw new Error(`There is no ruleset "${id}".`);
  return ((await import(/* @vite-ignore */ `./${id}/engine.js`)) as { engine: Engine }).engine;
}
