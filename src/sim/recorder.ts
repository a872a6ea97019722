import { NOBODY, Outcome, type Battle, type Engine, type Seat } from './battle.js';
import { COMEBACK_GAP, eventMeasure, sideMeasure, BATTLE_MEASURES, SIDE_MEASURES } from './tally.js';
import type { Detail, Histogram, HpTally, MemberTally, OptionTally } from './tally.js';

/** Larger values are counted as this one. */
const LARGEST = 1 << 20;

class Counts {
  private readonly counts = [0];

  add(value: number): void {
    if (value < this.counts.length) this.counts[value]++;
    else this.grow(Math.min(value, LARGEST));
  }

  histogram(): Histogram {
    const histogram: Histogram = [];
    this.counts.forEach((count, value) => count > 0 && histogram.push([value, count]));
    return histogram;
  }

  private grow(value: number): void {
    while (this.counts.length <= value) this.counts.push(0);
    this.counts[value]++;
  }
}

class HpCounts {
  private readonly dealt = new Counts();
  private readonly taken = new Counts();
  private readonly left = new Counts();

  add(dealt: number, taken: number, left: number): void {
    this.dealt.add(dealt);
    this.taken.add(taken);
    this.left.add(left);
  }

  tally(): HpTally {
    return { damageDealt: this.dealt.histogram(), damageTaken: this.taken.histogram(), hpLeft: this.left.histogram() };
  }
}

class OptionRecord {
  usesNow = 0;
  hits = 0;
  misses = 0;
  readonly damage = new Counts();
  private readonly uses = new Counts();

  finish(): void {
    if (this.usesNow === 0) return;
    this.uses.add(this.usesNow);
    this.usesNow = 0;
  }

  tally(): OptionTally {
    const sum = (term: (uses: number) => number): number =>
      this.uses.histogram().reduce((total, [uses, battles]) => total + term(uses) * battles, 0);
    const { hits, misses } = this;
    const damage = this.damage.histogram();
    return { uses: sum((n) => n), battles: sum(Math.sign), hits, misses, damage, useSquares: sum((n) => n * n) };
  }
}

class SeatRecord {
  readonly side: number;
  readonly options: OptionRecord[];
  /** For turning damage into percent of its maximum HP. */
  readonly percent: number;
  // In the present battle.
  dealt = 0;
  taken = 0;
  turns = 0;
  turnsLost = 0;
  faints = 0;
  statusesSeen = 0;
  readonly statusTurns: number[];
  // In all battles.
  readonly hp = new HpCounts();
  readonly totals: Omit<MemberTally, keyof HpTally | 'options'>;

  constructor({ side, options, maxHp }: Seat, statuses: number) {
    const zeros = (): number[] => new Array<number>(statuses).fill(0);
    this.side = side;
    this.options = options.map(() => new OptionRecord());
    this.percent = 100 / maxHp;
    this.statusTurns = zeros();
    this.totals = {
      ...{ fainted: 0, oneShot: 0, faintedBeforeActing: 0, turns: 0, turnSquares: 0 },
      ...{ statusTurns: zeros(), statusSquares: zeros(), statusProducts: zeros() },
    };
  }

  finish(hpLeft: number): void {
    const { totals, turns, options } = this;
    this.hp.add(this.dealt, this.taken, hpLeft);
    totals.turns += turns;
    totals.turnSquares += turns * turns;
    for (let rest = this.statusesSeen; rest !== 0; rest &= rest - 1) {
      const status = 31 - Math.clz32(rest & -rest);
      const under = this.statusTurns[status];
      totals.statusTurns[status] += under;
      totals.statusSquares[status] += under * under;
      totals.statusProducts[status] += under * turns;
      this.statusTurns[status] = 0;
    }
    for (let i = 0; i < options.length; i++) options[i].finish();
    this.dealt = this.taken = this.turns = this.turnsLost = this.faints = this.statusesSeen = 0;
  }
}

const [POINTS, WIN, DRAW, TIMEOUT, ROUNDS, POSTS, FIRST_MOVER] = BATTLE_MEASURES.keys();
const [DEALT, TAKEN, HP_LEFT, FAINT, ONE_SHOT, UNMOVED, TURNS, TURNS_LOST, MOVED_FIRST, COMEBACK] = SIDE_MEASURES.map(
  (name) => sideMeasure(name, 0),
);
const FIRST_EVENT = eventMeasure(0, 0);

/** 2 for side 0's win, 0 for its loss, and 1 for a draw or timeout. */
export function pointsOf(outcome: Outcome): number {
  return outcome === Outcome.win ? 2 : outcome === Outcome.loss ? 0 : 1;
}

/** Counts what happens in the battles of one matchup. A battle calls it as `this.recorder?.hit(...)`, with seats. */
export class Recorder {
  /** The present battle's measures. */
  private readonly measures: Int32Array;
  private readonly sums: Float64Array;
  private readonly squares: Float64Array;
  private readonly gapSquares: Float64Array;
  private readonly seats: SeatRecord[];
  private readonly sides = [new HpCounts(), new HpCounts()];
  private readonly rounds = new Counts();
  private readonly posts = new Counts();
  private readonly hitShare = new Counts();
  /** By outcome and rounds. */
  private readonly firsts: number[][] = [[], [], [], []];
  private firstMover = NOBODY;
  /** Each side's maximum HP. Leads are shares of it, multiplied by both so as to stay whole. */
  private readonly maxHp = [0, 0];
  /** Side 0's lead at the start and now, and the least and most that it has been. */
  private readonly lead = new Float64Array(4);

  constructor(engine: Pick<Engine, 'events' | 'statuses'>, seats: readonly Seat[]) {
    const count = eventMeasure(engine.events.length, 0);
    this.measures = new Int32Array(count);
    this.sums = new Float64Array(count);
    this.squares = new Float64Array(count);
    this.gapSquares = new Float64Array(count);
    this.seats = seats.map((seat) => new SeatRecord(seat, engine.statuses.length));
    for (const { side, maxHp } of seats) this.maxHp[side] += maxHp;
    for (const { side, startHp } of seats)
      this.lead[0] += side === 0 ? startHp * this.maxHp[1] : -startHp * this.maxHp[0];
  }

  /** A turn begins. `statuses` has a bit for each of the engine's; `able` is false if the turn is lost. */
  turn(seat: number, statuses: number, able: boolean): void {
    const record = this.seats[seat];
    record.turns++;
    if (able === false) record.turnsLost++;
    if (this.firstMover === NOBODY) this.firstMover = record.side;
    if (statuses === 0) return;
    record.statusesSeen |= statuses;
    for (let rest = statuses; rest !== 0; rest &= rest - 1) record.statusTurns[31 - Math.clz32(rest & -rest)]++;
  }

  use(seat: number, option: number): void {
    this.seats[seat].options[option].usesNow++;
  }

  /** Once for each target hit. `damage` is not capped by the HP that the target had left, and may be 0. */
  hit(seat: number, option: number, target: number, damage: number): void {
    const record = this.seats[seat].options[option];
    record.hits++;
    if (damage <= 0) return;
    record.damage.add(damage);
    this.hitShare.add(Math.min(100, damage * this.seats[target].percent + 0.5) | 0);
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
    this.measures[FAINT + side] = 1;
    if (oneShot) {
      totals.oneShot++;
      this.measures[ONE_SHOT + side] = 1;
    }
    if (turns === turnsLost) {
      totals.faintedBeforeActing++;
      this.measures[UNMOVED + side] = 1;
    }
  }

  /** `event` is an index into the engine's events. It counts for the seat's side. */
  event(seat: number, event: number, times = 1): void {
    this.measures[FIRST_EVENT + 2 * event + this.seats[seat].side] += times;
  }

  /** For whoever plays the battles: call it before each `reset`. */
  begin(): void {
    const { measures, lead } = this;
    for (let i = 0; i < measures.length; i++) measures[i] = 0;
    lead[1] = lead[2] = lead[3] = lead[0];
    this.firstMover = NOBODY;
  }

  /** For whoever plays the battles: call it after each. `base` has just finished the same battle of the first arm. */
  finish(battle: Battle, number: number, base: Recorder | undefined): void {
    const { measures, sums, squares } = this;
    const outcome = battle.outcome();
    this.measureSides(battle);
    this.measureBattle(battle, outcome);
    this.firsts[outcome][measures[ROUNDS]] ??= number;
    for (let i = 0; i < measures.length; i++) {
      const value = measures[i];
      if (value === 0) continue;
      sums[i] += value;
      squares[i] += value * value;
    }
    if (base === undefined || base === this) return;
    for (let i = 0; i < measures.length; i++) this.gapSquares[i] += (measures[i] - base.measures[i]) ** 2;
  }

  detail(): Detail {
    const firsts: Detail['firsts'] = [];
    this.firsts.forEach((byRounds, outcome) =>
      byRounds.forEach((battle, rounds) => firsts.push([outcome, rounds, battle])),
    );
    return {
      sums: [...this.sums],
      squares: [...this.squares],
      gapSquares: [...this.gapSquares],
      rounds: this.rounds.histogram(),
      posts: this.posts.histogram(),
      hitShare: this.hitShare.histogram(),
      sides:
        this.seats.length === 2
          ? [this.seats[0].hp.tally(), this.seats[1].hp.tally()]
          : [this.sides[0].tally(), this.sides[1].tally()],
      members: this.seats.map(({ hp, totals, options }) => ({
        ...hp.tally(),
        ...totals,
        options: options.map((option) => option.tally()),
      })),
      firsts,
    };
  }

  private shiftLead(side: number, hp: number): void {
    const { lead } = this;
    const now = (lead[1] += side === 0 ? hp * this.maxHp[1] : -hp * this.maxHp[0]);
    if (now < lead[2]) lead[2] = now;
    else if (now > lead[3]) lead[3] = now;
  }

  private measureSides(battle: Battle): void {
    const { measures, seats } = this;
    for (let seat = 0; seat < seats.length; seat++) {
      const record = seats[seat];
      const { side } = record;
      const hp = battle.hp(seat);
      measures[DEALT + side] += record.dealt;
      measures[TAKEN + side] += record.taken;
      measures[HP_LEFT + side] += hp;
      measures[TURNS + side] += record.turns;
      measures[TURNS_LOST + side] += record.turnsLost;
      record.finish(hp);
    }
    // In a duel a side's counts are its one member's.
    for (let side = seats.length === 2 ? 2 : 0; side < 2; side++) {
      this.sides[side].add(measures[DEALT + side], measures[TAKEN + side], measures[HP_LEFT + side]);
    }
  }

  private measureBattle(battle: Battle, outcome: Outcome): void {
    const { measures, firstMover } = this;
    const points = (measures[POINTS] = pointsOf(outcome));
    const gap = COMEBACK_GAP * this.maxHp[0] * this.maxHp[1];
    if (outcome === Outcome.win) {
      measures[WIN] = 1;
      if (this.lead[2] <= -gap) measures[COMEBACK] = 1;
    } else if (outcome === Outcome.loss) {
      if (this.lead[3] >= gap) measures[COMEBACK + 1] = 1;
    } else measures[outcome === Outcome.draw ? DRAW : TIMEOUT] = 1;
    if (firstMover !== NOBODY) measures[MOVED_FIRST + firstMover] = 1;
    measures[FIRST_MOVER] = firstMover === 0 ? points : firstMover === 1 ? 2 - points : 1;
    this.rounds.add((measures[ROUNDS] = battle.round()));
    this.posts.add((measures[POSTS] = battle.posts ? battle.posts() : measures[TURNS] + measures[TURNS + 1]));
  }
}
