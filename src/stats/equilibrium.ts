/** Equilibria of a contest in which both players choose from one list. `scores[i][j]` is what i scores against j. */
import { solve } from 'yalps';
import { exp } from '../sim/math.js';

export type Scores = readonly (readonly number[])[];

/** A share or an edge smaller than this is rounding error. */
const TINY = 1e-6;
const MOST_SWEEPS = 5000;

const dot = (a: readonly number[], b: readonly number[]): number => a.reduce((sum, value, i) => sum + value * b[i], 0);

function normalised(weights: readonly number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}

/** Some equilibrium; with `favoured`, the one that plays that choice most. */
function corner(edges: Scores, favoured?: number): number[] | undefined {
  // With 1 added to every edge the game is worth 1, so the weights of an equilibrium add up to just that.
  const constraints = new Map<number | string, { min?: number; max?: number }>(edges.map((_, j) => [j, { max: 1 }]));
  if (favoured !== undefined) constraints.set('total', { min: 1 - 1e-12 });
  const variables = edges.map((_, i): [number, [number | string, number][]] => [
    i,
    [...edges.map((row, j): [number, number] => [j, 1 + row[i]]), ['total', 1], ['own', Number(i === favoured)]],
  ]);
  const objective = favoured === undefined ? 'total' : 'own';
  const solution = solve({ direction: 'maximize', objective, constraints, variables }, { precision: 1e-9 });
  if (solution.status !== 'optimal') return undefined;
  const weights = new Map(solution.variables);
  return normalised(edges.map((_, i) => Math.max(0, weights.get(i) ?? 0)));
}

/** Unit rows at right angles that span the same space, on which projecting in turn settles fast. */
function orthonormal(rows: Scores): number[][] {
  const basis: number[][] = [];
  for (let row of rows) {
    for (const unit of basis) {
      const along = dot(row, unit);
      row = row.map((value, i) => value - along * unit[i]);
    }
    const length = Math.sqrt(dot(row, row));
    if (length > TINY / 100) basis.push(row.map((value) => value / length));
  }
  return basis;
}

/** The most even mix at which each `level` row comes to 0 and no `capped` row to more, by Bregman's projections. */
function mostEven(size: number, level: Scores, capped: Scores): number[] {
  const rows = [...level, ...capped];
  const multipliers = rows.map(() => 0);
  let mix = new Array<number>(size).fill(1 / size);
  for (let sweep = 0, moved = Infinity; sweep < MOST_SWEEPS && moved > 1e-11; sweep++) {
    moved = 0;
    rows.forEach((row, r) => {
      const mean = dot(mix, row);
      const variance = row.reduce((sum, value, i) => sum + mix[i] * (value - mean) ** 2, 1e-15);
      const newton = Math.max(-1, Math.min(1, mean / variance));
      const step = r < level.length ? newton : Math.max(newton, -multipliers[r]);
      multipliers[r] += step;
      moved = Math.max(moved, Math.abs(step));
      mix = normalised(mix.map((share, i) => share * exp(-step * row[i])));
    });
  }
  return mix;
}

/**
 * The shares in which to play the choices so that none scores over a half against the mix. Of all such mixes it is the
 * one of greatest entropy, so clones share equally. `scores[i][j]` and `1 - scores[j][i]` are averaged.
 */
export function equilibrium(scores: Scores): number[] {
  if (scores.length === 0) return [];
  const edges = scores.map((row, i) => row.map((score, j) => (score - scores[j][i]) / 2));
  const first = corner(edges);
  if (!first) throw new Error('No equilibrium was found.');
  const corners = [first];
  const played = (i: number): boolean => corners.some((mix) => mix[i] > TINY);
  edges.forEach((row, i) => {
    // Only a choice that breaks even against one equilibrium can be part of another.
    const other = !played(i) && dot(row, first) > -TINY / 100 && corner(edges, i);
    if (other && other[i] > TINY) corners.push(other);
  });
  const support = edges.map((_, i) => i).filter(played);
  const rows = edges.map((row) => support.map((i) => row[i]));
  const level = orthonormal(support.map((i) => rows[i]));
  const inside = normalised(edges.map((_, i) => (played(i) ? corners.reduce((sum, mix) => sum + mix[i], 0) : 0)));
  if (level.length >= support.length - 1) return inside;
  const capped = rows.filter((_, i) => !played(i));
  const shares = mostEven(support.length, level, capped);
  const even = edges.map((_, i) => (played(i) ? shares[support.indexOf(i)] : 0));
  return edges.every((row) => dot(row, even) < 10 * TINY) ? even : inside;
}

/** What each choice scores against a mix. */
export function scoresAgainst(scores: Scores, mix: readonly number[]): number[] {
  return scores.map((row) => dot(row, mix));
}

const SOFT_STEPS = 400;

/**
 * Near an equilibrium, and quick to find: each share goes as its `prior` times `exp(score / softness)` against the mix,
 * so a choice that is a little worse keeps a part. It is the mean of the later steps of optimistic multiplicative weights.
 */
export function softEquilibrium(scores: Scores, softness: number, prior?: readonly number[]): number[] {
  const rate = 1.5;
  const logs = scores.map(() => 0);
  const total = scores.map(() => 0);
  let [mix, last] = [normalised(scores.map(() => 1)), scores.map(() => 0.5)];
  for (let step = 0; step < SOFT_STEPS; step++) {
    const now = scoresAgainst(scores, mix);
    now.forEach((score, i) => (logs[i] = (1 - rate * softness) * logs[i] + rate * (2 * score - last[i] - 0.5)));
    const most = Math.max(...logs);
    [mix, last] = [normalised(logs.map((log, i) => (prior?.[i] ?? 1) * exp(log - most))), now];
    if (2 * step >= SOFT_STEPS) mix.forEach((share, i) => (total[i] += share));
  }
  return normalised(total);
}
