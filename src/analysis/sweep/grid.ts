/** Visits every point of a sweep, and more where `until` needs them. It knows nothing of what is measured. */
import { causeText, InputError, atOption, type Place, type Located } from '../../scenario/input-error.js';
import type { Changed } from '../../scenario/resolve/change.js';
import type { Scenario } from '../../scenario/resolve/scenario.js';
import type { CheckStatus } from '../check/bounds.js';
import { figureAt, isNumeric, rowOf, sameValue, valueText } from './results.js';
import type { Axis, Measurement, Series, Solution, SweepPoint, SweepResults, Target, Value } from './results.js';
import { nextValue, solve } from './until.js';

/** Measures the scenario of one point, on the same dice as every other. `left` counts it and those still to come. */
export type PointMeasurer = (scenario: Scenario, left: number) => Promise<Measurement>;

export interface SweepPlan {
  axes: Axis[];
  series: Series[];
  until: Target | null;
  /** The warnings that the scenario has already. */
  warnings: readonly string[];
  /** The scenario with a value for each axis. Throws an `InputError` if there is none. */
  resolve(values: Value[]): Promise<Changed>;
  measure: PointMeasurer;
}

/** With more subjects than this, `until` makes do with the points of the grid. */
const MOST_NARROWED = 6;
const WORST_FIRST: CheckStatus[] = ['fail', 'inconclusive', 'pass'];

async function visit(plan: SweepPlan, values: Value[], left: number, refusals: Located[][]): Promise<SweepPoint> {
  const point = { values, added: false, problems: [], status: null, refits: [], unfielded: [], warnings: [] };
  let changed: Changed;
  try {
    changed = await plan.resolve(values);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    refusals.push(error.problems);
    return { ...point, problems: error.problems.map(causeText), battles: 0, figures: [], checks: [] };
  }
  const { scenario, refits, unfielded } = changed;
  const measured = await plan.measure(scenario, left);
  const messages = new Set(scenario.warnings.map(({ message }) => message));
  return {
    ...point,
    status: WORST_FIRST.find((worst) => measured.checks.some(({ status }) => status === worst)) ?? null,
    refits,
    unfielded,
    warnings: [...messages].filter((message) => !plan.warnings.includes(message)),
    ...measured,
  };
}

function nothingPlayable(axes: Axis[], problems: Located[]): InputError {
  const place: Place = atOption('vary');
  const first = axes.map(({ path, values }) => `${path}=${valueText(values[0])}`).join(' and ');
  return new InputError([{ ...place, message: `No point can be played. With ${first}:` }, ...problems]);
}

export async function sweepGrid(plan: SweepPlan): Promise<Pick<SweepResults, 'axes' | 'series' | 'points' | 'until'>> {
  const { axes, series, until } = plan;
  const [axis] = axes;
  const rows: Value[][] = axes.length > 1 ? axes[1].values.map((value) => [value]) : [[]];
  const grid = rows.flatMap((row) => axis.values.map((value) => [value, ...row]));
  const points: SweepPoint[] = [];
  const refusals: Located[][] = [];
  for (const values of grid) points.push(await visit(plan, values, grid.length - points.length, refusals));
  if (refusals.length === grid.length) throw nothingPlayable(axes, refusals[0]);
  if (!until) return { axes, series, points, until };

  const along = (row: Value[]): SweepPoint[] => {
    const found = rowOf(points, row.at(0));
    return isNumeric(axis) ? found.sort((a, b) => Number(a.values[0]) - Number(b.values[0])) : found;
  };
  const solution = (each: Series, row: Value[]): Solution => {
    const samples = along(row).flatMap((point) => {
      const figure = figureAt(point, each);
      return figure ? [{ at: point.values[0], figure }] : [];
    });
    return { subject: each.subject, ...(row.length > 0 && { where: row[0] }), ...solve(samples, axis, until.target) };
  };
  const sought = series.filter(({ metric }) => metric === until.metric);
  const wanted = (row: Value[]): number | undefined =>
    sought
      .flatMap((each) => solution(each, row).crossings)
      .map((crossing) => nextValue(crossing, axis, until.target))
      .find((value) => value !== undefined && !along(row).some(({ values }) => sameValue(values[0], value)));
  for (const row of sought.length <= MOST_NARROWED ? rows : []) {
    for (let value = wanted(row); value !== undefined; value = wanted(row)) {
      points.push({ ...(await visit(plan, [value, ...row], 1, refusals)), added: true });
    }
  }
  const solutions = sought.flatMap((each) => rows.map((row) => solution(each, row)));
  return { axes, series, points: rows.flatMap(along), until: { ...until, solutions } };
}
