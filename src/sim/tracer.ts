/** Plays a battle a decision at a time, so that the conformance checks can watch it and disturb it. */
import {
  NOBODY,
  membersOf,
  type Battle,
  type Engine,
  type Matchup,
  type Setup,
  type Table,
  type Tactics,
} from './battle.js';
import { SeededDice, type Dice } from './dice.js';
import { DECISIONS_A_ROUND } from './match.js';
import { playersOf } from './styles/index.js';
import { Orders } from './styles/orders.js';
import type { Player } from './styles/style.js';

export function insist(holds: boolean, fault: string): void {
  if (!holds) throw new Error(fault);
}

export const nameOf = ({ sides }: Setup): string => `${sides[0].name} vs ${sides[1].name}`;

/** Counts a battle's rolls, and keeps them apart from those made to disturb a copy. */
class WatchedDice implements Dice {
  rolls = 0;
  aside = false;
  private readonly real: SeededDice;
  private readonly spare: SeededDice;

  constructor(seed: number, key: string) {
    this.real = new SeededDice(seed, key);
    this.spare = new SeededDice(seed, `${key}, aside`);
  }

  start(battle: number): void {
    this.real.start(battle);
    this.rolls = 0;
  }

  roll(sides: number, stream: number): number {
    if (this.aside) return this.spare.roll(sides, stream);
    this.rolls++;
    return this.real.roll(sides, stream);
  }
}

/** Called before each decision and at the end. It returns the battle to go on with. */
export type Visit = (battle: Battle) => Battle;

/** A visit that only looks. */
export function looking(look: (battle: Battle) => void): Visit {
  return (battle) => {
    look(battle);
    return battle;
  };
}

/** One setup, compiled, whose battles can be traced. */
export class Tracer {
  readonly matchup: Matchup;
  readonly dice: WatchedDice;
  /** The estimates made in each situation so far. */
  readonly situations = new Map<string, string>();
  private readonly players: Player[];
  private readonly meddlers: Player[];

  constructor(
    readonly engine: Engine,
    readonly setup: Setup,
    readonly seed: number,
  ) {
    const tactics = membersOf(setup.sides).map((member) => member.tactics);
    this.matchup = engine.compile(setup);
    this.dice = new WatchedDice(seed, nameOf(setup));
    const seat = (tactics: Tactics[]): Player[] => {
      const { matchup, dice } = this;
      return playersOf({ engine, setup, matchup, tactics, dice, orders: new Orders(matchup.seats, tactics) }, true);
    };
    this.players = seat(tactics);
    const aimless = tactics.map(() => ({ style: 'random' as const, always: [], never: [] }));
    this.meddlers = seat(aimless);
  }

  fresh(table: Omit<Table, 'dice'> = {}): Battle {
    return this.matchup.battle({ dice: this.dice, ...table });
  }

  /** Plays a battle, and returns a line on how it stood at each decision and at the end. */
  trace(number: number, battle = this.fresh(), visit?: Visit): string[] {
    const { seats } = this.matchup;
    const most = this.setup.maxRounds * seats.length * DECISIONS_A_ROUND;
    const lines: string[] = [];
    this.dice.start(number);
    battle.reset();
    for (;;) {
      battle = visit?.(battle) ?? battle;
      const seat = battle.toAct();
      const hp = seats.map((_, each) => battle.hp(each)).join('/');
      const state = `round ${battle.round()}, HP ${hp}, ${this.dice.rolls} rolls`;
      if (seat === NOBODY)
        return [...lines, `${state}, outcome ${battle.outcome()}, ${battle.posts?.() ?? 'no'} posts`];
      const action = this.players[seat].choose(battle, seat);
      lines.push(`${state}, seat ${seat} takes action ${action}`);
      battle.apply(action);
      insist(lines.length <= most, `The battle had not ended after ${most} decisions.`);
    }
  }

  /** Plays a battle on at random, on other dice, starting again whenever it ends. */
  disturb(battle: Battle): void {
    this.dice.aside = true;
    for (let steps = this.dice.roll(6, 0); steps > 0; steps--) {
      const seat = battle.toAct();
      if (seat === NOBODY) battle.reset();
      else battle.apply(this.meddlers[seat].choose(battle, seat));
    }
    this.dice.aside = false;
  }

  /** Throws unless `lines` are what a new battle gives when it is left alone. */
  expectUsual(number: number, lines: string[], fault: string): void {
    const usual = this.trace(number);
    const at = usual.findIndex((line, i) => line !== lines[i]);
    insist(at < 0, `${fault} At decision ${at + 1}, expected "${usual[at]}" but got "${lines[at]}".`);
  }
}
