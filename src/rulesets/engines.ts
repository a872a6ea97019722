/** The hot halves of the built-in rulesets, for worker threads, which load only the ones that they are asked for. */
import type { Engine } from '../sim/battle.js';

const ENGINES = new Map<string, () => Promise<{ engine: Engine }>>([
  ['pointbuy', () => import('./pointbuy/engine.js')],
]);

export async function loadEngine(id: string): Promise<Engine> {
  const load = ENGINES.get(id);
  if (load === undefined) throw new Error(`There is no ruleset "${id}".`);
  return (await load()).engine;
}
