/** The gate's report: what failed, and the numbers before and after. */
import type { TopLevelSpec } from 'vega-lite';
import { stringify } from 'yaml';
import type { CheckResults, CheckRow } from '../../analysis/check/results.js';
import { BY_SERIES, TOOLTIP } from '../kit/charts.js';
import type { Finding } from '../kit/findings.js';
import { count, counted, withInterval } from '../kit/format.js';
import { html, type Content } from '../kit/html.js';
import type { Section, Page } from '../kit/page.js';
import { card, chart, columns, command, dataTable, estimateCell, figures, folded, legend } from '../kit/parts.js';
import { rerunFlags, savedName } from './commands.js';
import { reviewOf, type Group, type Review } from './review.js';
import * as words from './words.js';

const MOST_LISTED = 10;
const MOST_CHARTED = 12;
const MOST_ROWS = 500;
const MOST_GROUPS = 100;
const CHARTED = [
  ['score', 'Score of the first side'],
  ['rounds.mean', 'Mean rounds'],
  ['damageDealt.mean', 'Mean damage dealt by the first side'],
  ['damageTaken.mean', 'Mean damage taken by the first side'],
];

function findingsOf(results: CheckResults, review: Review): Finding[] {
  const { causes, aboutCauses, moved, drifted, broken, inconclusive, undecided, next } = review;
  const [tone, label] = results.updated
    ? (['note', 'Recorded'] as const)
    : ({ fail: ['problem', 'Failed'], inconclusive: ['caution', 'Unclear'], pass: ['good', 'Passed'] } as const)[
        results.status
      ];
  const listed = (lines: string[]): string[] =>
    lines.length > MOST_LISTED
      ? [...lines.slice(0, MOST_LISTED), `And ${count(lines.length - MOST_LISTED)} more.`]
      : lines;
  const sentences = (groups: Group[]): string[] =>
    listed(groups.flatMap(({ title, rows }) => rows.map((row) => `${title}, ${words.sentence(row)}`)));
  const link = { text: 'Figures and replays', anchor: 'unpassed' };
  const changed = causes.map(({ text }) => text);
  const findings: (Finding | false)[] = [
    causes.length + aboutCauses.length > 0 && {
      tone: 'note',
      label: 'Cause',
      headline:
        changed.length === 1
          ? `Changed since the baseline: ${changed[0]}`
          : `${changed.length > 0 ? count(changed.length) : 'No'} changes to rules or sheets can bear on what failed.`,
      details: [...(changed.length > 1 ? listed(changed) : []), ...aboutCauses],
    },
    {
      tone,
      label,
      headline: words.headline(results),
      details: [
        ...(moved.length > 0 ? moved.map(({ text }) => text) : sentences(drifted)),
        ...sentences(broken),
        ...words.remarks(results),
        ...(next ? [next.text] : []),
      ],
      ...(results.status === 'fail' && { link }),
    },
    inconclusive.length > 0 && {
      tone: 'caution',
      label: 'Unclear',
      headline: 'The battles did not settle these.',
      details: sentences(inconclusive),
    },
    undecided !== undefined && {
      tone: 'caution',
      label: 'Undecided',
      headline: 'Close calls were not played out.',
      details: [undecided],
    },
  ];
  return findings.filter((finding) => finding !== false);
}

/** For each matchup, what was allowed as a band, with the recorded and the present figure on it. */
function beforeAndAfter(results: CheckResults, rows: CheckRow[]): TopLevelSpec {
  const unit = words.unitOf(rows[0]);
  const tipOf = (row: CheckRow): Record<string, string> => ({
    title: words.titleOf(results, row),
    Before: row.before ? withInterval(row.before, unit) : '–',
    Now: words.nowText(row),
    Allowed: words.allowedText(row),
    Result: words.statusText(row),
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
      ...(name ? [name(row), words.statusText(row)] : []),
      words.metricText(row),
      row.atMost ? words.beforeText(row) : estimateCell(row.before, words.unitOf(row)),
      estimateCell(row.now, words.unitOf(row)),
      words.allowedText(row),
      count(row.battles),
    ]),
  );
}

function groupCard({ title, rows, command: line }: Group): Content {
  const [{ kind, status }] = rows;
  const label = status === 'inconclusive' ? 'Inconclusive' : kind === 'drift' ? 'Drifted' : 'Out of bounds';
  const caption = [...new Set(rows.flatMap(({ note }) => note ?? []))].join(' ');
  return card(`${label}: ${title}`, caption, [rows.some(({ now }) => now) && rowsTable(rows), line && command(line)]);
}

/** The page is drawn from the results alone, so its commands name the copies of the scenarios that it holds. */
export function checkPage(results: CheckResults): Page {
  const { scenarios } = results;
  const [first, ...others] = scenarios;
  const review = reviewOf(results, {});
  const groups = [...review.drifted, ...review.broken, ...review.inconclusive];
  const checks = words.distinct(results.checks);
  const changes = scenarios.flatMap(({ name, changes: all }) =>
    all.map(({ path, before, now }) => [
      words.inScenario(results, name, path),
      words.valueText(before),
      words.valueText(now),
    ]),
  );
  const cut = (all: number, most: number): string | false =>
    all > most && `The first ${count(most)} of ${count(all)}. --json holds them all.`;
  const together = {
    title: counted(scenarios.length, 'scenario'),
    credit: [...new Set(scenarios.map(({ credit }) => credit))].join(' '),
    warnings: scenarios.flatMap(({ name, warnings }) => warnings.map((warning) => `${name}: ${warning}`)),
  };
  return {
    results: { ...first, ...(others.length > 0 && together) },
    command: 'check',
    file: savedName(results, 0),
    flags: rerunFlags(results),
    summary: words.summary(results),
    findings: findingsOf(results, review),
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
        intro: html`The commands need the scenario
          <a href="#${others.length > 0 ? 'scenarios' : 'again'}">saved from this page</a>, which has the run's flags
          folded in. ${cut(groups.length, MOST_GROUPS)}`,
        body: groups.slice(0, MOST_GROUPS).map(groupCard),
      },
      checks.length > 0 && {
        id: 'checks',
        title: 'Every check',
        intro: [
          'A figure that only repeats another, as winRate does score, is left out. ',
          cut(checks.length, MOST_ROWS),
        ],
        body: html`<div class="card">
          ${rowsTable(checks.slice(0, MOST_ROWS), (row) => words.titleOf(results, row))}
        </div>`,
      },
      others.length > 0 && {
        id: 'scenarios',
        title: 'Scenarios',
        intro: 'To run a command of this page, save each under the name given here.',
        body: html`<div class="card">
          ${scenarios.map(({ scenario }, at) =>
            folded(
              savedName(results, at),
              html`<pre>${stringify(scenario, { aliasDuplicateObjects: false, lineWidth: 0 })}</pre>`,
            ),
          )}
        </div>`,
      },
    ],
  };
}
