/** Work for an executor, as plain JSON. */
import type { Setup, Side, Lesson } from './battle.js';
import type { Histogram, Tally } from './tally.js';

/** A range of battles, played under each arm on the same dice. */
export interface Contest {
  /** With the seed and a battle's number, this decides the dice. */
  key: string;
  /** All of one ruleset. Paired figures compare each with the first. */
  arms: readonly Setup[];
  /** By arm: an earlier one to compare it with instead. */
  bases?: readonly number[];
  /** Whether to count `Table.luck`. */
  luck?: boolean;
  /** Battles are numbered from 0, and `to` is not played. */
  from: number;
  to: number;
}

/** The key under which `run` plays two sides, and `replay` finds their battles again. */
export function matchupKey({ sides }: Setup): string {
  return JSON.stringify([sides[0].name, sides[1].name]);
}

/** Contests with what they share written once. */
export interface BattleJob {
  kind: 'battles';
  seed: number;
  /** Whether to count more than outcomes. */
  detail: boolean;
  /** After this long the worker stops and answers for the battles that it has played, which are the first ones. */
  milliseconds?: number;
  /** Rules, fields and sides, which arms refer to by index. */
  shared: unknown[];
  contests: (Omit<Contest, 'arms'> & {
    arms: [ruleset: string, maxRounds: number, rules: number, field: number, a: number, b: number][];
  })[];
}

/** A plug-in on this machine. Jobs name it only by its ruleset's id. */
export interface PluginFile {
  file: string;
  /** Of its source, to tell whether another machine has the same one. */
  fingerprint: string;
}

/** The plug-ins that a job's rulesets stand for, by id. */
export function pluginsIn(job: Job, find: (ruleset: string) => PluginFile | undefined): Map<string, PluginFile> {
  const plugin = find(rulesetOf(job));
  return new Map(plugin && [[rulesetOf(job), plugin]]);
}

/** A range of a campaign's trials, numbered from 0. */
export interface TrialJob {
  kind: 'trials';
  ruleset: string;
  seed: number;
  /** The study's name. With the seed and a trial's number, this decides the dice. */
  key: string;
  /** The kind of study, and what its trial is made from. */
  study: string;
  plan: unknown;
  measures: string[];
  from: number;
  to: number;
}

/** The practice of one matchup. */
export interface PracticeJob {
  kind: 'practice';
  seed: number;
  setup: Setup;
}

export type Job = BattleJob | TrialJob | PracticeJob;

/** A job keeps to one ruleset, as a worker has a copy of the battle loop for each. */
export function rulesetOf(job: Job): string {
  return job.kind === 'battles' ? job.contests[0].arms[0][0] : job.kind === 'trials' ? job.ruleset : job.setup.ruleset;
}

/** Of battles, a tally for each arm of each contest. Of trials, a histogram for each measure. Of practice, each side's lesson. */
export type JobResult = Tally[][] | Histogram[] | (Lesson | null)[];

/** Runs jobs somewhere. The result of a job does not depend on where. */
export interface Executor {
  /** How many jobs it can work on at once. */
  readonly width: number;
  /** The milliseconds that each job costs its sender, where that is more than for a thread. */
  readonly overhead?: number;
  /** Rejects with a `RunError` if the job fails. `onTimed` may be told how long it took once it had a worker. */
  run(job: Job, onTimed?: (milliseconds: number) => void): Promise<JobResult>;
  /** Stops whatever is still running. */
  close(): Promise<void>;
}

export function packJob(contests: readonly Contest[], seed: number, detail: boolean): BattleJob {
  const indices = new Map<unknown, number>();
  const share = (value: unknown): number => indices.get(value) ?? indices.set(value, indices.size).size - 1;
  const packed = contests.map(({ key, from, to, arms, bases, luck }): BattleJob['contests'][number] => ({
    key,
    ...(bases && { bases }),
    ...(luck && { luck }),
    from,
    to,
    arms: arms.map(({ ruleset, maxRounds, rules, field, sides: [a, b] }) => [
      ruleset,
      maxRounds,
      share(rules),
      share(field),
      share(a),
      share(b),
    ]),
  }));
  return { kind: 'battles', seed, detail, shared: [...indices.keys()], contests: packed };
}

export function unpackJob({ contests, shared }: BattleJob): Contest[] {
  return contests.map((contest) => ({
    ...contest,
    arms: contest.arms.map(([ruleset, maxRounds, rules, field, a, b]) => ({
      ruleset,
      maxRounds,
      rules: shared[rules],
      field: shared[field],
      sides: [shared[a] as Side, shared[b] as Side],
    })),
  }));
}

/** What a worker keeps in shared memory, so that a battle that hangs can be named. `beats` rises while all is well. */
export const Pulse = { beats: 0, contest: 1, battle: 2, microseconds: 3, length: 4 } as const;

/** The battle that a worker is on, for a message. Users count battles from 1. */
export function describeBattle(job: Job, pulse: Int32Array): string {
  if (job.kind === 'trials') return `${job.key}, trial ${pulse[Pulse.battle] + 1}`;
  if (job.kind === 'practice') return `the practice for ${job.setup.sides.map(({ name }) => name).join(' vs ')}`;
  const [, , , , a, b] = job.contests[pulse[Pulse.contest]].arms[0];
  return `${(job.shared[a] as Side).name} vs ${(job.shared[b] as Side).name}, battle ${pulse[Pulse.battle] + 1}`;
}
