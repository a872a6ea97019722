/** The play check and the lessons of `learned` sides, for the page and the terminal. */
import type { TopLevelSpec } from 'vega-lite';
import { TELLING_PRACTICE } from '../../analysis/play/results.js';
import type {
  CheckedMatchup,
  MatchupLessons,
  PlayCheck,
  PlayRange,
  PracticeResults,
} from '../../analysis/play/results.js';
import { AXIS_FORMATS, BY_SERIES, estimateLayers, ROW_FIGURE, rowAxis, TOOLTIP } from './charts.js';
import { count, counted, percent, rounded, withInterval } from './format.js';
import { html, type Content } from './html.js';
import type { Section } from './page.js';
import { bullets, card, chart, columns, command, folded, foldedCard, panel, storyHtml } from './parts.js';
import * as words from './play-findings.js';
import { dataTable, estimateCell, figures } from './tables.js';
import { figureTable, prose } from './text.js';

const MOST_CARDS = 6;
const MOST_DRAWN = 40;
const MOST_PRINTED = 12;
const MOST_ROWS = 500;
const NOT_CHECKED = 'not checked';
const MEANING =
  'A play range runs from the first side’s score when its foe has practised against it, to its score when it has practised itself.';

/** The command that tells a turned battle, for a report whose scenario holds its matchups. */
export type ReplayCommand = (improvement: words.Improvement, battle: number) => string;

/** What asks for the same check again. */
export const playCheckFlag = ({ playCheck }: PracticeResults): string[] =>
  playCheck && playCheck.scope !== 'findings' ? [`--play-check ${playCheck.scope}`] : [];

/** Those with a range, the widest first. */
function ranged(check: PlayCheck | undefined): (CheckedMatchup & { playRange: PlayRange })[] {
  return (check?.matchups ?? [])
    .flatMap(({ playRange, ...matchup }) => (playRange ? [{ ...matchup, playRange }] : []))
    .sort(({ playRange: x }, { playRange: y }) => y.high - y.low - (x.high - x.low));
}

function rangeChart(matchups: ReturnType<typeof ranged>): TopLevelSpec {
  const values = matchups.map((matchup, row) => {
    const short = words.rangeText(matchup.playRange);
    const tip = { title: words.checkedName(matchup), Score: withInterval(matchup.score), 'Play range': short };
    return { row, series: 0, ...matchup.score, from: matchup.playRange.low, to: matchup.playRange.high, short, tip };
  });
  const y = rowAxis({ labelLimit: { expr: 'narrow ? 120 : 340' } });
  const axis = { title: null, orient: 'top' as const, values: [0, 0.5, 1], ...AXIS_FORMATS.percent };
  const x = { field: 'value', type: 'quantitative' as const, scale: { domain: [0, 1] }, axis };
  return {
    height: 28 * values.length,
    params: [{ name: 'labels', value: matchups.map(words.checkedName) }],
    data: { values },
    layer: [
      {
        mark: { type: 'bar', height: 12, opacity: 0.3, tooltip: TOOLTIP },
        encoding: { y, x: { ...x, field: 'from' }, x2: { field: 'to' }, color: BY_SERIES },
      },
      { data: { values: [{ value: 0.5 }] }, mark: { type: 'rule', style: 'reference' }, encoding: { x } },
      ...estimateLayers(x, y),
      { mark: ROW_FIGURE, encoding: { y, text: { field: 'short' } } },
    ],
  };
}

function improvementCard(improvement: words.Improvement, replay: ReplayCommand | undefined): Content {
  const { name, foe, side, from, to, gain, turned, matchup } = improvement;
  const ending = (outcome: string): string =>
    outcome === 'win' || outcome === 'loss' ? ((outcome === 'win') === (side === 'a') ? 'win' : 'loss') : outcome;
  return card(
    `${name} against ${foe}${words.whereText(matchup)}`,
    `From ${percent(from, [to])} to ${percent(to, [from])}: a gain of ${withInterval(gain, 'points')} points.`,
    [
      bullets(words.habitsText(improvement)),
      turned &&
        folded('Read a battle that practice turned', [
          html`<p class="caption">
            Battle ${count(turned.battle)} was a ${ending(turned.before)} for ${name}. On the same dice it is now a
            ${ending(turned.outcome)}.
          </p>`,
          turned.story && storyHtml(turned.story),
          replay && command(replay(improvement, turned.battle)),
        ]),
    ],
  );
}

function checkSection(check: PlayCheck | undefined, replay: ReplayCommand | undefined): Section | false {
  const shown = ranged(check);
  if (!check || shown.length === 0) return false;
  const [{ practice }, gains] = [shown[0], words.improvements(check)];
  const rows = check.matchups
    .slice(0, MOST_ROWS)
    .map((matchup) => [
      words.checkedName(matchup),
      estimateCell(matchup.score),
      matchup.playRange ? words.rangeText(matchup.playRange) : NOT_CHECKED,
      ...Object.values(matchup.sides).map((side) =>
        words.sureGain(side) > 0
          ? estimateCell(side.gain, 'points')
          : practice < TELLING_PRACTICE
            ? NOT_CHECKED
            : 'none found',
      ),
    ]);
  const heads = [{ title: 'Matchup' }, ...figures('Score', 'Play range', 'First side gains', 'Second side gains')];
  const title = 'How far play moves each score';
  const cut = shown.length > MOST_DRAWN ? ` These are the widest ${MOST_DRAWN}.` : '';
  const caption = `The bar is the play range. The point is the first side’s score as played, with the dice’s interval.${cut}`;
  const more = rows.length < check.matchups.length ? ` These are the first ${MOST_ROWS}; --json has all.` : '';
  return {
    id: words.PLAY_ANCHOR,
    title: 'Better play',
    intro: `Each side in turn practised for ${counted(practice, 'battle')} against the other’s tactics. ${MEANING} A cleverer player may go beyond it.`,
    body: [
      card(title, caption, chart(title, rangeChart(shown.slice(0, MOST_DRAWN)))),
      columns(gains.slice(0, MOST_CARDS).map((each) => improvementCard(each, replay))),
      foldedCard('Every matchup checked', `Gains are in points of score.${more}`, dataTable(heads, rows)),
    ],
    folded: gains.length === 0,
  };
}

function lessonsSection(lessons: readonly MatchupLessons[] = []): Section | false {
  if (lessons.length === 0) return false;
  const rows = lessons.slice(0, MOST_ROWS).map((matchup) => {
    const told = (['a', 'b'] as const).flatMap((side) => {
      const lesson = matchup.sides[side];
      return lesson ? words.lessonText(matchup[side], lesson) : [];
    });
    return [
      words.checkedName(matchup),
      estimateCell(matchup.before.score),
      estimateCell(matchup.after.score),
      html`<div style="min-width: 18em">${bullets(told)}</div>`,
    ];
  });
  const heads = [{ title: 'Matchup' }, ...figures('Before', 'After'), { title: 'What was learned' }];
  const more = rows.length < lessons.length ? ` These are the first ${MOST_ROWS}; --json has all.` : '';
  return {
    id: words.LESSONS_ANCHOR,
    title: 'What practice taught',
    intro: `The first side’s score in a matchup’s first battles, before and after practice. Intervals cover the dice of the battles, but not the luck of the practice: another seed shows that.${more}`,
    body: panel(dataTable(heads, rows)),
    folded: true,
  };
}

export function playSections({ playCheck, lessons }: PracticeResults, replay?: ReplayCommand): (Section | false)[] {
  return [checkSection(playCheck, replay), lessonsSection(lessons)];
}

export function playRangesText({ playCheck }: PracticeResults, width: number): string | false {
  const shown = ranged(playCheck);
  const rows = shown
    .slice(0, MOST_PRINTED)
    .map((matchup) => [words.checkedName(matchup), rounded(matchup.score), words.rangeText(matchup.playRange)]);
  const more = shown.length > rows.length ? ` These are the widest ${rows.length} of ${count(shown.length)}.` : '';
  const table = figureTable([{ title: 'Better play' }, ...figures('Score', 'Play range')], rows, width);
  return rows.length > 0 && `${table}\n\n${prose(MEANING + more, width)}`;
}
