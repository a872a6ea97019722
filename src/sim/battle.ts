/** The hot half of a ruleset: what the worker threads run. It imports no schemas and reads no files. */
import type { Trials } from './campaign.js';
import type { Dice } from './dice.js';
import type { Recorder } from './recorder.js';
import type { StyleName } from './styles/index.js';

export const Outcome = { win: 0, loss: 1, draw: 2, timeout: 3, ongoing: 4 } as const;
/** How a battle stands for side 0. A draw ends with no winner, as in a double knockout; a timeout has hit `maxRounds`. */
export type Outcome = (typeof Outcome)[keyof typeof Outcome];

/** What `toAct` returns once the battle is over. */
export const NOBODY = -1;
/** What `optionOf` returns for an action that uses no named option, such as moving or passing. */
export const NO_OPTION = -1;
/** The room that `legal` has for actions. */
export const MAX_ACTIONS = 4096;

/** The room that `situation` has. */
export const SITUATION_WORDS = 4;

/** The room that `view` has. */
export const MOST_VIEWS = 6;

export interface Tactics {
  style: StyleName;
  /** Names of options that are taken whenever they are legal. */
  always: string[];
  /** Names of options that are not taken. */
  never: string[];
  /** For `search`: the steps of look-ahead that one decision may use. */
  budget?: number;
  /** For `learned`: the battles that it practises each matchup for. */
  practice?: number;
}

/** One way in which a practised player departs from `greedy`. */
export interface Habit {
  member: string;
  does: string;
  instead: string;
  perBattle: number;
}

/** What a side learned by practising one matchup. */
export interface Lesson {
  battles: number;
  /** The habits that gain most, first. */
  habits: Habit[];
  /** Absent if nothing that it learned beat `greedy`. */
  policy?: { weights: string; margin: number; mixed: boolean };
}

export interface Member<Build = unknown> {
  /** Unique within its side. */
  name: string;
  build: Build;
  tactics: Tactics;
}

export interface Trainer<Build = unknown> {
  /** The first starts in play; the rest are the bench. */
  members: Member<Build>[];
  /** Names of the items in its bag, repeated for several of a kind. */
  items: string[];
}

export interface Side<Build = unknown> {
  name: string;
  trainers: Trainer<Build>[];
  /** For its `learned` members, once they have practised. */
  lesson?: Lesson;
}

/** Everything that decides a battle but the dice, as plain JSON. */
export interface Setup<Rules = unknown, Field = unknown, Build = unknown> {
  /** What a worker loads the engine by. */
  ruleset: string;
  rules: Rules;
  field: Field;
  maxRounds: number;
  sides: readonly [Side<Build>, Side<Build>];
}

/** A move, power, reaction or item: something that `always` and `never` can name, and whose uses are counted. */
export interface Option {
  name: string;
  kind: 'attack' | 'power' | 'move' | 'reaction' | 'item' | 'action';
}

/** A member as the engine sees it. Seats are numbered through side 0's members in order, then side 1's. */
export interface Seat {
  name: string;
  side: 0 | 1;
  maxHp: number;
  startHp: number;
  options: readonly Option[];
}

/** `heading` starts a round, `map` is a row of fixed-width text, and `text` is a sentence. */
export type LineKind = 'heading' | 'text' | 'map';
/** Tells a battle. Call it as `this.log?.(...)`, so that a batch never builds the text. */
export type Log = (text: string, kind?: LineKind) => void;

/** What a battle is connected to. Look-ahead gets dice alone. */
export interface Table {
  dice: Dice;
  recorder?: Recorder;
  log?: Log;
  /**
   * Present in an audit, which is more precise if the battle adds to it about how much each roll has raised side 0's
   * score. What a roll adds must be 0 on average, whatever came before it; otherwise it may be rough, or left out.
   */
  luck?: { total: number };
}

/**
 * One battle, as a series of decisions. Reactions are decisions too, so everything that is half resolved is state
 * that `copyFrom` copies. Actions are 32-bit integers whose meaning is the ruleset's own.
 */
export interface Battle {
  /** Starts afresh and plays on to the first decision. It must be called before the first battle too. */
  reset(): void;
  /** Takes the state of another battle of the same matchup, but never its dice, recorder or log. */
  copyFrom(other: this): void;
  /**
   * Forgets whatever the other side has chosen at the same time as the seat to act, so that it will be asked again.
   * Look-ahead calls it on its copy. A game without simultaneous choices leaves it out.
   */
  conceal?(): void;
  /** The seat that must decide, or `NOBODY`. */
  toAct(): number;
  /** Writes the actions worth considering, at least one, and returns their number. It rolls and changes nothing. */
  legal(out: Int32Array): number;
  /** Takes an action and plays on to the next decision. */
  apply(action: number): void;
  /**
   * Writes what `greedy` ranks by, the higher the better, for each of the actions that `legal` has just listed. It
   * rolls nothing, changes nothing, and does not look at a sealed choice. It takes them all at once because they
   * share most of the work. Without it `greedy` plays at random, and `learned` is the default.
   */
  estimate?(actions: Int32Array, count: number, out: Float64Array): void;
  /**
   * Optional, for speed. Sets all four words so that, for one seat of one matchup, equal words mean the same `legal`
   * and `estimate`; `greedy` then weighs each situation only once. Returns false where it cannot.
   */
  situation?(out: Int32Array): boolean;
  /**
   * Optional, in place of `situation` where a matchup's situations are few: a small number, or a negative one where it
   * has none. In one matchup, equal numbers must mean that `greedy` has the same favourites, whoever is to act.
   */
  situationNumber?(): number;
  /**
   * Optional, to make `learned` learn faster. Writes up to six numbers, and returns how many. Each sums up the battle
   * in its own way, such as by distance or by who is asleep, as the seat to act may see it.
   */
  view?(out: Int32Array): number;
  /** Optional: what an action is for, in words that hold from battle to battle, such as "back away". */
  intent?(action: number): string | undefined;
  /**
   * Optional, for measuring `search`: the HP that an action is expected to take from foes at once. Closing in, and
   * whatever else the battle needs to go on, count for a little.
   */
  expectedDamage?(action: number): number;
  /** The choice of the `simple` style. It passes over options in the seat's `never`. */
  simple(): number;
  /** The index, in the acting seat's `options`, of the option that an action uses, or `NO_OPTION`. */
  optionOf(action: number): number;
  /** An action of the present decision, in words. */
  describe(action: number): string;
  outcome(): Outcome;
  /** The number of the present round, or of the one in which the battle ended. */
  round(): number;
  /** A seat's HP, not below 0. */
  hp(seat: number): number;
  /** Optional, for watching a battle: a bit for each of the engine's `statuses` that a seat has. */
  statuses?(seat: number): number;
  /** Optional, for watching a battle: where everyone stands, as rows of fixed-width text. Only a battle with a log is asked. */
  map?(): string[];
  /** Optional, for the report on a battle that has timed out: the rule that kept it going, to follow "In battle 3, ". */
  whyStalled?(): string | undefined;
  /** The forum posts that the battle has taken; one a turn if left out. */
  posts?(): number;
}

/** A compiled setup: the tables that all its battles share. */
export interface Matchup {
  readonly seats: readonly Seat[];
  /** Where these depend on the rules, they take the place of the engine's. */
  readonly tallies?: Pick<Engine, 'events' | 'statuses'>;
  battle(table: Table): Battle;
}

/** Something that a ruleset counts for each side, reported as `events.<id>`. */
export interface EventKind {
  id: string;
  /** In the plural, for a report: "Critical hits". */
  label: string;
}

export interface Engine<Rules = unknown, Field = unknown, Build = unknown> {
  /** In the order of the indices given to `Recorder.event`. */
  readonly events: readonly EventKind[];
  /** Names, in the order of the bits given to `Recorder.turn`; at most 31. */
  readonly statuses: readonly string[];
  /** The steps that `search` may use for a decision, unless the tactics say. Cheap steps afford more than the usual 600. */
  readonly searchBudget?: number;
  /** For a game that tells only its winner, rounds and events. Nothing about HP, turns or tactics is measured. */
  readonly outcomesOnly?: boolean;
  /**
   * Should take under 100 µs, as an audit compiles thousands. Within a job, equal rules, fields and builds are often
   * the same object, so a WeakMap can keep what is derived from them. It must not change them.
   */
  compile(setup: Setup<Rules, Field, Build>): Matchup;
  /** The trials of the ruleset's `studies`. */
  readonly trials?: Trials;
}

/** The members of both sides, in seat order. */
export function membersOf<Build>(sides: readonly Side<Build>[]): Member<Build>[] {
  return sides.flatMap((side) => side.trainers.flatMap((trainer) => trainer.members));
}

/** A side with some of every member's tactics changed. */
export function restyled(side: Side, change: Partial<Tactics>): Side {
  const trainers = side.trainers.map((trainer) => ({
    ...trainer,
    members: trainer.members.map((member) => ({ ...member, tactics: { ...member.tactics, ...change } })),
  }));
  return { ...side, trainers };
}

/** The same matchup with its sides in the other order. */
export function reversed<Of extends Setup>(setup: Of): Of {
  return { ...setup, sides: [setup.sides[1], setup.sides[0]] };
}
