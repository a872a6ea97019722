/** The gate's results as workflow commands for GitHub Actions, one a line. */
import type { CheckResults } from '../../analysis/check/results.js';
import { optionAt, type Place } from '../../scenario/input-error.js';
import { counted, list } from '../kit/format.js';
import { plain } from '../kit/terminal.js';
import { originsOf, type Origins } from './commands.js';
import { reviewOf, type Cause, type SubjectChecks, type Review } from './review.js';
import { headline, remarks, sentence } from './words.js';

/** GitHub shows ten errors and ten warnings for a step, and drops the rest without a word. */
const MOST_ANNOTATIONS = 10;
/** Of the builds and the bounds in one annotation. */
const MOST_LINES = 10;

interface Annotation {
  level: 'error' | 'warning' | 'notice';
  title: string;
  lines: (string | undefined)[];
  place?: Place;
}

const sentences = ({ title, rows }: SubjectChecks): string[] => rows.map((row) => `${title}, ${sentence(row)}`);

/** One for each changed line, with all that its changes can bear on. */
function onChangedLines({ causes, next }: Review): Annotation[] {
  const byLine = new Map<string, Cause[]>();
  for (const cause of causes) {
    const key = `${cause.place?.line} ${cause.place?.file}`;
    byLine.set(key, [...(byLine.get(key) ?? []), cause]);
  }
  return [...byLine.values()].map((same) => {
    const moved = [...new Set(same.flatMap((cause) => cause.moved))];
    const broken = [...new Set(same.flatMap((cause) => cause.broken))];
    const effects = [...moved.map(({ text }) => text), ...broken.flatMap(sentences)];
    const titles = [...moved.map(({ title }) => title), ...broken.map(({ title }) => `${title} is out of bounds`)];
    const changed = list(
      same.map(({ text }) => text),
      MOST_LINES,
    );
    const lines = [
      `Changed since the baseline: ${changed}.`,
      ...effects.slice(0, MOST_LINES),
      effects.length > MOST_LINES ? `And ${effects.length - MOST_LINES} more.` : undefined,
      (moved[0] ?? broken[0])?.command,
      ...(moved.length > 0 ? [next?.text, next?.command] : []),
    ];
    return { level: 'error', title: list(titles, 2) || 'The balance has moved', lines, place: same[0].place };
  });
}

function annotationsOf(results: CheckResults, review: Review): Annotation[] {
  const { causes, aboutCauses, moved, broken, inconclusive, undecided, next } = review;
  const explained = new Set(causes.flatMap((cause) => cause.moved));
  const ofGroup = (level: Annotation['level'], label: string, group: SubjectChecks): Annotation => ({
    level,
    title: `${label}: ${group.title}`,
    lines: [...sentences(group), group.rows[0].status === 'fail' ? group.command : undefined],
    place: group.place,
  });
  const errors = [
    ...onChangedLines(review),
    ...moved
      .filter((line) => !explained.has(line))
      .map(({ title, text, command, place }): Annotation => ({
        level: 'error',
        title,
        lines: [text, command, next?.text, next?.command],
        place,
      })),
    ...broken.map((group) => ofGroup('error', 'Out of bounds', group)),
  ];
  // What is known of the cause goes in the first, which is never cut.
  errors[0]?.lines.push(...aboutCauses);
  const notes = [undecided, ...remarks(results)].filter(Boolean);
  return [
    ...errors,
    ...inconclusive.map((group) => ofGroup(results.strict ? 'error' : 'warning', 'Inconclusive', group)),
    ...(notes.length > 0 ? [{ level: 'notice' as const, title: 'Not checked', lines: notes }] : []),
  ];
}

/** `inRepository` gives a file's path from the root of the repository, which is how GitHub finds its line. */
export function checkAnnotations(
  results: CheckResults,
  origins: Origins = {},
  inRepository = (file: string): string => file,
): string {
  const all = annotationsOf(results, reviewOf(results, originsOf(results, origins)));
  if (all.length > MOST_ANNOTATIONS) {
    const more = counted(all.length - MOST_ANNOTATIONS + 1, 'more annotation');
    const lines = [`${more} would not fit in the ten that GitHub shows. See the summary and the report.`];
    all.splice(MOST_ANNOTATIONS - 1, Infinity, { level: 'notice', title: headline(results), lines });
  }
  const data = (text: string): string => plain(text).replaceAll('%', '%25');
  const property = (text: string): string => data(text).replace(/[:,]/g, encodeURIComponent);
  const command = ({ level, title, lines, place }: Annotation): string => {
    const inFile = place && optionAt(place) === undefined;
    const properties = [
      ...(inFile ? [`file=${property(inRepository(place.file))}`] : []),
      ...(inFile && place.line !== undefined ? [`line=${place.line}`] : []),
      `title=${property(title)}`,
    ];
    return `::${level} ${properties.join(',')}::${lines.flatMap((line) => (line ? data(line) : [])).join('%0A')}\n`;
  };
  return all.map(command).join('');
}
