import type { Engine } from '../../sim/battle.js';
import { HitpoolBattle } from './battle/battle.js';
import { Cast } from './battle/cast.js';
import { EVENTS } from './battle/events.js';
import type { Build } from './build.js';
import { trials } from './campaign/trials.js';
import { STATUSES } from './catalog/statuses.js';
import type { Field, Rules } from './rules.js';
import { Greedy } from './tactics/greedy.js';

export { SPEND_TURN } from './battle/actions.js';
export type { HitpoolBattle };

export const engine: Engine<Rules, Field, Build> = {
  events: EVENTS,
  statuses: STATUSES,
  trials,
  compile(setup) {
    const cast = new Cast(setup);
    const greedy = new Greedy(cast);
    return {
      seats: cast.roles.map(({ name, side, maxHp, startHp, options }) => ({ name, side, maxHp, startHp, options })),
      battle: (table) => new HitpoolBattle(cast, greedy, table),
    };
  },
};
