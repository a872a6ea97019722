/** What earlier sessions have played. A battle depends only on its setup, dice and number, so this changes no result. */
import type { Cache, CacheEntry, Shelf } from './cache.js';
import type { Dispatch } from './dispatch.js';
import { rulesetOf, type Contest, type JobResult, type PracticeJob, type TrialJob } from './jobs.js';
import { mergeArms, packTallies, unpackTallies, type Tally } from './tally.js';

/** An unfinished contest is written down this often, so that an interruption loses little. */
const CHECKPOINT_MILLISECONDS = 1000;
/** Each checkpoint comes this much later than the last, so that a long contest leaves few. */
const CHECKPOINT_GROWTH = 1.03;

/** A value is a range of battles and their tallies, with spaces between. */
const rangeOf = (value: string): number[] => value.split(' ', 2).map(Number);

/** The values that cover a contest's first battles end to end, and the first battle that they leave. */
function coverOf(entry: CacheEntry | undefined, { from, to }: Contest): { values: string[]; reached: number } {
  const ranges = entry?.values.map((value) => ({ value, range: rangeOf(value) })) ?? [];
  const values: string[] = [];
  let reached = from;
  for (const { value, range } of ranges.sort((a, b) => a.range[0] - b.range[0] || b.range[1] - a.range[1])) {
    if (range[0] !== reached || range[1] > to) continue;
    values.push(value);
    reached = range[1];
  }
  return { values, reached };
}

export class Played {
  constructor(private readonly cache: Cache) {}

  /** How many of the contest's battles, from the first, need not be played again. */
  reach(contest: Contest, how: Dispatch): number {
    return coverOf(this.entriesOf([contest], how)[0], contest).reached - contest.from;
  }

  /** The contests' tallies, with `dispatch` playing only what is missing. */
  async play(
    contests: readonly Contest[],
    how: Dispatch,
    dispatch: (due: readonly Contest[], how: Dispatch) => Promise<Tally[][]>,
  ): Promise<Tally[][]> {
    const parts = this.entriesOf(contests, how).map((entry, i) => {
      const { values, reached } = coverOf(entry, contests[i]);
      const known = values.map((value) => unpackTallies(value.slice(value.indexOf('['))));
      const tallies = known.reduce<Tally[] | undefined>(mergeArms, undefined);
      return { entry, contest: contests[i], reached, tallies, checkpoint: 0, wait: CHECKPOINT_MILLISECONDS };
    });
    how.onPlayed?.(
      parts.reduce((sum, { contest, reached }) => sum + (reached - contest.from) * contest.arms.length, 0),
    );
    const due = parts.filter(({ contest, reached }) => reached < contest.to);
    const onReach = (i: number, fresh: Tally[]): void => {
      const part = due[i];
      const { entry, contest, reached } = part;
      const to = reached + fresh[0].battles;
      const now = performance.now();
      part.checkpoint ||= now + part.wait;
      if (!entry || (to < contest.to && now < part.checkpoint)) return;
      part.checkpoint = now + (part.wait *= CHECKPOINT_GROWTH);
      entry.add(`${contest.from} ${to} ${packTallies(mergeArms(part.tallies, fresh))}`);
    };
    const rests = due.map(({ contest, reached }) => ({ ...contest, from: reached }));
    (await dispatch(rests, { ...how, onReach })).forEach(
      (fresh, i) => (due[i].tallies = mergeArms(due[i].tallies, fresh)),
    );
    return parts.map(({ tallies = [] }) => tallies);
  }

  /** The result of a job that is never cut. */
  async once(job: PracticeJob | TrialJob, run: () => Promise<JobResult>): Promise<JobResult> {
    const { cache } = this;
    const ruleset = rulesetOf(job);
    const name = [job.kind, job.seed, cache.textOf(ruleset, job.kind === 'practice' ? job.setup.rules : job.study)];
    const entry = cache.shelf(ruleset, name.join())?.(cache.textOf(ruleset, job));
    const known = entry?.values.at(-1);
    if (known !== undefined) return JSON.parse(known) as JobResult;
    const result = await run();
    entry?.add(JSON.stringify(result));
    return result;
  }

  /** Contests share their rules and many of their sides, so each is turned into text only once. */
  private entriesOf(contests: readonly Contest[], { seed, detail }: Dispatch): (CacheEntry | undefined)[] {
    const texts = new Map<unknown, string>();
    let last: { ruleset: string; rules: string; shelf: Shelf | undefined } | undefined;
    return contests.map(({ key, arms, bases, luck }) => {
      const { ruleset } = arms[0];
      const textOf = (value: unknown): string => {
        const text = texts.get(value) ?? this.cache.textOf(ruleset, value);
        texts.set(value, text);
        return text;
      };
      const rules = textOf(arms[0].rules);
      if (last?.ruleset !== ruleset || last.rules !== rules)
        last = { ruleset, rules, shelf: this.cache.shelf(ruleset, [seed, detail, rules].join()) };
      // A part that is the same as the arm before's is left blank.
      let before = [rules];
      const lines = arms.map(({ rules, field, sides, maxRounds }) => {
        const parts = [rules, field, sides[0], sides[1]].map(textOf);
        const changed = parts.map((part, i) => (part === before[i] ? '' : part));
        before = parts;
        return `${maxRounds}\n${changed.join('\n')}`;
      });
      return last.shelf?.(`${JSON.stringify([key, bases, luck])}\n${lines.join('\n')}`);
    });
  }
}
