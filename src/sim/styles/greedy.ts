import { MAX_ACTIONS, type Battle } from '../battle.js';
import type { Dice } from '../dice.js';
import { situation, type Memory } from './memory.js';
import { SOLE, type NumberedMemory } from './numbered-memory.js';
import { actions, drawLot, worths, type Orders } from './orders.js';
import type { Player, Style } from './style.js';

/** Estimates this close are a tie, so that rounding does not make the order of a list matter. */
const TIE = 1e-9;

/** The actions that tie for best. */
export const favourites = new Int32Array(MAX_ACTIONS);

/** Writes the listed actions that tie for best, and returns their number. */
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

/** `greedy`'s choice among the actions that `Orders.list` has just written. */
export function favouriteOf(count: number, seat: number, dice: Dice): number {
  return favourites[drawLot(dice, seat, pickFavourites(count))];
}

export class Greedy implements Player {
  /** How many actions `rank` listed; none if it remembered the answer. */
  listed = 0;
  private readonly numbered: NumberedMemory | undefined;

  constructor(
    private readonly orders: Orders,
    private readonly dice: Dice,
    private readonly memory?: Memory,
  ) {
    this.numbered = memory?.numbered;
  }

  choose(battle: Battle, seat: number): number {
    const { numbered } = this;
    if (numbered === undefined || battle.situationNumber === undefined)
      return this.pick(seat, this.rankHashed(battle, seat));
    const number = battle.situationNumber();
    const byte = numbered.recall(number);
    if (byte >= SOLE) return byte - SOLE;
    return this.pick(seat, numbered.spellOut(byte, favourites) || this.rankNumbered(battle, seat, number, numbered));
  }

  /** Writes the favourites, and returns their number. */
  rank(battle: Battle, seat: number): number {
    const { numbered } = this;
    if (numbered === undefined || battle.situationNumber === undefined) return this.rankHashed(battle, seat);
    return this.rankNumbered(battle, seat, battle.situationNumber(), numbered);
  }

  private pick(seat: number, tied: number): number {
    return favourites[tied === 1 ? 0 : drawLot(this.dice, seat, tied)];
  }

  private rankHashed(battle: Battle, seat: number): number {
    const { memory } = this;
    this.listed = 0;
    if (memory === undefined || battle.situation?.(situation) !== true) return this.weigh(battle, seat);
    const recalled = memory.recall(seat, favourites);
    if (recalled > 0) return recalled;
    const tied = this.weigh(battle, seat);
    memory.remember(favourites, tied);
    return tied;
  }

  private rankNumbered(battle: Battle, seat: number, number: number, memory: NumberedMemory): number {
    this.listed = 0;
    const recalled = memory.spellOut(memory.recall(number), favourites);
    if (recalled > 0) return recalled;
    const tied = this.weigh(battle, seat);
    memory.remember(number, favourites, tied);
    return tied;
  }

  private weigh(battle: Battle, seat: number): number {
    this.listed = this.orders.list(battle, seat, true);
    return pickFavourites(this.listed);
  }
}

/** Takes the action that the ruleset's `estimate` ranks highest. */
export const greedy: Style = { work: 1, player: ({ orders, dice, memory }) => new Greedy(orders, dice, memory) };
