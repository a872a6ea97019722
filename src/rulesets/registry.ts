/** The built-in rulesets, each loaded when it is first asked for. This is the only list of them. */
import type { Engine } from '../sim/battle.js';
import type { Ruleset } from '../sim/ruleset.js';

/** Worker threads load only the engine, which is the hot half. */
type Halves = [ruleset: () => Promise<object>, engine: () => Promise<{ engine: unknown }>];

const RULESETS: Record<string, Halves> = {
  pointbuy: [() => import('./pointbuy/index.js'), () => import('./pointbuy/engine.js')],
  opposed: [() => import('./opposed/index.js'), () => import('./opposed/engine.js')],
  hitpool: [() => import('./hitpool/index.js'), () => import('./hitpool/engine.js')],
  tiered: [() => import('./tiered/index.js'), () => import('./tiered/engine.js')],
  pokerole: [() => import('./pokerole/index.js'), () => import('./pokerole/engine.js')],
};

export const RULESET_IDS = Object.keys(RULESETS);

/** A ruleset that a game file makes has the file's name for its id, and all of them share one engine. */
export const isGameFile = (id: string): boolean => /\.(ya?ml|json)$/i.test(id);

/** The name under which the build bundles a ruleset's engine. */
export const bundleOf = (id: string): string => (isGameFile(id) ? 'game' : id);

function halvesOf(id: string): Halves {
  if (!RULESET_IDS.includes(id)) throw new Error(`There is no ruleset "${id}".`);
  return RULESETS[id];
}

/** A ruleset's index exports it under its id. */
export async function loadRuleset(id: string): Promise<Ruleset> {
  return ((await halvesOf(id)[0]()) as Record<string, Ruleset>)[id];
}

export async function loadEngine(id: string): Promise<Engine> {
  return (await (isGameFile(id) ? import('./game/engine.js') : halvesOf(id)[1]())).engine as Engine;
}
