/** What a plug-in's file exports by default. It is plain data and functions, so that loading it takes nothing else. */
import type { ZodType } from 'zod';
import type { Engine } from '../../sim/battle.js';
import type { Ruleset } from '../../sim/ruleset.js';
import type { Words } from '../../sim/words.js';
import type { PointBuyHooks } from '../pointbuy/extension.js';

/** A schema, or the default of each key: `{ hp: 20, sturdy: false }`. */
export type Shape<Value> = ZodType<Value> | Value;

interface About {
  title?: string;
  /** Who wrote the rules, for reports. */
  credit?: string;
  /** Promises that it makes no difference which side is listed first, so that no pair need be played both ways. */
  evenHanded?: boolean;
}

interface OwnWords {
  /** What reports call things. Those left out are "fighter" and "taken out". */
  words?: Partial<Words>;
}

export interface GameDice {
  /** From 1 to `sides`. Give each kind of roll its own `stream`, 0 to 255, to make comparisons sharper. */
  roll(sides: number, stream?: number): number;
}

export interface GameResult {
  winner: 'a' | 'b' | 'draw' | 'timeout';
  rounds: number;
  /** Counts for `[a, b]`, of the events that the game declares. */
  events?: Record<string, readonly [number, number]>;
}

export type Play<Sheet, Rules> = (
  a: Sheet,
  b: Sheet,
  rules: Rules,
  dice: GameDice,
  battle: { maxRounds: number; log?: (text: string) => void },
) => GameResult;

/** Flat, or rising: the nth step costs `first + (n - 1) * step`. */
export type Price = number | { first: number; step: number };

/** What it costs to change one key of a sheet from its default. */
export type KeyPrice =
  | Price
  /** For a number that is bought `step` at a time, up to `max`; or with a negative step, down to `min`. */
  | { price: Price; step?: number; min?: number; max?: number }
  | { options: Record<string, number> };

/** A game that plays its own battles, in one function. */
export interface Game<Sheet = unknown, Rules = unknown> extends About, OwnWords {
  sheet?: Shape<Sheet>;
  rules?: Shape<Rules>;
  /** The ids of the events that `play` may count. */
  events?: readonly string[];
  /** By the sheet's keys. With these and a `budget` it has `audit`, `optimize` and `rebalance`. */
  prices?: Record<string, KeyPrice>;
  /** The points that a build may spend, unless its sheet has a `budget`. */
  budget?: number;
  /** The key in which an audit measures worth, if not `hp`. */
  hpKey?: string;
  teams?: false;
  play: Play<Sheet, Rules>;
}

/** The same, played between two lists of sheets. */
export interface TeamGame<Sheet = unknown, Rules = unknown> extends Omit<Game<Sheet, Rules>, 'teams' | 'play'> {
  /** True, or the most that a side may have. */
  teams: true | number;
  play: Play<readonly Sheet[], Rules>;
}

/** A game that leaves the decisions to the tactics. Its builds are its sheets, unless it has a `resolve`. */
export interface OwnRuleset<Sheet = unknown, Rules = unknown, Field = unknown, Build = Sheet>
  extends
    About,
    OwnWords,
    Partial<
      Pick<
        Ruleset<Rules, Field, Sheet, Build>,
        'resolve' | 'profile' | 'optionNames' | 'bill' | 'market' | 'itemNames' | 'checkSetup'
      >
    > {
  sheet?: Shape<Sheet>;
  rules?: Shape<Rules>;
  field?: Shape<Field>;
  engine: Engine<Rules, Field, Build>;
}

export interface RollInfo {
  sides: number;
  seat: number;
  purpose: 'initiative' | 'accuracy' | 'defense' | 'damage' | 'status' | 'save' | 'other';
}

/** A built-in ruleset with hooks. Only `pointbuy` takes traits, effects and powers. */
export interface Extension extends About, PointBuyHooks {
  extends: string;
  /** Decides a roll, given a way to make it as often as it likes. It must return a face that the die has. */
  roll?(info: RollInfo, roll: () => number): number;
}

export type Definition = Game | TeamGame | OwnRuleset | Extension;
