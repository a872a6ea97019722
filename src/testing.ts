/** `evenmatch/testing`: for the tests of a plug-in. A name here must keep working. */
import { supplyDex } from './dex/dex.js';
import { nodeHost } from './host/node/index.js';
import { readSource, type ScenarioInput } from './scenario/import/source.js';
import { resolveSource } from './scenario/resolve/resolve.js';
import type { Scenario } from './scenario/resolve/scenario.js';
import type { Battle, Log } from './sim/battle.js';
import { conformanceChecks, type Check, type ConformanceOptions } from './sim/conformance.js';
import type { Dice } from './sim/dice.js';

export { ScriptedDice } from './sim/scripted-dice.js';
export type { Check, ConformanceOptions };

function loadScenario(input: ScenarioInput): Promise<Scenario> {
  supplyDex(nodeHost.dex);
  return resolveSource(readSource(input, nodeHost));
}

/** What every ruleset must do, as named checks over a scenario's matchups. Each throws at the first fault. */
export async function conformance(input: ScenarioInput, options: ConformanceOptions = {}): Promise<Check[]> {
  const { ruleset, matchups } = await loadScenario(input);
  return conformanceChecks(ruleset.engine, matchups, options);
}

/** A scenario's first matchup on the given dice, played up to its first decision. */
export async function startBattle(input: ScenarioInput, dice: Dice, log?: Log): Promise<Battle> {
  const { ruleset, matchups } = await loadScenario(input);
  const battle = ruleset.engine.compile(matchups[0]).battle({ dice, log });
  battle.reset();
  return battle;
}
