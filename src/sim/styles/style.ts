/** What a style of play is. No style knows any game. */
import type { Battle, Engine, Matchup, Setup, Tactics, Log } from '../battle.js';
import type { Dice } from '../dice.js';
import type { Policy } from '../practice/policy.js';
import type { Memory } from './memory.js';
import type { Orders } from './orders.js';

/** Makes the decisions of every seat of a matchup that plays one style. */
export interface Player {
  choose(battle: Battle, seat: number): number;
  /** For a player that follows the battle: told of its start, and of every seat's action before it is applied. */
  begin?(): void;
  see?(battle: Battle, seat: number, action: number): void;
}

/** What the players of a matchup have to work with. */
export interface Seating {
  engine: Engine;
  setup: Setup;
  matchup: Matchup;
  /** By seat. */
  tactics: readonly Tactics[];
  orders: Orders;
  dice: Dice;
  /** Present if there are enough battles to come for `greedy` to gain by remembering its choices. */
  memory?: Memory;
  /** Shows that a long think is not a hang. */
  onThought?: () => void;
  log?: Log;
  /** Present while `learned` practises. */
  practice?: {
    /** By side: what stands in for its lesson. */
    learners?: (Policy | undefined)[];
    onDeparture?: (seat: number, does: string, instead: string, gain: number) => void;
  };
  /** Every seat's player for imagined battles, on other dice. */
  imagine(dice: Dice): Player[];
}

export interface Style {
  /** The work of one of its decisions, against `greedy`'s. */
  work: number;
  player(seating: Seating): Player;
  /** What it plays as in an imagined battle, if it is too slow for one. */
  understudy?: Style;
}
