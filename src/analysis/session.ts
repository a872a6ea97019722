import { Dispatcher } from '../sim/dispatch.js';
import type { Contest, Executor, TrialJob } from '../sim/jobs.js';
import { keepBusy } from '../sim/lanes.js';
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
  private readonly dispatcher: Dispatcher;
  private done = 0;
  private total = 0;
  private stage: string | undefined;

  constructor(
    private readonly executor: Executor,
    private readonly options: SessionHooks = {},
  ) {
    this.dispatcher = new Dispatcher(executor);
  }

  /** Says how many more battles the analysis expects to play, counting every arm. */
  expect(battles: number, stage?: string): void {
    this.total = this.done + battles;
    this.stage = stage;
  }

  /** A tally for each arm of each contest. Without `detail` only outcomes are counted, which is faster. */
  play(contests: readonly Contest[], seed: number, detail: boolean): Promise<Tally[][]> {
    this.options.signal?.throwIfAborted();
    const battles = contests.reduce((sum, { from, to, arms }) => sum + (to - from) * arms.length, 0);
    this.total = Math.max(this.total, this.done + battles);
    const onPlayed = (played: number): void => {
      this.done += played;
      this.options.signal?.throwIfAborted();
      this.options.onProgress?.({ done: this.done, total: Math.max(this.done, this.total), stage: this.stage });
    };
    onPlayed(0);
    return this.dispatcher.play(contests, { seed, detail, onPlayed });
  }

  /** A histogram for each measure of a campaign's trials. */
  async playTrials(job: TrialJob): Promise<Histogram[]> {
    let histograms = job.measures.map((): Histogram => []);
    let next = job.from;
    const sendOne = async (): Promise<void> => {
      this.options.signal?.throwIfAborted();
      const [from, to] = [next, (next = Math.min(job.to, next + TRIALS_A_JOB))];
      const played = (await this.executor.run({ ...job, from, to })) as Histogram[];
      histograms = histograms.map((histogram, i) => mergeHistograms(histogram, played[i]));
      this.done += to - from;
      this.options.onProgress?.({ done: this.done, total: Math.max(this.done, this.total), unit: 'trials' });
    };
    await keepBusy(this.executor, () => next < job.to, sendOne);
    return histograms;
  }
}
