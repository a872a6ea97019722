/** Logistic regression of scores, with errors that hold when the model is only roughly right. */
import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import { exp } from '../sim/math.js';
import { scoreOf, type Record3 } from './intervals.js';

export type Term = readonly [coefficient: number, times: number];

export interface Observation {
  terms: readonly Term[];
  record: Record3;
  /** What the observations of one group miss the model by in common is taken to be real, and no error. */
  group?: number;
}

export interface LogisticFit {
  coefficients: number[];
  /** The standard error of each of some smooth functions of the coefficients. With `diceOnly`, no misfit counts. */
  errorsOf(figures: (coefficients: readonly number[]) => number[], options?: { diceOnly?: boolean }): number[];
}

/** Each observation gains this much of a drawn battle, so that a clean sweep has finite odds. */
const PADDING = 0.05;
const MOST_STEPS = 30;
const NUDGE = 1e-5;
const LEAST_GROUP = 3;

function sumOfSquares(all: readonly Observation[], weights: readonly number[], ridge: readonly number[]): Matrix {
  const sum = Matrix.diag([...ridge]);
  all.forEach(({ terms }, at) => {
    for (const [i, x] of terms) for (const [j, y] of terms) sum.set(i, j, sum.get(i, j) + weights[at] * (x * y));
  });
  // Rounding can leave the two halves a hair apart.
  return sum.add(sum.transpose()).div(2);
}

/** Of the sum of the battles' scores. */
function diceVariance({ battles, wins, losses }: Record3): number {
  return (wins + losses - (wins - losses) ** 2 / battles) / 4 / (1 - 1 / Math.max(2, battles));
}

function squaredMisses(all: readonly Observation[], misses: readonly number[]): number[] {
  const groups = new Map<number | undefined, { size: number; battles: number; miss: number }>();
  all.forEach(({ group, record }, at) => {
    const { size, battles, miss } = groups.get(group) ?? { size: 0, battles: 0, miss: 0 };
    groups.set(group, { size: size + 1, battles: battles + record.battles, miss: miss + misses[at] });
  });
  return all.map(({ group, record }, at) => {
    const own = group === undefined ? undefined : groups.get(group);
    if (!own || own.size < LEAST_GROUP) return misses[at] ** 2;
    const share = record.battles / own.battles;
    return (misses[at] - share * own.miss) ** 2 / (1 - share);
  });
}

/** `ridge` pulls each coefficient towards 0, as a prior of that precision would. Each must be above 0. */
export function fitLogistic(all: readonly Observation[], ridge: readonly number[]): LogisticFit {
  let coefficients = ridge.map(() => 0);
  let misses: number[] = [];
  let curvature = new CholeskyDecomposition(Matrix.diag([...ridge]));
  for (let step = 0, moved = 1; step < MOST_STEPS && moved > 1e-6; step++) {
    const chances = all.map(({ terms }) => 1 / (1 + exp(-terms.reduce((sum, [i, x]) => sum + coefficients[i] * x, 0))));
    misses = all.map(
      ({ record }, at) => record.battles * (scoreOf(record) - chances[at]) + PADDING * (0.5 - chances[at]),
    );
    const slope = coefficients.map((value, i) => -ridge[i] * value);
    all.forEach(({ terms }, at) => terms.forEach(([i, x]) => (slope[i] += misses[at] * x)));
    const weights = all.map(({ record }, at) => (record.battles + PADDING) * chances[at] * (1 - chances[at]));
    curvature = new CholeskyDecomposition(sumOfSquares(all, weights, ridge));
    const change = curvature.solve(Matrix.columnVector(slope)).to1DArray();
    coefficients = coefficients.map((value, i) => value + change[i]);
    moved = Math.max(...change.map(Math.abs));
  }

  const errorsOf: LogisticFit['errorsOf'] = (figures, { diceOnly = false } = {}) => {
    const centre = figures(coefficients);
    const slopes = coefficients.map((value, i) =>
      figures(coefficients.with(i, value + NUDGE)).map((figure, at) => (figure - centre[at]) / NUDGE),
    );
    const influence = curvature.solve(new Matrix(slopes));
    // The sandwich estimate, twice: from the dice alone, and from the scatter about the model, which has its faults too.
    const [dice, scatter] = [all.map(({ record }) => diceVariance(record)), squaredMisses(all, misses)].map((weights) =>
      sumOfSquares(all, weights, ridge).mmul(influence).mul(influence).sum('column'),
    );
    return centre.map((_, at) => Math.sqrt(Math.max(0, dice[at], diceOnly ? 0 : scatter[at])));
  };
  return { coefficients, errorsOf };
}
