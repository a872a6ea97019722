import type { RunResults, Standing } from '../../analysis/run/results.js';
import { figureOf } from '../kit/estimates.js';
import { count, counted, rounded } from '../kit/format.js';
import { playRangesText } from '../kit/play-sections.js';
import type { TableColumn } from '../kit/terminal.js';
import { figureTable, prose, reportText, type TextCell } from '../kit/text.js';
import { runFindings, runSummary } from './findings.js';
import { ladderText } from './ladder.js';
import { matchupName } from './verdict.js';

const MAX_MATCHUPS = 12;
/** A longer ranking shows only its two ends. */
const MAX_RANKED = 30;

function rankingText({ ranking }: RunResults, width: number): string {
  const classes = new Set(ranking.map((standing) => standing.class)).size > 1;
  const peers = classes && ranking.some(({ peerScore }) => peerScore);
  const priced = ranking.some(({ points }) => points !== null);
  const columns: (TableColumn | false)[] = [
    { title: '#', align: 'right' },
    { title: 'Name' },
    classes && { title: 'Class', spare: 1 },
    priced && { title: 'Points', align: 'right', spare: 2 },
    { title: 'Score against all', align: 'right' },
    peers && { title: 'Against its class', align: 'right' },
  ];
  const row = ({ name, class: kind, points, score, peerScore }: Standing, i: number): TextCell[] =>
    [String(i + 1), name, kind, String(points ?? '-'), rounded(score), peerScore ? rounded(peerScore) : '-'].filter(
      (_, column) => columns[column],
    );
  const rows = ranking.map(row);
  const left = rows.length - MAX_RANKED;
  if (left > 1) rows.splice(MAX_RANKED - 10, left, ['', `(${count(left)} more)`]);
  return figureTable(
    columns.filter((column) => column !== false),
    rows,
    width,
  );
}

function matchupsText({ matchups }: RunResults, width: number): string {
  const columns: TableColumn[] = [
    { title: 'Matchup' },
    { title: 'First side wins', align: 'right' },
    { title: 'Draws', align: 'right', spare: 2 },
    { title: 'Timeouts', align: 'right', spare: 1 },
    { title: 'Mean rounds', align: 'right', spare: 3 },
  ];
  const rows = matchups.map((matchup) => [
    matchupName(matchup),
    rounded(matchup.winRate),
    count(matchup.draws),
    count(matchup.timeouts),
    rounded(figureOf(matchup.rounds), 'number'),
  ]);
  return figureTable(columns, rows, width);
}

/** The results for a terminal `columns` wide, ending in a line break. */
export function runText(results: RunResults, { columns = 80 }: { columns?: number } = {}): string {
  const { matchups, ranking } = results;
  const few = matchups.length <= MAX_MATCHUPS;
  const notes = [
    ranking.length > 2 && 'A score counts a draw or timeout as half a win.',
    results.seats && 'Scores are over both orders of each pair; matchups are as written.',
    !few && `The report, --csv and --json have all ${counted(matchups.length, 'matchup')}.`,
  ].filter(Boolean);
  const blocks = [
    ranking.length > 2 && rankingText(results, columns),
    few && matchupsText(results, columns),
    results.ladder && ladderText(results.ladder, columns),
    prose(notes.join(' '), columns),
    playRangesText(results, columns),
  ];
  return `${reportText([results.title, runSummary(results)], runFindings(results), blocks, columns)}\n`;
}
