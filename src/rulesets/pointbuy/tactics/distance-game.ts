/**
 * A duel on open ground as a game of distance alone, solved by value iteration. Each attack has a fixed chance to end
 * the battle, which makes the distance at the start of a round the whole state. Values run from -1 to 1, for side 0.
 */

export interface Duellist {
  /** By distance: the chance that it ends the battle with a round's first turn, before moving and after; and with a later turn. */
  standing: Float64Array;
  arriving: Float64Array;
  hazards: Float64Array;
  move: number;
  /** Whether its attack keeps it from moving afterwards. */
  rooted: boolean;
  /** 1 for side 0, and -1 for side 1. */
  sign: number;
}

export interface Roller {
  /** The initiatives that it is equally likely to roll. */
  initiatives: readonly number[];
  /** What a turn takes of its initiative. */
  turnCost: number;
}

/** Rounds whose turns come in much the same order, with the mean numbers of turns in them. */
interface Order {
  chance: number;
  /** The leader's turns after its first and before the follower's first, and its turns after that. */
  early: number;
  late: number;
  /** The follower's turns after its first. */
  further: number;
}

/** The rounds that one of two leads. Moves are made on first turns, so those are what the order is told by. */
export function ordersOf(leader: Roller, follower: Roller): Order[] {
  const orders: (Order | undefined)[] = [];
  const pairs = leader.initiatives.length * follower.initiatives.length;
  for (const own of leader.initiatives) {
    for (const other of follower.initiatives) {
      if (own < other) continue;
      const chance = (own === other ? 0.5 : 1) / pairs;
      const ahead = Math.max(1, Math.ceil((own - Math.max(0, other)) / leader.turnCost));
      const late = Math.max(0, Math.ceil(own / leader.turnCost) - ahead);
      const further = Math.max(0, Math.ceil(other / follower.turnCost) - 1);
      const order = (orders[ahead + late > 1 ? 1 : 0] ??= { chance: 0, early: 0, late: 0, further: 0 });
      order.chance += chance;
      order.early += chance * (ahead - 1);
      order.late += chance * late;
      order.further += chance * further;
    }
  }
  return orders.flatMap((order) => {
    if (!order) return [];
    const { chance, early, late, further } = order;
    return { chance, early: early / chance, late: late / chance, further: further / chance };
  });
}

/** The value before so many of a duellist's turns at a distance, given the value after them. */
export function beforeTurns({ hazards, sign }: Duellist, turns: number, gap: number, after: number): number {
  const hazard = hazards[gap];
  return after + Math.min(1, (turns * hazard) / (1 + ((turns - 1) * hazard) / 2)) * (sign - after);
}

/** Greater distances are never told apart. */
export const WIDEST = 128;
// By where a move ends, from the mover's side: the value if it attacked before the move, after it, or moved twice.
const [attacked, attacking, hurried] = [0, 1, 2].map(() => new Float64Array(WIDEST));
const [following, unopposed, leading] = [0, 1, 2].map(() => new Float64Array(WIDEST));

export class DistanceGame {
  constructor(
    /** One more than the greatest distance that is told apart from those beyond it. */
    readonly width: number,
    private readonly doubleMove: number,
    /** By the side that leads. */
    private readonly orders: readonly Order[][],
    /** The distance beyond which nobody is counted on to retreat, since the arena has walls. */
    private readonly room: number,
  ) {}

  /**
   * Writes, by distance, the value before a mover's first turn, which it plays for the best. The other's `between` turns
   * and its own `further` ones follow, and then `next`. A double move gives up those turns, and leads to `nextIfDouble`.
   */
  bestMoves(
    mover: Duellist,
    further: number,
    other: Duellist,
    between: number,
    next: Float64Array,
    nextIfDouble: Float64Array,
    out: Float64Array,
  ): Float64Array {
    const { width, room } = this;
    const { sign, move, standing, arriving } = mover;
    for (let to = 1; to < width; to++) {
      const value = sign * beforeTurns(other, between, to, beforeTurns(mover, further, to, next[to]));
      attacked[to] = value;
      attacking[to] = value + arriving[to] * (1 - value);
      hurried[to] = sign * beforeTurns(other, between, to, nextIfDouble[to]);
    }
    const double = move * this.doubleMove;
    for (let gap = 1; gap < width; gap++) {
      const limit = Math.min(width - 1, gap > room ? gap : room);
      let afterwards = -2;
      let best = -2;
      for (let to = gap > move ? gap - move : 1, last = Math.min(gap + move, limit); to <= last; to++) {
        if (attacked[to] > afterwards) afterwards = attacked[to];
        if (attacking[to] > best) best = attacking[to];
      }
      const then = mover.rooted ? attacked[gap] : afterwards;
      best = Math.max(best, afterwards, then + standing[gap] * (1 - then));
      for (let to = gap > double ? gap - double : 1; to < gap - move; to++) if (hurried[to] > best) best = hurried[to];
      for (let to = gap + move + 1, last = Math.min(gap + double, limit); to <= last; to++)
        if (hurried[to] > best) best = hurried[to];
      out[gap] = sign * best;
    }
    return out;
  }

  /** By distance: the value at the start of a round, given that at the start of the next. */
  round(duellists: readonly Duellist[], next: Float64Array): Float64Array {
    const values = new Float64Array(this.width);
    for (let side = 0; side < 2; side++) {
      const [leader, follower] = [duellists[side], duellists[1 - side]];
      for (const { chance, early, late, further } of this.orders[side]) {
        this.bestMoves(follower, further, leader, late, next, next, following);
        const spent = late === 0 ? following : this.bestMoves(follower, further, leader, 0, next, next, unopposed);
        this.bestMoves(leader, early, follower, 0, following, spent, leading);
        for (let gap = 1; gap < values.length; gap++) values[gap] += chance * leading[gap];
      }
    }
    return values;
  }

  /** The value of trading blows side by side, with nobody moving. */
  toeToToe(duellists: readonly Duellist[]): number {
    const [ifLost, ifWon] = [-1, 1].map((next) => {
      let value = 0;
      for (let side = 0; side < 2; side++) {
        const [leader, follower] = [duellists[side], duellists[1 - side]];
        const first = ({ standing, sign }: Duellist, after: number): number => after + standing[1] * (sign - after);
        for (const { chance, early, late, further } of this.orders[side]) {
          const rest = first(follower, beforeTurns(leader, late, 1, beforeTurns(follower, further, 1, next)));
          value += chance * first(leader, beforeTurns(leader, early, 1, rest));
        }
      }
      return value;
    });
    // A round's value is a straight line in the next one's, and this is where the two are equal.
    return (ifWon + ifLost) / Math.max(1e-9, 2 - (ifWon - ifLost));
  }

  /** By distance: the value at the start of a round, if after so many more it is `last` wherever the two stand. */
  solve(duellists: readonly Duellist[], last: number, rounds: number): Float64Array {
    let values: Float64Array = new Float64Array(this.width).fill(last);
    for (let i = 0; i < rounds; i++) values = this.round(duellists, values);
    return values;
  }
}
