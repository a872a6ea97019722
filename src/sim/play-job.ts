import { Outcome, type Engine, type Table } from './battle.js';
import { playTrials } from './campaign.js';
import { SeededDice } from './dice.js';
import { FRACTION } from './fraction.js';
import { Pulse, unpackJob, type BattleJob, type Contest, type Job, type JobResult } from './jobs.js';
import { Match } from './match.js';
import { practise } from './practice/practise.js';
import { pointsOf } from './recorder.js';
import { LUCK_UNITS, type Tally } from './tally.js';

type Loader = (ruleset: string) => Promise<Engine>;

/** Battles from which situations come up again often enough. Earlier jobs' count too, as slow battles come in short jobs. */
const WORTH_REMEMBERING = 100;
/** Each arm plays a stint of battles before the next arm does, which keeps its tables in the processor's cache. */
const STINT = { first: 8, most: 64 };

/** One arm of a contest, and its count so far. */
class Arm {
  readonly outcomes = [0, 0, 0, 0];
  gapSquares = 0;
  changed = 0;
  luck = 0;
  /** Made when it is first needed, and dropped after its last stint if nothing more is wanted of it. */
  match: Match | undefined;
  // How each battle of its last stint ended.
  private readonly points: number[] = [];
  private readonly endings: number[] = [];

  constructor(
    private readonly open: () => Match,
    private readonly dice: SeededDice,
    private readonly pulse: Int32Array,
    private readonly ledger: Table['luck'],
  ) {}

  /** `base` has just played the same battles, or is this very arm. There is none for an arm that is alone. */
  play(from: number, to: number, base: Arm | undefined): void {
    const { dice, pulse, ledger } = this;
    const match = (this.match ??= this.open());
    const { battle, recorder } = match;
    for (let number = from; number < to; number++) {
      pulse[Pulse.battle] = number;
      pulse[Pulse.beats]++;
      dice.start(number);
      if (ledger) ledger.total = 0;
      match.play();
      this.outcomes[battle.outcome()]++;
      recorder?.finish(battle, number, base?.match?.recorder);
      if (ledger) this.luck += Math.round(LUCK_UNITS * ledger.total);
      if (base) this.compare(match, number - from, base);
    }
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
      ...(this.ledger && { luck: this.luck }),
      detail: this.match?.recorder?.detail(),
    };
  }

  private compare({ battle, matchup: { seats } }: Match, at: number, base: Arm): void {
    const outcome = battle.outcome();
    let ending = battle.round() * 4 + outcome;
    for (let seat = 0; seat < seats.length; seat++) {
      const hp = battle.hp(seat);
      ending = (Math.imul(ending, 1021) + (hp === 0 ? -1 : seats[seat].maxHp - hp)) | 0;
    }
    this.points[at] = pointsOf(outcome);
    this.endings[at] = ending;
    this.gapSquares += (this.points[at] - base.points[at]) ** 2;
    if (ending !== base.endings[at]) this.changed++;
  }
}

function playContest(
  engine: Engine,
  { key, arms: setups, bases, luck: lucky, from, to }: Contest,
  { seed, detail }: BattleJob,
  pulse: Int32Array,
  deadline: number,
): Tally[] {
  const dice = new SeededDice(seed, key);
  const onThought = (): void => void pulse[Pulse.beats]++;
  const luck = lucky ? { total: FRACTION } : undefined;
  const options = { record: detail, luck, remember: to >= WORTH_REMEMBERING, onThought };
  const arms = setups.map((setup) => new Arm(() => new Match(engine, setup, dice, options), dice, pulse, luck));
  const paired = arms.length > 1;
  let reached = from;
  do {
    const grown = Math.min(STINT.most, Math.max(paired ? STINT.first : 1, reached - from));
    // Recorders compare their battles one by one.
    const end = Math.min(to, reached + (paired && detail ? 1 : grown));
    arms.forEach((arm, i) => {
      arm.play(reached, end, paired ? arms[bases?.[i] ?? 0] : undefined);
      if (end === to && !detail) arm.match = undefined;
    });
    reached = end;
  } while (reached < to && performance.now() <= deadline);
  return arms.map((arm) => arm.tally(reached - from));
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
