import { actions, drawLot } from './orders.js';
import type { Style } from './style.js';

/** Takes any action that is allowed. */
export const random: Style = {
  work: 1,
  player: ({ orders, dice }) => ({
    choose: (battle, seat) => actions[drawLot(dice, seat, orders.list(battle, seat, false))],
  }),
};
