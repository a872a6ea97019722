/** What a number on the sheet does to battles, found by trying it, as no ruleset says. */
import { RunError } from '../../sim/errors.js';
import type { Contest } from '../../sim/jobs.js';
import type { Tally } from '../../sim/tally.js';
import { scoreOf, scoreVariance } from '../../stats/intervals.js';
import { playInBothOrders } from '../seats.js';
import { clamp, setupOf, sum, type Arena, type Army } from './bouts.js';
import type { Sheets } from './sheets.js';
import { rangesOf, scaleOf } from './values.js';

const MOST_UNITS = 12;
const BATTLES = 600;
/** Standard errors. */
const SURE = 3.5;

/** Each build with each of two values, on the same dice, against itself and against the next. */
function tryValues(arena: Arena, sheets: Sheets, tried: readonly number[][], times = 1): Promise<Tally[][]> {
  const { session, scenario } = arena;
  const units = Math.min(MOST_UNITS, tried.length);
  const alone = (unit: number, value?: number): Army => {
    const entry = (value === undefined ? undefined : sheets.at(unit, value)) ?? sheets.units[unit];
    return [{ unit, count: 1, value: value ?? 0, entry }];
  };
  const contests = tried.slice(0, units).flatMap((values, unit) =>
    [unit, (unit + 1) % units].map((foe): Contest => {
      const arms = values.map((value) => setupOf(scenario, [alone(unit, value), alone(foe)]));
      return {
        key: `roster probe ${times} ${unit} ${foe}`,
        arms,
        from: 0,
        to: Math.ceil((times * BATTLES) / 2 / units),
      };
    }),
  );
  session.expect(2 * times * BATTLES, `Trying other values of ${sheets.key}`);
  return playInBothOrders(session, scenario.ruleset, contests, scenario.seed);
}

const differ = (played: Tally[][]): boolean => played.some(([a, b]) => a.wins !== b.wins || a.losses !== b.losses);

export const takesFractions = (sheets: Sheets, start: readonly number[]): boolean =>
  start.every((value, unit) => sheets.at(unit, Math.floor(value) + 0.5) ?? sheets.at(unit, Math.floor(value) - 0.5));

/** The score gained by going from about half the value to about twice it; 0 unless that is beyond chance. */
export async function effectOf(arena: Arena, sheets: Sheets, start: readonly number[]): Promise<number> {
  if (!sheets.onSheet) return 0;
  const whole = start.every(Number.isInteger);
  const [scale, ranges] = [scaleOf(start), rangesOf(sheets, start, whole)];
  const tried = start.map((value, unit) => {
    const [low, high] = [-1, 1].map((sign) => scale.back(scale.of(value) + sign * Math.LN2));
    return (whole ? [Math.floor(low + 1e-9), Math.ceil(high - 1e-9)] : [low, high]).map((each) =>
      clamp(each, ranges[unit].least, ranges[unit].most),
    );
  });
  for (const times of [1, 16]) {
    const played = await tryValues(arena, sheets, tried, times);
    if (!differ(played)) break;
    const gain = sum(played.map(([low, high]) => scoreOf(high) - scoreOf(low)));
    if (Math.abs(gain) > SURE * Math.sqrt(sum(played.flat().map(scoreVariance)))) return gain / played.length;
  }
  return 0;
}

/** Whether the sheets refuse fractions, or battles make nothing of them, as when 10.1 HP last as long as 10.4. */
export async function isWhole(arena: Arena, sheets: Sheets, start: readonly number[]): Promise<boolean> {
  if (!start.every(Number.isInteger)) return false;
  if (!takesFractions(sheets, start)) return true;
  if (sheets.isPrice) return false;
  try {
    return !differ(
      await tryValues(
        arena,
        sheets,
        start.map((value) => [value + 0.05, value + 0.45]),
      ),
    );
  } catch (error) {
    // A game that rolls a die of that many sides throws.
    if (error instanceof RunError) return true;
    throw error;
  }
}
