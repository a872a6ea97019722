/**
 * A duel on open ground as a game of distance alone, solved by value iteration. Each attack has a fixed chance to end
 * the battle, which makes the distance at the start of a round the whole state. Values run from -1 to 1, for side 0.
 */
import { fractions } from '../../../sim/fraction.js';
import { Weight } from './weights.js';

export interface Duellist {
  /** By distance: the chance that it ends the battle with a round's first turn, before moving and after; and with a later turn. */
  standing: number[];
  arriving: number[];
  hazards: number[];
  move: number;
  /** Whether its attack keeps it from moving afterwards. */
  rooted: boolean;
  /** Beyond this distance it has a round's last turn to spare, and raises Protect against a foe that leads the next. */
  protectedBeyond: number;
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
  return orders
    .filter((order) => order !== undefined)
    .map(({ chance, early, late, further }) => ({
      chance,
      early: early / chance,
      late: late / chance,
      further: further / chance,
    }));
}

/** The chance that one of so many turns ends the battle. */
function ends(hazard: number, turns: number): number {
  return turns === 0 || hazard === 0 ? 0 : Math.min(1, (turns * hazard) / (1 + ((turns - 1) * hazard) / 2));
}

/** The value before so many of a duellist's turns at a distance, given the value after them. */
export function beforeTurns({ hazards, sign }: Duellist, turns: number, gap: number, after: number): number {
  return after + ends(hazards[gap], turns) * (sign - after);
}

/** Greater distances are never told apart. */
export const WIDEST = 128;

/** A row of zeros, by distance. */
export const rowOf = (width: number): number[] => fractions(width, 0);

// By where a move ends, from the mover's side: the value if it attacked before the move, after it, or moved twice.
const attacked = new Float64Array(WIDEST);
const attacking = new Float64Array(WIDEST);
const hurried = new Float64Array(WIDEST);
const [following, unopposed, leading] = [0, 1, 2].map(() => rowOf(WIDEST));

/** Where the greatest value from `first` to `last` is, given the `peak` of an earlier window that ended at `seen`. */
function slide(values: Float64Array, peak: number, seen: number, first: number, last: number): number {
  if (peak < first) peak = seen = first;
  for (let to = seen + 1; to <= last; to++) if (values[to] >= values[peak]) peak = to;
  return peak;
}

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
    next: number[],
    nextIfDouble: number[],
    out: number[],
    blockedBeyond = WIDEST,
  ): number[] {
    const { width, room } = this;
    const { sign, move, standing, arriving } = mover;
    for (let to = 1; to < width; to++) {
      const lost = ends(other.hazards[to], between);
      const after = beforeTurns(mover, further, to, next[to]);
      const value = sign * (after + lost * (other.sign - after));
      attacked[to] = value;
      attacking[to] = value + arriving[to] * (1 - value);
      hurried[to] = sign * (nextIfDouble[to] + lost * (other.sign - nextIfDouble[to]));
    }
    const double = move * this.doubleMove;
    // The best places to move to: after attacking, before it, and by a double move in.
    let leave = 0;
    let arrive = 0;
    let rush = 0;
    let seen = 0;
    for (let gap = 1; gap < width; gap++) {
      const limit = Math.min(width - 1, gap > room ? gap : room);
      const first = gap > move ? gap - move : 1;
      const last = Math.min(gap + move, limit);
      leave = slide(attacked, leave, seen, first, last);
      arrive = slide(attacking, arrive, seen, first, last);
      seen = last;
      const then = attacked[mover.rooted ? gap : leave];
      let best = then + standing[gap] * (1 - then);
      if (attacked[leave] > best) best = attacked[leave];
      if (attacking[arrive] > best) best = attacking[arrive];
      if (gap > blockedBeyond) best += Weight.duel.protectUp * (attacked[leave] - best);
      if (first > 1 && double > move) {
        rush = slide(hurried, rush, first - 2, gap > double ? gap - double : 1, first - 1);
        if (hurried[rush] > best) best = hurried[rush];
      }
      for (let to = last + 1, farthest = Math.min(gap + double, limit); to <= farthest; to++)
        if (hurried[to] > best) best = hurried[to];
      out[gap] = sign * best;
    }
    return out;
  }

  /** By distance: the value at the start of a round, given that at the start of the next. */
  round(duellists: readonly Duellist[], next: number[]): number[] {
    const values = rowOf(this.width);
    for (let side = 0; side < 2; side++) {
      const leader = duellists[side];
      const follower = duellists[1 - side];
      for (const { chance, early, late, further } of this.orders[side]) {
        this.bestMoves(follower, further, leader, late, next, next, following);
        const spent = late === 0 ? following : this.bestMoves(follower, further, leader, 0, next, next, unopposed);
        this.bestMoves(leader, early, follower, 0, following, spent, leading, follower.protectedBeyond);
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
        const leader = duellists[side];
        const follower = duellists[1 - side];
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
  solve(duellists: readonly Duellist[], last: number, rounds: number): number[] {
    let values = rowOf(this.width).fill(last);
    for (let i = 0; i < rounds; i++) values = this.round(duellists, values);
    return values;
  }
}
