/** The battles of an audit: kinds of fight, each an endless series of cases that depend only on their number. */
import { refuse } from '../../scenario/input-error.js';
import type { Scenario } from '../../scenario/resolve/scenario.js';
import type { Setup, Side, Tactics } from '../../sim/battle.js';
import { SeededDice } from '../../sim/dice.js';
import type { Market, Prices, Venue } from '../../sim/market.js';

/** What an audit needs of a scenario. Give other `rules` or another `seed` to audit those. */
export type AuditTerms = Pick<
  Scenario,
  'ruleset' | 'rules' | 'field' | 'seed' | 'battles' | 'maxRounds' | 'tactics' | 'document'
>;

export type PricedMarket = Market & { prices: Prices<unknown, unknown, unknown, unknown> };

/** One build, and a fight in which it can be swapped for another version of itself. */
export interface AuditCase {
  number: number;
  build: unknown;
  key: string;
  setup(build: unknown): Setup;
}

export interface Situation {
  name: string;
  /** Its share of a purchase's worth. */
  weight: number;
  /** Battles in each case. */
  battles: number;
  /** The work of one version of one case, in duels on open ground. */
  work: number;
  caseAt(number: number): AuditCase;
}

const TEAM_SHARE = 0.1;
/** The work of setting up a fight, and of a battle with two a side, in duels. */
const SETTING_UP = 4;
const TEAM_WORK = 12;
/** Many builds with few battles each say more than a few builds with many. */
const DUELS_A_CASE = 8;
const TEAM_FIGHTS_A_CASE = 2;

export function marketOf({ ruleset }: Pick<AuditTerms, 'ruleset'>, file = 'audit'): PricedMarket {
  if (ruleset.market?.prices) return ruleset.market as PricedMarket;
  const hint = '"evenmatch run" shows how its builds compare.';
  return refuse({ file }, `Nothing is bought with points in ${ruleset.id}, so it has no prices to audit.`, hint);
}

export function sideOf(name: string, builds: readonly unknown[], tactics: Tactics): Side {
  const trainers = builds.map((build, i) => ({
    members: [{ name: i === 0 ? name : `${name}'s ally`, build, tactics }],
    items: [],
  }));
  return { name, trainers };
}

export function setupOf({ ruleset, rules, maxRounds }: AuditTerms, field: unknown, a: Side, b: Side): Setup {
  return { ruleset: ruleset.id, rules, field, maxRounds, sides: [a, b] };
}

/** What keeps a situation's fights from being played, if anything. */
export function obstacleTo(
  situation: Situation,
  { ruleset }: AuditTerms,
): { message: string; hint?: string } | undefined {
  const first = situation.caseAt(0);
  return ruleset.checkSetup?.(first.setup(first.build)).find(({ severity }) => severity !== 'warning');
}

/** The mean maximum HP of the first builds. */
export function typicalHp(situation: Situation, { ruleset }: AuditTerms): number {
  const cases = Array.from({ length: 20 }, (_, number) => situation.caseAt(number));
  const all = cases.map((each) => ruleset.engine.compile(each.setup(each.build)).seats[0].maxHp);
  return all.reduce((sum, hp) => sum + hp, 0) / all.length;
}

const weightOf = (venues: readonly Venue<unknown>[]): number => venues.reduce((sum, { weight = 1 }) => sum + weight, 0);

/** Duels on each kind of field, then team fights on the first kind if the ruleset has them. `holder` replaces the made-up one. */
export function situationsOf(
  terms: AuditTerms,
  buildClass: unknown,
  holder?: { name: string; build: unknown; tactics: Tactics },
): Situation[] {
  const { rules, tactics, seed } = terms;
  const market = marketOf(terms);
  const offered = 'field' in terms.document ? undefined : market.prices.fields?.(rules);
  const kinds = new Map<string, Venue<unknown>[]>();
  for (const venue of offered?.length ? offered : [{ name: 'The field', field: terms.field }]) {
    const { kind = 'Duels' } = venue;
    kinds.set(kind, [...(kinds.get(kind) ?? []), venue]);
  }

  const situation = (name: string, venues: Venue<unknown>[], aSide: number): Situation => {
    const series = `audit/${JSON.stringify(buildClass)}/${name}`;
    const dice = new SeededDice(seed, series);
    const battles = aSide === 1 ? DUELS_A_CASE : TEAM_FIGHTS_A_CASE;
    const caseAt = (number: number): AuditCase => {
      dice.start(number);
      let lot = ((dice.roll(10_000, 0) - 0.5) / 10_000) * weightOf(venues);
      const { field } = venues.find(({ weight = 1 }) => (lot -= weight) < 0) ?? venues[0];
      const builds = Array.from({ length: 2 * aSide }, () => market.sample(buildClass, { rules, dice }));
      const [allies, foes] = [builds.slice(1, aSide), sideOf('Foe', builds.slice(aSide), tactics)];
      const own = (build: unknown): Side =>
        sideOf(holder?.name ?? 'Buyer', [build, ...allies], holder?.tactics ?? tactics);
      return {
        number,
        build: holder?.build ?? builds[0],
        key: `${series}/${number}`,
        setup: (build) => setupOf(terms, field, own(build), foes),
      };
    };
    const slowness = (venues[0].slowness ?? 1) * (aSide === 1 ? 1 : TEAM_WORK);
    return { name, weight: weightOf(venues), battles, work: aSide * SETTING_UP + battles * slowness, caseAt };
  };

  const duels = [...kinds].map(([name, venues]) => situation(name, venues, 1));
  const obstacle = obstacleTo(duels[0], terms);
  if (obstacle) refuse({ file: 'field' }, obstacle.message, obstacle.hint);
  const teams = situation('Team fights', [...kinds.values()][0], 2);
  const wanted = market.prices.teamShare ?? TEAM_SHARE;
  const share = wanted > 0 && !obstacleTo(teams, terms) ? wanted : 0;
  const total = duels.reduce((sum, { weight }) => sum + weight, 0);
  return [
    ...duels.map((each) => ({ ...each, weight: ((1 - share) * each.weight) / total })),
    ...(share > 0 ? [{ ...teams, weight: share }] : []),
  ];
}
