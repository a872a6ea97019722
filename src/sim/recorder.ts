import { NOBODY, Outcome, type Battle, type Engine, type Seat } from './battle.js';
import { Counts, HpCounts } from './counts.js';
import { FRACTION } from './fraction.js';
import { hitSharesOf, SeatRecord, type OptionRecord } from './seat-record.js';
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
  /** By option and then seat, with gaps where a seat has fewer. */
  private readonly options: OptionRecord[] = [];
  /** The options' counts of damage, by option, seat and target, where they are quicker to reach. */
  private readonly hits: (Counts | undefined)[];
  private readonly seatCount: number;
  /** The first seat of side 1. */
  private readonly secondSide: number;
  /** In a duel a side's counts are its one member's. */
  private readonly sides: HpCounts[];
  private readonly endings = new Int32Array(Ending.all);
  private readonly endingsSeen: number[] = [];
  private readonly rounds = new Counts();
  private readonly posts = new Counts();
  /** By outcome and rounds. */
  private readonly firsts: number[][] = [[], [], [], []];
  /** Of the measures that no other count has: turns and events. */
  private readonly sums: Float64Array;
  private readonly squares: Float64Array;
  private readonly gapSquares: Float64Array;
  /** Every measure of the last battle, if it was paired. */
  private readonly measures: Float64Array;
  private readonly startLead: number = FRACTION;
  private readonly comebackGap: number = FRACTION;

  // In the present battle.
  private ending = 0;
  /** By measure. */
  private readonly events: Int32Array;
  /** The first `eventKinds` are the measures of the events that have happened. */
  private readonly happened: number[] = [];
  private eventKinds = 0;
  /** Side 0's lead, as a share of both sides' maximum HP multiplied together, to stay whole. */
  private lead = FRACTION;
  /** A bit for each side that has been `comebackGap` behind. */
  private trailed = 0;

  constructor(engine: Pick<Engine, 'events' | 'statuses'>, seats: readonly Seat[]) {
    const count = eventMeasure(engine.events.length, 0);
    this.sums = new Float64Array(count);
    this.squares = new Float64Array(count);
    this.gapSquares = new Float64Array(count);
    this.measures = new Float64Array(count);
    this.events = new Int32Array(count);
    const whole = [0, 0];
    for (const { side, maxHp } of seats) whole[side] += maxHp;
    const leadOfHp = [whole[1], -whole[0]];
    this.seats = seats.map((seat) => new SeatRecord(seat, engine.statuses.length, leadOfHp[seat.side]));
    this.seatCount = seats.length;
    this.secondSide = seats.findIndex(({ side }) => side === 1);
    const most = Math.max(...seats.map(({ options }) => options.length));
    for (let option = 0; option < most; option++)
      for (const { options } of this.seats) this.options.push(options[option]);
    this.hits = new Array<Counts | undefined>(this.options.length * seats.length);
    this.sides = [0, 1].map((side) => (seats.length === 2 ? this.seats[side].hp : new HpCounts()));
    this.startLead = seats.reduce((lead, { side, startHp }) => lead + startHp * leadOfHp[side], 0);
    this.comebackGap = COMEBACK_GAP * whole[0] * whole[1];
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
    this.optionAt(seat, option).usesNow++;
  }

  /** Once for each target hit. `damage` is not capped by the HP that the target had left, and may be 0. */
  hit(seat: number, option: number, target: number, damage: number): void {
    const { seatCount } = this;
    const struck = damage > 0 ? target : seat;
    const at = (option * seatCount + seat) * seatCount + struck;
    (this.hits[at] ??= this.optionAt(seat, option).hitsOn(struck)).add(damage > 0 ? damage : 0);
  }

  miss(seat: number, option: number): void {
    this.optionAt(seat, option).misses++;
  }

  /** HP really lost, to any cause. `source` is the seat to credit, or `NOBODY`. */
  hurt(seat: number, lost: number, source: number): void {
    const record = this.seats[seat];
    record.taken += lost;
    if (source !== NOBODY && this.seats[source].side !== record.side) this.seats[source].dealt += lost;
    this.setLead(this.lead - lost * record.leadOfHp);
  }

  healed(seat: number, gained: number): void {
    this.setLead(this.lead + gained * this.seats[seat].leadOfHp);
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
    this.ending = this.trailed = 0;
    this.setLead(this.startLead);
  }

  /**
   * For whoever plays the battles: call it after each. If there are several arms, `base` is the first one's, and has
   * just finished the same battle.
   */
  finish(battle: Battle, number: number, base?: Recorder): void {
    const outcome = battle.outcome();
    const rounds = battle.round();
    // A side's number is the outcome in which it wins.
    const ending = this.ending | outcome | (((this.trailed >> outcome) & 1) * Ending.comeback);
    if (this.endings[ending]++ === 0) this.endingsSeen.push(ending);
    this.rounds.add(rounds);
    this.firsts[outcome][rounds] ??= number;
    if (base) this.measure(battle, ending);
    const turns =
      this.seatCount === 2 ? this.finishDuel(battle) : this.finishSide(battle, 0) + this.finishSide(battle, 1);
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
    for (const ending of this.endingsSeen) {
      const times = this.endings[ending];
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
      if (this.seatCount > 2) return;
      sums[TURNS + side] = this.seats[side].totals.turns;
      squares[TURNS + side] = this.seats[side].totals.turnSquares;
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

  private optionAt(seat: number, option: number): OptionRecord {
    return this.options[option * this.seatCount + seat];
  }

  /** It has no branch, as the processor could not guess one. */
  private setLead(lead: number): void {
    this.lead = lead;
    this.trailed |= +(lead <= -this.comebackGap) | (+(lead >= this.comebackGap) << 1);
  }

  private count(measure: number, value: number): void {
    this.sums[measure] += value;
    this.squares[measure] += value * value;
  }

  /** Returns the turns of both. */
  private finishDuel(battle: Battle): number {
    let turns = 0;
    for (let seat = 0; seat < 2; seat++) {
      const record = this.seats[seat];
      turns += record.turns;
      if (record.turnsLost > 0) this.count(TURNS_LOST + seat, record.turnsLost);
      record.finish(battle.hp(seat));
    }
    return turns;
  }

  /** Returns the side's turns. */
  private finishSide(battle: Battle, side: number): number {
    const end = side === 0 ? this.secondSide : this.seatCount;
    let dealt = 0;
    let taken = 0;
    let left = 0;
    let turns = 0;
    let turnsLost = 0;
    for (let seat = side * this.secondSide; seat < end; seat++) {
      const record = this.seats[seat];
      const hp = battle.hp(seat);
      dealt += record.dealt;
      taken += record.taken;
      left += hp;
      turns += record.turns;
      turnsLost += record.turnsLost;
      record.finish(hp);
    }
    this.sides[side].add(dealt, taken, left);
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
