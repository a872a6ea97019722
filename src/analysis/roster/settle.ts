/** Finds the fair values: short rounds until they stop moving, then longer and longer passes until they are sharp. */
import { power } from '../../sim/math.js';
import { mergeTallies } from '../../sim/tally.js';
import { Z } from '../../stats/intervals.js';
import type { Estimate } from '../../stats/types.js';
import { clamp, idOf, schedule, type Arena, type Played } from './bouts.js';
import type { Design } from './design.js';

const MOST_ROUNDS = 40;
/** The battles of each build in a round of the search, and in the first pass after it. */
const [ROUND, FIRST_PASS] = [320, 1000];
const BATTLES_A_BOUT = 4;
/** More bouts than this for each build only cost time, so they get longer instead. */
const MOST_BOUTS = 400;
const WIDEST = 0.6;
/** Bouts stray far enough from even to move the log odds by this much. */
const SWING = 1.5;
/** The middle of the curve is flat if it is less steep than this share of the whole. */
const FLAT = 0.7;

export interface Effort {
  /** The most battles of each build, after the search. */
  battles: number;
  /** The margin on the scale at which to stop. */
  precision: number;
}

export interface Settled {
  fair: Estimate[];
  beyond: ReturnType<Design['beyond']>;
  settled: boolean;
  spread: number;
  steepness: number;
  played: Played[];
}

export function playPass(
  arena: Arena,
  design: Design,
  values: readonly number[],
  spread: number,
  battles: number,
  stage: string,
): Promise<Played[]> {
  const each = Math.max(BATTLES_A_BOUT, 2 * Math.ceil(battles / MOST_BOUTS / 2));
  const pairs = schedule(values.length, (values.length * battles) / 2 / each, arena.dice);
  return arena.play(
    pairs.map((pair) => design.draw(pair, values, spread, arena.dice)),
    each,
    stage,
  );
}

export function estimatesOf({ scale }: Design, values: readonly number[], errors: readonly number[]): Estimate[] {
  return values.map((value, unit) => {
    // Past this an interval only says that nothing is known, and its end could overflow.
    const margin = Math.min(Z * errors[unit], 10);
    const [low, high] = [-margin, margin].map((step) => scale.back(scale.of(value) + step));
    return { value, low: Math.min(low, value), high: Math.max(high, value) };
  });
}

/** Bouts that are alike as one, so that what the model misses in them is not taken for luck that averages out. */
function pooled(played: readonly Played[]): Played[] {
  const alike = new Map<string, Played>();
  for (const { bout, tally } of played) {
    const known = alike.get(idOf(bout));
    alike.set(idOf(bout), { bout, tally: known ? mergeTallies(known.tally, tally) : tally });
  }
  return [...alike.values()];
}

const stepsBetween = ({ scale }: Design, from: readonly number[], to: readonly number[]): number[] =>
  from.map((value, unit) => Math.abs(scale.of(to[unit]) - scale.of(value)));

/** It starts with bouts far from even, so that even a game without luck shows which way each value must go. */
async function search(
  arena: Arena,
  design: Design,
  start: readonly number[],
): Promise<{ values: readonly number[]; spread: number; steepness: number }> {
  let [values, spread, steepness] = [start, WIDEST, 0];
  for (let round = 1, calm = 0; round <= MOST_ROUNDS && calm < 2; round++) {
    const played = await playPass(arena, design, values, spread, ROUND, `Searching, round ${round}`);
    const reading = design.read(played, values, spread, 1.5 * spread);
    const [steps, beyond] = [stepsBetween(design, values, reading.values), design.beyond(played, reading.values)];
    const near = steps.every((step, unit) => step < 0.6 * spread || (beyond[unit] && round > MOST_ROUNDS / 4));
    const wanted = clamp(SWING / reading.steepness, design.leastSpread, Math.max(WIDEST, design.leastSpread));
    const adapted = design.adapt?.(played) ?? false;
    calm = near && !adapted && wanted > 0.7 * spread ? calm + 1 : 0;
    spread = clamp(wanted, near ? spread / 2 : spread, 1.5 * spread);
    ({ values, steepness } = reading);
  }
  return { values, spread, steepness };
}

export async function settle(arena: Arena, design: Design, start: readonly number[], effort: Effort): Promise<Settled> {
  const found = await search(arena, design, start);
  let { values } = found;
  let played: Played[] = [];
  let flat = false;
  for (let done = 0, next = Math.min(FIRST_PASS, Math.ceil(effort.battles / 2)), pass = 1; ; pass++) {
    // Straying from even biases the answer by the square of the spread, which so keeps in step with the error.
    const narrowed = found.spread * Math.min(1, power(ROUND / (done + next), 0.25));
    const spread: number = flat ? found.spread : Math.max(design.leastSpread, narrowed);
    const latest = await playPass(arena, design, values, spread, next, 'Measuring');
    // Where hard counters decide every close bout, only those that stray far say anything.
    flat ||= design.read(latest, values, spread, 0).steepness < FLAT * found.steepness;
    played = pooled([...played, ...latest]);
    done += next;
    const reach = 2 * found.spread;
    const reading = design.read(played, values, found.spread, reach);
    const [errors, steps] = [reading.errors(), stepsBetween(design, values, reading.values)];
    const beyond = design.beyond(played, reading.values);
    const widest = Z * Math.max(0, ...errors.filter((_, unit) => !beyond[unit]));
    const settled = steps.every(
      (step, unit) =>
        beyond[unit] !== null || step <= Math.min(0.9 * reach, Math.max(found.spread / 2, 4 * errors[unit])),
    );
    values = reading.values;
    if (done >= effort.battles || (pass > 1 && settled && widest <= effort.precision))
      return {
        fair: estimatesOf(design, values, errors),
        beyond,
        settled,
        spread: found.spread,
        steepness: reading.steepness,
        played,
      };
    const needed = done * (1.1 * (widest / effort.precision) ** 2 - 1);
    next = Math.ceil(Math.min(effort.battles - done, clamp(needed, done, 3 * done)));
  }
}
