/** The gate's results for a terminal, or for a test's message. */
import type { CheckResults } from '../analysis/check/results.js';
import { groupsOf, headline, remarks, sentence, summary, type Group, type Origins } from './check-words.js';
import { count } from './format.js';
import { wrap } from './terminal.js';

const MOST_UNSURE = 10;

/** A CI runner obeys a line that begins with `::`, and `##[` anywhere, so no name may put them there. */
const defused = (text: string): string => text.replace(/^(\s*):(?=:)/gm, '$1: ').replace(/##(?=(vso)?\[)/g, '## ');

export function checkText(results: CheckResults, options: Origins & { columns?: number } = {}): string {
  const { columns = 120, baseline } = options;
  const block = ({ title, status, rows, cause, command }: Group): string =>
    [
      wrap(title, columns, status === 'fail' ? 'FAIL  ' : 'INCONCLUSIVE  '),
      ...rows.map((row) => wrap(sentence(row), columns, '  - ')),
      ...(cause ? [wrap(cause, columns, '  ')] : []),
      ...(command && status === 'fail' ? [`  ${command}`] : []),
    ].join('\n');
  const unsure = groupsOf(results, 'inconclusive', options);
  const ending = [headline(results), summary(results)];
  if (results.updated && baseline !== undefined) ending.push(`Commit ${baseline} with the scenarios.`);
  else if (results.checks.some(({ kind, status }) => kind === 'drift' && status === 'fail')) {
    ending.push('If the change is meant, run this again with --update and commit the baseline.');
  }
  const parts = [
    ...groupsOf(results, 'fail', options).map(block),
    ...unsure.slice(0, MOST_UNSURE).map(block),
    unsure.length > MOST_UNSURE
      ? `${count(unsure.length - MOST_UNSURE)} more are inconclusive; the report lists them.`
      : '',
    ...[remarks(results), ending].map((lines) => lines.map((line) => wrap(line, columns)).join('\n')),
  ];
  return defused(parts.filter(Boolean).join('\n\n'));
}
