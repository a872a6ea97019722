/** The gate's results in words, shared by the terminal, the page and the files for CI. All of it is plain text. */
import type { Change, CheckResults, CheckRow } from '../../analysis/check/results.js';
import { isRate } from '../../scenario/resolve/metric-names.js';
import { count, counted, list, exactly, amount, rounded, type Unit, type Rounded } from '../kit/format.js';
import { plain, type TableColumn } from '../kit/terminal.js';

export const rowUnit = ({ metric }: CheckRow): Unit => (isRate(metric) ? 'percent' : 'number');

export function allowedText(row: CheckRow): string {
  const [unit, now] = [rowUnit(row), row.now ? [row.now.value] : []];
  // A bound is as its author wrote it; the limits of drift are worked out.
  const text = (limit: number): string => (row.kind === 'bound' ? exactly(limit, unit) : amount(limit, unit, now));
  const [min, max] = [row.min, row.max].map((limit) => (limit === null ? null : text(limit)));
  if (min === null) return max === null ? '–' : `at most ${max}`;
  return max === null ? `at least ${min}` : `${min} to ${max}`;
}

export function metricText({ metric, atMost }: CheckRow): string {
  return atMost ? `${metric}, the share at ${atMost.now} or less` : metric;
}

/** The present figure, which never looks like a limit that it is not on. */
export function nowOf(row: CheckRow): Rounded | undefined {
  const apart = [row.min, row.max, row.status === 'fail' ? row.before?.value : null].filter(
    (each) => typeof each === 'number',
  );
  return row.now ? rounded(row.now, rowUnit(row), apart) : undefined;
}

export const nowText = (row: CheckRow): string => nowOf(row)?.full ?? 'not measured';

export function beforeText(row: CheckRow): string {
  if (!row.before) return '–';
  const moved = row.atMost && row.atMost.before !== row.atMost.now ? ` at ${row.atMost.before} or less` : '';
  return `${amount(row.before.value, rowUnit(row), row.now && row.status === 'fail' ? [row.now.value] : [])}${moved}`;
}

/** A `brief` one gives the interval only where that is what left the check open. */
export function sentence(row: CheckRow, brief = false): string {
  if (!row.now) return row.note ?? 'It was not measured.';
  const was = row.before ? `was ${beforeText(row)}, ` : '';
  const unsure =
    row.status === 'inconclusive' ? ` ${row.note ?? `${counted(row.battles, 'battle')} did not settle it.`}` : '';
  return `${metricText(row)}: ${was}is ${nowOf(row)?.[brief && !unsure ? 'words' : 'full']}; allowed ${allowedText(row)}.${unsure}`;
}

export function valueText(value: unknown): string {
  const text = plain(value === null ? 'absent' : typeof value === 'string' ? value : JSON.stringify(value));
  return text.length > 80 ? `${text.slice(0, 80)}…` : text;
}

export const changeText = ({ path, before, now }: Change): string =>
  `${plain(path)} ${valueText(before)} → ${valueText(now)}`;

/** Words about a scenario, which they name if the run has several. */
export function inScenario({ scenarios }: CheckResults, name: string, words: string): string {
  return plain(scenarios.length > 1 ? `${name}: ${words}` : words);
}

export const titleOf = (results: CheckResults, row: CheckRow): string => inScenario(results, row.scenario, row.subject);

export const statusText = ({ status, undecided }: CheckRow): string => (undecided ? 'undecided' : status);

const SEVERITY = { pass: 0, inconclusive: 1, fail: 2 };
const directionOf = ({ now, before }: CheckRow): number => Math.sign((now?.value ?? 0) - (before?.value ?? 0));

/** Without the drift that repeats another row's: of `winRate` and `score` only one stays, and a shape goes if its mean failed. */
export function distinct(rows: readonly CheckRow[]): CheckRow[] {
  const keyOf = ({ scenario, subject }: CheckRow, metric: string): string =>
    JSON.stringify([scenario, subject, metric]);
  const drift = new Map(rows.filter(({ kind }) => kind === 'drift').map((row) => [keyOf(row, row.metric), row]));
  return rows.filter((row) => {
    const { kind, metric, status } = row;
    if (kind !== 'drift') return true;
    if (metric.endsWith('.shape')) {
      return status === 'pass' || drift.get(keyOf(row, metric.replace('.shape', '.mean')))?.status !== 'fail';
    }
    const twin = /^(winRate|score)$/.test(metric) && drift.get(keyOf(row, metric === 'score' ? 'winRate' : 'score'));
    if (!twin || (status === 'fail' && directionOf(twin) !== directionOf(row))) return true;
    return twin.status === status ? metric === 'score' : SEVERITY[status] > SEVERITY[twin.status];
  });
}

const DRIFT_COLUMNS: TableColumn[] = [
  { title: 'Matchup' },
  { title: 'Metric' },
  { title: 'Before', align: 'right' },
  { title: 'Now', align: 'right' },
  { title: 'Allowed', align: 'right', spare: 1 },
  { title: 'Also drifted', spare: 2 },
];

/** A row for each matchup that drifted. The last column is left out if it is empty. */
export function driftTable<Figure>(
  drifted: readonly { title: string; rows: CheckRow[] }[],
  now: (row: CheckRow) => Figure,
): [TableColumn[], (string | Figure)[][]] {
  const cells = drifted.map(({ title, rows: [row, ...others] }) => {
    const also = new Set(others.map(({ metric }) => metric.split('.')[0]));
    return [title, metricText(row), beforeText(row), now(row), allowedText(row), [...also].join(', ')];
  });
  const end = cells.some((row) => row.at(-1)) ? undefined : -1;
  return [DRIFT_COLUMNS.slice(0, end), cells.map((row) => row.slice(0, end))];
}

/** Drift is counted in matchups, since one shift moves several of a matchup's figures. */
function failureText(checks: readonly CheckRow[]): string {
  const matchupsOf = (rows: readonly CheckRow[]): number =>
    new Set(rows.map(({ scenario, subject }) => JSON.stringify([scenario, subject]))).size;
  const failed = (rows: readonly CheckRow[]): CheckRow[] => rows.filter(({ status }) => status === 'fail');
  const drift = checks.filter(({ kind, now }) => kind === 'drift' && now);
  const bounds = checks.filter(({ kind }) => kind !== 'drift');
  const [drifted, broken] = [matchupsOf(failed(drift)), failed(bounds).length];
  const parts = [
    drifted > 0 && `${count(drifted)} of ${counted(matchupsOf(drift), 'matchup')} drifted`,
    broken > 0 && `${count(broken)} of ${counted(bounds.length, 'bound')} ${broken === 1 ? 'is' : 'are'} broken`,
  ];
  return `${parts.filter(Boolean).join(' and ')}, so the check failed.`;
}

export function headline({ updated, counts, checks, scenarios, strict }: CheckResults): string {
  const matchups = scenarios.reduce((sum, each) => sum + each.matchups, 0);
  if (updated) return `Recorded ${counted(matchups, 'matchup')}.`;
  if (counts.fail > 0) return failureText(checks);
  const all = counted(checks.length, 'check');
  if (counts.inconclusive > 0) {
    const unsure = `${count(counts.inconclusive)} of ${all} ${counts.inconclusive === 1 ? 'is' : 'are'} inconclusive`;
    return `${unsure}${strict ? ', which --strict counts as failing' : '; none failed'}.`;
  }
  if (checks.length === 0) return 'Nothing was checked.';
  return checks.length === 1 ? 'The check passed.' : `All ${all} passed.`;
}

export function summary({ battles, tolerance, updated, falseAlarmRate }: CheckResults): string {
  const played = counted(battles, 'battle');
  if (updated) return `${played}, for a tolerance of ${tolerance}.`;
  const drift = tolerance === null ? '' : `, at a tolerance of ${tolerance}`;
  return `${played}${drift}. The chance of a false alarm in the whole run is at most ${falseAlarmRate * 100}%.`;
}

/** Added and removed matchups, and what was left unchecked. */
export function remarks(results: CheckResults): string[] {
  return results.scenarios.flatMap(({ name, added, removed, notes }) =>
    [
      ...(added.length > 0 ? [`Added since the baseline: ${list(added, 20)}.`] : []),
      ...(removed.length > 0 ? [`Removed since the baseline: ${list(removed, 20)}.`] : []),
      ...notes,
    ].map((remark) => inScenario(results, name, remark)),
  );
}
