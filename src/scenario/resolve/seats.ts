/** The other order of each matchup, for a game that treats its first side differently. */
import { reversed, type Setup } from '../../sim/battle.js';
import { matchupKey } from '../../sim/jobs.js';
import type { Ruleset } from '../../sim/ruleset.js';
import type { Place, Problems } from '../input-error.js';

export const ONE_ORDER = 'Scores are as written, and include any advantage of being listed first.';

/** Why a ruleset would refuse two sides in the other order, if it would. */
export function objectionToReversing(ruleset: Ruleset, setup: Setup): string | undefined {
  return ruleset.checkSetup?.(reversed(setup)).find(({ severity }) => severity !== 'warning')?.message;
}

/** Those that are not listed already. Null if the order makes no difference, or cannot be changed. */
export function reversedMatchups(
  ruleset: Ruleset,
  matchups: readonly Setup[],
  place: Place,
  problems: Problems,
): Setup[] | null {
  if (matchups.every((setup) => ruleset.isEvenHanded?.(setup) ?? true)) return null;
  const listed = new Set(matchups.map(matchupKey));
  const missing = matchups.filter((setup) => !listed.has(matchupKey(reversed(setup))));
  for (const setup of missing) {
    const objection = objectionToReversing(ruleset, setup);
    if (objection === undefined) continue;
    const [a, b] = setup.sides;
    problems.warn(place, `${a.name} and ${b.name} cannot change sides: ${objection} ${ONE_ORDER}`);
    return null;
  }
  return missing.map(reversed);
}

/** All that a ranking rests on: the matchups as written, and then in the other order where that matters. */
export function inBothOrders(scenario: { matchups: Setup[]; reversed: Setup[] | null }): Setup[] {
  return [...scenario.matchups, ...(scenario.reversed ?? [])];
}
