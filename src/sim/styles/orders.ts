import { MAX_ACTIONS, NO_OPTION, type Battle, type Seat, type Tactics } from '../battle.js';
import { Purpose, streamsOf, type Dice } from '../dice.js';
import { nameKey } from '../names.js';

export const [FREE, ALWAYS, NEVER] = [0, 1, 2];

/** What `Orders.list` writes. They are shared by all players in the thread, and good until the next decision. */
export const actions = new Int32Array(MAX_ACTIONS);
export const worths = new Float64Array(MAX_ACTIONS);

/** One of so many, counted from 0. */
export function drawLot(dice: Dice, seat: number, among: number): number {
  return among === 1 ? 0 : dice.roll(among, streamsOf(seat) + Purpose.tactics) - 1;
}

/** The `always` and `never` of each seat, which every style obeys. */
export class Orders {
  /** By seat and option; absent for a seat with neither. */
  private readonly orders: (number[] | undefined)[];

  constructor(seats: readonly Seat[], tactics: readonly Tactics[]) {
    this.orders = tactics.map(({ always, never }, seat) => {
      if (always.length + never.length === 0) return undefined;
      const has = (names: string[], name: string): boolean => names.some((other) => nameKey(other) === nameKey(name));
      return seats[seat].options.map(({ name }) => (has(never, name) ? NEVER : has(always, name) ? ALWAYS : FREE));
    });
  }

  binds(seat: number): boolean {
    return this.orders[seat] !== undefined;
  }

  bindsAnyone(): boolean {
    return this.orders.some((orders) => orders !== undefined);
  }

  orderFor(battle: Battle, seat: number, action: number): number {
    const option = battle.optionOf(action);
    return option === NO_OPTION ? FREE : (this.orders[seat]?.[option] ?? FREE);
  }

  /** Writes the actions that must be taken, or else those that may be, or else all; and returns their number. */
  list(battle: Battle, seat: number, withWorths: boolean): number {
    const count = battle.legal(actions);
    if (count > 1 && withWorths) {
      if (battle.estimate) battle.estimate(actions, count, worths);
      else worths.fill(0, 0, count);
    }
    if (this.orders[seat] === undefined) return count;
    for (let order = ALWAYS; order >= FREE; order--) {
      let kept = 0;
      for (let i = 0; i < count; i++) {
        if (this.orderFor(battle, seat, actions[i]) !== order) continue;
        worths[kept] = worths[i];
        actions[kept++] = actions[i];
      }
      if (kept > 0) return kept;
    }
    return count;
  }
}
