import type { Battle } from '../battle.js';
import { actions, ALWAYS, NEVER, type Orders } from './orders.js';
import type { Player, Style } from './style.js';

class Simple implements Player {
  private readonly anyOrders: boolean;

  constructor(private readonly orders: Orders) {
    this.anyOrders = orders.bindsAnyone();
  }

  choose(battle: Battle, seat: number): number {
    const usual = battle.simple();
    return this.anyOrders && this.orders.binds(seat) ? this.obey(battle, seat, usual) : usual;
  }

  private obey(battle: Battle, seat: number, usual: number): number {
    const { orders } = this;
    const order = orders.orderFor(battle, seat, usual);
    if (order === ALWAYS) return usual;
    orders.list(battle, seat, false);
    return order === NEVER || orders.orderFor(battle, seat, actions[0]) === ALWAYS ? actions[0] : usual;
  }
}

/** Takes the ruleset's own rule of thumb, unless the seat's orders say otherwise. */
export const simple: Style = { work: 1, player: ({ orders }) => new Simple(orders) };
