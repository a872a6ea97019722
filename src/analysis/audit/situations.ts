/** The battles of an audit: kinds of fight, each an endless series of cases that depend only on their number. */
import { refuse } from '../../scenario/input-error.js';
import { fightName, type Fight } from '../../scenario/resolve/fights.js';
import type { PopulationName } from '../../scenario/resolve/population.js';
import { listsCosts } from '../../scenario/resolve/cost.js';
import type { Scenario } from '../../scenario/resolve/scenario.js';
import type { Setup, Side, Tactics } from '../../sim/battle.js';
import { SeededDice } from '../../sim/dice.js';
import type { Market, Prices, Shop, Venue } from '../../sim/market.js';

/** What an audit needs of a scenario. Give other `rules` or another `seed` to audit those. */
export type AuditTerms = Pick<
  Scenario,
  'ruleset' | 'rules' | 'field' | 'seed' | 'battles' | 'maxRounds' | 'tactics' | 'document' | 'fights'
>;

export type PricedMarket = Market & { prices: Prices<unknown, unknown, unknown, unknown> };

/** The builds of one class whose hands prices are measured in, and whom they meet. */
export interface Population {
  name: PopulationName;
  buildClass: unknown;
  /** The builds that the rest are variations on. None for typical builds. */
  founders: readonly { name: string; build: unknown }[];
  draw(shop: Shop<unknown>, field: unknown): unknown;
}

/** One build, and a fight in which it can be swapped for another version of itself. */
export interface AuditCase {
  number: number;
  build: unknown;
  key: string;
  setup(build: unknown): Setup;
  /** As `Prices.battleKey`, in this fight. */
  identify?(build: unknown): string | undefined;
}

export interface Situation {
  name: string;
  /** As `Purchase.mattersIn` names it. */
  sort: string;
  /** Its share of a purchase's worth. */
  weight: number;
  /** Battles in each case. */
  battles: number;
  /** The gain of a case in which a purchase that seldom matters does matter. */
  turn: number;
  /** The work of one version of one case, in duels on open ground. */
  work: number;
  caseAt(number: number): AuditCase;
}

const TEAM_SHARE = 0.1;
/** The work of setting up a fight, and of a team battle for each build a side, in duels. */
const SETTING_UP = 4;
const TEAM_WORK = 6;
const MOST_DRAWS = 20;
/** The first cases are asked for again and again. */
const CASES_KEPT = 1000;
/** Many builds with few battles each say more than a few builds with many. */
const DUELS_A_CASE = 8;
const LEAST_A_CASE = 2;

export function marketOf(
  { ruleset, document }: Pick<AuditTerms, 'ruleset' | 'document'>,
  file = 'audit',
): PricedMarket {
  if (ruleset.market?.prices) return ruleset.market as PricedMarket;
  if (listsCosts(document)) {
    const message = `The builds have costs, but nothing within a sheet has a price in ${ruleset.id}.`;
    return refuse(
      { file },
      message,
      'To find the fair cost of each build, use "evenmatch rebalance" with "--by cost".',
    );
  }
  const hint =
    '"evenmatch run" shows how its builds compare, and "evenmatch rebalance" with "--by cost" gives each a cost.';
  return refuse({ file }, `Nothing is bought with points in ${ruleset.id}, so it has no prices to audit.`, hint);
}

/** The work for the average purchase, in duels. */
export const workOf = (terms: AuditTerms): number => terms.battles * (marketOf(terms).prices.economy ?? 1);

export function sideOf(name: string, builds: readonly unknown[], tactics: Tactics, bench = false): Side {
  const members = builds.map((build, i) => ({ name: i === 0 ? name : `${name} ${i + 1}`, build, tactics }));
  return {
    name,
    trainers: (bench ? [members] : members.map((one) => [one])).map((members) => ({ members, items: [] })),
  };
}

export function setupOf({ ruleset, rules, maxRounds }: AuditTerms, field: unknown, a: Side, b: Side): Setup {
  return { ruleset: ruleset.id, rules, field, maxRounds, sides: [a, b] };
}

type Obstacle = { message: string; hint?: string } | undefined;

const obstacleIn = (each: AuditCase, { ruleset }: AuditTerms): Obstacle =>
  ruleset.checkSetup?.(each.setup(each.build)).find(({ severity }) => severity !== 'warning');

/** What keeps a situation's fights from being played, if anything. */
export const obstacleTo = (situation: Situation, terms: AuditTerms): Obstacle => obstacleIn(situation.caseAt(0), terms);

/** The mean maximum HP of the first builds. */
export function typicalHp(situation: Situation, { ruleset }: AuditTerms): number {
  const cases = Array.from({ length: 20 }, (_, number) => situation.caseAt(number));
  const all = cases.map((each) => ruleset.engine.compile(each.setup(each.build)).seats[0].maxHp);
  return all.reduce((sum, hp) => sum + hp, 0) / all.length;
}

const weightOf = (venues: readonly Venue<unknown>[]): number => venues.reduce((sum, { weight = 1 }) => sum + weight, 0);

/** Whether every battle is on the scenario's field, and not on the market's. */
export const ownsField = (terms: AuditTerms): boolean =>
  'field' in terms.document || !marketOf(terms).prices.fields?.(terms.rules).length;

function venuesOf(terms: AuditTerms): Map<string, Venue<unknown>[]> {
  const offered = ownsField(terms) ? undefined : marketOf(terms).prices.fields?.(terms.rules);
  const kinds = new Map<string, Venue<unknown>[]>();
  for (const venue of offered ?? [{ name: 'The field', field: terms.field }]) {
    const { kind = 'Duels' } = venue;
    kinds.set(kind, [...(kinds.get(kind) ?? []), venue]);
  }
  return kinds;
}

/** The fights that a scenario without `fights` has beside its duels. */
function usualTeams({ teamShare = TEAM_SHARE, benchShare = 0 }: PricedMarket['prices']): Fight[] {
  return [teamShare, benchShare].flatMap((share, bench) => (share > 0 ? { size: 2, bench: bench === 1, share } : []));
}

/** Duels on each kind of field, then team fights on the first kind. `holder` replaces the buyer that would be drawn. */
export function situationsOf(
  terms: AuditTerms,
  population: Population,
  holder?: { name: string; build: unknown; tactics: Tactics },
): Situation[] {
  const { ruleset, rules, tactics, seed, fights } = terms;
  const { prices } = marketOf(terms);
  const kinds = venuesOf(terms);

  const situation = (name: string, venues: Venue<unknown>[], fight: Fight): Situation => {
    const { size, bench, share } = fight;
    const series = `audit/${JSON.stringify(population.buildClass)}/${name}`;
    const dice = new SeededDice(seed, series);
    const draw = (number: number): AuditCase => {
      let lot = ((dice.roll(10_000, 0) - 0.5) / 10_000) * weightOf(venues);
      const { field } = venues.find(({ weight = 1 }) => (lot -= weight) < 0) ?? venues[0];
      const builds = Array.from({ length: 2 * size }, () => population.draw({ rules, dice }, field));
      const others = builds.slice(1);
      const [allies, foes] = [builds.slice(1, size), sideOf('Foe', builds.slice(size), tactics, bench)];
      // The buyer is as likely to lead, or to hold the middle, as any of its allies.
      const place = size > 1 ? dice.roll(size, 0) - 1 : 0;
      const own = (build: unknown): Side => {
        const side = sideOf(holder?.name ?? 'Buyer', allies.toSpliced(place, 0, build), tactics, bench);
        if (holder) side.trainers.flatMap(({ members }) => members)[place].tactics = holder.tactics;
        return side;
      };
      return {
        number,
        build: holder?.build ?? builds[0],
        key: `${series}/${number}`,
        setup: (build) => setupOf(terms, field, own(build), foes),
        identify: (build) => prices.battleKey?.(build, others, field, rules),
      };
    };
    const drawn: AuditCase[] = [];
    const caseAt = (number: number): AuditCase => {
      if (drawn[number]) return drawn[number];
      dice.start(number);
      let each = draw(number);
      // A large build may have no room on one of the maps.
      for (let tries = 1; tries < MOST_DRAWS && obstacleIn(each, terms); tries++) each = draw(number);
      if (number < CASES_KEPT) drawn[number] = each;
      return each;
    };
    const { teamSlowness = TEAM_WORK } = prices;
    const battles = size === 1 ? DUELS_A_CASE : Math.max(LEAST_A_CASE, Math.round(DUELS_A_CASE / teamSlowness));
    const work = size * SETTING_UP + battles * (venues[0].slowness ?? 1) * (size === 1 ? 1 : teamSlowness * size);
    return {
      name,
      sort: size === 1 ? name : bench ? 'benches' : 'teams',
      weight: share,
      battles,
      turn: 1 / Math.sqrt(battles),
      work,
      caseAt,
    };
  };

  const duels = (share: number): Situation[] =>
    [...kinds].map(([name, venues]) => {
      const part = weightOf(venues) / weightOf([...kinds.values()].flat());
      return situation(name, venues, { size: 1, bench: false, share: share * part });
    });
  const teams = (fight: Fight): Situation => {
    const name = fight.bench ? 'Fights with a bench' : 'Team fights';
    return situation(fights ? `${name} (${fight.size}v${fight.size})` : name, [...kinds.values()][0], fight);
  };

  if (!fights) {
    const playable = usualTeams(prices)
      .map(teams)
      .filter((each) => !obstacleTo(each, terms));
    const all = [...duels(playable.reduce((rest, { weight }) => rest - weight, 1)), ...playable];
    const obstacle = obstacleTo(all[0], terms);
    return obstacle ? refuse({ file: 'field' }, obstacle.message, obstacle.hint) : all;
  }
  return fights.flatMap((fight) => {
    const cannot = (why: string, hint?: string): never =>
      refuse({ file: 'fights' }, `${fightName(fight)} cannot be played. ${why}`, hint);
    if (fight.size > 1 && prices.teamShare === 0) cannot(`${ruleset.id} has only duels.`, 'Leave out "fights".');
    const all = fight.size === 1 ? duels(fight.share) : [teams(fight)];
    const obstacle = obstacleTo(all[0], terms);
    return obstacle ? cannot(obstacle.message, obstacle.hint) : all;
  });
}
