/** What a sweep of battles measures at each point: metrics of matchups, builds or members, and the scenario's checks. */
import { Names } from '../../scenario/find-name.js';
import { Problems, refuse, atOption } from '../../scenario/input-error.js';
import { fromData } from '../../scenario/parse/tree.js';
import type { BattleCheck } from '../../scenario/resolve/checks.js';
import { readPair } from '../../scenario/resolve/matchups.js';
import type { Scenario } from '../../scenario/resolve/scenario.js';
import { inBothOrders } from '../../scenario/resolve/seats.js';
import { membersOf, type Setup } from '../../sim/battle.js';
import type { Tally } from '../../sim/tally.js';
import { expandCheck, expandChecks, hasMetric, judgeChecks, readBounded, type Expanded } from '../check/bounds.js';
import { isRate, listMetrics, needsDetail } from '../metrics.js';
import { playMatchups } from '../run/run.js';
import type { Session } from '../session.js';
import type { PointMeasurer } from './grid.js';
import type { PracticePlan } from './practice.js';
import type { Series } from './results.js';

export interface SweepRequest {
  metrics: string[];
  /** Each as "A vs B", and seen from A's side. */
  matchups: string[];
  /** Builds or teams, each against all that it meets. */
  builds: string[];
  member?: string;
}

export interface BattleSweep {
  series: Series[];
  /** Which of the scenario's checks are not judged, if any are not. */
  warning?: string;
  measureIn(session: Session): PointMeasurer;
  /** Absent for a campaign. */
  setupsOf?: PracticePlan['setupsOf'];
}

/** With more matchups than this and none chosen, each side is measured against the field. */
const MOST_MATCHUPS = 6;

export function findMetric({ ruleset }: Scenario, name: string, option: string): string {
  const known = new Names(listMetrics(ruleset.engine).map((metric) => metric.name));
  const hint = known.find(`${name}.mean`)
    ? `Write "${name}.mean", "${name}.median" or "${name}.p95".`
    : known.hint(name);
  return known.find(name) ?? refuse(atOption(option), `There is no metric "${name}".`, hint);
}

function findPlaying(names: string[], name: string, kind: string, option: string): string {
  const known = new Names(names);
  return known.find(name) ?? refuse(atOption(option), `No matchup has a ${kind} named "${name}".`, known.hint(name));
}

/** What is asked for, as checks without bounds: they name their subjects in the same ways. */
function questionsOf(scenario: Scenario, { metrics, matchups, builds, member }: SweepRequest): BattleCheck[] {
  const place = atOption('matchup');
  const sides = scenario.matchups.flatMap((setup) => setup.sides);
  const names = sides.map(({ name }) => name);
  const subjects: Pick<BattleCheck, 'over' | 'matchup' | 'build'>[] = builds.map((build) => ({
    over: 'build',
    build: findPlaying(names, build, 'side', 'build'),
  }));
  for (const text of builds.length > 0 ? [] : matchups) {
    const pair = readPair(fromData(text, place), new Names(scenario.sides.keys()), new Problems());
    if (pair) subjects.push({ over: 'matchup', matchup: [pair.a, pair.b] });
  }
  if (subjects.length === 0) subjects.push({ over: scenario.matchups.length > MOST_MATCHUPS ? 'build' : 'matchup' });

  if (member !== undefined && scenario.ruleset.engine.outcomesOnly) {
    const message = 'Members are not measured for a game that is one function.';
    refuse(atOption('member'), message, 'Use `build` or `matchup`.');
  }
  const event = metrics.find((metric) => metric.startsWith('events.'));
  if (member !== undefined && event) refuse(atOption('member'), `"${event}" is counted for a side, not a member.`);
  const members = membersOf(sides).map(({ name }) => name);
  const found = member === undefined ? undefined : findPlaying(members, member, 'member', 'member');
  const usual = found !== undefined ? 'faintRate' : subjects[0].over === 'build' ? 'score' : 'winRate';
  const bounds = (metrics.length > 0 ? metrics : [usual]).map((metric) => ({ metric, min: null, max: null, place }));
  return subjects.map((subject) => ({ ...subject, member: found, everyMember: false, bounds, place }));
}

function expand(questions: readonly BattleCheck[], scenario: Scenario): Expanded[] {
  const all = questions.flatMap((question) => expandCheck(question, scenario));
  const distinct = new Map(all.map((each) => [JSON.stringify([each.subject, each.metric]), each]));
  return [...distinct.values()].filter(({ metric }) => hasMetric(scenario.ruleset.engine, metric));
}

/** Plays the matchups asked of it, except those that the last point played just the same. */
function player(session: Session): (at: Scenario, setups: Setup[], detail: boolean, left: number) => Promise<Tally[]> {
  let last = { context: '', tallies: new Map<string, Tally>() };
  return async (scenario, setups, detail, left) => {
    const { ruleset, rules, field, maxRounds, seed, battles, precision } = scenario;
    const context = JSON.stringify([ruleset.id, rules, field, maxRounds, seed, battles, precision, detail]);
    const known = context === last.context ? last.tallies : new Map<string, Tally>();
    const keys = setups.map(({ sides }) => JSON.stringify(sides));
    const fresh = keys.flatMap((key, i) => (known.has(key) ? [] : [i]));
    if (precision === null) session.expect(fresh.length * battles * left);
    const arms = fresh.map((i) => [setups[i]]);
    const played = await playMatchups(session, scenario, arms, detail);
    fresh.forEach((i, at) => known.set(keys[i], played[at][0]));
    const tallies = keys.flatMap((key) => known.get(key) ?? []);
    last = { context, tallies: new Map(keys.map((key, i) => [key, tallies[i]])) };
    return tallies;
  };
}

export function planBattles(base: Scenario, request: SweepRequest): BattleSweep {
  const questions = questionsOf(base, request);
  const series = expand(questions, base).map(({ subject, metric }) => ({ subject, metric, rate: isRate(metric) }));
  if (series.length === 0) refuse(atOption('member'), `${request.member} is not on a side that \`build\` names.`);
  // An average over a few chosen opponents is not the one that the check is about.
  const judged = (scenario: Scenario): BattleCheck[] =>
    scenario.checks.battles.filter(
      (check) => (request.matchups.length === 0 || check.over === 'matchup') && expandCheck(check, scenario).length > 0,
    );
  const { battles, prices, campaigns } = base.checks;
  const unjudged = battles.length + prices.length + campaigns.length - judged(base).length;
  const what = 'those on prices, campaigns or matchups that it does not play';

  const measureIn = (session: Session): PointMeasurer => {
    const play = player(session);
    return async (point, left) => {
      const scenario = { ...point, checks: { ...point.checks, battles: judged(point) } };
      const asked = expand(questions, scenario);
      const all = [...asked, ...expandChecks(scenario)];
      const needed = [...new Set(all.flatMap(({ parts }) => parts.map(({ matchup }) => matchup)))];
      const orders = inBothOrders(scenario);
      const setups = needed.map((matchup) => orders[matchup]);
      const detail = all.some(({ metric }) => needsDetail(metric));
      const played = await play(scenario, setups, detail, left);
      const tallies: Tally[] = [];
      needed.forEach((matchup, i) => (tallies[matchup] = played[i]));
      return {
        battles: played.reduce((sum, tally) => sum + tally.battles, 0),
        figures: asked.map((each) => {
          const { value, low, high } = readBounded(scenario.ruleset.engine, each, tallies);
          return { subject: each.subject, metric: each.metric, value, low, high };
        }),
        checks: judgeChecks(scenario, tallies),
      };
    };
  };
  const warning = unjudged > 0 ? `This sweep leaves ${unjudged} of the checks unjudged: ${what}.` : undefined;
  const setupsOf = (scenario: Scenario, subject?: string): Setup[] => {
    const asked = expand(questions, scenario).filter((each) => subject === undefined || each.subject === subject);
    const needed = new Set(asked.flatMap(({ parts }) => parts.map(({ matchup }) => matchup)));
    return inBothOrders(scenario).filter((_, matchup) => needed.has(matchup));
  };
  return { series, warning, measureIn, setupsOf };
}
