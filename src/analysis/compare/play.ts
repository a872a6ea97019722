/** Plays the common roster under each variant, on shared dice where that means something. */
import type { Scenario } from '../../scenario/resolve/scenario.js';
import { objectionToReversing } from '../../scenario/resolve/seats.js';
import { reversed, type Setup } from '../../sim/battle.js';
import { matchupKey } from '../../sim/jobs.js';
import { mergeTallies, type Tally } from '../../sim/tally.js';
import { Z } from '../../stats/intervals.js';
import { detailOf } from '../run/matchup-result.js';
import type { Session } from '../session.js';
import { countsOf, less, type BatchCounts } from './counts.js';
import type { Entrant } from './entrants.js';

/** The battles are played in this many batches, whose spread gives the error of any figure. */
export const BATCHES = 20;

/** A variant with what it is to play. */
export interface Lane {
  entrant: Entrant;
  setups: Setup[];
  /** The other orders, for the standings of a game that treats its first side differently. */
  reversed: Setup[];
  battles: number;
  /** Lanes of one group share their dice. The base's is 0. */
  group: number;
}

export interface RosterTallies {
  setups: Setup[];
  /** Without the detail of sides and members, which is most of a tally's size. */
  tallies: Tally[];
  /** For each matchup. */
  counts: BatchCounts[];
  /** The same with each batch left out in turn. */
  without: BatchCounts[][];
}

export interface PlayedLane extends Lane, RosterTallies {
  /** With the other orders after those written. */
  bothOrders: RosterTallies;
}

/** Every variant plays equally many, so a `precision` stands for what an even matchup would need. */
export function battlesOf({ battles, precision }: Scenario): number {
  return precision === null ? battles : Math.max(BATCHES, Math.ceil((Z / 2 / precision) ** 2));
}

/** With no matchup in common, each variant plays its own. */
export function lanesOf(entrants: readonly Entrant[]): { lanes: Lane[]; sameRoster: boolean; leftOut: Setup[] } {
  const byKey = entrants.map(({ scenario: { matchups } }) => {
    return new Map([...matchups.map(reversed), ...matchups].map((setup) => [matchupKey(setup), setup]));
  });
  const inAll = (setup: Setup): boolean => byKey.every((setups) => setups.has(matchupKey(setup)));
  const keys = entrants[0].scenario.matchups.filter(inAll).map(matchupKey);
  const sameRoster = keys.length > 0;
  const groups: string[] = [];
  // Variants that share dice play the same battles, so one that needs both orders decides for all.
  const orderMatters =
    entrants.some(({ scenario }) => scenario.reversed !== null) &&
    !entrants.some(({ scenario: { matchups, ruleset } }) =>
      matchups.some((setup) => objectionToReversing(ruleset, setup)),
    );
  const lanes = entrants.map((entrant, index): Lane => {
    const { scenario } = entrant;
    const battles = battlesOf(scenario);
    const kind = JSON.stringify([scenario.matchups[0].ruleset, scenario.seed, battles, sameRoster || index]);
    if (!groups.includes(kind)) groups.push(kind);
    const setups = sameRoster ? keys.flatMap((key) => byKey[index].get(key) ?? []) : scenario.matchups;
    const listed = new Set(setups.map(matchupKey));
    const others = orderMatters ? setups.map(reversed).filter((setup) => !listed.has(matchupKey(setup))) : [];
    return { entrant, setups, reversed: others, battles, group: groups.indexOf(kind) };
  });
  const spare = entrants.flatMap(({ scenario }) => scenario.matchups).filter((setup) => sameRoster && !inAll(setup));
  return { lanes, sameRoster, leftOut: [...new Map(spare.map((setup) => [matchupKey(setup), setup])).values()] };
}

export interface Round {
  /** Tells these battles' dice from those of any other round. */
  label: string;
  /** A lane's setups, in the same order as those of the rest of its group. Null to sit this round out. */
  setups(lane: Lane, index: number): Setup[] | null;
  range(lane: Lane, setups: number): [from: number, to: number];
  detail: boolean;
}

/** For each lane, a tally for each of its setups. */
export async function playRound(
  session: Pick<Session, 'play'>,
  lanes: readonly Lane[],
  round: Round,
): Promise<(Tally[] | null)[]> {
  const setups = lanes.map((lane, index) => round.setups(lane, index));
  const tallies: (Tally[] | null)[] = lanes.map(() => null);
  for (const group of new Set(lanes.map((lane) => lane.group))) {
    const members = setups.flatMap((own, index) => (own && lanes[index].group === group ? [{ own, index }] : []));
    if (members.length === 0) continue;
    const leader = lanes[members[0].index];
    const { seed, ruleset } = leader.entrant.scenario;
    // Variants that are compared as independent must not have the base's dice by accident.
    const apart = group > 0 && seed === lanes[0].entrant.scenario.seed ? `/${ruleset.id}` : '';
    const [from, to] = round.range(leader, members[0].own.length);
    const contests = members[0].own.map((setup, i) => ({
      key: matchupKey(setup) + (round.label && `${round.label} ${i}`) + apart,
      arms: members.map(({ own }) => own[i]),
      from,
      to,
    }));
    const played = await session.play(contests, seed, round.detail);
    members.forEach(({ index }, arm) => (tallies[index] = played.map((arms) => arms[arm])));
  }
  return tallies;
}

/** The most tallies that are held with all their detail at once. */
const MOST_IN_DETAIL = 2000;

function withoutMembers(tally: Tally): Tally {
  const nothing = { damageDealt: [], damageTaken: [], hpLeft: [] };
  return { ...tally, detail: { ...detailOf(tally), sides: [nothing, nothing], members: [], hitShare: [], firsts: [] } };
}

export async function playRoster(session: Pick<Session, 'play'>, lanes: readonly Lane[]): Promise<PlayedLane[]> {
  const rosters = lanes.map((lane): RosterTallies => ({
    setups: [...lane.setups, ...lane.reversed],
    tallies: [],
    counts: [],
    without: Array.from({ length: BATCHES }, () => []),
  }));
  const step = Math.ceil(MOST_IN_DETAIL / lanes.length);
  for (let first = 0; rosters.some(({ setups }) => first < setups.length); first += step) {
    const merged: Tally[][] = lanes.map(() => []);
    const batches: BatchCounts[][][] = lanes.map(() => []);
    const count = (index: number, tallies: Tally[]): BatchCounts[] =>
      tallies.map((tally) => countsOf(tally, lanes[index].entrant.scenario.ruleset.engine));
    for (let batch = 0; batch < BATCHES; batch++) {
      const played = await playRound(session, lanes, {
        label: '',
        setups: (_, index) => rosters[index].setups.slice(first, first + step),
        range: ({ battles }) => [
          Math.floor((battles * batch) / BATCHES),
          Math.floor((battles * (batch + 1)) / BATCHES),
        ],
        detail: true,
      });
      played.forEach((tallies, index) => {
        if (!tallies) return;
        merged[index] = tallies.map((tally, i) => (batch === 0 ? tally : mergeTallies(merged[index][i], tally)));
        batches[index].push(count(index, tallies));
      });
    }
    rosters.forEach(({ tallies, counts, without }, index) => {
      const wholes = count(index, merged[index]);
      tallies.push(...merged[index].map(withoutMembers));
      counts.push(...wholes);
      batches[index].forEach((batch, at) => without[at].push(...wholes.map((whole, i) => less(whole, batch[i]))));
    });
  }
  return lanes.map((lane, index) => {
    const bothOrders = rosters[index];
    const written = <Item>(items: Item[]): Item[] => items.slice(0, lane.setups.length);
    const { tallies, counts, without } = bothOrders;
    return { ...lane, tallies: written(tallies), counts: written(counts), without: without.map(written), bothOrders };
  });
}
