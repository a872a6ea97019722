import { MAX_ACTIONS, NO_OPTION, STYLES, type Battle, type Seat, type Style, type Tactics } from './battle.js';
import { Purpose, streamsOf, type Dice } from './dice.js';
import type { Memory } from './memory.js';
import { nameKey } from './names.js';

const [FREE, ALWAYS, NEVER] = [0, 1, 2];
/** Estimates this close are a tie, so that rounding does not make the order of a list matter. */
const TIE = 1e-9;

/** Whatever looks ahead for the `search` style. It must copy the lists before it plays on. */
export interface Searcher {
  choose(
    battle: Battle,
    seat: number,
    actions: Int32Array,
    worths: Float64Array,
    count: number,
    favourite: number,
  ): number;
}

/** Shared by all players in the thread, and good until the next decision. */
const actions = new Int32Array(MAX_ACTIONS);
const worths = new Float64Array(MAX_ACTIONS);
const favourites = new Int32Array(MAX_ACTIONS);

/** Makes every seat's decisions in its own style. It knows no game. */
export class Players {
  private readonly styles: Style[];
  /** By seat and option; absent for a seat with neither `always` nor `never`. */
  private readonly orders: (number[] | undefined)[];

  /** Without a searcher, `search` plays as `greedy`. */
  constructor(
    seats: readonly Seat[],
    tactics: readonly Tactics[],
    private readonly dice: Dice,
    private readonly memory?: Memory,
    private readonly searcher?: Searcher,
  ) {
    // The table's own strings compare by identity, where copies from another thread compare letter by letter.
    this.styles = tactics.map(({ style }) =>
      style === 'search' && !searcher ? 'greedy' : STYLES[STYLES.indexOf(style)],
    );
    this.orders = tactics.map(({ always, never }, seat) => {
      if (always.length + never.length === 0) return undefined;
      const has = (names: string[], name: string): boolean => names.some((other) => nameKey(other) === nameKey(name));
      return seats[seat].options.map(({ name }) => (has(never, name) ? NEVER : has(always, name) ? ALWAYS : FREE));
    });
  }

  choose(battle: Battle, seat: number): number {
    const { memory } = this;
    const style = this.styles[seat];
    if (style === 'simple') {
      const orders = this.orders[seat];
      return orders === undefined ? battle.simple() : this.simpleUnderOrders(battle, orders);
    }
    if (style === 'random') return actions[this.drawLot(seat, this.list(battle, seat, false))];
    const remembers = style === 'greedy' && memory !== undefined && battle.situation?.(memory.situation) === true;
    if (remembers) {
      const tied = memory.recall(seat);
      if (tied > 0) return memory.action(this.drawLot(seat, tied));
    }
    const count = this.list(battle, seat, true);
    const tied = pickFavourites(count);
    if (remembers) memory.remember(favourites, tied);
    const favourite = favourites[this.drawLot(seat, tied)];
    return style === 'search' && count > 1 && this.searcher
      ? this.searcher.choose(battle, seat, actions, worths, count, favourite)
      : favourite;
  }

  /** Writes the actions that the seat's orders allow, and returns their number. */
  private list(battle: Battle, seat: number, withWorths: boolean): number {
    const orders = this.orders[seat];
    const count = battle.legal(actions);
    if (count > 1 && withWorths) battle.estimate(actions, count, worths);
    return orders === undefined ? count : obey(battle, count, orders);
  }

  private drawLot(seat: number, among: number): number {
    return among === 1 ? 0 : this.dice.roll(among, streamsOf(seat) + Purpose.tactics) - 1;
  }

  private simpleUnderOrders(battle: Battle, orders: readonly number[]): number {
    const usual = battle.simple();
    const order = orderFor(battle, usual, orders);
    if (order === ALWAYS) return usual;
    obey(battle, battle.legal(actions), orders);
    return order === NEVER || orderFor(battle, actions[0], orders) === ALWAYS ? actions[0] : usual;
  }
}

/** Writes the actions that tie for best, and returns their number. */
function pickFavourites(count: number): number {
  favourites[0] = actions[0];
  if (count === 1) return 1;
  let best = worths[0];
  for (let i = 1; i < count; i++) if (worths[i] > best) best = worths[i];
  let tied = 0;
  for (let i = 0; i < count; i++) if (worths[i] >= best - TIE) favourites[tied++] = actions[i];
  if (tied === 0) throw new TypeError('An action has an estimate that is not a number.');
  return tied;
}

function orderFor(battle: Battle, action: number, orders: readonly number[]): number {
  const option = battle.optionOf(action);
  return option === NO_OPTION ? FREE : orders[option];
}

/** Keeps the actions that must be taken, or else those that may be; if all are forbidden, all of them. */
function obey(battle: Battle, count: number, orders: readonly number[]): number {
  for (let order = ALWAYS; order >= FREE; order--) {
    let kept = 0;
    for (let i = 0; i < count; i++) {
      if (orderFor(battle, actions[i], orders) !== order) continue;
      worths[kept] = worths[i];
      actions[kept++] = actions[i];
    }
    if (kept > 0) return kept;
  }
  return count;
}
