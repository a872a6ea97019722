/** Where to stand in a duel on open ground: the game of distance, set up for two Pokémon and read from one side. */
import { power } from '../../../sim/math.js';
import type { Book } from '../battle/book.js';
import type { Fighter } from '../battle/fighter.js';
import type { Scene } from '../battle/scene.js';
import { PARALYSIS, SLEEP } from '../catalog/statuses.js';
import { beforeTurns, rowOf, WIDEST, type DistanceGame, type Duellist } from './distance-game.js';
import type { Outlook, Reach } from './outlook.js';
import { initiativesOf } from './rhythm.js';
import { gameOf, solutionOf, type Ending, type Solution } from './solutions.js';
import { BLEEDING } from './valuer.js';
import { Weight } from './weights.js';

/** What sets one game of distance apart from another between the same two, as four bits for each. */
const Condition = { health: 3, armed: 4, held: 8 } as const;
const BOTH = 17;

export function conditionOf({ kit, hp, spent, statuses }: Fighter): number {
  const health = 3 * hp > 2 * kit.hp ? 2 : 3 * hp > kit.hp ? 1 : 0;
  const armed = kit.encounterAttacks & ~spent ? Condition.armed : 0;
  return health | armed | (statuses & (PARALYSIS | SLEEP) ? Condition.held : 0);
}

/** One side's view of a solved game. Its worths are in rounds, as all of `greedy`'s are. */
export class Footwork {
  /** By the turns that each has after the foe's next: the values before the foe's move. */
  private readonly rows: Ending['rows'];
  /** By distance: the value of ending the round there. */
  private readonly ending: number[];
  private readonly even: number;

  constructor(
    private readonly game: DistanceGame,
    private readonly own: Duellist,
    private readonly foe: Duellist,
    { values, even, rows }: Ending,
    private readonly scale: number,
    /** What each square beyond its range costs, for when nothing else tells two distances apart. */
    private readonly pull: number,
    private readonly range: number,
  ) {
    this.rows = rows;
    this.ending = values;
    this.even = even;
  }

  /** The worth of ending a move at a distance, with so many turns to come before the foe's next, and after it. */
  worth(distance: number, before: number, after: number, foeTurns: number, foeMoves: boolean): number {
    const { own, foe, ending } = this;
    const gap = Math.min(distance, ending.length - 1);
    let value: number;
    if (foeMoves) {
      const mine = Math.min(after, 7);
      const theirs = Math.min(foeTurns, 7);
      value = (this.rows[mine * 8 + theirs] ??= this.answers(mine, theirs))[gap];
    } else value = beforeTurns(foe, foeTurns, gap, beforeTurns(own, after, gap, ending[gap]));
    return (
      (beforeTurns(own, before, gap, value) - this.even) * this.scale - this.pull * Math.max(0, distance - this.range)
    );
  }

  /** The worth of a distance before either has moved, if the Pokémon moves first or second. Turns are those after a first. */
  beforeMoves(distance: number, leads: boolean, turns: number, foeTurns: number): number {
    const { game, own, foe, ending } = this;
    const [first, second] = leads ? [own, foe] : [foe, own];
    const [firstTurns, secondTurns] = leads ? [turns, foeTurns] : [foeTurns, turns];
    const values = (this.rows[(leads ? 64 : 128) + Math.min(turns, 7) * 8 + Math.min(foeTurns, 7)] ??= (() => {
      const next = game.bestMoves(second, secondTurns, first, firstTurns, ending, ending, rowOf(game.width));
      return game.bestMoves(first, 0, second, 0, next, next, rowOf(game.width));
    })());
    return (values[Math.min(distance, values.length - 1)] - this.even) * this.scale;
  }

  private answers(turns: number, foeTurns: number): number[] {
    const { game, own, foe, ending } = this;
    return game.bestMoves(foe, foeTurns - 1, own, turns, ending, ending, rowOf(game.width));
  }
}

/** The values that lie a share of the way from one row to another, written over the second. */
function blend(from: readonly number[], to: number[], share: number): number[] {
  for (let gap = 0; gap < to.length; gap++) to[gap] = from[gap] + share * (to[gap] - from[gap]);
  return to;
}

/** The games of distance between two Pokémon, each solved when it is first needed. Everything here is by side. */
export class Duel {
  private readonly book: Book;
  private readonly game: DistanceGame;
  /** The distance within which either can move and attack. */
  private readonly sharedReach: number;
  private readonly solutions = new Map<number, Solution>();
  private readonly views = new Map<number, Footwork>();

  constructor(
    { arena, rules, book }: Scene,
    private readonly fighters: readonly Fighter[],
    private readonly outlooks: readonly Outlook[],
  ) {
    this.book = book;
    const rollers = fighters.map(({ kit }, side) => ({
      initiatives: initiativesOf(kit),
      turnCost: kit.oneTurnARound ? 1000 : outlooks[side].turnCost,
    }));
    const across = Math.max(arena.width, arena.height);
    const reach = Math.max(...fighters.map(({ kit }) => kit.longestRange + kit.move));
    const width = Math.min(across, WIDEST, reach + Weight.duel.beyondReach + 1);
    this.game = gameOf(rollers, width, rules.doubleMove, Math.floor(Weight.duel.room * across));
    this.sharedReach = Math.min(...fighters.map(({ kit }, side) => kit.move + outlooks[side].range));
  }

  /** `conditions` has side 0's in its low bits. */
  footwork(side: number, conditions: number, lull: number): Footwork {
    const key = (lull * 256 + conditions) * 2 + side;
    let view = this.views.get(key);
    if (view === undefined) this.views.set(key, (view = this.viewOf(side, conditions, lull)));
    return view;
  }

  private duellist(side: number, conditions: number): Duellist {
    const { width } = this.game;
    const { health, blunt, covered, overkill, effectTurns, encounter, delayed, exhausting, copied } = Weight.duel;
    const level = (conditions >> (4 * (1 - side))) & Condition.health;
    const hp = this.fighters[1 - side].kit.hp * health[level];
    const [standing, arriving, hazards] = [rowOf(width), rowOf(width), rowOf(width)];
    const [{ kit }, { reaches, rate, option, range }] = [this.fighters[side], this.outlooks[side]];
    const extraDice = Weight.duel.primed * this.book.sum(kit.idleBoons, this.book.amounts.dice);
    let longest = 0;
    for (const reach of reaches) {
      const { move, hit, damage, effect } = reach;
      if (move.encounter && ((conditions >> (4 * side)) & Condition.armed) === 0) continue;
      // Effects count as the damage that they save, but only damage can finish a foe.
      const work = (move.blunt ? blunt[level] : 1) * damage + effect * Math.min(hit * rate, hp / effectTurns);
      if (work <= 0) continue;
      if (move.encounter) longest = Math.max(longest, move.range);
      const hazard = (chance: number, done: number): number =>
        (chance / Math.max(1, (covered * hp) / done + overkill) / move.burden) * (move.loan ? copied : 1);
      const full = hazard(hit, work);
      const opening = hazard(this.openingHit(side, reach), work + (damage * extraDice) / Math.max(1, move.dice));
      const shares = move.delayed ? delayed : move.exhausting ? exhausting : undefined;
      for (let gap = Math.min(move.range, width - 1); gap > 0; gap--) {
        const once = move.encounter ? encounter : 1;
        standing[gap] += once * Math.max(0, full * (shares?.standing ?? 1) - standing[gap]);
        arriving[gap] += once * Math.max(0, opening * (shares?.arriving ?? 1) - arriving[gap]);
        if (!move.encounter) hazards[gap] = Math.max(hazards[gap], full * (shares?.later ?? 1));
      }
    }
    return {
      standing,
      arriving,
      hazards,
      move: kit.move,
      rooted: kit.moves[option]?.exhausting ?? false,
      protectedBeyond: kit.protectsAtWill ? Math.max(range, longest) : WIDEST,
      sign: 1 - 2 * side,
    };
  }

  /** The chance to hit on moving into range, when either may have spent its idle turns on a boon. */
  private openingHit(side: number, { move, edge, hit }: Reach): number {
    const { book, fighters } = this;
    const { idleBoons } = fighters[side].kit;
    // A turn gives one boon, and dice are taken to be the better.
    const aim = book.sum(idleBoons, book.amounts.dice) > 0 ? 0 : book.sum(idleBoons, book.amounts.accuracy);
    const guard = book.sum(fighters[1 - side].kit.idleBoons, book.amounts.defense);
    if (move.swipes || (aim | guard) === 0) return hit;
    const { hits } = this.outlooks[side];
    return hit + Weight.duel.primed * (hits.at(edge + aim) - hit) + Weight.duel.braced * (hits.at(edge - guard) - hit);
  }

  private solutionOf(conditions: number): Solution {
    let solution = this.solutions.get(conditions);
    if (solution === undefined) {
      solution = solutionOf(this.game, [this.duellist(0, conditions), this.duellist(1, conditions)]);
      this.solutions.set(conditions, solution);
    }
    return solution;
  }

  /**
   * The values for a side that must bring the fight about. Each round may be the last before a stand-off, and one that
   * ends with either out of reach, after the last, is one. So it waits only if a better moment may really come.
   */
  private hurried(
    duellists: readonly Duellist[],
    patient: readonly number[],
    hurry: number,
    standOff: number,
  ): number[] {
    let values = patient.slice().fill(standOff, this.sharedReach + 1);
    for (let round = 0; round < Weight.duel.hurriedRounds; round++) {
      for (let gap = 0; gap < values.length; gap++) values[gap] += hurry * (standOff - values[gap]);
      values = this.game.round(duellists, values);
    }
    return values;
  }

  /** `held` has the bits of both sides' conditions that say so. */
  private endingOf(solution: Solution, side: number, held: number, lull: number): Ending {
    const key = ((this.sharedReach * 8 + lull) * 256 + held) * 2 + side;
    let ending = solution.endings.get(key);
    if (ending === undefined) {
      ending = held === 0 ? this.freeEnding(solution, side, lull) : this.heldEnding(solution, side, held, lull);
      solution.endings.set(key, ending);
    }
    return ending;
  }

  private freeEnding({ duellists, values: patient }: Solution, side: number, lull: number): Ending {
    const { sign } = duellists[side];
    // Only the side that would win a fight is in a hurry. If both were, either could wait for the other to give way.
    const lead = sign * patient[this.game.width - 1];
    const hurry =
      lead > -1e-9 || lull === BLEEDING
        ? Math.max(Weight.duel.hurry[lull], Weight.duel.hurryOfLead * power(lead, 3))
        : 0;
    const hurried = hurry !== 0;
    const values = hurried ? this.hurried(duellists, patient, hurry, -sign * Weight.duel.concession[lull]) : patient;
    return { values, even: values[1], hurried, rows: [] };
  }

  private heldEnding(solution: Solution, side: number, held: number, lull: number): Ending {
    const { values: free, even, hurried } = this.endingOf(solution, side, 0, lull);
    const still = solution.duellists.map((each, at) =>
      (held >> (4 * at)) & Condition.held ? { ...each, move: 0 } : each,
    );
    return { values: blend(free, this.game.round(still, free), Weight.duel.stillHeld), even, hurried, rows: [] };
  }

  private viewOf(side: number, conditions: number, lull: number): Footwork {
    const held = conditions & (BOTH * Condition.held);
    const solution = this.solutionOf(conditions - held);
    const ending = this.endingOf(solution, side, held, lull);
    const [own, foe] = [solution.duellists[side], solution.duellists[1 - side]];
    const { potency, pace, range } = this.outlooks[side];
    const scale =
      (own.sign * potency * Weight.duel.scale) /
      (pace * Math.max(Weight.duel.leastHazard, own.hazards[1] * (1 - own.sign * ending.even)));
    return new Footwork(this.game, own, foe, ending, scale, Weight.duel.pull[ending.hurried ? lull : 0], range);
  }
}
