import type { RunResults, Standing } from '../../analysis/run/results.js';
import { figureOf } from '../kit/estimates.js';
import { findingsText } from '../kit/findings.js';
import { count, counted, withInterval } from '../kit/format.js';
import { fitTable, wrap, type Column } from '../kit/terminal.js';
import { runFindings, runSummary } from './findings.js';
import { ladderText } from './ladder.js';
import { matchupName } from './verdict.js';

const MAX_MATCHUPS = 12;
/** A longer ranking shows only its two ends. */
const MAX_RANKED = 30;
/** Prose is hard to read in longer lines. */
const MAX_PROSE = 110;

function rankingText({ ranking }: RunResults, width: number): string {
  const classes = new Set(ranking.map((standing) => standing.class)).size > 1;
  const peers = classes && ranking.some(({ peerScore }) => peerScore);
  const priced = ranking.some(({ points }) => points !== null);
  const columns: (Column | false)[] = [
    { title: '#', align: 'right' },
    { title: 'Name' },
    classes && { title: 'Class', spare: 1 },
    priced && { title: 'Points', align: 'right', spare: 2 },
    { title: 'Score against all', align: 'right' },
    peers && { title: 'Against its class', align: 'right' },
  ];
  const row = ({ name, class: kind, points, score, peerScore }: Standing, i: number): string[] =>
    [
      String(i + 1),
      name,
      kind,
      String(points ?? '-'),
      withInterval(score),
      peerScore ? withInterval(peerScore) : '-',
    ].filter((_, column) => columns[column]);
  const rows = ranking.map(row);
  const left = rows.length - MAX_RANKED;
  if (left > 1) rows.splice(MAX_RANKED - 10, left, ['', `(${count(left)} more)`]);
  return fitTable(
    columns.filter((column) => column !== false),
    rows,
    width,
  );
}

function matchupsText({ matchups }: RunResults, width: number): string {
  const columns: Column[] = [
    { title: 'Matchup' },
    { title: 'First side wins', align: 'right' },
    { title: 'Draws', align: 'right', spare: 2 },
    { title: 'Timeouts', align: 'right', spare: 1 },
    { title: 'Mean rounds', align: 'right', spare: 3 },
  ];
  const rows = matchups.map((matchup) => [
    matchupName(matchup),
    withInterval(matchup.winRate),
    count(matchup.draws),
    count(matchup.timeouts),
    withInterval(figureOf(matchup.rounds), 'number'),
  ]);
  return fitTable(columns, rows, width);
}

/** The results for a terminal `columns` wide, ending in a line break. */
export function runText(results: RunResults, { columns = 80 }: { columns?: number } = {}): string {
  const prose = Math.min(columns, MAX_PROSE);
  const { matchups, ranking } = results;
  const few = matchups.length <= MAX_MATCHUPS;
  const notes = [
    'Brackets hold 95% intervals. A score counts a draw or timeout as half a win.',
    ...(results.seats ? ['Scores against the field are over both orders of each pair; matchups are as written.'] : []),
    ...(few ? [] : [`The report, --csv and --json have all ${counted(matchups.length, 'matchup')}.`]),
  ];
  const blocks = [
    `${wrap(results.title, prose)}\n${wrap(runSummary(results), prose)}`,
    findingsText(runFindings(results), prose),
    ranking.length > 2 && rankingText(results, columns),
    few && matchupsText(results, columns),
    results.ladder && ladderText(results.ladder, columns, prose),
    wrap(notes.join(' '), prose),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
