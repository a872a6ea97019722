/** Plays matchups until every test on them has an answer. */
import type { Place } from '../../scenario/input-error.js';
import type { Scenario } from '../../scenario/scenario.js';
import { inBothOrders } from '../../scenario/seats.js';
import { matchupKey } from '../../sim/jobs.js';
import { mergeTallies, type Tally } from '../../sim/tally.js';
import type { Evidence } from '../../stats/sequential.js';
import type { Session } from '../session.js';
import type { Status, Subject } from './bounds.js';
import type { CheckRow } from './results.js';

/** The most that the chance can be of any false failure in a whole run. */
export const FALSE_ALARM_RATE = 0.01;
/** The most that the chance can be of passing a check that is broken. */
export const MISS_RATE = 0.002;

export type Player = Pick<Session, 'play' | 'expect'>;

export type Figures = Pick<CheckRow, 'now' | 'before' | 'min' | 'max' | 'atMost' | 'note'>;

/** One figure to be judged. Its functions take a tally for each of the scenario's matchups. */
export interface Test extends Subject {
  kind: 'bound' | 'drift';
  metric: string;
  place?: Place;
  /** How many one-sided comparisons it makes. Each takes a share of the false-alarm rate. */
  limits: number;
  /** The battles of each matchup after which it gives up. */
  cap: number;
  weigh(tallies: readonly Tally[], looks: number): Evidence;
  figures(tallies: readonly Tally[]): Figures;
}

/** `limits` is the number of comparisons in the whole run. */
export function verdictOf({ fail, pass }: Evidence, limits: number): Status {
  if (fail >= Math.log(limits / FALSE_ALARM_RATE)) return 'fail';
  return pass >= -Math.log(MISS_RATE) ? 'pass' : 'inconclusive';
}

/** The battles are those of `run`, so that `replay` finds them. A matchup that no test reads has no tally. */
export async function playGate(
  player: Player,
  scenario: Pick<Scenario, 'matchups' | 'reversed' | 'seed'>,
  tests: readonly Test[],
  looks: readonly number[],
  limits: number,
): Promise<{ statuses: Status[]; tallies: Tally[] }> {
  const [{ seed }, matchups] = [scenario, inBothOrders(scenario)];
  const statuses = tests.map((): Status => 'inconclusive');
  const tallies: Tally[] = [];
  let from = 0;
  for (const to of looks) {
    const open = tests.filter((test, i) => statuses[i] === 'inconclusive' && from < test.cap);
    const playing = new Set(open.flatMap(({ parts }) => parts.map(({ matchup }) => matchup)));
    if (playing.size === 0) break;
    const wave = [...playing].map((at) => ({ at, key: matchupKey(matchups[at]), arms: [matchups[at]], from, to }));
    player.expect(wave.length * (to - from), 'Checking');
    const played = await player.play(wave, seed, true);
    wave.forEach(({ at }, i) => (tallies[at] = from === 0 ? played[i][0] : mergeTallies(tallies[at], played[i][0])));
    tests.forEach((test, i) => {
      // Battles played for the others' sake can undo a pass, as when they turn up a rare, very long one.
      if (statuses[i] === 'fail' || !test.parts.every(({ matchup }) => playing.has(matchup))) return;
      statuses[i] = verdictOf(test.weigh(tallies, looks.length), limits);
    });
    from = to;
  }
  return { statuses, tallies };
}
