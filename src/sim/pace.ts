import type { Executor } from './jobs.js';

/** Milliseconds that a job costs its sender, unless the executor says. */
const USUAL_OVERHEAD = 0.4;
/** A full job lasts this many times its overhead, or this many times the overhead of one job for every worker. */
const OUTLASTS = { own: 300, all: 3 };
/** The last jobs are no shorter than this share of a full one, or their sender could not keep up. */
const SHORTEST = 1 / 4;
/** A worker gives back what it has not played after this many times a job's length, but gets this long at least. */
const PATIENCE = { times: 1.5, milliseconds: 250 };
/** The work of a millisecond, until a job has been timed. */
const FIRST_RATE = 3;
/** The weight that earlier jobs keep each time that another is timed. */
const FADING = 0.7;

/** How much work goes into a job: enough for its overhead to vanish, and less towards the end, so that all workers finish together. */
export class Pace {
  private work = FIRST_RATE;
  private milliseconds = 1;

  constructor(private readonly executor: Executor) {}

  /** The next job's work and its time limit, given all the work and what is left of it. */
  next(whole: number, remaining: number): { work: number; milliseconds: number } {
    const { width, overhead = USUAL_OVERHEAD } = this.executor;
    const rate = this.work / this.milliseconds;
    const full = overhead * Math.max(OUTLASTS.own, OUTLASTS.all * width);
    // Little work is done soonest by as many jobs as take as long to send as one takes to play.
    const shortest = Math.min(SHORTEST * full, Math.sqrt((whole / rate) * overhead));
    const length = Math.min(full, Math.max(shortest, remaining / rate / (2 * width)));
    return { work: length * rate, milliseconds: Math.max(PATIENCE.milliseconds, PATIENCE.times * length) };
  }

  note(work: number, milliseconds: number): void {
    this.work = FADING * this.work + work;
    this.milliseconds = FADING * this.milliseconds + Math.max(milliseconds, 0.1);
  }
}
