import type { Lesson, Setup } from '../sim/battle.js';
import type { Cache } from '../sim/cache.js';
import { Dispatcher, type Dispatch } from '../sim/dispatch.js';
import type { Contest, Executor, JobResult, PracticeJob, TrialJob } from '../sim/jobs.js';
import { keepBusy } from '../sim/lanes.js';
import { Played } from '../sim/played.js';
import { PRACTICE_WORK, practiceIn, withLessons } from '../sim/practice/practise.js';
import { mergeHistograms, type Histogram, type Tally } from '../sim/tally.js';

export interface Progress {
  /** Battles played, and the present estimate of how many there will be. */
  done: number;
  total: number;
  /** What is going on, for work that has several stages. */
  stage?: string;
  /** What is counted, if not battles. */
  unit?: string;
}

export interface SessionHooks {
  /** Stops the work, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

const TRIALS_A_JOB = 250;

/** The worker threads of one analysis, and its progress. */
export class Session {
  /** All that has been played so far, in battles. Practice counts for what it costs. */
  work = 0;
  private readonly dispatcher: Dispatcher;
  private readonly played: Played | undefined;
  /** By seed and setup. */
  private readonly lessons = new Map<string, (Lesson | null)[]>();
  private done = 0;
  private total = 0;
  private stage: string | undefined;

  constructor(
    private readonly executor: Executor,
    private readonly options: SessionHooks = {},
    cache?: Cache,
  ) {
    this.played = cache && new Played(cache);
    this.dispatcher = new Dispatcher(executor);
  }

  /** Says how many more battles the analysis expects to play, counting every arm. */
  expect(battles: number, stage?: string): void {
    this.total = this.done + battles;
    this.stage = stage;
  }

  /** The setups with the lessons of their `learned` sides. Each is practised once in a session, if it is remembered. */
  async practise(setups: readonly Setup[], seed: number, { remember = true } = {}): Promise<Setup[]> {
    const lessons = remember ? this.lessons : new Map<string, (Lesson | null)[]>();
    const keys = setups.map((setup) => (practiceIn(setup) > 0 ? JSON.stringify([seed, setup]) : ''));
    const due = [...new Map(keys.map((key, i) => [key, setups[i]]))].filter(([key]) => key && !lessons.has(key));
    for (const [, setup] of due) {
      this.total += practiceIn(setup);
      this.work += PRACTICE_WORK * practiceIn(setup);
    }
    let next = 0;
    const sendOne = async (): Promise<void> => {
      const [key, setup] = due[next++];
      this.tell(0, this.stage ?? 'Practising');
      lessons.set(key, (await this.runOnce({ kind: 'practice', seed, setup })) as (Lesson | null)[]);
      this.tell(practiceIn(setup), this.stage ?? 'Practising');
    };
    await keepBusy(this.executor, () => next < due.length, sendOne);
    return setups.map((setup, i) => (keys[i] ? withLessons(setup, lessons.get(keys[i]) ?? []) : setup));
  }

  /** A tally for each arm of each contest. Without `detail` only outcomes are counted, which is faster. */
  async play(contests: readonly Contest[], seed: number, detail: boolean): Promise<Tally[][]> {
    const battles = contests.reduce((sum, { from, to, arms }) => sum + (to - from) * arms.length, 0);
    this.total = Math.max(this.total, this.done + battles);
    this.work += battles;
    this.tell(0);
    const setups = await this.practise(
      contests.flatMap(({ arms }) => arms),
      seed,
    );
    let at = 0;
    const ready = contests.map((contest) => ({ ...contest, arms: setups.slice(at, (at += contest.arms.length)) }));
    const how = { seed, detail, onPlayed: (played: number): void => this.tell(played) };
    const dispatch = (due: readonly Contest[], own: Dispatch): Promise<Tally[][]> => this.dispatcher.play(due, own);
    return this.played?.play(ready, how, dispatch) ?? dispatch(ready, how);
  }

  /** How many of a contest's battles, from the first, earlier sessions have played. Its arms must have practised. */
  reach(contest: Contest, seed: number, detail: boolean): number {
    return this.played?.reach(contest, { seed, detail }) ?? 0;
  }

  private runOnce(job: PracticeJob | TrialJob): Promise<JobResult> {
    const run = (): Promise<JobResult> => this.executor.run(job);
    return this.played?.once(job, run) ?? run();
  }

  private tell(played: number, stage = this.stage): void {
    this.done += played;
    this.options.signal?.throwIfAborted();
    this.options.onProgress?.({ done: this.done, total: Math.max(this.done, this.total), stage });
  }

  /** A histogram for each measure of a campaign's trials. */
  async playTrials(job: TrialJob): Promise<Histogram[]> {
    let histograms = job.measures.map((): Histogram => []);
    let next = job.from;
    const sendOne = async (): Promise<void> => {
      this.options.signal?.throwIfAborted();
      const [from, to] = [next, (next = Math.min(job.to, next + TRIALS_A_JOB))];
      const played = (await this.runOnce({ ...job, from, to })) as Histogram[];
      histograms = histograms.map((histogram, i) => mergeHistograms(histogram, played[i]));
      this.done += to - from;
      this.options.onProgress?.({ done: this.done, total: Math.max(this.done, this.total), unit: 'trials' });
    };
    await keepBusy(this.executor, () => next < job.to, sendOne);
    return histograms;
  }
}
