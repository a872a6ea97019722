import type { Scenario } from '../../scenario/resolve/scenario.js';
import { inBothOrders, ONE_ORDER } from '../../scenario/resolve/seats.js';
import type { Setup } from '../../sim/battle.js';
import { RunError } from '../../sim/errors.js';
import { matchupKey } from '../../sim/jobs.js';
import { mergeTallies, type Tally } from '../../sim/tally.js';
import { meanScore } from '../../stats/intervals.js';
import { firstLook, nextLook, trialsNeeded } from '../../stats/precision.js';
import { provenanceOf } from '../provenance.js';
import { tell } from '../replay/replay.js';
import type { Session } from '../session.js';
import { climbLadder } from './ladder.js';
import { matchupResult } from './matchup-result.js';
import { rank, summariseBuilds } from './ranking.js';
import type { Example, MatchupResult, RunResults } from './results.js';

/** Stories are told for runs of up to this many matchups, and up to this many lines of each. */
const MOST_TOLD = 200;
const LONGEST_STORY = 150;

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
  const { story } = tell(scenario, setup, example.battle);
  const omitted = story.length - LONGEST_STORY;
  if (omitted > 0)
    story.splice(LONGEST_STORY - 10, omitted, { kind: 'text', text: `(${omitted} lines are left out here.)` });
  return { ...example, story };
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
  const matchups = scenario.matchups.map((setup, i) => {
    const result = matchupResult(engine, setup, tallies[i][0]);
    if (scenario.matchups.length > MOST_TOLD) return result;
    const { typical, upset } = result.examples;
    return {
      ...result,
      examples: { typical: withStory(scenario, setup, typical), upset: upset && withStory(scenario, setup, upset) },
    };
  });
  const builds = summariseBuilds(scenario);
  const { reversed, warning } = await playReversed(session, scenario);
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
  };
}

export async function runIn(session: Session, scenario: Scenario, { ladder = false } = {}): Promise<RunResults> {
  const results = await resultsOf(session, scenario);
  if (!ladder) return results;
  const battles = results.matchups.reduce((most, each) => Math.max(most, each.battles), 1);
  const climbed = await climbLadder(session, results.seats ? scenario : { ...scenario, reversed: null }, battles);
  return { ...results, ladder: climbed };
}
