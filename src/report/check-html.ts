/** The gate's report: what failed, and the numbers before and after. */
import type { TopLevelSpec } from 'vega-lite';
import { stringify } from 'yaml';
import type { CheckResults, CheckRow } from '../analysis/check/results.js';
import { BY_SERIES, TOOLTIP } from './charts.js';
import * as words from './check-words.js';
import type { Finding } from './findings.js';
import { count, counted, withInterval } from './format.js';
import { html, type Content } from './html.js';
import { page, type Section } from './page.js';
import { card, chart, columns, command, dataTable, estimateCell, figures, folded, legend } from './parts.js';

const MOST_FINDINGS = 5;
const MOST_CHARTED = 12;
const MOST_ROWS = 500;
const MOST_GROUPS = 100;
const CHARTED = [
  ['score', 'Score of the first side'],
  ['rounds.mean', 'Mean rounds'],
  ['damageDealt.mean', 'Mean damage dealt by the first side'],
  ['damageTaken.mean', 'Mean damage taken by the first side'],
];

function findingsOf(results: CheckResults, groups: words.Group[]): Finding[] {
  const [tone, label] = results.updated
    ? (['note', 'Recorded'] as const)
    : ({ fail: ['problem', 'Failed'], inconclusive: ['caution', 'Unclear'], pass: ['good', 'Passed'] } as const)[
        results.status
      ];
  return [
    { tone, label, headline: words.headline(results), details: words.remarks(results) },
    ...groups.slice(0, MOST_FINDINGS).map(({ title, status, rows, cause }, at): Finding => ({
      tone: status === 'fail' ? 'problem' : 'caution',
      label: status === 'inconclusive' ? 'Unclear' : rows[0].kind === 'drift' ? 'Drifted' : 'Out of bounds',
      headline: title,
      details: [words.sentence(rows[0]), ...(cause ? [cause] : [])],
      link: { text: rows.length > 1 ? `Its ${rows.length} checks` : 'Details', anchor: `subject-${at + 1}` },
    })),
  ];
}

/** For each matchup, what was allowed as a band, with the recorded and the present figure on it. */
function beforeAndAfter(results: CheckResults, rows: CheckRow[]): TopLevelSpec {
  const unit = words.unitOf(rows[0]);
  const tipOf = (row: CheckRow): Record<string, string> => ({
    title: words.titleOf(results, row),
    Before: row.before ? withInterval(row.before, unit) : '–',
    Now: words.nowText(row),
    Allowed: words.allowedText(row),
    Result: row.status,
  });
  const bands = rows.map((each, row) => ({ row, value: each.min, max: each.max, tip: tipOf(each) }));
  const values = rows.flatMap((each, row) =>
    [each.before, each.now].map((figure, series) => ({ row, series, ...figure, tip: tipOf(each) })),
  );
  const y = {
    field: 'row',
    type: 'ordinal',
    axis: { title: null, labelExpr: 'labels[datum.value]', labelPadding: 10, labelOffset: -6 },
  } as const;
  const axis = {
    title: null,
    orient: 'top',
    tickCount: 3,
    labelFlush: false,
    ...(unit === 'percent' && { format: '~%' }),
  } as const;
  const x = { field: 'value', type: 'quantitative', scale: { zero: false }, axis } as const;
  return {
    height: rows.length * 34,
    params: [{ name: 'labels', value: rows.map((row) => words.titleOf(results, row).split(/ (?=vs )/, 2)) }],
    data: { values },
    layer: [
      {
        data: { values: bands },
        mark: { type: 'bar', height: 16, opacity: 0.25, tooltip: TOOLTIP },
        encoding: { y, x, x2: { field: 'max' } },
      },
      { mark: { type: 'rule', style: 'whisker' }, encoding: { y, x: { ...x, field: 'low' }, x2: { field: 'high' } } },
      { mark: { type: 'point', tooltip: TOOLTIP }, encoding: { y, x, color: BY_SERIES, shape: BY_SERIES } },
    ],
  };
}

function driftSection(results: CheckResults): Section | false {
  const cards = CHARTED.flatMap(([metric, title]) => {
    const all = results.checks.filter((row) => row.kind === 'drift' && row.metric === metric && row.now);
    if (all.length === 0) return [];
    const caption = all.length > MOST_CHARTED && `The worst ${MOST_CHARTED} of ${counted(all.length, 'matchup')}.`;
    const spec = beforeAndAfter(results, all.slice(0, MOST_CHARTED));
    return card(title, caption, [legend(['Before', 'Now']), chart(`${title}, before and now`, spec)]);
  });
  const intro =
    'The band is the drift that is allowed. A matchup stops as soon as its answer is clear, so some intervals are wide.';
  const body = [columns(cards.slice(0, 2)), cards.length > 2 && columns(cards.slice(2))];
  return cards.length > 0 && { id: 'drift', title: 'Before and after', intro, body };
}

function rowsTable(rows: readonly CheckRow[], name?: (row: CheckRow) => string): Content {
  const heads = [{ title: 'Metric' }, ...figures('Before', 'Now', 'Allowed', 'Battles')];
  return dataTable(
    name ? [{ title: 'Subject' }, { title: 'Result' }, ...heads] : heads,
    rows.map((row) => [
      ...(name ? [name(row), row.status] : []),
      words.metricText(row),
      row.atMost ? words.beforeText(row) : estimateCell(row.before, words.unitOf(row)),
      estimateCell(row.now, words.unitOf(row)),
      words.allowedText(row),
      count(row.battles),
    ]),
  );
}

function groupCard({ title, status, rows, cause, command: line }: words.Group, at: number): Content {
  const caption = [...new Set(rows.flatMap(({ note }) => note ?? [])), cause].filter(Boolean).join(' ');
  const heading = html`<span id="subject-${at + 1}">${status === 'fail' ? 'Failed' : 'Inconclusive'}: ${title}</span>`;
  return card(heading, caption, [rows.some(({ now }) => now) && rowsTable(rows), line && command(line)]);
}

export function checkHtml(results: CheckResults): string {
  const { scenarios, checks, tolerance, updated, strict } = results;
  const [first, ...others] = scenarios;
  const groups = (['fail', 'inconclusive'] as const).flatMap((status) => words.groupsOf(results, status, {}));
  const changes = scenarios.flatMap(({ name, changes: all }) =>
    all.map(({ path, before, now }) => [
      others.length > 0 ? `${name}: ${path}` : path,
      words.valueText(before),
      words.valueText(now),
    ]),
  );
  const cut = (all: number, most: number): string | false =>
    all > most && `The first ${count(most)} of ${count(all)}. --json holds them all.`;
  const flags = [
    ...others.map(({ name }) => `${name}.yaml`),
    tolerance !== null && `--baseline baseline.json --tolerance ${tolerance}`,
    updated && '--update',
    strict && '--strict',
  ];
  const together = {
    title: counted(scenarios.length, 'scenario'),
    credit: [...new Set(scenarios.map(({ credit }) => credit))].join(' '),
    warnings: scenarios.flatMap(({ name, warnings }) => warnings.map((warning) => `${name}: ${warning}`)),
  };
  return page({
    results: { ...first, ...(others.length > 0 && together) },
    command: 'check',
    flags: flags.filter(Boolean).join(' '),
    summary: words.summary(results),
    findings: findingsOf(results, groups),
    sections: [
      driftSection(results),
      changes.length > 0 && {
        id: 'changes',
        title: 'What changed',
        intro: cut(changes.length, MOST_ROWS),
        body: html`<div class="card">
          ${dataTable([{ title: 'Rule or sheet' }, { title: 'Before' }, { title: 'Now' }], changes.slice(0, MOST_ROWS))}
        </div>`,
      },
      groups.length > 0 && {
        id: 'unpassed',
        title: 'What did not pass',
        intro: cut(groups.length, MOST_GROUPS),
        body: groups.slice(0, MOST_GROUPS).map(groupCard),
      },
      checks.length > 0 && {
        id: 'checks',
        title: 'Every check',
        intro: cut(checks.length, MOST_ROWS),
        body: html`<div class="card">
          ${rowsTable(checks.slice(0, MOST_ROWS), (row) => words.titleOf(results, row))}
        </div>`,
      },
      others.length > 0 && {
        id: 'scenarios',
        title: 'Scenarios',
        intro: `To run it again, save each under its name. The last section calls the first scenario.yaml, but a baseline knows it as ${first.name}.`,
        body: html`<div class="card">
          ${scenarios.map(({ name, scenario }) =>
            folded(
              `${name}.yaml`,
              html`<pre>${stringify(scenario, { aliasDuplicateObjects: false, lineWidth: 0 })}</pre>`,
            ),
          )}
        </div>`,
      },
    ],
  });
}
