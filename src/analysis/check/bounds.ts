/** A scenario's `checks`, spelt out for each matchup, build and member that they are about. */
import type { BattleCheck, Bound } from '../../scenario/resolve/checks.js';
import { isMeasured, METRICS } from '../../scenario/resolve/metric-names.js';
import type { Scenario } from '../../scenario/resolve/scenario.js';
import { inBothOrders } from '../../scenario/resolve/seats.js';
import { membersOf, type Engine, type Setup } from '../../sim/battle.js';
import type { Tally } from '../../sim/tally.js';
import type { Estimate } from '../../stats/types.js';
import { readAverage, type Reading, type Viewpoint } from '../metrics.js';

export type CheckStatus = 'pass' | 'fail' | 'inconclusive';

export interface BoundSubject {
  /** "A vs B", "A" for its average over opponents, "Spike in Party vs Boss". */
  subject: string;
  /** The matchups that it is read from, by their places in `inBothOrders`. */
  parts: { matchup: number; view: Viewpoint }[];
}

export type Expanded = BoundSubject & Bound;

/** What every kind of check tells. */
export interface Judgement {
  subject: string;
  metric: string;
  /** What is allowed: the bounds, or a recorded figure give or take its tolerance. Null is no limit. */
  min: number | null;
  max: number | null;
  status: CheckStatus;
}

export type Judged = Judgement & Estimate;

export const versus = ({ sides }: Setup): string => `${sides[0].name} vs ${sides[1].name}`;

/** The members of one side that a check is about, by name. */
function membersIn(check: BattleCheck, { sides }: Setup, side: 0 | 1): [string, Viewpoint][] {
  const first = side === 0 ? 0 : membersOf([sides[0]]).length;
  return membersOf([sides[side]]).flatMap(({ name }, at): [string, Viewpoint][] =>
    check.everyMember || name === check.member ? [[name, { side, seat: first + at }]] : [],
  );
}

const aboutMembers = (check: BattleCheck): boolean => check.everyMember || check.member !== undefined;

function ofMatchups(check: BattleCheck, matchups: readonly Setup[]): BoundSubject[] {
  const named = check.matchup;
  const meets = ({ sides }: Setup, own: number): boolean =>
    !named || (sides[own].name === named[0] && sides[1 - own].name === named[1]);
  const own = matchups.some((setup) => meets(setup, 0)) ? 0 : 1;
  return matchups.flatMap((setup, matchup): BoundSubject[] => {
    if (!meets(setup, own)) return [];
    const title = named ? named.join(' vs ') : versus(setup);
    if (!aboutMembers(check)) return [{ subject: title, parts: [{ matchup, view: { side: own } }] }];
    const members = [...membersIn(check, setup, own), ...membersIn(check, setup, own === 0 ? 1 : 0)];
    return members.map(([name, view]) => {
      const twin = members.filter(([other]) => other === name).length > 1;
      const which = twin ? ` (side ${view.side === own ? 'a' : 'b'})` : '';
      return { subject: `${name}${which} in ${title}`, parts: [{ matchup, view }] };
    });
  });
}

function ofBuilds(check: BattleCheck, matchups: readonly Setup[]): BoundSubject[] {
  const subjects = new Map<string, BoundSubject['parts']>();
  const isMirror = (matchup: number): boolean => matchups[matchup].sides[0].name === matchups[matchup].sides[1].name;
  matchups.forEach((setup, matchup) => {
    for (const side of isMirror(matchup) ? ([0] as const) : ([0, 1] as const)) {
      const { name } = setup.sides[side];
      if (check.build !== undefined && name !== check.build) continue;
      const views: [string, Viewpoint][] = aboutMembers(check)
        ? membersIn(check, setup, side).map(([member, view]) => [`${member} in ${name}`, view])
        : [[name, { side }]];
      for (const [subject, view] of views) subjects.set(subject, [...(subjects.get(subject) ?? []), { matchup, view }]);
    }
  });
  return [...subjects].map(([subject, parts]) => {
    // A mirror says nothing of strength, so it counts only for a build that meets nobody else.
    const others = parts.filter(({ matchup }) => !isMirror(matchup));
    return { subject, parts: others.length > 0 ? others : parts };
  });
}

export function hasMetric(engine: Pick<Engine, 'events' | 'outcomesOnly'>, metric: string): boolean {
  if (METRICS.includes(metric)) return isMeasured(engine, metric);
  return engine.events.some(({ id }) => metric === `events.${id}`);
}

/** One entry for each subject and metric. There are none for a check whose matchups are not among these. */
export function expandCheck(check: BattleCheck, scenario: Pick<Scenario, 'matchups' | 'reversed'>): Expanded[] {
  const subjects =
    check.over === 'build' ? ofBuilds(check, inBothOrders(scenario)) : ofMatchups(check, scenario.matchups);
  return subjects.flatMap((subject) => check.bounds.map((bound) => ({ ...subject, ...bound })));
}

export function expandChecks(scenario: Scenario): Expanded[] {
  const { checks, ruleset } = scenario;
  const all = checks.battles.flatMap((check) => expandCheck(check, scenario));
  return all.filter(({ metric }) => hasMetric(ruleset.engine, metric));
}

export function readBounded(engine: Pick<Engine, 'events'>, check: Expanded, tallies: readonly Tally[]): Reading {
  const parts = check.parts.map(({ matchup, view }) => ({ tally: tallies[matchup], view }));
  return readAverage(engine, parts, check.metric);
}

/** A pass if the interval is all within the bounds, and a failure if it is all outside. */
export function statusOf(
  { low, high }: Omit<Estimate, 'value'>,
  { min, max }: Pick<Bound, 'min' | 'max'>,
): CheckStatus {
  if (high < (min ?? -Infinity) || low > (max ?? Infinity)) return 'fail';
  return low >= (min ?? -Infinity) && high <= (max ?? Infinity) ? 'pass' : 'inconclusive';
}

/**
 * Judges a scenario's checks on battles already played, one tally for each of its matchups, by each figure's own 95%
 * interval. The gate is stricter: it holds one false-alarm rate for all of them.
 */
export function judgeChecks(scenario: Scenario, tallies: readonly Tally[]): Judged[] {
  return expandChecks(scenario).map((check) => {
    const { subject, metric, min, max } = check;
    const { value, low, high } = readBounded(scenario.ruleset.engine, check, tallies);
    return { subject, metric, min, max, value, low, high, status: statusOf({ low, high }, check) };
  });
}
