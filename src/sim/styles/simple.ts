import { actions, ALWAYS, NEVER } from './orders.js';
import type { Style } from './style.js';

/** Takes the ruleset's own rule of thumb, unless the seat's orders say otherwise. */
export const simple: Style = {
  work: 1,
  player: ({ orders }) => ({
    choose(battle, seat) {
      const usual = battle.simple();
      if (!orders.binds(seat)) return usual;
      const order = orders.orderFor(battle, seat, usual);
      if (order === ALWAYS) return usual;
      orders.list(battle, seat, false);
      return order === NEVER || orders.orderFor(battle, seat, actions[0]) === ALWAYS ? actions[0] : usual;
    },
  }),
};
