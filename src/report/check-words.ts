/** The gate's results in words, shared by the terminal, the page and the files for CI. All of it is plain text. */
import type { Change, CheckedScenario, CheckResults, CheckRow } from '../analysis/check/results.js';
import type { Place } from '../scenario/input-error.js';
import { isRate } from '../scenario/metric-names.js';
import { count, counted, estimateParts, list, shellQuote, withInterval, type Unit } from './format.js';
import { plain } from './terminal.js';

/** Where a run came from. The results hold no paths, so that they are the same on any machine. */
export interface Origins {
  /** For each scenario. */
  files?: readonly string[];
  baseline?: string;
  /** Those that `replay` needs to find the same battles, quoted for a shell. */
  flags?: readonly string[];
  places?: ReadonlyMap<CheckRow, Place>;
}

/** The checks on one subject that ended the same way. */
export interface Group {
  title: string;
  status: CheckRow['status'];
  rows: CheckRow[];
  /** "Changed: ...", if there is a baseline. */
  cause?: string;
  command?: string;
  place?: Place;
}

const MOST_CAUSES = 4;

export const unitOf = ({ metric }: CheckRow): Unit => (isRate(metric) ? 'percent' : 'number');

function limitText(value: number, unit: Unit): string {
  return unit === 'percent' ? `${Number((value * 100).toFixed(3))}%` : String(Number(value.toPrecision(5)));
}

export function allowedText(row: CheckRow): string {
  const digits = unitOf(row) === 'percent' ? 4 : 2;
  const [min, max] = [row.min, row.max].map((limit) =>
    limit === null ? null : limitText(row.kind === 'drift' ? Number(limit.toFixed(digits)) : limit, unitOf(row)),
  );
  if (min === null) return max === null ? '–' : `at most ${max}`;
  return max === null ? `at least ${min}` : `${min} to ${max}`;
}

export function metricText({ metric, atMost }: CheckRow): string {
  return atMost ? `${metric}, the share at ${atMost.now} or less` : metric;
}

export const nowText = (row: CheckRow): string => (row.now ? withInterval(row.now, unitOf(row)) : 'not measured');

export function beforeText(row: CheckRow): string {
  if (!row.before) return '–';
  const moved = row.atMost && row.atMost.before !== row.atMost.now ? ` at ${row.atMost.before} or less` : '';
  return `${estimateParts(row.before, unitOf(row)).value}${moved}`;
}

export function sentence(row: CheckRow): string {
  if (!row.now) return row.note ?? 'It was not measured.';
  const was = row.before ? `was ${beforeText(row)}, ` : '';
  const unsure =
    row.status === 'inconclusive' ? ` ${row.note ?? `${counted(row.battles, 'battle')} did not settle it.`}` : '';
  return `${metricText(row)}: ${was}is ${nowText(row)}; allowed ${allowedText(row)}.${unsure}`;
}

export function valueText(value: unknown): string {
  const text = value === null ? 'absent' : typeof value === 'string' ? value : JSON.stringify(value);
  return text.length > 80 ? `${text.slice(0, 80)}…` : text;
}

export const changeText = ({ path, before, now }: Change): string => `${path} ${valueText(before)} → ${valueText(now)}`;

function causeOf({ changes }: CheckedScenario, causes: readonly string[]): string {
  if (causes.length === 0) return 'No rule or sheet that bears on it has changed, so look to the code that plays it.';
  const byPath = new Map(changes.map((change) => [change.path, change]));
  const shown = causes.slice(0, MOST_CAUSES).flatMap((path) => byPath.get(path) ?? []);
  const rest = causes.length > MOST_CAUSES ? `; and ${count(causes.length - MOST_CAUSES)} more` : '';
  return `Changed: ${shown.map(changeText).join('; ')}${rest}.`;
}

export function titleOf({ scenarios }: CheckResults, { scenario, subject }: CheckRow): string {
  return scenarios.length > 1 ? `${scenario}: ${subject}` : subject;
}

/** The command that shows a check's cause. Names match whatever their spacing, so it can stay on one line. */
export function commandOf(results: CheckResults, row: CheckRow, { files, flags = [] }: Origins): string | undefined {
  const at = results.scenarios.findIndex(({ name }) => name === row.scenario);
  const file = files?.[at] ?? (results.scenarios.length > 1 ? `${row.scenario}.yaml` : 'scenario.yaml');
  const path = /^[\w./-]+$/.test(file) ? file : shellQuote(file);
  if (row.kind === 'price') return plain(['evenmatch audit', path, ...flags].join(' '));
  if (!row.replay) return undefined;
  const { matchup, battle } = row.replay;
  return plain(['evenmatch replay', path, '--matchup', shellQuote(matchup), '--battle', battle, ...flags].join(' '));
}

export function groupOf(results: CheckResults, rows: CheckRow[], origins: Origins): Group {
  const [worst] = rows;
  const at = results.scenarios.findIndex(({ name }) => name === worst.scenario);
  const file = origins.files?.[at];
  const drifted = rows.some(({ kind, status }) => kind === 'drift' && status === 'fail');
  const { causes } = worst;
  return {
    title: titleOf(results, worst),
    status: worst.status,
    rows,
    cause: causes && (drifted || causes.length > 0) ? causeOf(results.scenarios[at], causes) : undefined,
    command: commandOf(results, worst, origins),
    place: rows.flatMap((row) => origins.places?.get(row) ?? []).at(0) ?? (file === undefined ? undefined : { file }),
  };
}

/** The worst first. */
export function groupsOf(results: CheckResults, status: CheckRow['status'], origins: Origins): Group[] {
  const groups = new Map<string, CheckRow[]>();
  for (const row of results.checks.filter((each) => each.status === status)) {
    const key = JSON.stringify([row.scenario, row.subject]);
    groups.set(key, [...(groups.get(key) ?? []), row]);
  }
  return [...groups.values()].map((rows) => groupOf(results, rows, origins));
}

export function headline({ updated, counts, checks, scenarios, strict }: CheckResults): string {
  const matchups = scenarios.reduce((sum, each) => sum + each.matchups, 0);
  if (updated) return `Recorded ${counted(matchups, 'matchup')}.`;
  const all = counted(checks.length, 'check');
  const unsure = `${counts.inconclusive === 1 ? 'is' : 'are'} inconclusive`;
  if (counts.fail > 0) {
    return `${count(counts.fail)} of ${all} failed${counts.inconclusive > 0 ? `, and ${count(counts.inconclusive)} ${unsure}` : ''}.`;
  }
  if (counts.inconclusive > 0) {
    return `${count(counts.inconclusive)} of ${all} ${unsure}${strict ? ', which --strict counts as failing' : '; none failed'}.`;
  }
  return checks.length === 0
    ? 'Nothing was checked.'
    : checks.length === 1
      ? 'The check passed.'
      : `All ${all} passed.`;
}

export function summary({ battles, tolerance, updated, falseAlarmRate }: CheckResults): string {
  const played = counted(battles, 'battle');
  if (updated) return `${played}, for a tolerance of ${tolerance}.`;
  const drift = tolerance === null ? '' : `, at a tolerance of ${tolerance}`;
  return `${played}${drift}. The chance of a false alarm in the whole run is at most ${falseAlarmRate * 100}%.`;
}

/** Added and removed matchups, and what was left unchecked. */
export function remarks({ scenarios }: CheckResults): string[] {
  return scenarios.flatMap(({ name, added, removed, notes }) =>
    [
      ...(added.length > 0 ? [`Added since the baseline: ${list(added, 20)}.`] : []),
      ...(removed.length > 0 ? [`Removed since the baseline: ${list(removed, 20)}.`] : []),
      ...notes,
    ].map((remark) => (scenarios.length > 1 ? `${name}: ${remark}` : remark)),
  );
}
