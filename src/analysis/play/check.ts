/** The play check: how far a score moves when each side in turn has practised against the other's tactics. */
import type { Setup } from '../../sim/battle.js';
import { SeededDice } from '../../sim/dice.js';
import { RunError } from '../../sim/errors.js';
import { matchupKey } from '../../sim/jobs.js';
import { Match } from '../../sim/match.js';
import { withPupil } from '../../sim/practice/practise.js';
import { pointsOf } from '../../sim/recorder.js';
import type { Tally } from '../../sim/tally.js';
import { rate, score } from '../../stats/intervals.js';
import { estimateOf } from '../../stats/jackknife.js';
import { differenceOfMeans } from '../../stats/paired.js';
import type { Estimate } from '../../stats/types.js';
import { sumsOf } from '../metrics.js';
import { outcomeName, tellBriefly, type Game } from '../replay/replay.js';
import type { Session } from '../session.js';
import { afford, battlesToMeasure, PRACTICE, thinksLong, type Costed } from './budget.js';
import { lessonResult } from './lessons.js';
import { hasGained, TELLING_PRACTICE } from './results.js';
import type { CheckedMatchup, PlayCheck, PlayCheckScope, PractisedSide } from './results.js';

/** A matchup that a command has played. */
export interface Candidate extends Costed {
  game: Game;
  where?: string;
  /** As the command measured it, and in how many battles. Without them the check's own battles give the score. */
  score?: Estimate;
  battles?: number;
}

export interface PlayPlan {
  scope: PlayCheckScope;
  /** What the findings rest on, the most important first. A group is of no use unless all of it is checked. */
  behind: readonly (readonly Candidate[])[];
  /** The rest, for `all`. */
  others?: readonly Candidate[];
  /** The command's own, as `Session.work` counts it. */
  work: number;
}

const SIDES = [0, 1] as const;
/** Lessons are large, so only those of so many matchups are held at once. */
const AT_ONCE = 64;
/** The battle to read is the shortest of the first few that were turned. */
const TURNED_SEEN = 5;
/** Stories are told for this many matchups. */
const MOST_TOLD = 200;

function turnedBattle(game: Game, arms: Setup[], side: 0 | 1, battles: number, told: boolean): PractisedSide['turned'] {
  const dice = new SeededDice(game.seed, matchupKey(arms[0]));
  const matches = arms.map((setup) => new Match(game.ruleset.engine, setup, dice));
  const found = [];
  for (let number = 0; number < battles && found.length < TURNED_SEEN; number++) {
    const [before, after] = matches.map((match) => {
      dice.start(number);
      match.play();
      return match.battle.outcome();
    });
    const swing = (pointsOf(after) - pointsOf(before)) * (side === 0 ? 1 : -1);
    if (swing > 0) found.push({ battle: number + 1, swing, before, after, rounds: matches[1].battle.round() });
  }
  const best = found.sort((x, y) => y.swing - x.swing || x.rounds - y.rounds).at(0);
  if (!best) return null;
  const { battle, before, after, rounds } = best;
  const story = told ? { story: tellBriefly(game, arms[1], battle) } : {};
  return { battle, outcome: outcomeName(after), before: outcomeName(before), rounds, ...story };
}

function gainOf({ ruleset }: Game, usual: Tally, practised: Tally, side: 0 | 1): Estimate {
  const [before, after] = [usual, practised].map((tally) => {
    const [sum, squares] = sumsOf(ruleset.engine, tally, 'score', { side });
    return [{ count: tally.battles, sum, squares }];
  });
  return estimateOf(differenceOfMeans(before, after, [practised.gapSquares / 4]));
}

/** `arms` are the matchup as it was played, and then with each side practised. */
function judge(candidate: Candidate, practice: number, arms: Setup[], tallies: Tally[], told: boolean): CheckedMatchup {
  const { game, setup, where } = candidate;
  const [usual] = tallies;
  const [a, b] = SIDES.map((side): PractisedSide => {
    const [arm, tally] = [arms[side + 1], tallies[side + 1]];
    const gain = gainOf(game, usual, tally, side);
    return {
      ...lessonResult(arm.sides[side].lesson ?? { battles: 0, habits: [] }),
      gain,
      timeoutRate: rate(tally.timeouts, tally.battles),
      turned: hasGained({ gain }) ? turnedBattle(game, [arms[0], arm], side, usual.battles, told) : null,
    };
  });
  const own = candidate.score ?? score(usual);
  const low = Math.max(0, own.value - Math.max(0, b.gain.value));
  const high = Math.min(1, own.value + Math.max(0, a.gain.value));
  return {
    a: setup.sides[0].name,
    b: setup.sides[1].name,
    ...(where !== undefined && { where }),
    practice,
    battles: usual.battles,
    score: own,
    timeoutRate: rate(usual.timeouts, usual.battles),
    playRange: practice >= TELLING_PRACTICE || hasGained(a) || hasGained(b) ? { low, high } : null,
    sides: { a, b },
  };
}

/** For candidates of one seed: each one's three arms, and their tallies. */
async function measure(session: Session, some: Candidate[], practice: number): Promise<[Setup[], Tally[]][]> {
  const { seed } = some[0].game;
  const asPlayed = await session.practise(
    some.map(({ setup }) => setup),
    seed,
  );
  const pupils = asPlayed.flatMap((setup) => SIDES.map((side) => withPupil(setup, side, practice)));
  const practised = await session.practise(pupils, seed, { remember: false });
  const contests = asPlayed.map((setup, i) => {
    const most = thinksLong(setup) ? (some[i].battles ?? Infinity) : Infinity;
    const arms = [setup, ...practised.slice(2 * i, 2 * i + 2)];
    return { key: matchupKey(setup), arms, from: 0, to: Math.min(most, battlesToMeasure(practice)) };
  });
  return (await session.play(contests, seed, false)).map((tallies, i) => [contests[i].arms, tallies]);
}

/** Nothing for games that are one function. A matchup that is in several groups must be the same object in each. */
export async function checkPlay(session: Session, plan: PlayPlan): Promise<{ playCheck?: PlayCheck }> {
  const { scope, others = [], work } = plan;
  const decides = ({ game }: Candidate): boolean => !game.ruleset.engine.outcomesOnly;
  const behind = plan.behind.map((group) => group.filter(decides)).filter((group) => group.length > 0);
  const wanted = new Set(behind.flat());
  const every = [...new Set([...wanted, ...others.filter(decides)])];
  if (every.length === 0) return {};
  const { chosen, practice } =
    scope === 'all' ? { chosen: every, practice: PRACTICE.full } : afford(scope === 'none' ? [] : behind, work);

  const checked = new Map<Candidate, CheckedMatchup>();
  const result = (): PlayCheck => ({
    scope,
    matchups: chosen.flatMap((each) => checked.get(each) ?? []),
    unchecked: [...wanted].filter((each) => !checked.get(each)?.playRange).length,
  });
  try {
    for (const seed of new Set(chosen.map(({ game }) => game.seed))) {
      const due = chosen.filter(({ game }) => game.seed === seed);
      while (due.length > 0) {
        const some = due.splice(0, AT_ONCE);
        // Practice adds its own battles to the total as it starts.
        session.expect(3 * battlesToMeasure(practice) * some.length + 2 * practice * due.length, 'Checking the play');
        (await measure(session, some, practice)).forEach(([arms, tallies], i) =>
          checked.set(some[i], judge(some[i], practice, arms, tallies, checked.size < MOST_TOLD)),
        );
      }
    }
  } catch (error) {
    // Practice takes actions that the tactics never do, and a plug-in's fault there must not cost the run.
    if (!(error instanceof RunError && chosen.some(({ game }) => game.ruleset.plugin))) throw error;
    return { playCheck: { ...result(), failure: error.message } };
  }
  return { playCheck: result() };
}

/** The first few of each list, then the next few of each, so that one long list does not crowd out the rest. */
export function inTurns<Item>(lists: readonly (readonly Item[])[], atATime: number): Item[] {
  return lists
    .flatMap((items) => items.map((item, at) => ({ item, turn: Math.floor(at / atATime) })))
    .sort((x, y) => x.turn - y.turn)
    .map(({ item }) => item);
}
