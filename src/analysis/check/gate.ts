/** Plays matchups until every test on them has an answer, or the run has failed and the rest are close calls. */
import type { Place } from '../../scenario/input-error.js';
import type { Scenario } from '../../scenario/resolve/scenario.js';
import { inBothOrders } from '../../scenario/resolve/seats.js';
import { matchupKey } from '../../sim/jobs.js';
import { log } from '../../sim/math.js';
import { mergeTallies, type Tally } from '../../sim/tally.js';
import type { Evidence } from '../../stats/sequential.js';
import type { Session } from '../session.js';
import type { CheckStatus, BoundSubject } from './bounds.js';
import type { CheckRow } from './results.js';

/** The most that the chance can be of any false failure in a whole run. */
export const FALSE_ALARM_RATE = 0.01;
/** The most that the chance can be of passing a check that is broken. */
export const MISS_RATE = 0.002;

export type GateSession = Pick<Session, 'play' | 'expect'>;

export type Figures = Pick<CheckRow, 'now' | 'before' | 'min' | 'max' | 'atMost' | 'note'>;

/** One figure to be judged. Its functions take a tally for each of the scenario's matchups. */
export interface Test extends BoundSubject {
  kind: 'bound' | 'drift';
  metric: string;
  place?: Place;
  /** How many one-sided comparisons it makes. Each takes a share of the false-alarm rate. */
  limits: number;
  /** The battles of each matchup after which it gives up. */
  cap: number;
  /** The same once the run has failed: enough to show a clear break, but not to settle a close call. */
  capAfterFailure: number;
  weigh(tallies: readonly Tally[], looks: number): Evidence;
  figures(tallies: readonly Tally[]): Figures;
}

/** `limits` is the number of comparisons in the whole run. */
export function verdictOf({ fail, pass }: Evidence, limits: number): CheckStatus {
  if (fail >= log(limits / FALSE_ALARM_RATE)) return 'fail';
  return pass >= -log(MISS_RATE) ? 'pass' : 'inconclusive';
}

/** One scenario's tests as they stand. A matchup that no test reads has no tally. */
export class Gate {
  readonly statuses: CheckStatus[];
  readonly tallies: Tally[] = [];
  /** The tests that were given up because the run had failed. */
  readonly stopped = new Set<Test>();

  constructor(
    private readonly scenario: Pick<Scenario, 'matchups' | 'reversed' | 'seed'>,
    private readonly tests: readonly Test[],
    readonly looks: readonly number[],
    private readonly limits: number,
  ) {
    this.statuses = tests.map(() => 'inconclusive');
  }

  /** Plays on to one of `looks`. The battles are those of `run`, so that `replay` finds them. */
  async playTo(look: number, player: GateSession, runFailed: boolean): Promise<void> {
    const { scenario, tests, looks, limits, statuses, tallies, stopped } = this;
    const [{ seed }, matchups] = [scenario, inBothOrders(scenario)];
    const [from, to] = [looks[look - 1] ?? 0, looks[look]];
    const open = tests.filter((test, i) => statuses[i] === 'inconclusive' && from < test.cap);
    for (const test of open) if (runFailed && from >= test.capAfterFailure) stopped.add(test);
    const playing = new Set(open.flatMap((test) => (stopped.has(test) ? [] : test.parts.map((part) => part.matchup))));
    if (playing.size === 0) return;
    const wave = [...playing].map((at) => ({ at, key: matchupKey(matchups[at]), arms: [matchups[at]], from, to }));
    player.expect(wave.length * (to - from), 'Checking');
    const played = await player.play(wave, seed, true);
    wave.forEach(({ at }, i) => (tallies[at] = from === 0 ? played[i][0] : mergeTallies(tallies[at], played[i][0])));
    tests.forEach((test, i) => {
      // Battles played for the others' sake can undo a pass, as when they turn up a rare, very long one.
      if (statuses[i] === 'fail' || !test.parts.every(({ matchup }) => playing.has(matchup))) return;
      statuses[i] = verdictOf(test.weigh(tallies, looks.length), limits);
    });
  }
}

/**
 * Plays the scenarios in step, so that a failure in the last cuts short a close call in the first. Stopping only skips
 * looks and never moves a threshold, so it adds no false failure and no false pass.
 */
export async function playGates(player: GateSession, gates: readonly Gate[], alreadyFailed: boolean): Promise<void> {
  for (let look = 0; gates.some(({ looks }) => look < looks.length); look++) {
    const runFailed = alreadyFailed || gates.some(({ statuses }) => statuses.includes('fail'));
    for (const gate of gates) if (look < gate.looks.length) await gate.playTo(look, player, runFailed);
  }
}
