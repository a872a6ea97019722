import { sum } from 'simple-statistics';
import type { Scenario } from '../../scenario/resolve/scenario.js';
import { inBothOrders, ONE_ORDER } from '../../scenario/resolve/seats.js';
import type { Setup } from '../../sim/battle.js';
import { RunError } from '../../sim/errors.js';
import { matchupKey } from '../../sim/jobs.js';
import { mergeTallies, type Tally } from '../../sim/tally.js';
import { meanScore } from '../../stats/intervals.js';
import { firstLook, nextLook, trialsNeeded } from '../../stats/precision.js';
import { checkPlay, type Candidate } from '../play/check.js';
import { lessonsOf } from '../play/lessons.js';
import type { PlayCheckScope } from '../play/results.js';
import { provenanceOf } from '../provenance.js';
import { tellBriefly } from '../replay/replay.js';
import type { Session } from '../session.js';
import { climbLadder } from './ladder.js';
import { matchupResult } from './matchup-result.js';
import { rank, summariseBuilds } from './ranking.js';
import type { Example, MatchupResult, RunResults } from './results.js';
import { stallOf } from './stall.js';

/** Stories are told for runs of up to this many matchups. */
const MOST_TOLD = 200;
/** The matchups, those that time out most first, whose stalls are looked into. */
const MOST_STALLS = 20;

/** Plays each matchup under each of its arms, for the scenario's `battles` or until the first arm meets its `precision`. */
export async function playMatchups(
  session: Session,
  { seed, battles, precision }: Pick<Scenario, 'seed' | 'battles' | 'precision'>,
  matchups: readonly (readonly Setup[])[],
  detail = true,
): Promise<Tally[][]> {
  const tallies: Tally[][] = [];
  const to = precision === null ? battles : firstLook(precision);
  let wave = matchups.map((arms, index) => ({ index, key: matchupKey(arms[0]), arms, from: 0, to }));
  while (wave.length > 0) {
    const played = await session.play(wave, seed, detail);
    wave.forEach(({ index, from }, i) => {
      tallies[index] = from === 0 ? played[i] : tallies[index].map((tally, arm) => mergeTallies(tally, played[i][arm]));
    });
    if (precision === null) break;
    wave = wave
      .map((contest) => ({
        ...contest,
        from: contest.to,
        to: nextLook(tallies[contest.index][0].wins, contest.to, precision),
      }))
      .filter(({ from, to }) => to > from);
    const toCome = wave.map(
      ({ index, from, arms }) => (trialsNeeded(tallies[index][0].wins, from, precision) - from) * arms.length,
    );
    session.expect(toCome.reduce((sum, count) => sum + count, 0));
  }
  return tallies;
}

function withStory(scenario: Scenario, setup: Setup, example: Example): Example {
  return { ...example, story: tellBriefly(scenario, setup, example.battle) };
}

/** A game whose sides have roles of their own may throw when they change places, which must not cost the run. */
async function playReversed(
  session: Session,
  scenario: Scenario,
): Promise<{ reversed?: MatchupResult[]; warning?: string }> {
  const { reversed, ruleset } = scenario;
  if (reversed === null) return {};
  try {
    const tallies = await playMatchups(
      session,
      scenario,
      reversed.map((setup) => [setup]),
    );
    return { reversed: reversed.map((setup, i) => matchupResult(ruleset.engine, setup, tallies[i][0])) };
  } catch (error) {
    if (!(error instanceof RunError && ruleset.plugin)) throw error;
    return { warning: `The sides could not change places. ${error.message} ${ONE_ORDER}` };
  }
}

async function resultsOf(session: Session, scenario: Scenario): Promise<RunResults> {
  const { engine } = scenario.ruleset;
  if (scenario.precision === null) session.expect(scenario.battles * inBothOrders(scenario).length);
  const tallies = await playMatchups(
    session,
    scenario,
    scenario.matchups.map((setup) => [setup]),
  );
  const practised = await session.practise(scenario.matchups, scenario.seed);
  const matchups = practised.map((setup, i) => {
    const result = matchupResult(engine, setup, tallies[i][0]);
    if (scenario.matchups.length > MOST_TOLD) return result;
    const { typical, upset } = result.examples;
    return {
      ...result,
      examples: { typical: withStory(scenario, setup, typical), upset: upset && withStory(scenario, setup, upset) },
    };
  });
  const stalling = [...matchups.keys()].sort((a, b) => matchups[b].timeoutRate.value - matchups[a].timeoutRate.value);
  for (const i of stalling.slice(0, MOST_STALLS)) {
    const stall = stallOf(scenario, practised[i], tallies[i][0]);
    if (stall) matchups[i].stall = stall;
  }
  const builds = summariseBuilds(scenario);
  const { reversed, warning } = await playReversed(session, scenario);
  const lessons = await lessonsOf(session, reversed ? inBothOrders(scenario) : scenario.matchups, scenario.seed);
  const provenance = provenanceOf(scenario);
  return {
    ...provenance,
    warnings: [...provenance.warnings, ...(warning ? [warning] : [])],
    command: 'run',
    maxRounds: scenario.maxRounds,
    eventKinds: [...engine.events],
    builds,
    ranking: rank(scenario, builds, matchups, reversed),
    matchups,
    ...(reversed && { seats: { firstSideScore: meanScore([...matchups, ...reversed]), reversed } }),
    ...(lessons.length > 0 && { lessons }),
  };
}

export interface RunRequest {
  ladder?: boolean;
  playCheck?: {
    scope: PlayCheckScope;
    /** The matchups that the findings rest on, the most important first, each with its other order if that matters. */
    behind(results: RunResults): MatchupResult[][];
  };
}

async function withPlayRanges(
  session: Session,
  scenario: Scenario,
  results: RunResults,
  { scope, behind, work }: Required<RunRequest>['playCheck'] & { work: number },
): Promise<RunResults> {
  const [played, setups] = [[...results.matchups, ...(results.seats?.reversed ?? [])], inBothOrders(scenario)];
  // A plug-in need not tell of its turns.
  const lengthOf = ({ turns, battles, rounds }: MatchupResult): number => (turns ? turns / battles : rounds.mean) + 1;
  const usual = sum(played.map((each) => lengthOf(each) * each.battles)) / sum(played.map(({ battles }) => battles));
  const candidates = new Map(
    played.map((each, i): [MatchupResult, Candidate] => [
      each,
      { game: scenario, setup: setups[i], score: each.score, battles: each.battles, length: lengthOf(each) / usual },
    ]),
  );
  const groups = behind(results).map((group) => group.flatMap((each) => candidates.get(each) ?? []));
  const checked = await checkPlay(session, { scope, behind: groups, others: [...candidates.values()], work });
  const ranges = new Map(checked.playCheck?.matchups.map(({ a, b, playRange }) => [JSON.stringify([a, b]), playRange]));
  for (const each of played) each.playRange = ranges.get(JSON.stringify([each.a, each.b])) ?? null;
  return { ...results, ...checked };
}

export async function runIn(session: Session, scenario: Scenario, request: RunRequest = {}): Promise<RunResults> {
  const { ladder, playCheck } = request;
  const results = await resultsOf(session, scenario);
  const { work } = session;
  if (ladder) {
    const battles = results.matchups.reduce((most, each) => Math.max(most, each.battles), 1);
    results.ladder = await climbLadder(session, results.seats ? scenario : { ...scenario, reversed: null }, battles);
  }
  return playCheck ? withPlayRanges(session, scenario, results, { ...playCheck, work }) : results;
}
