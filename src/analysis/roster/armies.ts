/** Prices at which armies of equal points are even. */
import type { Scenario } from '../../scenario/resolve/scenario.js';
import type { Dice } from '../../sim/dice.js';
import { exp, hypot, log, power } from '../../sim/math.js';
import { fitLogistic, type Observation, type Term } from '../../stats/logistic.js';
import {
  clamp,
  pairsOf,
  roundedByDice,
  setupOf,
  sizeOf,
  sum,
  uniform,
  type Army,
  type Bout,
  type Pair,
  type Played,
} from './bouts.js';
import { FAINT_PRIOR, groupOf, HANDICAP, RATIOS, type Design, type Reading } from './design.js';
import { hopeless, keepingMean, troopAt } from './prices.js';
import type { Sheets } from './sheets.js';

/** How many of the dearest build an army's points buy, and the most members. Battles with decisions are slower. */
const SIZES = { oneFunction: { dearest: 14, most: 200 }, decisions: { dearest: 4, most: 30 } };
/** Armies that run out of rounds shrink by this factor, until their points buy only so many of the dearer build. */
const [SHRINK, FEWEST] = [0.65, 4];
/** Armies of many sizes meet, from this share of the largest up, so that no price rests on how one budget divides. */
const SMALLEST = 0.5;
const MOST_TIMEOUTS = 0.05;
const LEAST_SCORE = 0.05;
/** No price is further than this from the middle one. */
const MOST_RATIO = 200;
const MOST_KINDS = 3;
const SIZES_TRIED = 6;
/** The change in log odds from 5% to 95%. */
const SURE_SWING = 6;

export interface Muster {
  /** The most that a side may have. */
  most: number;
  bench: boolean;
}

const sizesFor = ({ ruleset }: Scenario): typeof SIZES.decisions =>
  ruleset.engine.outcomesOnly ? SIZES.oneFunction : SIZES.decisions;

/** How the game lets armies of unequal numbers meet: all at once if it can. Nothing if it has only duels. */
export function musterOf(scenario: Scenario, sheets: Sheets, hasBudget: boolean): Muster | undefined {
  const army = (unit: number, count: number): Army => [{ unit, count, value: 0, entry: sheets.units[unit] }];
  const limit = hasBudget ? SIZES.oneFunction.most : sizesFor(scenario).most;
  for (const bench of [false, true]) {
    const fits = (a: number, b: number): boolean =>
      !scenario.ruleset
        .checkSetup?.(setupOf(scenario, [army(0, a), army(1, b)], bench))
        .some(({ severity }) => severity !== 'warning');
    let most = 1;
    while (most < limit && fits(most + 1, most + 1) && fits(most + 1, 1) && fits(1, most + 1)) most++;
    if (most > 1) return { most, bench };
  }
  return undefined;
}

const pointsOf = (army: Army, prices: readonly number[]): number =>
  sum(army.map(({ unit, count }) => count * prices[unit]));

/**
 * Where one member more turns a sure loss into a sure win, no number of battles can place the price in between. This is
 * the error that is left: an eighth of one member's share of the larger army, and less as luck blurs the step.
 */
function grainOf(played: readonly Played[], unit: number, steepness: number): number {
  const own = played.filter(({ bout }) => bout.flat().some((troop) => troop.unit === unit));
  const sizes = own.map(({ bout }) => Math.max(...bout.map(sizeOf)));
  const step = sizes.length / Math.max(1, sum(sizes));
  return (step / 8) * (1 - exp(-power((steepness * step) / SURE_SWING, 4)));
}

export interface ArmyTerms extends Muster {
  mixed: boolean;
  budget: number | undefined;
}

export class ArmyDesign implements Design {
  readonly scale = RATIOS;
  readonly leastSpread = 0.02;

  constructor(
    private readonly scenario: Scenario,
    private readonly sheets: Sheets,
    private readonly start: readonly number[],
    private readonly terms: ArmyTerms,
    /** For bouts that ran out of rounds, by their group: the share of the usual points that they now get. */
    private readonly shrunk = new Map<number | undefined, number>(),
  ) {}

  /** The same, for armies of one kind or of several. */
  mixing(mixed: boolean): ArmyDesign {
    return new ArmyDesign(this.scenario, this.sheets, this.start, { ...this.terms, mixed }, this.shrunk);
  }

  /** The points of an army, given the most that the limit on its members leaves room for. */
  private points([a, b]: Pair, prices: readonly number[], room: number, dice: Dice): number {
    const usual = this.terms.budget ?? sizesFor(this.scenario).dearest * Math.max(...prices);
    const full = Math.min(room, (2 * usual) / (1 + SMALLEST));
    const own = this.shrunk.get(Math.min(a, b) * prices.length + Math.max(a, b));
    const share = (this.terms.mixed ? this.shrunk.get(undefined) : undefined) ?? own ?? 1;
    const largest = clamp(FEWEST * Math.max(prices[a], prices[b]), share * full, full);
    return largest * (SMALLEST + (1 - SMALLEST) * uniform(dice));
  }

  private troop(unit: number, count: number, prices: readonly number[]): Army {
    return [troopAt(this.sheets, unit, clamp(count, 1, this.terms.most), prices[unit])];
  }

  /** The dearer build's army is whole, and the cheaper, whose steps are finer, is made to match it. */
  private single(
    [a, b]: Pair,
    prices: readonly number[],
    edge: number,
    spread: number,
    dice: Dice,
    handicap = false,
  ): Bout {
    const [dear, cheap] = prices[a] >= prices[b] ? [a, b] : [b, a];
    const room = (this.terms.most * prices[cheap]) / exp(spread);
    const count = Math.max(1, roundedByDice(this.points([a, b], prices, room, dice) / prices[dear], dice));
    const match = ((count * prices[dear]) / prices[cheap]) * exp(cheap === a ? edge : -edge);
    const matched = !handicap ? roundedByDice(match, dice) : cheap === a ? Math.floor(match) : Math.ceil(match);
    const [first, second] = [this.troop(dear, count, prices), this.troop(cheap, matched, prices)];
    return dear === a ? [first, second] : [second, first];
  }

  private mixed(pair: Pair, prices: readonly number[], edge: number, spread: number, dice: Dice): Bout {
    const recipes = pair.map((lead) => {
      const others = Array.from({ length: MOST_KINDS - 1 }, () => dice.roll(prices.length, 0) - 1);
      const parts = [...new Set([lead, ...others])].map((unit) => ({
        unit,
        weight: uniform(dice),
        place: uniform(dice),
      }));
      const whole = sum(parts.map(({ weight }) => weight));
      return parts
        .map((part) => ({ ...part, weight: part.weight / whole }))
        .sort((x, y) => prices[y.unit] - prices[x.unit]);
    });
    const crowding = Math.max(...recipes.map((parts) => sum(parts.map(({ unit, weight }) => weight / prices[unit]))));
    const fill = (parts: (typeof recipes)[number], points: number): Army => {
      let [owed, room] = [0, this.terms.most];
      // The dearest come first, and what their rounding leaves goes to the next.
      const counts = parts.map(({ unit, weight }) => {
        owed += weight * points;
        const count = clamp(roundedByDice(owed / prices[unit], dice), 0, room);
        [owed, room] = [owed - count * prices[unit], room - count];
        return count;
      });
      const taken = parts.map((part, at) => ({ ...part, count: counts[at] })).filter(({ count }) => count > 0);
      if (taken.length === 0) return this.troop(parts[parts.length - 1].unit, 1, prices);
      return taken.sort((x, y) => x.place - y.place).flatMap(({ unit, count }) => this.troop(unit, count, prices));
    };
    const first = fill(recipes[0], this.points(pair, prices, this.terms.most / crowding / exp(spread), dice));
    return [first, fill(recipes[1], pointsOf(first, prices) / exp(edge))];
  }

  draw(pair: Pair, prices: readonly number[], spread: number, dice: Dice): Bout {
    const edge = spread * (2 * uniform(dice) - 1);
    return this.terms.mixed
      ? this.mixed(pair, prices, edge, spread, dice)
      : this.single(pair, prices, edge, spread, dice);
  }

  handicap(pair: Pair, prices: readonly number[], dice: Dice): Bout {
    // Of several sizes, that in which rounding adds least to the handicap.
    const bouts = Array.from({ length: SIZES_TRIED }, () => this.single(pair, prices, -HANDICAP, HANDICAP, dice, true));
    const excess = ([a, b]: Bout): number => Math.abs(log(pointsOf(b, prices) / pointsOf(a, prices)));
    return bouts.reduce((best, bout) => (excess(bout) < excess(best) ? bout : best));
  }

  /** The log odds are a bonus for each build's share of the larger army, and a slope times the log of the ratio of points. */
  read(played: readonly Played[], prices: readonly number[], spread: number, reach: number): Reading {
    const slope = prices.length;
    const observations = played.map(({ bout, tally }): Observation => {
      const points = bout.map((army) => pointsOf(army, prices));
      const shares = bout.flatMap((army, side) =>
        army.map(({ unit, count }): Term => [unit, ((side === 0 ? 1 : -1) * count * prices[unit]) / points[side]]),
      );
      const terms: Term[] = [...shares, [slope, log(points[0] / points[1]) / spread]];
      return { terms, record: tally, group: this.terms.mixed ? undefined : groupOf(bout, prices.length) };
    });
    const fit = fitLogistic(
      observations,
      [...prices, 0].map(() => FAINT_PRIOR),
    );
    const steepnessOf = (coefficients: readonly number[]): number =>
      Math.max(coefficients[slope], FAINT_PRIOR) / spread;
    const pricesOf = (coefficients: readonly number[]): number[] => {
      const steps = prices.map((_, unit) => coefficients[unit] / steepnessOf(coefficients));
      const usual = steps.toSorted((x, y) => x - y)[steps.length >> 1];
      const moved = prices.map((price, unit) => price * exp(clamp(steps[unit] - usual, -reach, reach)));
      const middle = moved.toSorted((x, y) => x - y)[moved.length >> 1];
      return keepingMean(
        moved.map((price) => clamp(price, middle / MOST_RATIO, middle * MOST_RATIO)),
        this.start,
        this.sheets,
      );
    };
    return {
      values: pricesOf(fit.coefficients),
      errors: () =>
        fit
          .errorsOf((each) => pricesOf(each).map(log))
          .map((error, unit) => hypot(error, grainOf(played, unit, steepnessOf(fit.coefficients)))),
      steepness: steepnessOf(fit.coefficients),
    };
  }

  /** Armies that cannot finish within `maxRounds` say nothing, so smaller ones are tried. */
  adapt(played: readonly Played[]): boolean {
    if (this.terms.budget !== undefined) return false;
    const groups = new Map<number | undefined, number>();
    for (const { bout, tally } of played) {
      if (Math.min(...bout.map(sizeOf)) <= FEWEST) continue;
      const group = this.terms.mixed ? undefined : groupOf(bout, this.start.length);
      groups.set(group, (groups.get(group) ?? 0) + tally.timeouts - MOST_TIMEOUTS * tally.battles);
    }
    const slow = [...groups].filter(([, excess]) => excess > 0);
    for (const [group] of slow) this.shrunk.set(group, SHRINK * (this.shrunk.get(group) ?? 1));
    return (
      slow.length > MOST_TIMEOUTS * pairsOf(this.start.length).length || slow.some(([group]) => group === undefined)
    );
  }

  beyond(played: readonly Played[], prices: readonly number[]): ReturnType<Design['beyond']> {
    const middle = prices.toSorted((x, y) => x - y)[prices.length >> 1];
    const atLimit = (ratio: number): boolean => ratio > 0.99 * MOST_RATIO;
    return hopeless(played, prices.length, LEAST_SCORE).map(
      (found, unit) =>
        found ?? (atLimit(middle / prices[unit]) ? 'weak' : atLimit(prices[unit] / middle) ? 'strong' : null),
    );
  }
}
