/** The values of a number that battles read, such as a level, at which builds are even one against one. */
import type { Dice } from '../../sim/dice.js';
import { fitLogistic, type Observation, type Term } from '../../stats/logistic.js';
import { clamp, roundedByDice, sum, uniform, type Army } from './bouts.js';
import { FAINT_PRIOR, groupOf, HANDICAP, RATIOS, type Design, type Scale } from './design.js';
import type { Sheets } from './sheets.js';

/** Each value that is tried makes a build, so there are only so many. */
const STEPS = 64;
/** No value is tried that is more than this many times the mean, or less than this part of it. */
const MOST_RATIO = 200;
/** How far one build's slope is expected to be from the common one, and the least share of that which it may have. */
const SLOPES = { prior: 1, least: 0.1 };

export interface Range {
  least: number;
  most: number;
}

export interface ValueTerms {
  /** Whether only whole values are played. One in between then stands for a mix of its two neighbours. */
  whole: boolean;
  /** 1 if more is stronger, and -1 if weaker. */
  direction: number;
}

/** By ratios if every value is above 0, and otherwise by steps of about the values' size. */
export function scaleOf(start: readonly number[]): Scale {
  if (start.every((value) => value > 0)) return RATIOS;
  const unit = Math.max(2, sum(start.map(Math.abs)) / start.length);
  return { of: (value) => value / unit, back: (position) => position * unit };
}

/** A number that is above 0 on every sheet stays so, as a game may not survive 0 HP. */
export function rangesOf(sheets: Sheets, start: readonly number[], whole: boolean): Range[] {
  const mean = sum(start) / start.length;
  const most = Math.ceil(MOST_RATIO * Math.max(1, ...start.map(Math.abs)));
  const lowest = Math.min(...start);
  const least = lowest > 0 ? (whole ? 1 : Math.min(lowest, mean / MOST_RATIO)) : lowest === 0 && mean >= 1 ? 0 : -most;
  return start.map((value, unit) => ({
    least: sheets.furthest(unit, value, least, whole),
    most: sheets.furthest(unit, value, most, whole),
  }));
}

export function valueDesign(sheets: Sheets, start: readonly number[], { whole, direction }: ValueTerms): Design {
  const [scale, ranges, units] = [scaleOf(start), rangesOf(sheets, start, whole), start.length];
  const within = (unit: number, value: number): number => clamp(value, ranges[unit].least, ranges[unit].most);
  const moved = (value: number, step: number): number => scale.back(scale.of(value) + step);
  const alone = (unit: number, wanted: number): Army => {
    const value = within(unit, Number(wanted.toPrecision(6)));
    const entry = sheets.at(unit, value);
    return [{ unit, count: 1, value: entry ? value : start[unit], entry: entry ?? sheets.units[unit] }];
  };
  const mean = sum(start) / units;
  const near = (unit: number, values: readonly number[], spread: number, dice: Dice): Army => {
    // Unless it strays by half a step, a whole value would never be left.
    const reach =
      whole && spread > 0 ? Math.max(spread, scale.of(values[unit] + 0.5) - scale.of(values[unit])) : spread;
    const value = moved(values[unit], reach * (2 * uniform(dice, STEPS) - 1));
    return alone(unit, whole ? roundedByDice(value, dice) : value);
  };
  const leaning = (unit: number, values: readonly number[], sign: number): Army => {
    const value = moved(values[unit], (sign * HANDICAP) / 2);
    return alone(unit, !whole ? value : sign > 0 ? Math.ceil(value) : Math.floor(value));
  };
  return {
    scale,
    leastSpread: 0.01,
    draw: ([a, b], values, spread, dice) => [near(a, values, spread, dice), near(b, values, spread, dice)],
    handicap: ([a, b], values) => [leaning(a, values, -direction), leaning(b, values, direction)],

    // Each build's log odds are a straight line in its value, and the answer is where all the lines are level.
    read(played, values, spread, reach) {
      const common = 2 * units;
      const width = whole ? Math.max(spread, scale.of(mean + 0.5) - scale.of(mean)) : spread;
      const observations = played.map(({ bout, tally }): Observation => {
        const terms = bout.flatMap(([{ unit, value }], side): Term[] => {
          const sign = side === 0 ? 1 : -1;
          const step = (sign * direction * (scale.of(value) - scale.of(values[unit]))) / width;
          return [
            [unit, sign],
            [units + unit, step],
            [common, step],
          ];
        });
        return { terms, record: tally, group: groupOf(bout, units) };
      });
      const fit = fitLogistic(observations, [
        ...values.map(() => FAINT_PRIOR),
        ...values.map(() => 1 / SLOPES.prior ** 2),
        FAINT_PRIOR,
      ]);
      const furthest = Math.max(reach, 2 * width);
      const valuesOf = (coefficients: readonly number[]): number[] => {
        const least = Math.max(FAINT_PRIOR, SLOPES.least * coefficients[common]);
        const at = (level: number): number[] =>
          values.map((value, unit) => {
            const slope = Math.max(least, coefficients[common] + coefficients[units + unit]) / width;
            return within(
              unit,
              moved(value, clamp((level - direction * coefficients[unit]) / slope, -furthest, furthest)),
            );
          });
        let [low, high] = [-1e4, 1e4];
        for (let step = 0; step < 60; step++) {
          if (sum(at((low + high) / 2)) < mean * units) low = (low + high) / 2;
          else high = (low + high) / 2;
        }
        return at(low);
      };
      return {
        values: valuesOf(fit.coefficients),
        errors: () => fit.errorsOf((each) => valuesOf(each).map(scale.of)),
        steepness: Math.max(fit.coefficients[common], FAINT_PRIOR) / width,
      };
    },
    beyond: (_, values) =>
      values.map((value, unit) => {
        const end = value >= ranges[unit].most ? 1 : value <= ranges[unit].least ? -1 : 0;
        return end === 0 ? null : end === direction ? 'weak' : 'strong';
      }),
  };
}
