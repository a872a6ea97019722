/** The report of `rebalance --by`. */
import { encode } from 'js-base64';
import type { Method, RosterResults } from '../../analysis/roster/results.js';
import { requestFlags } from '../kit/flags.js';
import { capital } from '../kit/format.js';
import { html, type Content } from '../kit/html.js';
import type { Page, Section } from '../kit/page.js';
import { card, chart, columns, legend, panel, ramp } from '../kit/parts.js';
import { dataTable, estimateCell, figures, NOT_MEASURED } from '../kit/tables.js';
import { matchupsChart, valuesChart } from './charts.js';
import { rosterTable, rosterYaml } from './files.js';
import { rosterFindings } from './findings.js';
import { fairCell, fairText, keyText, rosterSummary, valueText } from './words.js';

/** Past this many builds a grid cannot be read. */
const MOST_IN_GRID = 30;

const SCORES: Record<Method, string> = {
  armies: 'Scores are between armies of one kind each, at equal points. A draw counts as half.',
  duels: 'A score is the share of the points taken, if each duel costs the loser its points.',
  sheets: 'Scores are one against one. A draw counts as half.',
};

function valuesSection(results: RosterResults): Section {
  const { units, method } = results;
  const by = keyText(results);
  const rows = units.map((unit) => [
    unit.name,
    unit.from === null ? NOT_MEASURED : valueText(unit.from),
    html`<b>${valueText(unit.to)}</b>`,
    fairCell(unit),
    estimateCell(unit.before),
    estimateCell(unit.after),
    unit.inMixed ? fairText(unit.inMixed) : NOT_MEASURED,
  ]);
  const heads = [
    { title: 'Build' },
    ...figures('Was', 'New', 'Fair', 'Score before', 'Score after', 'Fair in mixed armies'),
  ];
  const key = legend(
    units.some(({ from }) => from !== null)
      ? ['Fair, with its 95% interval', 'As it was']
      : ['Fair, with its 95% interval'],
  );
  return {
    id: 'values',
    title: `${capital(by)}, build by build`,
    intro: `At its fair ${by}, a build is even with the rest on average. The new ${by} is that, rounded. ${SCORES[method]}`,
    body: [
      panel(
        key,
        chart(`The old and the fair ${by} of each build`, valuesChart(results), { tall: units.length > MOST_IN_GRID }),
      ),
      panel(dataTable(heads, rows)),
    ],
  };
}

function matchupsSection(results: RosterResults): Section | false {
  const { units, counters, method } = results;
  const by = keyText(results);
  const grid = (when: 'before' | 'after', title: string): Content =>
    units.length <= MOST_IN_GRID &&
    units[0][when] !== null &&
    card(title, 'The score of each row against each column, in percent.', [
      ramp('Loses', 'Wins'),
      chart(`Matchups ${when} the change`, matchupsChart(results, when)),
    ]);
  const grids = [grid('before', 'As it was'), grid('after', `At the new ${by}`)];
  const rows = counters.map(({ winner, loser, score }) => [winner, loser, estimateCell(score)]);
  const table = dataTable([{ title: 'Winner' }, { title: 'Loser' }, ...figures('Score')], rows);
  const caption = method === 'duels' ? '' : 'Each stays uneven when the loser is given a little more than is fair.';
  return (
    (table !== false || grids.some(Boolean)) && {
      id: 'matchups',
      title: 'Matchups',
      intro: SCORES[method],
      body: [units.length > 10 ? grids : columns(...grids), card('Counters', caption, table)],
    }
  );
}

function filesSection(results: RosterResults): Section {
  const file = (title: string, name: string, text: string): Content => {
    const href = `data:text/plain;charset=utf-8;base64,${encode(text)}`;
    return card(title, html`<a download="${name}" href="${href}">Save as ${name}</a>`, html`<pre>${text}</pre>`);
  };
  return {
    id: 'files',
    title: 'The corrected roster',
    folded: true,
    body: [
      file('As a table', 'corrected.csv', rosterTable(results)),
      file('To lay over the scenario', 'house-rules.yaml', rosterYaml(results)),
    ],
  };
}

export function rosterPage(results: RosterResults): Page {
  return {
    results,
    command: 'rebalance',
    flags: requestFlags(results.request),
    summary: rosterSummary(results),
    findings: rosterFindings(results),
    sections: [valuesSection(results), matchupsSection(results), filesSection(results)],
  };
}
