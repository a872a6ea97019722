/** The gate's results for a terminal, or for a test's message. */
import type { CheckResults } from '../../analysis/check/results.js';
import { count } from '../kit/format.js';
import { wrap } from '../kit/terminal.js';
import { figureTable } from '../kit/text.js';
import { originsOf, type Origins } from './commands.js';
import { driftCommands, reviewOf, type SubjectChecks } from './review.js';
import { driftTable, headline, remarks, sentence, summary, nowOf } from './words.js';

const MOST_LISTED = 10;
const MOST_REPLAYS = 3;

/** A CI runner obeys a line that begins with `::`, and `##[` anywhere, so no name may put them there. */
const defused = (text: string): string => text.replace(/^(\s*):(?=:)/gm, '$1: ').replace(/##(?=(vso)?\[)/g, '## ');

const rest = (all: readonly unknown[]): string[] =>
  all.length > MOST_LISTED ? [`  And ${count(all.length - MOST_LISTED)} more, which the report lists.`] : [];

export function checkText(results: CheckResults, options: Origins & { columns?: number } = {}): string {
  const { columns = 120 } = options;
  const origins = originsOf(results, options);
  const review = reviewOf(results, origins);
  const { causes, aboutCauses, moved, drifted, broken, inconclusive, undecided, saving, next } = review;
  const prose = (...lines: (string | undefined)[]): string[] =>
    lines.flatMap((line) => (line ? wrap(line, columns) : []));
  const item = (text: string): string => wrap(text, columns, '  - ');
  const listed = <Item>(title: string, all: readonly Item[], lines: (each: Item) => string[]): string[] =>
    all.length > 0 ? [title, ...all.slice(0, MOST_LISTED).flatMap(lines), ...rest(all)] : [];
  const sentences = ({ title, rows }: SubjectChecks): string[] =>
    rows.map((row) => item(`${title}, ${sentence(row, true)}`));

  const table = figureTable(
    ...driftTable(drifted.slice(0, MOST_LISTED), (row) => nowOf(row) ?? 'not measured'),
    columns - 2,
  );
  const replays = driftCommands(review).slice(0, MOST_REPLAYS);
  const commit = results.updated && origins.baseline !== undefined && `Commit ${origins.baseline} with the scenarios.`;
  const parts = [
    prose(headline(results)),
    listed('Changed since the baseline:', causes, ({ text, where }) => [item(where ? `${text} (${where})` : text)]),
    prose(...aboutCauses),
    moved.length > 0 ? ['Builds that moved:', ...moved.map(({ text }) => item(text))] : [],
    drifted.length > 0 ? ['Matchups that drifted:', table.replace(/^/gm, '  '), ...rest(drifted)] : [],
    listed('To see it happen:', replays, (command) => [`  ${command}`]),
    listed('Out of bounds:', broken, (group) => [
      ...sentences(group),
      ...(group.command ? [`    ${group.command}`] : []),
    ]),
    listed('Inconclusive:', inconclusive, sentences),
    prose(saving, undecided, ...remarks(results)),
    [...prose(summary(results), commit || next?.text), ...(next?.command ? [`  ${next.command}`] : [])],
  ];
  return defused(parts.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n'));
}
