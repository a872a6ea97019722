import type { Setup } from './battle.js';
import { packJob, type Contest, type Executor } from './jobs.js';
import { keepBusy } from './lanes.js';
import { STYLES } from './styles/index.js';
import { mergeTallies, type Tally } from './tally.js';

/** Long enough for the cost of a job to vanish, and short enough to keep every worker busy to the end. */
const JOB_MILLISECONDS = 120;
/** Work is counted in battles between two Pokémon who do not search. */
const FIRST_JOB = 400;
const COST_OF_SETTING_UP = 10;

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
}

/** Cuts contests into jobs as they are needed. Where the cuts fall changes no tally, so it may go by the clock. */
export class Dispatcher {
  private jobSize = FIRST_JOB;

  constructor(private readonly executor: Executor) {}

  /** A tally for each arm of each contest. Every contest must have at least one battle. */
  async play(contests: readonly Contest[], { seed, detail, onPlayed }: Dispatch): Promise<Tally[][]> {
    const { executor } = this;
    const tallies: Tally[][] = [];
    const costs = contests.map(({ arms }) => costOf(arms));
    let remaining = contests.reduce((sum, { from, to }, i) => sum + (to - from) * costs[i], 0);
    let [index, offset] = [0, 0];

    const cut = (): { pieces: Contest[]; first: number; cost: number } => {
      const size = Math.min(this.jobSize, Math.max(remaining / (2 * executor.width), this.jobSize / 8));
      const [pieces, first] = [[] as Contest[], index];
      let cost = 0;
      while (
        index < contests.length &&
        cost < size &&
        contests[index].arms[0].ruleset === contests[first].arms[0].ruleset
      ) {
        const contest = contests[index];
        const from = contest.from + offset;
        const to = Math.min(contest.to, from + Math.ceil((size - cost) / costs[index]));
        pieces.push({ ...contest, from, to });
        remaining -= (to - from) * costs[index];
        cost += (to - from) * costs[index] + COST_OF_SETTING_UP * contest.arms.length;
        [index, offset] = to === contest.to ? [index + 1, 0] : [index, to - contest.from];
      }
      return { pieces, first, cost };
    };

    const sendOne = async (): Promise<void> => {
      const { pieces, first, cost } = cut();
      const started = performance.now();
      const result = (await executor.run(packJob(pieces, seed, detail))) as Tally[][];
      const fitting = (cost * 2 * JOB_MILLISECONDS) / (performance.now() - started);
      this.jobSize = Math.max(FIRST_JOB, Math.min(2 * this.jobSize, (this.jobSize + fitting) / 2));
      result.forEach((arms, i) => {
        tallies[first + i] = tallies[first + i]?.map((tally, arm) => mergeTallies(tally, arms[arm])) ?? arms;
      });
      onPlayed?.(pieces.reduce((sum, { from, to, arms }) => sum + (to - from) * arms.length, 0));
    };
    await keepBusy(executor, () => index < contests.length, sendOne);
    return tallies;
  }
}
