import { NOBODY, Outcome, type Battle, type Engine, type Seat } from './battle.js';
import { Counts, HpCounts } from './counts.js';
import { hitSharesOf, SeatRecord } from './seat-record.js';
import { COMEBACK_GAP, eventMeasure, sideMeasure, BATTLE_MEASURES, SIDE_MEASURES, type Detail } from './tally.js';

const [POINTS, WIN, DRAW, TIMEOUT, ROUNDS, POSTS, FIRST_MOVER] = BATTLE_MEASURES.keys();
const [DEALT, TAKEN, HP_LEFT, FAINT, ONE_SHOT, UNMOVED, TURNS, TURNS_LOST, MOVED_FIRST, COMEBACK] = SIDE_MEASURES.map(
  (name) => sideMeasure(name, 0),
);
const FIRST_EVENT = eventMeasure(0, 0);

/**
 * All that is yes or no about a battle makes one number, its ending, so that counting it is one step. The outcome is
 * in the lowest bits. Side 1's bit is the one above side 0's.
 */
const Ending = { outcome: 3, comeback: 4, movedFirst: 8, faint: 32, oneShot: 128, unmoved: 512, all: 2048 } as const;
const ANY_MOVED = 3 * Ending.movedFirst;

/** 2 for side 0's win, 0 for its loss, and 1 for a draw or timeout. */
export function pointsOf(outcome: Outcome): number {
  return outcome === Outcome.win ? 2 : outcome === Outcome.loss ? 0 : 1;
}

/** Writes the measures that an ending stands for, and 0 for the rest. */
function spellOut(ending: number, measures: Float64Array): void {
  const outcome = (ending & Ending.outcome) as Outcome;
  const points = (measures.fill(0)[POINTS] = pointsOf(outcome));
  if (outcome !== Outcome.loss) measures[outcome === Outcome.win ? WIN : outcome === Outcome.draw ? DRAW : TIMEOUT] = 1;
  if (ending & Ending.comeback) measures[COMEBACK + (outcome === Outcome.win ? 0 : 1)] = 1;
  for (let side = 0; side < 2; side++) {
    if (ending & (Ending.movedFirst << side)) measures[MOVED_FIRST + side] = 1;
    if (ending & (Ending.faint << side)) measures[FAINT + side] = 1;
    if (ending & (Ending.oneShot << side)) measures[ONE_SHOT + side] = 1;
    if (ending & (Ending.unmoved << side)) measures[UNMOVED + side] = 1;
  }
  measures[FIRST_MOVER] = measures[MOVED_FIRST] ? points : measures[MOVED_FIRST + 1] ? 2 - points : 1;
}

/**
 * Counts what happens in the battles of one matchup. A battle calls it as `this.recorder?.hit(...)`, with seats. Whatever
 * follows from other counts is left to `detail`.
 */
export class Recorder {
  private readonly seats: SeatRecord[];
  /** By side: its members. */
  private readonly teams: number[][];
  /** In a duel a side's counts are its one member's. */
  private readonly sides: HpCounts[];
  private readonly endings = new Int32Array(Ending.all);
  private readonly rounds = new Counts();
  private readonly posts = new Counts();
  /** By outcome and rounds. */
  private readonly firsts: number[][] = [[], [], [], []];
  /** Of the measures that no histogram has: turns and events. */
  private readonly sums: Float64Array;
  private readonly squares: Float64Array;
  private readonly gapSquares: Float64Array;
  /** Every measure of the last battle, if it was paired. */
  private readonly measures: Float64Array;

  // In the present battle.
  private ending = 0;
  /** By measure. */
  private readonly events: Int32Array;
  /** The first `eventKinds` are the measures of the events that have happened. */
  private readonly happened: number[] = [];
  private eventKinds = 0;
  /** Side 0's lead at the start and now, and the least and most that it has been. */
  private readonly lead = new Float64Array(4);
  /** By side: what one HP adds to that lead, which is a share of both sides' maximum HP multiplied together, to stay whole. */
  private readonly leadOfHp = new Float64Array(2);

  constructor(engine: Pick<Engine, 'events' | 'statuses'>, seats: readonly Seat[]) {
    const count = eventMeasure(engine.events.length, 0);
    this.sums = new Float64Array(count);
    this.squares = new Float64Array(count);
    this.gapSquares = new Float64Array(count);
    this.measures = new Float64Array(count);
    this.events = new Int32Array(count);
    this.seats = seats.map((seat) => new SeatRecord(seat, seats.length, engine.statuses.length));
    this.teams = [0, 1].map((side) => [...seats.keys()].filter((seat) => seats[seat].side === side));
    this.sides = this.teams.map(([first]) => (seats.length === 2 ? this.seats[first].hp : new HpCounts()));
    for (const { side, maxHp } of seats) this.leadOfHp[1 - side] += side === 0 ? -maxHp : maxHp;
    for (const { side, startHp } of seats) this.lead[0] += startHp * this.leadOfHp[side];
  }

  /** A turn begins. `statuses` has a bit for each of the engine's; `able` is false if the turn is lost. */
  turn(seat: number, statuses: number, able: boolean): void {
    const record = this.seats[seat];
    record.turns++;
    if (able === false) record.turnsLost++;
    if ((this.ending & ANY_MOVED) === 0) this.ending |= Ending.movedFirst << record.side;
    if (statuses !== 0) record.suffer(statuses);
  }

  use(seat: number, option: number): void {
    this.seats[seat].options[option].usesNow++;
  }

  /** Once for each target hit. `damage` is not capped by the HP that the target had left, and may be 0. */
  hit(seat: number, option: number, target: number, damage: number): void {
    const { hits } = this.seats[seat].options[option];
    (hits[damage > 0 ? target : seat] ??= new Counts()).add(damage > 0 ? damage : 0);
  }

  miss(seat: number, option: number): void {
    this.seats[seat].options[option].misses++;
  }

  /** HP really lost, to any cause. `source` is the seat to credit, or `NOBODY`. */
  hurt(seat: number, lost: number, source: number): void {
    const record = this.seats[seat];
    record.taken += lost;
    if (source !== NOBODY && this.seats[source].side !== record.side) this.seats[source].dealt += lost;
    this.shiftLead(record.side, -lost);
  }

  healed(seat: number, gained: number): void {
    this.shiftLead(this.seats[seat].side, gained);
  }

  /** `oneShot` if one hit took it from full HP. Only the first time counts, for one that is revived. */
  fainted(seat: number, oneShot: boolean): void {
    const { totals, side, turns, turnsLost } = this.seats[seat];
    if (this.seats[seat].faints++ > 0) return;
    totals.fainted++;
    this.ending |= Ending.faint << side;
    if (oneShot) {
      totals.oneShot++;
      this.ending |= Ending.oneShot << side;
    }
    if (turns === turnsLost) {
      totals.faintedBeforeActing++;
      this.ending |= Ending.unmoved << side;
    }
  }

  /** `event` is an index into the engine's events. It counts for the seat's side. */
  event(seat: number, event: number, times = 1): void {
    const measure = FIRST_EVENT + 2 * event + this.seats[seat].side;
    if (this.events[measure] === 0) this.happened[this.eventKinds++] = measure;
    this.events[measure] += times;
  }

  /** For whoever plays the battles: call it before each `reset`. */
  begin(): void {
    const { lead } = this;
    lead[1] = lead[2] = lead[3] = lead[0];
    this.ending = 0;
  }

  /**
   * For whoever plays the battles: call it after each. If there are several arms, `base` is the first one's, and has
   * just finished the same battle.
   */
  finish(battle: Battle, number: number, base?: Recorder): void {
    const outcome = battle.outcome();
    const rounds = battle.round();
    const ending = this.ending | outcome | (this.cameBack(outcome) ? Ending.comeback : 0);
    this.endings[ending]++;
    this.rounds.add(rounds);
    this.firsts[outcome][rounds] ??= number;
    if (base) this.measure(battle, ending);
    const turns = this.finishSide(battle, 0) + this.finishSide(battle, 1);
    const posts = battle.posts ? battle.posts() : turns;
    this.posts.add(posts);
    while (this.eventKinds > 0) {
      const measure = this.happened[--this.eventKinds];
      this.count(measure, this.events[measure]);
      this.events[measure] = 0;
    }
    if (base) this.compare(posts, base);
  }

  detail(): Detail {
    const [sums, squares] = [[...this.sums], [...this.squares]];
    const measures = new Float64Array(FIRST_EVENT);
    for (let ending = 0; ending < Ending.all; ending++) {
      const times = this.endings[ending];
      if (times === 0) continue;
      spellOut(ending, measures);
      for (let i = 0; i < measures.length; i++) {
        sums[i] += times * measures[i];
        squares[i] += times * measures[i] ** 2;
      }
    }
    const derive = (measure: number, counts: Counts): unknown => ([sums[measure], squares[measure]] = counts.moments());
    derive(ROUNDS, this.rounds);
    derive(POSTS, this.posts);
    this.sides.forEach(({ dealt, taken, left }, side) => {
      derive(DEALT + side, dealt);
      derive(TAKEN + side, taken);
      derive(HP_LEFT + side, left);
    });
    const firsts: Detail['firsts'] = [];
    this.firsts.forEach((byRounds, outcome) =>
      byRounds.forEach((battle, rounds) => firsts.push([outcome, rounds, battle])),
    );
    return {
      sums,
      squares,
      gapSquares: [...this.gapSquares],
      rounds: this.rounds.histogram(),
      posts: this.posts.histogram(),
      hitShare: hitSharesOf(this.seats),
      sides: [this.sides[0].tally(), this.sides[1].tally()],
      members: this.seats.map((seat) => seat.tally()),
      firsts,
    };
  }

  private shiftLead(side: number, hp: number): void {
    const { lead } = this;
    const now = (lead[1] += hp * this.leadOfHp[side]);
    if (now < lead[2]) lead[2] = now;
    else if (now > lead[3]) lead[3] = now;
  }

  private cameBack(outcome: Outcome): boolean {
    const gap = COMEBACK_GAP * -this.leadOfHp[1] * this.leadOfHp[0];
    return outcome === Outcome.win ? this.lead[2] <= -gap : outcome === Outcome.loss && this.lead[3] >= gap;
  }

  private count(measure: number, value: number): void {
    this.sums[measure] += value;
    this.squares[measure] += value * value;
  }

  /** Returns the side's turns. */
  private finishSide(battle: Battle, side: number): number {
    const team = this.teams[side];
    let dealt = 0;
    let taken = 0;
    let left = 0;
    let turns = 0;
    let turnsLost = 0;
    for (let i = 0; i < team.length; i++) {
      const record = this.seats[team[i]];
      const hp = battle.hp(team[i]);
      dealt += record.dealt;
      taken += record.taken;
      left += hp;
      turns += record.turns;
      turnsLost += record.turnsLost;
      record.finish(hp);
    }
    if (this.seats.length > 2) this.sides[side].add(dealt, taken, left);
    this.count(TURNS + side, turns);
    if (turnsLost > 0) this.count(TURNS_LOST + side, turnsLost);
    return turns;
  }

  /** Writes all the battle's measures but its posts. */
  private measure(battle: Battle, ending: number): void {
    const { measures, seats, events } = this;
    spellOut(ending, measures);
    measures[ROUNDS] = battle.round();
    for (let seat = 0; seat < seats.length; seat++) {
      const { side, dealt, taken, turns, turnsLost } = seats[seat];
      measures[DEALT + side] += dealt;
      measures[TAKEN + side] += taken;
      measures[HP_LEFT + side] += battle.hp(seat);
      measures[TURNS + side] += turns;
      measures[TURNS_LOST + side] += turnsLost;
    }
    for (let i = FIRST_EVENT; i < measures.length; i++) measures[i] = events[i];
  }

  private compare(posts: number, base: Recorder): void {
    const { measures, gapSquares } = this;
    measures[POSTS] = posts;
    if (base !== this) for (let i = 0; i < measures.length; i++) gapSquares[i] += (measures[i] - base.measures[i]) ** 2;
  }
}
