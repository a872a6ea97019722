/** What practice showed, in plain words: the play check, and the lessons of `learned` sides. */
import { hasGained, TELLING_PRACTICE } from '../../analysis/play/results.js';
import type * as Play from '../../analysis/play/results.js';
import type { Habit } from '../../sim/battle.js';
import type { Estimate } from '../../stats/types.js';
import { finding, stated, type Finding } from './findings.js';
import { capped, count, counted, percent, rounded, roundedUp, withInterval } from './format.js';

/** A smaller gain is of no interest, however sure. */
const NOTABLE = 0.02;
/** A rise in the share of timeouts that is a way of playing, and no accident. */
const WAITING = 0.2;
const MOST_TOLD = 4;

export const PLAY_ANCHOR = 'play';
export const LESSONS_ANCHOR = 'lessons';

/** A checked matchup from the side that has practised. */
export interface Improvement extends Play.PractisedSide {
  matchup: Play.CheckedMatchup;
  side: 'a' | 'b';
  name: string;
  foe: string;
  /** Its own score, before and after. */
  from: number;
  to: number;
}

export const whereText = ({ where }: Play.NamedMatchup): string => (where === undefined ? '' : ` (${where})`);
export const checkedName = (matchup: Play.NamedMatchup): string => `${matchup.a} vs ${matchup.b}${whereText(matchup)}`;

export function rangeText({ low, high }: Play.PlayRange): string {
  const [from, to] = [percent(low), percent(high)];
  return from === to ? to : `${from.slice(0, -1)}–${to}`;
}

export function improvementOf(matchup: Play.CheckedMatchup, side: 'a' | 'b'): Improvement {
  const own = matchup.sides[side];
  const from = side === 'a' ? matchup.score.value : 1 - matchup.score.value;
  const [name, foe] = side === 'a' ? [matchup.a, matchup.b] : [matchup.b, matchup.a];
  return { ...own, matchup, side, name, foe, from, to: Math.min(1, from + Math.max(0, own.gain.value)) };
}

/** What a side gains by practice, where that is beyond chance. */
export const sureGain = (side: Play.PractisedSide | undefined): number =>
  side && hasGained(side) ? side.gain.value : 0;

/** Those that are worth telling, the largest first. */
export function improvements(check: Play.PlayCheck | undefined): Improvement[] {
  return (check?.matchups ?? [])
    .flatMap((matchup) => [improvementOf(matchup, 'a'), improvementOf(matchup, 'b')])
    .filter((each) => sureGain(each) >= NOTABLE)
    .sort((x, y) => y.gain.value - x.gain.value);
}

export function habitText({ member, does, instead, perBattle }: Habit): string {
  const times = Number(perBattle.toFixed(1));
  const often =
    perBattle >= 0.95
      ? `${times === 1 ? 'once' : `${times} times`} a battle`
      : `${perBattle > 2 / 3 ? 'nearly once a battle' : `once in ${counted(Math.round(1 / perBattle), 'battle')}`}`;
  const choice =
    does === instead ? `“${does}” in another way than greedy does` : `“${does}” where greedy chooses “${instead}”`;
  return `${member} chooses ${choice}, ${often}.`;
}

/** What a side that has gained does differently. With no habit of its own, it gained by playing `greedy` at all. */
export function habitsText({ name, habits }: Pick<Improvement, 'name' | 'habits'>): string[] {
  return habits.length > 0 ? habits.map(habitText) : [`${name} simply plays as greedy does.`];
}

export function improvementText({ name, foe, from, to, matchup }: Improvement): string {
  return `Practice takes ${name} from ${percent(from, [to])} to ${percent(to, [from])} against ${foe}${whereText(matchup)}.`;
}

/** A finding that better play would overturn, no longer stated as a fact. `why` says what would happen instead. */
export function dependingOnPlay<Told extends Finding>(told: Told, why: string): Told {
  return {
    ...told,
    tone: 'caution',
    label: 'Depends on play',
    headline: `${told.headline.replace(/\.$/, '')}, but that depends on play.`,
    advice: [why, told.advice].filter(Boolean).join(' '),
  };
}

function rangeFindings(check: Play.PlayCheck): Finding[] {
  const checked = check.matchups.filter(({ playRange }) => playRange);
  if (checked.length === 0) return [];
  const gains = improvements(check);
  const { practice } = checked[0];
  const link = { text: 'See what better play does', anchor: PLAY_ANCHOR };
  const how = `In ${counted(checked.length, 'matchup')}, each side in turn practised for ${counted(practice, 'battle')} against the other’s tactics. Longer practice may find more.`;
  const short = practice < TELLING_PRACTICE && 'The practice was short, so the other side may have as much to gain.';
  if (gains.length === 0) {
    const most = Math.max(...checked.flatMap(({ sides }) => [sides.a.gain.high, sides.b.gain.high]), 0.005);
    const where = checked.length === 1 ? checkedName(checked[0]) : `the ${count(checked.length)} matchups checked`;
    const headline = `Practice found little or nothing to gain in ${where}.`;
    return [
      finding('good', 'Play', headline, [`No gain is over ${roundedUp(100 * most)} points.`, how, short], { link }),
    ];
  }
  const [best, ...rest] = gains;
  const gained = (each: Improvement): string => `a gain of ${withInterval(each.gain, 'points')} points`;
  const details = [
    `That is ${gained(best)}.`,
    ...capped(
      rest.map((each) => `${improvementText(each).slice(0, -1)}, ${gained(each)}.`),
      MOST_TOLD,
    ),
    how,
    short,
  ];
  return [finding('caution', 'Better play', improvementText(best), details, { advice: habitsText(best)[0], link })];
}

function uncheckedFindings({ scope, unchecked, matchups, failure }: Play.PlayCheck, headlines: string[]): Finding[] {
  if (unchecked === 0 && failure === undefined) return [];
  const some = matchups.some(({ playRange }) => playRange);
  const headline = some
    ? `Better play was not checked in ${counted(unchecked, 'more matchup')} behind these findings.`
    : 'Whether better play would change these findings was not checked.';
  if (failure !== undefined)
    return [finding('caution', 'Not checked', headline, [], { advice: `The game failed in practice. ${failure}` })];
  const details = [
    scope === 'findings' &&
      'The check adds at most half to the work of a command, and leaves out sides that search. More battles give it more room.',
    ...capped(some ? headlines.map((each) => `Not checked in full: ${each}`) : [], MOST_TOLD),
  ];
  return [
    finding('note', 'Not checked', headline, details, { advice: '--play-check all checks it, but takes longer.' }),
  ];
}

/** The share of timeouts before and after practice, with what the players do. */
type Wait = { matchup: Play.NamedMatchup; before: Estimate; after: Estimate; habit?: Habit; anchor: string };

/** Where timeouts rise greatly with practice, the rules pay a side for never finishing. */
function waitingFindings({ playCheck, lessons = [] }: Play.PracticeResults): Finding[] {
  const waits = [
    ...improvements(playCheck).map(({ matchup, timeoutRate: after, habits }): Wait => {
      return { matchup, before: matchup.timeoutRate, after, habit: habits.at(0), anchor: PLAY_ANCHOR };
    }),
    ...lessons.map((matchup): Wait => {
      return { matchup, before: matchup.before.timeoutRate, after: matchup.after.timeoutRate, anchor: LESSONS_ANCHOR };
    }),
  ]
    .filter(({ before, after }) => after.low - before.high > WAITING)
    .sort((x, y) => y.after.value - x.after.value);
  if (waits.length === 0) return [];
  const [{ matchup, after, anchor }] = waits;
  const said = stated`The rules reward waiting: after practice, ${rounded(after)} of the battles of ${checkedName(matchup)} time out.`;
  const details = waits.map(
    (each) =>
      `${checkedName(each.matchup)}: timeouts rise from ${withInterval(each.before)} to ${withInterval(each.after)}.${each.habit ? ` ${habitText(each.habit)}` : ''}`,
  );
  const advice = 'A timeout counts as half a win, so a side that expects to lose does best never to finish.';
  const link = { text: 'See what the players do', anchor };
  return [finding('problem', 'Waiting pays', said, capped(details, MOST_TOLD), { advice, link })];
}

export function lessonText(name: string, { kept, habits }: Play.LessonResult): string[] {
  return kept && habits.length > 0
    ? habits.map(habitText)
    : [`${name} found nothing that beats greedy, and plays that.`];
}

function lessonFindings(lessons: readonly Play.MatchupLessons[]): Finding[] {
  if (lessons.length === 0) return [];
  const swing = ({ before, after }: Play.MatchupLessons): number => Math.abs(after.score.value - before.score.value);
  const all = lessons
    .toSorted((x, y) => swing(y) - swing(x))
    .flatMap((matchup) =>
      (['a', 'b'] as const).flatMap((side) => {
        const lesson = matchup.sides[side];
        return lesson ? [{ ...lesson, name: matchup[side], matchup }] : [];
      }),
    );
  const kept = all.filter((each) => each.kept);
  const link = { text: 'See what each side learned', anchor: LESSONS_ANCHOR };
  if (kept.length === 0) {
    const detail = 'A lesson is kept only if it wins on fresh dice. Longer practice may find more.';
    return [
      finding('note', 'Practice', 'Nothing that was learned beat greedy, so greedy was played.', [detail], { link }),
    ];
  }
  const headline =
    all.length === 1
      ? `${kept[0].name} learned to play better than greedy.`
      : `${count(kept.length)} of the ${count(all.length)} sides that practised a matchup kept what they learned.`;
  const told = all.map((each) => `${checkedName(each.matchup)}: ${lessonText(each.name, each)[0]}`);
  const advice = lessonText(kept[0].name, kept[0])[0];
  return [finding('note', 'Practice', headline, all.length > 1 ? capped(told, MOST_TOLD) : [], { advice, link })];
}

/** `unchecked` are the headlines that rest on a matchup without a play range, where the command can tell. */
export function playFindings(results: Play.PracticeResults, unchecked: string[] = []): Finding[] {
  const { playCheck, lessons = [] } = results;
  return [
    ...waitingFindings(results),
    ...lessonFindings(lessons),
    ...(playCheck ? [...rangeFindings(playCheck), ...uncheckedFindings(playCheck, unchecked)] : []),
  ];
}
