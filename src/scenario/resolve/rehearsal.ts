/** What a few battles show of a plug-in: whether they depend on more than their dice, and whether it has an `estimate`. */
import type { Setup, Side } from '../../sim/battle.js';
import { SeededDice } from '../../sim/dice.js';
import type { Findings } from '../../sim/repeats.js';
import type { Source } from '../import/source.js';
import type { Place, Located } from '../input-error.js';
import type { Reader } from '../parse/reader.js';
import type { Scenario } from './scenario.js';
import { AT_RANDOM } from './tactics.js';

const MOST_SETUPS = 50;
const MADE_UP_BUILDS = 12;
/** A sweep has other rules at every point, and each rehearsal starts a thread. */
const MOST_REHEARSALS = 4;

const CAUSES = {
  'Math.random': 'it calls Math.random',
  battles: 'the same dice gave different battles',
};

/** By a command's reader; then by plug-in, scenario and rules. */
const rehearsed = new WeakMap<Reader, Map<string, Promise<Findings>>>();

function madeUpSides({ ruleset: { market }, rules, pricing, tactics, seed }: Scenario): Side[] {
  const classes = pricing ?? market?.classes(rules) ?? [];
  if (!market || classes.length === 0) return [];
  const dice = new SeededDice(seed, 'rehearsal');
  dice.start(0);
  return Array.from({ length: MADE_UP_BUILDS }, (_, i) => {
    const [name, build] = [`Build ${i + 1}`, market.sample(classes[i % classes.length], { rules, dice })];
    return { name, trainers: [{ members: [{ name, build, tactics }], items: [] }] };
  });
}

/** A command that makes up its own matchups has none yet, so each side meets the next. */
function setupsOf(scenario: Scenario): Setup[] {
  const { ruleset, rules, field, maxRounds, matchups } = scenario;
  if (matchups.length > 0) return matchups;
  const own = [...scenario.sides.values()].map(({ side }) => side);
  const sides = own.length > 0 ? own : madeUpSides(scenario);
  return sides.map((side, i) => ({
    ruleset: ruleset.id,
    rules,
    field,
    maxRounds,
    sides: [side, sides[(i + 1) % sides.length]],
  }));
}

export async function rehearsalOf(scenario: Scenario, { root, reader }: Source): Promise<Findings> {
  const { ruleset, rules, seed } = scenario;
  const { plugin } = ruleset;
  if (!plugin || !reader.plugins) return {};
  const known = rehearsed.get(reader) ?? new Map<string, Promise<Findings>>();
  rehearsed.set(reader, known);
  const prefix = `${plugin.fingerprint} ${root.place.file} `;
  const key = prefix + JSON.stringify(rules);
  const earlier = [...known.keys()].filter((each) => each.startsWith(prefix));
  if (!known.has(key) && earlier.length < MOST_REHEARSALS) {
    const all = setupsOf(scenario);
    const setups = all.filter((_, i) => i % Math.ceil(all.length / MOST_SETUPS) === 0);
    known.set(key, reader.plugins.rehearse({ plugin, setups, seed }));
  }
  return (await (known.get(key) ?? known.get(earlier[0]))) ?? {};
}

export function rehearsalWarnings(
  scenario: Scenario,
  { unrepeatable, noEstimate }: Findings,
  { root }: Source,
): Located[] {
  const placeOf = (key: string): Place => (root.entries.get(key) ?? root).place;
  const warnings: Located[] = [];
  if (unrepeatable !== undefined) {
    const message = `The results of the plug-in "${scenario.ruleset.id}" will not repeat: ${CAUSES[unrepeatable]}.`;
    const hint = 'Roll only the dice that it is given, and keep nothing from one battle to the next.';
    warnings.push({ ...placeOf('ruleset'), message, hint });
  }
  const styles = [scenario, ...scenario.builds.values()].map(({ tactics }) => tactics.style);
  if (noEstimate && (styles.includes('greedy') || styles.includes('search')))
    warnings.push({
      ...placeOf('tactics'),
      message: AT_RANDOM,
      hint: 'Choose learned, or give the game an "estimate".',
    });
  return warnings;
}
