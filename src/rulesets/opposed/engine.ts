/** The hot half of the opposed ruleset. */
import type { Engine } from '../../sim/battle.js';
import { EVENTS } from './actions.js';
import { OpposedBattle } from './battle.js';
import type { Build } from './build.js';
import { trials } from './campaign/trials.js';
import { kitsOf } from './kit.js';
import type { Field, Rules } from './rules.js';
import { Greedy } from './tactics/greedy.js';
import { Situations } from './tactics/situations.js';

export { SPEND_TURN } from './actions.js';

export const engine: Engine<Rules, Field, Build> = {
  events: EVENTS,
  statuses: [],
  searchBudget: 5000,
  trials,
  compile(setup) {
    const { rules, maxRounds } = setup;
    const kits = kitsOf(setup);
    const greedy = new Greedy(kits, rules);
    const situations = new Situations(kits, rules, greedy);
    return {
      seats: kits.map(({ name, side, maxHp, startHp, options }) => ({ name, side, maxHp, startHp, options })),
      battle: (table) => new OpposedBattle(kits, rules, maxRounds, table, greedy, situations),
    };
  },
};
