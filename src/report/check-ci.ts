/** The gate's results for other programs: JUnit XML, Markdown, GitHub's annotations and CSV. */
import type { CheckResults, CheckRow } from '../analysis/check/results.js';
import * as words from './check-words.js';
import { csv } from './csv.js';
import { count } from './format.js';
import { plain } from './terminal.js';

/** These keep a summary well within the 65,536 characters of a comment on a pull request. */
const MOST_CHARACTERS = 45_000;
const MOST_CHANGES = 40;

const linesOf = ({ rows, cause, command }: words.Group): string[] =>
  [...rows.map(words.sentence), cause, command].filter((line) => line !== undefined);

/** XML has no way at all to write most control characters. */
function xml(text: string): string {
  return text
    .replace(/[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '\ufffd')
    .replace(/[&<>"'\t\n\r]/g, (letter) => `&#${letter.charCodeAt(0)};`);
}

/** An inconclusive check is a skipped test, or under `--strict` a failed one. */
export function checkJunit(results: CheckResults, origins: words.Origins = {}): string {
  const outcome = ({ status }: CheckRow): string =>
    status === 'pass' ? 'pass' : status === 'fail' || results.strict ? 'failure' : 'skipped';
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
    const body = linesOf(words.groupOf(results, [row], origins))
      .map(xml)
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

/** Never markup, a table's border, a link or an emoji. The word joiner keeps `@name` from calling anyone. */
function markdown(text: string): string {
  return plain(text)
    .replace(/[&<>]/g, (letter) => (letter === '&' ? '&amp;' : letter === '<' ? '&lt;' : '&gt;'))
    .replace(/[\\`*_[\]|~#$!]|:(?! )|(?<=www)\./g, '\\$&')
    .replace(/^(\s*\d*)([-+.)])(?=\s|$)/, '$1\\$2')
    .replaceAll('@', '@&#8288;');
}

function fenced(code: string): string {
  const fence = '`'.repeat(Math.max(2, ...(code.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return `${fence}sh\n${code}\n${fence}`;
}

function groupMarkdown({ title, status, rows, cause, command }: words.Group): string {
  const line = (cells: string[]): string => `| ${cells.map(markdown).join(' | ')} |`;
  const table = [
    '| Metric | Before | Now (95% interval) | Allowed |\n| --- | --: | --: | --: |',
    ...rows.map((row) =>
      line([words.metricText(row), words.beforeText(row), words.nowText(row), words.allowedText(row)]),
    ),
  ];
  return [
    `### ${status === 'fail' ? 'Failed' : 'Inconclusive'}: ${markdown(title)}`,
    ...(rows.some(({ now }) => now) ? [table.join('\n')] : []),
    ...[...new Set(rows.flatMap(({ note }) => note ?? [])), ...(cause ? [cause] : [])].map(markdown),
    ...(command && status === 'fail' ? [fenced(command)] : []),
  ].join('\n\n');
}

export function checkMarkdown(results: CheckResults, origins: words.Origins = {}): string {
  const groups = (['fail', 'inconclusive'] as const).flatMap((status) => words.groupsOf(results, status, origins));
  let size = 0;
  const shown = groups.map(groupMarkdown).filter((text) => (size += text.length) <= MOST_CHARACTERS);
  const changes = results.scenarios.flatMap(({ name, changes: all }) =>
    all.map(
      (change) => `- ${markdown(`${results.scenarios.length > 1 ? `${name}: ` : ''}${words.changeText(change)}`)}`,
    ),
  );
  if (changes.length > MOST_CHANGES)
    changes.splice(MOST_CHANGES, Infinity, `- and ${count(changes.length - MOST_CHANGES)} more`);
  return `${[
    `## Balance: ${words.headline(results)}`,
    words.summary(results),
    ...shown,
    ...(shown.length < groups.length
      ? [`${count(groups.length - shown.length)} more did not pass; the report lists them.`]
      : []),
    ...words.remarks(results).map(markdown),
    ...(changes.length > 0 ? ['### Changed since the baseline', changes.join('\n')] : []),
  ].join('\n\n')}\n`;
}

/** Workflow commands for GitHub Actions, one a line. */
export function checkAnnotations(results: CheckResults, origins: words.Origins = {}): string {
  const data = (text: string): string => text.replace(/[%\r\n]/g, encodeURIComponent);
  const property = (text: string): string => text.replace(/[%\r\n:,]/g, encodeURIComponent);
  const groups = (['fail', 'inconclusive'] as const).flatMap((status) => words.groupsOf(results, status, origins));
  const annotations = groups.map((group) => {
    const { status, title, place } = group;
    const properties = [
      ...(place && !place.file.startsWith('--') ? [`file=${property(place.file.replace(/^\.\//, ''))}`] : []),
      ...(place?.line === undefined ? [] : [`line=${place.line}`]),
      `title=${property(`${status === 'fail' ? 'Failed' : 'Inconclusive'}: ${title}`)}`,
    ];
    const level = status === 'fail' || results.strict ? 'error' : 'warning';
    return `::${level} ${properties.join(',')}::${data([title, ...linesOf(group)].join('\n'))}\n`;
  });
  return [...annotations, ...words.remarks(results).map((remark) => `::notice::${data(remark)}\n`)].join('');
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
