/** A run of the gate in the order that a reviewer needs: the cause, who it moved, what broke, and what to do. */
import type { Change, CheckedScenario, CheckResults, CheckRow, Moved } from '../../analysis/check/results.js';
import type { Written } from '../../analysis/check/written.js';
import { optionAt, type Place } from '../../scenario/input-error.js';
import { stated, type Statement } from '../kit/findings.js';
import { flagOf } from '../kit/flags.js';
import { capital, counted, list, rounded } from '../kit/format.js';
import { plain } from '../kit/terminal.js';
import { commandOf, savedName, updateCommand, type Origins } from './commands.js';
import { changeText, distinct, inScenario, titleOf } from './words.js';

/** A change since the baseline that can bear on something that failed. */
export interface Cause {
  text: string;
  /** "league.yaml:5", or the flag that set it. */
  where?: string;
  place?: Place;
  /** The lines of the builds, and the titles of the bounds, that it can bear on. */
  moved: MovedLine[];
  broken: SubjectChecks[];
}

export interface MovedLine {
  /** "Charizard is weaker". */
  title: string;
  text: string;
  /** For the page: `text` as a headline, and its opponents apart. */
  statement: Statement;
  against: string;
  command?: string;
  place?: Place;
}

/** The checks on one subject that ended the same way, the most telling first. */
export interface SubjectChecks {
  title: string;
  rows: CheckRow[];
  command?: string;
  place?: Place;
}

export interface Review {
  causes: Cause[];
  /** What else is known of the cause: that nothing changed, or that the version did. */
  aboutCauses: string[];
  moved: MovedLine[];
  drifted: SubjectChecks[];
  /** Bounds on battles and on prices. */
  broken: SubjectChecks[];
  inconclusive: SubjectChecks[];
  /** A sentence on the checks that were given up once the run had failed. */
  undecided?: string;
  /** How to come by the files that the commands name, if the run's own are not known. */
  saving?: string;
  next?: { text: string; command?: string };
}

const MOST_NAMED = 5;
const keyOf = (...parts: unknown[]): string => JSON.stringify(parts);

function groupsOf(results: CheckResults, rows: readonly CheckRow[], origins: Origins): Map<string, SubjectChecks> {
  const groups = new Map<string, CheckRow[]>();
  for (const row of rows) {
    const place = origins.places?.get(row);
    const key = row.kind === 'drift' ? keyOf(row.scenario, row.subject) : keyOf(row.scenario, row.subject, place);
    groups.set(key, [...(groups.get(key) ?? []), row]);
  }
  const isOutcome = ({ kind, metric }: CheckRow): number =>
    Number(kind === 'drift' && /^(score|winRate)$/.test(metric));
  return new Map(
    [...groups].map(([key, all]) => {
      const sorted = all.toSorted((x, y) => isOutcome(y) - isOutcome(x));
      const [first] = sorted;
      const place = origins.places?.get(first) ?? fileOf(results, first.scenario, origins);
      return [
        key,
        { title: titleOf(results, first), rows: sorted, command: commandOf(results, first, origins), place },
      ];
    }),
  );
}

function fileOf({ scenarios }: CheckResults, scenario: string, { files }: Origins): Place | undefined {
  const file = files?.[scenarios.findIndex(({ name }) => name === scenario)];
  return file === undefined ? undefined : { file };
}

function movedWords({ name, before, now, drifted, undecided, rebuilt }: Moved, who: string): MovedLine {
  const sure = drifted.length > 0;
  const way = now.high < before.low ? 'weaker' : now.low > before.high ? 'stronger' : undefined;
  const how = way ? `${sure ? 'is' : 'looks'} ${way}` : sure ? 'has moved' : 'may have moved';
  const lines = [rebuilt?.before, rebuilt?.now].map((all) => list(all ?? [], 3));
  const refit = lines.some(Boolean) ? ` (${lines.map((line) => line || 'none').join(' → ')})` : '';
  const [was, is] = [before, now].map((each) => rounded(each, 'percent', way ? [before.value, now.value] : []));
  const opponents = (sure ? drifted : undecided).map(({ opponent }) => (opponent === name ? 'itself' : opponent));
  const against = `${sure ? 'drifted' : 'undecided'} against ${list(opponents, 3)}`;
  const statement = stated`${who} ${how}${plain(refit)}: mean score ${was} → ${is}.`;
  const text = `${statement.headline.slice(0, -1)}; ${plain(against)}.`;
  return { title: `${who} ${how}`, text, statement, against: `${capital(against)}.` };
}

function whereText(place: Written | undefined): string | undefined {
  if (place?.leftOut) return undefined;
  const option = place && optionAt(place);
  if (option) return `set by ${flagOf(option)}`;
  return place?.line === undefined ? undefined : plain(`${place.file}:${place.line}`);
}

function reviewScenario(
  results: CheckResults,
  scenario: CheckedScenario,
  drifted: ReadonlyMap<string, SubjectChecks>,
  allBroken: readonly SubjectChecks[],
  origins: Origins,
): Pick<Review, 'causes' | 'moved'> {
  const { name, changes } = scenario;
  const file = fileOf(results, name, origins);
  const pathsOf = (groups: readonly SubjectChecks[]): Set<string> =>
    new Set(groups.flatMap(({ rows }) => rows.flatMap(({ causes }) => causes ?? [])));
  const undecided = new Map(
    results.checks.filter((row) => row.undecided && row.scenario === name).map((row) => [row.subject, row.causes]),
  );
  const moved = (scenario.moved ?? []).map((side) => {
    const groups = side.drifted.flatMap(({ subject }) => drifted.get(keyOf(name, subject)) ?? []);
    const shown = groups.find(({ rows }) => /^(score|winRate)$/.test(rows[0].metric)) ?? groups[0];
    const open = side.undecided.flatMap(({ subject }) => undecided.get(subject) ?? []);
    // A change to an opponent's sheet is told with that opponent.
    const general = [...pathsOf(groups), ...open].filter((path) => !/^(builds|teams)\./.test(path));
    const line = { ...movedWords(side, inScenario(results, name, side.name)), command: shown?.command, place: file };
    return { line, paths: new Set([...side.causes, ...general]) };
  });
  const ours = ({ rows }: SubjectChecks): boolean => rows[0].scenario === name;
  const broken = allBroken.filter(ours).map((group) => ({ group, paths: pathsOf([group]) }));
  const bearing = pathsOf([...drifted.values(), ...allBroken].filter(ours));
  for (const { paths } of moved) for (const path of paths) bearing.add(path);
  const causeOf = (change: Change): Cause => {
    const place = origins.changePlaces?.get(change);
    const byDefault = place?.leftOut && change.now !== null ? ' (the default)' : '';
    return {
      text: inScenario(results, name, changeText(change) + byDefault),
      where: whereText(place),
      place: place?.line === undefined ? file : place,
      moved: moved.filter(({ paths }) => paths.has(change.path)).map(({ line }) => line),
      broken: broken.filter(({ paths }) => paths.has(change.path)).map(({ group }) => group),
    };
  };
  return { causes: changes.filter(({ path }) => bearing.has(path)).map(causeOf), moved: moved.map(({ line }) => line) };
}

/** That the baseline is of another version, and how to tell whether that is the cause. */
export function versionAdvice({ baseline, scenarios: [{ version }] }: CheckResults): string | undefined {
  if (!baseline || baseline.version === version) return undefined;
  const recorded = plain(baseline.version);
  const both = `The baseline was recorded by evenmatch ${recorded}, and this is ${version}`;
  if (recorded.localeCompare(version, 'en', { numeric: true }) > 0) {
    return `${both}, so the older version may be the cause. Upgrade to ${recorded}, and check again.`;
  }
  return (
    `${both}, so the upgrade may be the cause. To tell, check the scenarios as they were when it was recorded. ` +
    'If that fails too, record it again from those, in a commit of its own.'
  );
}

function aboutCausesOf(results: CheckResults, causes: readonly Cause[], drifted: readonly SubjectChecks[]): string[] {
  if (results.status !== 'fail' || results.tolerance === null) return [];
  const others = results.scenarios.reduce((sum, { changes }) => sum + changes.length, -causes.length);
  const unexplained = drifted.filter(({ rows }) => rows.every((row) => !row.causes?.length));
  const version = versionAdvice(results);
  const what = unexplained.length === drifted.length ? 'the drift' : list(titlesOf(unexplained), MOST_NAMED);
  return [
    others > 0 &&
      `${counted(others, causes.length > 0 ? 'other change' : 'change')} since the baseline cannot bear on what failed.`,
    unexplained.length > 0 &&
      `No change to a rule or sheet explains ${what}${version ? '' : ', so look to the code that plays the battles'}.`,
    version,
  ].filter((line) => typeof line === 'string');
}

const titlesOf = (groups: readonly SubjectChecks[]): string[] => groups.map(({ title }) => title);

function undecidedOf(results: CheckResults, rows: readonly CheckRow[]): string | undefined {
  const named = (kind: CheckRow['kind'], name: (row: CheckRow) => string): string =>
    list([...new Set(rows.filter((row) => row.kind === kind).map(name))], MOST_NAMED);
  const bounds = named('bound', (row) => `${row.metric} of ${titleOf(results, row)}`);
  const drift = named('drift', (row) => titleOf(results, row));
  const parts = [bounds && `the bounds on ${bounds}`, drift && `drift in ${drift}`].filter(Boolean);
  return parts.length > 0 ? `Left undecided, as the run had already failed: ${parts.join('; ')}.` : undefined;
}

function savingOf(results: CheckResults, failed: readonly SubjectChecks[], { files }: Origins): string | undefined {
  const steps = results.scenarios.flatMap(({ name }, at) =>
    files?.[at] === undefined && failed.some(({ rows }) => rows[0].scenario === name)
      ? [`the results' scenarios[${at}].scenario as ${savedName(results, at)}`]
      : [],
  );
  return steps.length > 0 ? `To run these commands, first save ${list(steps)}.` : undefined;
}

function nextOf(results: CheckResults, anyBroken: boolean, origins: Origins): Review['next'] {
  const command = updateCommand(results, origins);
  const others = results.baseline?.otherScenarios.map(plain) ?? [];
  const naming = others.length > 0 ? `, naming ${list(others, MOST_NAMED)} too, or the baseline will lose them` : '';
  const bounds = anyBroken ? 'A new baseline mends no broken bound. ' : '';
  const how = command ? 'record the baseline again and commit it:' : `run the check again with --update${naming}.`;
  return { text: `${bounds}If the drift is meant, ${how}`, command };
}

export function reviewOf(results: CheckResults, origins: Origins): Review {
  const rows = distinct(results.checks);
  const grouped = (keep: (row: CheckRow) => boolean): Map<string, SubjectChecks> =>
    groupsOf(results, rows.filter(keep), origins);
  const bySubject = grouped(({ kind, status }) => kind === 'drift' && status === 'fail');
  const drifted = [...bySubject.values()];
  const broken = [...grouped(({ kind, status }) => kind !== 'drift' && status === 'fail').values()];
  // Once a matchup has drifted, it is no news that another of its figures may have.
  const isOpen = ({ kind, status, scenario, subject }: CheckRow): boolean =>
    status === 'inconclusive' && !(kind === 'drift' && bySubject.has(keyOf(scenario, subject)));
  const each = results.scenarios.map((scenario) => reviewScenario(results, scenario, bySubject, broken, origins));
  const causes = each.flatMap((one) => one.causes).sort((x, y) => y.moved.length - x.moved.length);
  return {
    causes,
    aboutCauses: aboutCausesOf(results, causes, drifted),
    moved: each.flatMap((one) => one.moved),
    drifted,
    broken,
    inconclusive: [...grouped((row) => isOpen(row) && !row.undecided).values()],
    undecided: undecidedOf(
      results,
      rows.filter((row) => isOpen(row) && row.undecided),
    ),
    saving: savingOf(results, [...drifted, ...broken], origins),
    next: drifted.length > 0 ? nextOf(results, broken.length > 0, origins) : undefined,
  };
}

/** The commands that show the drift: one for each build that moved or, in results that name none, each matchup. */
export function driftCommands({ moved, drifted }: Review): string[] {
  return [...new Set((moved.length > 0 ? moved : drifted).flatMap(({ command }) => command ?? []))];
}
