/** The gate's results for other programs: JUnit XML, Markdown and CSV. */
import type { CheckResults, CheckRow } from '../../analysis/check/results.js';
import { csv } from '../kit/csv.js';
import { markdown, xml } from '../kit/escape.js';
import { count, list } from '../kit/format.js';
import { commandOf, originsOf, type Origins } from './commands.js';
import { driftCommands, reviewOf, versionAdvice, type SubjectChecks } from './review.js';
import * as words from './words.js';

/** For each list of a summary, to keep the whole within the 65,536 characters of a comment on a pull request. */
const MOST_CHARACTERS = 8000;
const MOST_REPLAYS = 3;
const MOST_CAUSES = 4;

function changedFor({ scenarios }: CheckResults, { scenario, causes = [] }: CheckRow): string | undefined {
  const paths = new Set(causes);
  const changes = scenarios.find(({ name }) => name === scenario)?.changes.filter(({ path }) => paths.has(path)) ?? [];
  return changes.length > 0 ? `Changed: ${list(changes.map(words.changeText), MOST_CAUSES)}.` : undefined;
}

/** An inconclusive check is a skipped test, or under `--strict` a failed one, unless the run stopped before it. */
export function checkJunit(results: CheckResults, given: Origins = {}): string {
  const origins = originsOf(results, given);
  const { saving } = reviewOf(results, origins);
  const outcome = ({ status, undecided }: CheckRow): string =>
    status === 'pass' ? 'pass' : status === 'fail' || (results.strict && !undecided) ? 'failure' : 'skipped';
  const totals = (rows: CheckRow[]): string => {
    const [failures, skipped] = ['failure', 'skipped'].map(
      (kind) => rows.filter((row) => outcome(row) === kind).length,
    );
    return `tests="${rows.length}" failures="${failures}" errors="0" skipped="${skipped}"`;
  };
  const testCase = (row: CheckRow): string => {
    const name = `${row.subject}: ${row.metric} ${row.kind === 'drift' ? 'drift' : words.allowedText(row)}`;
    const open = `    <testcase classname="${xml(row.scenario)}" name="${xml(name)}"`;
    const tag = outcome(row);
    if (tag === 'pass') return `${open}/>`;
    const advice = row.status === 'fail' ? [versionAdvice(results), saving] : [];
    const body = [words.sentence(row), changedFor(results, row), ...advice, commandOf(results, row, origins)]
      .flatMap((line) => (line ? xml(line) : []))
      .join('\n');
    return `${open}>\n      <${tag} message="${xml(words.sentence(row))}">${body}</${tag}>\n    </testcase>`;
  };
  const suites = results.scenarios.flatMap((scenario) => {
    const rows = results.checks.filter((row) => row.scenario === scenario.name);
    const remarks = words.remarks({ ...results, scenarios: [scenario] }).map(xml);
    return [
      `  <testsuite name="${xml(scenario.name)}" ${totals(rows)}>`,
      ...rows.map(testCase),
      ...(remarks.length > 0 ? [`    <system-out>${remarks.join('\n')}</system-out>`] : []),
      '  </testsuite>',
    ];
  });
  const root = `<testsuites name="evenmatch check" ${totals(results.checks)}>`;
  return ['<?xml version="1.0" encoding="UTF-8"?>', root, ...suites, '</testsuites>', ''].join('\n');
}

const inlineCode = (text: string): string => (/[`#]/.test(text) ? markdown(text) : `\`${text}\``);

function fenced(code: string): string {
  const fence = '`'.repeat(Math.max(2, ...(code.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return `${fence}sh\n${code}\n${fence}`;
}

/** As many of the lines as there is room for, and how many more there are. */
function fitted(lines: readonly string[]): string {
  let size = 0;
  const shown = lines.filter((line) => (size += line.length) <= MOST_CHARACTERS);
  const rest = shown.length < lines.length ? `\n\nAnd ${count(lines.length - shown.length)} more, in the report.` : '';
  return shown.join('\n') + rest;
}

function driftTable(drifted: readonly SubjectChecks[]): string {
  const [columns, rows] = words.driftTable(drifted, words.nowText);
  const line = (cells: string[]): string => `| ${cells.join(' | ')} |`;
  return fitted([
    line(columns.map(({ title }) => (title === 'Now' ? 'Now (95% interval)' : title))),
    line(columns.map(({ align }) => (align === 'right' ? '--:' : '---'))),
    ...rows.map((row) => line(row.map(markdown))),
  ]);
}

export function checkMarkdown(results: CheckResults, given: Origins = {}): string {
  const review = reviewOf(results, originsOf(results, given));
  const { causes, aboutCauses, moved, drifted, broken, inconclusive, undecided, saving, next } = review;
  const prose = (...lines: (string | undefined)[]): string[] => lines.flatMap((line) => (line ? markdown(line) : []));
  const listed = (title: string, items: readonly string[]): string[] =>
    items.length > 0 ? [`### ${title}`, fitted(items.map((item) => `- ${item}`))] : [];
  const sentences = ({ title, rows }: SubjectChecks): string[] =>
    rows.map((row) => markdown(`${title}, ${words.sentence(row)}`));
  const commands = (all: readonly string[]): string[] =>
    all.length > 0 ? [fenced(all.slice(0, MOST_REPLAYS).join('\n'))] : [];
  const changes =
    results.status === 'fail'
      ? causes.map(({ text, where }) => (where ? `${markdown(text)} (${inlineCode(where)})` : markdown(text)))
      : results.scenarios.flatMap(({ name, changes: all }) =>
          all.map((change) => markdown(words.inScenario(results, name, words.changeText(change)))),
        );
  return `${[
    `## Balance: ${words.headline(results)}`,
    ...listed('Changed since the baseline', changes),
    ...prose(...aboutCauses),
    ...listed(
      'Builds that moved',
      moved.map(({ text }) => markdown(text)),
    ),
    ...(drifted.length > 0 ? ['### Matchups that drifted', driftTable(drifted)] : []),
    ...commands(driftCommands(review)),
    ...listed('Out of bounds', broken.flatMap(sentences)),
    ...commands([...new Set(broken.flatMap(({ command }) => command ?? []))]),
    ...listed('Inconclusive', inconclusive.flatMap(sentences)),
    ...prose(saving, undecided, ...words.remarks(results), next?.text),
    ...commands(next?.command ? [next.command] : []),
    words.summary(results),
  ].join('\n\n')}\n`;
}

export function checkCsv({ checks }: CheckResults): string {
  const figures = ['value', 'low', 'high'] as const;
  const heads = ['scenario', 'kind', 'subject', 'metric', 'status', 'battles', 'min', 'max'] as const;
  return csv(
    [...heads, 'atMost', 'now', 'now.low', 'now.high', 'before', 'before.low', 'before.high'],
    checks.map((row) => [
      ...heads.map((head) => row[head]),
      row.atMost?.now ?? null,
      ...[row.now, row.before].flatMap((estimate) => figures.map((figure) => estimate?.[figure] ?? null)),
    ]),
  );
}
