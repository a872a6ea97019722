import { MAX_ACTIONS, type Battle } from '../battle.js';
import type { Dice } from '../dice.js';
import type { Memory } from './memory.js';
import type { NumberedMemory } from './numbered-memory.js';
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

  constructor(
    private readonly orders: Orders,
    private readonly dice: Dice,
    private readonly memory?: Memory,
  ) {}

  choose(battle: Battle, seat: number): number {
    const { memory, dice } = this;
    if (memory !== undefined && battle.situationNumber !== undefined) {
      const { answers } = memory.numbered;
      const at = memory.numbered.recall(battle.situationNumber());
      if (at > 0) return answers[at + 1 + drawLot(dice, seat, answers[at])];
    }
    return favourites[drawLot(dice, seat, this.rank(battle, seat))];
  }

  /** Writes the favourites, and returns their number. */
  rank(battle: Battle, seat: number): number {
    const { memory } = this;
    if (memory !== undefined && battle.situationNumber !== undefined)
      return this.rankNumbered(battle, seat, battle.situationNumber(), memory.numbered);
    const remembers = memory !== undefined && battle.situation?.(memory.situation) === true;
    const recalled = remembers ? memory.recall(seat, favourites) : 0;
    this.listed = recalled > 0 ? 0 : this.orders.list(battle, seat, true);
    if (recalled > 0) return recalled;
    const tied = pickFavourites(this.listed);
    if (remembers) memory.remember(favourites, tied);
    return tied;
  }

  private rankNumbered(battle: Battle, seat: number, situation: number, memory: NumberedMemory): number {
    const { answers } = memory;
    const at = memory.recall(situation);
    this.listed = at > 0 ? 0 : this.orders.list(battle, seat, true);
    for (let i = 0; i < answers[at]; i++) favourites[i] = answers[at + 1 + i];
    if (at > 0) return answers[at];
    const tied = pickFavourites(this.listed);
    memory.remember(situation, favourites, tied);
    return tied;
  }
}

/** Takes the action that the ruleset's `estimate` ranks highest. */
export const greedy: Style = { work: 1, player: ({ orders, dice, memory }) => new Greedy(orders, dice, memory) };
