import {
  NOBODY,
  membersOf,
  type Battle,
  type Engine,
  type Log,
  type Matchup,
  type Setup,
  type Table,
} from './battle.js';
import type { Dice } from './dice.js';
import { Recorder } from './recorder.js';
import { STYLES, playersOf, SLOW } from './styles/index.js';
import { Memory } from './styles/memory.js';
import { Orders } from './styles/orders.js';
import type { Player, Seating } from './styles/style.js';

/** More decisions than any seat needs in one round. */
export const DECISIONS_A_ROUND = 500;
/** A match that gets through this many battles has quick decisions, so a battle's first few need show no sign of life. */
const PROVEN_QUICK = 200;
const UNWATCHED = 64;

export interface MatchOptions {
  record?: boolean;
  log?: Log;
  luck?: Table['luck'];
  /** Whether there are enough battles to come for `greedy` to gain by remembering its choices. */
  remember?: boolean;
  /** Called often, during look-ahead too, to show that a long battle is not a hang. */
  onThought?: () => void;
  practice?: Seating['practice'];
}

/** A setup made ready to be played again and again: its battle, its players, and what they write to. */
export class Match {
  readonly matchup: Matchup;
  readonly battle: Battle;
  /** By seat. */
  readonly players: Player[];
  readonly recorder: Recorder | undefined;
  private readonly solePlayer: Player | undefined;
  private readonly follower: Player | undefined;
  private readonly mostDecisions: number;
  private readonly onThought: MatchOptions['onThought'];
  private played = 0;

  constructor(engine: Engine, setup: Setup, dice: Dice, options: MatchOptions = {}) {
    const { record, log, luck, remember, onThought, practice } = options;
    const matchup = (this.matchup = engine.compile(setup));
    const tactics = membersOf(setup.sides).map((member) => member.tactics);
    const orders = new Orders(matchup.seats, tactics);
    const remembers = tactics.some(
      ({ style }) =>
        STYLES[style].work >= SLOW || (remember && (STYLES[style].understudy ?? STYLES[style]) === STYLES.greedy),
    );
    const memory = remembers ? new Memory(setup) : undefined;
    this.recorder = record ? new Recorder(matchup.tallies ?? engine, matchup.seats) : undefined;
    this.battle = matchup.battle({ dice, recorder: this.recorder, log, luck });
    this.players = playersOf({ engine, setup, matchup, tactics, orders, dice, memory, onThought, log, practice });
    this.solePlayer = new Set(this.players).size === 1 ? this.players[0] : undefined;
    this.follower = this.players.find((player) => player.see);
    this.mostDecisions = setup.maxRounds * tactics.length * DECISIONS_A_ROUND;
    this.onThought = onThought;
    onThought?.();
  }

  /** Plays one battle to its end, on the dice as they stand. */
  play(): void {
    const { battle, players, solePlayer, follower } = this;
    const unwatched = this.played < PROVEN_QUICK ? 0 : UNWATCHED;
    this.played++;
    this.onThought?.();
    follower?.begin?.();
    this.recorder?.begin();
    battle.reset();
    let decisions = 0;
    for (let seat = battle.toAct(); seat !== NOBODY; seat = battle.toAct()) {
      const action = (solePlayer ?? players[seat]).choose(battle, seat);
      follower?.see?.(battle, seat, action);
      battle.apply(action);
      if (++decisions > unwatched) this.watch(decisions);
    }
  }

  private watch(decisions: number): void {
    this.onThought?.();
    if (decisions > this.mostDecisions) throw new Error(`The battle had not ended after ${decisions} decisions.`);
  }
}
