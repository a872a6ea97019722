import type { BuildSummary, MatchupResult, RunResults, Standing } from '../../analysis/run/results.js';
import type { Estimate } from '../../stats/types.js';
import { intervalChart } from '../kit/charts.js';
import { count, counted, list, percent, tacticsText } from '../kit/format.js';
import { html, jsonScript, type Content } from '../kit/html.js';
import type { Section, Page } from '../kit/page.js';
import { card, chart, columns, legend, panel, ramp, bullets } from '../kit/parts.js';
import { playCheckFlag, playSections } from '../kit/play-sections.js';
import { tableSection, dataTable, estimateCell, figures, NOT_MEASURED, billTable } from '../kit/tables.js';
import { SHAPES } from '../kit/theme.js';
import { matrixChart, pointsChart, SMALL_MATRIX, standingTip } from './charts.js';
import { runFindings, runSummary, type RunFinding } from './findings.js';
import { ladderSection } from './ladder.js';
import type { OutcomeRow, PickerData } from './matchup.js';
import { replayCommand } from './play.js';
import { viewsByName, groupBy, optionUses, profiles } from './profile.js';
import { pairingsOf, overBothOrders } from './seats.js';
import type { Outcomes } from './verdict.js';

/** The most matchups, and characters of their JSON, that a file keeps in full. */
export const MAX_DETAILED = 200;
const MAX_DETAIL_SIZE = 5e6;
/** With more matchups than this, the reader picks a build first. */
const MAX_LISTED = 120;
const MAX_OPEN_RANKING = 32;

/** Classes have a colour each, if there are several and colours enough. */
function classKey({ ranking }: RunResults): { key: Content; seriesOf: (standing: Standing) => number } {
  const classes = [...new Set(ranking.map((standing) => standing.class))];
  if (classes.length < 2 || classes.length > SHAPES.length) return { key: false, seriesOf: () => 0 };
  return { key: legend(classes), seriesOf: (standing) => classes.indexOf(standing.class) };
}

function rankingSection(results: RunResults): Section {
  const { ranking } = results;
  const { key, seriesOf } = classKey(results);
  const draw = (title: string, caption: string, entries: (readonly [Standing, Estimate])[]): Content => {
    const rows = entries.map(([standing, estimate]) => ({
      label: standing.name,
      estimate,
      series: seriesOf(standing),
      tip: standingTip(standing),
    }));
    const spec = intervalChart(rows, { unit: 'percent', reference: 0.5, domain: [0, 1] });
    const tall = rows.length > MAX_OPEN_RANKING;
    return card(title, tall ? `${caption} Scroll for all ${rows.length}.` : caption, [
      key,
      chart(title, spec, { tall }),
    ]);
  };
  const classes = [...groupBy(ranking, (standing) => standing.class).values()];
  const withinClass = classes.flatMap((standings) =>
    standings
      .flatMap((standing) => (standing.peerScore ? [[standing, standing.peerScore] as const] : []))
      .sort(([, x], [, y]) => y.value - x.value),
  );
  const sameField = ranking.every(({ opponents }) => opponents === ranking.length - 1);
  return {
    id: 'ranking',
    title: 'Ranking',
    intro: [
      'A score is the share of battles won, with a draw or timeout as half a win, and every opponent counting equally. 50% is even.',
      results.seats && ' Every pair was played in both orders, which count equally.',
      !sameField && ' Not everyone met the same opponents, so compare these scores with care.',
    ],
    body: columns(
      classes.length > 1 &&
        withinClass.length > 0 &&
        draw('Against its own class', 'Like with like: this is the test of balance.', withinClass),
      draw(
        'Against all its opponents',
        classes.length > 1 ? 'Classes are mixed here, so some gaps are meant.' : '',
        ranking.map((standing) => [standing, standing.score]),
      ),
    ),
  };
}

function matrixSection(results: RunResults, names: string[]): Section {
  const spec = matrixChart(names, pairingsOf(results));
  return {
    id: 'matrix',
    title: 'Who beats whom',
    intro: `The win rate of each row against each column${results.seats ? ' over both orders' : ''}, with a draw or timeout as half a win. Click a cell to open that matchup. An empty cell was not played.`,
    body: panel(
      ramp('Row loses', 'Row wins'),
      chart('Win-rate matrix', spec, { canvas: names.length > 2 * SMALL_MATRIX }),
    ),
    folded: names.length > SMALL_MATRIX,
  };
}

function pointsSection(results: RunResults): Section | false {
  if (results.ranking.every(({ points }) => points === null)) return false;
  const { key, seriesOf } = classKey(results);
  return {
    id: 'points',
    title: 'Points against score',
    intro:
      'If prices were fair, equal points would buy equal scores. Whatever stands above others of its cost is a bargain.',
    body: panel(key, chart('Points spent against score', pointsChart(results.ranking, seriesOf))),
    folded: true,
  };
}

function profileSection(results: RunResults): Section | false {
  const views = viewsByName(results);
  const rows = [...groupBy(results.ranking, (standing) => standing.class).values()].flatMap((standings) =>
    standings
      .toSorted((x, y) => (y.peerScore ?? y.score).value - (x.peerScore ?? x.score).value)
      .flatMap(({ name, class: kind, score, peerScore }) => {
        const fought = views.get(name)?.[peerScore ? 'peers' : 'all'] ?? [];
        if (fought.length === 0) return [];
        const { own, foes } = profiles(fought);
        const row = [
          html`${name}<small>${kind}</small>`,
          estimateCell(peerScore ?? score),
          own.hp > 0 ? count(own.hp) : NOT_MEASURED,
          estimateCell(own.hitRate),
          estimateCell(foes.hitRate),
          estimateCell(own.damagePerHit, 'number'),
          estimateCell(foes.damagePerHit, 'number'),
          foes.turns > 0 ? (own.turns / foes.turns).toFixed(1) : NOT_MEASURED,
          own.mainAttack
            ? html`${own.mainAttack.name}<small>${percent(own.mainAttack.share)} of damage</small>`
            : NOT_MEASURED,
        ];
        return [row];
      }),
  );
  const heads = [
    { title: 'Name' },
    ...figures(
      'Score',
      'HP',
      'Hit rate',
      'Foes’ hit rate',
      'Damage a hit',
      'Foes’ damage a hit',
      'Turns per foe’s turn',
    ),
    { title: 'Main attack' },
  ];
  const intro =
    'What lies behind each score: against its own class, or against all its opponents if it met none of its class. Turns and shares of damage are as counted in these battles.';
  return tableSection('why', 'How they fight', intro, dataTable(heads, rows));
}

/** Those that the findings rest on come first, then each build's closest contest, then the rest in order. */
function detailed(results: RunResults, findings: RunFinding[]): [number, MatchupResult][] {
  const views = viewsByName(results);
  const closest = results.ranking.flatMap(({ name }) => {
    const { all = [], peers = [] } = views.get(name) ?? {};
    const own = peers.length > 0 ? peers : all;
    return own.toSorted((x, y) => Math.abs(x.score.value - 0.5) - Math.abs(y.score.value - 0.5))[0]?.index ?? [];
  });
  const kept: [number, MatchupResult][] = [];
  let size = 0;
  for (const index of new Set([
    ...findings.flatMap(({ matchups }) => matchups),
    ...closest,
    ...results.matchups.keys(),
  ])) {
    const matchup = results.matchups[index];
    if (!matchup || kept.length === MAX_DETAILED || size > MAX_DETAIL_SIZE) break;
    kept.push([index, matchup]);
    size += JSON.stringify(matchup).length;
  }
  return kept;
}

function matchupSection(results: RunResults, names: string[], findings: RunFinding[]): Section {
  const { matchups, eventKinds } = results;
  const places = new Map(names.map((name, i) => [name, i]));
  const short = (figure: number): number => Number(figure.toFixed(9));
  const rowOf = ({ a, b, wins, losses, draws, timeouts, score }: Outcomes): OutcomeRow => [
    places.get(a) ?? 0,
    places.get(b) ?? 0,
    wins,
    losses,
    draws,
    timeouts,
    short(score.low),
    short(score.high),
  ];
  const details = detailed(results, findings);
  const [rows, bothOrders] = [matchups.map(rowOf), results.seats && overBothOrders(results).map(rowOf)];
  const data: PickerData = {
    names,
    rows,
    bothOrders,
    details,
    first: details[0]?.[0] ?? 0,
    eventKinds,
    words: results.words,
  };
  const options = names.map((name, i) => html`<option value="${i}">${name}</option>`);
  const lists = [
    matchups.length > MAX_LISTED &&
      html`<label
        >Matchups of
        <select id="matchup-filter">
          ${options}
        </select></label
      >`,
    html`<label
      >Matchup
      <select id="matchup-list"></select
    ></label>`,
  ];
  const intro =
    details.length < matchups.length &&
    `To stay small, this file keeps full detail for ${count(details.length)} of the ${counted(matchups.length, 'matchup')}, starting with those in the findings and each build’s closest contest. The rest show their outcome; --json has everything.`;
  return {
    id: 'matchups',
    title: matchups.length === 1 ? 'The matchup' : 'Matchups',
    intro,
    body: html`<div id="picker">
      ${jsonScript(data)}${matchups.length > 1 && html`<div class="picker">${lists}</div>`}
      <div id="matchup"></div>
    </div>`,
  };
}

function optionsSection(results: RunResults): Section | false {
  const rows = [...groupBy(optionUses(results), ({ build }) => build)].map(([build, uses]) => {
    const items = uses.map(({ option, uses: times, usesPerBattle, forbidden }) =>
      times > 0
        ? html`<span>${option}: ${estimateCell(usesPerBattle, 'number')}</span>`
        : html`<span
            >${option}:
            <b class="unused">never used</b>${forbidden && html`<small>forbidden by its tactics</small>`}</span
          >`,
    );
    return [build, html`<div class="uses">${items}</div>`];
  });
  const intro = 'How many times a battle each attack, power and other option was used, over the whole run.';
  return tableSection(
    'options',
    'Options used',
    intro,
    dataTable([{ title: 'Build' }, { title: 'Uses a battle' }], rows),
  );
}

function buildCard({ name, class: kind, lines, tactics, bill }: BuildSummary, usual: string): Content {
  const own = tacticsText(tactics);
  return card(name, kind, [bullets([...lines, ...(own === usual ? [] : [`Tactics: ${own}`])]), billTable(bill)]);
}

function buildsSection({ builds, ranking, tactics }: RunResults): Section {
  const teams = ranking.filter(({ name, builds: members }) => members.length > 1 || members[0] !== name);
  const cards = html`<div class="columns small">${builds.map((build) => buildCard(build, tacticsText(tactics)))}</div>`;
  const rows = teams.map(({ name, builds: members }) => [name, list(members)]);
  return {
    id: 'builds',
    title: 'The builds',
    body: [teams.length > 0 && panel(dataTable([{ title: 'Team' }, { title: 'Members' }], rows)), cards],
    folded: true,
  };
}

/** The report of a run, as one HTML file that works offline. */
export function runPage(results: RunResults): Page {
  const { ranking, matchups } = results;
  const findings = runFindings(results);
  // A build that met only itself has no place in the ranking.
  const names = [...new Set([...ranking.map(({ name }) => name), ...matchups.flatMap(({ a, b }) => [a, b])])];
  // Two sides alone have nothing to rank that their matchup does not say.
  const field = ranking.length > 2;
  return {
    results,
    command: 'run',
    flags: [...(results.ladder ? ['--ladder'] : []), ...playCheckFlag(results)].join(' '),
    summary: runSummary(results),
    findings,
    sections: [
      field && rankingSection(results),
      field && matrixSection(results, names),
      ...playSections(results, replayCommand),
      field && pointsSection(results),
      field &&
        matchups.some(({ members }) => members.some(({ options }) => options.length > 0)) &&
        profileSection(results),
      results.ladder !== undefined && ladderSection(results.ladder),
      matchupSection(results, names, findings),
      optionsSection(results),
      buildsSection(results),
    ],
  };
}
