/** The gate's report: what failed, and the numbers before and after. */
import type { TopLevelSpec } from 'vega-lite';
import type { CheckResults, CheckRow } from '../../analysis/check/results.js';
import { TOOLTIP, rowAxis, AXIS_FORMATS, estimateLayers } from '../kit/charts.js';
import { count, counted, withInterval } from '../kit/format.js';
import { html, type Content, type Html } from '../kit/html.js';
import { scenarioYaml, type Section, type Page } from '../kit/page.js';
import { card, chart, columns, command, folded, legend, foldedCard, figureHtml, panel } from '../kit/parts.js';
import { tableSection, dataTable, estimateCell, figures, NOT_MEASURED } from '../kit/tables.js';
import { rerunFlags, savedName } from './commands.js';
import { checkFindings } from './findings.js';
import { reviewOf, type SubjectChecks } from './review.js';
import * as words from './words.js';

const MOST_CHARTED = 12;
const MOST_ROWS = 500;
const MOST_GROUPS = 100;
const CHARTED = [
  ['score', 'Score of the first side'],
  ['rounds.mean', 'Mean rounds'],
  ['damageDealt.mean', 'Mean damage dealt by the first side'],
  ['damageTaken.mean', 'Mean damage taken by the first side'],
];

/** For each matchup, what was allowed as a band, with the recorded and the present figure on it. */
function beforeAndAfter(results: CheckResults, rows: CheckRow[]): TopLevelSpec {
  const unit = words.rowUnit(rows[0]);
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
  const y = rowAxis({ labelOffset: -6 });
  const axis = { title: null, orient: 'top', tickCount: 3, labelFlush: false, ...AXIS_FORMATS[unit] } as const;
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
      ...estimateLayers(x, y),
    ],
  };
}

function driftSection(results: CheckResults): Section | false {
  const cards = CHARTED.flatMap(([metric, title]) => {
    const all = results.checks.filter((row) => row.kind === 'drift' && row.metric === metric && row.now);
    if (all.every(({ before, now }) => metric !== 'score' && !before?.value && !now?.value) || all.length === 0)
      return [];
    const caption = all.length > MOST_CHARTED && `The worst ${MOST_CHARTED} of ${counted(all.length, 'matchup')}.`;
    const spec = beforeAndAfter(results, all.slice(0, MOST_CHARTED));
    return card(title, caption, [legend(['Before', 'Now']), chart(`${title}, before and now`, spec)]);
  });
  const intro =
    'The band is the drift that is allowed. A matchup stops as soon as its answer is clear, so some intervals are wide.';
  const body = [cards[0], cards.length > 1 && foldedCard('Other figures', '', columns(cards.slice(1)))];
  return cards.length > 0 && { id: 'drift', title: 'Before and after', intro, body };
}

function nowCell(row: CheckRow): Content {
  const now = words.nowOf(row);
  return now ? figureHtml(now) : NOT_MEASURED;
}

function rowsTable(rows: readonly CheckRow[], name?: (row: CheckRow) => string): Html | false {
  const heads = [{ title: 'Metric' }, ...figures('Before', 'Now', 'Allowed', 'Battles')];
  return dataTable(
    name ? [{ title: 'Subject' }, { title: 'Result' }, ...heads] : heads,
    rows.map((row) => [
      ...(name ? [name(row), words.statusText(row)] : []),
      words.metricText(row),
      row.atMost
        ? words.beforeText(row)
        : estimateCell(row.before, words.rowUnit(row), row.status === 'fail' && row.now ? [row.now.value] : []),
      nowCell(row),
      words.allowedText(row),
      count(row.battles),
    ]),
  );
}

function groupCard({ title, rows, command: line }: SubjectChecks): Content {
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
  const changed = dataTable(
    [{ title: 'Rule or sheet' }, { title: 'Before' }, { title: 'Now' }],
    changes.slice(0, MOST_ROWS),
  );
  const everyCheck = rowsTable(checks.slice(0, MOST_ROWS), (row) => words.titleOf(results, row));
  const repeats = 'A figure that only repeats another, as winRate does score, is left out. ';
  const saved = scenarios.map(({ scenario }, at) =>
    folded(savedName(results, at), html`<pre>${scenarioYaml(scenario)}</pre>`),
  );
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
    findings: checkFindings(results, review),
    sections: [
      driftSection(results),
      tableSection('changes', 'What changed', cut(changes.length, MOST_ROWS), changed),
      groups.length > 0 && {
        id: 'unpassed',
        folded: groups.length > 2,
        title: 'What did not pass',
        intro: html`The commands need the scenario
          <a href="#${others.length > 0 ? 'scenarios' : 'again'}">saved from this page</a>, which has the run's flags
          folded in. ${cut(groups.length, MOST_GROUPS)}`,
        body: groups.slice(0, MOST_GROUPS).map(groupCard),
      },
      tableSection('checks', 'Every check', [repeats, cut(checks.length, MOST_ROWS)], everyCheck),
      others.length > 0 && {
        id: 'scenarios',
        folded: true,
        title: 'Scenarios',
        intro: 'To run a command of this page, save each under the name given here.',
        body: panel(saved),
      },
    ],
  };
}
