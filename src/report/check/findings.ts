/** What the gate's report opens with: the outcome, its cause, and who moved. */
import type { CheckResults } from '../../analysis/check/results.js';
import { finding, type Finding } from '../kit/findings.js';
import { capped, list } from '../kit/format.js';
import type { Review, SubjectChecks } from './review.js';
import * as words from './words.js';

const MOST_LISTED = 10;
const MOST_NAMED = 2;
const MOST_MOVED = 4;
const OUTCOMES = {
  fail: ['problem', 'Failed'],
  inconclusive: ['caution', 'Unclear'],
  pass: ['good', 'Passed'],
} as const;

export function checkFindings(results: CheckResults, review: Review): Finding[] {
  const { causes, aboutCauses, moved, drifted, broken, inconclusive, undecided, next } = review;
  const [tone, label] = results.updated ? (['note', 'Recorded'] as const) : OUTCOMES[results.status];
  const sentences = (groups: SubjectChecks[]): string[] =>
    capped(
      groups.flatMap(({ title, rows }) => rows.map((row) => `${title}, ${words.sentence(row)}`)),
      MOST_LISTED,
    );
  const link = results.status === 'fail' ? { text: 'Figures and replays', anchor: 'unpassed' } : undefined;
  const others = moved.slice(MOST_MOVED).map(({ text }) => text);
  const details = [...sentences(moved.length > 0 ? [] : drifted), ...sentences(broken), ...others];
  const changed = causes.map(({ text }) => text);
  const cause =
    changed.length > 0
      ? `Changed since the baseline: ${list(changed, MOST_NAMED)}.`
      : 'No change to a rule or sheet can bear on what failed.';
  const about = [...(changed.length > MOST_NAMED ? capped(changed, MOST_LISTED) : []), ...aboutCauses];
  return [
    finding(tone, label, words.headline(results), [...details, ...words.remarks(results), next?.text], { link }),
    changed.length + about.length > 0 && finding('note', 'Cause', cause, about),
    ...moved.slice(0, MOST_MOVED).map(({ statement, against }) => finding('caution', 'Moved', statement, [against])),
    inconclusive.length > 0 &&
      finding('caution', 'Unclear', 'The battles did not settle some checks.', sentences(inconclusive)),
    undecided !== undefined && finding('caution', 'Undecided', 'Close calls were not played out.', [undecided]),
  ].filter((each) => each !== false);
}
