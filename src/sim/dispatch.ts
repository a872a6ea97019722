import type { Setup } from './battle.js';
import { packJob, type Contest, type Executor } from './jobs.js';
import { keepBusy } from './lanes.js';
import { Pace } from './pace.js';
import { STYLES } from './styles/index.js';
import { mergeArms, type Tally } from './tally.js';

/** Work is counted in battles between two Pokémon who do not search. */
const COST_OF_SETTING_UP = 10;
/** Each piece of a contest is set up anew, so none has less work than this many times its setting up. */
const LEAST_PIECE = 3;

export function costOf(arms: readonly Setup[]): number {
  let cost = 0;
  for (const { trainers } of arms[0].sides) {
    for (const { members } of trainers) {
      for (const { tactics } of members) cost += Math.max(STYLES[tactics.style].work, trainers.length);
    }
  }
  return (cost / 2) * arms.length;
}

export interface Dispatch {
  seed: number;
  detail: boolean;
  /** Called with the battles that a job has just played, counting every arm. */
  onPlayed?: (battles: number) => void;
  /** Called when more of a contest has been played from its start with no gap, with the tallies of all that part. */
  onReach?: (contest: number, tallies: Tally[]) => void;
}

/** Some battles of one contest. */
interface Piece {
  contest: number;
  from: number;
  to: number;
}

/** What has been played of one contest. Pieces come back in any order, and wait here for those before them. */
class Progress {
  tallies: Tally[] | undefined;
  private early: Map<number, Tally[]> | undefined;

  constructor(private reached: number) {}

  /** Returns whether the part without a gap has grown. */
  add(from: number, tallies: Tally[]): boolean {
    const joins = from === this.reached;
    if (!joins) (this.early ??= new Map()).set(from, tallies);
    for (let next = joins ? tallies : undefined; next; next = this.early?.get(this.reached)) {
      this.early?.delete(this.reached);
      this.tallies = mergeArms(this.tallies, next);
      this.reached += next[0].battles;
    }
    return joins;
  }
}

/** The battles that no job has, the next last. */
class Backlog {
  readonly whole: number;
  remaining = 0;
  private readonly pieces: Piece[] = [];
  private readonly costs: number[];

  constructor(private readonly contests: readonly Contest[]) {
    this.costs = contests.map(({ arms }) => costOf(arms));
    this.restore(contests.map(({ from, to }, contest) => ({ contest, from, to })));
    this.whole = this.remaining;
  }

  get empty(): boolean {
    return this.pieces.length === 0;
  }

  workOf({ contest, from, to }: Piece): number {
    return (to - from) * this.costs[contest] + COST_OF_SETTING_UP * this.contests[contest].arms.length;
  }

  /** Pieces of one ruleset, with about this much work in all. */
  take(work: number): Piece[] {
    const rulesetOf = ({ contest }: Piece): string => this.contests[contest].arms[0].ruleset;
    const taken: Piece[] = [];
    for (let room = work; room > 0;) {
      const next = this.pieces.at(-1);
      if (!next || rulesetOf(next) !== rulesetOf(taken[0] ?? next)) break;
      const { contest, from, to } = next;
      const least = (LEAST_PIECE * this.workOf({ contest, from, to: from })) / this.costs[contest];
      const cut = from + Math.ceil(Math.max(least, room / this.costs[contest]));
      const piece = { contest, from, to: cut + least > to ? to : cut };
      this.pieces.pop();
      this.remaining -= this.workOf(next);
      this.restore([{ contest, from: piece.to, to }]);
      room -= this.workOf(piece);
      taken.push(piece);
    }
    return taken;
  }

  /** They come next. */
  restore(pieces: readonly Piece[]): void {
    for (const piece of pieces.toReversed()) {
      if (piece.from === piece.to) continue;
      this.pieces.push(piece);
      this.remaining += this.workOf(piece);
    }
  }
}

/** Cuts contests into jobs as they are needed. Where the cuts fall changes no tally, so it may go by the clock. */
export class Dispatcher {
  private readonly pace: Pace;

  constructor(private readonly executor: Executor) {
    this.pace = new Pace(executor);
  }

  /** A tally for each arm of each contest. Every contest must have at least one battle. */
  async play(contests: readonly Contest[], { seed, detail, onPlayed, onReach }: Dispatch): Promise<Tally[][]> {
    const { executor, pace } = this;
    const backlog = new Backlog(contests);
    const progress = contests.map(({ from }) => new Progress(from));

    const sendOne = async (): Promise<void> => {
      const { work, milliseconds } = pace.next(backlog.whole, backlog.remaining);
      const pieces = backlog.take(work);
      const parts = pieces.map(({ contest, from, to }) => ({ ...contests[contest], from, to }));
      const sent = performance.now();
      let took: number | undefined;
      const job = { ...packJob(parts, seed, detail), milliseconds };
      const result = (await executor.run(job, (time) => (took = time))) as Tally[][];
      backlog.restore(pieces.map((piece, i) => ({ ...piece, from: piece.from + (result.at(i)?.[0].battles ?? 0) })));
      let [done, battles] = [0, 0];
      result.forEach((arms, i) => {
        const { contest, from } = pieces[i];
        done += backlog.workOf({ contest, from, to: from + arms[0].battles });
        battles += arms[0].battles * arms.length;
        if (progress[contest].add(from, arms)) onReach?.(contest, progress[contest].tallies ?? []);
      });
      // A job that was not timed has waited its turn for about as long as it took.
      pace.note(done, took ?? (performance.now() - sent) / 2);
      onPlayed?.(battles);
    };
    await keepBusy(executor, () => !backlog.empty, sendOne);
    return progress.map(({ tallies = [] }) => tallies);
  }
}
