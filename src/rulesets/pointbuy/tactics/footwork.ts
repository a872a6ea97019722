import { FRACTION } from '../../../sim/fraction.js';
import type { Outlook } from './outlook.js';
import { Weight } from './weights.js';

/** One of the two, as footwork sees it. */
interface Duellist {
  /** By distance: what one of its turns is worth there, in rounds. Negative for the foe. */
  turn: number[];
  move: number;
  pace: number;
  /** 1 for the side whose view this is, and -1 for the foe. */
  sign: number;
}

export interface Duel {
  mine: Outlook;
  theirs: Outlook;
  move: number;
  foeMove: number;
  /** Whether each has a status that may keep it from moving next round. */
  held: boolean;
  foeHeld: boolean;
  /** How much the foe's turns count against its own. */
  caution: number;
  doubleMove: number;
  /** One more than the greatest distance. */
  width: number;
}

/** The share of its best work that an attacker can do from a distance. */
export function shareAt({ tiers }: Outlook, gap: number): number {
  for (let i = 0; i < tiers.length; i++) if (gap <= tiers[i].range) return tiers[i].share;
  return 0;
}

/** The pull towards the right distance, for when nothing else tells two apart. */
export function pullAt(mine: Outlook, theirs: Outlook, move: number, gap: number): number {
  const steps = Math.max(0, gap - mine.range);
  if (theirs.range > mine.range && theirs.tiers.length > 0) {
    // Ground on which it can answer in kind is no worse to cross than any other.
    const answer = Math.min(1, shareAt(mine, theirs.range) / theirs.tiers[0].share);
    return -steps * (Weight.pull.perSquare + (Weight.pull.underFire * (1 - answer)) / Math.max(1, move));
  }
  if (mine.range <= theirs.range) return -Weight.pull.perSquare * steps;
  return Weight.pull.perSquare * (Math.max(0, gap - theirs.range) - Weight.pull.tooFar * Math.max(0, steps - move));
}

/**
 * A duel on open ground as a game of distance alone. It plays out the foe's best answer in this round and both sides'
 * best moves in the next, which is what finds kiting, hitting and running, and making the foe spend its move.
 */
export class Footwork {
  private readonly own: Duellist;
  private readonly foe: Duellist;
  /** By distance: the worth of ending the round there. */
  private readonly ending: number[];
  private readonly rows: number[][] = [];

  constructor(private readonly duel: Duel) {
    const { mine, theirs, move, foeMove, held, foeHeld, caution } = duel;
    this.own = { turn: this.byGap((gap) => shareAt(mine, gap) / mine.pace), move, pace: mine.pace, sign: 1 };
    const turn = this.byGap((gap) => (-caution * shareAt(theirs, gap)) / theirs.pace);
    this.foe = { turn, move: foeMove, pace: theirs.pace, sign: -1 };
    const free = this.round(this.own, this.foe);
    const hindered =
      held || foeHeld
        ? this.round({ ...this.own, move: held ? 0 : move }, { ...this.foe, move: foeHeld ? 0 : foeMove })
        : free;
    const { nextRound } = Weight.duel;
    this.ending = this.byGap((gap) => (nextRound * (free[gap] + hindered[gap])) / 2 + pullAt(mine, theirs, move, gap));
  }

  /** The worth of ending a move at a distance, with so many turns to come before the foe's next, and after it. */
  worth(gap: number, before: number, after: number, foeTurns: number, foeMoves: boolean): number {
    const { own, foe, ending } = this;
    if (!foeMoves) return (before + after) * own.turn[gap] + foeTurns * foe.turn[gap] + ending[gap];
    const mine = Math.min(after, 7);
    const theirs = Math.min(foeTurns, 7);
    const row = (this.rows[mine * 8 + theirs] ??= this.answers(foe, own, theirs, mine, ending));
    return before * own.turn[gap] + row[gap];
  }

  private byGap(worth: (gap: number) => number): number[] {
    const row = [FRACTION];
    for (let gap = 1; gap < this.duel.width; gap++) row.push(worth(gap));
    return row;
  }

  /** By distance: how things stand after a mover's best move, given the other's turns after it and what comes next. */
  private answers(
    mover: Duellist,
    other: Duellist,
    turns: number,
    otherTurns: number,
    next: readonly number[],
  ): number[] {
    const { sign, turn, move } = mover;
    const { width, doubleMove } = this.duel;
    const room = Math.floor(Weight.duel.room * width);
    const row = [FRACTION];
    for (let gap = 1; gap < width; gap++) {
      let best = -Infinity;
      const farthest = Math.min(gap + move * doubleMove, Math.max(gap, room));
      for (let to = Math.max(1, gap - move * doubleMove); to <= farthest; to++) {
        let worth = sign * (otherTurns * other.turn[to] + next[to]);
        // The first attack comes before the move or after it; a double move leaves none.
        if (to - gap <= move && gap - to <= move)
          worth += Math.max(sign * turn[gap], sign * turn[to]) + (turns - 1) * sign * turn[to];
        if (worth > best) best = worth;
      }
      row.push(sign * best);
    }
    return row;
  }

  /** By distance: the worth of a whole round. Whoever goes first has rolled high, and so has more turns than usual. */
  private round(own: Duellist, foe: Duellist): number[] {
    const nothing = this.byGap(() => 0);
    const led = (first: Duellist, second: Duellist): number[] => {
      const later = first.pace > 1 ? first.pace - Weight.turnsShort.leader : 0;
      const turns = Math.max(1, second.pace - Weight.turnsShort.follower);
      return this.answers(first, second, 1, 0, this.answers(second, first, turns, later, nothing));
    };
    const [leading, following] = [led(own, foe), led(foe, own)];
    const { goesFirst } = this.duel.mine;
    return this.byGap((gap) => goesFirst * leading[gap] + (1 - goesFirst) * following[gap]);
  }
}
