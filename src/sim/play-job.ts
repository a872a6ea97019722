import { Outcome, type Engine } from './battle.js';
import { playTrials } from './campaign.js';
import { SeededDice } from './dice.js';
import { Pulse, unpackJob, type BattleJob, type Contest, type Job, type JobResult } from './jobs.js';
import { Match } from './match.js';
import { practise } from './practice/practise.js';
import { pointsOf } from './recorder.js';
import type { Tally } from './tally.js';

type Loader = (ruleset: string) => Promise<Engine>;

/** Battles from which situations come up again often enough. */
const WORTH_REMEMBERING = 100;
/** Battles between two looks at the clock, once a contest is under way. */
const MOST_BETWEEN_LOOKS = 64;

/** One arm of a contest, and its count so far. */
class Arm {
  readonly outcomes = [0, 0, 0, 0];
  gapSquares = 0;
  changed = 0;
  // How its last battle ended.
  points = 0;
  ending = 0;

  constructor(readonly match: Match) {}

  play(number: number, base: Arm, paired: boolean): void {
    const { battle, recorder } = this.match;
    this.match.play();
    const outcome = battle.outcome();
    this.outcomes[outcome]++;
    recorder?.finish(battle, number, paired ? base.match.recorder : undefined);
    if (!paired) return;
    this.points = pointsOf(outcome);
    this.ending = battle.round() * 4 + outcome;
    const { seats } = this.match.matchup;
    for (let seat = 0; seat < seats.length; seat++) {
      const hp = battle.hp(seat);
      this.ending = (Math.imul(this.ending, 1021) + (hp === 0 ? -1 : seats[seat].maxHp - hp)) | 0;
    }
    this.gapSquares += (this.points - base.points) ** 2;
    if (this.ending !== base.ending) this.changed++;
  }

  tally(battles: number): Tally {
    const { outcomes, gapSquares, changed } = this;
    return {
      battles,
      wins: outcomes[Outcome.win],
      losses: outcomes[Outcome.loss],
      draws: outcomes[Outcome.draw],
      timeouts: outcomes[Outcome.timeout],
      gapSquares,
      changed,
      detail: this.match.recorder?.detail(),
    };
  }
}

function playContest(
  engine: Engine,
  { key, arms: setups, from, to }: Contest,
  job: BattleJob,
  pulse: Int32Array,
  deadline: number,
): Tally[] {
  const dice = new SeededDice(job.seed, key);
  const onThought = (): void => void pulse[Pulse.beats]++;
  const arms = setups.map(
    (setup) =>
      new Arm(
        new Match(engine, setup, dice, { record: job.detail, remember: to - from >= WORTH_REMEMBERING, onThought }),
      ),
  );
  let number = from;
  for (let look = from + 1; number < to; number++) {
    if (number === look) {
      if (performance.now() > deadline) break;
      look += Math.min(number - from, MOST_BETWEEN_LOOKS);
    }
    pulse[Pulse.battle] = number;
    for (let i = 0; i < arms.length; i++) {
      pulse[Pulse.beats]++;
      dice.start(number);
      arms[i].play(number, arms[0], arms.length > 1);
    }
  }
  return arms.map((arm) => arm.tally(number - from));
}

/** Plays a job in this thread. If it throws, `pulse` says in which battle. */
export function playJob(job: BattleJob, loadEngine: Loader, pulse?: Int32Array): Promise<Tally[][]>;
export function playJob(job: Job, loadEngine: Loader, pulse?: Int32Array): Promise<JobResult>;
export async function playJob(
  job: Job,
  loadEngine: Loader,
  pulse: Int32Array = new Int32Array(Pulse.length),
): Promise<JobResult> {
  if (job.kind === 'trials') return playTrials(job, await loadEngine(job.ruleset), pulse);
  if (job.kind === 'practice') return practise(await loadEngine(job.setup.ruleset), job.setup, job.seed, pulse);
  const engines = new Map<string, Engine>();
  const result: Tally[][] = [];
  const started = performance.now();
  const deadline = started + (job.milliseconds ?? Infinity);
  for (const contest of unpackJob(job)) {
    const { ruleset } = contest.arms[0];
    pulse[Pulse.contest] = result.length;
    pulse[Pulse.battle] = contest.from;
    const engine = engines.get(ruleset) ?? (await loadEngine(ruleset));
    engines.set(ruleset, engine);
    pulse[Pulse.beats]++;
    result.push(playContest(engine, contest, job, pulse, deadline));
    if (performance.now() > deadline) break;
  }
  pulse[Pulse.microseconds] = Math.min(2 ** 30, 1000 * (performance.now() - started));
  return result;
}
