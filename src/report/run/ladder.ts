/** What `run --ladder` adds to the findings, the terminal and the page. */
import type { Ladder, LadderMatchup, LadderStep } from '../../analysis/run/results.js';
import type { Estimate } from '../../stats/types.js';
import { intervalChart } from '../kit/charts.js';
import { complement } from '../kit/estimates.js';
import { finding, type Finding } from '../kit/findings.js';
import { count, counted, withInterval, capped, rounded } from '../kit/format.js';
import { html, type Content } from '../kit/html.js';
import type { Section } from '../kit/page.js';
import { card, chart, folded } from '../kit/parts.js';
import { dataTable, estimateCell, figures } from '../kit/tables.js';
import type { TableColumn } from '../kit/terminal.js';
import { figureTable, prose } from '../kit/text.js';

const MOST_TOLD = 4;
const MOST_PRINTED = 12;
const MOST_IN_PAGE = 500;

const stepName = ({ from, to }: LadderStep): string => `${to} over ${from}`;
const pairName = ({ a, b }: LadderMatchup): string => `${a} vs ${b}`;
const flagged = ({ matchups }: Ladder): LadderMatchup[] => matchups.filter(({ dependsOnPlay }) => dependsOnPlay);

const GAIN =
  'A gain is the points of score that a side adds by playing the better style while its foe keeps the worse.';

function battlesNote({ styles }: Ladder): string {
  const [usual, search] = [styles[0].battles, styles[styles.length - 1].battles];
  return search === usual
    ? `Each style played ${counted(usual, 'battle')} a matchup.`
    : `As search is far slower, it played ${counted(search, 'battle')} a matchup to the other styles' ${count(usual)}, so its intervals are wider.`;
}

/** Each side under the first style after `random` in which it wins. */
function reversal({ a, b, scores, winners }: LadderMatchup, { styles }: Ladder): string {
  const [first, second] = [winners.indexOf('a', 1), winners.indexOf('b', 1)].sort((x, y) => x - y);
  const win = (rung: number): string => {
    const [name, own] = winners[rung] === 'a' ? [a, scores[rung]] : [b, complement(scores[rung])];
    return `${name} scores ${withInterval(own, 'percent', [0.5])} under ${styles[rung].style}`;
  };
  return `${a} vs ${b}: ${win(first)}, but ${win(second)}.`;
}

export function ladderFinding(ladder: Ladder): Finding {
  const reversed = flagged(ladder);
  const link = { text: 'See the results in each style', anchor: 'ladder' };
  if (reversed.length === 0) {
    const headline = 'No matchup was shown to change its winner with how well it is played.';
    return finding('note', 'Skill', headline, [`A close one could change unseen. ${battlesNote(ladder)}`], { link });
  }
  const details = capped(
    reversed.map((matchup) => reversal(matchup, ladder)),
    MOST_TOLD,
  );
  const headline = `The winner of ${counted(reversed.length, 'matchup')} depends on how well it is played.`;
  return finding('caution', 'Skill', headline, details, { link });
}

export function ladderText(ladder: Ladder, width: number): string {
  const gains = figureTable(
    [{ title: 'Ladder' }, ...figures('Gain in points', 'Battles a matchup')],
    ladder.steps.map((step) => [stepName(step), rounded(step.gain, 'points'), count(step.battles)]),
    width,
  );
  const shown = ladder.matchups.length <= MOST_PRINTED ? ladder.matchups : flagged(ladder);
  const styles = ladder.styles.map(({ style }): TableColumn => ({
    title: style,
    align: 'right',
    spare: Number(style === 'random'),
  }));
  const rows = shown
    .slice(0, MOST_PRINTED)
    .map((each) => [
      pairName(each) + (each.dependsOnPlay ? ' *' : ''),
      ...each.scores.map((one) => rounded(one, 'percent', [0.5])),
    ]);
  const notes = [
    GAIN,
    flagged(ladder).length > 0 && 'A star marks a winner that depends on play.',
    rows.length < ladder.matchups.length && 'The report and --json have more matchups in each style.',
    battlesNote(ladder),
  ];
  return [
    gains,
    figureTable([{ title: "First side's score" }, ...styles], rows, width),
    prose(notes.filter(Boolean).join(' '), width),
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function ladderSection(ladder: Ladder): Section {
  const { steps, standings, matchups } = ladder;
  const byStyle = (title: string, rows: (readonly [string, Estimate[]])[]): Content =>
    dataTable(
      [{ title }, ...figures(...ladder.styles.map(({ style }) => style))],
      rows
        .slice(0, MOST_IN_PAGE)
        .map(([name, scores]) => [name, ...scores.map((one) => estimateCell(one, 'percent', [0.5]))]),
    );
  const pairs = (some: LadderMatchup[]): Content => [
    byStyle(
      'Matchup',
      some.map((each) => [pairName(each), each.scores]),
    ),
    some.length > MOST_IN_PAGE && html`<p class="caption">These are the first ${MOST_IN_PAGE}; --json has all.</p>`,
  ];
  const title = 'What each style gains over the one before';
  const rows = steps.map((step) => ({ label: step.to, estimate: step.gain }));
  const reversed = flagged(ladder);
  const caption = 'The first side’s score, with both sides in the same style.';
  return {
    id: 'ladder',
    title: 'How much play matters',
    intro: `Every matchup was played again in each style: random, simple, greedy and search. ${battlesNote(ladder)}`,
    body: [
      card(title, GAIN, chart(title, intervalChart(rows, { unit: 'points', reference: 0 }))),
      reversed.length > 0 && card('Winners that depend on play', caption, pairs(reversed)),
      standings.length > 2 &&
        card(
          'The field in each style',
          'Each side’s score against all its opponents, with everyone in the same style.',
          byStyle(
            'Name',
            standings.map(({ name, scores }) => [name, scores]),
          ),
        ),
      reversed.length < matchups.length &&
        card(
          'Every matchup in each style',
          caption,
          matchups.length > MOST_PRINTED
            ? folded(`Show ${counted(matchups.length, 'matchup')}`, pairs(matchups))
            : pairs(matchups),
        ),
    ],
  };
}
