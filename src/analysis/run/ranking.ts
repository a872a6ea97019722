import type { Scenario } from '../../scenario/resolve/scenario.js';
import { meanScore, type Record3 } from '../../stats/intervals.js';
import type { BuildSummary, Standing } from './results.js';

/** The builds that take part in any matchup. */
export function summariseBuilds({ builds, sides, matchups, ruleset, rules }: Scenario): BuildSummary[] {
  const playing = new Set(
    matchups.flatMap((setup) => setup.sides.flatMap(({ name }) => sides.get(name)?.builds ?? [])),
  );
  return [...builds.values()]
    .filter(({ name }) => playing.has(name))
    .map(({ name, build, tactics, bill }) => ({
      name,
      ...ruleset.profile(build, rules),
      tactics,
      bill: bill && { total: bill.total, budget: bill.budget, items: bill.items },
    }));
}

interface PlayedMatchup extends Record3 {
  a: string;
  b: string;
}

/** For each side, its records against each opponent. Where the order makes no difference, both orders are one record. */
function recordsOf(matchups: readonly PlayedMatchup[], byOrder: boolean): Map<string, Map<string, Record3[]>> {
  const records = new Map<string, Map<string, Record3[]>>();
  const add = (name: string, foe: string, battles: number, wins: number, losses: number): void => {
    const own = records.get(name) ?? new Map<string, Record3[]>();
    const known = own.get(foe) ?? [];
    const before = (byOrder ? undefined : known.pop()) ?? { battles: 0, wins: 0, losses: 0 };
    known.push({ battles: before.battles + battles, wins: before.wins + wins, losses: before.losses + losses });
    records.set(name, own.set(foe, known));
  };
  for (const { a, b, battles, wins, losses } of matchups) {
    if (a === b) continue;
    add(a, b, battles, wins, losses);
    add(b, a, battles, losses, wins);
  }
  return records;
}

function classOfTeam(members: readonly BuildSummary[]): string {
  const counts = new Map<string, number>();
  for (const each of members.map((member) => member.class).sort()) counts.set(each, (counts.get(each) ?? 0) + 1);
  return [...counts].map(([each, count]) => (count > 1 ? `${count} × ${each}` : each)).join(' + ');
}

/** Points of several kinds do not add up to anything. */
function pointsOf(members: readonly BuildSummary[]): number | null {
  const bills = members.flatMap(({ bill }) =>
    bill && bill.items.every(({ currency }) => currency === undefined) ? [bill] : [],
  );
  return bills.length < members.length ? null : bills.reduce((sum, { total }) => sum + total, 0);
}

/** Every side that met another, best first. With `reversed`, every pair has been played in both orders. */
export function rank(
  scenario: Scenario,
  summaries: readonly BuildSummary[],
  matchups: readonly PlayedMatchup[],
  reversed?: readonly PlayedMatchup[],
): Standing[] {
  const byName = new Map(summaries.map((summary) => [summary.name, summary]));
  const records = recordsOf([...matchups, ...(reversed ?? [])], reversed !== undefined);
  const membersOf = (name: string): BuildSummary[] =>
    (scenario.sides.get(name)?.builds ?? []).flatMap((build) => byName.get(build) ?? []);
  const classes = new Map([...records.keys()].map((name) => [name, classOfTeam(membersOf(name))]));
  const standings = [...records].map(([name, own]): Standing => {
    const members = membersOf(name);
    const peers = [...own].flatMap(([foe, record]) => (classes.get(foe) === classes.get(name) ? [record] : []));
    return {
      name,
      class: classes.get(name) ?? '',
      builds: members.map((member) => member.name),
      points: pointsOf(members),
      opponents: own.size,
      score: meanScore([...own.values()].flat()),
      peers: peers.length,
      peerScore: peers.length > 0 ? meanScore(peers.flat()) : null,
    };
  });
  return standings.sort((a, b) => b.score.value - a.score.value);
}
